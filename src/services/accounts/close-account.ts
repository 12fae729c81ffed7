import { and, eq, inArray } from "drizzle-orm";
import { AppError } from "../../base/errors.ts";
import { accounts, apiKeys, installation } from "../../store/schema/accounts.ts";
import { holds } from "../../store/schema/credits.ts";
import { erasures } from "../../store/schema/erasures.ts";
import { jobs } from "../../store/schema/jobs.ts";
import type { Tx } from "../../store/writer.ts";
import type { Services } from "../services.ts";
import { removeWebhook } from "../webhooks/remove-webhook.ts";
import { ownerId } from "./authenticate.ts";
import { newApiKey } from "./keys.ts";
import { openAccount } from "./open-account.ts";

/**
 * Ends all that the account can do, and marks its content for `eraseAccount`. Work under way loses its hold, so it
 * can neither store nor charge.
 */
export function closeAccount(services: Services, tx: Tx, accountId: string, requestId: string): { wasOwner: boolean } {
  const now = services.clock.now();
  tx.update(accounts).set({ name: "", email: null, deletedAt: now }).where(eq(accounts.id, accountId)).run();
  tx.delete(apiKeys).where(eq(apiKeys.accountId, accountId)).run();
  tx.delete(holds).where(eq(holds.accountId, accountId)).run();
  removeWebhook(tx, accountId, now);
  const error = new AppError("unauthorized", "The account was deleted.", { reason: "account_deleted" }).body(requestId);
  tx.update(jobs)
    .set({ status: "failed", stage: "failed", finishedAt: now, error })
    .where(and(eq(jobs.accountId, accountId), inArray(jobs.status, ["queued", "running"])))
    .run();
  tx.insert(erasures).values({ accountId, createdAt: now }).run();

  const wasOwner = ownerId(tx) === accountId;
  if (wasOwner) {
    // The local commands act as the owner, so there must always be one. They need no key, and nobody is given this one.
    const owner = { name: "owner", credits: "unlimited", apiKey: newApiKey(), requestId } as const;
    tx.update(installation)
      .set({ ownerAccountId: openAccount(services, tx, owner) })
      .run();
  }
  return { wasOwner };
}
