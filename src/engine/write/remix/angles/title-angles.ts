import { auxiliaryOf, isNumber, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { readStatement } from "../../sentence/read-statement.ts";
import { ask } from "../../sentence/reshape.ts";
import { STATES } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, type Words } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

const ANNOUNCES = /^(?:here (?:is|are)|this is|these are|there are) (?=\S)/;
const LIST_NOUN =
  /^(?:ways|things|tips|mistakes|signs|reasons|rules|steps|habits|lessons|ideas|questions|tools|tricks|hacks|myths|secrets|books|apps|foods|exercises|stretches|places|words|phrases|skills|flags|facts|lies|errors|recipes|meals|products|items)$/;

/** Headlines with no main clause: "How to X", "Why X", "7 ways to X". */
export function* titleAngles(line: Words): Angles {
  const announced = ANNOUNCES.exec(keys(line))?.[0];
  const words = line.slice(announced ? 2 : 0);
  if (words.slice(0, -1).some(({ mark }) => /[:;—]/.test(mark)) || words.length < 3) return;
  const opening = keys(words.slice(0, 2));
  if (opening === "how to") return yield* goalAngles(words.slice(2), true);
  const body = words.slice(1);
  const statement = auxiliaryOf(keyAt(body, 0)) ? undefined : readStatement(body);
  const question = statement && !statement.second && !statement.opener.length ? ask(statement.main) : undefined;
  if (
    statement &&
    statement.main.tense !== "command" &&
    /^(?:why|how)$/.test(keyAt(words, 0)) &&
    !/^how (?:much|many|long|often)/.test(opening)
  ) {
    if (question) yield angle("question", 3, compose`${words.slice(0, 1)} ${question}?`);
    if (keyAt(words, 0) === "why") yield* reasonAngles(body);
    else yield angle("story", 2, compose`${body}. Here's how.`);
    return;
  }
  yield* listAngles(words.slice(words.findIndex(({ key }) => !/^(?:the|top)$/.test(key))), announced !== undefined);
}

