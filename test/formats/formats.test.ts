import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { restoreBackup } from "../../src/store/backup/restore-backup.ts";
import { MIGRATIONS } from "../../src/store/migrate.ts";
import { fakeClock, tempFolder, testApp } from "../support/test-app.ts";

const SCHEMA = "select name, sql from sqlite_schema order by name";
/** Only so that an order can be read back: a retry does not call Stripe. */
const PAYMENTS = { STRIPE_SECRET_KEY: "sk", STRIPE_WEBHOOK_SECRET: "whsec", STRIPE_API_URL: "http://127.0.0.1:1" };

describe.each(MIGRATIONS.map((_, index) => index + 1))("a database written in format %d", (format) => {
  const folder = join(import.meta.dir, String(format));
  const { now, key, profile_id, queued_job_id, reads } = JSON.parse(readFileSync(join(folder, "reads.generated.json")));

  function opened() {
    const DATA_DIR = tempFolder();
    restoreBackup(DATA_DIR, join(folder, "vhgengine.db"), 0);
    // With no admin key set, the stored one counts.
    return testApp({ DATA_DIR, ADMIN_KEY: "", ...PAYMENTS }, fakeClock(now));
  }

  test("ends with the tables of a new one, so no released migration was edited", async () => {
    expect((await opened()).rows(SCHEMA)).toEqual((await testApp()).rows(SCHEMA));
  });

  test("reads back as it did then, and knows its retries", async () => {
    const product = await opened();
    for (const { key, name, fields, reply } of reads) {
      expect({ name, reply: await product.as(key).call(name, fields) }).toMatchObject({ name, reply });
    }
  });

  test("runs the job that was queued, learns from its posts and takes new work", async () => {
    const product = await opened();
    const { call } = product.as(key);
    const { credits } = await call("get_account");
    await product.app.startWorkers();
    expect((await call("wait_for_job", { job_id: queued_job_id })).result.hooks).toHaveLength(2);
    expect((await call("get_insights", { profile_id })).personal_model.posts).toBe(2);
    expect((await call("score_hook", { text: "Stop blaming the starter." })).credits_remaining).toBe(credits - 3);
  });
});
