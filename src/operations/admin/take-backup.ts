import * as z from "zod";
import { backUp } from "../../services/backups/back-up.ts";
import { defineOperation } from "../define.ts";
import { backupView, viewBackup } from "./backup-view.ts";

export const adminTakeBackup = defineOperation({
  name: "admin_take_backup",
  title: "Take a backup",
  description: `Writes a checked copy of the whole database into the backups folder of the server's data folder, while
    the server goes on answering. It replies when the copy is on disk. Such a backup stays until the operator deletes
    the file. To write one elsewhere, run \`vhgengine backup FILE\` on the server's machine.`,
  route: "POST /v1/admin/backups",
  access: "operator",
  effect: "adds",
  errors: { configuration_unavailable: "the disk is full or read-only, or the database is damaged" },
  input: z.strictObject({}),
  output: backupView,
  example: {},
  run: async (_, call) => viewBackup(await backUp(call, "manual")),
});
