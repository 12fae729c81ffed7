import { hasCount, isAdverb, isBaseVerb, isGerund, isNoun, isPast, isPlural, verbOf } from "../sentence/lexicon.ts";
import { splitDate } from "../sentence/noun-phrase.ts";
import { readQuestion } from "../sentence/read-question.ts";
import { headAt, toYou } from "../sentence/reference.ts";
import * as lists from "../sentence/word-lists.ts";
import type { Conjugation } from "../sentence/word-tables.ts";
import { hasAny, hasInnerMark, hasWord, keyAt, keys, type Words, word } from "../sentence/words.ts";
import { withArticle } from "../topic/inflect.ts";
import type { Form } from "./parse-shapes.ts";
import { verbAt } from "./slot-kinds.ts";

const AS_THEY = new Map(Object.entries({ your: "their", yours: "theirs", yourself: "themselves" }));
const AS_YOU = new Map(Object.entries({ they: "you", their: "your", themselves: "yourself" }));
/** A "you" after one of these is a subject. */
const OPENS_A_CLAUSE = /^(?:before|after|when|while|if|until|unless|what|how|where|time)$/;
/** A question whose first word is its subject needs no turning. */
const IN_ORDER = /^what (?:really|actually) \w+s\b(?<!does| is| was)/;
/** A clause about the creator's own past, which was never the viewer's. */
const OWN_PAST = /\b(?:(?:i|we) (?:was|were)|since)\b/;

/** The phrase with its verb in another form, and any second verb that "and" joins to it. */
function conjugated(form: keyof Conjugation): Form {
  return (words) => {
    const at = verbAt(words);
    const first = keyAt(words, at);
    const isAlike = isGerund(first) ? isGerund : isBaseVerb(first) ? isBaseVerb : isPast;
    const isJoined = (index: number): boolean =>
      /^(?:and|or|then)$/.test(keyAt(words, index - 1)) &&
      (isAlike(keyAt(words, index)) || isPast(keyAt(words, index)));
    const joined = words.map((_, index) => index).filter(isJoined);
    // "And dried beans" may be a second verb or a second object.
    const isInDoubt = joined.some((index) => isNoun(keyAt(words, index + 1)) || index === words.length - 1);
    // "Stopping smoking" trips the tongue.
    const trips = form === "gerund" && isGerund(keyAt(words, at + 1));
    if (!verbOf(first) || isInDoubt || trips) return undefined;
    return words
      .map((each, index) =>
        index === at || joined.includes(index) ? word(verbOf(each.key)?.[form] ?? each.text) : each,
      )
      .filter(({ key }, index) => index >= at || !/^(?:just|finally|once|always|recently|actually|still)$/.test(key));
  };
}

/** The words without their date. A count needs its span of time, so "last month" becomes "in a month". */
function undated(words: Words): Words | undefined {
  const [timeless, date] = splitDate(words);
  const [first] = date;
  if (!first) return words;
  if (!hasCount(timeless)) return timeless.length > 1 ? timeless : undefined;
  const isSpan = /^(?:last|this) (?:week|month|year)$/.test(keys(date)) && !hasAny(timeless, lists.TIME_UNITS);
  return isSpan ? words.with(words.indexOf(first), word("in a")) : undefined;
}

function isMany(thing: Words): boolean {
  const isActivity = isGerund(keyAt(thing, 0)) && thing.length > 2;
  const of = thing.findIndex(({ key }) => key === "of");
  return !isActivity && (hasWord(thing, "and") || isPlural(thing[of > 0 ? of - 1 : headAt(thing)]?.text ?? ""));
}

function byNumber(one: string, many: string): Form {
  // "Running shoes" are many, and "lifting weights" is one.
  return (thing) =>
    thing.length === 2 && isGerund(keyAt(thing, 0)) && isMany(thing) ? undefined : [word(isMany(thing) ? many : one)];
}

function bySpeaker(one: string, many: string): Form {
  return (words) => {
    const speaker = words.find(({ key }) => lists.FIRST_PERSON.has(key));
    return speaker && [word(/^(?:we|us|our)/.test(speaker.key) ? many : one)];
  };
}

