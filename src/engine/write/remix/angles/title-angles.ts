import { wordList } from "../../../check/word-list.ts";
import { findAmount } from "../../sentence/find-amount.ts";
import { hasInnerClause } from "../../sentence/find-verb.ts";
import { auxiliaryOf, isAdjective, isGerund, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { nounPhraseEnd } from "../../sentence/noun-phrase.ts";
import { asOneClause, readStatement } from "../../sentence/read-statement.ts";
import { isPersonSubject } from "../../sentence/reference.ts";
import { ask, infinitive } from "../../sentence/reshape.ts";
import { STATES } from "../../sentence/verb-kinds.ts";
import {
  BACK_REFERENCES,
  DETERMINERS,
  FIRST_PERSON,
  NEGATIONS,
  SECOND_PERSON,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
  WH_WORDS,
} from "../../sentence/word-lists.ts";
import { hasAny, isAny, keyAt, keys, say, type Words, withMark, word } from "../../sentence/words.ts";
import { angle, anyOf, fair, light, type Offers, spare, strong } from "./angle.ts";
import { listAngles, unfoldedAngles } from "./list-angles.ts";

/** After "without", these name a price that people think they must pay. Any other verb names a mishap. */
const MEANS = wordList(
  "give spend use buy pay go count work run post show cut quit hire leave diet track lift drill beg",
);
const ANNOUNCES = /^(?:here (?:is|are)|this is|these are|there are|guess|find out|let me show you) /;
/** Nouns that promise an answer, in a title such as "The hidden cost of free shipping". */
const PROMISED =
  /^(?:thing|mistake|reason|truth|secret|cost|price|problem|trick|rule|habit|question|way|downside|danger|difference|science|step|sign|part)$/;
const PROMISE = new RegExp(
  `^the (?:\\S+ ){0,2}${PROMISED.source.slice(1, -1)}\\b|^the (?:one|only|best|worst|first|\\w{3,}est) `,
);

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
    yield fair.question`${directly(words)}?`;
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
  const named = first === "the" ? nounPhraseEnd(words) : -1;
  const isDescribed =
    named > 0 &&
    /^(?:that|i|we|you)$/.test(keyAt(words, named)) &&
    (announcement || !statement) &&
    !isPlural(keyAt(words, named - 1));
  if (isDescribed || (PROMISE.test(keys(words)) && (announcement || (!equates && isPhrase)))) {
    const end = isDescribed ? named : words.findIndex(({ key }) => PROMISED.test(key)) + 1;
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
    (clause && isPersonSubject(clause.subject) && clause.plural) ||
    isAny(keyAt(puzzle, length), DETERMINERS, SUBJECT_PRONOUNS) ||
    (first === "how" && length === 1 && !isAdjective(keyAt(puzzle, 1)));
  const question = clause && opensSubject && ask(clause);
  return question ? `${say(puzzle.slice(0, length))} ${question}` : undefined;
}

/** Something that the line promises to reveal: "how interest works", "the hidden cost of free shipping". */
export function* puzzleAngles(puzzle: Words): Offers {
  const isNamed = keyAt(puzzle, 0) === "the";
  if (hasAny(puzzle, FIRST_PERSON)) {
    yield* anyOf(fair.challenge`Bet you can't guess ${puzzle}.`, fair.challenge`You get one guess at ${puzzle}.`);
    yield fair.story`It's time ${/\b(?:we|us|our)\b/.test(keys(puzzle)) ? "we" : "I"} told you ${isNamed ? "about" : ""} ${puzzle}.`;
    return yield light.question`Want to know ${puzzle}?`;
  }
  yield* anyOf(
    fair.challenge`Think you know ${puzzle}? Let's see.`,
    fair.challenge`Could you say ${!isNamed && puzzle}?`,
  );
  yield* anyOf(
    fair.callout`If you've ever wondered ${!isNamed && puzzle}, here's your answer.`,
    fair.callout`Still don't know ${puzzle}? Start here.`,
  );
  yield* anyOf(fair.contrarian`Stop guessing ${!isNamed && puzzle}.`, fair.warning`Don't assume you know ${puzzle}.`);
  yield angle("question", isNamed ? 2 : 0)`${isNamed ? "What's" : "Do you know"} ${puzzle}?`;
  const need =
    isNamed &&
    /^(?:fix|cure|trick|remedy|solution)$/.test(keyAt(puzzle, 2)) &&
    keyAt(puzzle, 3) === "for" &&
    puzzle.slice(4);
  yield strong.callout`Dealing with ${need}? Here's ${puzzle.slice(0, 3)}.`;
  const about = isNamed ? puzzle.findIndex(({ key }) => key === "about") : -1;
  yield strong.myth`Think you understand ${about > 0 && puzzle.slice(about + 1)}? Here's ${puzzle.slice(0, about)}.`;
  yield spare.curiosity_gap`Here's ${puzzle}.`;
  yield spare.relatable`POV: you just found out ${puzzle}.`;
}

/** Something that the line promises to explain. */
export function* reasonAngles(said: Words): Offers {
  // "Why is ink so dear" is about ink being dear; "ink is so dear" is a sigh.
  const fact = said.filter(({ key }, at) => key !== "so" || at !== said.length - 2 || hasAny(said, SUBORDINATORS));
  const statement = readStatement(fact);
  const clause = statement && !statement.second && !statement.opener.length ? statement.main : undefined;
  const isChoice = hasAny(fact, FIRST_PERSON) || /\b(?:should|shouldn't|must|need)\b/.test(keys(fact));
  yield fair.question`Why ${fact.length === said.length && clause && ask(clause)}?`;
  yield* anyOf(
    fair.curiosity_gap`There's a reason ${said}.`,
    fair.contrarian`It's no accident that ${!isChoice && fact}.`,
  );
  yield light.bold_claim`${fact}. Here's why.`;
  if (isChoice) {
    yield fair.challenge`Can you guess why ${fact}?`;
    const isDeed = clause && /^(?:i|we)$/.test(keys(clause.subject)) && clause.tense !== "present" && !clause.negated;
    return yield fair.story`What made ${keyAt(fact, 0) === "i" ? "me" : "us"} ${isDeed && infinitive(clause)}? Here's the story.`;
  }
  if (
    clause &&
    !hasAny(fact, NEGATIONS) &&
    !clause.negated &&
    !STATES.has(clause.verb?.base ?? "be") &&
    clause.tense === "present" &&
    !clause.auxiliary &&
    !/\b(?:keeps?|always|still)\b/.test(keys(fact))
  )
    yield fair.curiosity_gap`Something makes ${clause.subject} ${keys(clause.subject) === "you" || !hasAny(clause.subject, SUBJECT_PRONOUNS) ? infinitive(clause) : undefined}. Here's what.`;
  yield fair.challenge`${fact}. Can you guess why?`;
  yield spare.relatable`POV: you finally find out why ${fact}.`;
  yield spare.warning`Don't assume you know why ${fact}.`;
  if (SECOND_PERSON.has(keyAt(fact, 0)) && !/\b(?:if|when)\b/.test(keys(fact)))
    yield strong.callout`If ${fact}, here's what's going on.`;
  else yield fair.callout`Ever noticed that ${fact}? Here's why.`;
}

/** Something that the line promises to teach. */
export function* goalAngles(goal: Words): Offers {
  const verb = keyAt(goal, 0);
  if (goal.length === 0 || DETERMINERS.has(verb) || goal.slice(0, -1).some(({ mark }) => mark)) return;
  yield light.question`How do you ${goal}?`;
  yield light.how_to`How to ${goal}.`;
  if (/^(?:know|tell) (?:when|if|whether|which|what) /.test(keys(goal))) {
    yield strong.callout`Never sure ${goal.slice(1)}? Here's how to tell.`;
    yield fair.contrarian`Stop guessing ${goal.slice(1)}. There's a way to tell.`;
    return yield fair.challenge`Can you tell ${goal.slice(1)}?`;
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
  yield fair.callout`${isState ? "Want" : "Struggling"} to ${task}? ${terms.length ? "Here's how to do it" : "There's a way"} ${terms}.`;
  yield* anyOf(
    fair.myth`Think you can't ${goal}? You can, and here's how.`,
    fair.bold_claim`Yes, it's possible to ${goal}. Here's how.`,
  );
  yield* anyOf(
    fair.curiosity_gap`What if you could ${goal}? Here's how.`,
    fair.question`What does it take to ${goal}?`,
  );
  const time = keyAt(terms, 0) === "in" ? findAmount(terms) : undefined;
  if (time?.kind === "time" && time.to === terms.length)
    yield strong.statistic`${terms.slice(1)} is all it takes to ${task}. Here's how.`;
  if (/^with no \S+(?: \S+)?$/.test(keys(terms)))
    yield strong.contrarian`No ${terms.slice(2)}? You can still ${task}. Here's how.`;
  yield light.challenge`Think you know how to ${goal}?`;
  yield spare.warning`Before you try to ${task}, learn how to do it ${terms.length ? terms : "properly"}.`;
  yield spare.mistake`It's a mistake to try to ${goal} before you know how.`;
  yield spare.relatable`POV: you finally know how to ${goal}.`;
  const cost = terms.slice(1);
  if (
    keyAt(terms, 0) !== "without" ||
    hasAny(cost, BACK_REFERENCES, SUBORDINATORS) ||
    /\b(?:any\w*|or|single|ever)\b/.test(keys(cost))
  )
    return;
  const act = isGerund(keyAt(cost, 0)) ? verbOf(keyAt(cost, 0))?.base : undefined;
  if (!act) yield strong.contrarian`You don't need ${cost} to ${task}. Here's how.`;
  else if (MEANS.has(act)) yield strong.contrarian`You don't have to ${act} ${cost.slice(1)} to ${task}. Here's how.`;
  else yield strong.reassurance`Worried about ${cost} when you ${task}? Here's how to avoid it.`;
}
