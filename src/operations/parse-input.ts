import { closest } from "fastest-levenshtein";
import type * as z from "zod";
import { invalidField } from "../base/errors.ts";
import { type JsonSchema, jsonSchemaOf } from "./json-schema.ts";

/** Fields of the hosted service that mean nothing here. */
const IGNORED = new Set(["beta_access_code", "secondary_use"]);
const MAX_QUOTED_NAME = 60;
const MAX_PROBLEMS = 5;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Leaves text that is not JSON as it is, for the schema to refuse by name. */
function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function unknownField(path: string, name: string, known: string[]): Error {
  const shown = name.slice(0, MAX_QUOTED_NAME).toWellFormed();
  if (known.length === 0) return invalidField(path + shown, "there is no such field; this takes none.");
  const nearest = closest(shown.toLowerCase(), known);
  const problem = `there is no such field. Did you mean ${nearest}? The fields are ${known.join(", ")}.`;
  return invalidField(path + shown, problem, { nearest });
}

function readFields(fields: Record<string, unknown>, schema: JsonSchema, path: string): object {
  const { properties, additionalProperties } = schema;
  const read: Array<[string, unknown]> = [];
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined || (properties && IGNORED.has(name))) continue;
    const named = properties && Object.hasOwn(properties, name) ? properties[name] : undefined;
    const declared = named ?? additionalProperties;
    if (typeof declared !== "object") throw unknownField(path, name, Object.keys(properties ?? {}));
    if (value !== null) read.push([name.toWellFormed(), readAs(value, declared, `${path}${name}.`)]);
  }
  return Object.fromEntries(read);
}

function readText(text: string, { type, enum: choices }: JsonSchema): unknown {
  if (type === "string") return choices ? text.trim().toLowerCase() : text.toWellFormed();
  return fromJson(type === "boolean" ? text.toLowerCase() : text);
}

/** Reads a value by its declared type, as clients really send it. It goes no deeper than the schema does. */
function readAs(sent: unknown, schema: JsonSchema, path: string): unknown {
  const value = typeof sent === "string" ? readText(sent, schema) : sent;
  const { type, items, maxItems = Number.POSITIVE_INFINITY } = schema;
  if (items && Array.isArray(value)) {
    // Before its items are read, so that a huge list is refused as quickly as a long one.
    if (value.length > Number(maxItems)) throw invalidField(path.slice(0, -1), `may have at most ${maxItems} items.`);
    return value.map((item, index) => readAs(item, items, `${path}${index}.`));
  }
  return type === "object" && isRecord(value) ? readFields(value, schema, path) : value;
}

const UNITS: Record<string, string> = { string: "character", array: "item" };
const TYPES: Record<string, string> = {
  string: "text",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

function sizeOf(limit: number | bigint, origin: string): string {
  const unit = UNITS[origin];
  return unit ? `${limit} ${unit}${limit === 1 ? "" : "s"}` : String(limit);
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is required.";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPES[issue.expected] ?? `a ${issue.expected}`}.`;
    case "too_small":
      return `must be at least ${sizeOf(issue.minimum, issue.origin)}.`;
    case "too_big":
      return `must be at most ${sizeOf(issue.maximum, issue.origin)}.`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}.`;
    default:
      return undefined;
  }
}

export function parseInput<Schema extends z.ZodObject>(schema: Schema, sent: unknown): z.output<Schema> {
  const fields = readAs(sent ?? {}, jsonSchemaOf(schema), "");
  const parsed = schema.safeParse(fields, { error: explain });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, MAX_PROBLEMS)
    .map(({ path, message }) => ({ field: path.join(".").slice(0, MAX_QUOTED_NAME) || "arguments", problem: message }));
  const [first, ...others] = problems;
  const rest = others.map(({ field, problem }) => ` ${field}: ${problem}`).join("");
  throw invalidField(first?.field ?? "arguments", `${first?.problem}${rest}`, { problems });
}
