import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { PAGES } from "../../scripts/write-reference.ts";
import { CATALOG } from "../../src/operations/catalog.ts";
import { routeOf } from "../../src/operations/define.ts";
import { parseInput } from "../../src/operations/parse-input.ts";
import { toolList } from "../../src/transports/mcp/tool-list.ts";
import { testApp } from "../support/test-app.ts";

/** What clients in the field refuse, anywhere in a schema. */
function faultsOf(schema, path) {
  const faults = ["$schema", "$ref", "$defs", "anyOf", "oneOf", "allOf"].filter((word) => word in schema);
  if (!schema.type) faults.push("no type");
  if ([schema.type].flat().includes("array") && !schema.items) faults.push("no items");
  const inner = { ...schema.properties, ...(schema.items && { items: schema.items }) };
  if (schema.additionalProperties?.type) inner["*"] = schema.additionalProperties;
  return [
    ...faults.map((fault) => `${path}: ${fault}`),
    ...Object.entries(inner).flatMap(([name, one]) => faultsOf(one, `${path}.${name}`)),
  ];
}

describe.each(toolList.all().map((tool) => [tool.name, tool]))("%s", (name, tool) => {
  test("has schemas that every client accepts", () => {
    expect([tool.inputSchema.type, tool.outputSchema.type]).toEqual(["object", "object"]);
    expect([...faultsOf(tool.inputSchema, "input"), ...faultsOf(tool.outputSchema, "output")]).toEqual([]);
  });

  test("has a description that no client cuts, and every hint", () => {
    expect(name).toMatch(/^[a-z_]{1,64}$/);
    expect(tool.description.length).toBeWithin(100, 2048);
    const { readOnlyHint, destructiveHint, idempotentHint, openWorldHint } = tool.annotations;
    for (const hint of [readOnlyHint, destructiveHint, idempotentHint, openWorldHint]) expect(hint).toBeBoolean();
    if (/^(delete|revoke|cancel)_/.test(name)) expect(destructiveHint).toBeTrue();
    expect(readOnlyHint).toBe(routeOf(CATALOG.find((one) => one.name === name)).method === "GET");
  });
});

test("the core list has at most 15 tools, and no list has an operator's operation", () => {
  const core = toolList.core().map(({ name }) => name);
  expect(core.length).toBeLessThanOrEqual(15);
  expect(core).toEqual(expect.arrayContaining(["generate_hooks", "score_hook", "save_hooks", "wait_for_job"]));
  expect(toolList.all().filter(({ name }) => name.startsWith("admin_"))).toEqual([]);
});

test("names and routes are unique, and each example is valid input", () => {
  expect(new Set(CATALOG.map(({ name }) => name)).size).toBe(CATALOG.length);
  expect(new Set(CATALOG.map(({ route }) => route)).size).toBe(CATALOG.length);
  for (const { input, example } of CATALOG) expect(() => parseInput(input, example)).not.toThrow();
});

test("OpenAPI 3.1 describes every operation at its route", async () => {
  const document = await (await (await testApp()).request("/openapi.json")).json();
  expect(document.openapi).toBe("3.1.0");
  for (const operation of CATALOG) {
    const { method, path, parameters } = routeOf(operation);
    const entry = document.paths[path][method.toLowerCase()];
    expect(entry.operationId).toBe(operation.name);
    expect((entry.parameters ?? []).filter((one) => one.in === "path").map(({ name }) => name)).toEqual(parameters);
  }
});

test.each(Object.keys(PAGES))("%s is what `npm run docs` writes", (path) => {
  expect(readFileSync(path, "utf8")).toBe(PAGES[path]);
});
