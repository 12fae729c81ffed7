import { expect, test } from "bun:test";
import { MINUTE } from "../../src/base/clock.ts";
import { MAX_BODY_BYTES } from "../../src/operations/define.ts";
import { OWNER_KEY, testApp } from "../support/test-app.ts";

const AUTH = { Authorization: `Bearer ${OWNER_KEY}` };
const LINE = { text: "Your sourdough is dense because your kitchen is cold." };
const post = (body, headers) => ({
  method: "POST",
  headers: { ...AUTH, ...headers },
  body: typeof body === "string" ? body : JSON.stringify(body),
});
const toolCall = (name, fields) => ({
  jsonrpc: "2.0",
  id: 1,
  method: "tools/call",
  params: { name, arguments: fields },
});
const JSON_TYPE = { "Content-Type": "application/json" };

test("the key comes from either header, and never from the server's environment", async () => {
  const t = await testApp({ API_KEY: OWNER_KEY });
  expect((await t.request("/v1/account", { headers: { authorization: `bearer ${OWNER_KEY}` } })).status).toBe(200);
  expect((await t.request("/v1/account", { headers: { "X-API-Key": OWNER_KEY } })).status).toBe(200);
  expect((await t.request("/v1/account")).status).toBe(401);
  const overMcp = await t.request("/mcp", {
    method: "POST",
    headers: JSON_TYPE,
    body: JSON.stringify(toolCall("get_account")),
  });
  expect((await overMcp.json()).result.content[0].text).toContain("unauthorized");
});

test.each([
  ["an unknown route", "/v1/nothing", {}, 404, "not_found"],
  ["a well-known path", "/.well-known/oauth-authorization-server", {}, 404, "not_found"],
  ["broken JSON", "/v1/hooks/score", post("{"), 400, "invalid_request"],
  ["a JSON list", "/v1/hooks/score", post("[]"), 400, "invalid_request"],
  [
    "deep nesting",
    "/v1/hooks/score",
    post(`{"text":${"[".repeat(200_000)}${"]".repeat(200_000)}}`),
    400,
    "invalid_request",
  ],
  ["a bad escape in the path", "/v1/hooks/%E0%A4%A", { headers: AUTH }, 404, "not_found"],
  [
    "two different idempotency keys",
    "/v1/hooks/score",
    post({ ...LINE, idempotency_key: "a" }, { "Idempotency-Key": "b" }),
    400,
    "invalid_request",
  ],
  ["a foreign origin", "/mcp", post("{}", { Origin: "https://evil.example" }), 403, "forbidden"],
  ["a foreign host", "/v1/account", { headers: { ...AUTH, Host: "evil.example" } }, 403, "forbidden"],
])("%s gets the error envelope and its request id", async (_, path, init, status, code) => {
  const response = await (await testApp()).request(path, init);
  expect(response.status).toBe(status);
  expect((await response.json()).error).toMatchObject({ code, request_id: response.headers.get("x-request-id") });
});

test("a body over the limit is refused, declared or chunked", async () => {
  const url = `${(await testApp()).listen()}/v1/hooks/score`;
  const body = JSON.stringify(LINE).padEnd(MAX_BODY_BYTES + 1);
  const chunked = new Blob([body]).stream().pipeThrough(new TransformStream());
  for (const sent of [body, chunked]) {
    expect((await fetch(url, { method: "POST", headers: AUTH, body: sent, keepalive: false })).status).toBe(413);
  }
  expect((await fetch(url, post(body.slice(0, -1)))).status).toBe(200);
});

test("the Idempotency-Key header is the field", async () => {
  const t = await testApp();
  await t.request("/v1/hooks/score", post(LINE, { "Idempotency-Key": "k" }));
  expect((await t.owner.call("score_hook", { ...LINE, idempotency_key: "k" }, "mcp")).replayed).toBeTrue();
});

test("an account has one rate window over REST and MCP, and keyless calls one for each address", async () => {
  const t = await testApp({ RATE_LIMIT: 2 });
  expect((await t.request("/v1/account", { headers: AUTH })).headers.get("x-ratelimit-remaining")).toBe("1");
  expect((await t.request("/mcp", post(toolCall("get_account"), JSON_TYPE))).headers.get("x-ratelimit-remaining")).toBe(
    "0",
  );
  t.clock.advance(20_000);
  const refused = await t.request("/v1/account", { headers: AUTH });
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "40"]);

  const statuses = [];
  for (const address of ["192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2"])
    statuses.push((await t.request("/v1/account", {}, address)).status);
  expect(statuses).toEqual([401, 401, 429, 401]);
  t.clock.advance(MINUTE - 20_000);
  expect((await t.request("/v1/account", { headers: AUTH })).status).toBe(200);
});

test.each([
  ["/mcp/", "application/json"],
  ["/mcp?tools=core", "*/*"],
])("MCP at %s answers a client that accepts only %s, and sends null arguments", async (path, accept) => {
  const response = await (await testApp()).request(
    path,
    post(toolCall("pricing", null), { ...JSON_TYPE, Accept: accept }),
  );
  expect((await response.json()).result.structuredContent.unit).toBe("credits");
});

test("each call of a JSON-RPC batch is charged under its own request id", async () => {
  const batch = [1, 2].map((id) => ({ ...toolCall("score_hook", LINE), id }));
  const replies = await (await (await testApp()).request("/mcp", post(batch, JSON_TYPE))).json();
  expect(new Set(replies.map(({ result }) => result.structuredContent.request_id)).size).toBe(2);
});

test("a file sent as a form is read with the fields beside it", async () => {
  const body = new FormData();
  body.set("file", new File(["text,views\nThe pan that outlived its owner,900\n"], "posts.csv"));
  body.set("dry_run", "true");
  const response = await fetch(`${(await testApp()).listen()}/v1/outcomes/import`, {
    method: "POST",
    headers: AUTH,
    body,
  });
  expect(await response.json()).toMatchObject({ dry_run: true, imported: 1, skipped: [], preview: [{ row: 2 }] });
});

test("a page that an MCP client would cut comes with a lower limit", async () => {
  const t = await testApp();
  for (let saved = 0; saved < 200; saved += 25)
    await t.owner.call("save_hooks", { texts: Array(25).fill(LINE.text.repeat(5)) });
  const response = await t.request("/mcp", post(toolCall("list_hooks", { limit: 200 }), JSON_TYPE));
  const { hooks, limit, total } = (await response.json()).result.structuredContent;
  expect([hooks.length, total]).toEqual([limit, 200]);
  expect(limit).toBeWithin(50, 200);
});

test("the log is JSON, and holds no key and no user text, even after a fault", async () => {
  const t = await testApp();
  await t.request("/v1/hooks/generate", post({ topic: "zanzibar spices", tags: ["zanzibar"] }));
  await t.request("/v1/hooks?zanzibar=1", { headers: AUTH });
  await t.services.store.write((tx) =>
    tx.run("create trigger fault before insert on hooks begin select raise(abort, 'zanzibar'); end"),
  );
  expect((await t.request("/v1/hooks", post({ texts: ["zanzibar spices"] }))).status).toBe(500);

  const lines = t
    .logs()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.map(({ outcome, event }) => outcome ?? event)).toEqual([
    "ok",
    "invalid_request",
    "call_failed",
    "internal",
  ]);
  expect(t.logs()).not.toMatch(/zanzibar|vhg_sk_/);
});
