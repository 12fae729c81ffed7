import { hash } from "../../learn/hash.ts";
import type { WrittenHook } from "../../vocabulary.ts";
import type { Angle } from "./angles/angle.ts";

export interface Variant extends Angle {
  hook: Omit<WrittenHook, "overlay">;
}

/** What a variant's worth is made of. A real turn counts for more than any difference of score. */
const POINTS = { strength: 25, score: 0.3, luck: 14, repeat: -30 };

/** The variants that move furthest from the line and from each other. */
export function pickVariants(variants: readonly Variant[], count: number): Variant[] {
  const picked: Variant[] = [];
  // Luck comes from the words, so equal frames take turns across lines and one line always gets the same.
  const worth = ({ strength, hook, text, archetype }: Variant): number =>
    POINTS.strength * strength +
    POINTS.score * (hook.score?.total ?? 0) +
    (hash(text) % POINTS.luck) +
    POINTS.repeat * picked.filter((other) => other.archetype === archetype).length;
  let left = variants;
  while (picked.length < count && left.length > 0) {
    const best = left.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    picked.push(best);
    left = left.filter((other) => !readAsOne(other, best));
  }
  return picked;
}

/** Two variants whose frames open alike, or that both only frame the line. */
function readAsOne(a: Variant, b: Variant): boolean {
  const opening = ({ frame }: Variant): string =>
    frame
      .split(" ", 2)
      .join(" ")
      .replace(/^(?:Think .*|Still think|Been told)/, "Think");
  return opening(a) === opening(b) || (a.strength === 1 && b.strength === 1);
}
