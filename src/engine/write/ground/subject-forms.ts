import { stem } from "../../check/stem.ts";
import { wordList } from "../../check/word-list.ts";
import { findTerm } from "../kinds/lexicon.ts";
import { isAdjective, isFunctionWord, isGerund, isNoun, isPlural } from "../sentence/lexicon.ts";
import { isCommon, splitWords } from "../sentence/read-words.ts";
import { toYou } from "../sentence/reference.ts";
import * as lists from "../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lastKey, say, upTo, type Words, word } from "../sentence/words.ts";
import { readActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { LONGEST_QUESTION } from "./read-asked-subject.ts";
import type { Subject } from "./read-subject.ts";

type Forms = Omit<Subject, "words" | "field" | "ward" | "stems">;

export const PACKAGING = wordList(
  "tips tricks hacks advice basics guide ideas secrets mistakes 101 tutorial review explained",
);
/** Too general to tell anyone what a line is about. */
export const VAGUE =
  wordList(`first best new old good bad more time day days week weeks month year years home work life people
  way thing things get getting make making going cost costs start starting money business so too`);
export const VERSUS = /^(?:vs\.?|versus|or)$/;
export const LONGEST_THING = 4;
const FACING = /^(?:going through|dealing with) /;
export const LONGEST_LABEL = 7;

/** For a topic such as "how to teach fractions". */
export function goalForms(goal: Words): Forms {
  const [verb, ...rest] = shortened(toYou(goal)) ?? [];
  // "Stopping procrastinating" is nobody's word for it.
  const doing = isGerund(keyAt(rest, 0)) || !verb ? rest : splitWords(readActivity(say([verb, ...rest])).doing);
  const aim = verb ? [verb, ...rest] : toYou(goal);
  const openings = aim.length < LONGEST_QUESTION ? [compose`Trying to ${aim}?`, ...labelsOf(doing)] : [];
  const closer = openings.length > 0 ? compose`Here's how to ${aim}.` : undefined;
  return { openings, closer, about: aboutOf(doing), compound: compoundOf(doing) };
}

/** For a topic that names a thing, an activity or a choice. */
export function nameForms(words: Words, isWholeTopic: boolean): Forms {
  const isPackaged =
    words.length > 1 && PACKAGING.has(lastKey(words)) && !findTerm(say(words).split(" "))?.text.includes(" ");
  const bare = isPackaged ? words.slice(0, -1) : words;
  const label = shortened(withoutSlips(bare.slice(FACING.test(keys(bare)) ? 2 : 0))) ?? [];
  if (words.some(({ key }) => VERSUS.test(key))) {
    const choice =
      label.length === words.length
        ? [compose`${label.map((each) => (VERSUS.test(each.key) ? word("or") : each))}?`]
        : [];
    return { about: aboutOf(label), openings: [...choice, ...labelsOf(label)] };
  }
  const isThing =
    isWholeTopic &&
    bare.length === words.length &&
    words.length <= LONGEST_THING &&
    !hasAny(words.slice(0, -1), lists.PREPOSITIONS);
  if (label.length === 0 || hasAny(label, lists.FIRST_PERSON)) return { openings: labelsOf(label), isThing };
  const { x, topic: generic = x, unit } = readNoun(say(label)).slots;
  const isDoing = isGerund(keyAt(label, 0));
  const about = isDoing
    ? (aboutOf(label) ?? x.text)
    : nameOf(label, typeof generic === "string" ? generic : generic.text);
  // One of the things that "restoring old pens" is about is a pen.
  const one = isDoing
    ? isPlural(lastKey(label))
      ? readNoun(lastKey(label)).slots.unit
      : undefined
    : isThing
      ? unit
      : undefined;
  return {
    openings: labelsOf(isDoing || generic === x ? label : splitWords(about)),
    about,
    unit: typeof one === "object" && !one.plural ? splitWords(one.text) : undefined,
    isThing,
    compound: compoundOf(label),
  };
}

/** Nobody talks about "car detailing businesses" or "first years of teaching". */
function nameOf(label: Words, generic: string): string {
  const isOneOfAKind = keyAt(label, 0) === "first" || (lastKey(label) === "business" && label.length > 1);
  return isOneOfAKind ? `the ${say(label).replace(/^(?:an?|the|your) /, "")}` : generic;
}

/** "Taught me about teaching fractions" stutters, so there the object stands alone. */
function aboutOf(phrase: Words): string | undefined {
  const isTeaching = keyAt(phrase, 0) === "teaching" && !isFunctionWord(keyAt(phrase, 1));
  const end = phrase.findIndex(({ key }, at) => at > 1 && /^(?:for|as|without|when|while)$/.test(key));
  const about = phrase.slice(isTeaching ? 1 : 0, end < 0 ? undefined : end);
  return about.length > 0 ? say(about) : undefined;
}

/** "Teaching fractions:" and "Dash cam:", but "A year without a car:". */
function labelsOf(phrase: Words): string[] {
  const dropsArticle =
    /^(?:an?|my|our)$/.test(keyAt(phrase, 0)) && !phrase.slice(1).some(({ key }) => isFunctionWord(key));
  return phrase.length > 0 ? [compose`${phrase.slice(dropsArticle ? 1 : 0)}:`] : [];
}

/** A misspelt last word is left off, since a hook would show it to the world. */
function withoutSlips(phrase: Words): Words {
  const { text = "", key = "" } = phrase.at(-1) ?? {};
  return phrase.length > 2 && text === key && /^[a-z]+$/.test(key) && !isCommon(key) ? phrase.slice(0, -1) : phrase;
}

function shortened(phrase: Words): Words | undefined {
  if (phrase.length <= LONGEST_LABEL) return phrase;
  const at = phrase.findLastIndex(
    ({ key }, index) =>
      index > 1 && index <= LONGEST_LABEL && /^(?:for|in|on|at|with|without|after|as|when|while|that)$/.test(key),
  );
  // "My first year" is nothing without its "as a nurse".
  return at > 0 && !lists.TIME_UNITS.has(keyAt(phrase, at - 1)) ? phrase.slice(0, at) : undefined;
}

function compoundOf(phrase: Words): Subject["compound"] {
  const end = phrase.findIndex(({ key }, at) => at > 0 && lists.PREPOSITIONS.has(key));
  const [modifier, head] = upTo(phrase, end).slice(-2);
  const isName =
    modifier &&
    head &&
    isNoun(modifier.key) &&
    isNoun(head.key) &&
    !isAdjective(modifier.key) &&
    !isGerund(modifier.key) &&
    !isGerund(head.key);
  return isName && !VAGUE.has(head.key) ? { modifier: modifier.text, head: stem(head.key) } : undefined;
}
