import { findTerm } from "../kinds/lexicon.ts";
import { isAdjective, isPlural } from "../sentence/lexicon.ts";
import { readQuestion } from "../sentence/read-question.ts";
import { toYou } from "../sentence/reference.ts";
import * as lists from "../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lastKey, say, type Words } from "../sentence/words.ts";
import { readNoun } from "../topic/read-noun.ts";
import type { Subject } from "./read-subject.ts";

export const LONGEST_QUESTION = 9;

/** The thing that a question asks about, where it is a noun: "daycare", "a masters degree". */
export function askedAbout(words: Words): Pick<Subject, "about" | "unit"> {
  const subject = readQuestion(words)?.subject ?? [];
  if (subject.length === 0 || hasAny(subject, lists.SUBJECT_PRONOUNS)) return {};
  const [first, ...rest] = subject;
  const isOwn = /^(?:my|your)$/.test(first?.key ?? "");
  const isOne = /^an?$/.test(first?.key ?? "");
  const about = isOwn ? readNoun(say(rest)).slots.many.text : say(subject);
  return { about, unit: isOne ? rest : undefined };
}

/** "High electric bill" from "your electric bill is so high", "knees hurt" from "your knees hurt". */
function asSymptom(told: Words, subjectLength: number): Words {
  const [thing, said] = [told.slice(1, subjectLength), told.slice(subjectLength)];
  if (!lists.BE.has(keyAt(said, 0))) return [...thing, ...said];
  const state = said.slice(1).filter(({ key }, at) => key !== "so" || at > 0);
  return state.length === 1 && isAdjective(keyAt(state, 0)) ? [...state, ...thing] : [...thing, ...state];
}

/** The topic's question as it would open a line, and its subject as a label. */
export function questionOpenings(words: Words): string[] {
  const question = readQuestion(words);
  if (!question) return [];
  const { asks, subject, told } = question;
  const isOwn = keys(asks) === "why" && /^(?:my|your)$/.test(keyAt(subject, 0));
  const asked = isOwn ? asSymptom(toYou(told), subject.length) : words;
  const isNamed =
    !lists.SUBJECT_PRONOUNS.has(keyAt(subject, 0)) &&
    (isPlural(lastKey(subject)) || findTerm(say(subject).split(" ")) !== undefined) &&
    !isOwn &&
    !lists.DETERMINERS.has(keyAt(subject, 0));
  return [
    ...(asked.length <= LONGEST_QUESTION ? [compose`${asked}?`] : []),
    ...(isNamed ? [compose`${say(subject)}:`] : []),
  ];
}
