import { DatabaseBackup } from "lucide-preact";
import type { VNode } from "preact";
import { call, type Reply } from "../../api/call.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { Button } from "../../parts/button.tsx";
import { Badge, Facts, When } from "../../parts/facts.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { Failure, Notice } from "../../parts/notice.tsx";
import { Panel } from "../../parts/page.tsx";
import { bytes, duration, figure } from "../../text/format.ts";

type Status = Reply<"GET /v1/admin/status">;

const LOOK_AGAIN_MS = 10_000;

function Queue({ queue }: Pick<Status, "queue">): VNode {
  const state = queue.worker_processes > 0 ? <Badge tone="good">Working</Badge> : <Badge tone="warn">No worker</Badge>;
  const longest = queue.oldest_queued_seconds;
  return (
    <Panel title="Queue" actions={state}>
      <Facts
        of={{
          Queued: figure(queue.queued),
          "Longest wait": longest !== null && duration(longest),
          Running: figure(queue.running),
          Succeeded: figure(queue.succeeded),
          "Failed or cancelled": figure(queue.failed),
        }}
      />
    </Panel>
  );
}

function Model({ model }: Pick<Status, "model">): VNode {
  const { last_success_at: succeeded, last_failure_at: failed } = model;
  if (!model.configured) {
    return (
      <Panel title="Model" actions={<Badge>None</Badge>}>
        <p class="quiet">
          The built-in writer does all the work. Set <code>VHGENGINE_LLM_BASE_URL</code> and{" "}
          <code>VHGENGINE_LLM_MODEL</code> to add the smart and research writers.
        </p>
      </Panel>
    );
  }
  const isFailing = (failed ?? "") > (succeeded ?? "");
  const healthy = succeeded ? <Badge tone="good">Answering</Badge> : <Badge>Not called yet</Badge>;
  return (
    <Panel title="Model" actions={isFailing ? <Badge tone="bad">Failing</Badge> : healthy}>
      <Facts
        of={{
          Name: model.name,
          Protocol: model.provider,
          Calls: `${model.in_flight} running, ${model.waiting} waiting`,
          "Last answer": succeeded && <When time={succeeded} />,
          "Last failure": failed && <When time={failed} />,
        }}
      />
      {isFailing && <Notice tone="warn">{model.last_failure}</Notice>}
    </Panel>
  );
}

function Storage({ storage }: Pick<Status, "storage">): VNode {
  const backUp = useAction(() => call("POST /v1/admin/backups", {}));
  const [latest] = storage.backups;
  // A backup is a whole copy of the database.
  const hasRoom = storage.free_bytes > 2 * storage.database_bytes;
  return (
    <Panel
      title="Storage"
      actions={hasRoom ? <Badge tone="good">Has room</Badge> : <Badge tone="bad">Nearly full</Badge>}
    >
      <Facts
        of={{
          Database: bytes(storage.database_bytes),
          "Free on disk": bytes(storage.free_bytes),
          "Last backup": latest ? <When time={latest.created_at} /> : "Never",
        }}
      />
      <Button icon={DatabaseBackup} busy={backUp.isPending} onClick={() => backUp.mutate()}>
        Take a backup
      </Button>
      <Failure error={backUp.error} />
      {backUp.data && (
        <Notice tone="good">
          Saved on the server as <code>{backUp.data.path}</code>
        </Notice>
      )}
    </Panel>
  );
}

export function Health(): VNode {
  return (
    <Loaded query={useApi("GET /v1/admin/status", {}, { refetchInterval: LOOK_AGAIN_MS })}>
      {({ queue, model, storage, version, uptime_seconds: uptime }) => (
        <>
          <div class="three-columns">
            <Queue queue={queue} />
            <Model model={model} />
            <Storage storage={storage} />
          </div>
          <p class="quiet small">
            Version {version}, up for {duration(uptime)}, with its data in <code>{storage.data_dir}</code>
          </p>
        </>
      )}
    </Loaded>
  );
}
