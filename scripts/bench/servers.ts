import { mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Target } from "./load.ts";

export const ADMIN_KEY = "admin-key-for-the-benchmark";
const START_LIMIT_MS = 30_000;

/** Beside the checkout, since the system's temporary folder may be in memory, where an fsync is free. */
const scratch = mkdtempSync(resolve("dist/bench-"));
const children = new Set<Bun.Subprocess>();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true });
});

export interface Server extends Target {
  pid: number;
  /** From the spawn to the first reply. */
  startMs: number;
  stop(): Promise<unknown>;
}

export interface Engine extends Server {
  dataDir: string;
  call<Reply>(route: string, body?: object | string, key?: string): Promise<Reply>;
}

function freePort(): number {
  using probe = Bun.listen({ hostname: "127.0.0.1", port: 0, socket: { data: () => undefined } });
  return probe.port;
}

export async function start(command: string[], path: string, env: Record<string, string> = {}): Promise<Server> {
  const port = freePort();
  const began = performance.now();
  const child = Bun.spawn(command, {
    env: { ...env, PORT: String(port) },
    stderr: Bun.file(join(scratch, `${port}.log`)),
  });
  children.add(child);
  while (!(await fetch(`http://127.0.0.1:${port}${path}`, { keepalive: false }).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || performance.now() - began > START_LIMIT_MS)
      throw new Error(`${command[0]} did not start.`);
    await Bun.sleep(1);
  }
  const stop = (): Promise<unknown> => {
    child.kill();
    return child.exited;
  };
  return { port, pid: child.pid, startMs: performance.now() - began, stop };
}

/** Compiled as the product is. Gives the executable's path. */
export async function compileBaseline(name: "bare-hono" | "stock-mcp"): Promise<string> {
  const outfile = join(scratch, name);
  const entrypoints = [join(import.meta.dir, "baselines", `${name}.ts`)];
  await Bun.build({ entrypoints, compile: { outfile }, minify: true, bytecode: true, format: "esm" });
  return outfile;
}

/** The compiled binary with its default settings and log, but for the rate limit, and a new metered account. */
export async function startEngine(
  dataDir = mkdtempSync(join(scratch, "data-")),
  env: Record<string, string> = {},
): Promise<Engine> {
  const settings = { VHGENGINE_DATA_DIR: dataDir, VHGENGINE_ADMIN_KEY: ADMIN_KEY, VHGENGINE_RATE_LIMIT: "1000000000" };
  const server = await start([resolve("vhgengine"), "serve"], "/health", { ...settings, ...env });
  async function call<Reply>(route: string, body?: object | string, key = account.api_key): Promise<Reply> {
    const [method, path] = route.split(" ");
    const headers = {
      Authorization: `Bearer ${key}`,
      "Content-Type": typeof body === "string" ? "text/csv" : "application/json",
    };
    const sent = typeof body === "object" ? JSON.stringify(body) : body;
    const response = await fetch(`http://127.0.0.1:${server.port}${path}`, { method, headers, body: sent });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    // A download is read and dropped: parsing it would stall the process that keeps the time.
    if (response.headers.has("content-disposition"))
      return (await response.body?.pipeTo(new WritableStream())) as Reply;
    return (await response.json()) as Reply;
  }
  const account: { api_key: string } = await call(
    "POST /v1/admin/accounts",
    { name: "bench", credits: 1e9 },
    ADMIN_KEY,
  );
  return { ...server, key: account.api_key, dataDir, call };
}

/** Linux only, as the next is. */
export async function residentMb({ pid }: Server): Promise<number> {
  return Number(/VmRSS:\s+(\d+)/.exec(await Bun.file(`/proc/${pid}/status`).text())?.[1]) / 1024;
}

export async function cpuMs({ pid }: Server): Promise<number> {
  const [user = 0, system = 0] = (await Bun.file(`/proc/${pid}/stat`).text()).split(" ").slice(13, 15).map(Number);
  return (user + system) * 10;
}
