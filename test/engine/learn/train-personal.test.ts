import { expect, test } from "bun:test";
import { measurePosts } from "../../../src/engine/learn/measure-posts.ts";
import { personalModel } from "../../../src/engine/learn/personal-model.ts";
import { scorePosts } from "../../../src/engine/learn/study-history.ts";
import { trainPersonal } from "../../../src/engine/learn/train-personal.ts";
import { assess } from "../../../src/engine/score/assess.ts";
import { KINDS, randomFrom, simulatedAccount, withViewsShuffled } from "./simulated-account.ts";

const never = () => undefined;
const score = async (history) => scorePosts((await measurePosts(history, never)).posts, "tiktok", never);
const train = async (history) => trainPersonal(await score(history), never);

const NEW_LINES = {
  question: "Should you sharpen a bread knife?",
  story: "I left the freezer open for a week",
  contrarian: "Skip the expensive olive oil",
  how_to: "How to peel garlic in seconds",
  mistake: "Three mistakes that crack a cheesecake",
  bold_claim: "Cast iron outlives its owners",
};

test.each(Object.keys(KINDS))("learns that %s gets three times the views, and ranks a new one first", async (kind) => {
  const { weights, accuracy, baseAccuracy } = await train(simulatedAccount({ seed: kind.length, favourite: kind }));

  expect(accuracy).toBeGreaterThan(baseAccuracy);
  expect(JSON.stringify(weights).length).toBeLessThan(1000);
  const context = { platform: "tiktok", personal: personalModel(JSON.parse(JSON.stringify(weights))) };
  const total = (text) => assess(text, context).score.total;
  expect(Object.values(NEW_LINES).sort((a, b) => total(b) - total(a))[0]).toBe(NEW_LINES[kind]);
});

test("with outcomes shuffled it turns on in at most 1 run in 20, though it looks every week", async () => {
  let turnedOn = 0;
  for (let seed = 0; seed < 20; seed++) {
    const history = withViewsShuffled(simulatedAccount({ seed, favourite: "story" }), seed + 100);
    const generals = new Map((await score(history)).map((post) => [post.hookId, post.general]));
    let on = false;
    for (let posts = 64; posts <= history.length && !on; posts += 7) {
      const measured = (await measurePosts(history.slice(0, posts), never)).posts;
      const scored = measured.map((post) => ({ ...post, general: generals.get(post.hookId) }));
      on = Boolean((await trainPersonal(scored, never)).weights);
    }
    turnedOn += Number(on);
  }
  expect(turnedOn).toBeLessThanOrEqual(1);
}, 60_000);

test("an account that grew while it changed its style has taught nothing about the style", async () => {
  const history = simulatedAccount({ seed: 1 }).map((post, index) => ({
    ...post,
    text: index < 200 ? `Good soup number ${index} takes patience` : `Why is soup number ${index} so bland?`,
    views: post.views * (index < 200 ? 1 : 5),
  }));
  expect((await train(history)).weights).toBeUndefined();
});

test("stays off when the general score already orders the posts", async () => {
  const random = randomFrom(3);
  const posts = await score(simulatedAccount({ seed: 3 }));
  const foreseen = posts.map((post) => ({ ...post, effect: post.general + random() / 100 }));
  const { weights, baseAccuracy } = await trainPersonal(foreseen, never);
  expect(baseAccuracy).toBeGreaterThan(0.95);
  expect(weights).toBeUndefined();
});

test("says how many more posts it needs", async () => {
  expect(await train(simulatedAccount({ seed: 1, count: 45 }))).toMatchObject({
    posts: 45,
    reason: expect.stringContaining("15 more"),
  });
});

test("a line far below anything the account has posted stays far below", () => {
  const model = personalModel({ traits: { "shape:question": 20 }, offset: 0, trust: 0.3, centre: 60, floor: 50 });
  expect(50 + model.points("A line?", 50)).toBeCloseTo(77);
  expect(10 + model.points("A line?", 10)).toBeLessThan(20);
});
