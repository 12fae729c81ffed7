import { Database } from "bun:sqlite";
import { expect, test } from "bun:test";
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runBinary, serveBinary } from "../support/binary.ts";
import { ADMIN_KEY, OWNER_KEY, tempFolder } from "../support/test-app.ts";

const write = (server, count) => server.rest(OWNER_KEY, "POST /v1/hooks/generate", { topic: "sourdough", count });
const hooksIn = async (DATA_DIR) => JSON.parse((await runBinary(["call", "list_hooks"], { DATA_DIR })).stdout).total;

function changed(path, sql) {
  using database = new Database(path);
  database.run(sql);
}

test("a live server's backup is restored once the server is gone, and the replaced data can be had back", async () => {
  const server = await serveBinary();
  const settings = { DATA_DIR: server.dataDir };
  const file = join(tempFolder(), "it's a backup.db");
  await write(server, 2);
  expect(await runBinary(["backup", file], settings)).toMatchObject({ code: 0, stderr: "" });
  await write(server, 3);

  const refused = await runBinary(["restore", file, "--wait", "0"], settings);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("Stop it, then restore") });
  expect((await server.rest(OWNER_KEY, "GET /v1/hooks")).body.total).toBe(5);

  // Killed, so that the last commits are still in the write-ahead log and nothing has let go of the lock.
  await server.stop("SIGKILL");
  const { replaced_database } = JSON.parse((await runBinary(["restore", file, "--json"], settings)).stdout);
  expect(await hooksIn(server.dataDir)).toBe(2);
  expect((await runBinary(["restore", replaced_database], settings)).code).toBe(0);
  expect(await hooksIn(server.dataDir)).toBe(5);
});

test("restore waits for a server that is stopping", async () => {
  const server = await serveBinary();
  const { path } = (await server.rest(ADMIN_KEY, "POST /v1/admin/backups")).body;
  const restoring = runBinary(["restore", path, "--wait", "20"], { DATA_DIR: server.dataDir });
  await write(server, 1);
  await server.stop();
  expect((await restoring).code).toBe(0);
  expect(await hooksIn(server.dataDir)).toBe(0);
});

test.each([
  ["an empty file", (path) => writeFileSync(path, ""), "not a vhgengine database"],
  ["a text file", (path) => writeFileSync(path, "hello ".repeat(500)), "not a database"],
  ["another program's database", (path) => changed(path, "pragma application_id = 0"), "not a vhgengine database"],
  ["a newer version's backup", (path) => changed(path, "pragma user_version = 99"), "from a newer version"],
  ["half a backup", (path) => writeFileSync(path, readFileSync(path).subarray(0, 65_536)), "no sound backup"],
  ["a backup with a bad page", (path) => writeFileSync(path, readFileSync(path).fill(7, 8192, 12_288)), "no sound"],
])("restore refuses %s, and changes nothing", async (_, spoil, message) => {
  const settings = { DATA_DIR: tempFolder() };
  const file = join(tempFolder(), "backup.db");
  await runBinary(["call", "get_account"], settings);
  await runBinary(["backup", file], settings);
  spoil(file);
  const snapshot = () => [readdirSync(settings.DATA_DIR).sort(), readFileSync(join(settings.DATA_DIR, "vhgengine.db"))];
  const before = snapshot();

  const { code, stderr } = await runBinary(["restore", file], settings);
  expect(code).not.toBe(0);
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(message)]);
  expect(snapshot()).toEqual(before);
});

test("restore replaces a damaged database, and a backup copied into place by hand opens too", async () => {
  const settings = { DATA_DIR: tempFolder() };
  const file = join(tempFolder(), "backup.db");
  await runBinary(["generate", "sourdough"], settings);
  await runBinary(["backup", file], settings);
  writeFileSync(join(settings.DATA_DIR, "vhgengine.db"), "damage ".repeat(500));
  expect((await runBinary(["serve"], { ...settings, PORT: 0 })).stderr).toContain("vhgengine restore FILE");
  expect((await runBinary(["restore", file], settings)).code).toBe(0);
  expect(await hooksIn(settings.DATA_DIR)).toBe(5);

  const byHand = tempFolder();
  copyFileSync(file, join(byHand, "vhgengine.db"));
  expect(await hooksIn(byHand)).toBe(5);
});

test("backup overwrites nothing, and makes no database where there is none", async () => {
  const DATA_DIR = tempFolder();
  const stderrOf = async (file) => (await runBinary(["backup", join(DATA_DIR, file)], { DATA_DIR })).stderr;
  expect(await stderrOf("backup.db")).toContain("no database");
  expect(readdirSync(DATA_DIR)).toEqual([]);
  await runBinary(["call", "get_account"], { DATA_DIR });
  expect(await stderrOf("vhgengine.db")).toContain("already exists");
  expect(await stderrOf("nowhere/backup.db")).toContain("is missing");
});

test("every data file is for its owner only", async () => {
  const server = await serveBinary({ DATA_DIR: join(tempFolder(), "data"), OWNER_KEY: "" });
  await server.rest(ADMIN_KEY, "POST /v1/admin/backups");
  await runBinary(["backup", join(server.dataDir, "copy.db")], { DATA_DIR: server.dataDir });
  const names = [".", ...readdirSync(server.dataDir, { recursive: true })];
  expect(names).toEqual(expect.arrayContaining(["vhgengine.db-wal", "initial-keys", "backups", "copy.db"]));
  expect(names.filter((name) => statSync(join(server.dataDir, name)).mode & 0o077)).toEqual([]);
});
