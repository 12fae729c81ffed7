import { inArray } from "drizzle-orm";
import { type Clock, SECOND } from "../../base/clock.ts";
import { AppError } from "../../base/errors.ts";
import type { Log } from "../../base/log.ts";
import { holds } from "../../store/schema/credits.ts";
import type { Store } from "../../store/store.ts";

export const LEASE_MS = 15 * SECOND;
export const HEARTBEAT_MS = 4 * SECOND;

/** The holds whose work runs in this process. */
export interface Leases {
  /** Renews the hold until `work` ends. The signal aborts if the hold is lost or the process gives up on it. */
  keep<Result>(holdId: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result>;
  /** Waits for the work under way; after `ms` it aborts the rest and waits for that to be handed back. */
  drain(ms: number): Promise<void>;
}

export function leaseLost(): AppError {
  const message = "This work lost its hold on the credits, so nothing was stored or charged. Send it again.";
  return new AppError("conflict", message, { reason: "lease_lost" });
}

export function serverStopping(): AppError {
  const message = "The server is stopping, so nothing was stored or charged. Send the call again when it is back.";
  return new AppError("configuration_unavailable", message, { reason: "stopping" });
}

export function createLeases(store: Store, clock: Clock, log: Log): Leases {
  const running = new Map<string, { controller: AbortController; ended: Promise<unknown> }>();
  let heartbeat: ReturnType<typeof setInterval> | undefined;

  async function renew(): Promise<void> {
    const ids = [...running.keys()];
    const renewed = await store.write((tx) =>
      tx
        .update(holds)
        .set({ expiresAt: clock.now() + LEASE_MS })
        .where(inArray(holds.id, ids))
        .returning({ id: holds.id })
        .all(),
    );
    const kept = new Set(renewed.map(({ id }) => id));
    for (const id of ids) if (!kept.has(id)) running.get(id)?.controller.abort(leaseLost());
  }

  return {
    keep(holdId, work) {
      const controller = new AbortController();
      heartbeat ??= setInterval(() => renew().catch((error) => log.failure("heartbeat_failed", error)), HEARTBEAT_MS);
      const ended = work(controller.signal).finally(() => {
        running.delete(holdId);
        if (running.size > 0) return;
        clearInterval(heartbeat);
        heartbeat = undefined;
      });
      running.set(holdId, { controller, ended });
      return ended;
    },
    async drain(ms) {
      const giveUp = setTimeout(() => {
        for (const { controller } of running.values()) controller.abort(serverStopping());
      }, ms);
      while (running.size > 0) await Promise.allSettled([...running.values()].map(({ ended }) => ended));
      clearTimeout(giveUp);
    },
  };
}
