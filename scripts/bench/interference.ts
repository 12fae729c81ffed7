import { fill, openData } from "./fill.ts";
import { CONNECTIONS, load, type Measured } from "./load.ts";
import { figure, printTable } from "./report.ts";
import { ADMIN_KEY, type Engine, startEngine } from "./servers.ts";
import { nextLine, nextTopic, WORK } from "./workload.ts";

const ROWS = 100_000;
const IMPORT_ROWS = 20_000;
const QUIET_MS = 3000;

/** Gets ready, and gives the long work to be run under load. */
type Chore = (engine: Engine) => () => Promise<unknown>;

const CHORES: Record<string, Chore> = {
  "a job of 100 topics, 10 hooks each": (engine) => async () => {
    const { job_id } = await engine.call<{ job_id: string }>("POST /v1/jobs", {
      topics: Array.from({ length: 100 }, nextTopic),
      count: 10,
    });
    const { status } = await engine.call<{ status: string }>(`GET /v1/jobs/${job_id}/wait?timeout_seconds=120&limit=1`);
    if (status !== "succeeded") throw new Error(`The job is ${status}.`);
  },
  [`an import of ${figure(IMPORT_ROWS)} posts`]: (engine) => {
    const rows = Array.from(
      { length: IMPORT_ROWS },
      (_, n) => `${nextLine()},${(n * 7919) % 50_000},2025-0${1 + (n % 9)}-1${n % 10}`,
    );
    const sheet = `text,views,date\n${rows.join("\n")}`;
    return () => engine.call("POST /v1/outcomes/import?platform=youtube", sheet);
  },
  "an export": (engine) => () => engine.call("GET /v1/usage/export"),
  "a backup": (engine) => () => engine.call("POST /v1/admin/backups", {}, ADMIN_KEY),
  [`the expiry of ${figure(ROWS)} hooks`]: (engine) => {
    const database = openData(engine);
    const due = Date.now() + 2000;
    database.run("update hooks set expires_at = ? where expires_at is not null", [due]);
    Bun.sleepSync(Math.max(0, due - Date.now()));
    return async () => {
      while (database.query("select 1 from hooks where expires_at <= ? limit 1").get(due)) await Bun.sleep(100);
      database.close();
    };
  },
};

export async function interference(): Promise<void> {
  const engine = await startEngine(undefined, { VHGENGINE_EXPIRY_CRON: "* * * * * *" });
  await fill(engine, ROWS, ROWS);
  // The load is another account's, so that its charges are not part of the export.
  const { api_key: key } = await engine.call<{ api_key: string }>(
    "POST /v1/admin/accounts",
    { name: "other", credits: 1e9 },
    ADMIN_KEY,
  );
  const both = (over: Promise<unknown>): Promise<Measured[]> =>
    Promise.all([WORK.account, WORK.score].map((work) => load({ ...engine, key }, work, over, CONNECTIONS / 2)));

  await both(Bun.sleep(QUIET_MS));
  const rows: Array<Array<string | number>> = [];
  for (const [name, prepare] of Object.entries(CHORES)) {
    const quiet = await both(Bun.sleep(QUIET_MS));
    const chore = prepare(engine);
    const began = performance.now();
    const busy = await both(chore());
    const compared = busy.flatMap(({ p99Ms }, index) => {
      const usual = quiet[index]?.p99Ms ?? Number.NaN;
      return [`${figure(usual)} to ${figure(p99Ms)}`, p99Ms / usual];
    });
    rows.push([name, (performance.now() - began) / 1000, ...compared]);
  }
  printTable(
    "Beside long work (target: a ratio of at most 5)",
    ["during", "seconds", "get_account p99 ms", "ratio", "score_hook p99 ms", "ratio"],
    rows,
  );
  await engine.stop();
}
