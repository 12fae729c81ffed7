import { ChartColumn } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Reply } from "../../api/call.ts";
import { KEEP_ROWS, useApi } from "../../api/queries.ts";
import { Bar } from "../../hooks/score.tsx";
import { Badge, Facts, When } from "../../parts/facts.tsx";
import { Empty, Loaded } from "../../parts/loaded.tsx";
import { Notice } from "../../parts/notice.tsx";
import { Page, Panel } from "../../parts/page.tsx";
import { SearchBox } from "../../parts/search-box.tsx";
import { type Column, Pager, Table } from "../../parts/table.tsx";
import { BLANK, figure, signed, spelledOut } from "../../text/format.ts";
import { OPERATION_NAMES } from "../../text/labels.ts";
import { BuyCredits } from "./buy-credits.tsx";
import { UsageChart } from "./usage-chart.tsx";
import { YourData } from "./your-data.tsx";

type Used = Reply<"GET /v1/usage">;

const nameOf = (name: string): string => OPERATION_NAMES[name] ?? spelledOut(name);

const COLUMNS: Column<Used["recent"][number]>[] = [
  {
    head: "What",
    kind: "main",
    cell: ({ kind, operation, tags }) => (
      <span class="row">
        {nameOf(kind === "charge" ? operation : kind)}
        {tags.map((tag) => (
          <Badge key={tag}>{tag}</Badge>
        ))}
      </span>
    ),
  },
  { head: "Key", cell: (row) => (row.key_prefix ? <code>{row.key_prefix}</code> : BLANK) },
  { head: "When", cell: (row) => <When time={row.created_at} /> },
  { head: "Credits", kind: "number", cell: (row) => signed(row.kind === "charge" ? -row.cost : row.delta) },
];

function ByOperation({ totals }: Pick<Used, "totals">): VNode {
  const uses = Object.entries(totals.by_operation).sort(([, a], [, b]) => b.credits - a.credits);
  return (
    <Panel title="Where they went" about="Since the account was made.">
      <dl class="dimensions upright">
        {uses.map(([operation, { credits }]) => (
          <div key={operation}>
            <dt>{nameOf(operation)}</dt>
            <dd>
              {figure(credits)}
              <Bar percent={(100 * credits) / totals.credits} />
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

export function Usage(): VNode {
  const [view, setView] = useState({ tag: "", offset: 0 });
  const query = useApi("GET /v1/usage", { ...view, recent_limit: 10 }, KEEP_ROWS);
  const actions = (
    <div class="row bare-fields">
      <SearchBox label="Filter by tag" value={view.tag} onChange={(tag) => setView({ tag, offset: 0 })} />
      {query.data?.unlimited === false && <BuyCredits />}
    </div>
  );
  const show = (used: Used): VNode => (
    <>
      <Facts
        look="tiles"
        of={{
          Balance: used.unlimited ? "Unlimited" : figure(used.credits),
          "Credits used": figure(used.totals.credits),
          "Paid calls": figure(used.totals.calls),
        }}
      />
      {!used.unlimited && used.credits === 0 && (
        <Notice tone="warn">No credits are left. The operator can grant more.</Notice>
      )}
      {used.totals.calls === 0 ? (
        <Empty icon={ChartColumn} title={view.tag ? "No call has this tag" : "Nothing used yet"}>
          Writing, scoring and remixing cost credits. All else is free.
        </Empty>
      ) : (
        <div class="main-and-side">
          <UsageChart used={used.totals.by_day} />
          <ByOperation totals={used.totals} />
        </div>
      )}
      {used.total > 0 && (
        <Panel title="Activity">
          <Table label="Activity" columns={COLUMNS} rows={used.recent} keyOf={(row) => row.request_id + row.kind} />
          <Pager page={used} onMove={(offset) => setView({ ...view, offset })} />
        </Panel>
      )}
    </>
  );
  return (
    <Page title="Usage" about="Only what comes back is charged. A failed call costs nothing." actions={actions}>
      <Loaded query={query}>{show}</Loaded>
      <YourData />
    </Page>
  );
}
