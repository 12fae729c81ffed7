/** The part of bun:sqlite that drizzle's session and the store use. */
export interface Sqlite {
  exec(sql: string): void;
  prepare(sql: string): {
    run(...parameters: unknown[]): { changes: number };
    all(...parameters: unknown[]): unknown[];
    values(...parameters: unknown[]): unknown[][];
  };
  close(): void;
}

export interface Connection {
  address(): string;
  /** Lets the reply take as long as it needs, where the runtime would cut a silent request. */
  keepOpen(): void;
}

export interface ListenOptions {
  host: string;
  port: number;
  fetch(request: Request, connection: Connection): Response | Promise<Response>;
}

export interface Listener {
  port: number;
  /** Takes no new connection, and resolves when the requests under way are answered. */
  stop(): Promise<void>;
}

/** All that differs between Bun and Deno. */
export interface Runtime {
  openSqlite(path: string): Sqlite;
  listen(options: ListenOptions): Listener;
  /** Frees this thread's garbage now, where the runtime can be asked to: the recent, which is quick, or all. */
  collectGarbage(age: "recent" | "all"): void;
  /** The words that start this same program again, from any folder. */
  ownCommand(): string[];
}

export const runtime: Runtime =
  "Deno" in globalThis ? (await import("./deno.ts")).deno : (await import("./bun.ts")).bun;
