import { rm } from "node:fs/promises";
import { Cron } from "croner";
import { eq } from "drizzle-orm";
import { type BackupFile, listBackups } from "../../store/backup/backup-files.ts";
import { accounts, installation } from "../../store/schema/accounts.ts";
import type { Services } from "../services.ts";
import { backUp } from "./back-up.ts";

/** Whether a backup fell due while no server ran, as it does every night on a laptop. */
function wasMissed({ store, settings, clock }: Services, newest: BackupFile | undefined): boolean {
  const installedAt = store.db
    .select({ at: accounts.createdAt })
    .from(installation)
    .innerJoin(accounts, eq(accounts.id, installation.ownerAccountId))
    .get()?.at;
  const since = new Date(newest?.createdAt ?? installedAt ?? 0);
  const due = new Cron(settings.BACKUP_CRON, { utcOffset: 0 }).nextRun(since);
  return due !== null && due.getTime() <= clock.now();
}

/** Old backups go only once the new one is safe, and only scheduled ones do. */
export async function backUpOnSchedule(services: Services, isCatchUp: boolean): Promise<void> {
  const { DATA_DIR, BACKUP_KEEP } = services.settings;
  const earlier = listBackups(DATA_DIR).filter(({ kind }) => kind === "scheduled");
  if (BACKUP_KEEP === 0 || (isCatchUp && !wasMissed(services, earlier[0]))) return;
  const newest = await backUp(services, "scheduled");
  const surplus = earlier.filter(({ path }) => path !== newest.path).slice(BACKUP_KEEP - 1);
  for (const { path } of surplus) await rm(path, { force: true });
}
