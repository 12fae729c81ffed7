import { Command } from "commander";
import { assess } from "../../src/engine/score/assess.ts";
import { readGroups } from "./ab-tests.ts";
import { readPairs, reportPairs } from "./measure-pairs.ts";
import { reportTests, scoreTests } from "./measure-tests.ts";

const options = new Command("evaluate")
  .description("Measures score.total with the shipped weights.")
  .option("--tests <csv...>", "A/B tests that the weights were not trained on", [])
  .option("--pairs <jsonl...>", "rows of {kind, platform, better, worse}", [`${import.meta.dirname}/fresh-pairs.jsonl`])
  .parse()
  .opts<{ tests: string[]; pairs: string[] }>();

const print = (path: string, rows: string[]): void => console.log([path, ...rows].join("\n  "));
for (const path of options.tests) {
  print(path, reportTests(scoreTests(readGroups(path), (text) => assess(text, { platform: "other" }))));
}
for (const path of options.pairs) print(path, reportPairs(readPairs(path)));
