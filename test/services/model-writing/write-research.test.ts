import { expect, test } from "bun:test";
import { httpClient } from "../../support/mcp-clients.ts";
import { modelApp, textsOf } from "../../support/model-app.ts";
import { GOOD_HOOKS, goodAnswer, hang, httpError } from "../../support/model-server.ts";

const RESEARCH = { mode: "research", verbosity: "full" };
const REFUSED = 9;
const answering = (stages) => (request, index) => (stages[request.stage] ?? goodAnswer)(request, index);
const rating =
  (rate) =>
  ({ material }) => ({
    verdicts: material.lines.map(({ id, text }) => ({
      id,
      reason: `On\n${text}`,
      rating: rate(text),
      action: rate(text) === REFUSED ? "refuse" : "keep",
    })),
  });

test("it plans, drafts each angle and judges, and each hook has its reason at full", async () => {
  const { model, user, generate, books } = await modelApp(answering({ judge: rating(() => 6) }));
  const reply = await generate(RESEARCH);
  expect(model.requests.map(({ stage }) => stage)).toEqual(["brief", "draft", "draft", "draft", "judge"]);
  expect(new Set(model.requests.slice(1, 4).map(({ material }) => material.angle)).size).toBe(3);
  expect(reply.hooks.map(({ reason }) => reason)).toEqual(textsOf(reply).map((text) => `On ${text}`));
  expect(await books()).toEqual({ paid: 10 + 4 * 3, holds: 0 });
  expect((await user.call("get_hook", { hook_id: reply.hooks[0].hook_id })).prompt_version).toMatch(
    /brief\.\d.*judge\.\d/,
  );
  expect((await generate({ mode: "research" })).hooks[0].reason).toBeUndefined();
});

test("the scorer orders what the judge rates alike, and the judge can lift the scorer's last or refuse its first", async () => {
  let rate = (_text) => 6;
  const { generate } = await modelApp(answering({ judge: rating((text) => rate(text)) }));
  const even = await generate({ ...RESEARCH, count: 8 });
  const totals = even.hooks.map(({ score }) => score.total);
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));

  const [first, last] = [textsOf(even)[0], textsOf(even).at(-1)];
  rate = (text) => ({ [first]: REFUSED, [last]: 10 })[text] ?? 4;
  const judged = await generate({ ...RESEARCH, count: 8 });
  expect(textsOf(judged)[0]).toBe(last);
  expect(textsOf(judged)).not.toContain(first);
  expect(judged.notes[0]).toContain("1 that the judge refused");
});

test("what the brief stage invents reaches no hook", async () => {
  const fact = "My first 9 loaves were dense";
  const brief = () => ({
    facts: [fact, "71% of starters die young"],
    angles: [{ name: "Loss", idea: "71% of starters die young" }],
  });
  const draft = () => ["71% of starters die young.", GOOD_HOOKS[0].text];
  const { model, generate } = await modelApp(answering({ brief, draft }));
  expect(textsOf(await generate({ ...RESEARCH, facts: [fact] }))).toEqual([GOOD_HOOKS[0].text]);
  expect(model.requests[1].material.key_facts).toEqual([fact]);
});

test("without a readable plan it drafts as smart does, and still judges", async () => {
  const { model, generate, books } = await modelApp(answering({ brief: () => "Bread is a fine subject." }));
  expect((await generate(RESEARCH)).notes).toEqual([expect.stringContaining("no angles")]);
  expect(model.requests.map(({ stage }) => stage)).toEqual(["brief", "draft", "judge"]);
  expect(await books()).toEqual({ paid: 22, holds: 0 });
});

test("one failed angle is noted, and the rest go on", async () => {
  const { generate } = await modelApp(
    answering({ draft: (request, index) => (index === 1 ? "" : goodAnswer(request)) }),
  );
  const reply = await generate(RESEARCH);
  expect(reply.hooks).toHaveLength(3);
  expect(reply.notes).toEqual([expect.stringContaining("1 of 3 angles")]);
});

test.each([
  ["refused", () => httpError(401), {}],
  [
    "talks nonsense",
    () => ({
      verdicts: [
        { id: 99, rating: 7 },
        { id: 1, rating: 70 },
      ],
    }),
    {},
  ],
  ["outlasts the deadline", hang, { LLM_TIMEOUT_SECONDS: 2 }],
])("when the judge %s, the scorer ranks and notes says so", async (_, judge, settings) => {
  const { generate, books } = await modelApp(answering({ judge }), settings);
  const reply = await generate(RESEARCH);
  expect(reply.notes).toEqual([expect.stringContaining("judge stage failed")]);
  expect(await books()).toEqual({ paid: 22, holds: 0 });
});

test.each([
  ["the server refuses the plan", { brief: () => httpError(401) }],
  ["every draft call fails", { draft: () => httpError(401) }],
  ["every draft is invented", { draft: () => ["87% of home bakers kill their starter."] }],
  ["the judge refuses every line", { judge: rating(() => REFUSED) }],
])("nothing is charged, not even the base, when %s", async (_, stages) => {
  const { generate, books } = await modelApp(answering(stages));
  expect((await generate(RESEARCH)).error.code).toBe("model_unavailable");
  expect(await books()).toEqual({ paid: 0, holds: 0 });
});

test("without a score the judge's order stands", async () => {
  const lines = [
    "盆栽が枯れる本当の理由は水やりです。",
    "その剪定、まだ早いかもしれません。",
    "室内に置いた松が弱るのはなぜ？",
  ];
  const { generate } = await modelApp(
    answering({ draft: () => lines, judge: rating((text) => 3 + lines.indexOf(text)) }),
  );
  expect(textsOf(await generate({ ...RESEARCH, topic: "初心者向けの盆栽の育て方" }))).toEqual(lines.toReversed());
});

test("a job shows each stage while it runs", async () => {
  const seen = [];
  const { app, user } = await modelApp(async (request) => {
    await app.services.store.write(() => undefined);
    seen.push((await user.call("get_job", { job_id })).stage);
    return goodAnswer(request);
  });
  const { job_id } = await user.call("start_generate_job", { topic: "sourdough bread", mode: "research" });
  await app.app.startWorkers();
  expect((await user.call("wait_for_job", { job_id })).status).toBe("succeeded");
  expect(seen).toEqual(["brief", "draft", "draft", "draft", "judge"]);
});

test("an MCP client is told each stage", async () => {
  const { app, user } = await modelApp();
  const client = await httpClient("new", `${app.listen()}/mcp`, user.key);
  const stages = new Set();
  const call = { name: "generate_hooks", arguments: { topic: "sourdough bread", mode: "deep" } };
  await client.callTool(call, { onprogress: ({ message }) => stages.add(message) });
  expect([...stages]).toEqual(["brief", "draft", "judge"]);
});
