import { writeFileSync } from "node:fs";
import { readLine } from "../../src/engine/check/line.ts";
import { BUCKETS, features } from "../../src/engine/score/features.ts";
import { readGroups, readWins, zScore } from "./ab-tests.ts";

const folder = process.argv[2];
const of = (text: string): number[] => features(readLine(text));
const pairs = [
  ...readGroups(`${folder}/upworthy-train.csv`).flatMap(({ arms }) =>
    arms.flatMap((a, at) =>
      arms.slice(at + 1).map((b) => ({ a: of(a.text), b: of(b.text), label: 1 / (1 + Math.exp(-zScore(a, b))) })),
    ),
  ),
  ...readWins(`${folder}/upworthy-pairs-train.csv`).map((win) => ({ a: of(win.winner), b: of(win.loser), label: 0.9 })),
];
const weights = new Float64Array(BUCKETS);
const sum = (buckets: number[]): number => buckets.reduce((total, bucket) => total + (weights[bucket] ?? 0), 0);
for (let epoch = 0; epoch < 4; epoch++) {
  for (const { a, b, label } of pairs) {
    const step = 0.01 * (label - 1 / (1 + Math.exp(sum(b) - sum(a))));
    for (const bucket of a) weights[bucket] = (weights[bucket] ?? 0) + step;
    for (const bucket of b) weights[bucket] = (weights[bucket] ?? 0) - step;
  }
}
const output = new URL("../../src/engine/score/pull.generated.json", import.meta.url);
writeFileSync(output, JSON.stringify([...weights].map((weight) => Math.round(weight * 100))));
