import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { AppError } from "../../base/errors.ts";
import type { Call } from "../../services/call.ts";
import { requireProfile } from "../../services/profiles/find-profile.ts";
import type { Db } from "../../store/store.ts";
import { id, text, timeOut } from "../fields/basic.ts";
import { hookText, voiceFields } from "../fields/brief.ts";

export const VERSIONS_KEPT = 100;
export const STALE_VERSION = "expected_version is stale; details.current_version has the newest";

export const profileIdIn = id("From create_creator_profile or list_creator_profiles.");
export const expectedVersion = z.int().min(1).describe("The version that you last read.");

export const voiceIn = {
  display_name: text(1, 100).describe("The creator's or client's name, for lists."),
  ...voiceFields,
  examples: z
    .array(hookText)
    .max(20)
    .optional()
    .describe("Their own past hooks. A model matches the voice; they back no claim and are never returned as new."),
};

export const profileRow = z.object({
  profile_id: z.string(),
  version: z.int(),
  display_name: z.string(),
  created_at: timeOut,
  updated_at: timeOut,
});

export const profileView = profileRow.extend({
  creator: z.string().optional(),
  audience: z.string().optional(),
  stance: z.string().optional(),
  style: z.string().optional(),
  facts: z.array(z.string()).optional(),
  avoid: z.array(z.string()).optional(),
  examples: z.array(z.string()).optional(),
});

/** Replay records keep only the id and version, so that a profile's text goes when it does. */
export function viewProfile(
  { store, accountId }: Call,
  { profile_id, version: asked }: { profile_id: string; version?: number },
): z.output<typeof profileView> {
  const { version, voice, createdAt, updatedAt } = requireProfile(store.db, accountId, profile_id, asked);
  return { profile_id, version, ...voice, created_at: formatTime(createdAt), updated_at: formatTime(updatedAt) };
}

export function requireVersion(db: Db, accountId: string, profileId: string, expected: number): void {
  const { version } = requireProfile(db, accountId, profileId);
  if (version === expected) return;
  const message = `The profile is at version ${version}, not ${expected}. Read it with get_creator_profile, then send your change again.`;
  throw new AppError("conflict", message, { reason: "stale_version", current_version: version });
}
