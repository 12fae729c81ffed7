import { Database } from "bun:sqlite";
import { expect, test } from "bun:test";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newBackupPath } from "../../src/store/backup/backup-files.ts";
import { runBinary, serveBinary } from "../support/binary.ts";
import { httpError, MODEL_KEY, modelServer } from "../support/model-server.ts";
import { ADMIN_KEY, tempFolder, testApp } from "../support/test-app.ts";

/** The exit code, and each check's line without its name. */
async function doctor(settings) {
  const { code, stdout } = await runBinary(["doctor"], settings);
  const lines = [...stdout.matchAll(/^(\w+) +(.{12}) (.+)$/gm)];
  return { code, ...Object.fromEntries(lines.map(([, status, name, text]) => [name.trim(), `${status}: ${text}`])) };
}

async function usedData() {
  const DATA_DIR = tempFolder();
  const product = await testApp({ DATA_DIR });
  await (await product.signup()).call("score_hook", { text: "Stop blaming the starter." });
  await product.close();
  return { DATA_DIR, path: join(DATA_DIR, "vhgengine.db") };
}

test("beside a sound server every check passes, and the model gets a real chat call", async () => {
  const model = await modelServer();
  const { rest, dataDir } = await serveBinary();
  const key = (await rest(undefined, "POST /v1/signup", { admin_key: ADMIN_KEY })).body.api_key;
  await rest(key, "POST /v1/hooks/generate", { topic: "sourdough" });

  const { code, stdout } = await runBinary(["doctor", "--json"], { DATA_DIR: dataDir, ...model.settings });
  const names = ["settings", "data folder", "database", "ledger", "backups", "model"];
  expect(JSON.parse(stdout).checks).toMatchObject(names.map((name) => ({ name, status: "ok" })));
  expect(code).toBe(0);
  expect(model.requests.map(({ path }) => path)).toEqual(["/v1/chat/completions"]);
});

test("before the first start it passes, and makes nothing", async () => {
  const DATA_DIR = join(tempFolder(), "data");
  expect(await doctor({ DATA_DIR })).toMatchObject({ code: 0, database: expect.stringMatching(/^skip/) });
  expect(existsSync(DATA_DIR)).toBe(false);
});

test("it fails for a bad setting and for a refused model key, which it does not show", async () => {
  expect(await doctor({ WORKERS: "many" })).toEqual({ code: 1, settings: expect.stringMatching(/^fail.*_WORKERS/) });
  const report = await doctor((await modelServer(() => httpError(401))).settings);
  expect(report).toMatchObject({ code: 1, model: expect.stringMatching(/^fail.*VHGENGINE_LLM_API_KEY/) });
  expect(JSON.stringify(report)).not.toContain(MODEL_KEY);
});

test("it warns of a misspelt setting, a file that others can read and an overdue backup", async () => {
  const { DATA_DIR, path } = await usedData();
  chmodSync(path, 0o644);
  writeFileSync(newBackupPath(DATA_DIR, "scheduled", Date.UTC(2020, 0, 1)), "");
  expect(await doctor({ DATA_DIR, RATELIMIT: 5 })).toMatchObject({
    code: 0,
    settings: expect.stringMatching(/^warn.*Did you mean VHGENGINE_RATE_LIMIT/),
    "data folder": expect.stringMatching(/^warn.*vhgengine\.db/),
    backups: expect.stringMatching(/^warn.*overdue/),
  });
});

test.each(["update accounts set balance = 9 where not unlimited", "delete from daily_usage"])(
  "it finds that the ledger no longer adds up after: %s",
  async (sql) => {
    const { DATA_DIR, path } = await usedData();
    new Database(path).run(sql);
    expect(await doctor({ DATA_DIR })).toMatchObject({ code: 1, ledger: expect.stringMatching(/^fail: 1 of 2/) });
  },
);

test("it finds a damaged page", async () => {
  const { DATA_DIR, path } = await usedData();
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(7, bytes.length / 2, bytes.length / 2 + 8192));
  expect(await doctor({ DATA_DIR })).toMatchObject({ code: 1, database: expect.stringMatching(/^fail.*damaged/) });
});
