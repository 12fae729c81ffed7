import { wordList } from "../../check/word-list.ts";
import { hash } from "../../learn/hash.ts";
import type { WrittenHook } from "../../vocabulary.ts";
import type { Angle } from "./angles/angle.ts";

export type Variant = Omit<WrittenHook, "overlay"> & Pick<Angle, "strength">;

/** These take a stance or lead with a figure, as does a question left open. The others mostly say the line in another order. */
const TURNS = wordList("callout challenge warning myth contrarian mistake statistic comparison reassurance relatable");
/** What a variant's worth is made of. A real turn counts for more than any difference of score. */
const STRENGTH_POINTS = 10;
const SCORE_POINTS = 0.3;
const TURN_POINTS = 18;
const VIEWER_POINTS = 12;
const LUCK_POINTS = 10;
const REPEAT_POINTS = 30;

/** The variants that move furthest from the line and from each other.  */
export function pickVariants(variants: readonly Variant[], count: number, line: string): Variant[] {
  const picked: Variant[] = [];
  // Luck comes from the words, so equal frames take turns across lines and one line always gets the same.
  const worth = ({ score, strength, archetype, text }: Variant): number =>
    STRENGTH_POINTS * strength +
    (strength > 1 ? TURN_POINTS : 0) +
    (strength > 1 && (TURNS.has(archetype) || text.endsWith("?")) ? TURN_POINTS : 0) +
    (strength > 1 && addresses(text) > addresses(line) ? VIEWER_POINTS : 0) +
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
      ?.replace(/^Think .*/, "Think")
      .split(" ", 2)
      .join(" ");
  return opening(a) === opening(b) || (a.strength === 1 && b.strength === 1);
}

function addresses(text: string): number {
  return text.match(/\byour?\b/gi)?.length ?? 0;
}
