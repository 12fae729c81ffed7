import { wordList } from "../../../check/word-list.ts";
import { findAmount } from "../../sentence/find-amount.ts";
import { isGerund, verbOf } from "../../sentence/lexicon.ts";
import { readStatement } from "../../sentence/read-statement.ts";
import { ask } from "../../sentence/reshape.ts";
import { STATES } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, hasInnerMark, indexOfWord, keyAt, keys, lengthOf, type Words } from "../../sentence/words.ts";
import { anyOf, fair, light, type Offers, spare, strong } from "./angle.ts";

/** What a goal is to be reached without, with or within. */
const OPENS_TERMS = /^(?:without|even|(?:in|with|on) (?:under|just|one|no|\S?\d\S*)) /;
/** After "without", these name a price that people think they must pay. Any other verb names a mishap. */
const PRICES = wordList("give spend use buy pay go count work run post show cut quit hire leave diet track lift drill");

/** Something that the line promises to reveal: "how interest works", "the hidden cost of free shipping". */
export function* puzzleAngles(puzzle: Words): Offers {
  const isNamed = keyAt(puzzle, 0) === "the";
  if (hasAny(puzzle, lists.FIRST_PERSON)) {
    const teller = /\b(?:we|us|our)\b/.test(keys(puzzle)) ? "we" : "I";
    yield* anyOf(fair.challenge`Bet you can't guess ${puzzle}.`, fair.challenge`You get one guess at ${puzzle}.`);
    yield fair.story`It's time ${teller} told you ${isNamed ? "about" : ""} ${puzzle}.`;
    return yield light.question`Want to know ${puzzle}?`;
  }
  const asked = !isNamed && puzzle;
  yield* anyOf(fair.challenge`Think you know ${puzzle}? Let's see.`, fair.challenge`Could you explain ${asked}?`);
  yield* anyOf(
    fair.callout`If you've ever wondered ${asked}, here's your answer.`,
    fair.callout`Still don't know ${puzzle}? Start here.`,
  );
  yield* anyOf(fair.contrarian`Stop guessing ${asked}.`, fair.warning`Don't assume you know ${puzzle}.`);
  yield spare.question`Do you know ${puzzle}?`;
  yield spare.curiosity_gap`Here's ${puzzle}.`;
  yield spare.relatable`POV: you just found out ${puzzle}.`;
  if (!isNamed) return;
  yield fair.question`What's ${puzzle}?`;
  const way = lengthOf(/^the (?:\S+ ){1,2}way to /, puzzle);
  if (way > 0 && !/\b(?:wrong|worst|ruin|lose|kill|fail)\b/.test(keys(puzzle)))
    yield strong.callout`Want to ${puzzle.slice(way)}? Here's ${puzzle.slice(0, way - 1)}.`;
  const about = indexOfWord(puzzle, "about");
  if (about > 0) yield strong.myth`Think you understand ${puzzle.slice(about + 1)}? Here's ${puzzle.slice(0, about)}.`;
}

/** Something that the line promises to explain. */
export function* reasonAngles(said: Words): Offers {
  // "Why is ink so dear" is about ink being dear; "ink is so dear" is a sigh.
  const sighs = keyAt(said, said.length - 2) === "so" && !hasAny(said, lists.SUBORDINATORS);
  const fact = sighs ? said.toSpliced(-2, 1) : said;
  const statement = readStatement(said);
  const clause = statement?.second || statement?.opener.length ? undefined : statement?.main;
  const isChoice = hasAny(fact, lists.FIRST_PERSON) || /\b(?:should|shouldn't|must|need)\b/.test(keys(fact));
  yield fair.question`Why ${clause && ask(clause)}?`;
  yield* anyOf(
    fair.curiosity_gap`There's a reason ${said}.`,
    fair.contrarian`It's no accident that ${!isChoice && fact}.`,
  );
  yield light.bold_claim`${fact}. Here's why.`;
  if (isChoice) return yield fair.challenge`Can you guess why ${fact}?`;
  const isViewers = lists.SECOND_PERSON.has(keyAt(fact, 0)) && !/\b(?:if|when)\b/.test(keys(fact));
  yield isViewers
    ? strong.callout`If ${fact}, here's what's going on.`
    : fair.callout`Ever noticed that ${fact}? Here's why.`;
  yield fair.challenge`${fact}. Can you guess why?`;
  yield spare.relatable`POV: you finally find out why ${fact}.`;
  yield spare.warning`Don't assume you know why ${fact}.`;
}

/** Something that the line promises to teach. */
export function* goalAngles(goal: Words): Offers {
  const verb = keyAt(goal, 0);
  if (goal.length === 0 || lists.DETERMINERS.has(verb) || hasInnerMark(goal)) return;
  yield light.question`How do you ${goal}?`;
  yield light.how_to`How to ${goal}.`;
  yield spare.relatable`POV: you finally know how to ${goal}.`;
  if (/^(?:know|tell) (?:when|if|whether|which|what) /.test(keys(goal))) {
    yield strong.callout`Never sure ${goal.slice(1)}? Here's how to tell.`;
    yield fair.contrarian`Stop guessing ${goal.slice(1)}. There's a way to tell.`;
    return yield fair.challenge`Can you tell ${goal.slice(1)}?`;
  }
  const at = goal.findIndex((_, index) => index > 0 && OPENS_TERMS.test(`${keys(goal.slice(index, index + 2))} `));
  const [task, terms] = at < 0 ? [goal, []] : [goal.slice(0, at), goal.slice(at)];
  const wish = STATES.has(verb) || verb === "never" ? "Want" : "Struggling";
  yield at < 0
    ? fair.callout`${wish} to ${task}? There's a way.`
    : fair.callout`${wish} to ${task}? Here's how to do it ${terms}.`;
  yield* anyOf(
    fair.myth`Think you can't ${goal}? You can, and here's how.`,
    fair.bold_claim`Yes, it's possible to ${goal}. Here's how.`,
  );
  yield* anyOf(
    fair.curiosity_gap`What if you could ${goal}? Here's how.`,
    fair.question`What does it take to ${goal}?`,
  );
  yield light.challenge`Think you know how to ${goal}?`;
  yield spare.warning`Before you try to ${task}, learn how to do it ${at < 0 ? "properly" : terms}.`;
  yield spare.mistake`It's a mistake to try to ${goal} before you know how.`;
  yield* termsFirstAngles(task, keyAt(terms, 0), terms.slice(1));
}

/** The time that a task takes, or what it can do without, goes first. */
function* termsFirstAngles(task: Words, link: string, terms: Words): Offers {
  const time = findAmount(terms);
  if (link === "in" && time?.kind === "time" && time.to === terms.length)
    yield strong.statistic`${terms} is all it takes to ${task}. Here's how.`;
  if (link === "with" && keyAt(terms, 0) === "no" && terms.length < 4)
    yield strong.contrarian`${terms}? You can still ${task}. Here's how.`;
  const needsWithout = /\b(?:any\w*|or|single|ever)\b/.test(keys(terms));
  if (link !== "without" || needsWithout || hasAny(terms, lists.BACK_REFERENCES, lists.SUBORDINATORS)) return;
  const act = isGerund(keyAt(terms, 0)) ? verbOf(keyAt(terms, 0))?.base : undefined;
  if (!act) yield strong.contrarian`You don't need ${terms} to ${task}. Here's how.`;
  else if (PRICES.has(act)) yield strong.contrarian`You don't have to ${act} ${terms.slice(1)} to ${task}. Here's how.`;
  else yield strong.reassurance`Worried about ${terms} when you ${task}? Here's how to avoid it.`;
}
