import { wordList } from "../../check/word-list.ts";
import { hash } from "../../learn/hash.ts";
import type { WrittenHook } from "../../vocabulary.ts";
import type { Angle } from "./angles/angle.ts";

export type Variant = Omit<WrittenHook, "overlay"> & Pick<Angle, "strength">;

/** These take a stance or lead with a figure. The other kinds mostly say the line in another order. */
const TURNS = wordList("callout challenge warning myth contrarian mistake statistic comparison reassurance relatable");
/** What a variant's worth is made of. A real turn counts for more than any difference of score. */
const POINTS = { strength: 10, beyondFraming: 18, turn: 18, toTheViewer: 18, score: 0.3, luck: 10, repeat: -30 };

/** The variants that move furthest from the line and from each other. */
export function pickVariants(variants: readonly Variant[], count: number, line: string): Variant[] {
  const picked: Variant[] = [];
  const worth = (variant: Variant): number =>
    worthAlone(variant, line) +
    POINTS.repeat * picked.filter(({ archetype }) => archetype === variant.archetype).length;
  let left = variants;
  while (picked.length < count && left.length > 0) {
    const best = left.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    picked.push(best);
    left = left.filter((other) => !readAsOne(other, best, line));
  }
  return picked;
}

function worthAlone({ score, strength, archetype, text }: Variant, line: string): number {
  // Luck comes from the words, so equal frames take turns across lines and one line always gets the same.
  const base = POINTS.strength * strength + POINTS.score * (score?.total ?? 0) + (hash(text) % POINTS.luck);
  if (strength < 2) return base;
  const isTurn = TURNS.has(archetype) || text.endsWith("?");
  return (
    base +
    POINTS.beyondFraming +
    (isTurn ? POINTS.turn : 0) +
    (addresses(text) > addresses(line) ? POINTS.toTheViewer : 0)
  );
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
