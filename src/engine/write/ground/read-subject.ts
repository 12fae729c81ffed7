import { stem } from "../../check/stem.ts";
import { wordList } from "../../check/word-list.ts";
import type { Field } from "../kinds/fields.ts";
import { findField } from "../kinds/lexicon.ts";
import { isAdjective, isFunctionWord, isGerund, isNoun, isNumber, isPlural, verbOf } from "../sentence/lexicon.ts";
import { readQuestion } from "../sentence/read-question.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { isCommon, splitWords } from "../sentence/read-words.ts";
import { toYou } from "../sentence/reference.ts";
import * as lists from "../sentence/word-lists.ts";
import { compose, hasAny, isAny, keyAt, keys, say, type Words, withMark, word } from "../sentence/words.ts";
import { readNoun } from "../topic/read-noun.ts";

/** The topic, in the forms that let a fact say what it is about. */
export interface Subject {
  /** To stand before a fact, with its punctuation: "Teaching fractions:", "Why is daycare so expensive?". */
  openings: string[];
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
const LONGEST_THING = 4;
const FACING = /^(?:going through|dealing with) /;
const LONGEST_LABEL = 6;
const LONGEST_QUESTION = 9;

export function readSubject(topic: string): Subject {
  const [phrase = "", ...keywords] = topic.split(/[,:;|] | [–—-] /);
  const words = withMark(splitWords(phrase), "");
  const goal = words.slice(HOW_TO.exec(keys(words))?.[0].trim().split(" ").length ?? words.length);
  const content = (goal.length > 2 ? goal.slice(1) : words).filter(
    ({ key }) => !isFunctionWord(key) && !isNumber(key) && !isAny(key, VAGUE, PACKAGING),
  );
  const known = {
    words,
    field: findField(topic),
    stems: new Set((content.length ? content : words.slice(-1)).map(({ key }) => stem(key))),
  };

  if (goal.length > 0) {
    const [verb, ...rest] = shortened(toYou(goal)) ?? [];
    const gerund = verb && verbOf(verb.key)?.gerund;
    const doing = gerund ? [word(gerund), ...rest] : [];
    const aim = verb ? [verb, ...rest] : toYou(goal);
    const openings = aim.length < LONGEST_QUESTION ? [compose`Trying to ${aim}?`, ...labelsOf(doing)] : [];
    return { ...known, openings, compound: compoundOf(doing) };
  }
  if (lists.WH_WORDS.has(keyAt(words, 0)) || readQuestion(words) || topic.endsWith("?"))
    return { ...known, openings: questionOpenings(words), isQuestion: true };
  if (isHeadline(words)) return { ...known, openings: [] };

  const bare = words.filter(({ key }, at) => !(PACKAGING.has(key) && at > 0 && at === words.length - 1));
  const label = shortened(withoutSlips(bare.slice(FACING.test(keys(bare)) ? 2 : 0))) ?? [];
  if (words.some(({ key }) => VERSUS.test(key))) {
    const choice =
      label.length === words.length
        ? [compose`${label.map((each) => (VERSUS.test(each.key) ? word("or") : each))}?`]
        : [];
    return { ...known, openings: [...choice, ...labelsOf(label)] };
  }
  const isThing =
    keywords.length === 0 &&
    bare.length === words.length &&
    words.length <= LONGEST_THING &&
    !hasAny(words, lists.PREPOSITIONS);
  const question =
    label.length > 0 && !hasAny(label, lists.FIRST_PERSON)
      ? [compose`Thinking about ${readNoun(say(label)).slots.x.text}?`]
      : [];
  return { ...known, openings: [...labelsOf(label), ...question], isThing, compound: compoundOf(label) };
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
  return at > 0 ? phrase.slice(0, at) : undefined;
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

/** "High electric bill" from "your electric bill is so high", "knees hurt" from "your knees hurt". */
function asSymptom(told: Words, subjectLength: number): Words {
  const [thing, said] = [told.slice(1, subjectLength), told.slice(subjectLength)];
  if (!lists.BE.has(keyAt(said, 0))) return [...thing, ...said];
  const state = said.slice(1).filter(({ key }, at) => key !== "so" || at > 0);
  return state.length === 1 && isAdjective(keyAt(state, 0)) ? [...state, ...thing] : [...thing, ...state];
}

function questionOpenings(words: Words): string[] {
  const question = readQuestion(words);
  if (!question) return [];
  const { asks, subject, told } = question;
  const isOwn = keys(asks) === "why" && /^(?:my|your)$/.test(keyAt(subject, 0));
  const asked = isOwn ? asSymptom(toYou(told), subject.length) : words;
  const isNamed =
    !lists.SUBJECT_PRONOUNS.has(keyAt(subject, 0)) &&
    subject.length > 0 &&
    !isOwn &&
    !lists.DETERMINERS.has(keyAt(subject, 0));
  return [
    ...(asked.length <= LONGEST_QUESTION ? [compose`${asked}?`] : []),
    ...(isNamed ? [compose`${say(subject)}:`] : []),
  ];
}
