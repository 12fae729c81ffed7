import { expect, test } from "bun:test";
import { selectHooks } from "../../../src/engine/write/select-hooks.ts";

const brief = { topic: "sourdough", platform: "other", count: 5 };
const texts = (hooks) => hooks.map(({ text }) => text);
const drafts = (...lines) => lines.map((text) => ({ text, archetype: "bold_claim" }));
const PLAIN = "Your sourdough is dense because your kitchen is cold.";

test("invented claims, blanks and banned words are dropped, and nothing pads the rest", () => {
  const offered = drafts(
    "87% of home bakers ruin their sourdough in the first hour.",
    "I baked sourdough every day for a year and lost my job.",
    "The [number] sourdough mistakes you keep making.",
    "This starter hack rescues any flat loaf.",
    PLAIN,
  );
  expect(texts(selectHooks(offered, { ...brief, avoid: ["hack"] }))).toEqual([PLAIN]);
});

test("of two near-duplicates only one is kept", () => {
  expect(selectHooks(drafts(PLAIN, "Your sourdough is dense because your kitchen is too cold."), brief)).toHaveLength(
    1,
  );
});

test("a supplied fact is picked over a line of higher merit", () => {
  const fact = "My starter took 19 days to double.";
  const offered = [{ ...drafts(PLAIN)[0], merit: 99 }, ...drafts(fact)];
  expect(texts(selectHooks(offered, { ...brief, count: 1, facts: [fact] }))).toEqual([fact]);
});

test("lines that cannot be rated keep their order", () => {
  const lines = [
    "盆栽は室内に置くと枯れます",
    "夏の水やりは朝だけでは足りません",
    "盆栽は室内に置くと枯れますよ",
    "黒松は安い苗から育てられます",
  ];
  const hooks = selectHooks(drafts(...lines), { ...brief, topic: "盆栽の育て方" });
  expect(texts(hooks)).toEqual([lines[0], lines[1], lines[3]]);
});

test("an overlay with a banned word is replaced", () => {
  const [hook] = selectHooks([{ text: PLAIN, archetype: "bold_claim", overlay: "The oven hack" }], {
    ...brief,
    avoid: ["hack"],
  });
  expect(hook.overlay).not.toContain("hack");
});
