import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Platform } from "../../../src/engine/vocabulary.ts";
import type { Reply } from "../../api/call.ts";
import { KEEP_ROWS, useApi } from "../../api/queries.ts";
import { Loaded } from "../../parts/loaded.tsx";
import { Panel } from "../../parts/page.tsx";
import { type Column, Pager, Table } from "../../parts/table.tsx";
import { hookLink } from "../../shell/route.ts";
import { OUTCOME_COLUMNS } from "./outcome-columns.tsx";

const COLUMNS: Column<Reply<"GET /v1/outcomes">["outcomes"][number]>[] = [
  {
    head: "Hook",
    kind: "main",
    cell: ({ hook_id, text }) => (
      <a class="plain-link" href={hookLink(hook_id)} dir="auto">
        {text}
      </a>
    ),
  },
  ...OUTCOME_COLUMNS,
];

export function Posts({ profile, platform }: { profile: string; platform?: Platform }): VNode {
  const [offset, setOffset] = useState(0);
  return (
    <Loaded query={useApi("GET /v1/outcomes", { profile_id: profile, platform, offset, limit: 10 }, KEEP_ROWS)}>
      {(page) =>
        page.total > 0 && (
          <Panel title="Posts" about="The latest recorded come first.">
            <Table label="Posts" columns={COLUMNS} rows={page.outcomes} keyOf={(row) => row.outcome_id} />
            <Pager page={page} onMove={setOffset} />
          </Panel>
        )
      }
    </Loaded>
  );
}
