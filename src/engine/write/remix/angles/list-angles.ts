import { wordList } from "../../../check/word-list.ts";
import { auxiliaryOf, isFunctionWord, isGerund, isNumber, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import { readStatement } from "../../sentence/read-statement.ts";
import { isPersonSubject } from "../../sentence/reference.ts";
import { affirm, ask } from "../../sentence/reshape.ts";
import { DETERMINERS, FIRST_PERSON, PREPOSITIONS, TIME_UNITS } from "../../sentence/word-lists.ts";
import { hasAny, hasWord, indexOfWord, keyAt, keys, lengthOf, say, type Words, word } from "../../sentence/words.ts";
import { angle, fair, light, type Offers, spare, strong } from "./angle.ts";
import { relativeAngles } from "./relative-angles.ts";

const PITFALLS = wordList("mistakes errors myths lies flags signs traps scams");
const METHODS = wordList("ways steps tips tricks hacks");
/** Nobody goes looking for these, whatever they are about. */
const UNSOUGHT = wordList("things reasons facts lessons questions secrets rules habits");
const FOLLOWS_A_NAME = /^(?:|to|for|that|you|i|we|every|under|in|nobody|worth)$/;
const WISHES = /^i wish i (?:knew|had known) (?=before|when|at )/;
const LONGEST_NAME = 5;

/** A list's title: "7 cheap dinners" is its `name`, and "for busy weeknights" its `tail`. */
interface List {
  name: Words;
  noun: string;
  tail: Words;
  /** The name after "here are": "7 dinners", "the signs". */
  some: string;
  /** The name when it is pointed at: "these 7 dinners", "the 3 best dinners". */
  these: string;
}

/** "7 ways to X", "Signs you're X". */
export function* listAngles(words: Words): Offers {
  const list = readList(words);
  if (!list) return;
  const { name, noun, tail, these } = list;
  const next = keyAt(tail, 0);
  if (next === "to" || keys(tail).startsWith("not to ")) yield* purposeAngles(list);
  else if (/^(?:reasons|signs)$/.test(noun)) yield* evidenceAngles(list);
  else yield* describedAngles(list);

  yield light.challenge`Can you guess the ${words}?`;
  yield spare.list`Your checklist: ${list.some} ${tail}.`;
  if (hasAny(tail, FIRST_PERSON)) return;
  yield light.question`Do you know ${these} ${!/\bknow\b/.test(keys(tail)) && tail}?`;
  yield spare.warning`Don't overlook ${these} ${tail}.`;
  yield spare.callout`If you don't know ${these} ${tail}, start here.`;
  yield spare.relatable`POV: you just found out about ${these} ${tail}.`;
  if (PITFALLS.has(noun) && (PREPOSITIONS.has(next) || /^(?:|that)$/.test(next)) && next !== "to") {
    yield fair.warning`Watch out for ${these} ${tail}.`;
    yield fair.question`Would you spot ${these} ${tail}?`;
  }
  if (
    !isNumber(keyAt(name, 0)) ||
    PITFALLS.has(noun) ||
    (UNSOUGHT.has(noun) && name.length < 3) ||
    (METHODS.has(noun) && next === "to")
  )
    return;
  const isBest = these.startsWith("the ");
  yield fair.callout`Looking for ${isBest ? "the" : ""} ${!/\bknow\b/.test(keys(tail)) && words.slice(1)}? Here are ${name.slice(0, 1)}.`;
  yield isBest
    ? fair.question`What are the ${words.slice(1)}? These ${name.slice(0, 1)}.`
    : fair.challenge`${words}: which would you pick first?`;
}

function readList(words: Words): List | undefined {
  const isCounted = isNumber(keyAt(words, 0)) && /^(?!one$)[\da-z]+$/.test(keyAt(words, 0));
  const end = words.slice(0, isCounted ? LONGEST_NAME : 2).findIndex(({ key }) => isPlural(key)) + 1;
  const [name, noun, tail] = [words.slice(0, end), keyAt(words, end - 1), words.slice(end)];
  const next = keyAt(tail, 0);
  const isKnown = PITFALLS.has(noun) || METHODS.has(noun) || UNSOUGHT.has(noun);
  const isListed = isKnown || (isCounted && !TIME_UNITS.has(noun) && FOLLOWS_A_NAME.test(next));
  const isSentence =
    auxiliaryOf(next) || (verbOf(next) && !isFunctionWord(next) && readStatement(words)?.main.subject.length === end);
  const isTally = next === "to" && isNumber(keyAt(tail, 1));
  if (end === 0 || !isListed || isSentence || isTally || hasAny(name, PREPOSITIONS, DETERMINERS)) return undefined;
  const isBest = name.some(({ key }) => /^(?:best|worst|most|\w{3,20}est)$/.test(key));
  return {
    name,
    noun,
    tail,
    some: `${isBest || !isCounted ? "the " : ""}${say(name)}`,
    these: `${isBest ? "the" : "these"} ${say(name)}`,
  };
}

function* purposeAngles({ name, noun, tail, some, these }: List): Offers {
  const not = keyAt(tail, 0) === "not" ? "not" : "";
  const goal = tail.slice(not ? 2 : 1);
  const [verb, rest] = [verbOf(keyAt(goal, 0)), goal.slice(1)];
  if (DETERMINERS.has(keyAt(goal, 0))) return yield strong.callout`Want ${goal}? Here are ${some}.`;
  if (verb?.base !== keyAt(goal, 0)) return;
  const should = not ? "shouldn't" : "should";
  if (noun === "reasons") {
    yield strong.callout`Thinking of ${verb.gerund} ${!hasWord(rest, "and") && rest}? Here are ${some} ${not} to.`;
    yield fair.warning`Before you decide whether to ${goal}, hear ${some} ${not} to.`;
    return yield strong.question`Why ${should} you ${goal}? Here are ${some}.`;
  }
  // In "questions to ask before X", the list is what is asked; in "apps to save money", it is the means.
  const at = rest.findIndex(({ key }) => /^(?:before|after|when|if|on|at|in|for|from|every|this)$/.test(key));
  const isObject = !METHODS.has(noun) && (at === 0 || rest.length === 0 || /^(?:ask|stop)$/.test(verb.base));
  if (!isObject) {
    if (not) return;
    yield strong.callout`Trying to ${goal}? Here are ${some}.`;
    yield fair.myth`Think you can't ${goal}? Here are ${some} ${/^(?:ways|steps)$/.test(noun) ? "to do it" : "that can help"}.`;
    return yield fair.how_to`How to ${goal}${noun === "steps" ? " in" : ":"} ${name}.`;
  }
  const [verbs, when] = at < 0 ? [goal, []] : [goal.slice(0, at + 1), rest.slice(at)];
  const order = angle(not || verb.base === "avoid" ? "warning" : "how_to", 3);
  yield strong.question`What ${should} you ${goal}? ${these}.`;
  yield order`${when}${when.length ? "," : ""} ${not ? "don't" : ""} ${verbs} ${these}.`;
  if (!not && !isGerund(keyAt(rest, 0)) && keyAt(when, 0) === "before" && keyAt(when, 1) === "you")
    yield strong.warning`Don't ${when.slice(2)} until you ${verbs} ${these}.`;
}

/** "5 signs you're X" and "3 reasons X". */
function* evidenceAngles({ noun, tail, some, these }: List): Offers {
  const fact = tail.slice(/^(?:why|that)$/.test(keyAt(tail, 0)) ? 1 : 0);
  const statement = readStatement(fact);
  if (!statement || statement.main.tense === "command") return;
  const question = !statement.second && ask(statement.main);
  if (noun === "reasons") {
    const isChoice = hasAny(fact, FIRST_PERSON) || /\bshould/.test(keys(fact));
    yield strong.question`Why ${question}? Here are ${some}.`;
    yield fair.contrarian`It's no accident that ${!isChoice && fact}. Here are ${some}.`;
    return yield fair.bold_claim`${fact}. Here are ${some} why.`;
  }
  yield strong.question`${!statement.main.negated && question}? Look for ${these}.`;
  yield strong.myth`Think ${affirm(statement.main)}? Check for ${these} that say otherwise.`;
  yield strong.warning`If you spot ${these}, it could mean ${fact}.`;
  yield fair.how_to`How to tell if ${fact}: ${some}.`;
}

function* describedAngles({ name, noun, tail, some, these }: List): Offers {
  const [next, rest] = [keyAt(tail, 0), tail.slice(1)];
  const wish = lengthOf(WISHES, tail);
  if (wish > 0) return yield strong.story`${tail.slice(wish)}, I didn't know ${these}. I wish I had.`;
  if (next === "for" && isNounPhrase(rest))
    yield isPersonSubject(rest)
      ? strong.callout`${rest}, ${these} are for you.`
      : fair.how_to`For ${rest}, start with ${these}.`;
  if (next === "from" && UNSOUGHT.has(noun)) {
    yield strong.question`What can you learn from ${rest}? ${these}.`;
    yield strong.bold_claim`${rest}, boiled down to ${name}.`;
  }
  const about = hasAny(tail, FIRST_PERSON) ? -1 : indexOfWord(tail, "about");
  if (about >= 0)
    yield strong.myth`Think you know all about ${tail.slice(about + 1)}? Here are ${some} ${tail.slice(0, about)}.`;
  // In "things in your house you should throw out", the place is part of the name.
  const relative = PREPOSITIONS.has(next) ? tail.findIndex(({ key }) => /^(?:you|i|we|that)$/.test(key)) : 0;
  if (relative >= 0) yield* relativeAngles([word("these"), ...name, ...tail.slice(0, relative)], tail.slice(relative));
}
