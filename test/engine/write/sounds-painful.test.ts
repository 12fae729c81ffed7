import { expect, test } from "bun:test";
import { hardshipOf } from "../../../src/engine/write/angles/gentle-angles.ts";
import { writeHooks } from "../../../src/engine/write/write-hooks.ts";

const BREEZY = /^(?:challenge|mistake|warning)$/;
const breezyHooks = (topic) =>
  writeHooks({ topic, platform: "tiktok", count: 8 }, { seed: 1 }).hooks.filter(
    ({ archetype, text }) => BREEZY.test(archetype) && !/I'd want everyone/.test(text),
  );

test.each([
  "hiding bruises from my family",
  "sitting with my father on his last night",
  "telling my son his mother isn't coming home",
])("%p names no hardship, and still gets no dare or scolding", (topic) => {
  expect(hardshipOf(topic)).toBeUndefined();
  expect(breezyHooks(topic)).toEqual([]);
});

test.each(["hiding cables behind a desk", "sitting with good posture", "teaching my son to make pancakes"])(
  "%p is an everyday topic",
  (topic) => {
    expect(breezyHooks(topic)).not.toEqual([]);
  },
);
