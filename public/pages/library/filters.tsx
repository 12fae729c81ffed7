import { SlidersHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Input as Asked } from "../../api/call.ts";
import { ProfileSelect } from "../../hooks/choices.tsx";
import { Button } from "../../parts/button.tsx";
import { Check, Input, Select } from "../../parts/fields.tsx";
import { SearchBox } from "../../parts/search-box.tsx";
import { startOfDay } from "../../text/format.ts";
import { PLATFORM_NAMES, SOURCE_NAMES } from "../../text/labels.ts";

export type Filter = Omit<Asked<"GET /v1/hooks">, "limit" | "offset">;

export function Filters({ filter, onChange }: { filter: Filter; onChange(changed: Filter): void }): VNode {
  const [open, setOpen] = useState(false);
  const { text = "", platform = "", profile_id = "", ...rest } = filter;
  return (
    <search class="stack">
      <div class="row bare-fields filter-bar">
        <SearchBox label="Search hooks" value={text} onChange={(to) => onChange({ text: to })} />
        <Select
          label="Platform"
          options={{ "": "All platforms", ...PLATFORM_NAMES }}
          value={platform}
          onChange={(to) => onChange({ platform: to || undefined })}
        />
        <ProfileSelect none="All profiles" value={profile_id} onChange={(to) => onChange({ profile_id: to })} />
        <Button icon={SlidersHorizontal} aria-expanded={open} onClick={() => setOpen(!open)}>
          More filters
          {Object.values(rest).some(Boolean) && <span class="dot" role="img" aria-label="in use" />}
        </Button>
      </div>
      <div class="card many-columns" hidden={!open}>
        <SearchBox label="Topic" value={rest.topic ?? ""} onChange={(topic) => onChange({ topic })} />
        <SearchBox label="Tag" value={rest.tag ?? ""} onChange={(tag) => onChange({ tag })} />
        <Select
          label="Source"
          options={{ "": "Any", ...SOURCE_NAMES }}
          value={rest.mode ?? ""}
          onChange={(mode) => onChange({ mode: mode || undefined })}
        />
        <Input
          label="Added since"
          type="date"
          onChange={({ currentTarget: { value } }) => onChange({ since: value && startOfDay(value) })}
        />
        <Check label="No outcome yet" onChange={(event) => onChange({ unreported: event.currentTarget.checked })} />
      </div>
    </search>
  );
}
