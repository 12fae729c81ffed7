import { raceAbort } from "../../base/race-abort.ts";
import type { Synchronous, Tx } from "../../store/writer.ts";
import { type Caller, currentCaller } from "../accounts/authenticate.ts";
import type { Call, Spender } from "../call.ts";
import { claimKey, commitOnce, settleKey } from "../idempotency.ts";
import { endJob, handBackJob } from "../jobs/end-job.ts";
import type { Services } from "../services.ts";
import { requireFunds } from "./funds.ts";
import { findHold, openHold, releaseHold } from "./holds.ts";
import { leaseLost, serverStopping } from "./leases.ts";
import { charge, type Receipt } from "./ledger.ts";

/** Work that is done and waits to be stored and paid for. */
export interface Finished<Reply extends object> {
  cost: number;
  tags?: readonly string[];
  /** Stores the work, and gives the reply as it is to be kept: with hooks named by id. */
  store(tx: Tx): Synchronous<Reply>;
}

function storeAndCharge<Reply extends object>(
  services: Services,
  tx: Tx,
  spender: Spender,
  payer: Caller,
  work: Finished<Reply>,
): Reply & Receipt {
  return { ...work.store(tx), ...charge(services, tx, spender, payer, work.cost, work.tags) };
}

/** For work that was computed without waiting on anything: one commit, and no lease. */
export function commitPaid<Reply extends object>(call: Call, work: Finished<Reply>): Promise<Reply & Receipt> {
  return commitOnce(call, "spend", (tx, payer) => {
    requireFunds(tx, payer, work.cost, call.clock.now());
    return storeAndCharge(call, tx, call, payer, work) as Synchronous<Reply & Receipt>;
  });
}

/** The first step of work that waits: claims the idempotency key and holds the most that it may cost. */
export function holdCredits(call: Call, amount: number): Promise<string> {
  return call.store.write((tx) => {
    if (call.stopping.aborted) throw serverStopping();
    return claimKey(call, tx, () => openHold(tx, call, amount, call.clock.now()));
  });
}

/**
 * The second and third steps: runs `work` outside any transaction, then stores, charges and answers in one. Whether
 * that answers a call or ends a job is read from the hold under the lock, since a deadline may have made it a job.
 */
export function runUnderHold<Reply extends object>(
  services: Services,
  spender: Spender,
  holdId: string,
  work: (signal: AbortSignal) => Promise<Finished<Reply>>,
): Promise<Reply & Receipt> {
  const { store, log, leases } = services;
  return leases.keep(holdId, async (signal) => {
    try {
      const finished = await raceAbort(work(signal), signal);
      return await store.write((tx) => {
        const payer = currentCaller(tx, spender, "spend");
        // A rescue gives the hold a new id, so a stalled attempt cannot finish work that was taken over.
        const hold = findHold(tx, holdId);
        if (!hold) throw leaseLost();
        const reply = storeAndCharge(services, tx, spender, payer, finished);
        settleKey(tx, holdId, reply);
        releaseHold(tx, holdId);
        if (hold.jobId) endJob(services, tx, hold.jobId, "running", { result: reply });
        return reply as Synchronous<Reply & Receipt>;
      });
    } catch (error) {
      const refusal = log.failure("work_failed", error, { request_id: spender.requestId });
      await store.write((tx) => {
        const jobId = releaseHold(tx, holdId)?.jobId;
        if (!jobId) return;
        if (signal.aborted) handBackJob(tx, jobId);
        else endJob(services, tx, jobId, "running", { error: refusal.body(spender.requestId) });
      });
      throw refusal;
    }
  });
}
