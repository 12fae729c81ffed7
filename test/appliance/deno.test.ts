import { expect } from "bun:test";
import { createHmac } from "node:crypto";
import { join } from "node:path";
import { runBinary, serveBinary } from "../support/binary.ts";
import { httpClient } from "../support/mcp-clients.ts";
import { modelServer } from "../support/model-server.ts";
import { testNeeding } from "../support/prerequisite.ts";
import { ALLOW_LOOPBACK, receiver } from "../support/receiver.ts";
import { ADMIN_KEY, OWNER_KEY, tempFolder } from "../support/test-app.ts";

const ROOT = join(import.meta.dir, "../..");
const DENO = join(ROOT, "node_modules/.bin/deno");
const UNDER_DENO = ["env", "DENO_NO_UPDATE_CHECK=1", DENO, "run", "-A", join(ROOT, "src/main.ts")];
const test = testNeeding("Deno", [DENO, "--version"]);

const BRIEF = {
  topic: "sourdough starter",
  count: 3,
  seed: 7,
  facts: ["My starter doubled in 4 hours at 26 degrees."],
};

test("Deno serves REST, MCP and the web UI beside the binary, on the same database", async () => {
  const deno = await serveBinary({}, UNDER_DENO);
  const binary = await serveBinary({ DATA_DIR: deno.dataDir });
  const generate = async ({ rest }, more) =>
    (await rest(OWNER_KEY, "POST /v1/hooks/generate", { ...BRIEF, ...more })).body;
  const lines = ({ hooks }) => hooks.map(({ text, score }) => ({ text, score }));

  const written = await generate(deno, { idempotency_key: "once" });
  expect(written.hooks).toHaveLength(3);
  expect(await generate(binary, { idempotency_key: "once" })).toMatchObject({ replayed: true, hooks: written.hooks });
  expect(lines(await generate(binary))).toEqual(lines(written));

  for (const era of ["old", "new"]) {
    const client = await httpClient(era, `${deno.url}/mcp`, OWNER_KEY);
    expect((await client.callTool({ name: "list_hooks", arguments: {} })).structuredContent.total).toBe(6);
  }
  for (const path of ["/", "/docs", "/openapi.json", "/llms.txt", "/metrics"]) {
    const pages = [deno, binary].map(({ url }) => fetch(url + path, { headers: { "X-API-Key": ADMIN_KEY } }));
    const [ours, theirs] = await Promise.all(pages);
    expect([path, ours.status, theirs.status]).toEqual([path, 200, 200]);
    if (path === "/") expect(await ours.text()).toBe(await theirs.text());
  }
  expect((await deno.rest("vhg_sk_unknown", "GET /v1/account")).status).toBe(401);
  expect(await deno.stop()).toBe(0);
});

test("Deno runs a job on a model, signs its webhook, and imports a file", async () => {
  const model = await modelServer();
  const { url, post } = receiver();
  const { rest } = await serveBinary({ ...model.settings, ...ALLOW_LOOPBACK }, UNDER_DENO);
  const { secret } = (await rest(OWNER_KEY, "PUT /v1/webhook", { url })).body;
  await post(1);
  const { job_id } = (await rest(OWNER_KEY, "POST /v1/jobs", { topic: "sourdough", mode: "smart", count: 2 })).body;
  expect((await rest(OWNER_KEY, `GET /v1/jobs/${job_id}/wait`)).body.result.hooks).toHaveLength(2);
  const { body, headers } = await post(2);
  expect(JSON.parse(body)).toMatchObject({ type: "job.succeeded", data: { job_id } });
  expect(headers["x-vhg-signature"]).toBe(`sha256=${createHmac("sha256", secret).update(body).digest("hex")}`);

  const content = "text,views,date\nThe pan that outlived its owner,900,2026-01-02\n";
  expect((await rest(OWNER_KEY, "POST /v1/outcomes/import", { content, platform: "x" })).body.imported).toBe(1);
});

test("each runtime heeds the other's lock, and restores the other's backup", async () => {
  const deno = await serveBinary({}, UNDER_DENO);
  const settings = { DATA_DIR: deno.dataDir };
  const inDeno = (...args) => runBinary(args, settings, { command: UNDER_DENO });
  await deno.rest(OWNER_KEY, "POST /v1/hooks", { texts: ["Stop blaming the starter."] });
  const { path } = (await deno.rest(ADMIN_KEY, "POST /v1/admin/backups")).body;
  expect((await runBinary(["restore", path, "--wait", "0"], settings)).stderr).toContain("Stop it, then restore");
  await deno.stop("SIGKILL");
  expect((await runBinary(["restore", path], settings)).code).toBe(0);

  const binary = await serveBinary(settings);
  const file = join(tempFolder(), "backup.db");
  await runBinary(["backup", file], settings);
  expect((await inDeno("restore", file, "--wait", "0")).stderr).toContain("Stop it, then restore");
  await binary.stop();
  expect((await inDeno("restore", file)).code).toBe(0);
  expect((await inDeno("doctor")).code).toBe(0);
  expect(JSON.parse((await inDeno("call", "list_hooks")).stdout).total).toBe(1);
});
