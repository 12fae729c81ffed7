import { expect, test } from "bun:test";
import { join } from "node:path";
import { compile } from "../../scripts/compile.ts";
import { thirdPartyNotices } from "../../scripts/third-party-notices.ts";
import { tempFolder } from "../support/test-app.ts";

test("the notices name what the server and its pages bundle, and the data's credits, but no tool", async () => {
  const notices = thirdPartyNotices(await compile({ outfile: join(tempFolder(), "vhgengine") }));
  const packages = [...notices.matchAll(/^={80}\n(\S+) \d/gm)].map(([, name]) => name);
  expect(packages).toEqual(
    expect.arrayContaining(["Bun", "hono", "csv-parse", "preact", "@fontsource-variable/inter"]),
  );
  expect(packages).not.toContain("typescript");
  for (const credit of ["Upworthy", "Kevin Atkinson", "Apache License"]) expect(notices).toContain(credit);
}, 120_000);
