import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { DELIVERY_STATUSES, type DeliveryRow, EVENT_TYPES } from "../../store/schema/webhooks.ts";
import { timeOut } from "../fields/basic.ts";

const PREVIEW_CHARACTERS = 200;

export const webhookView = z.object({ url: z.string(), events: z.array(z.enum(EVENT_TYPES)), created_at: timeOut });

export function viewWebhook({ url, createdAt }: { url: string; createdAt: number }): z.output<typeof webhookView> {
  return { url, events: [...EVENT_TYPES], created_at: formatTime(createdAt) };
}

export const deliveryView = z.object({
  delivery_id: z.string().describe("Also the webhook-id header of each attempt."),
  event_type: z.enum(EVENT_TYPES),
  status: z.enum(DELIVERY_STATUSES),
  attempts: z.int().describe("Since it was queued or last redriven."),
  last_status_code: z.int().nullable(),
  error: z.string().nullable().describe("Why the last attempt failed."),
  created_at: timeOut,
  delivered_at: timeOut.nullable(),
  dead_at: timeOut.nullable(),
  next_attempt_at: timeOut.nullable(),
  payload_preview: z.string().describe(`The first ${PREVIEW_CHARACTERS} characters of the body.`),
});

export function viewDelivery(row: DeliveryRow): z.output<typeof deliveryView> {
  const { status, endedAt } = row;
  return {
    delivery_id: row.id,
    event_type: row.eventType,
    status,
    attempts: row.attempts,
    last_status_code: row.lastStatusCode,
    error: row.error,
    created_at: formatTime(row.createdAt),
    delivered_at: status === "delivered" ? formatTime(endedAt) : null,
    dead_at: status === "dead" ? formatTime(endedAt) : null,
    next_attempt_at: formatTime(row.nextAttemptAt),
    payload_preview: row.body.slice(0, PREVIEW_CHARACTERS).toWellFormed(),
  };
}
