import { stem } from "../../check/stem.ts";
import { wordList } from "../../check/word-list.ts";
import { FIELDS, type Field } from "../kinds/fields.ts";
import { findField, findTerm } from "../kinds/lexicon.ts";
import { isAdjective, isFunctionWord, isGerund, isNoun, isNumber, isPlural, verbOf } from "../sentence/lexicon.ts";
import { readQuestion } from "../sentence/read-question.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { isCommon, splitWords } from "../sentence/read-words.ts";
import { toYou } from "../sentence/reference.ts";
import * as lists from "../sentence/word-lists.ts";
import { compose, hasAny, isAny, keyAt, keys, lastKey, say, type Words, withMark, word } from "../sentence/words.ts";
import { readNoun } from "../topic/read-noun.ts";
import { askedAbout, LONGEST_QUESTION, questionOpenings } from "./read-asked-subject.ts";
import { PETS } from "./stands-alone.ts";

/** The topic, in the forms that let a fact say what it is about. */
export interface Subject {
  /** To stand before a fact, with its punctuation: "Teaching fractions:", "Why is daycare so expensive?". */
  openings: string[];
  /** To follow a fact: "Here's how to teach fractions." */
  closer?: string;
  /** To follow "about": "teaching fractions", "daycare". */
  about?: string;
  /** One of it, to follow "my": "heat pump". */
  unit?: Words;
  /** The child or animal that a "he" or "she" would be: "my toddler", "this greyhound". */
  ward?: Words;
  /** A line with any of these stems names the subject already. */
  stems: ReadonlySet<string>;
  /** The field that it belongs to, such as gardening or money, where the lexicon knows. */
  field?: Field;
  isQuestion?: boolean;
  /** The topic is a plain thing that "it" could stand for. */
  isThing?: boolean;
  /** The topic, or its first keyword. */
  words: Words;
  /** Its last two words, where they make one name: "sump pump". */
  compound?: { modifier: string; head: string };
}

const PACKAGING = wordList(
  "tips tricks hacks advice basics guide ideas secrets mistakes 101 tutorial review explained",
);
/** Too general to tell anyone what a line is about. */
const VAGUE = wordList(`first best new old good bad more time day days week weeks month year years home work life people
  way thing things get getting make making going cost costs start starting money business so too`);
