import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Platform } from "../../../src/engine/vocabulary.ts";
import { callOnce } from "../../api/call.ts";
import { PlatformSelect } from "../../hooks/choices.tsx";
import { Input, Select } from "../../parts/fields.tsx";
import { type Fields, FormDialog } from "../../parts/form.tsx";

const METRICS = {
  stayed_to_watch: "Stayed to watch",
  three_second_rate: "3-second rate",
  two_second_rate: "2-second rate",
  skip_rate: "Skip rate",
};
const USUAL_METRIC: Partial<Record<Platform, keyof typeof METRICS>> = {
  tiktok: "two_second_rate",
  instagram: "skip_rate",
};

interface Props {
  hook: { hook_id: string; platform: Platform };
  onClose(): void;
}

export function ReportDialog({ hook, onClose }: Props): VNode {
  const [platform, setPlatform] = useState(hook.platform);
  const [chosen, setChosen] = useState<keyof typeof METRICS>();
  const metric = chosen ?? USUAL_METRIC[platform] ?? "stayed_to_watch";
  const report = (form: Fields): Promise<unknown> =>
    callOnce("POST /v1/outcomes", {
      hook_id: hook.hook_id,
      platform,
      views: form.number("views"),
      likes: form.number("likes"),
      url: form.text("url"),
      posted_at: form.text("posted"),
      retention_pct: form.number("retention"),
      retention_metric: form.text("retention") && metric,
    });
  return (
    <FormDialog title="Report an outcome" submit="Report" onSubmit={report} onClose={onClose}>
      <div class="two-columns">
        <Input label="Views" name="views" type="number" min={0} />
        <Input label="Likes" name="likes" type="number" min={0} />
        <PlatformSelect value={platform} onChange={setPlatform} />
        <Input label="Posted on" name="posted" type="date" />
        <Select label="Opening metric" options={METRICS} value={metric} onChange={setChosen} />
        <Input label="Its value, in %" name="retention" type="number" min={0} max={100} step="any" />
      </div>
      <Input
        label="Link to the post"
        name="url"
        type="url"
        hint="A link alone marks it as posted, so that your next import finds it."
      />
    </FormDialog>
  );
}
