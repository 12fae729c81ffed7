import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Group, readGroups } from "../../scripts/train/ab-tests.ts";
import { encodeWeights } from "../../scripts/train/encode-weights.ts";
import { fitPull } from "../../scripts/train/fit-pull.ts";
import { accuracy, lift, scoreTests } from "../../scripts/train/measure-tests.ts";
import { readLine } from "../../src/engine/check/line.ts";
import { readFeatures } from "../../src/engine/score/features.ts";
import { predict } from "../../src/engine/score/model.ts";
import { decodeWeights, shippedWeights } from "../../src/engine/score/weights.ts";
import type { Assessment } from "../../src/engine/vocabulary.ts";
import { tempFolder } from "../support/test-app.ts";

function groupsIn(csv: string) {
  const path = join(tempFolder(), "tests.csv");
  writeFileSync(path, csv);
  return readGroups(path);
}

const group = (test: string, clicks: Record<string, number>): Group => ({
  test,
  component: test,
  createdAt: 0,
  risky: false,
  arms: Object.entries(clicks).map(([text, count]) => ({ text, clicks: count, impressions: 5000 })),
});

test("reads the public archive's columns, pooling repeats and comparing only within one image", () => {
  const groups = groupsIn(`\ufeff,created_at,clickability_test_id,headline,eyecatcher_id,impressions,clicks
0,2014-11-20 06:43:16.005,t1,"Cats, explained",img1,1000,10
1,2014-11-20 06:43:17.005,t1,"Cats, explained",img1,500,8
2,2014-11-20 06:43:18.005,t1,Why cats purr,img1,1000,30
3,2014-11-20 06:43:19.005,t1,Cats alone,img2,1000,30
4,2013-08-01 06:43:19.005,t2,Dogs,img3,1000,5
5,2013-08-01 06:43:19.005,t2,Why dogs dig,img3,1000,9
`);
  expect(groups.map(({ risky, arms }) => [risky, arms.map(({ clicks }) => clicks)])).toEqual([
    [false, [18, 30]],
    [true, [5, 9]],
  ]);
});

test("names the columns that a file lacks", () => {
  expect(() => groupsIn("headline,views\nCats,3\n")).toThrow("impressions, clicks");
});

test("training finds the word that wins, and gives the same weights every time", () => {
  const { lexicon } = shippedWeights();
  const nouns = ["cats", "dogs", "bread", "taxes", "trains", "shoes"];
  const groups = nouns.map((noun) => group(noun, { [`odd ${noun}`]: 90, [`nice ${noun}`]: 40 }));
  const recipe = { hashed: { word: { spread: 0.3, bits: 12 } }, lexical: {}, iterations: 20 };
  const fit = () => fitPull(groups, [], recipe, { lexicon, meanings: [] });
  const pull = (text: string) => predict(fit(), readFeatures(readLine(text), lexicon));
  expect(pull("odd lamps")).toBeGreaterThan(pull("nice lamps") + 1);
  expect(fit()).toEqual(fit());
});

test("weights survive being written and read", () => {
  expect(decodeWeights(JSON.parse(encodeWeights(shippedWeights())))).toEqual(shippedWeights());
});

test("a tie counts half, and faulty tests are left out", () => {
  const byLength = (text: string) => ({ score: { total: text.length }, confidence: "low" }) as Assessment;
  const results = scoreTests(
    [group("a", { xxx: 60, yy: 40, zz: 20 }), { ...group("b", { x: 9, yy: 1 }), risky: true }],
    byLength,
  );
  expect(accuracy(results.flatMap(({ comparisons }) => comparisons))).toBeCloseTo(2.5 / 3);
  expect(lift(results)).toBeCloseTo(0.5);
});
