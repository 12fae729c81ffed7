import { isNumber, isPast, isPlural } from "../sentence/lexicon.ts";
import { keyAt, say, type Words } from "../sentence/words.ts";
import type { Caption } from "./caption.ts";

/** "Saved $610, lost $200" from two clauses that each report a figure. */
export function bothFigures(first: Words, second: Words, form: number): Caption[] {
  const outcomes = [first, second].map(pastFigure);
  if (outcomes.some(({ length }) => length === 0)) return [];
  return [{ text: outcomes.map(say).join(", "), kept: outcomes.flat(), form }];
}

function pastFigure(words: Words): Words {
  const told = words.slice(/^(?:i|we)$/.test(keyAt(words, 0)) ? 1 : 0);
  const [verb, figure] = [keyAt(told, 0), keyAt(told, 1)];
  if (!isPast(verb) || !isNumber(figure) || /^(?:an?|per|every|each)$/.test(keyAt(told, 2))) return [];
  if (/^[$€£]/.test(figure)) return told.slice(0, 2);
  return isPlural(keyAt(told, 2)) ? told.slice(0, 3) : [];
}
