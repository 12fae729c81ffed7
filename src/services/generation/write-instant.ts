import { randomInt } from "node:crypto";
import { inTurn } from "../../base/in-turn.ts";
import type { Brief, Written } from "../../engine/vocabulary.ts";
import type { Services } from "../services.ts";
import { storedLines } from "./earlier-lines.ts";
import type { PlannedBrief } from "./plan.ts";
import { topicKey, type UnstoredLines } from "./unstored-lines.ts";

export function writeInstant(
  { store, writer }: Services,
  accountId: string,
  planned: PlannedBrief,
  brief: Brief,
  unstored: UnstoredLines,
): Promise<Written> {
  const { seed, topic, profile_id: profileId } = planned;
  if (seed !== undefined) return writer("write", brief, { seed });
  // In turn, so that each call on a topic knows the lines of the one before it.
  return inTurn(`write ${topicKey(accountId, planned)}`, async () => {
    const stored = storedLines(store.db, { accountId, profileId, topic });
    const exclude = new Set([...stored, ...unstored.onTopic(planned)]);
    const written = await writer("write", brief, { seed: randomInt(2 ** 31), exclude });
    unstored.add(planned, written.hooks);
    return written;
  });
}
