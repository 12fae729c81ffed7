import { expect, test } from "bun:test";
import { workers } from "../../src/store/schema/jobs.ts";
import { testApp } from "../support/test-app.ts";

const insert = (tx, id) => tx.insert(workers).values({ id, hasModel: false, expiresAt: 0 }).run();

test("a change that throws, or that awaits, is undone alone, with its notifications", async () => {
  const t = await testApp();
  const { write, afterCommit } = t.services.store;
  const notified = [];
  const change = (id, then) => (tx) => {
    insert(tx, id);
    afterCommit(() => notified.push(id));
    return then?.();
  };
  const settled = await Promise.allSettled([
    write(change("first")),
    write(change("throws", () => JSON.parse("{"))),
    write(change("awaits", () => Promise.resolve())),
    write(change("last")),
  ]);
  expect(settled.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "rejected", "fulfilled"]);
  expect(t.rows("select id from workers order by id")).toEqual([{ id: "first" }, { id: "last" }]);
  expect(notified).toEqual(["first", "last"]);
});

test("when the whole transaction is lost, nothing in it is acknowledged, and the next one works", async () => {
  const t = await testApp();
  const { write } = t.services.store;
  const loseAll = (tx) => {
    tx.run("rollback");
    throw new Error("As a full disk does.");
  };
  const settled = await Promise.allSettled([
    write((tx) => insert(tx, "before")),
    write(loseAll),
    write((tx) => insert(tx, "after")),
  ]);
  expect(settled.map(({ status }) => status)).toEqual(["rejected", "rejected", "rejected"]);
  await write((tx) => insert(tx, "later"));
  expect(t.rows("select id from workers")).toEqual([{ id: "later" }]);
});

test("commits are durable, and references are enforced", async () => {
  const { rows } = await testApp();
  expect(rows("select * from pragma_journal_mode, pragma_synchronous, pragma_foreign_keys")).toEqual([
    { journal_mode: "wal", synchronous: 2, foreign_keys: 1 },
  ]);
});
