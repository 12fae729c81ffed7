import { expect, test } from "bun:test";
import { pairAccuracy } from "../../../src/engine/learn/pair-accuracy.ts";
import { studyHistory } from "../../../src/engine/learn/study-history.ts";
import { simulatedAccount } from "./simulated-account.ts";

const never = () => undefined;
const study = (history) => studyHistory(history, "youtube", never);
const rated = (history, retentionMetric, rate) =>
  history.map((post, index) => ({ ...post, retentionMetric, retentionPct: rate(post) + (index % 5) }));

test("finds the kind of opening that triples views, with an interval that holds the truth", async () => {
  const { archetypes, words, metric } = await study(simulatedAccount({ seed: 2, favourite: "mistake" }));
  expect(metric).toBe("views");
  expect(archetypes[0]).toMatchObject({ name: "mistake", verdict: "better" });
  expect(archetypes[0].low).toBeLessThan(3);
  expect(archetypes[0].high).toBeGreaterThan(3);
  expect(words.find(({ name }) => name === "mistake").verdict).toBe("better");
});

test("where nothing matters, few intervals miss 1 and hardly any verdict is given", async () => {
  const studies = await Promise.all(
    [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => study(simulatedAccount({ seed, count: 150 }))),
  );
  const groups = studies.flatMap(({ archetypes, lengths }) => [...archetypes, ...lengths]);
  expect(groups.filter(({ low, high }) => low > 1 || high < 1).length / groups.length).toBeLessThan(0.12);
  expect(studies.flatMap(({ words }) => words).filter(({ verdict }) => verdict !== "unclear").length).toBeLessThan(3);
});

test("a post is measured against its own time, so an early hit beats a later, larger, ordinary post", async () => {
  const history = simulatedAccount({ seed: 1, count: 200 }).map((post, index) => ({
    ...post,
    views: index === 20 ? 500 : index < 100 ? 100 : 10_000,
  }));
  const { best } = await study(history);
  expect(best.find(({ hookId }) => hookId === "hook-20").lift).toBeCloseTo(5, 0);
  expect(best.map(({ hookId }) => hookId)).not.toContain("hook-150");
});

test("prefers an opening metric to views, and ignores a high rate on a handful of views", async () => {
  const history = rated(simulatedAccount({ seed: 1, count: 60 }), "stayed_to_watch", ({ text }) =>
    text.endsWith("?") ? 60 : 30,
  );
  history[7] = { ...history[7], views: 8, retentionPct: 100 };
  const { metric, archetypes, best } = await study(history);
  expect(metric).toBe("stayed_to_watch");
  expect(archetypes[0].name).toBe("question");
  expect(best.map(({ hookId }) => hookId)).not.toContain("hook-7");
});

test("a lower skip rate is better", async () => {
  const history = rated(simulatedAccount({ seed: 1, count: 60 }), "skip_rate", ({ text }) =>
    text.endsWith("?") ? 20 : 60,
  );
  expect((await study(history)).archetypes[0]).toMatchObject({ name: "question", verdict: "better" });
});

test("never pools two opening metrics", async () => {
  const history = simulatedAccount({ seed: 1, count: 70 });
  const mixed = [
    ...rated(history.slice(0, 40), "three_second_rate", () => 30),
    ...rated(history.slice(40), "skip_rate", () => 5),
  ];
  expect(await study(mixed)).toMatchObject({ metric: "three_second_rate", posts: 40 });
});

test("with too few posts it compares nothing and says how many more it needs", async () => {
  expect(await study(simulatedAccount({ seed: 1, count: 12 }))).toMatchObject({
    postsNeeded: 8,
    archetypes: [],
    words: [],
  });
  expect(await study([])).toMatchObject({ posts: 0, postsNeeded: 20, best: [] });
});

test("posts that all did the same show no difference", async () => {
  const { archetypes, best, scoreAccuracy, training } = await study(
    simulatedAccount({ seed: 1, count: 80 }).map((post) => ({ ...post, views: 0 })),
  );
  expect(new Set(archetypes.map(({ lift, verdict }) => `${lift} ${verdict}`))).toEqual(new Set(["1 unclear"]));
  expect([best, scoreAccuracy, training.weights]).toEqual([[], undefined, undefined]);
});

test("pair accuracy counts a tied score half and leaves tied results out", async () => {
  const posts = [
    [1, 1],
    [2, 2],
    [2, 3],
    [0, 3],
  ].map(([score, effect]) => ({ score, effect, weight: 1 }));
  expect((await pairAccuracy(posts, never)).value).toBeCloseTo(2.5 / 5);
});
