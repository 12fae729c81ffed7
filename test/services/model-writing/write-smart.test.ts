import { expect, test } from "bun:test";
import { simulatedSheet } from "../../engine/learn/simulated-account.ts";
import { modelApp, textsOf } from "../../support/model-app.ts";
import { chatReply, GOOD_HOOKS, httpError } from "../../support/model-server.ts";

const LINES = GOOD_HOOKS.slice(0, 3).map(({ text }) => text);
const JSON_REPLY = JSON.stringify({ hooks: GOOD_HOOKS.slice(0, 3) });
const SPANISH = [
  "¿Por qué tu pan de masa madre siempre queda tan denso?",
  "Deja de culpar a la harina cuando el problema es el frío.",
  "El error que cometes antes de encender el horno.",
];

test("one call drafts more than was asked, and the scorer ranks", async () => {
  const { model, user, generate, books } = await modelApp();
  const reply = await generate({ mode: "auto", count: 5 });
  const totals = reply.hooks.map(({ score }) => score.total);
  expect(reply).toMatchObject({ mode: "smart", credits_charged: 10, notes: [] });
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  expect(model.requests.map(({ instructions }) => /Write (\d+) hooks/.exec(instructions)[1])).toEqual(["12"]);
  expect(await books()).toEqual({ paid: 10, holds: 0 });

  const [{ hook_id, text, score }] = reply.hooks;
  expect(await user.call("get_hook", { hook_id })).toMatchObject({
    mode: "smart",
    prompt_version: expect.stringMatching(/draft\.\d/),
  });
  expect((await user.call("score_hook", { text, topic: "sourdough bread" })).score).toEqual(score);
});

test.each([
  ["think tags", `<think>Perhaps {"hooks":[{"text":"A thought is no hook at all."}]}</think>\n${JSON_REPLY}`],
  ["a thought that the template opened", `Let me try ["A thought is no hook at all."]</think>${JSON_REPLY}`],
  ["a code fence", `\`\`\`json\n${JSON_REPLY}\n\`\`\``],
  ["prose round the JSON", `Sure! Here are [3] hooks {as asked}:\n${JSON_REPLY}\nSee [1], and say "more" for more.`],
  ["a bare array", JSON.stringify(GOOD_HOOKS.slice(0, 3))],
  ["an array of strings", JSON.stringify(LINES)],
  ["other names", JSON.stringify({ result: { items: LINES.map((hook) => ({ hook, archetype: "Made Up" })) } })],
  ["one object a line", LINES.map((text) => JSON.stringify({ text })).join("\n")],
  ["trailing commas and bare keys", `{hooks: [${LINES.map((text) => `{text: "${text}",},`).join("")}]}`],
  ["numbers, bold and quotes", JSON.stringify(LINES.map((text, at) => `${at + 1}. **“${text}”**`))],
  ["a numbered list", `Here you go:\n${LINES.map((text, at) => `${at + 1}. "${text}"`).join("\n\n")}\nEnjoy!`],
  [
    "a numbered list cut off in a line",
    chatReply(
      { content: `${LINES.map((text, at) => `${at + 1}) ${text}\n`).join("")}4) Good flavor is decided` },
      "length",
    ),
  ],
  ["JSON cut off in a line", `${JSON_REPLY.slice(0, -2)},{"text":"Good flavor is decided long before`],
  ["strings cut off in a line", `${JSON.stringify(LINES).slice(0, -1)},"Good flavor is decided long before`],
])("reads %s", async (_, content) => {
  const { generate, books } = await modelApp(() => content);
  expect(textsOf(await generate({ count: 5 })).sort()).toEqual(LINES.toSorted());
  expect(await books()).toEqual({ paid: 6, holds: 0 });
});

test("JSON cut off in its first line is a failure", async () => {
  const { generate } = await modelApp(() => chatReply({ content: JSON_REPLY.slice(0, 50) }, "length"));
  expect((await generate()).error.details.reason).toBe("cut_off");
});

test("bad lines are dropped, explained and not charged", async () => {
  const bad = [
    "87% of home bakers kill their starter.",
    "A Harvard study proves sourdough heals your gut.",
    "I lost 30 pounds eating only sourdough.",
    "This sourdough hack changes your mornings.",
    "Why [your bread] never rises.",
    "Bread \ufffd\ufffd rises slowly <|im_end|>",
    `${"Knead it again, ".repeat(20)}please.`,
    "That click when you pedal probably isn't your pedals.",
    "你的酸面包为什么总是发不起来？",
  ];
  const { generate, books } = await modelApp(() => [...bad, LINES[0], LINES[0], LINES[0].toUpperCase()]);
  const reply = await generate({ avoid: ["hack"] });
  expect(textsOf(reply).map((text) => text.toLowerCase())).toEqual([LINES[0].toLowerCase()]);
  expect(reply.notes[0]).toMatch(/1 of the 3.*3 with a claim.*1 with a banned word.*2 too like another/);
  expect(await books()).toEqual({ paid: 2, holds: 0 });
});

