import { UTCDateMini } from "@date-fns/utc/date/mini";
import { parseISO } from "date-fns/parseISO";
import * as z from "zod";

/** A user's text, without outer spaces. Lengths count characters. */
export function text(min: number, max: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(min)
    .max(max)
    .refine((value) => !value.includes("\0"), "must not hold a NUL character.");
}

export function id(description: string): z.ZodString {
  return text(1, 100).describe(description);
}

/** An enum that also takes other names for its values, and gives the real one. */
export function enumWithAliases<const Value extends string, const Alias extends string>(
  values: readonly Value[],
  aliases: Record<Alias, NoInfer<Value>>,
): z.ZodType<Value, Value | Alias> {
  const names = [...values, ...(Object.keys(aliases) as Alias[])];
  return z.enum(names).transform((name): Value => aliases[name as Alias] ?? name) as z.ZodType<Value, Value | Alias>;
}

/** In a query, a "+" that was not escaped arrives as a space. */
const SPACED_OFFSET = /(?<=[T ]\d\d:?\d\d[\d:.,]{0,16}) (?=\d\d(?::?\d\d)?$)/;

/** Any ISO 8601 date or time, as milliseconds. One without a zone is UTC. */
export const timeIn = text(4, 40)
  .transform((value) => value.toUpperCase().replace(SPACED_OFFSET, "+"))
  .transform((value) => parseISO(value, { in: (time) => new UTCDateMini(+new Date(time)) }).getTime())
  .refine((time) => time < Date.UTC(10_000, 0), "must be an ISO 8601 date or time, such as 2026-01-31.");

export const timeOut = z.string().describe("UTC, as YYYY-MM-DDTHH:MM:SSZ.");

export const idempotencyKey = text(1, 200)
  .optional()
  .describe("Any unique text. A retry with the same key and input gets the first reply and changes nothing.");

export const KEY_REUSED = "the key was used with other input";

export const replayed = z.boolean().describe("True if this is the stored reply to an earlier call with the same key.");
