import { describe, expect, setDefaultTimeout, test } from "bun:test";
import { checkModel } from "../../src/services/model-writing/check-model.ts";
import { judgeHooks } from "../../src/services/model-writing/judge-hooks.ts";
import { GOOD_HOOKS } from "../support/model-server.ts";
import { testApp } from "../support/test-app.ts";

const { TEST_LLM_BASE_URL, TEST_LLM_MODEL = "test", TEST_LLM_API_KEY = "", TEST_LLM_PROVIDER = "" } = process.env;
/** Set for a model with random weights, whose lines the checks are right to drop. */
const isUntrained = Boolean(process.env.TEST_LLM_UNTRAINED);
const SETTINGS = {
  LLM_BASE_URL: TEST_LLM_BASE_URL,
  LLM_MODEL: TEST_LLM_MODEL,
  LLM_API_KEY: TEST_LLM_API_KEY,
  LLM_PROVIDER: TEST_LLM_PROVIDER,
  LLM_TIMEOUT_SECONDS: 600,
};
const BRIEF = { topic: "sourdough bread", platform: "tiktok", count: 3 } as const;

setDefaultTimeout(620_000);

describe.skipIf(!TEST_LLM_BASE_URL)("the server at TEST_LLM_BASE_URL", () => {
  test.each([
    ["smart", 0, 2],
    ["research", 10, 4],
  ])("runs %s", async (mode, base, perHook) => {
    const app = await testApp(SETTINGS);
    const user = await app.signup();
    const { error, hooks = [] } = await user.attempt("generate_hooks", { ...BRIEF, mode });
    // This reason means that every call so far was answered, and its reply understood.
    expect(isUntrained ? [undefined, "no_usable_hooks"] : [undefined]).toContain(error?.details.reason);
    expect((await user.call("get_account")).credits).toBe(500 - (error ? 0 : base + perHook * hooks.length));
    expect(app.rows("select * from holds")).toEqual([]);
  });

  test("judges lines, which an untrained model's drafts never let it do", async () => {
    const { services } = await testApp(SETTINGS);
    const verdicts = await services.model.consult((model) => judgeHooks(model, BRIEF, GOOD_HOOKS.slice(0, 3)));
    expect(verdicts.size).toBeGreaterThan(0);
  });

  test("passes the operator's check", async () => {
    expect(await checkModel((await testApp(SETTINGS)).services)).toMatchObject({ ok: true });
  });

  test.skipIf(!TEST_LLM_API_KEY)("refuses a wrong key", async () => {
    const { owner } = await testApp({ ...SETTINGS, LLM_API_KEY: "not-the-right-key" });
    expect((await owner.refusal("generate_hooks", { ...BRIEF, mode: "smart" })).details.reason).toBe("key_refused");
  });
});
