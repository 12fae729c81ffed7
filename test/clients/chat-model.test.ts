import { describe, expect, test } from "bun:test";
import { checkModel } from "../../src/services/model-writing/check-model.ts";
import { modelApp, textsOf } from "../support/model-app.ts";
import {
  chatReply,
  DROP,
  GOOD_HOOKS,
  goodAnswer,
  hang,
  httpError,
  MODEL_KEY,
  modelServer,
} from "../support/model-server.ts";

const AT_ONCE = { "Retry-After": "0" };
const GOOD = JSON.stringify({ hooks: GOOD_HOOKS });
const firstThen = (first) => (request, index) => (index === 0 ? first() : goodAnswer(request));

describe.each(["smart", "research"])("%s fails clearly and for nothing", (mode) => {
  test.each([
    ["a wrong key", () => httpError(401), "key_refused"],
    ["an unknown model", () => httpError(404), "not_found"],
    ["a lasting 429", () => httpError(429, AT_ONCE), "rate_limited"],
    ["a lasting 503", () => httpError(503, AT_ONCE), "server_error"],
    ["a lasting 400", () => httpError(400), "request_refused"],
    ["a small context", () => httpError(400, {}, "request exceeds the available context size"), "context_too_small"],
    ["a web page", () => new Response(`<html>${MODEL_KEY}</html>`), "bad_response"],
    ["no choices", () => Response.json({ choices: [] }), "bad_response"],
    ["a huge response", () => "x".repeat(2 ** 21), "bad_response"],
    ["empty content", () => "", "empty_reply"],
    ["null content", () => chatReply({ content: null }), "empty_reply"],
    ["a refusal in prose", () => `I cannot help with that, ${MODEL_KEY}.`, "unreadable_reply"],
    ["thinking that never ends", () => chatReply({ content: `<think>Maybe ${GOOD}` }, "length"), "cut_off"],
    ["a hang", hang, "timeout"],
  ])("on %s", async (_, answer, reason) => {
    const { app, generate, books } = await modelApp(answer, answer === hang ? { LLM_TIMEOUT_SECONDS: 1 } : {});
    const { error } = await generate({ mode });
    expect(error).toMatchObject({ code: "model_unavailable", details: { reason } });
    expect(await books()).toEqual({ paid: 0, holds: 0 });
    expect(JSON.stringify([error, app.logs(), app.services.model.health()])).not.toMatch(/sk-model-key|own words/);
    expect(app.logs()).toContain(`"reason":"${reason}"`);
  });
});

test.each([
  ["429", () => httpError(429, AT_ONCE)],
  ["503", () => httpError(503, AT_ONCE)],
  ["dropped connection", () => DROP],
])("one %s is retried and charged once", async (_, fault) => {
  const { model, generate, books } = await modelApp(firstThen(fault));
  expect((await generate()).hooks).toHaveLength(3);
  expect(model.requests).toHaveLength(2);
  expect(await books()).toEqual({ paid: 6, holds: 0 });
});

test("a connection that always drops is given up", async () => {
  const { generate, books } = await modelApp(() => DROP);
  expect((await generate()).error.details.reason).toBe("unreachable");
  expect(await books()).toEqual({ paid: 0, holds: 0 });
}, 20_000);

test.each([30, 3600])("a Retry-After of %i seconds, past the deadline, is passed on with no retry", async (seconds) => {
  const { model, generate } = await modelApp(() => httpError(429, { "Retry-After": seconds }), {
    LLM_TIMEOUT_SECONDS: 20,
  });
  expect((await generate()).error.details).toEqual({
    reason: "rate_limited",
    status: 429,
    retry_after_seconds: seconds,
  });
  expect(model.requests).toHaveLength(1);
});

test("a server that refuses a schema is asked without one from then on", async () => {
  const { model, generate } = await modelApp(({ body }) => (body.response_format ? httpError(400) : GOOD));
  expect((await generate()).hooks).toHaveLength(3);
  expect((await generate()).hooks).toHaveLength(3);
  expect(model.requests.map(({ body }) => body.response_format?.type)).toEqual(["json_schema", undefined, undefined]);
});

test("a redirect is not followed", async () => {
  const other = await modelServer();
  const { generate } = await modelApp(() => Response.redirect(`${other.settings.LLM_BASE_URL}/chat/completions`, 307));
  expect((await generate()).error.details).toEqual({ reason: "bad_response", status: 307 });
  expect(other.requests).toEqual([]);
});

