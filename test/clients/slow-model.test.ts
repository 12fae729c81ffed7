import { expect, test } from "bun:test";
import { BINARY, serveBinary } from "../support/binary.ts";
import { httpClient } from "../support/mcp-clients.ts";
import { goodAnswer, MODEL_KEY, modelServer } from "../support/model-server.ts";
import { OWNER_KEY } from "../support/test-app.ts";

// Only real time shows that no socket, lease or client gives up on a silent call.
test("a 40-second model call completes on the binary, over REST and MCP at once", async () => {
  const model = await modelServer((request) => Bun.sleep(40_000).then(() => goodAnswer(request)));
  // Bun's own limit on a silent fetch is brought within the wait, to show that it does not apply.
  const server = await serveBinary(model.settings, ["env", "BUN_CONFIG_HTTP_IDLE_TIMEOUT=5", BINARY]);
  // On a busy machine the default 45 seconds over MCP could pass, and turn the call into a job.
  const brief = { topic: "sourdough bread", mode: "smart", count: 3, deadline_ms: 58_000 };
  const overMcp = async (era) => {
    const client = await httpClient(era, `${server.url}/mcp`, OWNER_KEY);
    return (await client.callTool({ name: "generate_hooks", arguments: brief })).structuredContent;
  };
  const overRest = server.rest(OWNER_KEY, "POST /v1/hooks/generate", brief).then(({ body }) => body);

  for (const reply of await Promise.all([overRest, overMcp("old"), overMcp("new")])) {
    expect(reply).toMatchObject({ mode: "smart", credits_charged: 6 });
  }
  expect(model.requests).toHaveLength(3);
  expect(server.log()).not.toContain(MODEL_KEY);
}, 90_000);
