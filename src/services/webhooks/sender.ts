import { SECOND } from "../../base/clock.ts";
import { POLL_MS } from "../jobs/workers.ts";
import type { Services } from "../services.ts";
import { type Claim, claimDelivery, dueAccounts, handBackDelivery, recordAttempt } from "./delivery-queue.ts";

export const MAX_SENDING_FOR_ACCOUNT = 4;
const MAX_SENDING = 256;
const STOP_GRACE_MS = SECOND;

/** Sends due deliveries until the process is told to stop. The result waits a moment for them and hands back the rest. */
export function startSender(services: Services): () => Promise<void> {
  const { store, clock, events, log, stopping } = services;
  const sending = new Map<Claim, { cancel: AbortController; ended: Promise<unknown> }>();
  let claiming: Promise<unknown> | undefined;

  async function send(claim: Claim, cancel: AbortSignal): Promise<void> {
    // Loaded on first use, to keep the HTTP client out of the start.
    const { attemptDelivery } = await import("./attempt-delivery.ts");
    const result = await attemptDelivery(services, claim, cancel);
    await store.write((tx) => {
      if (cancel.aborted && !result.statusCode) handBackDelivery(tx, claim, clock.now());
      else recordAttempt(tx, claim, result, clock.now());
    });
    const fields = { delivery_id: claim.id, account_id: claim.accountId, status_code: result.statusCode };
    log.info("webhook_attempt", { ...fields, delivered: !result.error });
  }

  /** Those with the least under way come first, so that slow receivers cannot keep the free places. */
  function nextAccounts(): string[] {
    const busy = Map.groupBy(sending.keys(), ({ accountId }) => accountId);
    const load = (accountId: string): number => busy.get(accountId)?.length ?? 0;
    return dueAccounts(store.db, clock.now())
      .filter((accountId) => load(accountId) < MAX_SENDING_FOR_ACCOUNT)
      .sort((a, b) => load(a) - load(b))
      .slice(0, MAX_SENDING - sending.size);
  }

  async function claimWhileFree(): Promise<void> {
    // Looks before it takes the write lock, since it mostly finds nothing.
    for (let accounts = nextAccounts(); accounts.length > 0 && !stopping.aborted; accounts = nextAccounts()) {
      const claims = await store.write((tx) => accounts.flatMap((id) => claimDelivery(tx, id, clock.now()) ?? []));
      if (claims.length === 0) return;
      for (const claim of claims) {
        const cancel = new AbortController();
        // If the result cannot be written, the lease runs out and it is sent again.
        const ended = send(claim, cancel.signal)
          .catch((error) => log.failure("delivery_not_recorded", error, { delivery_id: claim.id }))
          .finally(() => {
            sending.delete(claim);
            wake();
          });
        sending.set(claim, { cancel, ended });
      }
    }
  }

  function wake(): void {
    if (stopping.aborted) return;
    claiming ??= claimWhileFree()
      .catch((error) => log.failure("delivery_claim_failed", error))
      .finally(() => {
        claiming = undefined;
      });
  }

  const poll = setInterval(wake, POLL_MS);
  events.on("delivery_queued", wake);
  wake();
  return async () => {
    clearInterval(poll);
    await claiming;
    const giveUp = setTimeout(() => {
      for (const { cancel } of sending.values()) cancel.abort();
    }, STOP_GRACE_MS);
    await Promise.all([...sending.values()].map(({ ended }) => ended));
    clearTimeout(giveUp);
  };
}
