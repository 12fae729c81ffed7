import * as z from "zod";
import type { Consultation } from "../../clients/chat-model.ts";
import type { WrittenHook } from "../../engine/vocabulary.ts";
import { selectHooks } from "../../engine/write/select-hooks.ts";
import { askJson, matching, oneLine } from "./ask-json.ts";
import { fillPrompt } from "./prompt-files.ts";
import type { ModelBrief, Vetted } from "./vet-drafts.ts";

export interface Verdict {
  /** From 1 to 10. */
  rating: number;
  /** The line must not be posted. */
  isRefused: boolean;
  reason?: string;
}

const LONGEST_REASON = 200;
const UNJUDGED_RATING = 5;
/** In points of score, so that the judge's ten steps weigh as much as the scorer's hundred. */
const POINTS_FOR_A_STEP = 10;
/** `selectHooks` counts a point of score as 0.4 of merit. */
const MERIT_FOR_A_STEP = 4;

const figure = z.union([z.number(), z.string().transform(Number.parseFloat)]).pipe(z.number().min(0));
const looseVerdict = z
  .object({
    id: figure,
    rating: figure.optional(),
    score: figure.optional(),
    reason: z.string().catch(""),
    action: z.string().catch(""),
  })
  .transform(({ rating, score, ...rest }) => ({ ...rest, rating: rating ?? score ?? Number.NaN }))
  .refine(({ rating }) => rating <= 10);

/** The `judge` stage: a verdict for each line that the model rated, by its text. */
export async function judgeHooks(
  model: Consultation,
  brief: ModelBrief,
  hooks: readonly WrittenHook[],
): Promise<Map<string, Verdict>> {
  // Models favour what they read first, so the order must not be the scorer's.
  const lines = hooks
    .map(({ text }) => text)
    .sort()
    .map((text, at) => ({ id: at + 1, text }));
  const verdict = z.object({
    id: z.int().min(1).max(lines.length),
    reason: z.string().max(LONGEST_REASON),
    rating: z.int().min(1).max(10),
    action: z.enum(["keep", "refuse"]),
  });
  const task = {
    name: "verdicts",
    instructions: fillPrompt(["material", "judge"]),
    schema: z.object({ verdicts: z.array(verdict).min(lines.length).max(lines.length) }),
    read: (parts: unknown[]) =>
      matching(looseVerdict, parts).flatMap(({ id, rating, reason, action }): Array<[string, Verdict]> => {
        const text = lines[id - 1]?.text;
        const shortReason = oneLine(reason.slice(0, LONGEST_REASON)) || undefined;
        return text ? [[text, { rating, isRefused: /^refuse/i.test(action), reason: shortReason }]] : [];
      }),
  };
  return new Map(await askJson(model, task, { ...brief, avoid: undefined, lines }));
}

/** The best `brief.count` by the judge and the scorer together, or by the judge alone where there is no score. */
export function blend(
  { brief, supports, isRated }: Vetted,
  hooks: readonly WrittenHook[],
  verdicts: ReadonlyMap<string, Verdict>,
): Array<WrittenHook & Pick<Verdict, "reason">> {
  const ratingOf = ({ text }: WrittenHook): number => verdicts.get(text)?.rating ?? UNJUDGED_RATING;
  const worthOf = (hook: WrittenHook): number =>
    POINTS_FOR_A_STEP * ratingOf(hook) + ((isRated && hook.score?.total) || 0);
  // A line without a verdict has no reason to show, so it only makes up the number.
  const judged = hooks.filter(({ text }) => verdicts.has(text));
  const pool = (judged.length >= brief.count ? judged : hooks).map((hook) => ({
    ...hook,
    merit: MERIT_FOR_A_STEP * ratingOf(hook),
  }));
  return (isRated ? selectHooks(pool, brief, supports) : pool.map(({ merit: _, ...hook }) => hook))
    .sort((a, b) => worthOf(b) - worthOf(a))
    .slice(0, brief.count)
    .map((hook) => ({ ...hook, reason: verdicts.get(hook.text)?.reason }));
}
