import { splitSentences } from "../sentence/split-sentences.ts";
import { toDigits } from "../sentence/to-digits.ts";
import { readRoles } from "./read-roles.ts";

/** Unpunctuated speech is ranked in pieces of at most this many characters, cut at a space where there is one. */
const LONGEST_PIECE = 240;
/** A striking sentence often leans on its neighbours for its meaning, so they share in its rank. */
const NEIGHBOUR_SHARE = 0.4;
/** What a figure or a side detail is worth, where the best line is worth 1. */
const OTHER_SIGNS = 0.25;

/** The parts of a script most likely to hold a hook, in their own words and order, `maxCharacters` long in all. */
export function bestPassages(script: string, topic: string, maxCharacters: number): string[] {
  const longest = Math.max(1, Math.min(LONGEST_PIECE, Math.floor(maxCharacters)));
  const piece = new RegExp(`.{1,${longest}}(?= |$)|.{1,${longest}}`, "gu");
  const pieces = splitSentences(script).flatMap((sentence) => sentence.match(piece)?.map((text) => text.trim()) ?? []);
  const sentences = pieces.map(toDigits);
  // A figure stands out in any language, where the model reads only English.
  const own = readRoles({ topic, sentences, spoken: true }).map(
    ({ point, detail }, at) => point + OTHER_SIGNS * (detail + (/\p{Nd}/u.test(sentences[at] ?? "") ? 1 : 0)),
  );
  const rank = (at: number): number =>
    (own[at] ?? 0) + NEIGHBOUR_SHARE * Math.max(0, own[at - 1] ?? 0, own[at + 1] ?? 0);

  const chosen = new Map<string, number>();
  let room = maxCharacters + 1;
  for (const [at, text] of [...pieces.entries()].sort(([a], [b]) => rank(b) - rank(a))) {
    if (!text || text.length >= room || chosen.has(text)) continue;
    chosen.set(text, at);
    room -= text.length + 1;
  }

  const passages: string[] = [];
  let previous = Number.NaN;
  for (const [text, at] of [...chosen].sort((a, b) => a[1] - b[1])) {
    passages.push(at === previous + 1 ? `${passages.pop()} ${text}` : text);
    previous = at;
  }
  return passages;
}
