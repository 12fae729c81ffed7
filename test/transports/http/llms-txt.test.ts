import { expect, test } from "bun:test";
import { TOOLS } from "../../../src/operations/catalog.ts";
import { testApp } from "../../support/test-app.ts";

test("llms.txt needs no key, lists each tool once with its route, and links only to what is served", async () => {
  const url = (await testApp()).listen();
  const response = await fetch(`${url}/llms.txt`);
  expect(response.headers.get("content-type")).toStartWith("text/plain");
  const text = await response.text();
  expect(text).toStartWith("# VHGENGINE\n\n> ");

  const listed = [...text.matchAll(/^- \[(\w+)\]\(\S+\): `(.+?)`/gm)].map(([, name, route]) => `${name} ${route}`);
  expect(listed.sort()).toEqual(TOOLS.map(({ name, route }) => `${name} ${route}`).sort());
  for (const link of new Set(text.match(/(?<=\]\()[^)]+/g))) {
    expect(link).toStartWith(url);
    expect([200, 405]).toContain((await fetch(link)).status);
  }
});
