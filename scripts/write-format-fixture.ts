// Writes test/formats/N: a database in the newest format, and what the operations read from it today.
// Run it once for each new format. A released format's files must never be written again.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createApp } from "../src/app.ts";
import { DAY } from "../src/base/clock.ts";
import { readSettings } from "../src/base/settings.ts";
import { CATALOG } from "../src/operations/catalog.ts";
import type { Operation } from "../src/operations/define.ts";
import { invoke } from "../src/operations/invoke.ts";
import { writeBackup } from "../src/store/backup/write-backup.ts";
import { MIGRATIONS } from "../src/store/migrate.ts";
import { localOrigin } from "../src/transports/cli/host.ts";

const NOW = Date.UTC(2026, 0, 15, 12);
const ADMIN_KEY = "admin-key-of-the-fixture";
/** Worked out at each reading, and so free to differ in a later release. */
const NOT_STORED = new Set([
  "docs",
  "note",
  "notes",
  "warning",
  "rate_limit",
  "eta_seconds",
  "poll_after_seconds",
  "spoken_seconds",
]);

/** The fields of replies that later calls need. */
type Ids = Record<"api_key" | "prefix" | "profile_id" | "job_id", string> & { hooks: Array<{ hook_id: string }> };

const stripe = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch: () => Response.json({ id: "cs_1", url: "https://checkout.example/cs_1", expires_at: (NOW + DAY) / 1000 }),
});
const dataDir = mkdtempSync(join(tmpdir(), "vhgengine-"));
const settings = readSettings({
  VHGENGINE_DATA_DIR: dataDir,
  VHGENGINE_ADMIN_KEY: ADMIN_KEY,
  VHGENGINE_WEBHOOK_ALLOW: "127.0.0.0/8",
  VHGENGINE_STRIPE_SECRET_KEY: "sk_test_fixture",
  VHGENGINE_STRIPE_WEBHOOK_SECRET: "whsec_fixture",
  VHGENGINE_STRIPE_API_URL: stripe.url.origin,
});
const open = (): ReturnType<typeof createApp> =>
  createApp(settings, { clock: { now: () => NOW }, write: () => undefined });
let app = await open();

async function call(key: string, name: string, fields: object = {}): Promise<Ids> {
  const operation = CATALOG.find((one) => one.name === name) as Operation;
  const origin = { ...localOrigin("cli", settings, false), transport: "rest" as const, bearer: key };
  const outcome = await invoke(app.services, operation, origin, () => fields);
  if (outcome.error) throw new Error(`${name}: ${outcome.error.message}`);
  return outcome.reply as Ids;
}

const signup = {
  name: "Bäckerei",
  email: "baker@example.com",
  admin_key: ADMIN_KEY,
  idempotency_key: "the-fixture's-signup",
};
const { api_key: key } = await call("", "signup", signup);
const { api_key: cappedKey } = await call(key, "create_key", {
  name: "agent",
  scopes: ["spend"],
  daily_credit_cap: 100,
});
await call(key, "revoke_key", { prefix: (await call(key, "create_key", { name: "old" })).prefix });
await call(key, "add_credits", { amount: 250, admin_key: ADMIN_KEY });
const order = { pack: 1000, idempotency_key: "order" };
await call(key, "create_checkout", order);
// No sender runs, here or in the test, so its deliveries stay pending.
await call(key, "set_webhook", { url: "http://127.0.0.1/never-called" });

const voice = { display_name: "Bakery 🥖", audience: "home bakers", avoid: ["hack"], examples: ["Flour is a liar."] };
const { profile_id } = await call(key, "create_creator_profile", voice);
await call(key, "update_creator_profile", { ...voice, profile_id, expected_version: 1, stance: "Timers mislead." });

const script = "Most flat loaves are underproofed. My starter doubled in 4 hours once the kitchen was warm.";
const brief = { topic: "sourdough", count: 2, script, profile_id, tags: ["launch"], idempotency_key: "first" };
const [written] = (await call(cappedKey, "generate_hooks", brief)).hooks;
const [saved] = (await call(key, "save_hooks", { texts: ["Your sourdough is dense because your kitchen is cold."] }))
  .hooks;
const [remixed] = (await call(key, "remix_hook", { hook_id: saved?.hook_id, count: 1 })).hooks;
await call(key, "report_outcome", { hook_id: saved?.hook_id, views: 1200, likes: 80, platform: "tiktok" });
const posts = ["The pan that outlived its owner,900,2026-01-02", "Why is your crust soft?,4100,2026-01-03"];
await call(key, "import_outcomes", { content: ["text,views,date", ...posts].join("\n"), platform: "x", profile_id });

const cancelled = await call(key, "start_generate_job", { topic: "rye bread" });
await call(key, "cancel_job", { job_id: cancelled.job_id });
const finished = await call(key, "start_generate_job", { topics: ["cold brew", "knife skills"], count: 1 });
await app.startWorkers();
await call(key, "wait_for_job", { job_id: finished.job_id });
await app.drain();
app.close();
app = await open();
const queued = await call(key, "start_generate_job", { topic: "cast iron care", count: 2, profile_id });

const LISTS = [
  "list_keys",
  "list_hooks",
  "list_outcomes",
  "list_jobs",
  "list_creator_profiles",
  "list_webhook_deliveries",
];
const READS: Array<[key: string, name: string, fields?: object]> = [
  ...[...LISTS, "get_account", "get_usage", "get_webhook"].map((name): [string, string] => [key, name]),
  ...[written, saved, remixed].map((hook): [string, string, object] => [key, "get_hook", { hook_id: hook?.hook_id }]),
  ...[cancelled, finished].map(({ job_id }): [string, string, object] => [key, "get_job", { job_id }]),
  [key, "get_creator_profile", { profile_id, version: 1 }],
  [key, "get_creator_profile", { profile_id }],
  [cappedKey, "list_hooks", { tag: "launch" }],
  [ADMIN_KEY, "admin_list_accounts"],
  // Retries, which must still be known as retries.
  [cappedKey, "generate_hooks", brief],
  [key, "create_checkout", order],
  ["", "signup", signup],
];
const reads = [];
for (const [key, name, fields] of READS) reads.push({ key, name, fields, reply: await call(key, name, fields) });

const folder = `test/formats/${MIGRATIONS.length}`;
mkdirSync(folder, { recursive: true });
writeBackup(dataDir, `${folder}/vhgengine.db`);
const record = { now: NOW, key, profile_id, queued_job_id: queued.job_id, reads };
const json = JSON.stringify(record, (name, value) => (NOT_STORED.has(name) ? undefined : value), 1);
writeFileSync(`${folder}/reads.generated.json`, `${json}\n`);

await app.drain();
app.close();
await stripe.stop();
rmSync(dataDir, { recursive: true });
console.log(`Wrote ${folder}`);
