import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

const SRC = join(import.meta.dir, "../src");
const LAYERS = ["main.ts", "app.ts", "transports", "operations", "services", "clients", "store", "engine", "base"];

const files = [...new Bun.Glob("**/*.ts").scanSync(SRC)].map((path) => ({
  path,
  layer: path.split("/")[0],
  source: readFileSync(join(SRC, path), "utf8"),
}));

function importedLayers({ path, source }) {
  return [...source.matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
    .map(([, target]) => relative(SRC, join(SRC, dirname(path), target)).split("/")[0])
    .filter((layer) => layer !== "..");
}

test("imports run downward only", () => {
  expect(files.filter(({ layer }) => !LAYERS.includes(layer)).map(({ path }) => path)).toEqual([]);
  const upward = files.filter((file) =>
    importedLayers(file).some((layer) => LAYERS.indexOf(layer) < LAYERS.indexOf(file.layer)),
  );
  expect(upward.map(({ path }) => path)).toEqual([]);
});

test("the engine imports nothing else of ours, and has no I/O, clock or unseeded randomness", () => {
  const impure = files
    .filter(({ layer }) => layer === "engine")
    .filter(
      (file) =>
        importedLayers(file).some((layer) => layer !== "engine") ||
        /"node:(fs|net|http)|Date\.now|new Date\(\)|Math\.random/.test(file.source),
    );
  expect(impure.map(({ path }) => path)).toEqual([]);
});

test("only the runtime folder knows which runtime it is on", () => {
  const bound = files.filter(
    ({ path, source }) => !path.startsWith("base/runtime/") && /\b(Bun|Deno)\.\w|"bun:/.test(source),
  );
  expect(bound.map(({ path }) => path)).toEqual([]);
});
