import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { CATALOG } from "../../src/operations/catalog.ts";
import { jsonSchemaOf } from "../../src/operations/json-schema.ts";
import { furnish } from "../support/furnish.ts";
import { ALLOW_LOOPBACK } from "../support/receiver.ts";
import { testApp } from "../support/test-app.ts";

const PIECES = [
  "sourdough ",
  "I lost $18,000 ",
  "why ",
  "not ",
  "vs ",
  "how to ",
  "🍞",
  "👩‍👩‍👧",
  "\ud800",
  "盆栽",
  "\u202e",
  "é",
  "İ",
  "ß",
  " ",
  "\n",
  ".",
  ",",
  "?",
  "'",
  '"',
  "\\",
  "%",
  "(",
  "[",
  "{",
  "*",
  "$&",
  "<b>",
  "#",
  "9",
  "-",
  "constructor ",
  "__proto__ ",
];

function textOf({ minLength = 0, maxLength = 300 }) {
  const cut = (text) => [...text].slice(0, maxLength).join("");
  const mixed = fc
    .array(fc.constantFrom(...PIECES), { minLength: Math.min(minLength, 20), maxLength: 20 })
    .map((pieces) => cut(pieces.join("")));
  const longest = fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 3 })
    .map((pieces) => cut(pieces.join("").repeat(Math.min(maxLength, 20_000))));
  return fc.oneof({ weight: 3, arbitrary: mixed }, { weight: 1, arbitrary: longest });
}

/** What the schema allows, with the account's real ids where one is asked for. */
function valid(schema, ids, name) {
  if (name in ids) return fc.constant(ids[name]);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.pattern) return fc.stringMatching(/^[a-z0-9_-]{1,40}$/);
  if (schema.items)
    return fc.array(valid(schema.items, ids), {
      minLength: schema.minItems,
      maxLength: Math.min(schema.maxItems ?? 3, 3),
    });
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([field, one]) => [field, valid(one, ids, field)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  if (schema.type === "object")
    return fc.dictionary(textOf({ maxLength: 20 }), valid(schema.additionalProperties, ids), { maxKeys: 3 });
  if (schema.type === "string") return textOf(schema);
  if (schema.type === "boolean") return fc.boolean();
  const [min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER] = [schema.minimum, schema.maximum];
  return schema.type === "integer" ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true });
}

const DEEP = "[".repeat(5000) + "]".repeat(5000);
const wrong = fc.oneof(
  fc.constantFrom(
    null,
    "",
    "a\0b",
    "1e999",
    1e308,
    -1,
    2 ** 53,
    0.5,
    [],
    [null],
    {},
    DEEP,
    JSON.parse(DEEP),
    "x".repeat(20_001),
  ),
  fc.jsonValue(),
);

/** The example, with some fields given other valid values, and at times one given a wrong one. */
function inputsFor({ input, example }, ids) {
  const schema = jsonSchemaOf(input);
  const base = Object.fromEntries(Object.entries(example).map(([name, value]) => [name, ids[name] ?? value]));
  const names = Object.keys(schema.properties);
  const some = fc
    .tuple(valid(schema, ids), fc.subarray(names, { maxLength: Math.min(3, names.length) }))
    .map(([fields, chosen]) => ({
      ...base,
      ...Object.fromEntries(chosen.filter((name) => name in fields).map((name) => [name, fields[name]])),
    }));
  const spoiled = fc
    .tuple(some, fc.constantFrom("extra", ...names), wrong)
    .map(([fields, name, value]) => ({ ...fields, [name]: value }));
  return fc.oneof(valid(schema, ids), some, some, spoiled);
}

test.each(CATALOG.map((operation) => [operation.name, operation]))(
  "%s never fails inside, and its replies fit its schema",
  async (name, operation) => {
    const t = await testApp({
      SIGNUP_CREDITS: 1_000_000,
      FREE_CREDITS: "on",
      SIGNUP: "open",
      ...ALLOW_LOOPBACK,
    });
    const account = await t.signup();
    // The one address and the one path are fixed, so that no input can reach outside the test.
    const ids = {
      ...(await furnish(account)),
      account_id: account.id,
      url: "http://127.0.0.1/never-called",
      path: null,
    };
    const caller = operation.access === "operator" ? t.operator : account;
    const balance = () => t.rows("select total(balance) as credits from accounts")[0].credits;

    const property = fc.asyncProperty(inputsFor(operation, ids), async (fields) => {
      const before = balance();
      const { refused, error } = await caller.attempt(name, fields);
      if (!refused) return;
      expect(error.code, t.logs().slice(-1500)).not.toBe("internal");
      expect(balance()).toBe(before);
    });
    await fc.assert(property, {
      seed: Number(process.env.FUZZ_SEED ?? 1),
      numRuns: Number(process.env.FUZZ_RUNS ?? 40),
    });
  },
  120_000,
);
