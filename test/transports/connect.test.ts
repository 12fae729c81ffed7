import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BINARY, runBinary, serveBinary } from "../support/binary.ts";
import { cleanUp } from "../support/clean-up.ts";
import { httpClient } from "../support/mcp-clients.ts";
import { OWNER_KEY, tempFolder } from "../support/test-app.ts";

const SOURCE = join(import.meta.dir, "../../src/main.ts");
const DENO = join(import.meta.dir, "../../node_modules/.bin/deno");

/** The words that a shell would hand to the snippet's program. */
function wordsOf(snippet) {
  const printed = Bun.spawnSync(["sh", "-c", `printf '%s\\n' ${snippet}`]).stdout;
  return printed.toString().trimEnd().split("\n");
}

test.each([
  ["the binary", [BINARY]],
  ["Bun", [process.execPath, SOURCE]],
  ["Deno", [DENO, "run", "--allow-all", SOURCE]],
])("under %s, the stdio settings start the same data from another folder", async (_, command) => {
  const folder = join(tempFolder(), "data");
  const { stdout } = await runBinary(["connect", "claude-desktop"], { DATA_DIR: relative(".", folder) }, { command });
  const entry = JSON.parse(stdout).mcpServers.vhgengine;
  expect(entry.env).toEqual({ VHGENGINE_DATA_DIR: folder });
  expect(existsSync(folder)).toBe(false);

  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ ...entry, cwd: tempFolder(), stderr: "ignore" }));
  cleanUp(() => client.close());
  expect((await client.callTool({ name: "get_account" })).structuredContent.unlimited).toBe(true);
  expect(existsSync(join(folder, "vhgengine.db"))).toBe(true);
});

test("Claude Code's command keeps an awkward folder whole, and a key takes the owner's place", async () => {
  const DATA_DIR = "/srv/it's $HOME; `here`";
  const { stdout } = await runBinary(["connect", "claude-code", "--tools", "core"], { DATA_DIR, API_KEY: OWNER_KEY });
  expect(wordsOf(stdout)).toEqual([
    ...["claude", "mcp", "add", "--env", `VHGENGINE_DATA_DIR=${DATA_DIR}`, "--env", `VHGENGINE_API_KEY=${OWNER_KEY}`],
    ...["--scope", "user", "--transport", "stdio", "vhgengine", "--", BINARY, "mcp", "--tools", "core"],
  ]);
});

test("the settings for a server reach it", async () => {
  const { url } = await serveBinary();
  const print = async (client, ...more) =>
    (await runBinary(["connect", client, "--url", `${url}/mcp`, ...more], { API_KEY: OWNER_KEY })).stdout;

  const cursor = JSON.parse(await print("cursor", "--tools", "core")).mcpServers.vhgengine;
  const client = await httpClient("new", cursor.url, cursor.headers.Authorization.replace("Bearer ", ""));
  expect((await client.listTools()).tools.length).toBeLessThanOrEqual(15);
  expect((await client.callTool({ name: "get_account" })).isError).toBeFalsy();

  const [, address, , authorization, , type, , body] = wordsOf(await print("curl"));
  const headers = [authorization, type].map((header) => header.split(": "));
  expect((await (await fetch(address, { method: "POST", headers, body })).json()).hooks).toHaveLength(3);
});

test("without a key, VS Code is told to ask for one and the others get a placeholder", async () => {
  const print = (client) => runBinary(["connect", client, "--url", "https://hooks.example.com"]);
  const { servers, inputs } = JSON.parse((await print("vscode")).stdout);
  expect(servers.vhgengine.headers.Authorization).toBe(`Bearer \${input:${inputs[0].id}}`);
  const { stdout, stderr } = await print("claude-desktop");
  expect(JSON.parse(stdout).mcpServers.vhgengine.args).not.toContain("--allow-http");
  expect(stderr).toContain("in place of YOUR_API_KEY");
});

test.each([
  [["notepad"], "claude-code, claude-desktop, cursor, vscode, curl"],
  [["cursor", "--url", "localhost:8787"], "--url: must be a server's address"],
])("connect %j is bad input", async (args, cause) => {
  const { code, stdout, stderr } = await runBinary(["connect", ...args]);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
});
