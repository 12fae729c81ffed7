import { Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { call, type Reply } from "../../api/call.ts";
import { useApi } from "../../api/queries.ts";
import { HookCard } from "../../hooks/hook-card.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Facts } from "../../parts/facts.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { Opener } from "../../parts/opener.tsx";
import { Panel } from "../../parts/page.tsx";
import { Table } from "../../parts/table.tsx";
import { hookLink, place } from "../../shell/route.ts";
import { day } from "../../text/format.ts";
import { PLATFORM_NAMES, SOURCE_NAMES } from "../../text/labels.ts";
import { OUTCOME_COLUMNS } from "../results/outcome-columns.tsx";
import { OpenInStudio } from "../studio/open-in-studio.tsx";
import { ReportDialog } from "./report-dialog.tsx";

function Details({ hook, onDeleted }: { hook: Reply<"GET /v1/hooks/{hook_id}">; onDeleted(): void }): VNode {
  const { hook_id, platform, topic, profile_id, parent_hook_id: parent, outcomes } = hook;
  const context = { topic: topic ?? undefined, profile_id: profile_id ?? "" };
  const actions = (
    <>
      <OpenInStudio hooks={[hook]} platform={platform} context={context} />
      <Confirm
        icon={Trash2}
        verb="Delete"
        title="Delete this hook?"
        act={() => call("DELETE /v1/hooks/{hook_id}", { hook_id }).then(onDeleted)}
      >
        Its outcomes go with it. This cannot be undone.
      </Confirm>
    </>
  );
  const report = (
    <Opener look="primary" icon={Plus} opens={(close) => <ReportDialog hook={hook} onClose={close} />}>
      Report an outcome
    </Opener>
  );
  return (
    <>
      <HookCard hook={hook} platform={platform} actions={actions} />
      <Facts
        look="strip"
        of={{
          Topic: topic,
          Platform: PLATFORM_NAMES[platform],
          Source: parent ? <a href={hookLink(parent)}>Remix of this hook</a> : SOURCE_NAMES[hook.mode],
          Added: day(hook.created_at),
          Expires: hook.expires_at ? day(hook.expires_at) : "Never",
        }}
      />
      <Panel title="How it did" about={outcomes.length === 0 && "Nothing reported yet."} actions={report}>
        {outcomes.length > 0 && (
          <Table label="Outcomes" columns={OUTCOME_COLUMNS} rows={outcomes} keyOf={(row) => row.outcome_id} />
        )}
      </Panel>
    </>
  );
}

export function HookDialog({ hookId, onClose }: { hookId: string; onClose(): void }): VNode {
  // Deleting it leaves its address, so that the refresh after the change does not ask for a hook that is gone.
  const enabled = (): boolean => place.peek().searchParams.has("hook");
  const query = useApi("GET /v1/hooks/{hook_id}", { hook_id: hookId, verbosity: "full" }, { enabled });
  return (
    <Dialog title="Hook" wide onClose={onClose}>
      <Loaded query={query}>{(hook) => <Details hook={hook} onDeleted={onClose} />}</Loaded>
    </Dialog>
  );
}
