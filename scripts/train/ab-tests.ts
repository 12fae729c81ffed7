import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";

export interface Arm {
  text: string;
  impressions: number;
  clicks: number;
}

/** Headlines shown for one story with one image: only these may be compared with each other. */
export interface Group {
  test: string;
  /** Tests that share a headline have one component, and must stay on one side of a split. */
  component: string;
  createdAt: number;
  /** Run while the archive's random assignment was faulty: fit to train on, not to evaluate on. */
  risky: boolean;
  arms: Arm[];
}

/** A clear result whose counts are unknown. */
export interface Win {
  component: string;
  winner: string;
  loser: string;
}

type Row = Record<string, string | undefined>;

/** The period that the archive's authors advise leaving out, for files that do not mark it. */
const FAULTY_ASSIGNMENT = { from: Date.parse("2013-06-25"), to: Date.parse("2014-01-11") };

function readRows(path: string, required: string[]): Row[] {
  const rows: Row[] = parse(readFileSync(path), { columns: true, bom: true, skip_empty_lines: true });
  const missing = required.filter((column) => rows[0]?.[column] === undefined);
  if (missing.length > 0) throw new Error(`${path} has no rows with the columns ${missing.join(", ")}.`);
  return rows;
}

/** Reads one row an arm, under the prepared files' column names or the Upworthy Research Archive's own. */
export function readGroups(path: string): Group[] {
  const groups = new Map<string, Group>();
  for (const row of readRows(path, ["headline", "impressions", "clicks"])) {
    const test = row.test_id ?? row.clickability_test_id;
    if (test === undefined) throw new Error(`${path} needs a test_id or clickability_test_id column.`);
    const key = `${test} ${row.image_id ?? row.eyecatcher_id}`;
    const createdAt = Date.parse(row.created_at?.slice(0, 10) ?? "");
    const risky = row.randomization_risk
      ? row.randomization_risk === "1"
      : createdAt >= FAULTY_ASSIGNMENT.from && createdAt < FAULTY_ASSIGNMENT.to;
    const group = groups.get(key) ?? { test, component: row.component ?? test, createdAt, risky, arms: [] };
    groups.set(key, group);
    const arm = { text: row.headline?.trim() ?? "", impressions: Number(row.impressions), clicks: Number(row.clicks) };
    if (arm.text === "" || !(arm.impressions > 0) || !(arm.clicks >= 0)) continue;
    // The archive repeats a headline when only its excerpt or lede was varied.
    const same = group.arms.find(({ text }) => text === arm.text);
    if (same)
      Object.assign(same, { impressions: same.impressions + arm.impressions, clicks: same.clicks + arm.clicks });
    else group.arms.push(arm);
  }
  return [...groups.values()].filter(({ arms }) => arms.length > 1);
}

export function readWins(path: string): Win[] {
  return readRows(path, ["winner", "loser", "test_id"]).map((row) => ({
    component: row.component ?? row.test_id ?? "",
    winner: row.winner ?? "",
    loser: row.loser ?? "",
  }));
}

/** The two-proportion z of the first arm's click rate over the second's. */
export function zScore(a: Arm, b: Arm): number {
  const pooled = (a.clicks + b.clicks) / (a.impressions + b.impressions);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / a.impressions + 1 / b.impressions));
  return error === 0 ? 0 : (a.clicks / a.impressions - b.clicks / b.impressions) / error;
}
