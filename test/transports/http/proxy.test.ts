import { expect, test } from "bun:test";
import { testApp } from "../../support/test-app.ts";

const PROXY = "10.0.0.2";
const TRUST_PROXY = "10.0.0.0/8, fd00::/8";

/** Two keyless calls share a rate window exactly when they are taken for one client. */
test.each([
  ["two clients of a proxy", [PROXY, "192.0.2.1"], [PROXY, "192.0.2.2"], false],
  ["one client, with and without the proxy", [PROXY, "192.0.2.1"], ["192.0.2.1"], true],
  ["a client that puts its own entry first", [PROXY, "192.0.2.7, 192.0.2.1"], [PROXY, "192.0.2.8, 192.0.2.1"], true],
  ["a client behind two proxies", [PROXY, "192.0.2.1, 10.9.9.9"], ["192.0.2.1"], true],
  ["a stranger that sends the header", ["192.0.2.1", "192.0.2.7"], ["192.0.2.1", "192.0.2.8"], true],
  ["a proxy seen through an IPv6 socket", [`::ffff:${PROXY}`, "192.0.2.1"], ["::ffff:192.0.2.1"], true],
  ["entries with ports", [PROXY, "192.0.2.1:4711"], ["fd00::1", "192.0.2.1:4712"], true],
  ["IPv6 in two spellings", [PROXY, "[2001:db8::1]:4711"], [PROXY, "2001:DB8:0::1"], true],
  ["an entry that is no address", [PROXY, "192.0.2.1, unknown"], [PROXY], true],
])("client address: %s", async (_, first, second, isOneClient) => {
  const { request } = await testApp({ TRUST_PROXY, RATE_LIMIT: 1 });
  const call = ([peer, chain]) => request("/v1/pricing", { headers: chain ? { "X-Forwarded-For": chain } : {} }, peer);
  expect((await call(first)).status).toBe(200);
  expect((await call(second)).status).toBe(isOneClient ? 429 : 200);
});

const FORWARDED = { "X-Forwarded-Proto": "https", "X-Forwarded-Host": "hooks.example.com" };

test.each([
  ["a trusted proxy's headers", { TRUST_PROXY }, FORWARDED, "https://hooks.example.com"],
  ["the scheme alone", { TRUST_PROXY }, { "X-Forwarded-Proto": "https, http" }, "https://localhost"],
  ["no one's headers, by default", {}, FORWARDED, "http://localhost"],
  ["no stranger's headers", { TRUST_PROXY: "172.16.0.0/12" }, FORWARDED, "http://localhost"],
  ["no host that is not one", { TRUST_PROXY }, { "X-Forwarded-Host": "a b" }, "http://localhost"],
  ["the public URL above all", { TRUST_PROXY, PUBLIC_URL: "https://own.example/" }, FORWARDED, "https://own.example"],
])("links follow %s", async (_, settings, headers, origin) => {
  const { request } = await testApp(settings);
  expect(await (await request("/llms.txt", { headers }, PROXY)).text()).toContain(`(${origin}/mcp)`);
});

const PUBLIC = { PUBLIC_URL: "https://hooks.example.com" };
const NAMED = { TRUST_PROXY, ALLOWED_HOSTS: "hooks.example.com" };
const OWN_PAGE = { Origin: "https://hooks.example.com" };

test.each([
  [PUBLIC, { Host: "hooks.example.com", ...OWN_PAGE }, "ok"],
  [PUBLIC, { Host: "127.0.0.1:8787", ...OWN_PAGE }, "ok"],
  [PUBLIC, { Host: "localhost:8787", Origin: "http://localhost:8787" }, "ok"],
  [PUBLIC, { Host: "hooks.example.com", Origin: "http://hooks.example.com" }, "origin"],
  [PUBLIC, { Host: "hooks.example.com", Origin: "https://hooks.example.com:8443" }, "origin"],
  [PUBLIC, { Host: "hooks.example.com", Origin: "null" }, "origin"],
  [PUBLIC, { Host: "other.example" }, "host"],
  [NAMED, { Host: "HOOKS.example.com:443", ...OWN_PAGE }, "ok"],
  [NAMED, { Host: "127.0.0.1:8787", ...FORWARDED, ...OWN_PAGE }, "ok"],
  [NAMED, { Host: "other.example", "X-Forwarded-Host": "localhost" }, "host"],
  [{ TRUST_PROXY }, { Host: "127.0.0.1:8787", ...FORWARDED, ...OWN_PAGE }, "origin"],
  [{ HOST: "0.0.0.0" }, { Host: "any.example", Origin: "https://any.example" }, "ok"],
  [{ HOST: "0.0.0.0" }, { Host: "any.example", ...FORWARDED, ...OWN_PAGE }, "origin"],
  [{ HOST: "0.0.0.0", ...NAMED }, { Host: "any.example" }, "host"],
])("Host and Origin: with %j, %j gives %s", async (settings, headers, expected) => {
  const { request } = await testApp(settings);
  const response = await request("/v1/pricing", { headers }, PROXY);
  const outcome = (await response.json()).error?.details.reason ?? "ok";
  expect([response.status, outcome]).toEqual([expected === "ok" ? 200 : 403, expected]);
});
