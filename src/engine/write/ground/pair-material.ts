import { findAmount } from "../sentence/find-amount.ts";
import { keyAt, keys, say, type Words } from "../sentence/words.ts";
import type { Material } from "./read-material.ts";

const SPENT = /^(?:i |we )?(?:spent|paid) (?:about |over )?[$€£]\d/;
const GOT = /^(?:i |we )?(?:only )?(?:got|made|sold|harvested|earned) (?:only |just )?\d/;
const LABEL_ROOM = 15;
/** Two sums set each other off only if one is at least this many times the other. */
const LEAST_CONTRAST = 2.5;

/** The two sums of money that are furthest apart, side by side in the order given, with no verdict added. */
export function pairMaterial(material: readonly Material[], room: number): Material | undefined {
  const sums = material.flatMap((each) => {
    const [words] = each.beats;
    const sum = words && each.beats.length === 1 ? onlySum(words) : undefined;
    return words && sum ? { ...each, words, ...sum } : [];
  });
  const pairs = sums.flatMap((first) =>
    sums
      .filter(
        (second) =>
          (first.places[0] ?? 0) < (second.places[0] ?? 0) &&
          first.sign === second.sign &&
          say([...first.words, ...second.words]).length < room - LABEL_ROOM,
      )
      .map((second) => ({ first, second, contrast: Math.max(first.value / second.value, second.value / first.value) })),
  );
  const [best] = pairs
    .filter(({ contrast }) => contrast >= LEAST_CONTRAST)
    .sort((a, b) => b.first.strength + b.second.strength - a.first.strength - a.second.strength);
  return best ? sideBySide(best.first, best.second) : costAndYield(material, room);
}

/** What was spent, then what it brought, where one fact follows the other. */
function costAndYield(material: readonly Material[], room: number): Material | undefined {
  const said = ({ beats }: Material): string => (beats.length === 1 ? keys(beats.flat()) : "");
  const cost = material.find((each) => SPENT.test(said(each)));
  const result = material.find((each) => GOT.test(said(each)) && each.places[0] === (cost?.places[0] ?? 0) + 1);
  return cost && result && said(cost).length + said(result).length < room - LABEL_ROOM
    ? sideBySide(cost, result)
    : undefined;
}

function sideBySide(first: Material, second: Material): Material {
  return {
    beats: [...first.beats, ...second.beats],
    places: [...first.places, ...second.places],
    strength: Math.max(first.strength, second.strength) + 0.5,
  };
}

function onlySum(words: Words): { sign: string; value: number } | undefined {
  const [at = -1, ...others] = words.flatMap(({ key }, index) => (/^[$€£]\d/.test(key) ? index : []));
  if (at < 0 || others.length > 0 || !findAmount(words, Math.max(0, at - 1))) return undefined;
  return { sign: keyAt(words, at).charAt(0), value: Number.parseFloat(keyAt(words, at).slice(1).replaceAll(",", "")) };
}
