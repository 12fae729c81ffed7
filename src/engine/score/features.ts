import type { Line } from "../check/line.ts";
import { hashOf, type Lexicon, rowOf } from "./lexicon.ts";

const FAMILIES = [
  "word",
  "pair",
  "triple",
  "skip",
  "stem",
  "letters",
  "placed",
  "clusterPair",
  "tagPair",
  "tagTriple",
  "shape",
  "outline",
] as const;
export type Family = (typeof FAMILIES)[number];

/** A line as the models see it. */
export interface Features<Name extends string = Family> {
  /** Each word's row in the lexicon. */
  rows: number[];
  /** For each family, a feature's hash with the index of its word in the low byte. */
  hashed: Record<Name, number[]>;
}

/** A word or a run of punctuation, under three ever coarser names. */
interface Token {
  name: number;
  cluster: number;
  tag: number;
  word: number;
}

/** The most words that the low byte can index; no hook comes near it. */
export const MOST_WORDS = 255;
const [EDGE, SYMBOL, NUMBER] = [1, 2, 3];
const FARTHEST_SKIP = 5;
const CONCRETE = 60;

export function readFeatures(line: Line, lexicon: Lexicon): Features {
  const words = line.words.slice(0, MOST_WORDS);
  const rows = words.map(({ text }) => rowOf(lexicon.keys, text));
  const hashed: Features["hashed"] = {
    word: [],
    pair: [],
    triple: [],
    skip: [],
    stem: [],
    letters: [],
    placed: [],
    clusterPair: [],
    tagPair: [],
    tagTriple: [],
    shape: [],
    outline: [],
  };
  if (words.length === 0) return { rows, hashed };
  const sentences = (words.at(-1)?.sentence ?? 0) + 1;
  const tokens = [mark(EDGE, 0)];
  if (line.before !== "") tokens.push(punctuation(line.before, 0));
  const names: number[] = [];
  words.forEach(({ text, after, sentence }, at) => {
    const row = rows[at] as number;
    const isNumber = text.charCodeAt(0) <= 57;
    const name = isNumber ? mix(NUMBER, Math.min(text.length, 4)) : hashOf(text);
    if (isNumber) tokens.push({ name, cluster: NUMBER, tag: NUMBER, word: at });
    else tokens.push({ name, cluster: lexicon.cluster[row] || name, tag: lexicon.tag[row] || name, word: at });
    // A closing full stop is a habit of typing, and says nothing about the line.
    if (after !== "" && (after !== "." || at < words.length - 1)) tokens.push(punctuation(after, at));
    for (let back = Math.max(0, at - FARTHEST_SKIP); back < at - 1; back++)
      add(hashed.skip, names[back] as number, name, at);
    names.push(name);
    add(hashed.stem, 0, hashOf(text, Math.min(text.length, 5)), at);
    add(hashed.placed, name, sentences === 1 ? 2 : Math.min(sentence, 1), at);
    add(hashed.shape, 1, lexicon.rarity[row] as number, at);
    add(hashed.shape, 2, Math.min(text.length, 13), at);
    add(hashed.shape, 3, (lexicon.concreteness[row] as number) >> 4, at);
    addLetters(hashed.letters, text, at);
  });
  tokens.push(mark(EDGE, words.length - 1));
  addSequences(hashed, tokens);
  addOutline(hashed.outline, line, rows, lexicon);
  return { rows, hashed };
}

function mix(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a, 0x9e3779b1) ^ (a >>> 15) ^ b, 0x85ebca6b);
  return mixed ^ (mixed >>> 13);
}

function add(family: number[], a: number, b: number, word: number): void {
  family.push((Math.imul(mix(a, b), 0xc2b2ae35) & ~MOST_WORDS) | word);
}

function mark(name: number, word: number): Token {
  return { name, cluster: name, tag: name, word };
}

function punctuation(marks: string, word: number): Token {
  const isSymbol = marks.charCodeAt(0) > 0x2100;
  return mark(isSymbol ? SYMBOL : hashOf(marks, Math.min(marks.length, 2)), word);
}

function addSequences(hashed: Features["hashed"], tokens: readonly Token[]): void {
  for (let at = 1; at < tokens.length; at++) {
    const { name, cluster, tag, word } = tokens[at] as Token;
    const last = tokens[at - 1] as Token;
    add(hashed.word, 0, name, word);
    add(hashed.pair, last.name, name, word);
    add(hashed.clusterPair, last.cluster, cluster, word);
    add(hashed.tagPair, last.tag, tag, word);
    if (at < 2) continue;
    const first = tokens[at - 2] as Token;
    add(hashed.triple, mix(first.name, last.name), name, last.word);
    add(hashed.tagTriple, mix(first.tag, last.tag), tag, last.word);
  }
}

/** Runs of three and four letters, counting the word's edges. */
function addLetters(family: number[], text: string, word: number): void {
  let window = 32;
  for (let at = 0; at <= text.length; at++) {
    window = (window << 8) | (at < text.length ? text.charCodeAt(at) & 0xff : 32);
    if (at >= 1) add(family, 3, window & 0xffffff, word);
    if (at >= 2) add(family, 4, window, word);
  }
}

/** Measures of the whole line, one feature for each step reached, so that a linear model can bend. */
function addOutline(family: number[], { words }: Line, rows: readonly number[], lexicon: Lexicon): void {
  let [letters, mostConcrete, concrete, rarest, rare] = [0, 0, 0, 0, 0];
  rows.forEach((row, at) => {
    const concreteness = lexicon.concreteness[row] as number;
    const rarity = lexicon.rarity[row] as number;
    letters += words[at]?.text.length ?? 0;
    mostConcrete = Math.max(mostConcrete, concreteness);
    rarest = Math.max(rarest, rarity);
    if (concreteness >= CONCRETE) concrete++;
    if (rarity >= 16) rare++;
  });
  const count = rows.length;
  const sentences = words.at(-1)?.sentence ?? 0;
  const measures = [
    count / 2,
    letters / 10,
    (2 * letters) / count - 6,
    sentences,
    mostConcrete / 12,
    concrete,
    rarest - 12,
    rare,
  ];
  measures.forEach((measure, kind) => {
    for (let step = 0; step < 10; step++) if (measure < step + 1) add(family, kind, step, step % count);
  });
}
