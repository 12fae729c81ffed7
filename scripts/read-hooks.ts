// Prints the instant writer's hooks for each brief in a JSON Lines file, to be read as an editor would.
// Usage: bun scripts/read-hooks.ts BRIEFS.jsonl [--count 5] [--seed 1] [--overlay]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Brief } from "../src/engine/vocabulary.ts";
import { writeHooks } from "../src/engine/write/write-hooks.ts";
import { hasForeignText } from "../src/services/generation/brief-language.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: "string", default: "5" },
    seed: { type: "string", default: "1" },
    overlay: { type: "boolean", default: false },
  },
});
const [file] = positionals;
if (!file) throw new Error("Name a file with one JSON brief on each line.");

for (const row of readFileSync(file, "utf8").split("\n").filter(Boolean)) {
  const brief: Brief = { platform: "other", count: Number(values.count), ...JSON.parse(row) };
  console.log(`\n${brief.topic} (${brief.platform})`);
  if (hasForeignText(brief)) {
    console.log("  Not English: the instant writer refuses it.");
    continue;
  }
  const { hooks, notes } = writeHooks(brief, { seed: Number(values.seed) });
  for (const { score, archetype, claimType, text, overlay } of hooks) {
    const label = `${archetype}${claimType === "supplied_fact" ? ", fact" : ""}`;
    console.log(`  ${score?.total.toFixed(0)} ${text} (${label})${values.overlay ? ` [${overlay}]` : ""}`);
  }
  for (const note of notes) console.log(`  Note: ${note}`);
}
