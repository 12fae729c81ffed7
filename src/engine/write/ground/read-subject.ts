import { stem } from "../../check/stem.ts";
import type { Field } from "../kinds/fields.ts";
import { findField } from "../kinds/lexicon.ts";
import { isFunctionWord, isGerund, isNumber, isPlural } from "../sentence/lexicon.ts";
import { readQuestion } from "../sentence/read-question.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { splitWords } from "../sentence/read-words.ts";
import * as lists from "../sentence/word-lists.ts";
import {
  compose,
  isAny,
  isSpeaker,
  keyAt,
  keys,
  lengthOf,
  say,
  type Words,
  withMark,
  word,
} from "../sentence/words.ts";
import { readNoun } from "../topic/read-noun.ts";
import { wardOf } from "./find-person.ts";
import { askedAbout, questionOpenings } from "./read-asked-subject.ts";
import { goalForms, LONGEST_LABEL, LONGEST_THING, nameForms, PACKAGING, VAGUE, VERSUS } from "./subject-forms.ts";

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

const HOW_TO = /^how (?:to|(?:do|can) (?:i|you|we)) /;
/** "Library fines" is no sentence. */
const SHORTEST_SENTENCE = 2;
const FAULT = /^(?:not \w+ing|won't \w+|keeps \w+ing)\b/;

export function readSubject(topic: string): Subject {
  const [phrase = "", ...keywords] = topic.split(/[,:;|] | [–—-] /);
  const words = withMark(splitWords(phrase), "");
  const goal = words.slice(lengthOf(HOW_TO, words) || words.length);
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

  if (goal.length > 0) return { ...known, ...goalForms(goal) };
  if (lists.WH_WORDS.has(keyAt(words, 0)) || readQuestion(words) || topic.endsWith("?"))
    return { ...known, ...askedAbout(words), openings: questionOpenings(words), isQuestion: true };
  const faultAt = words.findIndex((_, at) => at > 0 && FAULT.test(keys(words.slice(at))));
  if (faultAt > 0 && words.length <= LONGEST_LABEL) {
    const thing = words.slice(/^(?:my|the)$/.test(keyAt(words, 0)) ? 1 : 0, faultAt);
    const openings = [compose`${[...thing, ...words.slice(faultAt)]}?`];
    return { ...known, openings, about: readNoun(say(thing)).slots.many.text, isQuestion: true };
  }
  if (!words.some(({ key }) => VERSUS.test(key)) && isHeadline(words)) return { ...known, openings: headingsOf(words) };

  return { ...known, ...nameForms(words, keywords.length === 0) };
}

/** A short numbered title, "Selling our second car:" of a story, or a claim or an order as the sentence before. */
function headingsOf(words: Words): string[] {
  const { subject = [], verb, rest = [], tense, negated } = readStatement(withMark(words, "."))?.main ?? {};
  const isDeed = isSpeaker(subject) && verb && tense !== "present" && !negated && !isGerund(keyAt(rest, 0));
  const heading = isDeed ? [word(verb.gerund), ...rest] : words;
  if (heading.length > LONGEST_LABEL + 1) return [];
  return [isDeed || isNumber(keyAt(words, 0)) ? compose`${heading}:` : compose`${heading}.`];
}

/** A sentence or a numbered title is a hook already, and too long to label another. */
function isHeadline(words: Words): boolean {
  const statement =
    !isGerund(keyAt(words, 0)) && readStatement(withMark(words, words.length > LONGEST_THING ? "." : ""));
  if (words.length <= SHORTEST_SENTENCE) return isNumber(keyAt(words, 0));
  const isNumbered = isNumber(keyAt(words, 0)) && words.slice(1, 4).some(({ key }) => isPlural(key));
  return (
    isNumbered ||
    (statement ? statement.main.tense !== "command" || /^(?:stop|never|don't)$/.test(keyAt(words, 0)) : false)
  );
}
