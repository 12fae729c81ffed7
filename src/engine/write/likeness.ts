import { FUNCTION_WORDS } from "../check/data/grammar-words.ts";
import { readLine } from "../check/line.ts";
import { stem } from "../check/stem.ts";

export interface Wording {
  opening: string;
  opensWithTopic: boolean;
  /** For a topic of several ideas: whether the line repeats them all, or leaves out half or more. */
  covers?: "whole" | "part";
  words: ReadonlySet<string>;
  /** What the line says beyond the topic and the grammar. */
  ideas: ReadonlySet<string>;
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{2}/u;
const SEVERAL_IDEAS = 3;
const LONG_TOPIC = 5;
const SAME_WORDS = 0.7;
const SAME_IDEAS = 0.8;
const SHORTEST_CONTAINED = 6;
/** The share of words that two unrelated lines on one topic have in common anyway. */
const COMMON_GROUND = 0.15;

/** A script without spaces is compared by pairs of characters. */
function wordsOf(text: string): string[] {
  return readLine(text).words.flatMap(({ text: word }) =>
    UNSPACED.test(word) ? [...word.slice(1)].map((_, at) => word.slice(at, at + 2)) : word,
  );
}

function coverageOf(stems: readonly string[], topic?: Wording): Wording["covers"] {
  if (!topic || topic.ideas.size < SEVERAL_IDEAS) return undefined;
  const covered = countShared(topic.ideas, new Set(stems));
  if (covered <= topic.ideas.size / 2) return "part";
  return covered === topic.ideas.size && topic.words.size >= LONG_TOPIC ? "whole" : undefined;
}

export function wordingOf(text: string, topic?: Wording): Wording {
  const words = wordsOf(text);
  const stems = words.filter((word) => !FUNCTION_WORDS.has(word)).map(stem);
  const opening = words.slice(0, 2).join(" ");
  return {
    opening,
    opensWithTopic:
      opening === topic?.opening || (topic?.words.has(words[0] ?? "") === true && !FUNCTION_WORDS.has(words[0] ?? "")),
    covers: coverageOf(stems, topic),
    words: new Set(words),
    ideas: new Set(stems.filter((idea) => !topic?.ideas.has(idea))),
  };
}

function countShared(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  if (a.size > b.size) return countShared(b, a);
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared;
}

function jaccard(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = countShared(a, b);
  return shared / Math.max(1, a.size + b.size - shared);
}

export function isNearDuplicate(a: Wording, b: Wording): boolean {
  const fewest = Math.min(a.words.size, b.words.size);
  const oneHoldsTheOther = fewest >= SHORTEST_CONTAINED && countShared(a.words, b.words) === fewest;
  return (
    oneHoldsTheOther ||
    jaccard(a.words, b.words) >= SAME_WORDS ||
    (a.ideas.size > 1 && jaccard(a.ideas, b.ideas) >= SAME_IDEAS)
  );
}

/** From 0 to 1: how much of the shorter line the other already says. */
export function likeness(a: Wording, b: Wording): number {
  const ideas = countShared(a.ideas, b.ideas) / Math.max(3, Math.min(a.ideas.size, b.ideas.size));
  return Math.max(ideas, jaccard(a.words, b.words) - COMMON_GROUND);
}