/** Something that the line promises to explain. */
export function* reasonAngles(fact: Words): Angles {
  yield angle(
    "bold_claim",
    2,
    compose`${fact.filter(({ key }, at) => key !== "so" || at !== fact.length - 2)}. Here's why.`,
  );
  yield angle("curiosity_gap", 3, compose`There's a reason ${fact}.`);
  const theirs =
    lists.SECOND_PERSON.has(keyAt(fact, 0)) &&
    !fact.some(({ key }) => /^(?:should|shouldn't|must|need|if|when)$/.test(key));
  if (theirs) yield angle("callout", 3, compose`If ${fact}, here's why.`);
  else if (!hasAny(fact, lists.FIRST_PERSON)) yield angle("challenge", 2, compose`Think you know why ${fact}?`);
}

/** Something that the line promises to teach. */
export function* goalAngles(goal: Words, asQuestion: boolean): Angles {
  const verb = verbOf(keyAt(goal, 0));
  if (verb?.base !== keyAt(goal, 0)) return;
  if (asQuestion) yield angle("question", 2, compose`How do you ${goal}?`);
  else yield angle("how_to", 2, compose`How to ${goal}.`);
  const without = goal.findIndex(({ key }) => key === "without");
  if (without > 0) yield angle("contrarian", 3, compose`Yes, you can ${goal}.`);
  if (/^(?:know|tell)$/.test(verb.base) && /^(?:when|if|whether|which|what)$/.test(keyAt(goal, 1))) {
    return yield angle("callout", 3, compose`Never sure ${goal.slice(1)}? Here's how to tell.`);
  }
  if (STATES.has(verb.base)) return yield angle("callout", 3, compose`Never sure how to ${goal}? Start here.`);
  yield angle("callout", 3, compose`Trying to ${goal}? Here's how.`);
  yield angle("curiosity_gap", 2, compose`What it takes to ${goal}.`);
  if (without < 0) yield angle("challenge", 2, compose`Think you know how to ${goal}?`);
}

function* listAngles(words: Words, announced: boolean): Angles {
  const nounAt = words.findIndex(({ key }, at) => at > 0 && at < 5 && isPlural(key));
  const [noun, count] = [keyAt(words, nounAt), keyAt(words, 0)];
  const tail = words.slice(nounAt + 1);
  if (
    nounAt < 0 ||
    !isNumber(count) ||
    /[^\da-z]|^one$/.test(count) ||
    lists.TIME_UNITS.has(noun) ||
    hasAny(words.slice(0, nounAt), lists.PREPOSITIONS)
  )
    return;
  const next = keyAt(tail, 0);
  const isTitle = !next || /^(?:to|for|that|you|i|we|every|under)$/.test(next) || LIST_NOUN.test(noun);
  if (!isTitle || auxiliaryOf(next) || (verbOf(next) && lists.DETERMINERS.has(keyAt(tail, 1)) && !next.endsWith("ing")))
    return;
  const list = words.slice(0, nounAt + 1);
  const article = /^(?:best|worst|most|\w{3,}est)$/.test(keyAt(words, 1)) ? "the" : "";
  const own = hasAny(tail, lists.FIRST_PERSON);

  if (next === "to" && /^(?:ways|steps|tips|tricks|hacks)$/.test(noun)) {
    yield angle("callout", 3, compose`Trying to ${tail.slice(1)}? Here are ${list}.`);
    yield angle("how_to", 3, compose`How to ${tail.slice(1)}${noun === "steps" ? " in" : ":"} ${list}.`);
  }
  const fact = tail.slice(/^(?:why|that)$/.test(next) ? 1 : 0);
  const statement = /^(?:reasons|signs)$/.test(noun) ? readStatement(fact) : undefined;
  const question = statement && !statement.second && ask(statement.main);
  if (question && noun === "reasons") yield angle("question", 3, compose`Why ${question}? ${list}.`);
  if (question && noun === "signs" && !statement.main.negated)
    yield angle("question", 3, compose`${question}? Look for these ${list}.`);
  if (statement?.main.subject.length && noun === "reasons")
    yield angle("bold_claim", 2, compose`${fact}. Here are ${list} why.`);

  const relative = next === "that" ? readClause([...list, ...tail.slice(1)]) : undefined;
  if (relative?.subject.length === list.length) yield angle("bold_claim", 2, compose`These ${relative.words}.`);
  const advice =
    /^you (?:should|shouldn't|must|can|can't|need to) (?:never |always |not )?\w+$/.test(keys(tail)) && tail.length > 2;
  if (advice)
    yield angle(/never|n't|not/.test(keys(tail)) ? "warning" : "bold_claim", 3, compose`${tail} these ${list}.`);

  const made = tail.findIndex(({ key }) => key === "make");
  if (noun === "mistakes" && made > 0 && !own && keyAt(tail, 0) !== "you") {
    yield angle(
      "mistake",
      3,
      compose`${tail.slice(next === "that" ? 1 : 0, made + 1)} these ${list} ${tail.slice(made + 1)}. Do you?`,
    );
  }
  if (noun === "mistakes") yield angle("warning", 2, compose`Avoid these ${words}.`);
  const wish = /^i wish i (?:knew|had known) /.exec(keys(tail))?.[0];
  if (wish)
    yield angle(
      "story",
      3,
      compose`${tail.slice(wish.split(" ").length - 1)}, I didn't know these ${list}. I wish I had.`,
    );
  yield angle(
    "challenge",
    2,
    compose`${article} ${words}. How many ${own || noun !== "mistakes" ? "can you guess" : "are you making"}?`,
  );
  if (noun !== "steps") yield angle("question", 1, compose`Do you know ${article || "these"} ${words}?`);
  if (announced) yield angle("list", 0, compose`${words}.`);
}
