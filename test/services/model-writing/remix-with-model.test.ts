import { expect, test } from "bun:test";
import { modelApp, textsOf } from "../../support/model-app.ts";
import { hang, httpError } from "../../support/model-server.ts";

const text = "My first 9 loaves were dense because my kitchen was cold.";
const SOUND = [
  "What made my first 9 loaves dense? A cold kitchen.",
  "My first 9 loaves were dense. Check the thermostat before you bake.",
];

test("the model's variants keep the subject and figures, and score as they would anywhere", async () => {
  const unsound = [
    text,
    "My first 12 loaves were dense.",
    "A cold kitchen makes dense loaves.",
    "Which 9 shoes suit a marathon?",
  ];
  const { model, user, books } = await modelApp(() => [...unsound, ...SOUND]);
  const reply = await user.call("remix_hook", { text });
  expect(textsOf(reply).sort()).toEqual(SOUND.toSorted());
  expect(model.requests[0].material.original).toBe(text);
  expect(await books()).toEqual({ paid: 2, holds: 0 });

  const [hook] = reply.hooks;
  expect(await user.call("get_hook", { hook_id: hook.hook_id })).toMatchObject({
    mode: "remix",
    prompt_version: expect.stringMatching(/remix\.\d/),
  });
  expect((await user.call("score_hook", { text: hook.text })).score).toEqual(hook.score);
});

test("credits are held while the model works, and a retry replays", async () => {
  const { model, user, books } = await modelApp(() => SOUND);
  const remix = () => user.attempt("remix_hook", { text, idempotency_key: "once" });
  model.hold();
  const first = remix();
  await model.received();
  expect((await books()).holds).toBe(1);
  expect((await remix()).error.details.reason).toBe("in_progress");
  model.release();
  const { hooks } = await first;
  expect(await remix()).toMatchObject({ hooks, replayed: true });
  expect(model.requests).toHaveLength(1);
});

test("when the model fails, the built-in remixer answers", async () => {
  const { user, books } = await modelApp(hang, { LLM_TIMEOUT_SECONDS: 1 });
  const reply = await user.call("remix_hook", { text: "Your sourdough is dense because your kitchen is cold." });
  expect(reply.notes[0]).toContain("built-in remixer");
  expect(await books()).toEqual({ paid: reply.hooks.length, holds: 0 });
});

test("another language is remixed only by the model", async () => {
  const variant = "¿Pan denso otra vez? Mira la temperatura de tu cocina.";
  const { user, books } = await modelApp((_, index) => (index === 0 ? [variant] : httpError(401)));
  const spanish = { text: "Tu pan queda denso porque la cocina está fría." };
  expect(textsOf(await user.call("remix_hook", spanish))).toEqual([variant]);
  expect((await user.refusal("remix_hook", spanish)).code).toBe("model_unavailable");
  expect(await books()).toEqual({ paid: 1, holds: 0 });
});
