import type { Consultation } from "../../clients/chat-model.ts";
import { type FailureReason, ModelFailure, onlyModelFailure } from "../../clients/model-failure.ts";
import type { Draft } from "../../engine/vocabulary.ts";
import type { Progress } from "../call.ts";
import { askJson } from "./ask-json.ts";
import { draftTask } from "./draft-task.ts";
import { blend, judgeHooks, type Verdict } from "./judge-hooks.ts";
import { type Angles, planAngles } from "./plan-angles.ts";
import { fillPrompt, promptVersion } from "./prompt-files.ts";
import { type ModelBrief, notesOn, rankDrafts, vetDrafts } from "./vet-drafts.ts";
import { DRAFT_FILES, draftFreely, draftsFor, type ModelWritten } from "./write-smart.ts";

const PERCENT = { brief: 5, draft: 25, judge: 80 };
const UNUSABLE_REPLY: readonly FailureReason[] = ["unreadable_reply", "empty_reply", "cut_off"];

function anglesFor(count: number): number {
  return count <= 5 ? 3 : count <= 12 ? 4 : 5;
}

/** One call for each angle, side by side. It is enough that one succeeds. */
async function draftAngles(
  model: Consultation,
  brief: ModelBrief,
  { angles, tensions, keyFacts }: Angles,
  progress: Progress,
): Promise<Draft[]> {
  const each = Math.ceil(draftsFor(brief.count) / angles.length);
  const task = draftTask(DRAFT_FILES, brief, each + (angles.length > 1 ? 1 : 0), fillPrompt(["angle"]));
  let done = 0;
  progress("draft", PERCENT.draft);
  const results = await Promise.all(
    angles.map(async (angle) => {
      const result = await askJson(model, task, { ...brief, angle, tensions, key_facts: keyFacts }).catch(
        onlyModelFailure,
      );
      done += 1;
      progress("draft", PERCENT.draft + Math.floor(((PERCENT.judge - PERCENT.draft) * done) / (angles.length + 1)));
      return result;
    }),
  );
  const failures = results.filter((result) => result instanceof ModelFailure);
  if (failures.length === angles.length) throw failures[0];
  if (failures[0])
    model.notes.add(`${failures.length} of ${angles.length} angles gave no drafts. ${failures[0].summary}`);
  // Each angle's best comes before any angle's second, for where the model's order stands.
  return results
    .flatMap((result) => (result instanceof ModelFailure ? [] : [...result.entries()]))
    .sort(([a], [b]) => a - b)
    .map(([, draft]) => draft);
}

export async function writeResearch(model: Consultation, brief: ModelBrief, progress: Progress): Promise<ModelWritten> {
  progress("brief", PERCENT.brief);
  const angles = await planAngles(model, brief, anglesFor(brief.count)).catch((error) => {
    // A model that answers but cannot plan may still draft. A server that fails would only fail again.
    if (!UNUSABLE_REPLY.includes(onlyModelFailure(error).reason)) throw error;
    model.notes.add("The brief stage gave no angles, so these hooks were drafted without them.");
  });
  const drafts = await (angles ? draftAngles(model, brief, angles, progress) : draftFreely(model, brief, progress));
  const vetted = vetDrafts(drafts, brief);
  const shortlist = rankDrafts(vetted, draftsFor(brief.count));

  progress("judge", PERCENT.judge);
  const verdicts = await judgeHooks(model, brief, shortlist).catch((error): Map<string, Verdict> => {
    model.notes.add(`The judge stage failed, so these hooks have no reasons. ${onlyModelFailure(error).summary}`);
    return new Map();
  });
  const refused = new Set(shortlist.map(({ text }) => text).filter((text) => verdicts.get(text)?.isRefused));
  if (refused.size === shortlist.length)
    throw new ModelFailure("no_usable_hooks", { dropped: "the judge refused them all" });

  const hooks = blend(
    vetted,
    shortlist.filter(({ text }) => !refused.has(text)),
    verdicts,
  );
  const faults = Array<string>(refused.size).fill("that the judge refused");
  return {
    hooks,
    notes: [...model.notes, ...notesOn(vetted, hooks.length, faults)],
    promptVersion: promptVersion(
      angles ? ["brief", ...DRAFT_FILES, "angle", "judge"] : [...DRAFT_FILES, "spread", "judge"],
    ),
  };
}
