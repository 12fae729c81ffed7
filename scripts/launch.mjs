#!/usr/bin/env node
// The `vhgengine` command of the npm package. Plain JavaScript: Node runs it, and it runs the source under Bun.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const args = process.argv.slice(2);

/** Bun's install script moves its executable out of the platform's package. With scripts turned off, it is still there. */
function findBun() {
  const moved = createRequire(import.meta.url).resolve("bun/bin/bun.exe");
  const system = process.platform.replace("win32", "windows");
  const name = `@oven/bun-${system}-${process.arch.replace("arm64", "aarch64")}`;
  try {
    return createRequire(moved).resolve(`${name}/bin/${system === "windows" ? "bun.exe" : "bun"}`);
  } catch {
    return moved;
  }
}

const bun = findBun();
const flags = [
  // Bun would otherwise read .env and run preload scripts from whatever folder it starts in.
  "--no-env-file",
  `--config=${join(root, "bunfig.toml")}`,
  "--no-install",
  // So that a launcher that is killed leaves no server behind.
  "--no-orphans",
];

// An install from git has no built pages. Standard output is kept clear, since MCP uses it.
if (!existsSync(join(root, "dist/web-ui.json"))) {
  const { status } = spawnSync(bun, [...flags, "scripts/build-ui.ts"], { cwd: root, stdio: "ignore" });
  if (status !== 0 && args[0] === "serve") {
    console.error(`vhgengine: the web UI could not be built. Run "vhgengine --version" once as the owner of ${root}.`);
  }
}

const child = spawn(bun, [...flags, join(root, "src/main.ts"), ...args], { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("error", (error) => {
  console.error(`vhgengine: Bun did not start (${error.code}). Install vhgengine again.`);
  process.exit(1);
});
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
