import { expect, test } from "bun:test";
import { TOOLS } from "../../src/operations/catalog.ts";
import { runBinary, serveBinary } from "../support/binary.ts";
import { httpClient, stdioClient } from "../support/mcp-clients.ts";
import { OWNER_KEY, tempFolder } from "../support/test-app.ts";

const BRIEF = { topic: "olive oil", facts: ["The $11 tin beat the $34 bottle in our blind tasting"], seed: 1 };
const withoutIds = (reply) => JSON.parse(JSON.stringify(reply).replaceAll(/\b(hook|req)_[a-z0-9]{20,}/g, "$1"));

test("the binary gives equal hooks to both MCP clients on both transports, to REST and to the CLI", async () => {
  const server = await serveBinary();
  const local = { DATA_DIR: server.dataDir, API_KEY: OWNER_KEY };
  const expected = withoutIds((await server.rest(OWNER_KEY, "POST /v1/hooks/generate", BRIEF)).body);
  expect(expected.hooks).toHaveLength(5);

  for (const era of ["old", "new"]) {
    for (const client of [await httpClient(era, `${server.url}/mcp`, OWNER_KEY), await stdioClient(era, local)]) {
      const { content, structuredContent } = await client.callTool({ name: "generate_hooks", arguments: BRIEF });
      expect(withoutIds(structuredContent)).toEqual(expected);
      expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    }
  }
  for (const target of [[], ["--url", server.url]]) {
    const { stdout } = await runBinary(
      ["generate", BRIEF.topic, "--fact", BRIEF.facts[0], "--seed", "1", "--json", ...target],
      local,
    );
    expect(withoutIds(JSON.parse(stdout))).toEqual(expected);
  }
  expect((await server.rest(OWNER_KEY, "GET /v1/hooks")).body.total).toBe(35);
});

test.each(["old", "new"])(
  "the %s client lists without a key, reads errors, and may send the key as an argument",
  async (era) => {
    const { url } = await serveBinary();
    for (const client of [await httpClient(era, `${url}/mcp`, "vhg_sk_wrong"), await stdioClient(era, {})]) {
      expect((await client.listTools()).tools).toHaveLength(TOOLS.length);
      expect(client.getInstructions()).toContain("generate_hooks");
      const refused = await client.callTool({ name: "get_account", arguments: null });
      expect(refused.structuredContent).toBeUndefined();
      expect([refused.isError, JSON.parse(refused.content[0].text).error.code]).toEqual([true, "unauthorized"]);
      expect(
        (await client.callTool({ name: "get_account", arguments: { api_key: OWNER_KEY } })).structuredContent.name,
      ).toBe("owner");
      await expect(client.callTool({ name: "get_acount" })).rejects.toThrow("get_account");
    }
  },
);

test("stdio answers the calls that were sent before its input ended", async () => {
  const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "shell", version: "1" } };
  const messages = [
    ["initialize", hello],
    ["tools/call", { name: "generate_hooks", arguments: BRIEF }],
  ];
  const stdin = messages
    .map(([method, params], id) => `${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`)
    .join("");
  const { stdout, code } = await runBinary(["mcp", "--owner"], {}, { stdin });
  expect([code, JSON.parse(stdout.split("\n")[1]).result.structuredContent.credits_charged]).toEqual([0, 5]);
});

test("the core list leaves the other tools callable", async () => {
  const { url } = await serveBinary();
  for (const client of [
    await httpClient("old", `${url}/mcp?tools=core`, OWNER_KEY),
    await stdioClient("new", {}, ["--tools", "core", "--owner"]),
  ]) {
    expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain("list_keys");
    expect((await client.callTool({ name: "list_keys" })).structuredContent.total).toBe(1);
  }
});

test("a stdio process runs its own account's jobs, and no other's", async () => {
  const DATA_DIR = tempFolder();
  const { api_key } = JSON.parse((await runBinary(["admin", "create", "other", "--json"], { DATA_DIR })).stdout);
  const client = await stdioClient("old", { DATA_DIR, API_KEY: OWNER_KEY });
  const run = async (key) => {
    const started = await client.callTool({ name: "start_generate_job", arguments: { topic: "tea", api_key: key } });
    const fields = { job_id: started.structuredContent.job_id, api_key: key };
    return (await client.callTool({ name: "wait_for_job", arguments: fields })).structuredContent;
  };
  expect(await run(api_key)).toMatchObject({ status: "queued", worker_alive: false });
  expect(await run(undefined)).toMatchObject({ status: "succeeded" });
});

test.each(["server-initialize", "ping", "tools-list", "dns-rebinding-protection"])(
  "conformance: %s",
  async (scenario) => {
    const { url } = await serveBinary();
    const suite = Bun.resolveSync("@modelcontextprotocol/conformance/dist/index.js", import.meta.dir);
    const run = await Bun.$`${process.execPath} ${suite} server --url ${url}/mcp --scenario ${scenario}`
      .cwd(tempFolder())
      .text();
    expect(run).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  },
);
