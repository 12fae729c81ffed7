import { findAmount } from "../../sentence/find-amount.ts";
import { hasInnerClause } from "../../sentence/find-verb.ts";
import { auxiliaryOf, isAdjective, isGerund, verbOf } from "../../sentence/lexicon.ts";
import { asOneClause, readStatement } from "../../sentence/read-statement.ts";
import { ask, infinitive } from "../../sentence/reshape.ts";
import { BEFALLS, STATES } from "../../sentence/verb-kinds.ts";
import {
  BACK_REFERENCES,
  DETERMINERS,
  FIRST_PERSON,
  NEGATIONS,
  SECOND_PERSON,
  SUBJECT_PRONOUNS,
  WH_WORDS,
} from "../../sentence/word-lists.ts";
import { hasAny, isAny, keyAt, keys, say, type Words, withMark, word } from "../../sentence/words.ts";
import { angle, anyOf, type Offers } from "./angle.ts";
import { listAngles, unfoldedAngles } from "./list-angles.ts";

const ANNOUNCES = /^(?:here (?:is|are)|this is|these are|there are|guess|find out|let me show you) /;
/** Nouns that promise an answer, in a title such as "The hidden cost of free shipping". */
const PROMISED =
  /^(?:thing|mistake|reason|truth|secret|cost|price|problem|trick|rule|habit|question|way|downside|danger|difference|science|step|sign|part)$/;
const PROMISE = new RegExp(`^the (?:\\S+ ){0,2}${PROMISED.source.slice(1, -1)}\\b|^the (?:one|only|best|worst|first) `);

