import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { ApiError } from "../../api/call.ts";
import { queryClient } from "../../api/queries.ts";
import { Button } from "../../parts/button.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { JobProgress, useJob } from "../jobs/follow-job.tsx";
import { awaited, type Setting, showHooks } from "./sheet.ts";

interface Props {
  work: Setting & { jobId: string };
  onFailed(error: Error): void;
}

export function AwaitedJob({ work, onFailed }: Props): VNode {
  const query = useJob(work.jobId);
  const stopWaiting = (): void => {
    awaited.value = null;
    void queryClient.invalidateQueries();
  };
  useEffect(() => {
    const { result, error } = query.data ?? {};
    if (result) showHooks(work, result);
    if (error) onFailed(new ApiError(error.error));
    if (result || error) stopWaiting();
  }, [query.data]);
  return (
    <div class="card stack">
      <Loaded query={query}>{(job) => <JobProgress job={job} />}</Loaded>
      <div class="row spread">
        <p class="quiet small">You can leave this page. The work goes on, and its hooks will be under Jobs.</p>
        <Button onClick={stopWaiting}>Stop waiting</Button>
      </div>
    </div>
  );
}
