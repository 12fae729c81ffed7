import * as z from "zod";
import { removeWebhook } from "../../services/webhooks/remove-webhook.ts";
import { defineOperation } from "../define.ts";

export const deleteWebhook = defineOperation({
  name: "delete_webhook",
  title: "Delete the webhook",
  description: `Stops this account's events from being posted. Deliveries that were waiting become retired and are never
    sent. It is safe to repeat. To move to another address and keep them, call set_webhook instead.`,
  route: "DELETE /v1/webhook",
  access: "admin",
  effect: "destroys",
  repeatable: true,
  input: z.strictObject({}),
  output: z.object({
    deleted: z.boolean().describe("False if there was no webhook."),
    retired: z.int().describe("How many deliveries were waiting."),
  }),
  example: {},
  run: (_input, { store, accountId, clock }) => store.write((tx) => removeWebhook(tx, accountId, clock.now())),
});
