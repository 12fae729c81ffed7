import type { Word } from "../sentence/words.ts";

/** A word, or a figure with the words that must never be parted from it: "only about 7 to 10". */
export interface Token extends Word {
  /** Its classes, its key and its base form, between colons: ":NOUN:TIME:week:". */
  tags?: string;
  /** Its place in the line. */
  place?: number;
}
export type Tokens = readonly Token[];

export interface Shape {
  /** True where the words have this shape, with its "/" before the word at `at`. */
  test(words: Tokens, at?: number): boolean;
  /** How many words it covers from there; 0 where it does not match. */
  length(words: Tokens, at?: number): number;
}

/** One word or class, or a choice of several, which is matched far faster as one. */
const ATOM = /(?<=^|[(|!=])[A-Za-z][\w']*(?:\| ?[A-Za-z][\w']*)+(?=[|)]|$)|[A-Za-z][\w']*|[_… ]|,(?!\d)/g;
const WILDCARDS: Record<string, string> = { " ": "", _: "(?::\\S+ )", "…": "(?:\\S+ )*?", ",": "(?:, )" };
/** No caption depends on words further off than this, which also bounds the time that a match can take. */
const REACH = 16;

/**
 * A pattern over words, with the operators of a regular expression. A name in capitals is a class of word (see
 * tag-words.ts), one in lower case is that word in any form, "_" is any word, "…" any number of them and "," any
 * punctuation. It is matched from the first word on, or else on both sides of its "/": "NOUN / of DET".
 */
export function shape(pattern: string): Shape {
  const sides = pattern
    .replace(/\s+/g, " ")
    .split("/")
    .map((side) => side.trim());
  const [after, before] = sides
    .reverse()
    .map((side) => side.replace(ATOM, (atom) => WILDCARDS[atom] ?? `(?:\\S*:(?:${atom.replaceAll(" ", "")}):\\S* )`));
  const ahead = new RegExp(`^(?:${after})`);
  const behind = before ? new RegExp(`(?<!\\S)(?:${before})$`) : undefined;
  const match = (words: Tokens, at: number): string | undefined => {
    const found = ahead.exec(spell(words, at, at + REACH))?.[0];
    return found !== undefined && (behind?.test(spell(words, at - REACH, at)) ?? true) ? found : undefined;
  };
  return {
    test: (words, at = 0) => match(words, at) !== undefined,
    length: (words, at = 0) => match(words, at)?.match(/: /g)?.length ?? 0,
  };
}

export function has(token: Token | undefined, tag: string): boolean {
  return token?.tags?.includes(`:${tag}:`) ?? false;
}

const spellings = new WeakMap<Tokens, { text: string; starts: number[] }>();

function spell(words: Tokens, from: number, to: number): string {
  let spelled = spellings.get(words);
  if (!spelled) {
    spelled = { text: "", starts: [] };
    for (const [at, { tags, key, mark }] of words.entries()) {
      spelled.starts.push(spelled.text.length);
      spelled.text += `${tags ?? `:${key}:`} ${mark && at < words.length - 1 ? ", " : ""}`;
    }
    spellings.set(words, spelled);
  }
  const { text, starts } = spelled;
  return text.slice(starts[Math.max(from, 0)] ?? text.length, starts[to]);
}
