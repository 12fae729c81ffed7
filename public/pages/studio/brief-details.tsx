import { MessageCircleQuestionMark } from "lucide-preact";
import type { VNode } from "preact";
import { call } from "../../api/call.ts";
import { useAction } from "../../api/queries.ts";
import { useMode } from "../../hooks/choices.tsx";
import { Button } from "../../parts/button.tsx";
import { Input, Select, TextArea } from "../../parts/fields.tsx";
import { Failure, Notice } from "../../parts/notice.tsx";
import { spelledOut } from "../../text/format.ts";
import { ARCHETYPE_NAMES } from "../../text/labels.ts";
import { bound, brief, change, requestOf } from "./brief.ts";

const ANGLES = { "": "A mix", ...ARCHETYPE_NAMES };

function Questions(): VNode {
  const ask = useAction(() => call("POST /v1/hooks/generate", { ...requestOf(brief.value), clarify: "ask" }));
  const questions = ask.data?.questions;
  return (
    <div class="stack whole-row">
      <div class="row">
        <Button
          icon={MessageCircleQuestionMark}
          busy={ask.isPending}
          onClick={(event) => event.currentTarget.form?.reportValidity() && ask.mutate()}
        >
          What should I add?
        </Button>
        <span class="quiet small">Free</span>
      </div>
      <div class="stack" role="status">
        {questions?.length === 0 && <Notice tone="good">This brief lacks nothing.</Notice>}
        {questions?.map(({ field, question, why }) =>
          field === "audience" || field === "stance" || field === "style" ? (
            <Input key={field} label={question} hint={why} {...bound(field)} />
          ) : (
            <Notice key={field}>
              <strong>{spelledOut(field)}:</strong> {question} {why}
            </Notice>
          ),
        )}
      </div>
      <Failure error={ask.error} />
    </div>
  );
}

export function Material(): VNode {
  return (
    <>
      <TextArea
        label="Facts"
        hint="One a line. Hooks take figures and stories only from here or the script."
        {...bound("facts")}
      />
      <TextArea
        label="Script"
        hint="What the post goes on to say. The best hook is often buried in it."
        maxLength={20_000}
        {...bound("script")}
      />
      {brief.value.task === "write" && <Questions />}
    </>
  );
}

export function Voice(): VNode {
  const { task, archetype } = brief.value;
  const mode = useMode(brief.value.mode);
  return (
    <>
      {task === "write" && (
        <>
          <Input label="Audience" placeholder="First-time home bakers" maxLength={500} {...bound("audience")} />
          <Input label="Stance" placeholder="What you believe about it" maxLength={500} {...bound("stance")} />
          <Input label="Style" placeholder="Dry, warm, blunt" maxLength={200} {...bound("style")} />
          <Input label="Who is speaking" maxLength={2000} {...bound("creator")} />
          <Select
            label="Angle"
            options={ANGLES}
            value={archetype ?? ""}
            onChange={(id) => change({ archetype: id || undefined })}
          />
          {mode !== "instant" && (
            <Input label="Language" placeholder="The topic's own" maxLength={40} {...bound("language")} />
          )}
        </>
      )}
      <Input label="Words to avoid" placeholder="hack, game-changer" {...bound("avoid")} />
      <Input label="Tags" placeholder="spring-launch" {...bound("tags")} />
    </>
  );
}
