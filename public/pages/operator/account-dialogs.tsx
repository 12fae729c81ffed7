import type { VNode } from "preact";
import { call, callOnce, type Reply } from "../../api/call.ts";
import { Check, Input } from "../../parts/fields.tsx";
import { type Fields, FormDialog } from "../../parts/form.tsx";
import { showSecret } from "../../parts/secret.tsx";

export type Account = Reply<"GET /v1/admin/accounts">["accounts"][number];

interface Props {
  account: Account;
  onClose(): void;
}

const UNLIMITED = { name: "unlimited", label: "Unlimited", hint: "Its use is recorded, but never debited." };

export function NewAccount({ onClose }: Pick<Props, "onClose">): VNode {
  async function create({ text, number, checked }: Fields): Promise<void> {
    const asked = { name: text("name"), email: text("email"), credits: number("credits") };
    const made = await call("POST /v1/admin/accounts", { ...asked, unlimited: checked("unlimited") || undefined });
    showSecret(`First key of ${made.name}`, made.api_key);
  }
  return (
    <FormDialog title="New account" submit="Create account" onSubmit={create} onClose={onClose}>
      <Input label="Name" name="name" required maxLength={100} />
      <Input label="Email" name="email" type="email" hint="Optional, for your records. No mail is sent." />
      <Input
        label="Starting credits"
        name="credits"
        type="number"
        min={0}
        hint="Leave it empty for this server's usual grant."
      />
      <Check {...UNLIMITED} />
    </FormDialog>
  );
}

export function GrantCredits({ account: { account_id, name }, onClose }: Props): VNode {
  const grant = (form: Fields): Promise<unknown> =>
    callOnce("POST /v1/admin/accounts/{account_id}/credits", { account_id, amount: form.number("amount") ?? 0 });
  return (
    <FormDialog title={`Grant credits to ${name}`} submit="Grant" onSubmit={grant} onClose={onClose}>
      <Input label="Credits" name="amount" type="number" min={1} required />
    </FormDialog>
  );
}

export function EditAccount({ account, onClose }: Props): VNode {
  const save = ({ text, checked }: Fields): Promise<unknown> =>
    call("PATCH /v1/admin/accounts/{account_id}", {
      account_id: account.account_id,
      name: text("name"),
      unlimited: checked("unlimited"),
      suspended: checked("suspended"),
    });
  return (
    <FormDialog title="Edit account" submit="Save" onSubmit={save} onClose={onClose}>
      <Input label="Name" name="name" required maxLength={100} defaultValue={account.name} />
      <Check {...UNLIMITED} defaultChecked={account.unlimited} />
      <Check
        name="suspended"
        label="Suspended"
        hint="Its keys are refused, and its data stays."
        defaultChecked={account.suspended}
      />
    </FormDialog>
  );
}

export function IssueKey({ account: { account_id, name }, onClose }: Props): VNode {
  async function issue(): Promise<void> {
    const key = await call("POST /v1/admin/accounts/{account_id}/keys", { account_id });
    showSecret(`New key of ${name}`, key.api_key);
  }
  return (
    <FormDialog title={`Make a key for ${name}?`} submit="Make key" onSubmit={issue} onClose={onClose}>
      <p>For an account that has lost its own. It has every scope, and the other keys keep working.</p>
    </FormDialog>
  );
}
