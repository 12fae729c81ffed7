import { Database } from "bun:sqlite";
import { expect, test } from "bun:test";
import { join } from "node:path";
import { serveBinary } from "../support/binary.ts";
import { brokenPromises } from "../support/books.ts";
import { ADMIN_KEY, tempFolder } from "../support/test-app.ts";

const KILLS = process.env.CI ? 20 : 4;
const CLIENTS = 8;
const CREDITS = 1_000_000;

const CALLS = [
  (n) => ["POST /v1/hooks/score", { text: `Pull the tape after ${n} minutes.` }],
  (n) => ["POST /v1/hooks/generate", { topic: "standing desks", count: 2, seed: n }],
  (n) => ["POST /v1/jobs", { topics: ["rice", "kites", "maps"], count: 1, seed: n }],
  (n) => ["POST /v1/hooks/generate-batch", { topics: ["tea", "tents"], count: 1, seed: n }],
];

test(`killed ${KILLS} times under load, the binary loses and doubles nothing`, async () => {
  const settings = { DATA_DIR: tempFolder(), SIGNUP_CREDITS: CREDITS };
  let server = await serveBinary(settings);
  const key = (await server.rest(undefined, "POST /v1/signup", { admin_key: ADMIN_KEY })).body.api_key;
  const send = (n) => {
    const [route, fields] = CALLS[n % CALLS.length](n);
    return server.rest(key, route, { ...fields, idempotency_key: `call-${n}` });
  };

  const acknowledged = new Map();
  let sent = 0;
  for (let kill = 0; kill < KILLS; kill += 1) {
    const killAt = acknowledged.size + 20 + ((kill * 7) % 23);
    const client = async () => {
      for (;;) {
        const n = sent++;
        const reply = await send(n).catch(() => undefined);
        if (!reply) return;
        expect(reply.status).toBe(200);
        acknowledged.set(n, reply.body);
        if (acknowledged.size === killAt) await server.stop("SIGKILL");
      }
    };
    await Promise.all(Array.from({ length: CLIENTS }, client));
    server = await serveBinary(settings);
  }
  expect(acknowledged.size).toBeLessThan(sent);

  // Every call is sent again, as a client that cannot tell what happened would. A dead call's lease has to run out first.
  for (let n = 0; n < sent; n += 1) {
    let reply = await send(n);
    while (reply.body.error?.details.reason === "in_progress") reply = await Bun.sleep(250).then(() => send(n));
    expect(reply.status).toBe(200);
    const { hooks, results, job_id, request_id } = acknowledged.get(n) ?? {};
    if (request_id)
      expect(reply.body).toMatchObject(
        JSON.parse(JSON.stringify({ hooks, results, job_id, request_id, replayed: true })),
      );
    if (reply.body.job_id)
      expect((await server.rest(key, `GET /v1/jobs/${reply.body.job_id}/wait?timeout_seconds=30`)).body.status).toBe(
        "succeeded",
      );
  }

  const cost = Array.from({ length: sent }, (_, n) => [1, 2, 3, 2][n % CALLS.length]).reduce((sum, one) => sum + one);
  expect((await server.rest(key, "GET /v1/account")).body).toMatchObject({ credits: CREDITS - cost, credits_held: 0 });
  expect(await server.stop()).toBe(0);
  using database = new Database(join(settings.DATA_DIR, "vhgengine.db"));
  expect(database.query("pragma integrity_check").values()).toEqual([["ok"]]);
  expect(brokenPromises((query) => database.query(query).all())).toEqual([]);
}, 240_000);
