import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PRICE_PER_SCORED_TEXT } from "../../../src/services/credits/prices.ts";
import { callOnce } from "../../api/call.ts";
import { useAction } from "../../api/queries.ts";
import { HookCard } from "../../hooks/hook-card.tsx";
import { Button } from "../../parts/button.tsx";
import { Badge } from "../../parts/facts.tsx";
import { Check, TextArea } from "../../parts/fields.tsx";
import { Form } from "../../parts/form.tsx";
import { Failure, Notice } from "../../parts/notice.tsx";
import { counted, signed } from "../../text/format.ts";
import type { ArchetypeId } from "../../text/labels.ts";
import { latestContext } from "./brief.ts";
import { RemixButton, remix } from "./remix-button.tsx";
import { addVariants, type Line, type Setting, ticked } from "./sheet.ts";

const MOST_COMPARED = 4;

function Origin({ line: { hook, origin } }: { line: Line }): VNode {
  const gain = hook.score && origin?.total !== undefined && Math.round(hook.score.total) - Math.round(origin.total);
  return (
    <Badge tone={gain && gain > 0 ? "good" : "info"}>
      {origin?.how} {gain ? signed(gain) : ""}
    </Badge>
  );
}

export function LineCard({ line, rank, setting }: { line: Line; rank: number; setting: Setting }): VNode {
  const { hook } = line;
  const { hook_id } = hook;
  const [editing, setEditing] = useState(false);
  const editor = useRef<HTMLDivElement>(null);
  const editButton = useRef<HTMLElement>(null);
  useEffect(() => (editor.current?.querySelector("textarea") ?? editButton.current)?.focus(), [editing]);

  const remixing = useAction((angle?: ArchetypeId) => remix(hook, angle));

  async function rescore(text: string): Promise<void> {
    const asked = { ...latestContext(setting.context), platform: setting.platform, texts: [text] };
    const { hooks } = await callOnce("POST /v1/hooks", { ...asked, verbosity: "full" });
    addVariants(hook, "Edit", hooks);
    setEditing(false);
  }

  const isTicked = ticked.value.includes(hook_id);
  const actions = (
    <>
      <Button
        look="ghost"
        icon={Pencil}
        aria-expanded={editing}
        onClick={(event) => {
          editButton.current = event.currentTarget;
          setEditing(!editing);
        }}
      >
        Edit
      </Button>
      <RemixButton hook={hook} busy={remixing.isPending} onRemix={remixing.mutate} />
      <Check
        label="Compare"
        checked={isTicked}
        disabled={!isTicked && ticked.value.length >= MOST_COMPARED}
        onChange={() => {
          ticked.value = isTicked ? ticked.value.filter((id) => id !== hook_id) : [...ticked.value, hook_id];
        }}
      />
    </>
  );
  return (
    <HookCard
      hook={hook}
      platform={setting.platform}
      lead={line.origin ? <Origin line={line} /> : <b class="rank">{rank}</b>}
      actions={actions}
      editor={
        editing && (
          <div ref={editor} class="hook-editor bare-fields">
            <Form
              submit={`Rescore for ${counted(PRICE_PER_SCORED_TEXT, "credit")}`}
              onSubmit={(form) => rescore(form.text("text"))}
              onCancel={() => setEditing(false)}
            >
              <TextArea
                label="Your version"
                name="text"
                rows={2}
                required
                minLength={3}
                maxLength={300}
                defaultValue={hook.text}
              />
            </Form>
          </div>
        )
      }
    >
      <Failure error={remixing.error} />
      {remixing.data?.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
    </HookCard>
  );
}
