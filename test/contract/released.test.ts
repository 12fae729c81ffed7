import { expect, test } from "bun:test";
import { currentInterface } from "../../scripts/interface.ts";
import released from "./released.generated.json" with { type: "json" };

function missing(wanted, from, isKept) {
  return Object.entries(wanted).flatMap(([name, lines]) =>
    lines.filter((line) => !isKept(from[name] ?? [], line)).map((line) => `${name}: ${line}`),
  );
}

test("every released route, field, value, flag and setting is still there", () => {
  // An input may become optional, and an output certain.
  const isKept = (lines, line) => [line, `${line} optionally`, `${line} always`].some((form) => lines.includes(form));
  expect(missing(released, currentInterface(), isKept)).toEqual([]);
});

test("the record has all of today's interface; `npm run docs` adds to it", () => {
  expect(missing(currentInterface(), released, (lines, line) => lines.includes(line))).toEqual([]);
});
