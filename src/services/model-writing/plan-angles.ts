import * as z from "zod";
import type { Consultation } from "../../clients/chat-model.ts";
import { lettersOf } from "../../engine/check/line.ts";
import { askJson, matching, oneLine } from "./ask-json.ts";
import { fillPrompt } from "./prompt-files.ts";
import type { ModelBrief } from "./vet-drafts.ts";

export interface Angles {
  tensions: string[];
  /** Details that really stand in the facts or script. */
  keyFacts: string[];
  angles: string[];
}

const LONGEST_IDEA = 240;
const ideas = (most: number): z.ZodArray<z.ZodString> => z.array(z.string().max(LONGEST_IDEA)).max(most);

/** Models like to answer a list of sentences with a list of objects. */
const looseIdeas = z
  .array(
    z.union([
      z.string(),
      z.record(z.string(), z.unknown()).transform((idea) => matching(z.string(), Object.values(idea)).join(": ")),
    ]),
  )
  .transform((list) => [...new Set(list.map((idea) => oneLine(idea.slice(0, 2 * LONGEST_IDEA))).filter(Boolean))])
  .catch([]);
const looseAngles = z
  .object({ tensions: looseIdeas, facts: looseIdeas, angles: looseIdeas })
  .refine(({ angles }) => angles.length > 0);

/** The `brief` stage. It reads only the brief, and nothing that it says becomes support for a claim. */
export async function planAngles(model: Consultation, brief: ModelBrief, count: number): Promise<Angles> {
  const task = {
    name: "brief",
    instructions: fillPrompt(["material", "brief"], { count }),
    schema: z.object({ tensions: ideas(3), facts: ideas(5), angles: ideas(count).min(1) }),
    read: (parts: unknown[]) => matching(looseAngles, parts),
  };
  const found = await askJson(model, task, { ...brief, voice_examples: undefined, avoid: undefined });
  const { tensions = [], facts = [], angles = [] } = found.at(-1) ?? {};
  const vouched = lettersOf([...(brief.facts ?? []), brief.script].join(""));
  return {
    tensions: tensions.slice(0, 3),
    keyFacts: facts.filter((fact) => lettersOf(fact) && vouched.includes(lettersOf(fact))).slice(0, 5),
    angles: angles.slice(0, count),
  };
}
