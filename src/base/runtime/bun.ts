import { edenGC } from "bun:jsc";
import { Database } from "bun:sqlite";
import type { Runtime } from "./runtime.ts";

/** The binary starts with the JIT held back (`jitPolicy` in the build), since start-up code runs only once. */
const START_UP_MS = 100;
setTimeout(() => Bun.unsafe.setJITPolicy(1), START_UP_MS).unref();

export const bun: Runtime = {
  openSqlite(path) {
    const database = new Database(path);
    return {
      exec: (sql) => void database.run(sql),
      prepare: (sql) => database.prepare(sql),
      // Without `true` the file stays open, and locked, until its statements are collected.
      close: () => database.close(true),
    };
  },
  listen({ host, port, fetch }) {
    const server = Bun.serve({
      hostname: host,
      port,
      development: false,
      // Longer than the minute for which proxies commonly keep an idle connection.
      idleTimeout: 75,
      fetch: (request, self) =>
        fetch(request, {
          address: () => self.requestIP(request)?.address ?? "unknown",
          keepOpen: () => self.timeout(request, 0),
        }),
    });
    return { port: server.port ?? port, stop: () => server.stop() };
  },
  collectGarbage: (age) => void (age === "recent" ? edenGC() : Bun.gc(true)),
  ownCommand: () =>
    Bun.isStandaloneExecutable ? [process.execPath] : [process.execPath, ...process.execArgv, Bun.main],
};
