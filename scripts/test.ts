// Runs the tests, and ends with a line of counts, which `bun test` itself does not print.
import { mkdirSync } from "node:fs";

const REPORT = "dist/junit.xml";
mkdirSync("dist", { recursive: true });

const options = ["--timeout=30000", "--reporter=junit", `--reporter-outfile=${REPORT}`];
const run = Bun.spawn([process.execPath, "test", ...options, ...process.argv.slice(2)], {
  stdio: ["ignore", "inherit", "inherit"],
});
const exitCode = await run.exited;

const summary = /<testsuites [^>]*>/.exec(await Bun.file(REPORT).text())?.[0] ?? "";
const count = (name: string): number => Number(new RegExp(` ${name}="(\\d+)"`).exec(summary)?.[1]);
const [all, failed, skipped] = [count("tests"), count("failures"), count("skipped")];
if (skipped > 0) console.log(`${skipped} skipped`);
console.log(`${all - failed - skipped} passed, ${failed} failed`);
process.exit(exitCode);
