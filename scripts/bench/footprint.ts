import { median } from "simple-statistics";
import { CONNECTIONS, load } from "./load.ts";
import { printTable } from "./report.ts";
import { compileBaseline, residentMb, start, startEngine } from "./servers.ts";
import { WORK } from "./workload.ts";

const STARTS = 15;
const SAMPLES = 5;

export async function startUp(): Promise<void> {
  const bareHono = await compileBaseline("bare-hono");
  const first = await startEngine();
  await first.stop();
  const [bare, own]: [number[], number[]] = [[], []];
  for (let round = 0; round < STARTS; round += 1) {
    for (const [times, begin] of [
      [bare, () => start([bareHono], "/")],
      [own, () => startEngine(first.dataDir)],
    ] as const) {
      const server = await begin();
      times.push(server.startMs);
      await server.stop();
    }
  }
  printTable(
    "Start to first reply (target: a ratio of at most 3)",
    ["bare Hono ms", "vhgengine ms", "ratio"],
    [[median(bare), median(own), median(own) / median(bare)]],
  );
}

export async function memory(minutes: number): Promise<void> {
  const engine = await startEngine();
  await Bun.sleep(3000);
  const rows: Array<Array<string | number>> = [["idle", await residentMb(engine), ""]];
  const works = [WORK.account, WORK.score, WORK.mcpScore, WORK.generate];
  for (let part = 1; part <= SAMPLES; part += 1) {
    const sizes: number[] = [];
    const timer = setInterval(async () => sizes.push(await residentMb(engine)), 250);
    const over = Bun.sleep((minutes * 60_000) / SAMPLES);
    await Promise.all(works.map((work) => load(engine, work, over, CONNECTIONS / works.length)));
    clearInterval(timer);
    rows.push([`under load, to minute ${(minutes * part) / SAMPLES}`, median(sizes), Math.max(...sizes)]);
  }
  printTable(
    "Memory (target: under 150 MB idle and 300 MB under load, and flat)",
    ["when", "median MB", "most MB"],
    rows,
  );
  await engine.stop();
}
