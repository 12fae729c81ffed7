import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ScoreTile } from "../../hooks/score.tsx";
import { CopyButton } from "../../parts/copy.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Facts } from "../../parts/facts.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { Notice } from "../../parts/notice.tsx";
import { Panel } from "../../parts/page.tsx";
import { Pager } from "../../parts/table.tsx";
import { counted, duration, figure, moment } from "../../text/format.ts";
import { OpenInStudio } from "../studio/open-in-studio.tsx";
import { type Job, JobProgress, useJob } from "./follow-job.tsx";

const TOPICS_A_PAGE = 10;

type Topic = NonNullable<NonNullable<Job["result"]>["results"]>[number];

function TopicResult({ result }: { result: Topic }): VNode {
  const { topic, hooks = [], platform = "other", notes = [], error, removed_hook_ids: removed } = result;
  const open = hooks.length > 0 && <OpenInStudio hooks={hooks} platform={platform} context={{ topic }} />;
  return (
    <Panel title={topic} about={notes.join(" ")} actions={open}>
      {error && <Notice tone="warn">{error.message}</Notice>}
      {removed && <Notice>{counted(removed.length, "hook")} expired or deleted since.</Notice>}
      {hooks.map(({ hook_id, text, score, verdict, flags }) => (
        <div key={hook_id} class="short-hook">
          <ScoreTile total={score?.total} verdict={verdict} />
          <p dir="auto">
            {text} <small>{flags.map(({ message }) => message).join(" ")}</small>
          </p>
          <CopyButton look="ghost" text={text}>
            <span class="unseen">Copy</span>
          </CopyButton>
        </div>
      ))}
    </Panel>
  );
}

export function JobDialog({ jobId, onClose }: { jobId: string; onClose(): void }): VNode {
  const [offset, setOffset] = useState(0);
  const show = (job: Job): VNode => {
    const { result, error, topic_count: total } = job;
    const topics = result ? (result.results ?? [{ ...result, topic: job.topic }]) : [];
    return (
      <>
        <Facts
          look="strip"
          of={{
            Added: moment(job.created_at),
            Topics: figure(total),
            Took: job.status === "succeeded" && duration(Math.max(1, job.elapsed_ms / 1000)),
            Charged: counted(result?.credits_charged ?? 0, "credit"),
          }}
        />
        {!job.finished_at && <JobProgress job={job} />}
        {error && <Notice tone={job.cancelled ? "info" : "bad"}>{error.error.message}</Notice>}
        {topics.map((topic, at) => (
          <TopicResult key={offset + at} result={topic} />
        ))}
        {result && <Pager page={{ limit: TOPICS_A_PAGE, offset, total }} onMove={setOffset} />}
      </>
    );
  };
  return (
    <Dialog title="Job" wide onClose={onClose}>
      <Loaded query={useJob(jobId, { limit: TOPICS_A_PAGE, offset })}>{show}</Loaded>
    </Dialog>
  );
}
