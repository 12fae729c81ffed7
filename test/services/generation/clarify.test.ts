import { expect, test } from "bun:test";
import { clarify } from "../../../src/services/generation/clarify.ts";
import { testApp } from "../../support/test-app.ts";

const fieldsOf = (questions) => questions.map(({ field }) => field);

test("asking is free, stores nothing and needs neither credits nor a model", async () => {
  const app = await testApp({ SIGNUP_CREDITS: 0 });
  const user = await app.signup();
  const changes = () => app.rows("select total_changes() as count");
  const before = changes();
  const reply = await user.call("generate_hooks", {
    topic: "creatine",
    clarify: "ask",
    mode: "research",
    idempotency_key: "k",
  });
  expect(fieldsOf(reply.questions)).toEqual(["facts", "topic", "audience"]);
  expect(reply.hooks).toBeUndefined();
  expect(reply.credits_charged).toBe(0);
  expect(changes()).toEqual(before);
});

test("what the profile answers is not asked", async () => {
  const { owner } = await testApp();
  const voice = { display_name: "Coach", audience: "new lifters", facts: ["I coached 40 lifters"] };
  const { profile_id } = await owner.call("create_creator_profile", voice);
  const { questions } = await owner.call("generate_hooks", { topic: "creatine", clarify: "ask", profile_id });
  expect(fieldsOf(questions)).toEqual(["stance", "platform", "script"]);
});

test("a batch may ask about one brief and write another", async () => {
  const user = await (await testApp()).signup();
  const requests = [
    { topic: "creatine", clarify: "ask" },
    { topic: "cold brew coffee", count: 2 },
  ];
  const { results, credits_charged } = await user.call("generate_hooks_batch", { requests });
  expect(results[0].questions).toHaveLength(3);
  expect(results[1].hooks).toHaveLength(2);
  expect(credits_charged).toBe(2);
});

test.each([
  ["renting vs buying", /which side wins/],
  ["5 budgeting mistakes", /which one surprises/],
  ["how I paid off my loans", /turning point/],
  ["is creatine safe?", /your own answer/],
  ["saving $& more", /"saving \$& more"/],
])("the first question fits the topic: %s", (topic, expected) => {
  expect(clarify({ topic })[0].question).toMatch(expected);
});

test("a full brief gets no questions", () => {
  const brief = {
    topic: "creatine",
    platform: "tiktok",
    audience: "lifters",
    style: "dry",
    script: "I took 5 grams a day.",
  } as const;
  expect(clarify(brief)).toEqual([]);
});
