import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { BACKUP_KINDS, type BackupFile } from "../../store/backup/backup-files.ts";
import { timeOut } from "../fields/basic.ts";

export const backupView = z.object({
  path: z.string().describe("On the server's disk."),
  kind: z.enum(BACKUP_KINDS),
  bytes: z.int(),
  created_at: timeOut,
});

export function viewBackup({ path, kind, bytes, createdAt }: BackupFile): z.input<typeof backupView> {
  return { path, kind, bytes, created_at: formatTime(createdAt) };
}
