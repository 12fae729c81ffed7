import { isFunctionWord, isNumber, isPlural } from "./lexicon.ts";
import { TIME_UNITS } from "./word-lists.ts";
import { keyAt, keys, type Words } from "./words.ts";

/** A figure with all that belongs to it: "about $14 a month", "7 to 10 years", "31 flooded basements". */
export interface Amount {
  from: number;
  to: number;
  kind: "money" | "share" | "time" | "measure" | "count" | "bare";
  /** It ends in "a month" or the like. */
  rate: boolean;
}

const HEDGE =
  /(?:^| )((?:only |just )?(?:about|around|roughly|nearly|almost|over|under|only|just|exactly|up to|at least|(?:more|less|fewer) than))$/;
const RATE = /^(?:per \w+|(?:an?|every|each) (?:second|minute|hour|day|night|week|month|year|person|head|visit)\b)/;
const MEASURE = /^(?:dollar|euro|pound|cent|gallon|lit(?:er|re)|gram|kilo|ounce|lb|kg|ton|cup|degree)s?$/;
const LONGEST_NOUN = 3;

/** The first amount that starts at or after `start`. A figure that only describes a noun, as in "a $20 lamp", is none. */
export function findAmount(words: Words, start = 0): Amount | undefined {
  for (let at = start; at < words.length; at++) {
    const key = keyAt(words, at);
    if (!isNumber(key) || /\d-?[a-z]{2}|[a-z]-(?!one|two|three|four|five|six|seven|eight|nine)/.test(key)) continue;
    const hedge = HEDGE.exec(keys(words.slice(Math.max(start, at - 3), at)))?.[1];
    const from = at - (hedge?.split(" ").length ?? 0);
    if (from > 0 && /^(?:an?|the|this|that|my|our|your|same|first|last|final)$/.test(keyAt(words, from - 1))) continue;
    const next = (to: number): string => (words[to - 1]?.mark ? "" : keyAt(words, to));
    let to = at + 1;
    while (isNumber(next(to)) || (/^(?:to|or)$/.test(next(to)) && isNumber(next(to + 1)))) to++;
    if (/^[ap]\.?m\.?$/.test(next(to)) || /^(?:19|20)\d\d$/.test(key)) continue;

    let kind: Amount["kind"] = /^[$€£¥]/.test(key) ? "money" : keyAt(words, to - 1).endsWith("%") ? "share" : "bare";
    if (kind === "bare" && (TIME_UNITS.has(next(to)) || MEASURE.test(next(to)))) {
      kind = TIME_UNITS.has(next(to++)) ? "time" : "measure";
    }
    for (let end = to; kind === "bare" && end < to + LONGEST_NOUN && next(end) && !isFunctionWord(next(end)); end++) {
      if (isPlural(next(end))) [kind, to] = ["count", end + 1];
    }
    if (key === "one" && kind === "bare") continue;
    const rate = !words[to - 1]?.mark && RATE.test(keys(words.slice(to, to + 2)));
    return { from, to: rate ? to + 2 : to, kind, rate };
  }
  return undefined;
}
