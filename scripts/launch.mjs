#!/usr/bin/env node
// The `vhgengine` command of the npm package. Plain JavaScript: Node runs it, and it runs the source under Bun.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const bun = createRequire(import.meta.url).resolve("bun/bin/bun.exe");
// Bun would otherwise read .env and run preload scripts from whatever folder it starts in.
const isolated = [
  "--no-env-file",
  "--no-install",
  `--config=${join(root, "bunfig.toml")}`,
  // So that a launcher that is killed leaves no server behind.
  "--no-orphans",
];

// A tarball has the web UI built; an install from git may not. Standard output is kept clear for MCP.
if (!existsSync(join(root, "dist/web-ui.json"))) {
  spawnSync(bun, [...isolated, "scripts/build-ui.ts"], { cwd: root, stdio: "ignore" });
}

const child = spawn(bun, [...isolated, join(root, "src/main.ts"), ...process.argv.slice(2)], { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("error", (error) => {
  console.error(`vhgengine: Bun did not start (${error.code}). Install again, without --ignore-scripts.`);
  process.exit(1);
});
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
