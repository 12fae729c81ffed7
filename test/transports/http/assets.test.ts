import { expect, test } from "bun:test";
import { gunzipSync } from "node:zlib";
import { testApp } from "../../support/test-app.ts";

test.each(["/", "/docs"])("%s and all that it names are served under a strict policy", async (path) => {
  const { request } = await testApp();
  const page = await request(path);
  expect(page.headers.get("content-type")).toStartWith("text/html");
  expect(page.headers.get("cache-control")).toBe("no-cache");
  expect(page.headers.get("content-security-policy")).toStartWith("default-src 'none'");
  expect(page.headers.get("content-security-policy")).not.toMatch(/unsafe|data:|https?:|\*/);

  const named = [...(await page.text()).matchAll(/<(?:script|link) [^>]*?(?:src|href)="([^"]+)"/g)];
  expect(named.length).toBeGreaterThan(2);
  for (const [, address] of named) {
    expect(address).toStartWith("/assets/");
    expect((await request(address)).headers.get("cache-control")).toContain("immutable");
  }
});

test("a page is compressed only for a client that asks", async () => {
  const { request } = await testApp();
  const plain = await request("/");
  const packed = await request("/", { headers: { "Accept-Encoding": "br, gzip" } });
  expect([plain, packed].map(({ headers }) => headers.get("content-encoding"))).toEqual([null, "gzip"]);
  expect(gunzipSync(await packed.bytes()).toString()).toBe(await plain.text());
});

test.each(["/assets/missing.js", "/assets/constructor", "/assets/..%2Fpackage.json"])(
  "%s is not found",
  async (path) => {
    const { request } = await testApp();
    expect((await request(path)).status).toBe(404);
  },
);
