// Everything that a program may have been written against, one promise a line. Run, it adds the new ones to the record.
import { writeFileSync } from "node:fs";
import type { Command } from "commander";
import { settingsSchema } from "../src/base/settings.ts";
import { CATALOG } from "../src/operations/catalog.ts";
import { type JsonSchema, jsonSchemaOf } from "../src/operations/json-schema.ts";
import type { Host } from "../src/transports/cli/host.ts";
import { createProgram } from "../src/transports/cli/run-cli.ts";
import released from "../test/contract/released.generated.json" with { type: "json" };

function fieldsOf(schema: JsonSchema, side: "takes" | "gives", within = ""): string[] {
  const values = schema.items ?? schema.additionalProperties;
  if (typeof values === "object") return fieldsOf(values, side, within);
  return Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    // An input must stay optional, and an output must stay certain.
    const isRequired = schema.required?.includes(name) ?? false;
    const kept = side === "takes" ? !isRequired && "optionally" : isRequired && "always";
    const line = `${within}${name} ${field.type}`;
    const choices = side === "takes" ? ((field.items ?? field).enum ?? []) : [];
    return [
      line + (kept ? ` ${kept}` : ""),
      ...choices.map((choice) => `${within}${name} = ${choice}`),
      ...fieldsOf(field, side, `${within}${name}.`),
    ];
  });
}

function usageOf(command: Command): string[] {
  const flags = command.options.flatMap(({ long, short }) => [long, short].filter((flag) => flag !== undefined));
  return [
    ...flags,
    ...command.commands.flatMap((inner) => [inner.name(), ...usageOf(inner).map((use) => `${inner.name()} ${use}`)]),
  ];
}

export function currentInterface(): Record<string, string[]> {
  const operations = CATALOG.map(({ name, route, access, input, output }) => [
    name,
    [
      `${route} for ${access}`,
      ...fieldsOf(jsonSchemaOf(input), "takes").map((field) => `takes ${field}`),
      ...fieldsOf(jsonSchemaOf(output), "gives").map((field) => `gives ${field}`),
    ],
  ]);
  return {
    ...Object.fromEntries(operations),
    commands: usageOf(createProgram({} as Host)),
    settings: Object.keys(settingsSchema.shape),
  };
}

if (import.meta.main) {
  const record: Record<string, string[]> = released;
  for (const [name, lines] of Object.entries(currentInterface()))
    record[name] = [...new Set([...(record[name] ?? []), ...lines])];
  writeFileSync("test/contract/released.generated.json", `${JSON.stringify(record, null, 1)}\n`);
}
