import { DENIALS, IMPLIED_DENIALS, OPPOSITES } from "./data/claim-words.ts";
import type { Word } from "./line.ts";
import { stem, subjectStem } from "./stem.ts";

interface Sense {
  alike: string[];
  opposite: string[];
}

let senses: Map<string, Sense> | undefined;

function senseOf(stemmed: string): Sense | undefined {
  senses ??= new Map(
    OPPOSITES.flatMap((pair) => {
      const [one = [], other = []] = pair.map((side) => side.split(" ").map(stem));
      return [
        ...one.map((it): [string, Sense] => [it, { alike: one, opposite: other }]),
        ...other.map((it): [string, Sense] => [it, { alike: other, opposite: one }]),
      ];
    }),
  );
  return senses.get(stemmed);
}

/** Stems that can stand for this one: "quit" for "stop". */
export function synonymsOf(stemmed: string): readonly string[] {
  return senseOf(stemmed)?.alike ?? [];
}

/** Whether the words turn round the sentence that has these `stems`: "raised" for "cut", or "never cuts" for "cuts". */
export function contradicts(words: readonly Word[], stems: ReadonlySet<string>): boolean {
  const own = words.map(({ text }) => stem(text));
  const isStated = (it: string): boolean => stems.has(it);
  return words.some(({ text, after }, at) => {
    if (DENIALS.has(text)) {
      const denied = after === "" ? subjectStem(words[at + 1]?.text ?? "") : undefined;
      if (!denied || !stems.has(denied)) return false;
      return ![...DENIALS, ...IMPLIED_DENIALS].map(stem).some((it) => it !== denied && stems.has(it));
    }
    const sense = senseOf(own[at] as string);
    // A line that keeps the brief's word as well draws a contrast.
    return !!sense && !sense.alike.some(isStated) && sense.opposite.some((it) => stems.has(it) && !own.includes(it));
  });
}
