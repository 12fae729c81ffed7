import { call, type Reply } from "../../api/call.ts";
import { Confirm } from "../../parts/confirm.tsx";
import { Check } from "../../parts/fields.tsx";
import type { Column } from "../../parts/table.tsx";
import { BLANK, figure, postedDay, spelledOut } from "../../text/format.ts";
import { PLATFORM_NAMES } from "../../text/labels.ts";

type Outcome = Reply<"POST /v1/outcomes">["outcome"];

export const OUTCOME_COLUMNS: Column<Outcome>[] = [
  {
    head: "Platform",
    cell: ({ url, platform }) =>
      url && /^https?:/i.test(url) ? (
        <a href={url} target="_blank" rel="noreferrer">
          {PLATFORM_NAMES[platform]}
        </a>
      ) : (
        PLATFORM_NAMES[platform]
      ),
  },
  { head: "Posted", cell: (row) => postedDay(row.posted_at) },
  { head: "Views", kind: "number", cell: (row) => figure(row.views) },
  { head: "Likes", kind: "number", cell: (row) => figure(row.likes) },
  {
    head: "Opening",
    kind: "number",
    cell: ({ retention_pct: share, retention_metric: metric }) =>
      share === null ? BLANK : <span title={spelledOut(metric ?? "")}>{share.toFixed(1)}%</span>,
  },
  {
    head: "Actions",
    kind: "actions",
    cell: ({ outcome_id, import_id }) => (
      <Confirm
        verb="Remove"
        title="Remove this outcome?"
        option={
          import_id && (
            <Check name="all" label="Undo the whole import that it came from" hint="The hooks that it made go too." />
          )
        }
        act={(form) => call("DELETE /v1/outcomes", import_id && form.checked("all") ? { import_id } : { outcome_id })}
      >
        Your insights stop counting this post.
      </Confirm>
    ),
  },
];
