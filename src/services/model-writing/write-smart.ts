import type { Consultation } from "../../clients/chat-model.ts";
import type { Draft, WrittenHook } from "../../engine/vocabulary.ts";
import type { Progress } from "../call.ts";
import { askJson } from "./ask-json.ts";
import { draftTask, MOST_DRAFTS } from "./draft-task.ts";
import { fillPrompt, promptVersion } from "./prompt-files.ts";
import { type ModelBrief, notesOn, rankDrafts, vetDrafts } from "./vet-drafts.ts";

export interface ModelWritten {
  hooks: Array<WrittenHook & { reason?: string }>;
  notes: string[];
  promptVersion: string;
}

export const DRAFT_FILES = ["craft", "material", "draft"] as const;

/** Enough that the checks can drop half and the scorer still has a choice. */
export function draftsFor(count: number): number {
  return Math.min(MOST_DRAFTS, 2 * count + 2);
}

/** One call, across archetypes. */
export function draftFreely(model: Consultation, brief: ModelBrief, progress: Progress): Promise<Draft[]> {
  progress("draft", 10);
  return askJson(model, draftTask(DRAFT_FILES, brief, draftsFor(brief.count), fillPrompt(["spread"])), brief);
}

export async function writeSmart(model: Consultation, brief: ModelBrief, progress: Progress): Promise<ModelWritten> {
  const vetted = vetDrafts(await draftFreely(model, brief, progress), brief);
  const hooks = rankDrafts(vetted, brief.count);
  return {
    hooks,
    notes: [...model.notes, ...notesOn(vetted, hooks.length)],
    promptVersion: promptVersion([...DRAFT_FILES, "spread"]),
  };
}
