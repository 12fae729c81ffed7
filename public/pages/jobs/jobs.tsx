import { Layers, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call, type Reply } from "../../api/call.ts";
import { KEEP_ROWS, useAction, useApi } from "../../api/queries.ts";
import { Button } from "../../parts/button.tsx";
import { Badge, When } from "../../parts/facts.tsx";
import { Pills } from "../../parts/fields.tsx";
import { Empty, Loaded } from "../../parts/loaded.tsx";
import { Failure, Notice } from "../../parts/notice.tsx";
import { Opener } from "../../parts/opener.tsx";
import { Page } from "../../parts/page.tsx";
import { type Column, PAGE_SIZE, Pager, Table } from "../../parts/table.tsx";
import { go, place } from "../../shell/route.ts";
import { counted } from "../../text/format.ts";
import { BatchDialog } from "./batch-dialog.tsx";
import { JobProgress } from "./follow-job.tsx";
import { JobDialog } from "./job-dialog.tsx";

type Row = Reply<"GET /v1/jobs">["jobs"][number];

const STATUSES = { "": "All", queued: "Queued", running: "Running", succeeded: "Done", failed: "Failed" };
const TONES = { queued: "warn", succeeded: "good", failed: "bad" } as const;
/** An agent may start a job at any time, so an idle list is looked at too. */
const LOOK_AGAIN_MS = { busy: 2000, idle: 10_000 };

function Status({ job }: { job: Row }): VNode {
  if (job.status === "running") return <JobProgress job={job} />;
  return job.cancelled ? <Badge>Cancelled</Badge> : <Badge tone={TONES[job.status]}>{STATUSES[job.status]}</Badge>;
}

const COLUMNS: Column<Row>[] = [
  {
    head: "Job",
    kind: "main",
    cell: ({ job_id, topic, topic_count: topics }) => (
      <a class="plain-link" href={`#/jobs?job=${job_id}`}>
        <bdi>{topic}</bdi> {topics > 1 && <span class="quiet">and {counted(topics - 1, "more topic")}</span>}
      </a>
    ),
  },
  { head: "Status", cell: (job) => <Status job={job} /> },
  { head: "Added", cell: (job) => <When time={job.created_at} /> },
];

export function Jobs(): VNode {
  const [view, setView] = useState<{ status?: Row["status"]; offset: number }>({ offset: 0 });
  const query = useApi(
    "GET /v1/jobs",
    { ...view, limit: PAGE_SIZE },
    {
      ...KEEP_ROWS,
      refetchInterval: ({ state }) => LOOK_AGAIN_MS[state.data?.jobs.some((job) => !job.finished_at) ? "busy" : "idle"],
    },
  );
  const cancel = useAction((job_id: string) => call("POST /v1/jobs/{job_id}/cancel", { job_id }));
  const cancelling: Column<Row> = {
    head: "Actions",
    kind: "actions",
    cell: ({ job_id, status }) =>
      status === "queued" && (
        <Button
          look="ghost"
          busy={cancel.isPending && cancel.variables === job_id}
          onClick={() => cancel.mutate(job_id)}
        >
          Cancel
        </Button>
      ),
  };
  const opened = place.value.searchParams.get("job");
  const start = (
    <Opener look="primary" icon={Plus} opens={(close) => <BatchDialog onClose={close} />}>
      New batch
    </Opener>
  );
  return (
    <Page title="Jobs" about="Batches and slow calls. A job is charged once, when it succeeds." actions={start}>
      <Pills
        label="Status"
        options={STATUSES}
        value={view.status ?? ""}
        onChange={(status) => setView({ status: status || undefined, offset: 0 })}
      />
      <Failure error={cancel.error} />
      {cancel.data && <Notice tone={cancel.data.status === "running" ? "warn" : "info"}>{cancel.data.reason}</Notice>}
      <Loaded query={query}>
        {(page) =>
          page.total === 0 ? (
            <Empty icon={Layers} title={view.status ? "No job has this status" : "No jobs yet"}>
              Paste a month of topics into a new batch, and come back to their hooks.
            </Empty>
          ) : (
            <div class="card">
              <Table label="Jobs" columns={[...COLUMNS, cancelling]} rows={page.jobs} keyOf={(job) => job.job_id} />
              <Pager page={page} onMove={(offset) => setView({ ...view, offset })} />
            </div>
          )
        }
      </Loaded>
      {opened && <JobDialog jobId={opened} onClose={() => go("/jobs")} />}
    </Page>
  );
}
