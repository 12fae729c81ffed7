import { AppError, type ErrorBody } from "../../base/errors.ts";
import { hasModel, type Settings } from "../../base/settings.ts";
import type { Call } from "../call.ts";
import { priceOfHooks, type WritingMode } from "../credits/prices.ts";
import type { ContextFields } from "../hooks/scoring.ts";
import { withProfile } from "../profiles/with-profile.ts";
import { ENGLISH, hasForeignText, hasOnlyForeignName } from "./brief-language.ts";
import { clarify, type Question } from "./clarify.ts";

export const VERBOSITIES = ["compact", "standard", "full"] as const;
export type Verbosity = (typeof VERBOSITIES)[number];

export const DEFAULT_HOOK_COUNT = 5;

export interface BriefFields extends ContextFields {
  topic: string;
  count?: number;
  mode?: WritingMode | "auto";
  style?: string;
  audience?: string;
  stance?: string;
  creator?: string;
  archetypes?: readonly string[];
  language?: string;
  seed?: number;
  clarify?: "ask" | "off";
  verbosity?: Verbosity;
}

/** A brief with its profile filled in and its mode chosen. */
export interface PlannedBrief extends BriefFields {
  count: number;
  mode: WritingMode;
  /** The caller left the mode to us, so a failed model call falls back to `instant`. */
  auto: boolean;
  examples?: readonly string[];
}

/** A brief that gets an answer in place of hooks, at no charge. */
export type UnwrittenTopic = { topic: string } & ({ error: ErrorBody } | { questions: Question[] });

/** All that is needed to do the work later, in any process. Jobs store it as JSON. */
export interface Plan {
  batch: boolean;
  briefs: Array<PlannedBrief | UnwrittenTopic>;
  tags?: readonly string[];
}

/** Why `instant` cannot write this brief, if it cannot. */
export function languageRefusal(settings: Settings, brief: BriefFields): AppError | undefined {
  const asksEnglish = ENGLISH.test(brief.language ?? "");
  const mayBeName = hasOnlyForeignName(brief);
  const isForeign = (brief.language && !asksEnglish) || (hasForeignText(brief) && !(asksEnglish && mayBeName));
  if (!isForeign) return undefined;
  const ifName = mayBeName && !brief.language ? ' If the topic is a name used in English, send language "en".' : "";
  const instead = hasModel(settings)
    ? 'Send it with mode "smart".'
    : "Write the lines yourself and store them with save_hooks.";
  const message = `The instant writer writes English only, and this brief is in another language. Nothing was charged. ${instead}${ifName}`;
  return new AppError("invalid_request", message, { reason: "unsupported_language" });
}

function planBrief(call: Call, fields: BriefFields, batch: boolean): PlannedBrief | UnwrittenTopic {
  const { settings, store, accountId, requestId } = call;
  const filled = withProfile(store.db, accountId, fields);
  if (fields.clarify === "ask") return { topic: fields.topic, questions: clarify(filled) };
  const { mode: asked = "auto", count = DEFAULT_HOOK_COUNT } = fields;
  const automatic = hasModel(settings) ? "smart" : "instant";
  const mode = asked === "auto" ? automatic : asked;
  if (mode !== "instant" && !hasModel(settings)) {
    const message = `Mode "${mode}" needs a model, and the operator has configured none. Use mode "instant", or write lines yourself and rank them with score_hooks_batch.`;
    throw new AppError("configuration_unavailable", message, { reason: "no_model", mode });
  }
  const brief = { ...filled, count, mode, auto: asked === "auto" };
  const refusal = mode === "instant" ? languageRefusal(settings, brief) : undefined;
  if (!refusal) return brief;
  if (!batch) throw refusal;
  return { topic: brief.topic, error: refusal.body(requestId) };
}

export function planWork(call: Call, briefs: readonly BriefFields[], rest: Omit<Plan, "briefs">): Plan {
  return { ...rest, briefs: briefs.map((brief) => planBrief(call, brief, rest.batch)) };
}

export function mostItMayCost({ briefs }: Plan): number {
  return briefs.reduce((sum, brief) => sum + ("mode" in brief ? priceOfHooks(brief.mode, brief.count) : 0), 0);
}

export function needsModel({ briefs }: Plan): boolean {
  return briefs.some((brief) => "mode" in brief && brief.mode !== "instant");
}
