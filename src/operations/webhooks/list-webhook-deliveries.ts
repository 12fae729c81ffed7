import { and, desc, eq } from "drizzle-orm";
import * as z from "zod";
import { findWebhook } from "../../services/webhooks/record-event.ts";
import { DELIVERY_STATUSES, deliveries } from "../../store/schema/webhooks.ts";
import { defineOperation } from "../define.ts";
import { countRows, pageIn, pageOut } from "../fields/paging.ts";
import { deliveryView, viewDelivery } from "./webhook-view.ts";

export const listWebhookDeliveries = defineOperation({
  name: "list_webhook_deliveries",
  title: "List webhook deliveries",
  description: `Lists the events queued for the webhook, newest first, with why the last attempt failed and when the next
    is. pending and retrying ones will be sent. A dead one has been given up: mend the receiver, then call
    redrive_webhook_delivery. A retired one was waiting when the webhook was deleted. Each is kept 7 days from its end.`,
  route: "GET /v1/webhook/deliveries",
  access: "read",
  effect: "reads",
  input: z.strictObject({
    status: z.enum(DELIVERY_STATUSES).optional().describe("Only deliveries in this status."),
    ...pageIn,
  }),
  output: z.object({
    deliveries: z.array(deliveryView),
    webhook_url: z.string().nullable().describe("Where they go now. Null if no webhook is set."),
    ...pageOut,
  }),
  example: { status: "dead" },
  run({ status, limit, offset }, { store: { db }, accountId }) {
    const where = and(eq(deliveries.accountId, accountId), status && eq(deliveries.status, status));
    const rows = db.select().from(deliveries).where(where).orderBy(desc(deliveries.seq)).limit(limit).offset(offset);
    return {
      deliveries: rows.all().map(viewDelivery),
      webhook_url: findWebhook(db, accountId)?.url ?? null,
      limit,
      offset,
      total: countRows(db, deliveries, where),
    };
  },
});
