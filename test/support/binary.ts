import { join } from "node:path";
import { cleanUp } from "./clean-up.ts";
import { environment } from "./test-app.ts";

/** `npm test` builds it first; before a bare `bun test`, run `npm run build`. */
export const BINARY = join(import.meta.dir, "../../vhgengine");

export function processEnvironment(settings) {
  return { PATH: process.env.PATH, HOME: process.env.HOME, ...environment(settings) };
}

export async function runBinary(args, settings = {}, { stdin = "", command = [BINARY] } = {}) {
  const child = Bun.spawn([...command, ...args], {
    env: processEnvironment(settings),
    stdin: new Blob([stdin]),
    stderr: "pipe",
  });
  const [stdout, stderr, code] = await Promise.all([child.stdout.text(), child.stderr.text(), child.exited]);
  return { stdout, stderr, code };
}

/** Resolves once it listens. It is killed after the test. */
export async function serveBinary(settings = {}, command = [BINARY]) {
  const env = processEnvironment({ PORT: 0, ...settings });
  const child = Bun.spawn([...command, "serve"], { env, stderr: "pipe" });
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return child.exited;
  };
  cleanUp(() => stop("SIGKILL"));

  let log = "";
  const listening = Promise.withResolvers();
  void (async () => {
    let url = "";
    for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
      log += text;
      url ||= /"listening","url":"([^"]+)"/.exec(log)?.[1];
      if (url) listening.resolve(url);
    }
    listening.reject(new Error(`The server ended before it listened:\n${log}`));
  })();
  const url = await listening.promise;

  /** `route` is as an operation gives it, such as "POST /v1/hooks/score". */
  async function rest(key, route, body) {
    const [method, path] = route.split(" ");
    const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
    const response = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  }
  return { url, rest, stop, pid: child.pid, dataDir: env.VHGENGINE_DATA_DIR, log: () => log };
}
