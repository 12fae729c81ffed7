import { classifyArchetype } from "../write/classify-archetype.ts";

export const LENGTHS = [
  { name: "1-6 words", most: 6 },
  { name: "7-9 words", most: 9 },
  { name: "10-14 words", most: 14 },
  { name: "15+ words", most: Number.POSITIVE_INFINITY },
] as const;

/** Words too common to say anything. Pronouns, negations and question words do shape a hook, so they are not here. */
const FILLER = new Set("a an and are as at be by for from in is it of on or that the to was with".split(" "));

export function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replaceAll("’", "'")
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}']*/gu) ?? []
  );
}

export function tellingWords(words: readonly string[]): string[] {
  return [...new Set(words)].filter((word) => !FILLER.has(word) && !/^\d/.test(word));
}

export function lengthOf(words: readonly string[]): string {
  return (LENGTHS.find(({ most }) => words.length <= most) ?? LENGTHS[3]).name;
}

const SHAPES = {
  question: /[?？]/,
  exclamation: /!/,
  number: /\d/,
  money: /[$€£¥]/,
  first_person: /\b(i|my|we|our)\b/i,
  second_person: /\byour?\b/i,
  emoji: /\p{Extended_Pictographic}/u,
};

/** Each kind of trait, with the prior chance that any one trait of that kind matters to an audience. */
export const TRAIT_PRIORS: Readonly<Record<string, number>> = {
  archetype: 0.2,
  shape: 0.1,
  length: 0.05,
  opener: 0.02,
  word: 0.005,
};

/** What the personal model sees of a line, as `kind:value`. Stored models name these, so they must not change meaning. */
export function traitsOf(text: string): string[] {
  const words = wordsOf(text);
  return [
    `archetype:${classifyArchetype(text)}`,
    `length:${lengthOf(words)}`,
    `opener:${words[0]?.replace(/^\d.*/, "0") ?? ""}`,
    ...Object.entries(SHAPES).flatMap(([name, pattern]) => (pattern.test(text) ? `shape:${name}` : [])),
    ...tellingWords(words).map((word) => `word:${word}`),
  ];
}
