import { Database } from "bun:sqlite";
import { expect, test } from "bun:test";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, runBinary, serveBinary } from "../support/binary.ts";
import { testNeeding } from "../support/prerequisite.ts";
import { ADMIN_KEY, OWNER_KEY, tempFolder } from "../support/test-app.ts";

const OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"];
const testWithMounts = testNeeding("a mount namespace", [...OWN_MOUNTS, "true"]);

/** The binary, seeing `mount` applied to its data folder. Nobody else sees that mount. */
const afterMount = (mount) => [...OWN_MOUNTS, "sh", "-c", `${mount} "$VHGENGINE_DATA_DIR" && exec "$0" "$@"`, BINARY];

function expectOneLine({ code, stderr }, message) {
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(message)]);
  expect(code).toBe(1);
}

test("first starts at the same moment all succeed, with one owner and keys that work", async () => {
  const settings = { DATA_DIR: join(tempFolder(), "data"), OWNER_KEY: "" };
  const servers = await Promise.all([1, 2, 3, 4].map(() => serveBinary(settings)));
  const [key] = readFileSync(join(settings.DATA_DIR, "initial-keys"), "utf8").match(/vhg_sk_\w+/);
  for (const { rest } of servers) expect((await rest(key, "GET /v1/account")).body.name).toBe("owner");
  expect((await servers[0].rest(ADMIN_KEY, "GET /v1/admin/accounts")).body.total).toBe(1);
});

test("a port in use is one line, and leaves the data folder untouched", async () => {
  const { port } = new URL((await serveBinary()).url);
  const DATA_DIR = tempFolder();
  expectOneLine(await runBinary(["serve", "--port", port], { DATA_DIR }), `Port ${port} is already in use`);
  expect(readdirSync(DATA_DIR)).toEqual([]);
});

test("a bad setting, a file in the folder's place and a newer database are one line each", async () => {
  const DATA_DIR = tempFolder();
  const serve = (settings) => runBinary(["serve"], { DATA_DIR, PORT: 0, ...settings });
  expectOneLine(await serve({ BACKUP_CRON: "nightly" }), "VHGENGINE_BACKUP_CRON must be");
  writeFileSync(join(DATA_DIR, "file"), "");
  expectOneLine(await serve({ DATA_DIR: join(DATA_DIR, "file") }), "is a file");
  new Database(join(DATA_DIR, "vhgengine.db")).run("pragma user_version = 99");
  expectOneLine(await serve(), "from a newer version");
});

testWithMounts("a read-only folder and a disk that is full at the first start are one line each", async () => {
  const serve = (mount) => runBinary(["serve"], { PORT: 0 }, { command: afterMount(mount) });
  expectOneLine(await serve("mount -t tmpfs -o ro tmpfs"), "is read-only");
  expectOneLine(await serve("mount -t tmpfs -o size=64k tmpfs"), "the disk is full");
});

testWithMounts("a full disk refuses writes in plain words, loses nothing, and needs no restart", async () => {
  const { rest, pid, dataDir } = await serveBinary({}, afterMount("mount -t tmpfs -o size=16m tmpfs"));
  const key = (await rest(undefined, "POST /v1/signup", { admin_key: ADMIN_KEY })).body.api_key;
  const generate = () => rest(key, "POST /v1/hooks/generate", { topic: "sourdough", count: 3 });
  await generate();

  const filler = `/proc/${pid}/root${dataDir}/filler`;
  expect(() => writeFileSync(filler, Buffer.alloc(16 * 2 ** 20))).toThrow("ENOSPC");
  for (const { status, body } of [await generate(), await rest(ADMIN_KEY, "POST /v1/admin/backups")]) {
    expect([status, body.error.details.reason]).toEqual([503, "disk_full"]);
  }
  expect((await rest(key, "GET /v1/account")).body.credits).toBe(497);

  rmSync(filler);
  expect((await generate()).body.credits_remaining).toBe(494);
  expect((await rest(key, "GET /v1/hooks")).body.total).toBe(6);
});

test("plain PORT is honoured, and health tells whether the server answers", async () => {
  const server = await serveBinary({ PORT: "" }, ["env", "PORT=0", BINARY]);
  const { port } = new URL(server.url);
  expect(port).not.toBe("8787");
  expect((await server.rest(OWNER_KEY, "GET /v1/account")).status).toBe(200);
  const health = () => runBinary(["health"], { HOST: "0.0.0.0" }, { command: ["env", `PORT=${port}`, BINARY] });
  expect(await health()).toMatchObject({ code: 0, stdout: "ok\n" });
  await server.stop();
  expectOneLine(await health(), "No healthy server");
});

test("the start script hands its process to the server, so that a signal to npm stops it", async () => {
  const { scripts } = await Bun.file(join(import.meta.dir, "../../package.json")).json();
  const serving = scripts.start.replace("node build.mjs", "true").replace("./vhgengine", BINARY);
  const server = await serveBinary({}, ["sh", "-c", serving]);
  await server.stop();
  await expect(fetch(`${server.url}/health`)).rejects.toThrow();
});
