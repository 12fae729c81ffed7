import { existsSync } from "node:fs";
import type { Clock } from "../../base/clock.ts";
import { createLog } from "../../base/log.ts";
import type { Sqlite } from "../../base/runtime/runtime.ts";
import { type Environment, hasModel, readSettings, type Settings } from "../../base/settings.ts";
import { createChatModel } from "../../clients/chat-model.ts";
import { databasePath } from "../../store/data-folder.ts";
import { withDatabase } from "../../store/with-database.ts";
import { checkModel } from "../model-writing/check-model.ts";
import { checkBackups, checkDatabase, checkFolder, checkLedger } from "./check-data.ts";
import { checkSettings } from "./check-settings.ts";
import { type Finding, fail, ok, skip } from "./finding.ts";

export type Check = Finding & { name: string };

async function run(name: string, check: () => Finding | Promise<Finding>): Promise<Check> {
  try {
    return { name, ...(await check()) };
  } catch (error) {
    return { name, ...fail(error instanceof Error ? error.message : String(error)) };
  }
}

async function callModel(settings: Settings, clock: Clock): Promise<Finding> {
  if (!hasModel(settings)) return skip("None is set, so hooks are written in instant mode.");
  const ignore = (): void => undefined;
  const model = createChatModel(settings, clock, createLog("off", ignore), ignore);
  const result = await checkModel({ model, settings });
  return result.ok ? ok(result.detail) : fail(result.detail);
}

async function* examineData(settings: Settings, clock: Clock): AsyncGenerator<Check> {
  const { DATA_DIR } = settings;
  const onDatabase = (check: (sqlite: Sqlite) => Finding): Finding =>
    existsSync(databasePath(DATA_DIR)) ? withDatabase(DATA_DIR, check) : skip("There is no database yet.");
  const database = await run("database", () => onDatabase(checkDatabase));
  yield database;
  if (database.status !== "fail") yield run("ledger", () => onDatabase(checkLedger));
  yield run("backups", () => checkBackups(settings, clock.now()));
}

/** Changes no data, and may run beside a server. A check that rests on a failed one is left out. */
export async function* examine(env: Environment, clock: Clock): AsyncGenerator<Check> {
  const first = await run("settings", () => checkSettings(env));
  yield first;
  if (first.status === "fail") return;

  const settings = readSettings(env);
  const folder = await run("data folder", () => checkFolder(settings.DATA_DIR));
  yield folder;
  if (folder.status !== "fail") yield* examineData(settings, clock);
  yield run("model", () => callModel(settings, clock));
}
