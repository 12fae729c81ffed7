import { type Amount, findAmount } from "../sentence/find-amount.ts";
import { compose, keyAt, say, type Words, withMark } from "../sentence/words.ts";
import type { Telling } from "./introduce.ts";
import { namesSubject } from "./name-subject.ts";
import type { Material } from "./read-material.ts";
import type { Setting } from "./setting.ts";

function figuresIn(words: Words, start = 0): Array<Amount & { words: Words }> {
  const amount = findAmount(words, start);
  if (!amount) return [];
  return [{ ...amount, words: withMark(words.slice(amount.from, amount.to), "") }, ...figuresIn(words, amount.to)];
}

/** Lines that show the best line's figure and leave its story to the post. As a second fact they beat only filler. */
export function figureRiddles({ beats }: Material, { subject, gentle }: Setting): Telling[] {
  const figures = beats
    .flatMap((beat) => figuresIn(beat))
    .filter(({ words }) => /\d/.test(keyAt(words, 0)) && !namesSubject(words, subject));
  // Only a sum is sure to be the point among other figures. A bare "27" says nothing.
  const isAlone = say(beats.flat()).match(/\d[\d,.]*/g)?.length === 1;
  const figure = figures.findLast(({ kind }) => kind === "money" || (isAlone && kind !== "bare"));
  if (!figure || !subject.about || gentle) return [];
  const { words, kind } = figure;
  return [
    compose`What ${kind === "count" ? "do" : "does"} ${words} have to do with ${subject.about}?`,
    compose`${words}. That one number says a lot about ${subject.about}.`,
  ].map((text) => ({
    text,
    overlay: compose`The story behind ${words}`,
    archetype: "curiosity_gap",
    isEcho: true,
    cost: 0,
  }));
}
