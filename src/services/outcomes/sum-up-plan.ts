import type { Platform } from "../../engine/vocabulary.ts";
import { pacer } from "./pacer.ts";
import type { Step } from "./plan-import.ts";

export interface PlanSummary {
  updated: number;
  profileIds: string[];
  /** That of most rows. */
  platform?: Platform;
  /** Whether some row counts under `other` only because nothing names its platform. */
  hasUnplaced: boolean;
}

export async function sumUpPlan(steps: Iterable<Step>): Promise<PlanSummary> {
  const pause = pacer();
  const profileIds = new Set<string>();
  const rowsOn = new Map<Platform, number>();
  let updated = 0;
  let hasUnplaced = false;
  for (const { post, platform, profileId, outcomeId } of steps) {
    profileIds.add(profileId);
    rowsOn.set(platform, (rowsOn.get(platform) ?? 0) + 1);
    if (outcomeId) updated += 1;
    hasUnplaced ||= !post.platform && platform === "other";
    await pause();
  }
  const platform = [...rowsOn].sort((a, b) => b[1] - a[1])[0]?.[0];
  return { updated, profileIds: [...profileIds], platform, hasUnplaced };
}
