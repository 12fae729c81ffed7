import type { VNode } from "preact";
import { call, type Reply } from "../../api/call.ts";
import { Check, Input } from "../../parts/fields.tsx";
import { type Fields, FormDialog } from "../../parts/form.tsx";
import { showSecret } from "../../parts/secret.tsx";
import { spelledOut } from "../../text/format.ts";

export type Key = Reply<"GET /v1/keys">["keys"][number];
type Scope = Key["scopes"][number];

const MEANINGS: Record<Scope, string> = {
  read: "Look at hooks, results and usage",
  spend: "Write, score, remix and report",
  admin: "Manage keys, the webhook and the account",
};
const SCOPES = Object.keys(MEANINGS) as Scope[];

/** Changes `existing`, or without it makes a key. */
export function KeyDialog({ existing, onClose }: { existing?: Key; onClose(): void }): VNode {
  async function save(form: Fields): Promise<unknown> {
    const fields = {
      name: form.text("name"),
      scopes: SCOPES.filter(form.checked),
      daily_credit_cap: form.number("cap"),
    };
    if (fields.scopes.length === 0) throw new Error("Tick at least one thing that the key may do.");
    if (!existing) return showSecret("Your new key", (await call("POST /v1/keys", fields)).api_key);
    return call("PATCH /v1/keys/{prefix}", {
      ...fields,
      prefix: existing.prefix,
      daily_credit_cap: fields.daily_credit_cap ?? 0,
    });
  }
  return (
    <FormDialog
      title={existing ? "Edit key" : "New key"}
      submit={existing ? "Save" : "Create key"}
      onSubmit={save}
      onClose={onClose}
    >
      <Input
        label="Name"
        name="name"
        placeholder="Who or what will use it"
        required
        maxLength={100}
        defaultValue={existing?.name}
      />
      <fieldset class="checks">
        <legend>It may</legend>
        {SCOPES.map((scope) => (
          <Check
            key={scope}
            name={scope}
            label={spelledOut(scope)}
            hint={MEANINGS[scope]}
            defaultChecked={existing?.scopes.includes(scope) ?? scope !== "admin"}
          />
        ))}
      </fieldset>
      <Input
        label="Daily cap"
        name="cap"
        type="number"
        min={1}
        max={100_000}
        hint="Credits a UTC day. Leave it empty for no cap."
        defaultValue={existing?.daily_credit_cap?.toString()}
      />
    </FormDialog>
  );
}
