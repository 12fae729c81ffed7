import type { Archetype } from "../../engine/write/archetypes.ts";
import agentImprove from "./prompts/agent-improve.md" with { type: "text" };
import agentWrite from "./prompts/agent-write.md" with { type: "text" };
import angle from "./prompts/angle.md" with { type: "text" };
import brief from "./prompts/brief.md" with { type: "text" };
import check from "./prompts/check.md" with { type: "text" };
import craft from "./prompts/craft.md" with { type: "text" };
import draft from "./prompts/draft.md" with { type: "text" };
import judge from "./prompts/judge.md" with { type: "text" };
import material from "./prompts/material.md" with { type: "text" };
import remix from "./prompts/remix.md" with { type: "text" };
import spread from "./prompts/spread.md" with { type: "text" };

export const PROMPT_FILES = {
  "agent-improve": agentImprove,
  "agent-write": agentWrite,
  angle,
  brief,
  check,
  craft,
  draft,
  judge,
  material,
  remix,
  spread,
};
export type PromptName = keyof typeof PROMPT_FILES;

/** The files without their notes to editors, and with each `{{name}}` filled. No value may be a user's text. */
export function fillPrompt(names: readonly PromptName[], values: Record<string, string | number> = {}): string {
  return names
    .map((name) => PROMPT_FILES[name].replace(/^<!--.*?-->/s, "").trim())
    .join("\n\n")
    .replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name]));
}

export function describeArchetypes(archetypes: readonly Archetype[]): string {
  return archetypes.map(({ id, description }) => `${id}: ${description}`).join("\n");
}

/** Such as `craft.1+draft.2`. */
export function promptVersion(names: readonly PromptName[]): string {
  return names.map((name) => `${name}.${/version (\d+)/.exec(PROMPT_FILES[name])?.[1]}`).join("+");
}
