import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../api/call.ts";
import { KEEP_ROWS, useApi } from "../../api/queries.ts";
import { apiKey } from "../../api/session.ts";
import { Confirm } from "../../parts/confirm.tsx";
import { Badge, When } from "../../parts/facts.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { Opener } from "../../parts/opener.tsx";
import { Page } from "../../parts/page.tsx";
import { type Column, Pager, Table } from "../../parts/table.tsx";
import { figure } from "../../text/format.ts";
import { type Key, KeyDialog } from "./key-dialog.tsx";

const isInUse = (key: Key): boolean => apiKey.value.startsWith(key.prefix);

function Actions({ of: key }: { of: Key }): VNode {
  return (
    <>
      <Opener look="ghost" opens={(close) => <KeyDialog existing={key} onClose={close} />}>
        Edit
      </Opener>
      <Confirm
        verb="Revoke"
        title={`Revoke ${key.name}?`}
        act={() => call("DELETE /v1/keys/{prefix}", { prefix: key.prefix })}
      >
        Whatever uses it stops at once{isInUse(key) && ", and you are signed out"}. This cannot be undone.
      </Confirm>
    </>
  );
}

const COLUMNS: Column<Key>[] = [
  {
    head: "Key",
    kind: "main",
    cell: (key) => (
      <>
        <strong dir="auto">{key.name}</strong> {isInUse(key) && <Badge tone="good">In use here</Badge>}
        {key.revoked_at && <Badge tone="bad">Revoked</Badge>}
        <small>
          <code>{key.prefix}…</code>
        </small>
      </>
    ),
  },
  { head: "Scopes", cell: (key) => key.scopes.join(", ") },
  {
    head: "Spent today",
    kind: "number",
    cell: ({ spent_today: spent, daily_credit_cap: cap }) => figure(spent) + (cap ? ` of ${figure(cap)}` : ""),
  },
  { head: "Made", cell: (key) => <When time={key.created_at} /> },
  { head: "Actions", kind: "actions", cell: (key) => !key.revoked_at && <Actions of={key} /> },
];

export function Keys(): VNode {
  const [offset, setOffset] = useState(0);
  const create = (
    <Opener look="primary" icon={Plus} opens={(close) => <KeyDialog onClose={close} />}>
      New key
    </Opener>
  );
  return (
    <Page
      title="Keys"
      about="Give each person and agent their own, so that you can see its use and revoke it alone."
      actions={create}
    >
      <Loaded query={useApi("GET /v1/keys", { offset }, KEEP_ROWS)}>
        {(page) => (
          <div class="card">
            <Table label="Keys" columns={COLUMNS} rows={page.keys} keyOf={(key) => key.prefix} />
            <Pager page={page} onMove={setOffset} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