/** The forms that a phrase can take in a frame. */
export const PHRASE_FORMS: Record<string, Form> = {
  base: conjugated("base"),
  ing: conjugated("gerund"),
  done: conjugated("participle"),
  ed: conjugated("past"),
  s: conjugated("present"),
  /** The creator's words said of the viewer, without their date. */
  you: (words) => {
    const timeless = undated(words);
    const isTheirs = hasAny(words, lists.SECOND_PERSON) || OWN_PAST.test(keys(words.slice(1)));
    return timeless && !isTheirs ? toYou(timeless) : undefined;
  },
  /** A question that the creator asks for the viewer: "why does my car shake". */
  yours: (words) =>
    hasAny(words, lists.SECOND_PERSON) || hasWord(words, "we", "our", "ours", "us") ? words : toYou(words),
  /** What was asked of the viewer, said of the creator. */
  mine: (words) =>
    hasWord(words, "you", "yourself") ? undefined : words.map((each) => (each.key === "your" ? word("my") : each)),
  /** Without the "one" of "this one setting". */
  bare: (words) => words.slice(keyAt(words, 0) === "one" ? 1 : 0),
  /** The viewer's words said of someone that they know. */
  their: (words) => {
    const isUnclear = (at: number): boolean => keyAt(words, at) === "you" && !OPENS_A_CLAUSE.test(keyAt(words, at - 1));
    if (words.some((_, at) => isUnclear(at)) || hasWord(words, "they", "them", "their")) return undefined;
    return words.map((each) =>
      each.key === "you" ? word("they") : word(AS_THEY.get(each.key) ?? each.text, each.mark),
    );
  },
  /** Without the "first" or "today" that a frame says in its own way. */
  trim: (words) => {
    const end = /(?: right now| first| now| today| tonight| immediately| instead| again)$/.exec(keys(words))?.[0] ?? "";
    return words.slice(0, words.length + 1 - end.split(" ").length);
  },
  /** A direct question as it follows "know": "how long oil lasts", "whether it works". */
  embedded: (words) => {
    if (IN_ORDER.test(keys(words))) return words;
    const question = hasInnerMark(words) || hasWord(words, "or", "and") ? undefined : readQuestion(words);
    return question && [...(question.asks.length > 0 ? question.asks : [word("whether")]), ...question.told];
  },
  /** What a question takes for granted, or asks to have confirmed. */
  told: (words) => (hasInnerMark(words) || hasAny(words, lists.NEEDS_NEGATION) ? undefined : readQuestion(words)?.told),
  /** "Ink is so dear" is a sigh, where "why is ink so dear" is not. */
  calm: (words) =>
    words.filter(
      ({ key }, at) =>
        !(key === "so" && at >= words.length - 3) &&
        !(/^(?:really|actually)$/.test(key) && !isAdverb(keyAt(words, at + 1))),
    ),
  /** What people do, said of the viewer. */
  asYou: (words) =>
    hasWord(words, "them") ? undefined : words.map((each) => word(AS_YOU.get(each.key) ?? each.text, each.mark)),
  /** What follows the "or" of a command, as what would happen. */
  threat: (words) => {
    if (/^(?:you|it|your|they) /.test(keys(words))) return words;
    return /^(?:risk|lose|pay|expect|regret)$/.test(keyAt(words, 0))
      ? [word(keyAt(words, 0) === "expect" ? "you can" : "you'll"), ...words]
      : undefined;
  },
  a: (words) => [word(withArticle(words[0]?.text ?? "")), ...words.slice(1)],
  /** "Sign anything", out from under its "don't". */
  some: (words) =>
    words.map((each) => (/^any(?:thing|one)$/.test(each.key) ? word(each.key.replace("any", "some")) : each)),
  much: byNumber("much", "many"),
  itIs: (verb) => [word({ is: "it's", was: "it was" }[keys(verb)] ?? "they're")],
  its: byNumber("it's", "they're"),
  them: byNumber("it", "them"),
  is: byNumber("is", "are"),
  i: bySpeaker("I", "we"),
  me: bySpeaker("me", "us"),
  my: bySpeaker("my", "our"),
};
