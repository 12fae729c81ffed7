// Writes the generated pages. A test fails when they have drifted from the code.
import { writeFileSync } from "node:fs";
import * as z from "zod";
import { settingsSchema } from "../src/base/settings.ts";
import { CATALOG } from "../src/operations/catalog.ts";
import type { Operation } from "../src/operations/define.ts";
import { type JsonSchema, jsonSchemaOf } from "../src/operations/json-schema.ts";
import { manualOf } from "../src/operations/manual.ts";

const GENERATED = "Generated from the code by `npm run docs`.";

function code(value: unknown): string {
  return `\`${typeof value === "string" ? value : JSON.stringify(value)}\``;
}

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

function bounds(low: unknown, high: unknown, unit = ""): string {
  if (high === undefined) return "";
  return low ? `, ${low}-${high}${unit}` : `, up to ${high}${unit}`;
}

function typeOf(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.map(code).join(", ");
  if (schema.items) return `list${bounds(schema.minItems, schema.maxItems)}, of ${typeOf(schema.items)}`;
  return `${schema.type}${bounds(schema.minLength, schema.maxLength, " characters")}${bounds(schema.minimum, schema.maximum)}`;
}

function inputOf(operation: Operation): string {
  const { properties = {}, required = [] } = jsonSchemaOf(operation.input);
  const rows = Object.entries(properties).map(([name, field]) => [
    code(name) + (required.includes(name) ? " (required)" : ""),
    typeOf(field) + (field.default === undefined ? "" : `; default ${code(field.default)}`),
    field.description ?? "",
  ]);
  return rows.length > 0
    ? `${table(["field", "type", "meaning"], rows)}\n\nExample: ${code(operation.example)}`
    : "Takes no fields.";
}

function fieldsOf({ properties, items }: JsonSchema, depth: number): string {
  if (items) return fieldsOf(items, depth);
  if (!properties || depth === 0) return "";
  return Object.entries(properties)
    .map(([name, field]) => {
      const inner = fieldsOf(field, depth - 1);
      return code(name) + (inner && ` (${inner})`);
    })
    .join(", ");
}

function section(operation: Operation): string {
  const returns = `Returns ${fieldsOf(jsonSchemaOf(operation.output), 2)}.`;
  return [`## ${operation.name}`, code(operation.route), manualOf(operation), inputOf(operation), returns].join("\n\n");
}

function reference(): string {
  const index = CATALOG.map(({ name, title, route, access }) => [`[${name}](#${name})`, title, code(route), access]);
  const intro = `${GENERATED} Each is an MCP tool (but for the operator's), a REST route and \`vhgengine call NAME\`.
[The API](api.md) has the rules that they share, and a server's \`/docs\` has every output field.`;
  return ["# Operations", intro, table(["operation", "does", "REST", "access"], index), ...CATALOG.map(section)].join(
    "\n\n",
  );
}

function settings(): string {
  const rows = Object.entries(settingsSchema.shape).map(([name, schema]) => {
    const usual = z.toJSONSchema(schema, { io: "input" }).default ?? schema.parse(undefined);
    return [code(name), String(usual ?? "") === "" ? "none" : code(usual), schema.description ?? ""];
  });
  const intro = `${GENERATED} Each is an environment variable, \`VHGENGINE_\` and then its name. An empty variable counts as
unset, lists are separated by commas, and a bad value stops the start with one line that names it. No \`.env\` file is read.`;
  return ["# Settings", intro, table(["name", "default", "meaning"], rows)].join("\n\n");
}

export const PAGES: Record<string, string> = {
  "docs/reference.md": `${reference()}\n`,
  "docs/settings.md": `${settings()}\n`,
};

if (import.meta.main) for (const [path, page] of Object.entries(PAGES)) writeFileSync(path, page);
