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

test("the stance and the audience are shown, however low their merit", () => {
  const line = (text, archetype, merit, uses = []) => ({ text, archetype, merit, uses });
  const offered = [
    line(PLAIN, "bold_claim", 40),
    line("Is your starter ready, or only bubbly?", "question", 40),
    line("Stop adding flour to sticky dough.", "contrarian", 40),
    line("How to score a loaf without tearing it.", "how_to", 40),
    line("Before you buy a banneton, try a colander.", "warning", 40),
    line("Recipes matter less than temperature.", "bold_claim", 5, ["stance"]),
    line("New bakers: weigh your water.", "callout", 5, ["audience"]),
  ];
  expect(texts(selectHooks(offered, brief))).toEqual(expect.arrayContaining(texts(offered.slice(-2))));
});

test("a spare line makes the second supplied fact, but never a third", () => {
  const facts = ["My starter took 19 days to double", "I fed the jar 40 grams of rye", "Our oven runs 25 degrees cold"];
  const offered = facts.map((fact, at) => ({
    text: `${fact}.`,
    archetype: "story",
    uses: ["material"],
    spare: at > 0,
  }));
  expect(selectHooks(offered, { ...brief, facts })).toHaveLength(2);
});

test("two drafts that say the same thing in other words are never both picked", () => {
  const offered = drafts(PLAIN, "A chilly room makes heavy bread.").map((draft) => ({ ...draft, says: ["cold"] }));
  expect(selectHooks(offered, brief)).toHaveLength(1);
});
