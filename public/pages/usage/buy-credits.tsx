import { CreditCard } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { callOnce, type Reply } from "../../api/call.ts";
import { FIXED, useApi } from "../../api/queries.ts";
import { Select } from "../../parts/fields.tsx";
import { FormDialog } from "../../parts/form.tsx";
import { Opener } from "../../parts/opener.tsx";
import { counted } from "../../text/format.ts";

const DOLLARS = new Intl.NumberFormat("en", { style: "currency", currency: "USD" });

function Checkout({ packs, onClose }: { packs: Reply<"GET /v1/pricing">["credit_packs"]; onClose(): void }): VNode {
  const [pack, setPack] = useState(String(packs[0]?.pack));
  const offers = packs.map((one) => [
    one.pack,
    `${counted(one.credits, "credit")} for ${DOLLARS.format(one.usd_cents / 100)}`,
  ]);
  async function pay(): Promise<void> {
    const back = { success_url: location.href, cancel_url: location.href };
    const order = await callOnce("POST /v1/checkout", { pack: Number(pack), ...back });
    location.assign(order.checkout_url);
  }
  return (
    <FormDialog title="Buy credits" submit="Go to Stripe" onSubmit={pay} onClose={onClose}>
      <Select
        label="Pack"
        hint="The credits arrive when Stripe confirms the payment."
        options={Object.fromEntries(offers)}
        value={pack}
        onChange={setPack}
      />
    </FormDialog>
  );
}

export function BuyCredits(): VNode | null {
  const prices = useApi("GET /v1/pricing", {}, FIXED).data;
  if (!prices?.payments_enabled) return null;
  return (
    <Opener
      look="primary"
      icon={CreditCard}
      opens={(close) => <Checkout packs={prices.credit_packs} onClose={close} />}
    >
      Buy credits
    </Opener>
  );
}
