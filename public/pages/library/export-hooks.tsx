import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { call, type Reply } from "../../api/call.ts";
import { useAction } from "../../api/queries.ts";
import { Button } from "../../parts/button.tsx";
import { Failure } from "../../parts/notice.tsx";
import { saveFile } from "../../parts/save-file.ts";
import type { Filter } from "./filters.tsx";

type Row = Reply<"GET /v1/hooks">["hooks"][number];

const PAGE = 200;
/** Fifty calls, well inside the rate limit. */
const MOST_ROWS = 10_000;
const COLUMNS: Array<keyof Row> = [
  "text",
  "score_total",
  "max_views",
  "archetype",
  "platform",
  "topic",
  "mode",
  "created_at",
  "expires_at",
  "hook_id",
  "parent_hook_id",
];

async function exportHooks(filter: Filter): Promise<void> {
  // By id, since a hook that arrives meanwhile pushes a row onto the next page too.
  const rows = new Map<string, Row>();
  for (let offset = 0, total = 1; offset < total; offset += PAGE) {
    const page = await call("GET /v1/hooks", { ...filter, offset, limit: PAGE });
    total = page.total;
    if (total > MOST_ROWS)
      throw new Error("Over 10,000 hooks match. Narrow the filters, or export everything under Usage.");
    for (const row of page.hooks) rows.set(row.hook_id, row);
  }
  const { stringify } = await import("csv-stringify/browser/esm/sync");
  const csv = stringify([...rows.values()], { header: true, columns: COLUMNS, bom: true, escape_formulas: true });
  saveFile("hooks.csv", new Blob([csv], { type: "text/csv" }));
}

export function ExportButton({ filter, disabled }: { filter: Filter; disabled: boolean }): VNode {
  const action = useAction(exportHooks);
  return (
    <>
      <Failure error={action.error} />
      <Button icon={Download} disabled={disabled} busy={action.isPending} onClick={() => action.mutate(filter)}>
        Export CSV
      </Button>
    </>
  );
}
