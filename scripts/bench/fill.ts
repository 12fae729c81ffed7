import { Database } from "bun:sqlite";
import { databasePath } from "../../src/store/data-folder.ts";
import type { Engine } from "./servers.ts";
import { nextTopic } from "./workload.ts";

export function openData({ dataDir }: Engine): Database {
  const database = new Database(databasePath(dataDir));
  database.exec("pragma busy_timeout = 60000; pragma cache_size = -200000");
  return database;
}

/** Copies a table's newest row `rows` times. Each changed column is an SQL expression of the copy's number, `n`. */
function copyRow(database: Database, table: string, rows: number, changed: Record<string, string>): void {
  const names = database
    .query(`select name from pragma_table_info('${table}') where name != 'seq'`)
    .values()
    .flat()
    .map(String);
  database.exec(`
    with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${rows}),
      model as materialized (select * from ${table} order by rowid desc limit 1)
    insert into ${table} (${names.map((name) => `"${name}"`)})
    select ${names.map((name) => changed[name] ?? `model."${name}"`)} from numbers, model`);
}

/**
 * Adds `rows` hooks and as many ledger rows, copied from real ones, with a tenth as many jobs. `own` of the hooks and
 * ledger rows are the engine's account's, spread evenly among the others.
 */
export async function fill(engine: Engine, rows: number, own: number): Promise<void> {
  const { job_id } = await engine.call<{ job_id: string }>("POST /v1/jobs", { topic: nextTopic() });
  await engine.call(`GET /v1/jobs/${job_id}/wait`);
  using database = openData(engine);
  const number = (kind: string): string => `printf('${kind}_%024d', n)`;
  const account_id = `iif(n % ${rows / own} = 0, model.account_id, (select owner_account_id from installation))`;
  const shared = { account_id, request_id: number("req") };
  copyRow(database, "hooks", rows, { ...shared, id: number("hook"), topic: "model.topic || n" });
  copyRow(database, "ledger", rows, { ...shared, reference: number("copy"), delta: "0" });
  copyRow(database, "jobs", rows / 10, { ...shared, id: number("job") });
  database.exec("pragma wal_checkpoint(truncate)");
}
