import { expect, test } from "bun:test";
import { existsSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DAY, HOUR } from "../../src/base/clock.ts";
import { backUpOnSchedule } from "../../src/services/backups/back-up-on-schedule.ts";
import { listBackups } from "../../src/store/backup/backup-files.ts";
import { restoreBackup } from "../../src/store/backup/restore-backup.ts";
import { backupFolder } from "../../src/store/data-folder.ts";
import { tempFolder, testApp } from "../support/test-app.ts";

const listed = ({ services }) =>
  listBackups(services.settings.DATA_DIR).map(({ kind, createdAt }) => `${kind} ${new Date(createdAt).getUTCDate()}`);

test("a backup taken among charges holds one moment: its balance is its ledger's sum", async () => {
  const live = await testApp({ SIGNUP_CREDITS: 1_000_000 });
  const user = await live.signup();
  const score = () => user.call("score_hook", { text: "Stop blaming the starter for a flat loaf." });
  await score();
  let backup = null;
  const taking = live.operator.call("admin_take_backup").then((reply) => {
    backup = reply;
  });
  while (!backup) await Promise.all([score(), score()]);
  await taking;
  expect((await live.operator.call("admin_get_status")).storage.backups).toEqual([backup]);

  const DATA_DIR = tempFolder();
  restoreBackup(DATA_DIR, backup.path, 0);
  const restored = await testApp({ DATA_DIR });
  const { credits } = await restored.as(user.key).call("get_account");
  expect(credits).toBeLessThan(1_000_000);
  expect(restored.rows("select sum(delta) as credits from ledger")).toEqual([{ credits }]);
});

test("an account's key takes no backup", async () => {
  const product = await testApp();
  expect((await product.owner.refusal("admin_take_backup")).code).toBe("unauthorized");
  expect(listed(product)).toEqual([]);
});

test("the schedule keeps its newest backups, and deletes no other file", async () => {
  const product = await testApp({ BACKUP_KEEP: 2 });
  await product.operator.call("admin_take_backup");
  const folder = backupFolder(product.services.settings.DATA_DIR);
  const [own, abandoned, underWay] = ["mine.db", "a.db.1.partial", "b.db.2.partial"].map((name) => join(folder, name));
  for (const path of [own, abandoned, underWay]) writeFileSync(path, "x");
  for (const path of [own, abandoned]) utimesSync(path, 0, 0);

  for (let day = 0; day < 3; day += 1) {
    product.clock.advance(DAY);
    await backUpOnSchedule(product.services, false);
  }
  expect(listed(product)).toEqual(["scheduled 18", "scheduled 17", "manual 15"]);
  expect([own, abandoned, underWay].map(existsSync)).toEqual([true, false, true]);
});

test("a start makes up for a backup that fell due while no server ran, and for no other", async () => {
  const product = await testApp();
  for (const [hours, expected] of [
    [14, []],
    [2, ["scheduled 16"]],
    [22, ["scheduled 16"]],
  ]) {
    product.clock.advance(hours * HOUR);
    await backUpOnSchedule(product.services, true);
    expect(listed(product)).toEqual(expected);
  }
});

test("the server's upkeep runs the schedule, unless it is to keep none", async () => {
  for (const [BACKUP_KEEP, expected] of [
    [7, ["scheduled 16"]],
    [0, []],
  ]) {
    const product = await testApp({ BACKUP_KEEP });
    product.clock.advance(DAY);
    await product.app.startUpkeep();
    await product.close();
    expect(listed(product)).toEqual(expected);
  }
});

test("a backup that fails says why, leaves no part behind, and deletes no older one", async () => {
  const product = await testApp({ BACKUP_KEEP: 1 });
  const { DATA_DIR } = product.services.settings;
  await backUpOnSchedule(product.services, false);
  product.clock.advance(DAY);
  for (const part of ["", "-wal", "-shm"]) rmSync(join(DATA_DIR, `vhgengine.db${part}`));
  writeFileSync(join(DATA_DIR, "vhgengine.db"), "not a database ".repeat(500));

  await expect(backUpOnSchedule(product.services, false)).rejects.toThrow("The database is damaged");
  expect(listed(product)).toEqual(["scheduled 15"]);
  expect(readdirSync(backupFolder(DATA_DIR))).toHaveLength(1);
  expect(product.logs()).toContain('"backup_failed"');
});
