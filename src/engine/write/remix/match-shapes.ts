import { BACK_REFERENCES } from "../sentence/word-lists.ts";
import { compose, hasAny, isQuestion, keys, type Word, type Words, withMark } from "../sentence/words.ts";
import type { Angle } from "./angles/angle.ts";
import type { Form, Frame, Shape, Step } from "./parse-shapes.ts";

/** What each slot of a pattern took, in the order of the line. */
type Slots = readonly (readonly [name: string, words: Words])[];

/** A word, or the punctuation after one. `at` is the place of the word that it is, or that comes next. */
interface Token {
  key: string;
  at: number;
}

const STOP = /^[.?:]$/;
/** "Sharp ones", "do this too": like "it", these need what came before. */
const LEANS_BACK = /\b(?:ones|instead|either|(?:one|too|there|that|those|yours|mine)$)/;

/** The angles of every shape that the words have, down to the first that is final. */
export function anglesByShape(words: Words, shapes: readonly Shape[]): Angle[] {
  const tokens = tokensOf(words);
  const angles: Angle[] = [];
  for (const { patterns, frames } of shapes) {
    for (const { steps, isFinal } of patterns) {
      const slots = match(steps, tokens, words);
      if (!slots) continue;
      angles.push(...frames.flatMap((frame) => fill(frame, slots) ?? []));
      if (isFinal) return angles;
      break;
    }
  }
  return angles;
}

function tokensOf(words: Words): Token[] {
  return words.flatMap((each, at) => {
    const mark = at < words.length - 1 || isQuestion(words) ? markOf(each) : "";
    return [{ key: each.key, at }, ...(mark ? [{ key: mark, at: at + 1 }] : [])];
  });
}

/** A dash or a semicolon parts a line as a full stop does. */
function markOf({ mark }: Word): string {
  return mark && (/[?:,]/.exec(mark)?.[0] ?? ".");
}

function match(steps: readonly Step[], tokens: readonly Token[], words: Words): Slots | undefined {
  const taken = (from: number, to: number): Words =>
    withMark(words.slice(tokens[from]?.at ?? words.length, tokens[to]?.at), "");

  const matchFrom = (step: number, place: number): Slots | undefined => {
    const current = steps[step];
    if (!current) return place === tokens.length ? [] : undefined;
    const { name, choices, forms } = current;
    // A comma between two steps is passed over, unless the pattern asks for it.
    const start = tokens[place]?.key === "," ? place + 1 : place;
    for (const run of choices ?? []) {
      const from = run[0] === "," || run.length === 0 ? place : start;
      const later = run.every((key, at) => tokens[from + at]?.key === key) && matchFrom(step + 1, from + run.length);
      if (later) return name ? [[name, taken(from, from + run.length)], ...later] : later;
    }
    if (choices || !name) return undefined;
    for (let end = start + 1; end <= tokens.length && !STOP.test(tokens[end - 1]?.key ?? ""); end++) {
      const later = tokens[end - 1]?.key !== "," && matchFrom(step + 1, end);
      const slot = later && applied(forms, taken(start, end));
      if (later && slot) return [[name, slot], ...later];
    }
    return undefined;
  };
  return matchFrom(0, 0);
}

function applied(forms: readonly Form[], words: Words | undefined): Words | undefined {
  return forms.reduce((formed, form) => formed && form(formed), words);
}

function fill({ literals, fillers, ...kind }: Frame, slots: Slots): Angle | undefined {
  const parts: Words[] = [];
  const said = new Set<number>();
  for (const { name, forms, isSilent } of fillers) {
    const at = slots.findIndex(([slot]) => slot === name);
    const slot = slots[at]?.[1];
    const part = applied(forms, slot);
    if (!slot || !part) return undefined;
    parts.push(isSilent ? [] : part);
    if (isSilent) continue;
    // An "it" cannot be said before the words that it may stand for.
    const jumpsAhead = slots.slice(0, at).some(([, earlier], index) => earlier.length > 1 && !said.has(index));
    if (jumpsAhead && (hasAny(slot, BACK_REFERENCES) || LEANS_BACK.test(keys(slot)))) return undefined;
    said.add(at);
  }
  const text = compose(literals, ...parts);
  return text.includes(" that that ") ? undefined : { ...kind, text };
}
