// npm run bench [-- PART... --minutes N]
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { memory, startUp } from "./footprint.ts";
import { interference } from "./interference.ts";
import { scale } from "./scale.ts";
import { throughput } from "./throughput.ts";

const { values, positionals } = parseArgs({
  options: { minutes: { type: "string", default: "1" } },
  allowPositionals: true,
});
const minutes = Number(values.minutes);
const PARTS: Record<string, () => Promise<void>> = {
  throughput,
  interference,
  scale,
  start: startUp,
  memory: () => memory(minutes),
};

setTimeout(
  () => {
    console.error("The benchmark ran out of time.");
    process.exit(1);
  },
  (20 + minutes) * 60_000,
).unref();

console.log(
  `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Bun ${Bun.version}`,
);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  await part();
}
