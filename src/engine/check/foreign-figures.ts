import type { Assessment, Flag } from "../vocabulary.ts";
import { CLAIM_MESSAGES } from "./claims.ts";
import { SPELLED_NUMBERS } from "./data/foreign-numbers.ts";
import type { Evidence } from "./evidence.ts";
import { readLine } from "./line.ts";

interface Numeral {
  quote: string;
  value: number;
  /** A percent sign, or the counter that follows a number in Chinese, Japanese or Korean; else empty. */
  unit: string;
}

const NUMERAL =
  /(?<![a-z\d])(\d+(?:[.,' ]\d{3}(?!\d))*)(?:[.,](\d+))?([千万萬만億亿]| (?:mil|mille|mila|millones|milhões|millions|millionen|milioni)(?!\p{L}))?(?: ?(%|por ciento|por cento|pour cent|prozent|percent)|[ヶかカ]?(\p{sc=Han}))?/giu;
const PERCENT = /^(?:por c|pour c|per ?c|prozent|パーセント)/i;
const EASTERN_DIGIT = /[٠-٩۰-۹०-९]/g;
/** Without the grammar to tell, a bare number up to this may be the length of a list. */
const LONGEST_LIST = 10;
const LIST_COUNTERS = "個个選种種点點条條大招步";

const known = new WeakMap<Evidence, Record<"vouched" | "given", Numeral[]>>();
let spelledPart: RegExp | undefined;

/** The claim check for a line that is not English: each number in digits must stand in the brief, in digits or words. */
export function checkForeignFigures(text: string, evidence: Evidence): Pick<Assessment, "flags" | "claimType"> {
  const { vouched, given } = evidence.texts;
  const read = (texts: readonly string[]): Numeral[] => texts.flatMap((it) => [...inDigits(it), ...inWords(it)]);
  const sources = known.get(evidence) ?? { vouched: read(vouched), given: read(given) };
  known.set(evidence, sources);
  const isIn = (numerals: Numeral[], { value, unit }: Numeral): boolean =>
    numerals.some((source) => source.value === value && (source.unit === unit || isLoose(source.unit, unit)));
  const numerals = inDigits(text);
  const flags = numerals
    .filter((it) => !isHarmless(it, text) && !isIn(sources.vouched, it) && !isIn(sources.given, it))
    .map(({ quote }): Flag => ({ code: "unsupported_claim", message: CLAIM_MESSAGES.figure, quote }));
  if (flags.length > 0) return { flags, claimType: "unverified" };
  return { flags, claimType: numerals.some((it) => isIn(sources.vouched, it)) ? "supplied_fact" : "none" };
}

function isLoose(a: string, b: string): boolean {
  return a !== "%" && b !== "%" && (a === "" || b === "");
}

function isHarmless({ value, unit, quote }: Numeral, text: string): boolean {
  if (/^(?:19|20)\d\d年?$/.test(quote)) return true;
  const isBare = LIST_COUNTERS.includes(unit) && !/\p{Sc}/u.test(text) && Number.isInteger(value);
  return isBare && value <= LONGEST_LIST;
}

function inDigits(text: string): Numeral[] {
  // Each replacement keeps the length, so that offsets still point into the text as written.
  const plain = text
    .replace(/[０-９％，．\u00a0\u202f]/g, (character) => character.normalize("NFKC"))
    .replace(EASTERN_DIGIT, (digit) => String((digit.charCodeAt(0) - (digit >= "०" ? 6 : 0)) % 16));
  return [...plain.matchAll(NUMERAL)].map(
    ({ 0: all, 1: whole = "", 2: decimals = "0", 3: scale, 4: percent, 5: counter, index }) => ({
      quote: text.slice(index, index + all.length),
      value:
        Number(`${whole.replace(/\D/g, "")}.${decimals}`) *
        (scale ? (spelledParts(readLine(scale).words[0]?.text ?? "")[0] ?? 1) : 1),
      unit: percent ? "%" : (counter ?? ""),
    }),
  );
}

/** The numbers that a word is wholly made of: "vierundneunzig" is 4, 0 and 90. */
function spelledParts(word: string): number[] {
  spelledPart ??= new RegExp([...SPELLED_NUMBERS.keys()].sort((a, b) => b.length - a.length).join("|"), "gy");
  const parts = word.match(spelledPart) ?? [];
  return parts.join("") === word ? parts.map((part) => SPELLED_NUMBERS.get(part) ?? 0) : [];
}

function inWords(text: string): Numeral[] {
  const spaced = text
    .replace(/quatre[- ]vingt/gi, "quatrevingt")
    .replace(/[一二两三四五六七八九十百千万萬億亿]+/g, " $& ");
  const { words } = readLine(`${spaced} end`);
  const numerals: Numeral[] = [];
  let [large, small] = [0, 0];
  for (const { text: word, after, start } of words) {
    const parts = spelledParts(word);
    for (const part of parts) {
      const multiplies = part === 100 || (part === 10 && word.charCodeAt(0) > 255);
      if (part >= 1000) [large, small] = [large + (small || 1) * part, 0];
      else small += multiplies ? (small % 10 || 1) * part - (small % 10) : part;
    }
    if (parts.length > 0 && (after === "" || after === "-")) continue;
    const unit = large + small > 0 && PERCENT.test(spaced.slice(start, start + 12)) ? "%" : "";
    if (large + small > 0) numerals.push({ quote: word, value: large + small, unit });
    [large, small] = [0, 0];
  }
  return numerals;
}
