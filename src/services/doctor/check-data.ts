import { accessSync, constants, existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Cron } from "croner";
import { sql } from "drizzle-orm";
import { formatTime, HOUR } from "../../base/clock.ts";
import type { Sqlite } from "../../base/runtime/runtime.ts";
import type { Settings } from "../../base/settings.ts";
import { listBackups } from "../../store/backup/backup-files.ts";
import { freeBytes } from "../../store/backup/write-backup.ts";
import { findDamage, readPragma } from "../../store/connect.ts";
import { damaged, databasePath, explainingFaults } from "../../store/data-folder.ts";
import { MIGRATIONS, readFormat } from "../../store/migrate.ts";
import { accounts } from "../../store/schema/accounts.ts";
import { dailyUsage, ledger } from "../../store/schema/credits.ts";
import { drizzleOn } from "../../store/store.ts";
import { type Finding, fail, ok, skip, warn } from "./finding.ts";

const MB = 2 ** 20;
const LOW_SPACE = 100 * MB;

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

export function checkFolder(dataDir: string): Finding {
  return explainingFaults(`The data folder ${dataDir}`, () => {
    const folder = nearestExisting(dataDir);
    if (!statSync(folder).isDirectory()) return fail(`${folder} is a file, where a folder is needed.`);
    accessSync(folder, constants.W_OK);
    const free = freeBytes(folder);
    const space = `${Math.floor(free / MB).toLocaleString("en")} MB free`;
    if (free < MB) return fail(`The disk of ${dataDir} is full. Free some space.`);
    if (folder !== dataDir) return ok(`${dataDir} will be made at the first start (${space}).`);

    const names = readdirSync(dataDir).filter((name) => /^(vhgengine\.db|initial-keys|backups$)/.test(name));
    const modeOf = (name: string): number => statSync(join(dataDir, name), { throwIfNoEntry: false })?.mode ?? 0;
    const exposed = process.platform === "win32" ? [] : names.filter((name) => modeOf(name) & 0o077);
    if (exposed.length > 0) return warn(`Other users may read ${exposed.join(", ")}. Run: chmod -R go= ${dataDir}`);
    const size = statSync(databasePath(dataDir), { throwIfNoEntry: false })?.size ?? 0;
    if (free < size + LOW_SPACE) return warn(`${dataDir} has only ${space}, which leaves little room beside a backup.`);
    return ok(`${dataDir} is writable and private (${space}).`);
  });
}

export function checkDatabase(sqlite: Sqlite): Finding {
  const format = readFormat(sqlite);
  const damage = findDamage(sqlite);
  if (damage) throw damaged(damage);
  const orphaned = readPragma(sqlite, "foreign_key_check");
  if (orphaned) throw damaged(`rows of ${orphaned} have lost their parents`);
  const upgrade = format < MIGRATIONS.length ? ` The next start upgrades it to ${MIGRATIONS.length}.` : "";
  return ok(`Every page and index passed the integrity check. Its format is ${format}.${upgrade}`);
}

/** One statement, so that it sees one moment of a running server. */
export function checkLedger(sqlite: Sqlite): Finding {
  if (readFormat(sqlite) < MIGRATIONS.length) return skip("It is checked once the database is upgraded.");
  const rows = drizzleOn(sqlite).all<{ id: string; balance: number; moved: number; cost: number; counted: number }>(sql`
    select id, balance, coalesce(moved, 0) as moved, coalesce(cost, 0) as cost, coalesce(counted, 0) as counted
    from ${accounts}
    left join (select account_id as id, sum(delta) as moved, sum(cost) as cost from ${ledger} group by 1) using (id)
    left join (select account_id as id, sum(cost) as counted from ${dailyUsage} group by 1) using (id)`);
  const wrong = rows.filter(({ balance, moved, cost, counted }) => balance !== moved || cost !== counted);
  const [first] = wrong;
  if (!first) return ok(`Balances and usage equal the ledger's sums (accounts: ${rows.length}).`);
  return fail(
    `${wrong.length} of ${rows.length} accounts differ from the ledger. ${first.id} has balance ${first.balance} and usage ${first.counted}, where the ledger gives ${first.moved} and ${first.cost}. Restore a backup from before the database was changed by hand.`,
  );
}

export function checkBackups({ DATA_DIR, BACKUP_CRON, BACKUP_KEEP }: Settings, now: number): Finding {
  if (BACKUP_CRON === "off" || BACKUP_KEEP === 0) return warn("Scheduled backups are off.");
  const newest = listBackups(DATA_DIR).find(({ kind }) => kind !== "before-restore");
  const due = new Cron(BACKUP_CRON, { utcOffset: 0 }).nextRun(new Date(newest?.createdAt ?? now))?.getTime() ?? now;
  if (!newest) return ok(`None yet. A running server takes the next at ${formatTime(due)}.`);
  const latest = `The newest is from ${formatTime(newest.createdAt)}.`;
  return now < due + HOUR ? ok(latest) : warn(`${latest} One is overdue: look for backup_failed in the server's log.`);
}
