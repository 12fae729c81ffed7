import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { AppError, notFound } from "../../base/errors.ts";
import { findWebhook } from "../../services/webhooks/record-event.ts";
import { deliveries } from "../../store/schema/webhooks.ts";
import { defineOperation } from "../define.ts";
import { id } from "../fields/basic.ts";
import { deliveryView, viewDelivery } from "./webhook-view.ts";

export const redriveWebhookDelivery = defineOperation({
  name: "redrive_webhook_delivery",
  title: "Send a dead delivery again",
  description: `Makes a dead delivery pending again, with a fresh round of tries. It keeps its id and body, and goes to the
    present webhook under the present secret. Find dead ones with list_webhook_deliveries, and mend the receiver first.`,
  route: "POST /v1/webhook/deliveries/{delivery_id}/redrive",
  access: "admin",
  effect: "adds",
  reachesOut: true,
  errors: { not_found: "an unknown delivery", conflict: "it is not dead, or there is no webhook to send it to" },
  input: z.strictObject({ delivery_id: id("From list_webhook_deliveries.") }),
  output: deliveryView,
  example: { delivery_id: "dlv_example" },
  run: ({ delivery_id }, { store, accountId, clock, events }) =>
    store.write((tx) => {
      const which = and(eq(deliveries.id, delivery_id), eq(deliveries.accountId, accountId));
      const delivery = tx.select().from(deliveries).where(which).get();
      if (!delivery) throw notFound("delivery", "list_webhook_deliveries");
      const { status } = delivery;
      if (status !== "dead") {
        const message = `This delivery is ${status}, and only a dead one can be redriven. list_webhook_deliveries with status dead has those.`;
        throw new AppError("conflict", message, { reason: "not_dead", status });
      }
      if (!findWebhook(tx, accountId)) {
        const message = "This account has no webhook to send it to. Call set_webhook first.";
        throw new AppError("conflict", message, { reason: "no_webhook" });
      }
      const again = { status: "pending", attempts: 0, nextAttemptAt: clock.now(), endedAt: null } as const;
      tx.update(deliveries).set(again).where(which).run();
      store.afterCommit(() => events.emit("delivery_queued"));
      return viewDelivery({ ...delivery, ...again });
    }),
});
