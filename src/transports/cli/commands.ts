import type { Command } from "commander";
import { adminCommand } from "./commands/admin.ts";
import { backupCommand } from "./commands/backup.ts";
import { callCommand } from "./commands/call.ts";
import { connectCommand } from "./commands/connect.ts";
import { doctorCommand } from "./commands/doctor.ts";
import { generateCommand } from "./commands/generate.ts";
import { healthCommand } from "./commands/health.ts";
import { importCommand } from "./commands/import.ts";
import { mcpCommand } from "./commands/mcp.ts";
import { remixCommand } from "./commands/remix.ts";
import { restoreCommand } from "./commands/restore.ts";
import { scoreCommand } from "./commands/score.ts";
import { serveCommand } from "./commands/serve.ts";
import type { Host } from "./host.ts";

export const COMMANDS: ReadonlyArray<(program: Command, host: Host) => void> = [
  serveCommand,
  mcpCommand,
  generateCommand,
  scoreCommand,
  remixCommand,
  importCommand,
  callCommand,
  connectCommand,
  adminCommand,
  backupCommand,
  restoreCommand,
  doctorCommand,
  healthCommand,
];
