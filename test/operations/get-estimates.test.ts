import { expect, test } from "bun:test";
import { WAITS_KEPT } from "../../src/services/generation/waits.ts";
import { modelApp } from "../support/model-app.ts";
import { goodAnswer } from "../support/model-server.ts";
import { testApp } from "../support/test-app.ts";

const modesOf = async (app) => (await app.as(undefined).call("get_estimates")).modes;

test("a new server gives its guesses as such, and says which modes it cannot run", async () => {
  const { instant, smart } = await modesOf(await testApp());
  expect(instant).toMatchObject({ source: "default", samples: 0, available: true });
  expect(smart).toMatchObject({ source: "default", available: false });
});

test("waits are measured, outlive the process and belong to one model", async () => {
  const { app, model, generate } = await modelApp((request, index) => {
    app.clock.advance((index + 1) * 1000);
    return goodAnswer(request);
  });
  for (let call = 0; call < 10; call++) await generate();
  const { DATA_DIR } = app.services.settings;
  await app.close();

  const again = await modesOf(await testApp({ ...model.settings, DATA_DIR }));
  expect(again.smart).toMatchObject({ p50_ms: 5000, p90_ms: 9000, samples: 10, source: "measured" });
  expect(again.research.source).toBe("default");
  expect((await modesOf(await testApp({ ...model.settings, DATA_DIR, LLM_MODEL: "another" }))).smart.samples).toBe(0);
});

test("a fallback is not counted, and only the latest waits are kept", async () => {
  const { app, generate } = await modelApp(() => "");
  await generate({ mode: "auto" });
  expect(await modesOf(app)).toMatchObject({ instant: { samples: 0 }, smart: { samples: 0 } });
  for (let batch = 0; batch <= WAITS_KEPT / 20; batch++) {
    await app.owner.call("generate_hooks_batch", {
      topics: Array(20).fill("cold brew"),
      mode: "instant",
      count: 1,
      seed: 1,
    });
  }
  expect((await modesOf(app)).instant.samples).toBe(WAITS_KEPT);
}, 30_000);
