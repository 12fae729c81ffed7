import * as z from "zod";
import { LONGEST_HOOK, PLATFORMS } from "../../engine/vocabulary.ts";
import { ARCHETYPES } from "../../engine/write/archetypes.ts";
import { WRITING_MODES } from "../../services/credits/prices.ts";
import { DEFAULT_HOOK_COUNT, VERBOSITIES } from "../../services/generation/plan.ts";
import { enumWithAliases, id, text } from "./basic.ts";

export const platform = enumWithAliases(PLATFORMS, { reels: "instagram", shorts: "youtube", twitter: "x" });
export const archetype = z.enum(ARCHETYPES.map((one) => one.id));
export const hookText = text(3, LONGEST_HOOK);
export const topic = text(3, 200).describe("What the post is about, as you would type it.");
const profileId = id("A creator profile. It fills the fields that you leave out.");

export const verbosity = z
  .enum(VERBOSITIES)
  .optional()
  .describe("compact: the text, score and flags. standard (default). full: also why each line scored as it did.");

export const MODE_ALIASES = {
  template: "instant",
  off: "instant",
  quick: "instant",
  llm: "smart",
  on: "smart",
  fast: "smart",
  search: "research",
  deep: "research",
  deep_research: "research",
} as const;

/** What a creator profile may supply. */
export const voiceFields = {
  facts: z
    .array(text(1, 500))
    .max(20)
    .optional()
    .describe(
      "Statements that the creator vouches for. A figure or a personal story must come from here or the script.",
    ),
  avoid: z.array(text(1, 100)).max(100).optional().describe("Banned words and phrases."),
  style: text(0, 200).optional().describe("The tone, such as dry or warm."),
  audience: text(0, 500).optional().describe("Who it is for."),
  stance: text(0, 500).optional().describe("The creator's opinion on the topic."),
  creator: text(0, 2000).optional().describe("Who is speaking."),
};

export const contextFields = {
  topic: topic.optional(),
  platform: platform.optional().describe("Where it will be posted (default other). Sets the length that fits."),
  facts: voiceFields.facts,
  script: text(0, 20_000).optional().describe("What the post goes on to say."),
  avoid: voiceFields.avoid,
  profile_id: profileId.optional(),
  verbosity,
  personalize: z.boolean().optional().describe("false gives the general score where the account has a personal one."),
};

export const briefFields = {
  ...contextFields,
  ...voiceFields,
  topic,
  count: z.int().min(1).max(25).optional().describe(`Hooks to write (default ${DEFAULT_HOOK_COUNT}).`),
  mode: enumWithAliases(["auto", ...WRITING_MODES], MODE_ALIASES)
    .optional()
    .describe(
      "instant, smart or research; the rest are other names. auto (default): smart if there is a model, else instant.",
    ),
  archetypes: z.array(archetype).max(25).optional().describe("Write only these kinds. See list_archetypes."),
  language: text(0, 40)
    .optional()
    .describe("The language to write in (default: the brief's). instant is English only."),
  seed: z.int().optional().describe("In instant, the same seed gives the same lines; with none you get new ones."),
  clarify: z
    .enum(["ask", "off"])
    .optional()
    .describe("ask: write nothing, and return up to 3 questions that would improve this brief most. Free."),
};

export const deadlineMs = z
  .int()
  .min(0)
  .max(3_600_000)
  .optional()
  .describe("After this long the reply is a job_id and the work goes on. Default 45000 over MCP, else none.");
