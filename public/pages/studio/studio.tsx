import { Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { callOnce } from "../../api/call.ts";
import { useAction } from "../../api/queries.ts";
import { Button } from "../../parts/button.tsx";
import { Pills } from "../../parts/fields.tsx";
import { Empty, Skeleton } from "../../parts/loaded.tsx";
import { Failure } from "../../parts/notice.tsx";
import { Page } from "../../parts/page.tsx";
import { entriesOf } from "../../text/format.ts";
import { AwaitedJob } from "./awaited-job.tsx";
import { type Brief, brief, change, contextOf, requestOf } from "./brief.ts";
import { Composer } from "./composer.tsx";
import { RankedHooks } from "./ranked-hooks.tsx";
import { awaited, sheet, showHooks } from "./sheet.ts";

const TASKS = { write: "Write new hooks", score: "Score my own" };
const STARTERS = ["why sourdough comes out dense", "asking for a raise", "renting vs buying"];
/** After this long a model's call becomes a job, whose stage can be shown. */
const DEADLINE_MS = 1000;

async function write(typed: Brief): Promise<void> {
  const setting = { platform: typed.platform, context: contextOf(typed) };
  const deadline_ms = typed.mode === "instant" ? undefined : DEADLINE_MS;
  const reply = await callOnce("POST /v1/hooks/generate", { ...requestOf(typed), deadline_ms, verbosity: "full" });
  if (reply.job_id) awaited.value = { ...setting, jobId: reply.job_id };
  else showHooks(setting, reply);
}

async function score(typed: Brief): Promise<void> {
  const { platform } = typed;
  const context = contextOf(typed);
  const reply = await callOnce("POST /v1/hooks", {
    ...context,
    platform,
    texts: entriesOf(typed.lines),
    verbosity: "full",
  });
  const hooks = reply.hooks.toSorted((a, b) => (b.score?.total ?? -1) - (a.score?.total ?? -1));
  showHooks({ platform, context }, { ...reply, hooks });
}

function FirstVisit(): VNode {
  const starters = (
    <div class="row">
      {STARTERS.map((topic) => (
        <Button key={topic} onClick={() => change({ topic, task: "write" })}>
          {topic}
        </Button>
      ))}
    </div>
  );
  return (
    <Empty icon={Sparkles} title="Start with a topic" action={starters}>
      Add a true detail or your script, and the hooks are built on it. No figure or story is made up. Or try one of
      these:
    </Empty>
  );
}

export function Studio(): VNode {
  const [jobFailure, setJobFailure] = useState<Error | null>(null);
  const run = useAction((typed: Brief) => {
    setJobFailure(null);
    return typed.task === "write" ? write(typed) : score(typed);
  });
  const busy = run.isPending || awaited.value !== null;
  const tasks = <Pills label="Task" options={TASKS} value={brief.value.task} onChange={(task) => change({ task })} />;
  return (
    <Page title="Studio" actions={tasks}>
      <Composer busy={busy} onSubmit={() => run.mutate(brief.value)} />
      <Failure error={run.error ?? jobFailure} />
      {awaited.value && <AwaitedJob work={awaited.value} onFailed={setJobFailure} />}
      {busy ? <Skeleton /> : sheet.value ? <RankedHooks sheet={sheet.value} /> : <FirstVisit />}
    </Page>
  );
}
