import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { personalModel } from "../../../src/engine/learn/personal-model.ts";
import { writeHooks } from "../../../src/engine/write/write-hooks.ts";
import { createWriterThread } from "../../../src/services/generation/writer-thread.ts";
import { tempFolder, testApp } from "../../support/test-app.ts";

const brief = { topic: "sourdough bread", platform: "tiktok", count: 5 };

test("the thread writes what the engine writes, under a personal model too, and gives each caller its own", async () => {
  const { writer } = (await testApp()).services;
  const personal = personalModel({ traits: {}, offset: 9, trust: 0.5, centre: 50, floor: 30 });
  const briefs = [brief, { ...brief, personal }, { ...brief, topic: "road bikes" }];
  const written = await Promise.all(briefs.map((one) => writer("write", one, { seed: 1 })));
  expect(written).toEqual(briefs.map((one) => writeHooks(one, { seed: 1 })));
  expect(written[1]).not.toEqual(written[0]);
});

test("a task that throws fails alone", async () => {
  const { writer } = (await testApp()).services;
  const [broken, sound] = await Promise.allSettled([
    writer("write", { ...brief, topic: undefined }, { seed: 1 }),
    writer("write", brief, { seed: 1 }),
  ]);
  expect(broken.reason).toBeInstanceOf(TypeError);
  expect(sound.value.hooks).toHaveLength(5);
});

test("a thread that dies fails its waiting tasks, and the next task starts another", async () => {
  const file = join(tempFolder(), "mortal.worker.mjs");
  writeFileSync(
    file,
    `import { parentPort } from "node:worker_threads";
    parentPort.on("message", ({ input }) => (input === "die" ? process.exit(1) : parentPort.postMessage({ result: input })));`,
  );
  const writer = createWriterThread(pathToFileURL(file));
  const ended = await Promise.allSettled([writer("overlay", {}, "die"), writer("overlay", {}, "die")]);
  expect(ended.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(await writer("overlay", {}, "alive")).toBe("alive");
});
