import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { KEEP_ROWS, useApi } from "../../api/queries.ts";
import { Badge, When } from "../../parts/facts.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { Opener } from "../../parts/opener.tsx";
import { Panel } from "../../parts/page.tsx";
import { SearchBox } from "../../parts/search-box.tsx";
import { type Column, PAGE_SIZE, Pager, Table } from "../../parts/table.tsx";
import { figure } from "../../text/format.ts";
import { type Account, EditAccount, GrantCredits, IssueKey, NewAccount } from "./account-dialogs.tsx";

function Actions({ account }: { account: Account }): VNode {
  return (
    <>
      {!account.unlimited && (
        <Opener look="ghost" opens={(close) => <GrantCredits account={account} onClose={close} />}>
          Grant credits
        </Opener>
      )}
      <Opener look="ghost" opens={(close) => <IssueKey account={account} onClose={close} />}>
        New key
      </Opener>
      <Opener look="ghost" opens={(close) => <EditAccount account={account} onClose={close} />}>
        Edit
      </Opener>
    </>
  );
}

const COLUMNS: Column<Account>[] = [
  {
    head: "Account",
    kind: "main",
    cell: ({ name, email, account_id, owner, suspended }) => (
      <>
        <strong dir="auto">{name}</strong> {owner && <Badge>Owner</Badge>}{" "}
        {suspended && <Badge tone="bad">Suspended</Badge>}
        <small>{email ?? account_id}</small>
      </>
    ),
  },
  { head: "Credits", kind: "number", cell: (row) => (row.unlimited ? "Unlimited" : figure(row.credits)) },
  { head: "Made", cell: (row) => <When time={row.created_at} /> },
  { head: "Actions", kind: "actions", cell: (row) => <Actions account={row} /> },
];

export function Accounts(): VNode {
  const [view, setView] = useState({ search: "", offset: 0 });
  const actions = (
    <>
      <div class="bare-fields">
        <SearchBox label="Search accounts" value={view.search} onChange={(search) => setView({ search, offset: 0 })} />
      </div>
      <Opener look="primary" icon={Plus} opens={(close) => <NewAccount onClose={close} />}>
        New account
      </Opener>
    </>
  );
  return (
    <Panel title="Accounts" actions={actions}>
      <Loaded query={useApi("GET /v1/admin/accounts", { ...view, limit: PAGE_SIZE }, KEEP_ROWS)}>
        {(page) =>
          page.total === 0 ? (
            <p class="quiet">No account has that name, email or id.</p>
          ) : (
            <>
              <Table label="Accounts" columns={COLUMNS} rows={page.accounts} keyOf={(row) => row.account_id} />
              <Pager page={page} onMove={(offset) => setView({ ...view, offset })} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
