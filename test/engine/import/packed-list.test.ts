import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { PackedList } from "../../../src/engine/import/packed-list.ts";

/** From a few bytes to several pages, with line breaks, emoji and lone surrogates. */
const text = fc
  .tuple(fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("a\nb", "\ud83d")), fc.constantFrom(1, 1, 900, 20_000))
  .map(([piece, times]) => piece.repeat(times));

test("it holds what an array would, also after crossing to another thread", () => {
  const property = fc.property(fc.array(fc.tuple(fc.nat(20), text), { maxLength: 30 }), (writes) => {
    const list = new PackedList();
    const array = [];
    for (const [wanted, text] of writes) {
      const index = Math.min(wanted, array.length);
      list.set(index, { text });
      array[index] = { text };
    }
    expect([...new PackedList(structuredClone(list.packed))]).toEqual(array);
    expect([...list.values(2)]).toEqual(array.slice(2));
    expect(() => list.get(array.length)).toThrow(RangeError);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