test("a figure passes only as the brief gives it, on the screen too", async () => {
  const hooks = [
    { text: "My first 9 loaves were dense, and the kitchen was to blame.", overlay: "93% of loaves fail" },
    { text: "My first 12 loaves were dense." },
    { text: LINES[1], overlay: "Not the starter" },
  ];
  const { generate } = await modelApp(() => ({ hooks }));
  const reply = await generate({ facts: ["My first 9 loaves were dense because my kitchen was cold"] });
  expect(textsOf(reply).sort()).toEqual([hooks[0].text, LINES[1]]);
  const overlays = reply.hooks.map(({ overlay_text }) => overlay_text);
  expect(overlays).toContain("Not the starter");
  expect(overlays.join()).not.toContain("93");
});

test("a profile's examples show the voice, but back no claim and are not returned", async () => {
  const examples = ["I sold 400 loaves in one weekend.", LINES[0]];
  const { model, user, generate } = await modelApp(() => ["Selling 400 loaves taught me to shape faster.", ...LINES]);
  const voice = { display_name: "Baker", style: "dry", audience: "students", examples };
  const { profile_id } = await user.call("create_creator_profile", voice);
  const reply = await generate({ profile_id, audience: "retirees", count: 5 });
  expect(textsOf(reply).sort()).toEqual(LINES.slice(1).sort());
  expect(model.requests[0].material).toMatchObject({ voice_examples: examples, style: "dry", audience: "retirees" });
});

test("the account's best hooks are examples too, unless the general score is asked for", async () => {
  const { model, user, generate } = await modelApp();
  const content = simulatedSheet({ seed: 5, favourite: "question" });
  await user.call("import_outcomes", { content, platform: "tiktok" });
  const best = (await user.call("get_insights")).best_hooks.map(({ text }) => text);
  await generate({ platform: "tiktok" });
  await generate({ platform: "tiktok", personalize: false });
  expect(model.requests.map(({ material }) => material.voice_examples)).toEqual([best, undefined]);
}, 20_000);

test("only the archetypes asked for are offered and returned", async () => {
  const { model, generate } = await modelApp();
  expect(textsOf(await generate({ archetypes: ["contrarian"] }))).toEqual([LINES[1]]);
  expect(model.requests[0].instructions).not.toContain("question:");
});

test.each([
  { topic: "cómo hacer pan de masa madre en casa" },
  { topic: "sourdough bread", language: "es" },
  { topic: "harina" },
])("in another language the model's order stands: %j", async (brief) => {
  const { generate } = await modelApp(() => ["El 87% de los panaderos mata su masa madre.", LINES[0], ...SPANISH]);
  const reply = await generate(brief);
  expect(textsOf(reply)).toEqual(SPANISH);
  expect(reply.hooks.map(({ score }) => score)).toEqual([undefined, undefined, undefined]);
});

test("lines in another language than was asked for are not sold", async () => {
  const { generate } = await modelApp(() => [LINES[0]]);
  expect((await generate({ language: "German" })).error.message).toContain("1 in the wrong language");
});

test("English lines for a brief that looks foreign come with a note", async () => {
  const { generate } = await modelApp();
  expect((await generate({ topic: "cómo hacer pan de masa madre" })).notes).toEqual([
    expect.stringContaining("Set language"),
  ]);
});

test("auto falls back to instant, at its price, and says so", async () => {
  const { generate, books } = await modelApp(() => httpError(401));
  const reply = await generate({ mode: undefined });
  expect(reply).toMatchObject({ mode: "instant", credits_charged: 3 });
  expect(reply.notes[0]).toMatch(/HTTP 401.*instant price/);
  expect(await books()).toEqual({ paid: 3, holds: 0 });
});

test("auto has nothing to fall back on in another language", async () => {
  const { generate } = await modelApp(() => httpError(401));
  expect((await generate({ mode: "auto", language: "es" })).error.code).toBe("model_unavailable");
});

test("in a batch a failed brief costs nothing, and the others are written", async () => {
  const { user, books } = await modelApp(({ material }) => (material.topic === "rye" ? "" : JSON_REPLY));
  const { results } = await user.call("generate_hooks_batch", { topics: ["rye", "sourdough"], mode: "smart" });
  expect(results.map(({ error, hooks }) => error?.code ?? hooks.length)).toEqual(["model_unavailable", 3]);
  expect(await books()).toEqual({ paid: 6, holds: 0 });
});
