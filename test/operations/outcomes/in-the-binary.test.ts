import { Database } from "bun:sqlite";
import { expect, test } from "bun:test";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { workbook } from "../../engine/import/workbook.ts";
import { runBinary, serveBinary } from "../../support/binary.ts";
import { cleanUp } from "../../support/clean-up.ts";
import { OWNER_KEY, tempFolder } from "../../support/test-app.ts";

test("vhgengine import reads a workbook, prints what it did, and updates from standard input", async () => {
  const settings = { DATA_DIR: tempFolder() };
  const file = join(settings.DATA_DIR, "my posts.xlsx");
  await Bun.write(
    file,
    workbook({
      Posts: [
        ["text", "views"],
        ["Fern care", 12],
        ["Moss care", "lots"],
      ],
    }),
  );

  const first = await runBinary(["import", file, "--platform", "tiktok"], settings);
  expect(first.stdout).toMatch(
    /Fern care[\s\S]*Row 3 skipped[\s\S]*1 imported, 0 updated, 1 skipped \(sheet, tiktok\)/,
  );
  const second = await runBinary(["import", "-", "--json"], settings, { stdin: "text,views\nFern care,40" });
  expect(JSON.parse(second.stdout)).toMatchObject({ imported: 0, updated: 1, platform: "tiktok" });
  expect(await runBinary(["import", "-"], settings, { stdin: "Date,Reach\n2026-01-01,4" })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("daily totals"),
  });
}, 30_000);

test("a server killed during an import shows none of it, and takes the file again", async () => {
  const settings = { DATA_DIR: tempFolder() };
  const content = `text,views\n${Array.from({ length: 3000 }, (_, n) => `Fern tip ${n},${n}`).join("\n")}`;
  const server = await serveBinary(settings);
  const lost = server.rest(OWNER_KEY, "POST /v1/outcomes/import", { content }).catch(() => "lost");
  const database = new Database(join(settings.DATA_DIR, "vhgengine.db"), { readonly: true });
  cleanUp(() => database.close());
  while (!database.query("select 1 from outcomes").get()) await setImmediate();
  await server.stop("SIGKILL");
  expect(await lost).toBe("lost");

  const { rest } = await serveBinary(settings);
  const totals = async () => [
    (await rest(OWNER_KEY, "GET /v1/outcomes")).body.total,
    (await rest(OWNER_KEY, "GET /v1/hooks")).body.total,
  ];
  expect(await totals()).toEqual([0, 0]);
  await rest(OWNER_KEY, "POST /v1/outcomes/import", { content });
  expect(await totals()).toEqual([3000, 3000]);
}, 60_000);
