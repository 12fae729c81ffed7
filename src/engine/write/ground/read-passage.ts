import type { Brief } from "../../vocabulary.ts";
import { isGerund, isNoun, isPast, isPlural } from "../sentence/lexicon.ts";
import { readWords } from "../sentence/read-words.ts";
import { spellOut } from "../sentence/spell-out.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { toDigits } from "../sentence/to-digits.ts";
import { INDEFINITES } from "../sentence/word-lists.ts";
import type { Words } from "../sentence/words.ts";
import { capitalize } from "../topic/inflect.ts";
import { fromNotes } from "./from-notes.ts";
import { punctuate } from "./punctuate.ts";
import { type Roles, readRoles } from "./read-roles.ts";
import { SMALL_TALK } from "./signals.ts";
import { tidySentence } from "./tidy-sentence.ts";

/** One sentence of the facts or the script. */
export interface Sentence {
  text: string;
  /** Where it stands among the facts, or after them in the script. */
  place: number;
  spoken: boolean;
  roles: Roles;
  previous?: Sentence;
  next?: Sentence;
  /** Tidied and parsed on first use, since most sentences of a long script are never needed. */
  readonly words: Words;
}

const LONGEST_SENTENCE = 600;

/** What "arrived" with no article before it is a name, even where it is a word too: "Pickle arrived on Monday". */
function withNameKept(words: Words, text: string): Words {
  const [first, second] = words;
  if (!first || !second || !text.startsWith(capitalize(first.text))) return words;
  const isName =
    isNoun(first.key) &&
    !isPlural(first.key) &&
    !isGerund(first.key) &&
    isPast(second.key) &&
    !INDEFINITES.has(first.key);
  return isName ? words.with(0, { ...first, text: capitalize(first.text) }) : words;
}

function readPassage(topic: string, texts: readonly string[], spoken: boolean, firstPlace: number): Sentence[] {
  const sentences = readRoles({ topic, sentences: texts, spoken }).map((roles, at): Sentence => {
    const text = texts[at] ?? "";
    let words: Words | undefined;
    return {
      text,
      place: firstPlace + at,
      spoken,
      roles,
      get words() {
        words ??= withNameKept(readWords(tidySentence(text.slice(0, LONGEST_SENTENCE)), topic), text);
        return words;
      },
    };
  });
  for (const [at, sentence] of sentences.entries())
    [sentence.previous, sentence.next] = [sentences[at - 1], sentences[at + 1]];
  return sentences.filter(
    ({ text }) => text.length <= LONGEST_SENTENCE && !(spoken && SMALL_TALK.some((talk) => talk.test(text))),
  );
}

/** The sentences that a hook might be built on: those of the facts, and those of the script. */
export function readPassages({ facts = [], script = "", topic }: Brief): [Sentence[], Sentence[]] {
  const stated = fromNotes(facts.flatMap(splitSentences).map(spellOut).map(toDigits));
  const spoken = [...new Set(splitSentences(script))].map(spellOut).map(toDigits).flatMap(punctuate);
  return [readPassage(topic, stated, false, 0), readPassage(topic, spoken, true, stated.length)];
}

/** "The same stain" after "a stained carpet". */
export function takesUpAThing({ text, previous }: Sentence): boolean {
  const root = /\bthe same ([a-z]{4})(?!.* as )/.exec(text)?.[1];
  return root !== undefined && (previous?.text.includes(root) ?? false);
}

/** Up to `count` sentences before this one, nearest first. */
export function earlierWords({ previous }: Sentence, count: number): Words[] {
  return previous && count > 0 ? [previous.words, ...earlierWords(previous, count - 1)] : [];
}
