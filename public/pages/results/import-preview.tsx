import { useQuery } from "@tanstack/preact-query";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call, type Input, type Reply } from "../../api/call.ts";
import { FIXED, KEEP_ROWS } from "../../api/queries.ts";
import { ProfileSelect } from "../../hooks/choices.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Badge, Facts } from "../../parts/facts.tsx";
import { type Choice, Select } from "../../parts/fields.tsx";
import { Form } from "../../parts/form.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { Notice } from "../../parts/notice.tsx";
import { Opener } from "../../parts/opener.tsx";
import { type Column, Pager, Table } from "../../parts/table.tsx";
import { counted, figure, postedDay, spelledOut } from "../../text/format.ts";
import { FORMAT_NAMES, PLATFORM_NAMES } from "../../text/labels.ts";
import type { Upload } from "./drop-zone.tsx";
import { HookPicker } from "./hook-picker.tsx";

const IMPORT = "POST /v1/outcomes/import";
const ROWS = 8;
const SKIPPED_SHOWN = 100;
const DATE_ORDERS = { "": "As the file suggests", day_first: "Day first", month_first: "Month first" };

type Preview = Reply<typeof IMPORT>;
type Row = Preview["preview"][number];
type Choices = Pick<Input<typeof IMPORT>, "platform" | "date_order" | "matches">;

const MATCHES: Record<Row["matched_by"], string> = {
  matches: "Your choice",
  hook_id: "By hook id",
  url: "By link",
  post_id: "By post id",
  text: "By text",
  new_hook: "New hook",
};

function Skipped({ preview: { skipped, skipped_total: total } }: { preview: Preview }): VNode {
  return (
    <details>
      <summary>Why {counted(total, "row")} will be skipped</summary>
      <ul class="advice small">
        {skipped.slice(0, SKIPPED_SHOWN).map(({ row, reason }) => (
          <li key={row + reason}>
            Row {row}: {reason}
          </li>
        ))}
        {total > SKIPPED_SHOWN && <li>And {figure(total - SKIPPED_SHOWN)} more.</li>}
      </ul>
    </details>
  );
}

function columnsFor(match: (row: number, hookId: string) => void): Column<Row>[] {
  return [
    { head: "Hook", kind: "main", cell: ({ text }) => <span dir="auto">{text}</span> },
    { head: "Posted", cell: (row) => postedDay(row.posted_at) },
    { head: "Views", kind: "number", cell: (row) => figure(row.views) },
    {
      head: "Match",
      cell: ({ matched_by: how }) => <Badge tone={how === "new_hook" ? undefined : "good"}>{MATCHES[how]}</Badge>,
    },
    {
      head: "Actions",
      kind: "actions",
      cell: ({ row }) => (
        <Opener look="ghost" opens={(close) => <HookPicker onPick={(hookId) => match(row, hookId)} onClose={close} />}>
          Change
        </Opener>
      ),
    },
  ];
}

interface Props {
  upload: Upload;
  profile: Choice<string>;
  onImported(reply: Preview): void;
  onClose(): void;
}

export function ImportPreview({ upload, profile, onImported, onClose }: Props): VNode {
  const [choices, setChoices] = useState<Choices>({});
  const [offset, setOffset] = useState(0);
  const asked = { ...choices, content_base64: upload.dataUrl, profile_id: profile.value };
  const query = useQuery({
    queryKey: [IMPORT, upload.readAt, profile.value, choices, offset],
    queryFn: () => call(IMPORT, { ...asked, dry_run: true, preview_limit: ROWS, preview_offset: offset }),
    ...FIXED,
    ...KEEP_ROWS,
  });
  const choose = (changed: Choices): void => setChoices({ ...choices, ...changed });
  const others = (row: number): Choices["matches"] & object => choices.matches?.filter((one) => one.row !== row) ?? [];
  const columns = columnsFor((row, hook_id) => choose({ matches: [...others(row), { row, hook_id }] }));

  const ready = query.data ? query.data.imported + query.data.updated : 0;
  const show = (preview: Preview): VNode => {
    const { imported, updated, skipped_total: skipped } = preview;
    const total = imported + updated;
    return (
      <>
        <Facts
          look="strip"
          of={{
            "Read as": FORMAT_NAMES[preview.format] ?? spelledOut(preview.format),
            Platform: PLATFORM_NAMES[preview.platform],
            New: figure(imported),
            Updated: figure(updated),
            Skipped: figure(skipped),
          }}
        />
        {preview.notes.map((note) => (
          <Notice key={note}>{note}</Notice>
        ))}
        {total > 0 && (
          <Table label="Rows to import" columns={columns} rows={preview.preview} keyOf={({ row }) => row} />
        )}
        <Pager page={{ limit: ROWS, offset, total }} onMove={setOffset} />
        {skipped > 0 && <Skipped preview={preview} />}
      </>
    );
  };
  return (
    <Dialog title={`Import ${upload.name}`} wide onClose={onClose}>
      <Loaded query={query}>{show}</Loaded>
      <div class="many-columns">
        <ProfileSelect {...profile} />
        <Select
          label="Platform, if a row names none"
          options={{ "": "As the file suggests", ...PLATFORM_NAMES }}
          value={choices.platform ?? ""}
          onChange={(to) => choose({ platform: to || undefined })}
        />
        <Select
          label="Dates such as 03/05/2026"
          options={DATE_ORDERS}
          value={choices.date_order ?? ""}
          onChange={(to) => choose({ date_order: to || undefined })}
        />
      </div>
      {ready > 0 && (
        <Form
          submit={`Import ${counted(ready, "post")}`}
          onCancel={onClose}
          onSubmit={() => call(IMPORT, { ...asked, preview_limit: 0 }).then(onImported)}
        />
      )}
    </Dialog>
  );
}
