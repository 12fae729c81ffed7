import type { Sqlite } from "../base/runtime/runtime.ts";
import type { Db } from "./store.ts";

declare const inTransaction: unique symbol;
/** The database under the write lock. Only `write` hands one out. */
export type Tx = Db & { [inTransaction]: true };

/** An awaited transaction would commit at its first `await` and never roll back. */
export type Synchronous<Result> = Result extends PromiseLike<unknown> ? never : Result;

export interface Writer {
  /** Runs `change` all or not at all, and resolves once it is on disk. Compute first: this holds the write lock. */
  write<Result>(change: (tx: Tx) => Synchronous<Result>): Promise<Result>;
  /** From inside a change: runs `notify` if and when that change is committed. */
  afterCommit(notify: () => void): void;
  /**
   * Lets the reads of this turn of the event loop share one transaction, since locking the file costs more than a
   * read does. Requests of one turn were all sent before it began, so none can miss a change that its sender saw.
   */
  shareReads(): void;
  flush(): void;
}

interface Pending {
  change(tx: Tx): unknown;
  resolve(result: never): void;
  reject(error: unknown): void;
}

/** Changes that arrive in one turn of the event loop share a commit, and so one fsync; each has its own savepoint. */
export function createWriter(sqlite: Sqlite, db: Db): Writer {
  const savepoint = sqlite.prepare("savepoint change");
  const release = sqlite.prepare("release change");
  const begin = sqlite.prepare("begin");
  let isReading = false;
  let queue: Pending[] = [];
  let onCommit: Array<() => void> = [];

  function apply({ change, resolve, reject }: Pending): void {
    const mark = onCommit.length;
    savepoint.run();
    try {
      const result = change(db as Tx);
      if (typeof (result as PromiseLike<unknown> | undefined)?.then === "function") {
        throw new TypeError("A change must be synchronous.");
      }
      onCommit.push(() => resolve(result as never));
    } catch (error) {
      // After some errors, such as a full disk, SQLite has undone the whole transaction, and the group fails with it.
      if (!undo("rollback to change")) throw error;
      onCommit.length = mark;
      onCommit.push(() => reject(error));
    }
    release.run();
  }

  function undo(statement: string): boolean {
    try {
      sqlite.exec(statement);
      return true;
    } catch {
      return false;
    }
  }

  function flush(): void {
    if (isReading) undo("rollback");
    isReading = false;
    const group = queue;
    if (group.length === 0) return;
    queue = [];
    onCommit = [];
    try {
      sqlite.exec("begin immediate");
      for (const pending of group) apply(pending);
      sqlite.exec("commit");
    } catch (error) {
      undo("rollback");
      for (const pending of group) pending.reject(error);
      return;
    }
    for (const notify of onCommit) notify();
  }

  return {
    write: (change) =>
      new Promise((resolve, reject) => {
        if (queue.push({ change, resolve, reject }) === 1 && !isReading) setImmediate(flush);
      }),
    afterCommit: (notify) => void onCommit.push(notify),
    shareReads() {
      if (isReading) return;
      begin.run();
      isReading = true;
      if (queue.length === 0) setImmediate(flush);
    },
    flush,
  };
}