/** Headlines with no main clause: "How to X", "Why X", "7 ways to X", "The truth about X". */
export function* titleAngles(line: Words): Offers {
  const announcement = ANNOUNCES.exec(keys(line))?.[0];
  const words = line.slice(announcement?.trim().split(" ").length);
  if (words.slice(0, -1).some(({ mark }) => /[:;—]/.test(mark)) || words.length < 3) return;
  const [first, body] = [keyAt(words, 0), words.slice(1)];
  if (first === "how" && keyAt(body, 0) === "to") return yield* goalAngles(body.slice(1));
  const statement = readStatement(words);
  const explained = WH_WORDS.has(first) ? readStatement(body) : undefined;
  if (first === "why" && explained && explained.main.tense !== "command") return yield* reasonAngles(body);
  // "What you eat matters" has a verb after its opening clause.
  const goesOn = /^what (?:you|i|we|they) .{3,60} (?:is|isn't|has|was|matters|says) /.test(keys(words));
  const isSentence =
    !announcement && (goesOn || (statement && (statement.fronted || statement.main.subject.length > 2)));
  if (WH_WORDS.has(first) && !isSentence && (first !== "when" || announcement || keyAt(body, 0) === "to")) {
    yield angle("question", 2)`${directly(words)}?`;
    return yield* puzzleAngles(words);
  }
  const reason = words.slice(0, 4).findIndex(({ key }) => key === "reason") + 1;
  const effect = words.slice(/^(?:why|that)$/.test(keyAt(words, reason)) ? reason + 1 : reason);
  const isEffect =
    first === "the" &&
    reason > 0 &&
    (announcement || (statement?.main.subject.length ?? 0) <= reason) &&
    readStatement(withMark(effect, "."))?.main.subject.length;
  if (isEffect && !hasInnerClause(readStatement(withMark(effect, "."))?.main.rest ?? []))
    return yield* reasonAngles(effect);
  const equates = words.some(({ key }) => /^(?:is|was|are)$/.test(auxiliaryOf(key) ?? ""));
  const isPhrase =
    !statement ||
    statement.main.doubtful ||
    statement.main.rest.length === 0 ||
    (statement.main.subject.length > 3 &&
      /^(?:mistake|thing|way|reason|rule|question|habit)s?$/.test(keyAt(words, 2)) &&
      !DETERMINERS.has(keyAt(statement.main.rest, 0)));
  if (PROMISE.test(keys(words)) && (announcement || (!equates && isPhrase))) {
    const end = words.findIndex(({ key }) => PROMISED.test(key)) + 1;
    if (end > 0) yield* unfoldedAngles([word("this"), ...words.slice(1, end)], words.slice(end));
    return yield* puzzleAngles(words);
  }
  yield* listAngles(words.slice(words.findIndex(({ key }) => !/^(?:the|top|my)$/.test(key))), keyAt(words, 0) === "my");
}

/** "Where does your money go" from "where your money goes". */
function directly(puzzle: Words): string | undefined {
  const first = keyAt(puzzle, 0);
  if (keyAt(puzzle, 1) === "to") return `${first} should you ${say(puzzle.slice(2))}`;
  const length = first === "how" && /^(?:much|long|often|far|fast)$/.test(keyAt(puzzle, 1)) ? 2 : 1;
  const inner =
    /^(?:what|where|when|how)$/.test(first) && keyAt(puzzle, 1) !== "many"
      ? readStatement(withMark(puzzle.slice(length), "."))
      : undefined;
  const clause = inner && asOneClause(inner);
  const opensSubject =
    first === "where" ||
    isAny(keyAt(puzzle, length), DETERMINERS, SUBJECT_PRONOUNS) ||
    (first === "how" && length === 1 && !isAdjective(keyAt(puzzle, 1)));
  const question = clause && opensSubject && ask(clause);
  return question ? `${say(puzzle.slice(0, length))} ${question}` : undefined;
}

/** Something that the line promises to reveal: "how interest works", "the hidden cost of free shipping". */
export function* puzzleAngles(puzzle: Words): Offers {
  const isNamed = keyAt(puzzle, 0) === "the";
  if (hasAny(puzzle, FIRST_PERSON)) {
    yield* anyOf(
      angle("challenge", 2)`Bet you can't guess ${puzzle}.`,
      angle("challenge", 2)`You get one guess at ${puzzle}.`,
    );
    yield angle(
      "story",
      2,
    )`It's time ${/\b(?:we|us|our)\b/.test(keys(puzzle)) ? "we" : "I"} told you ${isNamed ? "about" : ""} ${puzzle}.`;
    return yield angle("question", 1)`Want to know ${puzzle}?`;
  }
  yield* anyOf(
    angle("challenge", 2)`Think you know ${puzzle}? Let's see.`,
    angle("challenge", 2)`Could you ${isNamed ? "name" : "say"} ${puzzle}?`,
  );
  yield* anyOf(
    angle("callout", 2)`If you've ever wondered ${!isNamed && puzzle}, here's your answer.`,
    angle("callout", 2)`Still don't know ${puzzle}? Start here.`,
  );
  yield* anyOf(
    angle("contrarian", 2)`Stop guessing ${!isNamed && puzzle}.`,
    angle("warning", 2)`Don't assume you know ${puzzle}.`,
  );
  yield angle("question", isNamed ? 2 : 0)`${isNamed ? "What's" : "Do you know"} ${puzzle}?`;
  yield angle("curiosity_gap", 0)`Here's ${puzzle}.`;
  yield angle("relatable", 0)`POV: you just found out ${puzzle}.`;
}

/** Something that the line promises to explain. */
export function* reasonAngles(said: Words): Offers {
  // "Why is ink so dear" is about ink being dear; "ink is so dear" is a sigh.
  const fact = said.filter(({ key }, at) => key !== "so" || at !== said.length - 2);
  const statement = readStatement(fact);
  const clause = statement && !statement.second && !statement.opener.length ? statement.main : undefined;
  const isChoice = hasAny(fact, FIRST_PERSON) || /\b(?:should|shouldn't|must|need)\b/.test(keys(fact));
  yield angle("question", 2)`Why ${clause && ask(clause)}?`;
  yield* anyOf(
    angle("curiosity_gap", 2)`There's a reason ${said}.`,
    angle("contrarian", 2)`It's no accident that ${!isChoice && fact}.`,
  );
  yield angle("bold_claim", 1)`${fact}. Here's why.`;
  if (isChoice) {
    yield angle("challenge", 2)`Can you guess why ${fact}?`;
    const isDeed = clause && /^(?:i|we)$/.test(keys(clause.subject)) && clause.tense !== "present" && !clause.negated;
    return yield angle(
      "story",
      2,
    )`What made ${keyAt(fact, 0) === "i" ? "me" : "us"} ${isDeed && infinitive(clause)}? Here's the story.`;
  }
  if (
    clause &&
    !hasAny(fact, NEGATIONS) &&
    !clause.negated &&
    !STATES.has(clause.verb?.base ?? "be") &&
    clause.tense === "present" &&
    !clause.auxiliary
  )
    yield angle(
      "curiosity_gap",
      2,
    )`Something makes ${clause.subject} ${keys(clause.subject) === "you" || !hasAny(clause.subject, SUBJECT_PRONOUNS) ? infinitive(clause) : undefined}. Here's what.`;
  yield angle("challenge", 2)`${fact}. Can you guess why?`;
  yield angle("relatable", 0)`POV: you finally find out why ${fact}.`;
  yield angle("warning", 0)`Don't assume you know why ${fact}.`;
  if (SECOND_PERSON.has(keyAt(fact, 0)) && !/\b(?:if|when)\b/.test(keys(fact)))
    yield angle("callout", 3)`If ${fact}, here's what's going on.`;
  else yield angle("callout", 2)`Ever noticed that ${fact}? Here's why.`;
}

/** Something that the line promises to teach. */
export function* goalAngles(goal: Words): Offers {
  const verb = keyAt(goal, 0);
  if (goal.length === 0 || DETERMINERS.has(verb) || goal.slice(0, -1).some(({ mark }) => mark)) return;
  yield angle("question", 1)`How do you ${goal}?`;
  yield angle("how_to", 1)`How to ${goal}.`;
  if (/^(?:know|tell) (?:when|if|whether|which|what) /.test(keys(goal))) {
    yield angle("callout", 3)`Never sure ${goal.slice(1)}? Here's how to tell.`;
    yield angle("contrarian", 2)`Stop guessing ${goal.slice(1)}. There's a way to tell.`;
    return yield angle("challenge", 2)`Can you tell ${goal.slice(1)}?`;
  }
  const at = goal.findIndex(
    ({ key }, index) =>
      index > 0 &&
      /^(?:without|in|with|on|even)$/.test(key) &&
      (key === "without" ||
        key === "even" ||
        /^(?:under |just |one |no |\S?\d)/.test(`${keys(goal.slice(index + 1))} `)),
  );
  const [task, terms] = at < 0 ? [goal, []] : [goal.slice(0, at), goal.slice(at)];
  const isState = STATES.has(verb) || verb === "never";
  yield angle(
    "callout",
    2,
  )`${isState ? "Want" : "Struggling"} to ${task}? ${terms.length ? "Here's how to do it" : "There's a way"} ${terms}.`;
  yield* anyOf(
    angle("myth", 2)`Think you can't ${goal}? You can, and here's how.`,
    angle("bold_claim", 2)`Yes, it's possible to ${goal}. Here's how.`,
  );
  yield* anyOf(
    angle("curiosity_gap", 2)`What if you could ${goal}? Here's how.`,
    angle("question", 2)`What does it take to ${goal}?`,
  );
  const time = keyAt(terms, 0) === "in" ? findAmount(terms) : undefined;
  if (time?.kind === "time" && time.to === terms.length)
    yield angle("statistic", 3)`${terms.slice(1)} is all it takes to ${task}. Here's how.`;
  if (/^with no \S+(?: \S+)?$/.test(keys(terms)))
    yield angle("contrarian", 3)`No ${terms.slice(2)}? You can still ${task}. Here's how.`;
  yield angle("challenge", 1)`Think you know how to ${goal}?`;
  yield angle("warning", 0)`Before you try to ${task}, learn how to do it ${terms.length ? terms : "properly"}.`;
  yield angle("mistake", 0)`It's a mistake to try to ${goal} before you know how.`;
  yield angle("relatable", 0)`POV: you finally know how to ${goal}.`;
  const cost = terms.slice(1);
  if (
    keyAt(terms, 0) !== "without" ||
    hasAny(cost, BACK_REFERENCES) ||
    /\b(?:any\w*|or|single|ever)\b/.test(keys(cost))
  )
    return;
  const act = isGerund(keyAt(cost, 0)) ? verbOf(keyAt(cost, 0))?.base : undefined;
  if (!act) yield angle("contrarian", 3)`You don't need ${cost} to ${task}. Here's how.`;
  else if (BEFALLS.has(act) || /^(?:be|sound|look)$/.test(act))
    yield angle("reassurance", 3)`Worried about ${cost} when you ${task}? Here's how to avoid it.`;
  else yield angle("contrarian", 3)`You don't have to ${act} ${cost.slice(1)} to ${task}. Here's how.`;
}
