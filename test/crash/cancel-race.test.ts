import { expect, test } from "bun:test";
import { systemClock } from "../../src/base/clock.ts";
import { serveBinary } from "../support/binary.ts";
import { brokenPromises } from "../support/books.ts";
import { tempFolder, testApp } from "../support/test-app.ts";

const RACES = 1000;
const LANES = 4;

test.each(["this process", "another process"])(
  "cancel raced against a worker in %s, 1,000 times, has one winner each time",
  async (where) => {
    const settings = { DATA_DIR: tempFolder(), SIGNUP_CREDITS: RACES, WORKERS: 2, LOG_LEVEL: "info" };
    const t = await testApp(settings, systemClock);
    const account = await t.signup();
    const other = where === "another process" && (await serveBinary(settings));
    if (!other) await t.app.startWorkers();

    async function race(index) {
      const brief = { topic: "standing desks", count: 1, seed: index };
      // Submitted where the worker is, so that its claim starts at the moment that the cancel does.
      const { job_id } = other
        ? (await other.rest(account.key, "POST /v1/jobs", brief)).body
        : await account.call("start_generate_job", brief);
      const { cancelled } = await account.call("cancel_job", { job_id });
      return { job_id, cancelled };
    }
    const answers = [];
    let started = 0;
    await Promise.all(
      Array.from({ length: LANES }, async () => {
        while (started < RACES) answers.push(await race(started++));
      }),
    );

    for (const { job_id, cancelled } of answers) {
      expect(await account.call("wait_for_job", { job_id })).toMatchObject({
        cancelled,
        status: cancelled ? "failed" : "succeeded",
      });
    }
    const ran = answers.filter(({ cancelled }) => !cancelled).length;
    expect(ran).toBeWithin(1, RACES);
    expect((await account.call("get_account")).credits).toBe(RACES - ran);
    expect((await account.call("list_hooks")).total).toBe(ran);
    expect(brokenPromises(t.rows)).toEqual([]);
  },
  180_000,
);
