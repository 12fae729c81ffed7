import { expect, test } from "bun:test";
import { CATALOG } from "../../src/operations/catalog.ts";
import { jsonSchemaOf } from "../../src/operations/json-schema.ts";
import { testApp } from "../support/test-app.ts";

/** An import's file is bounded by its size in bytes, which its own tests try. */
const FILE_FIELDS = ["content", "content_base64"];

function justOver({ maxLength, maximum, maxItems }) {
  if (maxLength) return "a".repeat(maxLength + 1);
  if (maxItems) return Array(maxItems + 1).fill("abc");
  return maximum === undefined ? undefined : maximum + 1;
}

test.each(CATALOG.map((operation) => [operation.name, operation]))(
  "%s bounds its texts and lists, and refuses a value just over a limit",
  async (name, operation) => {
    const t = await testApp();
    const caller = operation.access === "operator" ? t.operator : t.owner;
    const unbounded = [];
    for (const [field, schema] of Object.entries(jsonSchemaOf(operation.input).properties ?? {})) {
      const value = justOver(schema);
      if (value !== undefined) {
        const error = await caller.refusal(name, { ...operation.example, [field]: value });
        expect([error.code, error.details.field]).toEqual(["invalid_request", field]);
      } else if (["string", "array"].includes(schema.type) && !schema.enum && !schema.pattern) unbounded.push(field);
    }
    expect(unbounded.filter((field) => !FILE_FIELDS.includes(field))).toEqual([]);
  },
);