const HOW_TO = /^how (?:to|(?:do|can) (?:i|you|we)) /;
const VERSUS = /^(?:vs\.?|versus|or)$/;
const CHILD = /^(?:toddler|baby|newborn|teen|teenager|kid|child|preschooler)$/;
const ENGAGED = /^(?:employee|hire|assistant|intern|coach|tutor|therapist|accountant|bookkeeper|trainer|nanny|doula)$/;
const BOUGHT_IN = ["cars", "tech"] as const;
const TAKEN_UP = wordList("buying getting starting opening selling moving hiring adopting renting switching flipping");
const FAULT = /^(?:not \w+ing|won't \w+|keeps \w+ing)\b/;
const LONGEST_THING = 4;
const FACING = /^(?:going through|dealing with) /;
const LONGEST_LABEL = 6;

export function readSubject(topic: string): Subject {
  const [phrase = "", ...keywords] = topic.split(/[,:;|] | [–—-] /);
  const words = withMark(splitWords(phrase), "");
  const goal = words.slice(HOW_TO.exec(keys(words))?.[0].trim().split(" ").length ?? words.length);
  const content = (goal.length > 2 ? goal.slice(1) : words).filter(
    ({ key }) => !isFunctionWord(key) && !isNumber(key) && !isAny(key, VAGUE, PACKAGING),
  );
  const field = findField(topic);
  const known = {
    words,
    field,
    ward: wardOf(words, field),
    stems: new Set((content.length ? content : words.slice(-1)).map(({ key }) => stem(key))),
  };

  if (goal.length > 0) {
    const [verb, ...rest] = shortened(toYou(goal)) ?? [];
    const gerund = verb && verbOf(verb.key)?.gerund;
    // "Stopping procrastinating" is nobody's word for it.
    const doing = isGerund(keyAt(rest, 0)) ? rest : gerund ? [word(gerund), ...rest] : [];
    const aim = verb ? [verb, ...rest] : toYou(goal);
    const openings = aim.length < LONGEST_QUESTION ? [compose`Trying to ${aim}?`, ...labelsOf(doing)] : [];
    const closer = openings.length > 0 ? compose`Here's how to ${aim}.` : undefined;
    return { ...known, openings, closer, about: aboutOf(doing), compound: compoundOf(doing) };
  }
  if (lists.WH_WORDS.has(keyAt(words, 0)) || readQuestion(words) || topic.endsWith("?"))
    return { ...known, ...askedAbout(words), openings: questionOpenings(words), isQuestion: true };
  const faultAt = words.findIndex((_, at) => at > 0 && FAULT.test(keys(words.slice(at))));
  if (faultAt > 0 && words.length <= LONGEST_LABEL) {
    const thing = words.slice(/^(?:my|the)$/.test(keyAt(words, 0)) ? 1 : 0, faultAt);
    const openings = [compose`${[...thing, ...words.slice(faultAt)]}?`];
    return { ...known, openings, about: readNoun(say(thing)).slots.many.text, isQuestion: true };
  }
  if (isHeadline(words)) return { ...known, openings: [] };

  const isPackaged =
    words.length > 1 && PACKAGING.has(lastKey(words)) && !findTerm(say(words).split(" "))?.text.includes(" ");
  const bare = isPackaged ? words.slice(0, -1) : words;
  const label = shortened(withoutSlips(bare.slice(FACING.test(keys(bare)) ? 2 : 0))) ?? [];
  if (words.some(({ key }) => VERSUS.test(key))) {
    const choice =
      label.length === words.length
        ? [compose`${label.map((each) => (VERSUS.test(each.key) ? word("or") : each))}?`]
        : [];
    return { ...known, about: aboutOf(label), openings: [...choice, ...labelsOf(label)] };
  }
  const isThing =
    keywords.length === 0 &&
    bare.length === words.length &&
    words.length <= LONGEST_THING &&
    !hasAny(words.slice(0, -1), lists.PREPOSITIONS);
  if (label.length === 0 || hasAny(label, lists.FIRST_PERSON)) return { ...known, openings: labelsOf(label), isThing };
  const { x, topic: generic = x, unit } = readNoun(say(label)).slots;
  const isDoing = isGerund(keyAt(label, 0));
  const about = isDoing
    ? (aboutOf(label) ?? x.text)
    : nameOf(label, typeof generic === "string" ? generic : generic.text);
  // Nobody is "thinking about" meetings or a stutter, only about getting something or taking it up.
  const isChoice = isDoing
    ? TAKEN_UP.has(keyAt(label, 0))
    : isThing && (BOUGHT_IN.some((id) => FIELDS[id] === field) || /^an?$/.test(keyAt(words, 0)));
  const isOne = isThing && !isDoing && typeof unit === "object" && !unit.plural;
  return {
    ...known,
    openings: [
      ...labelsOf(isPackaged && !isDoing ? splitWords(about) : label),
      ...(isChoice ? [compose`Thinking about ${x.text}?`] : []),
    ],
    about,
    unit: isOne ? splitWords(unit.text) : undefined,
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

function wardOf(words: Words, field?: Field): Words | undefined {
  const isOwned = /\b(?:your|my|an?)(?: first| new)? \S+$/.test(keys(words));
  if (isOwned && ENGAGED.test(lastKey(words)))
    return [word("my"), ...words.slice(/^(?:first|new)$/.test(keyAt(words, words.length - 2)) ? -2 : -1)];
  const child = words.find(({ key }) => CHILD.test(key));
  if (child) return [word("my"), word(child.text)];
  const isOnePet = field === FIELDS.pets && words.some(({ key }) => /^(?:an?|my|our)$/.test(key));
  const pet =
    words.find(({ key }) => PETS.test(key)) ?? (isOnePet && findTerm([lastKey(words)]) ? words.at(-1) : undefined);
  return pet && [word(words.some(({ key }) => key === "my") ? "my" : "this"), word(pet.text)];
}

/** A sentence or a numbered title is a hook already, and too long to label another. */
function isHeadline(words: Words): boolean {
  const statement =
    !isGerund(keyAt(words, 0)) && readStatement(withMark(words, words.length > LONGEST_THING ? "." : ""));
  const isNumbered = isNumber(keyAt(words, 0)) && words.slice(1, 4).some(({ key }) => isPlural(key));
  return isNumbered || (statement ? statement.main.tense !== "command" : false);
}

/** "Teaching fractions:" and, for variety and tight spaces, "Fractions:". */
function labelsOf(phrase: Words): string[] {
  const whole = phrase.slice(/^(?:an?|my|our)$/.test(keyAt(phrase, 0)) ? 1 : 0);
  const object = isGerund(keyAt(whole, 0)) ? whole.slice(keyAt(whole, 1) === "more" ? 2 : 1) : [];
  const isName =
    object.every(({ key }) => isNoun(key) && !VAGUE.has(key)) &&
    (object.length > 1 || isPlural(keyAt(object, 0))) &&
    !object.some(({ key }) => VERSUS.test(key));
  return [whole, isName ? object : []].filter(({ length }) => length > 0).map((label) => compose`${label}:`);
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
  const [modifier, head] = phrase.slice(0, end < 0 ? undefined : end).slice(-2);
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
