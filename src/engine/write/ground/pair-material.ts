import { keys, say, type Words } from "../sentence/words.ts";
import type { Material } from "./find-material.ts";
import { namesSubject } from "./name-subject.ts";
import { type Sentence, takesUpAThing } from "./read-passage.ts";
import type { Setting } from "./setting.ts";
import { PICKS_ONE_OUT } from "./signals.ts";
import { danglingPronounAt, standsAlone, uncountedNumberAt } from "./stands-alone.ts";

const LONGEST_PAIR = 115;
const LEAST_CHANCE = 0.55;
/** A pair is as strong as its stronger half, and gains a little by the contrast. */
const CONTRAST = 0.5;
/** Like-for-like sums are what a comparison is about, whatever else the facts say. */
const RIVALS = 9;
const CARRIES_ON = /^it (?:ran|lasted|went on)\b|\bfirst \w+ back\b/;
const SUM_AT_A_RATE = /[$€£]\d\S{0,12} (?:an?|per) (hour|day|week|month|year)\b/;

/** Facts that set each other off, side by side in the order given, with no verdict added. */
export function pairMaterial(facts: readonly Material[], { room, isComparison, subject }: Setting): Material[] {
  const singles = facts.filter(
    ({ places, beats, strength }) => places.length === 1 && beats.length === 1 && strength > 0,
  );
  return singles.flatMap((first) => {
    const [one, { next, place }] = [first.beats.flat(), first.sentence];
    const later = singles.filter(({ sentence }) => sentence.place > place);
    // A sequel such as "sales stayed the same" is no material by itself.
    const asSaid = next && { sentence: next, beats: [next.words], places: [next.place], strength: 0 };
    const sequel = next && isSequel(next) ? (later.find(({ sentence }) => sentence === next) ?? asSaid) : undefined;
    const isRival = ({ beats }: Material): boolean =>
      isComparison &&
      areLikeForLike(one, beats.flat()) &&
      [one, beats.flat()].every((each) => namesSubject(each, subject));
    return [sequel ?? [], later.filter(isRival)].flat().flatMap((second): Material | [] => {
      // After the first, a pronoun in the second needs no spelling out.
      const isPlain = second.sentence === next && danglingPronounAt(next.words) >= 0;
      const beats = [one, isPlain ? next.words : second.beats.flat()] as const;
      const fits = say(beats.flat()).length <= Math.min(room - 2, LONGEST_PAIR);
      if (!fits || repeatsName(...beats) || !standsAlone(beats)) return [];
      const { sentence, strength } = first.strength > second.strength ? first : second;
      return {
        sentence,
        beats,
        places: [place, ...second.places],
        strength: Math.max(strength + CONTRAST, isRival(second) ? RIVALS : 0),
      };
    });
  });
}

function isSequel(fact: Sentence): boolean {
  const said = keys(fact.words);
  // What one "raised to $165" is a price, and not whatever sum came last.
  const mistakesTheSum =
    /\b(?:raised|lowered) my price to /.test(said) && !/charg|price|rate|fee/.test(fact.previous?.text ?? "");
  const leans = takesUpAThing(fact) || uncountedNumberAt(fact.words) >= 0 || CARRIES_ON.test(said);
  const goesOn = leans || fact.roles.sequel >= LEAST_CHANCE;
  return goesOn && !PICKS_ONE_OUT.test(said) && !mistakesTheSum;
}

/** Each was spelled out to stand alone, and together they would say "my Notion dashboard" twice. */
function repeatsName(one: Words, other: Words): boolean {
  const said = `${keys(one)} `;
  return other.some(({ key }, at) => /^(?:my|our)$/.test(key) && said.includes(`${keys(other.slice(at, at + 3))} `));
}

/** "$210 a month" and "$125 a month" compare, however far apart they stand. */
function areLikeForLike(one: Words, other: Words): boolean {
  const [rate, otherRate] = [one, other].map((words) => SUM_AT_A_RATE.exec(keys(words))?.[1]);
  return rate !== undefined && rate === otherRate;
}
