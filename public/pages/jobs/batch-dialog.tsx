import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { callOnce } from "../../api/call.ts";
import { Cost, CountSelect, ModeSelect, PlatformSelect, ProfileSelect, useMode } from "../../hooks/choices.tsx";
import { TextArea } from "../../parts/fields.tsx";
import { FormDialog } from "../../parts/form.tsx";
import { counted, entriesOf } from "../../text/format.ts";
import { brief } from "../studio/brief.ts";

export function BatchDialog({ onClose }: { onClose(): void }): VNode {
  const [topics, setTopics] = useState<string[]>([]);
  const [{ platform, count, mode, profile }, setChoices] = useState(brief.value);
  const runs = useMode(mode);
  const choose = (changed: Partial<typeof brief.value>): void => setChoices((before) => ({ ...before, ...changed }));
  const start = (): Promise<unknown> =>
    callOnce("POST /v1/jobs", { topics, platform, count, mode, profile_id: profile });
  return (
    <FormDialog title="New batch" submit="Start batch" onSubmit={start} onClose={onClose}>
      <TextArea
        label="Topics"
        hint="One a line, up to 100."
        rows={6}
        required
        onInput={(event) => setTopics(entriesOf(event.currentTarget.value))}
      />
      <div class="two-columns">
        <PlatformSelect value={platform} onChange={(to) => choose({ platform: to })} />
        <CountSelect value={count} onChange={(to) => choose({ count: to })} />
        <ModeSelect value={runs} onChange={(to) => choose({ mode: to })} />
        <ProfileSelect value={profile} onChange={(to) => choose({ profile: to })} />
      </div>
      <p class="row spread small">
        {counted(topics.length, "topic")} <Cost mode={runs} count={count} topics={topics.length} />
      </p>
    </FormDialog>
  );
}
