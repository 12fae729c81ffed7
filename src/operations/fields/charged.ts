import * as z from "zod";
import { idempotencyKey, KEY_REUSED, replayed } from "./basic.ts";

export const tag = z.string().regex(/^[a-z0-9_-]{1,40}$/, "must be 1-40 of a-z, 0-9, _ and -.");

export const chargedIn = {
  tags: z.array(tag).max(5).optional().describe("Labels to find this call by in list_hooks and get_usage."),
  idempotency_key: idempotencyKey,
};

export const chargedOut = {
  credits_charged: z.int().describe("What this call cost. 0 for a replay."),
  credits_remaining: z.int().describe("The balance. An unlimited account's never moves, so 0 does not stop it."),
  request_id: z.string(),
  replayed,
};

export const CHARGED_ERRORS = {
  insufficient_credits: "details.reason is balance or daily_cap",
  idempotency_conflict: KEY_REUSED,
} as const;
