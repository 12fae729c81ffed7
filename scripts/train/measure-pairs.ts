import { readFileSync } from "node:fs";
import { z } from "zod";
import { assess } from "../../src/engine/score/assess.ts";
import { PLATFORMS } from "../../src/engine/vocabulary.ts";
import { percent } from "./measure-tests.ts";

const PAIR = z.object({ kind: z.string(), platform: z.enum(PLATFORMS), better: z.string(), worse: z.string() });
export type HookPair = z.infer<typeof PAIR>;

export function readPairs(path: string | URL): HookPair[] {
  const rows = readFileSync(path, "utf8").trim().split("\n");
  return rows.map((row) => PAIR.parse(JSON.parse(row)));
}

export function isOrderedRightly({ better, worse, platform }: HookPair): boolean {
  const total = (text: string): number => assess(text, { platform }).score?.total ?? Number.NaN;
  return total(better) > total(worse);
}

/** How many pairs the score orders rightly, in all and by kind, and how often each side is called weak. */
export function reportPairs(pairs: readonly HookPair[]): string[] {
  const count = (name: string, members: readonly HookPair[], holds: (pair: HookPair) => boolean): string => {
    const hits = members.filter(holds).length;
    return `${name}: ${hits} of ${members.length}, ${percent(hits / members.length)} (${wilson(hits, members.length)})`;
  };
  const isWeak = (side: "better" | "worse") => (pair: HookPair) => assess(pair[side], pair).verdict === "weak";
  return [
    count("all kinds", pairs, isOrderedRightly),
    ...[...Map.groupBy(pairs, ({ kind }) => kind)].map(([kind, members]) => count(kind, members, isOrderedRightly)),
    count("better line called weak", pairs, isWeak("better")),
    count("worse line called weak", pairs, isWeak("worse")),
  ];
}

/** The 95% Wilson interval, which holds up near 100%. */
function wilson(hits: number, count: number): string {
  const squared = 1.96 ** 2;
  const reach = Math.sqrt(squared * ((hits * (count - hits)) / count + squared / 4));
  return [-reach, reach].map((side) => percent((hits + squared / 2 + side) / (count + squared))).join(" to ");
}
