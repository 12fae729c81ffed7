import * as z from "zod";
import { CONFIDENCES, DIMENSIONS, FLAG_CODES, VERDICTS } from "../../engine/vocabulary.ts";

export const score = z
  .object({
    total: z.number(),
    pull: z.number(),
    specificity: z.number(),
    clarity: z.number(),
    freshness: z.number(),
    fit: z.number(),
  })
  .optional()
  .describe("Each 0-100. Absent when the text cannot be rated.");

export const flags = z.array(z.object({ code: z.enum(FLAG_CODES), message: z.string(), quote: z.string() }));
export const verdict = z.enum(VERDICTS);
export const confidence = z.enum(CONFIDENCES);

export const attribution = z
  .array(z.object({ dimension: z.enum(DIMENSIONS), quote: z.string(), points: z.number() }))
  .optional()
  .describe("At full: the words that moved each dimension.");

export const stampOut = {
  scorer_version: z.string().describe("Scores compare only within one version."),
  personalized: z.boolean().describe("True if this account's own results shaped the scores."),
};
