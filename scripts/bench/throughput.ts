import { median } from "simple-statistics";
import { assess } from "../../src/engine/score/assess.ts";
import { suggest } from "../../src/engine/score/explain.ts";
import { writeHooks } from "../../src/engine/write/write-hooks.ts";
import { load, type Work } from "./load.ts";
import { figure, printTable } from "./report.ts";
import { compileBaseline, cpuMs, type Server, start, startEngine } from "./servers.ts";
import { nextLine, nextTopic, WORK } from "./workload.ts";

const ROUNDS = 5;
const ROUND_MS = 2000;

interface Row {
  name: string;
  server: Server;
  work: Work;
  against?: [row: number, target: number];
  engineMs?: number;
}

/** The engine alone, in this process, once it is warm. */
function engineMs(calls: number, run: () => unknown): number {
  const timed = (): number => {
    const began = performance.now();
    for (let call = 0; call < calls; call += 1) run();
    return (performance.now() - began) / calls;
  };
  return median(Array.from({ length: ROUNDS }, timed));
}

function scoreOne(): unknown {
  const [text, context] = [nextLine(), { platform: "other" } as const];
  return suggest(text, context, assess(text, context));
}

export async function throughput(): Promise<void> {
  const bare = await start([await compileBaseline("bare-hono")], "/");
  const stock = await start([await compileBaseline("stock-mcp")], "/");
  const server = await startEngine();
  const scoreMs = engineMs(3000, scoreOne);
  const writeMs = engineMs(150, () => writeHooks({ topic: nextTopic(), platform: "other", count: 10 }, { seed: 1 }));
  const rows: Row[] = [
    { name: "bare Hono", server: bare, work: WORK.bare },
    { name: "stock MCP echo", server: stock, work: WORK.echo },
    { name: "REST get_account", server, work: WORK.account, against: [0, 0.5] },
    { name: "REST score_hook", server, work: WORK.score, against: [0, 0.2], engineMs: scoreMs },
    { name: "MCP score_hook", server, work: WORK.mcpScore, against: [1, 1], engineMs: scoreMs },
    {
      name: "MCP score_hook, revision 2026-07-28",
      server,
      work: WORK.mcpScoreBySdk,
      against: [1, 1],
      engineMs: scoreMs,
    },
    { name: "REST generate_hooks, 10 hooks", server, work: WORK.generate, against: [0, 0.01], engineMs: writeMs },
  ];

  // Rounds take turns, so that a slow moment of the machine falls on every row. The first only warms up.
  const samples = rows.map((): Array<{ perSecond: number; medianMs: number; cpu: number }> => []);
  for (let round = 0; round <= ROUNDS; round += 1) {
    for (const [index, row] of rows.entries()) {
      const before = await cpuMs(row.server);
      const measured = await load(row.server, row.work, Bun.sleep(ROUND_MS));
      if (round > 0) samples[index]?.push({ ...measured, cpu: ((await cpuMs(row.server)) - before) / measured.calls });
    }
  }
  const middle = (index: number, of: "perSecond" | "medianMs" | "cpu"): number =>
    median(samples[index]?.map((one) => one[of]) ?? []);
  printTable(
    "Calls a second",
    ["work", "calls/s", "median ms", "server CPU ms", "engine ms", "ratio", "target"],
    rows.map(({ name, against, engineMs: own }, index) => [
      name,
      middle(index, "perSecond"),
      middle(index, "medianMs"),
      middle(index, "cpu"),
      own ?? "",
      against
        ? `${figure(middle(index, "perSecond") / middle(against[0], "perSecond"))} of ${rows[against[0]]?.name}`
        : "",
      against?.[1] ?? "",
    ]),
  );
  await Promise.all([bare.stop(), stock.stop(), server.stop()]);
}
