import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { VERSION } from "../../src/base/version.ts";
import { BINARY, runBinary, serveBinary } from "../support/binary.ts";
import { tempFolder } from "../support/test-app.ts";

const GOOD = "Your sourdough is dense because your kitchen is cold.";

function file(name, content) {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}

test("generate, score and remix print tables", async () => {
  expect((await runBinary(["generate", "standing", "desks", "-n", "2"])).stdout).toMatch(
    /^# +score +archetype +hook\n1 +\d\d\.\d .*\n2 .*\n\n2 credits used\.\n$/,
  );
  expect((await runBinary(["score", GOOD])).stdout).toMatch(
    /^\d\d\.\d +\w+ .*\npull +specificity +clarity +freshness +fit\n/,
  );
  expect((await runBinary(["remix", GOOD])).stdout).toContain(`): ${GOOD}\n\n#`);
  expect((await runBinary(["--version"])).stdout).toBe(`${VERSION}\n`);
});

test.each([
  [["--help"], 0, ""],
  [["genrate"], 2, "Did you mean generate?"],
  [["generate", "tea", "--count", "99"], 2, "count: must be at most 25."],
  [["generate", "tea", "--mode", "smart"], 1, "configuration_unavailable"],
  [["generate", "tea", "--script", "missing.srt"], 2, "missing.srt does not exist"],
  [["call", "get_hook", '{"hook_id": "none"}'], 1, "not_found"],
  [["generate", "tea", "--script", "/dev/null"], 2, "no words were found"],
  [["call", "get_hook", "{"], 2, "must be one JSON object"],
  [["call", "get_hok"], 2, "Did you mean get_hook?"],
  [["serve", "--port", "eighty"], 2, "--port: must be a whole number"],
  [["generate", "tea", "--url", "http://127.0.0.1:0"], 1, "Set VHGENGINE_API_KEY"],
  [["score"], 2, "standard input: must have 1 to"],
])("%j exits with %d", async (args, code, message) => {
  const run = await runBinary(args);
  expect(run.code).toBe(code);
  expect(run.stderr).toContain(message);
});

test("score ranks any number of lines, from a file as Windows saves it or from standard input", async () => {
  const lines = [...Array.from({ length: 30 }, () => "Hey guys, welcome back."), GOOD];
  const saved = file("hooks.txt", `\uFEFF${lines.join("\r\n\r\n")}\r\n`);
  for (const [args, stdin] of [[["--file", saved]], [[saved]], [[], lines.join("\n")]]) {
    const reply = JSON.parse((await runBinary(["score", ...args, "--json"], {}, { stdin })).stdout);
    expect(reply).toMatchObject({ best: { text: GOOD, index: 30 }, credits_charged: 31 });
    expect(reply.results[1].text).toBe(lines[0]);
  }
});

test("a long reply reaches a slow reader whole", async () => {
  const command = ["sh", "-c", `"$0" "$@" | (sleep 2; cat)`, BINARY];
  const { stdout } = await runBinary(["score", "--json"], {}, { stdin: `${GOOD}\n`.repeat(500), command });
  expect(JSON.parse(stdout).results).toHaveLength(500);
});

test("a bad line is named before any is charged, and control characters never reach the terminal", async () => {
  const DATA_DIR = tempFolder();
  expect((await runBinary(["score"], { DATA_DIR }, { stdin: `${`${GOOD}\n`.repeat(26)}no\n` })).stderr).toContain(
    "line 27",
  );
  expect(JSON.parse((await runBinary(["call", "get_usage"], { DATA_DIR })).stdout).total).toBe(0);
  expect((await runBinary(["score"], {}, { stdin: "Clear \u001b[2J the screen" })).stdout).toContain(
    "Clear  [2J the screen",
  );
});

test.each([
  [
    "talk.srt",
    "\uFEFF1\r\n00:00:01,000 --> 00:00:03,000\r\nHi everyone. <i>We lost 41 loaves</i>\r\n\r\n2\r\n00:00:03,000 --> 00:00:05,000\r\nto one cold oven.\r\n",
  ],
  [
    "talk.vtt",
    "WEBVTT\nKind: captions\n\nNOTE made by hand\n\n00:01.000 --> 00:03.000 align:start\n<v Ana>Hi everyone. We lost 41 loaves\n\nsecond\n00:03.000 --> 00:05.000\nHi everyone. We lost 41 loaves\nto one cold oven.\n",
  ],
  ["talk.md", "# Notes\n\nHi everyone. We lost **41 loaves** to one cold oven.\n"],
])("a script in %s grounds the hooks", async (name, content) => {
  const { hooks } = JSON.parse(
    (await runBinary(["generate", "sourdough", "--script", file(name, content), "--json", "--seed", "1"])).stdout,
  );
  expect(hooks.map(({ text }) => text).join("\n")).toContain("41 loaves to one cold oven");
});

test("an operator who has lost every key makes new ones on the server, while it runs", async () => {
  const server = await serveBinary({ ADMIN_KEY: "", OWNER_KEY: "" });
  const admin = async (args, settings) =>
    JSON.parse(
      (await runBinary(["admin", ...args, "--json"], { DATA_DIR: server.dataDir, ADMIN_KEY: "", ...settings })).stdout,
    );
  const { api_key } = await admin(["new-key", "owner"]);
  expect((await server.rest(api_key, "GET /v1/account")).body.name).toBe("owner");
  const [lost, found] = [await admin(["new-admin-key"]), await admin(["new-admin-key"])];
  expect((await server.rest(lost.admin_key, "GET /v1/admin/status")).status).toBe(401);
  expect((await admin(["accounts", "--url", server.url], { ADMIN_KEY: found.admin_key })).total).toBe(1);
});
