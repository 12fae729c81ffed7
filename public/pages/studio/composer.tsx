import { Gauge, Minus, Plus, Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PRICE_PER_SCORED_TEXT } from "../../../src/services/credits/prices.ts";
import { Cost, CountSelect, ModeSelect, ProfileSelect, useMode } from "../../hooks/choices.tsx";
import { Button } from "../../parts/button.tsx";
import { Input, Pills, TextArea } from "../../parts/fields.tsx";
import { counted, entriesOf } from "../../text/format.ts";
import { PLATFORM_NAMES } from "../../text/labels.ts";
import { type Brief, bound, brief, change } from "./brief.ts";
import { Material, Voice } from "./brief-details.tsx";

const DRAWERS: Record<string, { view(): VNode; fields: Array<keyof Brief> }> = {
  "Facts and script": { view: Material, fields: ["facts", "script"] },
  Voice: { view: Voice, fields: ["audience", "stance", "style", "creator", "archetype", "language", "avoid", "tags"] },
};

export function Composer({ busy, onSubmit }: { busy: boolean; onSubmit(): void }): VNode {
  const { task, platform, count, profile, lines } = brief.value;
  const mode = useMode(brief.value.mode);
  const [open, setOpen] = useState("");
  const Drawer = DRAWERS[open]?.view;
  const writing = task === "write";
  return (
    <form
      class="card composer"
      onSubmit={(event) => {
        event.preventDefault();
        setOpen("");
        onSubmit();
      }}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || !(event.metaKey || event.ctrlKey)) return;
        event.preventDefault();
        if (!busy) event.currentTarget.requestSubmit();
      }}
    >
      <div class="composer-main">
        {writing ? (
          <Input
            label="Topic"
            placeholder="What is your post about?"
            required
            minLength={3}
            maxLength={200}
            autocomplete="off"
            {...bound("topic")}
          />
        ) : (
          <TextArea label="Your lines" placeholder="Paste your own hooks, one a line" required {...bound("lines")} />
        )}
      </div>
      <div class="row spread">
        <Pills label="Platform" options={PLATFORM_NAMES} value={platform} onChange={(to) => change({ platform: to })} />
        <div class="row">
          {Object.entries(DRAWERS).map(([name, { fields }]) => (
            <Button
              key={name}
              look="ghost"
              icon={open === name ? Minus : Plus}
              aria-expanded={open === name}
              onClick={() => setOpen(open === name ? "" : name)}
            >
              {name}
              {fields.some((field) => brief.value[field]) && <span class="dot" role="img" aria-label="filled in" />}
            </Button>
          ))}
        </div>
      </div>
      {Drawer && (
        <div class="two-columns">
          <Drawer />
        </div>
      )}
      <div class="row spread composer-foot">
        <div class="row bare-fields">
          {writing && <CountSelect value={count} onChange={(to) => change({ count: to })} />}
          {writing && <ModeSelect value={mode} onChange={(to) => change({ mode: to })} />}
          <ProfileSelect value={profile} onChange={(to) => change({ profile: to })} />
        </div>
        <div class="row composer-send">
          {writing ? (
            <Cost mode={mode} count={count} />
          ) : (
            <span class="quiet small">{counted(entriesOf(lines).length * PRICE_PER_SCORED_TEXT, "credit")}</span>
          )}
          <Button type="submit" look="primary" icon={writing ? Sparkles : Gauge} busy={busy}>
            {writing ? "Write hooks" : "Score lines"}
          </Button>
        </div>
      </div>
    </form>
  );
}