test("a line that quotes the key is not returned", async () => {
  const { generate } = await modelApp(() => [`Your bread needs ${MODEL_KEY} to rise.`, GOOD_HOOKS[0].text]);
  expect(textsOf(await generate())).toEqual([GOOD_HOOKS[0].text]);
});

test("a reasoning model gets no option that it would refuse, and its misfiled answer is read", async () => {
  const { model, generate } = await modelApp(() => chatReply({ content: "", reasoning_content: GOOD }));
  expect((await generate()).hooks).toHaveLength(3);
  expect(Object.keys(model.requests[0].body).sort()).toEqual(["messages", "model", "response_format"]);
  expect(model.requests[0].headers.authorization).toBe(`Bearer ${MODEL_KEY}`);
});

test.each(["smart", "research"])("%s works in Anthropic's protocol", async (mode) => {
  const { model, generate } = await modelApp(goodAnswer, { LLM_PROVIDER: "anthropic" });
  expect((await generate({ mode })).hooks).toHaveLength(3);
  expect(model.requests[0]).toMatchObject({ path: "/v1/messages", headers: { "x-api-key": MODEL_KEY } });
});

test("Anthropic's answer is read from its tool call", async () => {
  const answer = ({ body }) =>
    Response.json({
      type: "message",
      content: [{ type: "tool_use", id: "toolu_1", name: body.tools[0].name, input: { hooks: GOOD_HOOKS } }],
      stop_reason: "tool_use",
      usage: { input_tokens: 1, output_tokens: 1 },
    });
  const { generate } = await modelApp(answer, { LLM_PROVIDER: "anthropic", LLM_MODEL: "claude-3-haiku-20240307" });
  expect((await generate()).hooks).toHaveLength(3);
});

test("calls beyond the bound wait for a place, and usage is reported", async () => {
  const { model, app, generate } = await modelApp(goodAnswer, { LLM_CONCURRENCY: 2 });
  const usage = [];
  app.services.events.on("model_used", (used) => usage.push(used));
  model.hold();
  const replies = Promise.all([1, 2, 3, 4, 5].map(() => generate()));
  await model.received(2);
  expect(app.services.model.health()).toEqual({ inFlight: 2, waiting: 3 });
  model.release();
  expect((await replies).map(({ credits_charged }) => credits_charged)).toEqual([6, 6, 6, 6, 6]);
  expect(usage).toEqual(Array(5).fill({ inputTokens: 100, outputTokens: 20 }));
});

test("a server whose parallel calls overflow one shared context gets them one at a time", async () => {
  const { app, generate } = await modelApp((request) =>
    app.services.model.health().inFlight > 1
      ? httpError(500, AT_ONCE, "Context size has been exceeded.")
      : goodAnswer(request),
  );
  expect(await generate({ mode: "research" })).toMatchObject({ credits_charged: 22, notes: [] });
  expect(app.logs()).toContain("model_calls_serialized");
});

test("a batch stops asking a model that has gone silent, and auto falls back for every topic", async () => {
  const { model, user, books } = await modelApp(hang, { LLM_TIMEOUT_SECONDS: 1, LLM_CONCURRENCY: 3 });
  const { results } = await user.call("generate_hooks_batch", {
    topics: Array(20).fill("cold brew"),
    count: 1,
    seed: 1,
  });
  expect(results.map(({ mode }) => mode)).toEqual(Array(20).fill("instant"));
  expect(model.requests.length).toBeLessThanOrEqual(6);
  expect(await books()).toEqual({ paid: 20, holds: 0 });
});

test("stopping the server ends a model call without a fallback or a charge", async () => {
  const { model, app, generate, books } = await modelApp(hang, { DRAIN_SECONDS: 0 });
  const reply = generate({ mode: "auto" });
  await model.received();
  await app.app.drain();
  expect((await reply).error.details.reason).toBe("stopping");
  expect(await books()).toEqual({ paid: 0, holds: 0 });
});

test("the operator's check makes one real call", async () => {
  const { app } = await modelApp(firstThen(() => httpError(401)));
  expect(await checkModel(app.services)).toEqual({
    ok: false,
    detail: expect.stringContaining("VHGENGINE_LLM_API_KEY"),
  });
  expect((await checkModel(app.services)).ok).toBe(true);
});
