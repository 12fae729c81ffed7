import { LIST_NOUNS } from "../check/data/claim-words.ts";
import { findRun, isWithin, type Line } from "../check/line.ts";
import { subjectStem } from "../check/stem.ts";
import type { Platform } from "../vocabulary.ts";
import type { Finding } from "./faults.ts";

/** 99 in 100 tested headlines have at most 21 words, so the tests say nothing for longer lines. */
const LONGEST_READ = 21;
/** Three seconds of speech is 7 to 9 words; a spoken hook pays a little for each word well past that. */
const LONGEST_SPOKEN = 12;
const SPOKEN: ReadonlySet<Platform> = new Set(["tiktok", "instagram", "youtube"]);
const SHORTEST = 4;
const ECHO_POINTS = 8;
const ADDS = { filler: 0.6, content: 2 };

export function lengthFaults({ words }: Line, platform: Platform): Finding[] {
  const count = words.length;
  if (count < SHORTEST)
    return [{ fault: "short", points: 5 * (SHORTEST - count), certain: count < 3, from: 0, to: count }];
  const from = SPOKEN.has(platform) ? LONGEST_SPOKEN : LONGEST_READ;
  if (count <= from) return [];
  const points = 0.6 * (count - from) + 1.8 * Math.max(0, count - LONGEST_READ);
  return [
    { fault: "long", points: Math.min(60, points), certain: count > from + 3, from, to: Math.min(count, from + 5) },
  ];
}

/** The topic word for word, with less added than it takes to say something about it. */
export function echoFaults(line: Line, topic: readonly string[]): Finding[] {
  const span = findRun(line, topic);
  const enough = topic.length < 3 ? 3 : 4;
  if (!span || (line.words.length - topic.length) * ADDS.filler >= enough) return [];
  const isFiller = (word: string): boolean => word.charCodeAt(0) > 57 && (LIST_NOUNS.has(word) || !subjectStem(word));
  const others = line.words.filter((_, at) => !isWithin(at, span));
  const added = others.reduce((sum, { text }) => sum + (isFiller(text) ? ADDS.filler : ADDS.content), 0);
  return added < enough ? [{ fault: "echo", points: ECHO_POINTS * (1 - added / enough), certain: true, ...span }] : [];
}
