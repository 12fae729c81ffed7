import { afterEach, expect, jest, test } from "bun:test";
import { HOUR } from "../../../src/base/clock.ts";
import { schedule } from "../../../src/services/upkeep/schedule.ts";
import { testApp } from "../../support/test-app.ts";

afterEach(() => jest.useRealTimers());

test("a schedule catches up, runs on UTC time without overlap, outlives a failure, and stops", async () => {
  const { services, logs } = await testApp();
  jest.useFakeTimers({ now: Date.UTC(2026, 0, 15, 2, 30) });
  const runs = [];
  const first = Promise.withResolvers();
  const stop = schedule(services, "tidying", "0 3,4,5 * * *", async (isCatchUp) => {
    runs.push([new Date().getUTCHours(), isCatchUp]);
    if (isCatchUp) await first.promise;
  });
  jest.advanceTimersByTime(HOUR);
  first.reject(new Error("broken"));
  for (let turn = 0; turn < 10; turn += 1) await Promise.resolve();
  jest.advanceTimersByTime(HOUR);
  await stop();
  jest.advanceTimersByTime(HOUR);
  expect(runs).toEqual([
    [2, true],
    [4, false],
  ]);
  expect(logs()).toContain("tidying_failed");
});

test('"off" never runs, not even at the start', async () => {
  const { services } = await testApp();
  let runs = 0;
  await schedule(services, "tidying", "off", async () => runs++)();
  expect(runs).toBe(0);
});
