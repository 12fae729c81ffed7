import { LibraryBig, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Reply } from "../../api/call.ts";
import { KEEP_ROWS, useApi } from "../../api/queries.ts";
import { ScoreTile } from "../../hooks/score.tsx";
import { When } from "../../parts/facts.tsx";
import { Empty, Loaded } from "../../parts/loaded.tsx";
import { Page } from "../../parts/page.tsx";
import { type Column, PAGE_SIZE, Pager, Table } from "../../parts/table.tsx";
import { go, hookLink, place } from "../../shell/route.ts";
import { counted, figure } from "../../text/format.ts";
import { archetypeName, PLATFORM_NAMES } from "../../text/labels.ts";
import { ExportButton } from "./export-hooks.tsx";
import { type Filter, Filters } from "./filters.tsx";
import { HookDialog } from "./hook-dialog.tsx";

type Row = Reply<"GET /v1/hooks">["hooks"][number];

function Summary({ row }: { row: Row }): VNode {
  return (
    <div class="listed-hook">
      <ScoreTile total={row.score_total} verdict={row.verdict} />
      <a class="plain-link" href={hookLink(row.hook_id)} dir="auto">
        {row.text}
      </a>
      <small>
        {[PLATFORM_NAMES[row.platform], archetypeName(row.archetype), row.topic].filter(Boolean).join(" · ")}{" "}
        {row.parent_hook_id && "· Remix · "}
        {row.parent_hook_id && <a href={hookLink(row.parent_hook_id)}>Original</a>}
      </small>
    </div>
  );
}

const COLUMNS: Column<Row>[] = [
  { head: "Hook", kind: "main", cell: (row) => <Summary row={row} /> },
  { head: "Views", kind: "number", cell: (row) => figure(row.max_views) },
  { head: "Added", cell: (row) => <When time={row.created_at} /> },
  { head: "Expires", cell: (row) => (row.expires_at ? <When time={row.expires_at} /> : "Kept") },
];

function NoHooks({ filtered }: { filtered: boolean }): VNode {
  return filtered ? (
    <Empty icon={SearchX} title="No hook matches">
      Try fewer words, or take a filter off.
    </Empty>
  ) : (
    <Empty icon={LibraryBig} title="No hooks yet" action={<a href="#/">Write your first in the Studio</a>}>
      Every hook that you or your agents write, remix or import is kept here.
    </Empty>
  );
}

export function Library(): VNode {
  const [{ offset, ...filter }, setView] = useState<Filter & { offset: number }>({ offset: 0 });
  const query = useApi("GET /v1/hooks", { ...filter, offset, limit: PAGE_SIZE }, KEEP_ROWS);
  const opened = place.value.searchParams.get("hook");
  return (
    <Page
      title="Library"
      about={query.data ? `${counted(query.data.total, "hook")}. Report how one did, and it never expires.` : "\u00a0"}
      actions={<ExportButton filter={filter} disabled={!query.data?.total} />}
    >
      <Filters filter={filter} onChange={(changed) => setView({ ...filter, ...changed, offset: 0 })} />
      <Loaded query={query}>
        {(page) =>
          page.total === 0 ? (
            <NoHooks filtered={Object.values(filter).some(Boolean)} />
          ) : (
            <div class="card">
              <Table label="Hooks" columns={COLUMNS} rows={page.hooks} keyOf={(row) => row.hook_id} />
              <Pager page={page} onMove={(to) => setView({ ...filter, offset: to })} />
            </div>
          )
        }
      </Loaded>
      {opened && <HookDialog hookId={opened} onClose={() => go("/library")} />}
    </Page>
  );
}
