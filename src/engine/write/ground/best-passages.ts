import { splitSentences } from "../sentence/split-sentences.ts";
import { toDigits } from "../sentence/to-digits.ts";
import { strikingness } from "./strikingness.ts";

/** Unpunctuated speech is ranked in pieces of about this many characters, cut at a space where there is one. */
const PIECE = /.{1,240}(?: |$)|.{1,240}/gu;
/** A striking sentence often leans on its neighbours for its meaning, so they share in its rank. */
const NEIGHBOUR_SHARE = 0.4;

/** The parts of a script most likely to hold a hook, in their own words and order, `maxCharacters` long in all. */
export function bestPassages(script: string, topic: string, maxCharacters: number): string[] {
  const pieces = splitSentences(script).flatMap((sentence) => sentence.match(PIECE) ?? []);
  const topicWords = topic.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  const own = pieces.map(
    (piece) => strikingness(toDigits(piece)) + (topicWords.some((word) => piece.toLowerCase().includes(word)) ? 1 : 0),
  );
  const ranked = pieces
    .map((piece, at) => ({
      at,
      text: piece.trim(),
      rank: (own[at] ?? 0) + NEIGHBOUR_SHARE * Math.max(0, own[at - 1] ?? 0, own[at + 1] ?? 0),
    }))
    .sort((a, b) => b.rank - a.rank);

  const chosen = new Map<string, number>();
  let room = maxCharacters + 1;
  for (const { at, text } of ranked) {
    if (text.length >= room || chosen.has(text)) continue;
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
