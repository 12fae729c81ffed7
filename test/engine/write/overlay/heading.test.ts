import { expect, test } from "bun:test";
import { exactly } from "../../../../src/engine/write/overlay/caption.ts";
import { underHeading } from "../../../../src/engine/write/overlay/heading.ts";

test.each([
  ["how to restore a cast iron pan", "I wasted $90", "cast iron pan: I wasted $90"],
  ["how to sharpen a chisel", "go slowly", "sharpening a chisel: go slowly"],
  ["composting in an apartment", "worms live under my sink", "composting: worms live under my sink"],
  ["a year without a car", "I felt sick every time", "I felt sick every time"],
  ["sourdough", "my sourdough sank", "my sourdough sank"],
])("under %p, %p is shown as %p", (topic, caption, shown) => {
  expect(exactly(caption).map(underHeading(topic))[0]?.text).toBe(shown);
});
