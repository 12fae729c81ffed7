import { hash } from "../../learn/hash.ts";
import type { WrittenHook } from "../../vocabulary.ts";
import type { Angle } from "./angles/angle.ts";

export type Variant = Omit<WrittenHook, "overlay"> & Pick<Angle, "strength">;

/** In points: a step of strength, a point of score, the most that luck adds, and the cost of repeating an archetype. */
const STRENGTH_POINTS = 14;
const SCORE_POINTS = 0.5;
const LUCK_POINTS = 10;
const REPEAT_POINTS = 30;

/** The variants that move furthest from the line and from each other. `line` is its text, `given` what it has had. */
export function pickVariants(variants: readonly Variant[], count: number, line: string): Variant[] {
  const picked: Variant[] = [];
  // Luck comes from the words, so equal frames take turns across lines and one line always gets the same.
  const worth = ({ score, strength, archetype, text }: Variant): number =>
    STRENGTH_POINTS * strength +
    SCORE_POINTS * (score?.total ?? 0) +
    (hash(text) % LUCK_POINTS) -
    REPEAT_POINTS * picked.filter((other) => other.archetype === archetype).length;
  let left = variants;
  while (picked.length < count && left.length > 0) {
    const best = left.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    picked.push(best);
    left = left.filter((other) => !readAsOne(other, best, line));
  }
  return picked;
}

/** Two variants that open alike where they leave the line, or that both only frame it. */
function readAsOne(a: Variant, b: Variant, line: string): boolean {
  const opening = ({ text }: Variant): string | undefined =>
    text
      .split(/(?<=[.?:]) /)
      .find((beat) => !line.includes(beat))
      ?.split(" ", 2)
      .join(" ");
  return opening(a) === opening(b) || (a.strength === 1 && b.strength === 1);
}
