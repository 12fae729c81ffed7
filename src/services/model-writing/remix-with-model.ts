import type { Consultation } from "../../clients/chat-model.ts";
import { figureValues } from "../../engine/check/figures.ts";
import { readLine } from "../../engine/check/line.ts";
import { wordingOf } from "../../engine/write/likeness.ts";
import { askJson } from "./ask-json.ts";
import { draftTask } from "./draft-task.ts";
import { promptVersion } from "./prompt-files.ts";
import { type ModelBrief, notesOn, rankDrafts, vetDrafts } from "./vet-drafts.ts";
import { draftsFor, type ModelWritten } from "./write-smart.ts";

const FILES = ["craft", "material", "remix"] as const;

const wordsOf = (text: string): string =>
  readLine(text)
    .words.map((word) => word.text)
    .join(" ");

function driftFrom(original: string): (text: string) => string | undefined {
  // A one is as often a pronoun as a figure.
  const figures = figureValues(original).filter((figure) => figure !== 1);
  const { ideas } = wordingOf(original);
  return (text) => {
    if (wordsOf(text) === wordsOf(original)) return "unchanged";
    if (!figures.every((figure) => figureValues(text).includes(figure))) return "that lost a figure";
    return ideas.size > 0 && ideas.isDisjointFrom(wordingOf(text).ideas) ? "on another subject" : undefined;
  };
}

export async function remixWithModel(
  model: Consultation,
  brief: ModelBrief & { original: string },
): Promise<ModelWritten> {
  const { original, facts = [] } = brief;
  // The original may itself be a story or a figure, which opens those archetypes.
  const hasDetail = /\d|\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b/.test(original);
  const task = draftTask(FILES, hasDetail ? { ...brief, facts: [...facts, original] } : brief, draftsFor(brief.count));
  const vetted = vetDrafts(await askJson(model, task, brief), brief, driftFrom(original));
  const hooks = rankDrafts(vetted, brief.count);
  return { hooks, notes: [...model.notes, ...notesOn(vetted, hooks.length)], promptVersion: promptVersion(FILES) };
}
