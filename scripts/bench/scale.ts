import { median } from "simple-statistics";
import { fill } from "./fill.ts";
import { load, type Work } from "./load.ts";
import { printTable } from "./report.ts";
import { type Engine, startEngine } from "./servers.ts";
import { nextLine, WORK } from "./workload.ts";

const SIZES = [100_000, 1_000_000];
const OWN = 10_000;
const ROUNDS = 3;
const ROUND_MS = 400;

const firstPage = (path: string): Work => ({ next: () => [`GET ${path}`], expected: '"total":' });

function worksFor(rows: number): Record<string, Work> {
  let turn = 0;
  const ownHook = (): string => `hook_${String((1 + ((turn++ * 7919) % OWN)) * (rows / OWN)).padStart(24, "0")}`;
  return {
    get_hook: { next: () => [`GET /v1/hooks/${ownHook()}`], expected: '"score_total":' },
    list_hooks: firstPage("/v1/hooks"),
    get_usage: firstPage("/v1/usage"),
    list_jobs: firstPage("/v1/jobs"),
    list_outcomes: firstPage("/v1/outcomes"),
    list_keys: firstPage("/v1/keys"),
    list_creator_profiles: firstPage("/v1/profiles"),
    list_webhook_deliveries: firstPage("/v1/webhook/deliveries"),
    "a charge (score_hook)": WORK.score,
  };
}

async function filled(rows: number): Promise<{ engine: Engine; works: Record<string, Work> }> {
  const engine = await startEngine();
  await engine.call(
    "POST /v1/outcomes/import?platform=youtube",
    `text,views\n${Array.from({ length: 500 }, (_, n) => `${nextLine()},${n}`).join("\n")}`,
  );
  await fill(engine, rows, OWN);
  return { engine, works: worksFor(rows) };
}

export async function scale(): Promise<void> {
  const databases = [];
  for (const rows of SIZES) databases.push(await filled(rows));
  const table: Array<Array<string | number>> = [];
  for (const name of Object.keys(worksFor(OWN))) {
    const samples = databases.map((): number[] => []);
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const [index, { engine, works }] of databases.entries()) {
        samples[index]?.push((await load(engine, works[name] as Work, Bun.sleep(ROUND_MS), 1)).medianMs);
      }
    }
    const [small = 0, large = 0] = samples.map((times) => median(times));
    table.push([name, small, large, large / small]);
  }
  printTable(
    "As the database grows (target: a ratio of at most 2)",
    ["call", "ms at 100,000", "ms at 1,000,000", "ratio"],
    table,
  );
  await Promise.all(databases.map(({ engine }) => engine.stop()));
}
