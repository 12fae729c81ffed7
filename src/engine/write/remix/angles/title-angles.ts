import { auxiliaryOf, verbOf } from "../../sentence/lexicon.ts";
import { readStatement } from "../../sentence/read-statement.ts";
import { ask } from "../../sentence/reshape.ts";
import { STATES } from "../../sentence/verb-kinds.ts";
import { FIRST_PERSON, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, type Words } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";
import { listAngles } from "./list-angles.ts";

const ANNOUNCES = /^(?:here (?:is|are)|this is|these are|there are) /;
/** Nouns that promise an answer, in a title such as "The hidden cost of free shipping". */
const PROMISE =
  /^the (?:\S+ ){0,2}(?:thing|mistake|reason|truth|secret|cost|price|problem|trick|rule|habit|question|way|downside|danger|difference|science|step|sign)\b/;

/** Headlines with no main clause: "How to X", "Why X", "7 ways to X", "The truth about X". */
export function* titleAngles(line: Words): Angles {
  const announced = ANNOUNCES.test(keys(line));
  const words = line.slice(announced ? 2 : 0);
  if (words.slice(0, -1).some(({ mark }) => /[:;—]/.test(mark)) || words.length < 3) return;
  const [first, body] = [keyAt(words, 0), words.slice(1)];
  if (first === "how" && keyAt(body, 0) === "to") return yield* goalAngles(body.slice(1), true);

  const explained = /^(?:why|how(?! much| many| long| often)) /.test(keys(words)) ? readStatement(body) : undefined;
  if (explained && explained.main.tense !== "command") {
    const question = !explained.second && !explained.opener.length && ask(explained.main);
    if (question) yield angle("question", 3, compose`${first} ${question}?`);
    if (first === "why") return yield* reasonAngles(body);
    if (!hasAny(body, FIRST_PERSON)) return yield* puzzleAngles(words, announced);
    return yield angle("story", 2, compose`${body}. Here's how.`);
  }
  const isPromise =
    PROMISE.test(keys(words)) &&
    (announced || !words.some(({ key }) => /^(?:is|was|isn't|wasn't|are)$/.test(auxiliaryOf(key) ?? "")));
  if (isPromise && (announced || (readStatement(words)?.main.subject.length ?? 9) > 3))
    return yield* puzzleAngles(words, announced);
  yield* listAngles(words.slice(words.findIndex(({ key }) => !/^(?:the|top)$/.test(key))));
}

/** Something that the line promises to reveal: "how interest works", "the hidden cost of free shipping". */
export function* puzzleAngles(puzzle: Words, announced = false): Angles {
  if (!announced) yield angle("curiosity_gap", 2, compose`Here's ${puzzle}.`);
  if (hasAny(puzzle, FIRST_PERSON)) return yield angle("challenge", 2, compose`Can you guess ${puzzle}?`);
  yield angle("challenge", 2, compose`Think you know ${puzzle}?`);
  yield angle(
    "question",
    2,
    keyAt(puzzle, 0) === "the" ? compose`What's ${puzzle}?` : compose`Ever wondered ${puzzle}?`,
  );
  yield angle("callout", 0, compose`If you don't know ${puzzle}, start here.`);
}

/** Something that the line promises to explain. */
export function* reasonAngles(fact: Words): Angles {
  // "Why is ink so dear" is about ink being dear; "ink is so dear" is a sigh.
  const stated = fact.filter(({ key }, at) => key !== "so" || at !== fact.length - 2);
  yield angle("bold_claim", 2, compose`${stated}. Here's why.`);
  yield angle("curiosity_gap", 3, compose`There's a reason ${fact}.`);
  const isTheirs = SECOND_PERSON.has(keyAt(fact, 0)) && !/\b(?:should|shouldn't|must|need|if|when)\b/.test(keys(fact));
  if (isTheirs) yield angle("callout", 3, compose`If ${stated}, here's why.`);
  else if (!hasAny(fact, FIRST_PERSON)) yield angle("challenge", 2, compose`Think you know why ${fact}?`);
}

/** Something that the line promises to teach. */
export function* goalAngles(goal: Words, asQuestion: boolean): Angles {
  const verb = keyAt(goal, 0);
  if (verbOf(verb)?.base !== verb && !/^(?:actually|finally|never)$/.test(verb)) return;
  yield asQuestion ? angle("question", 2, compose`How do you ${goal}?`) : angle("how_to", 2, compose`How to ${goal}.`);
  if (/^(?:know|tell) (?:when|if|whether|which|what) /.test(keys(goal))) {
    yield angle("callout", 3, compose`Never sure ${goal.slice(1)}? Here's how to tell.`);
    return yield angle("challenge", 2, compose`Can you tell ${goal.slice(1)}?`);
  }
  yield angle("callout", 3, compose`${STATES.has(verb) ? "Want" : "Trying"} to ${goal}? Here's how.`);
  yield angle("curiosity_gap", 1, compose`Here's what it takes to ${goal}.`);
  if (goal.some(({ key }) => key === "without")) yield angle("contrarian", 3, compose`Yes, you can ${goal}.`);
  else yield angle("challenge", 2, compose`Think you know how to ${goal}?`);
}
