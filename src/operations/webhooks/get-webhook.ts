import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { AppError } from "../../base/errors.ts";
import { findWebhook } from "../../services/webhooks/record-event.ts";
import { DELIVERY_STATUSES } from "../../store/schema/webhooks.ts";
import { defineOperation } from "../define.ts";
import { timeOut } from "../fields/basic.ts";
import { viewWebhook, webhookView } from "./webhook-view.ts";

export const getWebhook = defineOperation({
  name: "get_webhook",
  title: "Look at the webhook",
  description: `Gives the account's webhook address and how the latest attempt to reach it went. The secret is never
    shown again: set_webhook makes a new one. list_webhook_deliveries has each delivery and its error.`,
  route: "GET /v1/webhook",
  access: "read",
  effect: "reads",
  errors: { not_found: "no webhook is set" },
  input: z.strictObject({}),
  output: webhookView.extend({
    last_delivery_at: timeOut.nullable(),
    last_delivery_status: z.enum(DELIVERY_STATUSES).nullable().describe("Where the latest attempt left its delivery."),
  }),
  example: {},
  run(_input, { store, accountId }) {
    const webhook = findWebhook(store.db, accountId);
    if (!webhook) throw new AppError("not_found", "This account has no webhook. Call set_webhook to make one.");
    return {
      ...viewWebhook(webhook),
      last_delivery_at: formatTime(webhook.lastDeliveryAt),
      last_delivery_status: webhook.lastDeliveryStatus,
    };
  },
});
