import { expect, test } from "bun:test";
import { assess } from "../../../src/engine/score/assess.ts";
import { attribute, suggest } from "../../../src/engine/score/explain.ts";
import type { ScoreContext } from "../../../src/engine/vocabulary.ts";

const context: ScoreContext = { platform: "tiktok", avoid: ["cheap"] };
const advice = (text: string) => suggest(text, context, assess(text, context));

test.each([
  ["Hey everyone, my cheap whisk broke.", "Hey everyone"],
  ["Hey everyone, my cheap whisk broke.", '"cheap"'],
  ["A sharp knife is a game changer.", "game changer"],
  ["83% of cooks burn the garlic.", "83%"],
  ["Leveraging holistic synergies in the pantry.", "synergies"],
  ["Soak the [ingredient] overnight.", "[ingredient]"],
])("advice on %s quotes %s", (text, quote) => {
  expect(advice(text).join("\n")).toContain(quote);
});

test("a line with no fault still gets advice in its own words", () => {
  const text = "Rest the dough in the fridge overnight.";
  const quoted = advice(text).flatMap((line) => [...line.matchAll(/"([^"]+)"/g)].map((match) => match[1] as string));
  expect(quoted).not.toEqual([]);
  for (const words of quoted) expect(text).toContain(words);
});

test("a line that ignores the facts is pointed to one, and a line that uses them is not", () => {
  const fact = "My dough rose 40% more after a night in the fridge";
  const withFact: ScoreContext = { ...context, facts: [fact] };
  const on = (text: string) => suggest(text, withFact, assess(text, withFact)).join("\n");
  expect(on("Warm the tin before you bake.")).toContain(fact);
  expect(on(fact)).not.toContain(fact);
});

test("advice is the same for an assessment that was stored and read back", () => {
  const text = "A sharp knife is a game changer.";
  expect(suggest(text, context, structuredClone(assess(text, context)))).toEqual(advice(text));
});

test("attribution names the words behind each dimension, and accounts for what a fault took", () => {
  const text = "A Cast-Iron skillet is a Game Changer.";
  const moved = attribute(text, context);
  const of = (dimension: string) => moved.filter((entry) => entry.dimension === dimension);
  expect(of("pull")).not.toEqual([]);
  expect(of("specificity").find(({ quote }) => quote === "skillet")?.points).toBeGreaterThan(0);
  expect(of("freshness").find(({ quote }) => quote === "Game Changer")?.points).toBeLessThan(0);
  const lost = of("freshness").reduce((sum, { points }) => sum + points, 0);
  expect(100 + lost).toBeCloseTo(assess(text, context).score?.freshness ?? 0, 0);
});
