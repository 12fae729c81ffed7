import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { closeAccount } from "../../../src/services/accounts/close-account.ts";
import { holdCredits, runUnderHold } from "../../../src/services/credits/paid-work.ts";
import { finishErasures, LATE_WRITES_MS, tablesToErase } from "../../../src/services/upkeep/erase-account.ts";
import { runBinary } from "../../support/binary.ts";
import { eventually } from "../../support/eventually.ts";
import { everyRow, tableNames } from "../../support/every-row.ts";
import { ADMIN_KEY, OWNER_KEY, tempFolder, testApp } from "../../support/test-app.ts";

const CONFIRM = { confirm: "delete" };

/** An account that has put `word` into every field that takes text. */
async function busyAccount({ as }, word) {
  const identity = { name: word, email: `${word}@example.com`, idempotency_key: word.repeat(4) };
  const { api_key, account_id } = await as().call("signup", { ...identity, admin_key: ADMIN_KEY });
  const user = { ...as(api_key), id: account_id };
  const text = `Why the ${word} never sleeps`;
  const { profile_id } = await user.call("create_creator_profile", { display_name: word, idempotency_key: `${word}1` });
  const context = { topic: `${word} care`, facts: [text], script: text, avoid: [`${word}s`], tags: [word], profile_id };
  await user.call("create_key", { name: word });
  await user.call("set_webhook", { url: `https://${word}.example/` });
  await user.call("score_hook", { text, ...context, idempotency_key: `${word}2` });
  const { hooks } = await user.call("save_hooks", { texts: [text], ...context });
  await user.call("report_outcome", { hook_id: hooks[0].hook_id, views: 5, url: `https://${word}.example/post` });
  await user.call("import_outcomes", { content: `text,views\nA ${word} in my kitchen,10\n`, profile_id });
  await user.call("start_generate_job", { ...context, idempotency_key: `${word}3` });
  return user;
}

test("deleting an account leaves none of its text in any table, and touches no other account", async () => {
  const app = await testApp();
  const gone = await busyAccount(app, "quokka");
  await busyAccount(app, "axolotl");
  const rowsWith = (part) =>
    everyRow(app.rows)
      .split("\n")
      .filter((row) => row.toLowerCase().includes(part));
  const [others, ledger] = [rowsWith("axolotl"), rowsWith("ledger:")];
  expect(rowsWith("quokka")).toHaveLength(others.length);

  expect((await gone.refusal("delete_account", { confirm: "yes" })).code).toBe("invalid_request");
  expect(await gone.call("delete_account", CONFIRM)).toMatchObject({ deleted: true });
  expect((await gone.refusal("get_account")).code).toBe("unauthorized");
  expect(rowsWith("quokka")).toEqual([]);
  expect(new Set(rowsWith(gone.id).map((row) => row.split(":")[0]))).toEqual(
    new Set(["accounts", "ledger", "daily_usage", "erasures"]),
  );
  expect([rowsWith("axolotl"), rowsWith("ledger:")]).toEqual([others, ledger]);

  await app.close();
  const { DATA_DIR } = app.services.settings;
  const bytes = readdirSync(DATA_DIR)
    .map((file) => readFileSync(join(DATA_DIR, file), "latin1"))
    .join("");
  expect([bytes.includes("quokka"), bytes.includes("axolotl")]).toEqual([false, true]);
});

test("every table is erased with its account, cascades from one that is, or is known to hold no user's text", async () => {
  const { services, rows } = await testApp();
  const erased = tablesToErase(services.store.db);
  const goesWithAccount = (table) =>
    erased.includes(table) ||
    rows(`select * from pragma_foreign_key_list('${table}') where on_delete = 'CASCADE'`).some((key) =>
      goesWithAccount(key.table),
    );
  expect(
    tableNames(rows)
      .filter((table) => !goesWithAccount(table))
      .sort(),
  ).toEqual(["accounts", "daily_usage", "erasures", "installation", "ledger", "orders", "waits", "workers"]);
  // Without an index each batch would read every account's rows. Signups last only an hour.
  const isScanned = (table) => rows(`explain query plan select rowid from ${table} where account_id = ''`)[0].detail;
  expect(erased.filter((table) => isScanned(table).startsWith("SCAN"))).toEqual(["signups"]);
});

test("keys, jobs and holds end in the first commit, and work under way stores and charges nothing", async () => {
  const app = await testApp();
  const { services, rows } = app;
  const user = await busyAccount(app, "quokka");
  const call = { ...services, accountId: user.id, keyPrefix: user.key.slice(0, 12), requestId: "req_late" };
  const finished = Promise.withResolvers();
  const work = runUnderHold(services, call, await holdCredits(call, 5), () => finished.promise);

  await services.store.write((tx) => closeAccount(services, tx, user.id, "req_close"));
  expect((await user.refusal("get_account")).code).toBe("unauthorized");
  expect([rows("select status from jobs"), rows("select * from holds")]).toEqual([[{ status: "failed" }], []]);
  expect(rows("select status from deliveries")).toEqual([{ status: "retired" }]);
  finished.resolve({ cost: 5, store: () => ({}) });
  await expect(work).rejects.toMatchObject({ code: "unauthorized" });
  expect(rows("select * from ledger where request_id = 'req_late'")).toEqual([]);
});

test("an erasure that a crash cut short is finished at the next start, and catches late writes", async () => {
  const app = await testApp();
  const { services, clock, rows } = app;
  const { id } = await busyAccount(app, "quokka");
  await services.store.write((tx) => closeAccount(services, tx, id, "req_close"));
  expect(everyRow(rows)).toContain("quokka");
  await app.app.startUpkeep();
  await eventually(() => !everyRow(rows).includes("quokka"));

  await services.store.write(() => rows(`insert into request_tags values ('${id}', 'quokka', 'req_late')`));
  clock.advance(LATE_WRITES_MS);
  await finishErasures(services);
  expect(everyRow(rows)).not.toMatch(/quokka|erasures:/);
});

test("after the owner account is deleted, the local commands work on an empty one", async () => {
  const settings = { DATA_DIR: tempFolder() };
  const call = async (tool, fields = {}) =>
    JSON.parse((await runBinary(["call", tool, JSON.stringify(fields)], settings)).stdout);
  await call("save_hooks", { texts: ["Why the quokka never sleeps"] });
  expect((await call("delete_account", CONFIRM)).note).toContain("create_key");
  const { api_key } = await call("create_key");

  const { as } = await testApp(settings);
  expect((await as(OWNER_KEY).refusal("get_account")).code).toBe("unauthorized");
  expect(await as(api_key).call("get_account")).toMatchObject({ name: "owner", unlimited: true });
  expect((await as(api_key).call("list_hooks")).total).toBe(0);
}, 30_000);
