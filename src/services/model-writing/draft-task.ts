import * as z from "zod";
import { PLATFORM_LIMITS } from "../../engine/check/platform-limits.ts";
import type { Brief, Draft } from "../../engine/vocabulary.ts";
import { LONGEST_HOOK } from "../../engine/vocabulary.ts";
import { ARCHETYPES, type Archetype } from "../../engine/write/archetypes.ts";
import { classifyArchetype } from "../../engine/write/classify-archetype.ts";
import { matching, oneLine, type Task } from "./ask-json.ts";
import { describeArchetypes, fillPrompt, type PromptName } from "./prompt-files.ts";

export const MOST_DRAFTS = 32;
/** Where the platform allows more, a hook still should not take it. */
const LONGEST_ASKED = 140;

const optionalText = z.string().optional().catch(undefined);
const looseDraft = z
  .object({
    text: optionalText,
    hook: optionalText,
    line: optionalText,
    archetype: optionalText,
    overlay: optionalText,
  })
  .transform(({ text, hook, line, ...rest }) => ({ ...rest, text: text ?? hook ?? line ?? "" }))
  .refine(({ text }) => text !== "");
const bareList = z.array(z.string());
const namedList = z
  .record(z.string(), z.unknown())
  .transform((fields) => Object.entries(fields).find(([name]) => /hook|line|variant|draft/i.test(name))?.[1])
  .pipe(bareList);

/** Without the numbering, emphasis and quotation marks that models put round a line. */
function tidy(text: string): string {
  return oneLine(text)
    .replace(/^(?:\d{1,2}[.)]|[-•]|hook(?: \d{1,2})?:) /i, "")
    .replaceAll("**", "")
    .replace(/^["“«]([^"“”«»]*)["”»]$/, "$1")
    .trim();
}

function readDrafts(parts: unknown[], asked: readonly Archetype[]): Draft[] {
  const objects = matching(looseDraft, parts);
  const bare = bareList.safeParse(parts[0]).data ?? matching(namedList, parts).flat();
  const found: Array<Partial<Draft> & { text: string }> = objects.length > 0 ? objects : bare.map((text) => ({ text }));
  return found.slice(0, 2 * MOST_DRAFTS).map(({ text, archetype = "", overlay }) => {
    const named = ARCHETYPES.find(({ id }) => id === archetype.toLowerCase().replace(/[ -]/g, "_"));
    const only = asked.length === 1 ? asked[0] : undefined;
    const line = tidy(text);
    return { text: line, archetype: (named ?? only)?.id ?? classifyArchetype(line), overlay: overlay && tidy(overlay) };
  });
}

/** Offering a story or a statistic to a model that has neither invites it to make one up. */
function archetypesFor({ archetypes, facts, script }: Partial<Brief>): readonly Archetype[] {
  if (archetypes?.length) return ARCHETYPES.filter(({ id }) => archetypes.includes(id));
  return ARCHETYPES.filter(({ needsFacts }) => !needsFacts || facts?.length || script);
}

/** A call that asks for `count` hooks. */
export function draftTask(
  files: readonly PromptName[],
  brief: Pick<Brief, "platform" | "archetypes" | "facts" | "script">,
  count: number,
  focus = "",
): Task<Draft> {
  const archetypes = archetypesFor(brief);
  const hook = z.object({
    archetype: z.enum(archetypes.map(({ id }) => id)),
    // A server cuts a string at this length, so a line that reaches it is over the limit and is dropped.
    text: z.string().max(LONGEST_HOOK + 1),
    overlay: z.string().max(60),
  });
  return {
    name: "hooks",
    instructions: fillPrompt(files, {
      count,
      focus,
      characters: Math.min(LONGEST_ASKED, PLATFORM_LIMITS[brief.platform]?.characters ?? LONGEST_ASKED),
      archetypes: describeArchetypes(archetypes),
    }),
    schema: z.object({
      hooks: z
        .array(hook)
        .min(Math.ceil(count / 2))
        .max(count),
    }),
    read: (parts) => readDrafts(parts, archetypes),
  };
}
