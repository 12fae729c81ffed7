import * as z from "zod";

export interface JsonSchema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | boolean;
  required?: string[];
  items?: JsonSchema;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  [keyword: string]: unknown;
}

/** Rewrites zod's output into the plain subset that every MCP client in the field accepts. */
function simplify({ $schema: _, anyOf, ...schema }: JsonSchema): JsonSchema {
  const [only, second] = anyOf ?? [];
  if (anyOf?.length === 2 && only && second?.type === "null") {
    const nullable = { ...only, ...schema, type: [String(only.type), "null"] };
    return simplify(only.enum ? { ...nullable, enum: [...only.enum, null] } : nullable);
  }
  if (anyOf) schema.anyOf = anyOf;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  if (schema.items) schema.items = simplify(schema.items);
  if (typeof schema.additionalProperties === "object")
    schema.additionalProperties = simplify(schema.additionalProperties);
  for (const [name, property] of Object.entries(schema.properties ?? {})) {
    schema.properties = { ...schema.properties, [name]: simplify(property) };
  }
  return schema;
}

const converted = new WeakMap<z.ZodType, JsonSchema>();

/** Outputs too are given in their open form, so that a client which validates them still accepts a field added later. */
export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  let json = converted.get(schema);
  if (!json) {
    json = simplify(z.toJSONSchema(schema, { io: "input" }) as JsonSchema);
    converted.set(schema, json);
  }
  return json;
}
