import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { listBackups } from "../../src/store/backup/backup-files.ts";
import { claimData } from "../../src/store/claim-data.ts";
import { readPragma, withConnection } from "../../src/store/connect.ts";
import { databasePath } from "../../src/store/data-folder.ts";
import { tempFolder } from "../support/test-app.ts";

const FIRST = `
  create table parents (id integer primary key);
  create table children (parent integer references parents on delete cascade);
  insert into parents values (1); insert into children values (1);`;
const REBUILD = `
  create table rebuilt (id integer primary key, name text); insert into rebuilt (id) select id from parents;
  drop table parents; alter table rebuilt rename to parents;`;

function atFirstFormat() {
  const folder = tempFolder();
  claimData(folder, { migrations: [FIRST] }).release();
  return folder;
}

const read = (path) =>
  withConnection(path, (sqlite) => ({
    format: readPragma(sqlite, "user_version"),
    rows: sqlite.prepare("select * from parents join children on parent = id").all(),
  }));
const BEFORE = { format: 1, rows: [{ id: 1, parent: 1 }] };

test("a migration takes a backup first, and rebuilding a table keeps the rows that refer to it", () => {
  const folder = atFirstFormat();
  expect(listBackups(folder)).toEqual([]);
  claimData(folder, { migrations: [FIRST, REBUILD] }).release();
  claimData(folder, { migrations: [FIRST, REBUILD] }).release();

  expect(read(databasePath(folder))).toEqual({ format: 2, rows: [{ id: 1, name: null, parent: 1 }] });
  const backups = listBackups(folder);
  expect(backups.map(({ kind }) => kind)).toEqual(["before-migration"]);
  expect(read(backups[0].path)).toEqual(BEFORE);
});

test.each([
  ["fails halfway", `${REBUILD} insert into nowhere values (1);`, "no such table"],
  ["would orphan rows", "delete from parents;", "nothing was changed"],
])("a migration that %s changes nothing", (_, migration, message) => {
  const folder = atFirstFormat();
  expect(() => claimData(folder, { migrations: [FIRST, migration] })).toThrow(message);
  expect(read(databasePath(folder))).toEqual(BEFORE);
  claimData(folder, { migrations: [FIRST], waitMs: 0 }).release();
});

test("a migration does not run while an older release has the data open", () => {
  const folder = atFirstFormat();
  const older = claimData(folder, { migrations: [FIRST] });
  const upgrade = () => claimData(folder, { migrations: [FIRST, REBUILD], waitMs: 0 });
  expect(upgrade).toThrow("Another vhgengine process");
  expect(read(databasePath(folder))).toEqual(BEFORE);

  older.release();
  upgrade().release();
  expect(read(databasePath(folder)).format).toBe(2);
});

test("a database from a newer version is refused, and not touched", () => {
  const folder = tempFolder();
  claimData(folder, { migrations: [FIRST, REBUILD] }).release();
  const before = readFileSync(databasePath(folder));
  expect(() => claimData(folder, { migrations: [FIRST] })).toThrow("format 2, from a newer version");
  expect(readFileSync(databasePath(folder)).equals(before)).toBe(true);
});
