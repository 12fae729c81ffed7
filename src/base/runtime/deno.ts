import { DatabaseSync, type SQLInputValue } from "node:sqlite";
import type { Runtime } from "./runtime.ts";

declare const Deno: {
  serve(
    options: { hostname: string; port: number; onListen(): void },
    handler: (request: Request, info: { remoteAddr: { hostname: string } }) => Response | Promise<Response>,
  ): { addr: { port: number }; shutdown(): Promise<void> };
};

export const deno: Runtime = {
  openSqlite(path) {
    const database = new DatabaseSync(path);
    return {
      exec: (sql) => database.exec(sql),
      close: () => database.close(),
      prepare(sql) {
        const statement = database.prepare(sql);
        // Bun binds booleans and `undefined`; node:sqlite refuses them.
        const bind = (parameters: unknown[]): SQLInputValue[] =>
          parameters.map((value) => (typeof value === "boolean" ? Number(value) : (value ?? null)) as SQLInputValue);
        const rows = (asArrays: boolean, parameters: unknown[]): unknown[] => {
          statement.setReturnArrays(asArrays);
          return statement.all(...bind(parameters));
        };
        return {
          run: (...parameters) => ({ changes: Number(statement.run(...bind(parameters)).changes) }),
          all: (...parameters) => rows(false, parameters),
          values: (...parameters) => rows(true, parameters) as unknown[][],
        };
      },
    };
  },
  listen({ host, port, fetch }) {
    const server = Deno.serve({ hostname: host, port, onListen: () => undefined }, (request, info) =>
      fetch(request, { address: () => info.remoteAddr.hostname, keepOpen: () => undefined }),
    );
    return { port: server.addr.port, stop: () => server.shutdown() };
  },
  collectGarbage: () => undefined,
  ownCommand: () => [process.execPath, "run", "--allow-all", String(process.argv[1])],
};
