import type { Brief } from "../../engine/vocabulary.ts";
import { bestPassages } from "../../engine/write/ground/best-passages.ts";

/** A brief, and what a stage adds to it. Anything that a user or a model wrote goes here, never into instructions. */
export interface Material extends Omit<Brief, "count"> {
  voice_examples?: readonly string[];
  original?: string;
  angle?: string;
  tensions?: readonly string[];
  key_facts?: readonly string[];
  lines?: readonly { id: number; text: string }[];
}

/** The fields in the order that the model reads them, each with its share of the room when all cannot fit. */
const SHARES = {
  topic: 20,
  platform: 20,
  language: 20,
  original: 20,
  style: 2,
  audience: 2,
  creator: 1,
  stance: 3,
  facts: 6,
  script: 6,
  voice_examples: 2,
  avoid: 1,
  tensions: 2,
  key_facts: 2,
  angle: 3,
  lines: 20,
} satisfies Partial<Record<keyof Material, number>>;
type Field = keyof typeof SHARES;

const TOKENS_FOR_A_NAME = 6;
/** Servers read `<|im_end|>` or `[INST]` as the end of the message, wherever it stands. */
const CONTROL_TOKEN_START = /<(?=[|｜/a-z])|\[(?=\/?[A-Z_]{3})/g;

function quote(value: unknown): string {
  return JSON.stringify(value).replace(CONTROL_TOKEN_START, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`);
}

/** The tokenizer is unknown. This counts four plain letters to a token, and more for all else, which is high for English. */
export function estimateTokens(text: string): number {
  const costly = text.replace(/[a-z ]/gi, "");
  return Math.ceil((text.length - costly.length) / 4 + (costly.length + Buffer.byteLength(costly)) / 3);
}

const costOf = (value: unknown): number => estimateTokens(quote(value));

/** The longest version, of at most `characters`, that `cut` makes within the room. */
function shrink<Value>(cut: (characters: number) => Value, characters: number, room: number): Value {
  const value = cut(characters);
  const cost = costOf(value);
  return cost <= room || characters <= 0
    ? value
    : shrink(cut, Math.floor(characters * Math.min(0.9, room / cost)), room);
}

/** A list loses whole items, since half a fact may be a false one. */
function cutToFit(material: Material, field: Field, room: number): unknown {
  const value = material[field] ?? "";
  if (costOf(value) <= room) return value;
  if (typeof value !== "string") {
    let left = room;
    return value.filter((item) => {
      const cost = costOf(item) + 1;
      if (cost > left) return false;
      left -= cost;
      return true;
    });
  }
  const estimate = Math.floor((value.length * room) / costOf(value));
  return field === "script"
    ? shrink((characters) => bestPassages(value, material.topic, characters).join(" … "), estimate, room)
    : shrink((characters) => `${value.slice(0, characters).toWellFormed()}…`, estimate, room);
}

/** The material as one JSON document of at most `room` tokens, and the fields that were cut to fit. */
export function quoteMaterial(material: Material, room: number): { quoted: string; shortened: Field[] } {
  const fields = (Object.keys(SHARES) as Field[]).filter((field) => material[field]?.length);
  const need = (field: Field): number => costOf(material[field]) / SHARES[field];
  const fitted = new Map<Field, unknown>();
  let left = room - TOKENS_FOR_A_NAME * fields.length;
  let shares = fields.reduce((sum, field) => sum + SHARES[field], 0);
  // The modest fields go first, so that the room they leave passes to the long ones.
  for (const field of fields.toSorted((a, b) => need(a) - need(b))) {
    const value = cutToFit(material, field, (left * SHARES[field]) / shares);
    fitted.set(field, value);
    left -= costOf(value);
    shares -= SHARES[field];
  }
  return {
    quoted: quote(Object.fromEntries(fields.map((field) => [field, fitted.get(field)]))),
    shortened: fields.filter((field) => fitted.get(field) !== material[field]),
  };
}
