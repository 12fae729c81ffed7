import { FUNCTION_WORDS } from "../check/data/grammar-words.ts";
import type { Figure } from "../check/figures.ts";
import type { Line, Span, Word } from "../check/line.ts";
import { phraseFinder } from "../check/phrase-finder.ts";
import { BAIT_PHRASES } from "./data/bait-phrases.ts";
import { PREAMBLE_PHRASES } from "./data/preamble-phrases.ts";
import { STOCK_PHRASES } from "./data/stock-phrases.ts";
import { BUZZWORDS, HYPE_WORDS, TEASING_WORDS, TRIGGER_WORDS } from "./data/tone-words.ts";
import type { Fault, Finding } from "./faults.ts";

const PHRASES = [
  { fault: "preamble", find: phraseFinder(PREAMBLE_PHRASES), points: 32 },
  { fault: "stock", find: phraseFinder(STOCK_PHRASES), points: 26 },
  { fault: "teaser", find: phraseFinder(BAIT_PHRASES), points: 20 },
] as const;
const MOST_POINTS = 45;
/** Shorter sentences, such as "Nobody noticed", are how people talk. */
const EMPTY = { words: 4, points: 2 };
const LOUD_MARK = /\p{Emoji_Presentation}|[‼❤⚠✈]|!/gu;

/** Faults that plain rules can see: known phrases, and things piled up. */
export function wordingFaults(line: Line, figures: readonly Figure[]): Finding[] {
  const findings: Finding[] = [];
  for (const { fault, find, points } of PHRASES) {
    for (const span of find(line.words)) {
      // Once the point is made, "Let's talk about it" puts nothing off.
      const isLate = fault === "preamble" && span.from > 3 && line.words[span.from]?.sentence !== 0;
      if (!isLate) findings.push({ fault, points, certain: true, ...span });
    }
  }
  for (const finding of [
    noSubject(line),
    stuffing(line),
    buzzwords(line),
    repetition(line),
    piledNumbers(line, figures),
  ]) {
    if (finding) findings.push(finding);
  }
  return findings;
}

/** A finding over the given words, if there is any `excess` over what ordinary lines have. */
function pile(fault: Fault, at: readonly number[], excess: number, pointsEach: number): Finding | undefined {
  if (excess <= 0) return undefined;
  const span: Span = { from: at[0] ?? 0, to: (at.at(-1) ?? 0) + 1 };
  return { fault, points: Math.min(MOST_POINTS, excess * pointsEach), certain: excess >= 1, ...span };
}

/** Whether the line has one of the topic's nouns. After an article, even "will" is one. */
export function namesTopic({ words }: Line, topic: readonly string[]): boolean {
  const followsArticle = (at: number): boolean => ["a", "an", "your"].includes(words[at - 1]?.text ?? "");
  return words.some(({ text }, at) => topic.includes(text) && (isSubject(text) || followsArticle(at)));
}

function isSubject(word: string): boolean {
  return !FUNCTION_WORDS.has(word) && !TEASING_WORDS.has(word);
}

function noSubject({ words }: Line): Finding | undefined {
  const hasSubject = words.some(({ text }) => isSubject(text));
  return hasSubject ? undefined : { fault: "bait", points: 32, certain: true, from: 0, to: words.length };
}

/** A sentence of nothing but teasing, tacked on to one with a subject. It costs little, but earns no pull. */
export function emptySentences({ words }: Line): Finding[] {
  if (!words.at(-1)?.sentence) return [];
  const findings: Finding[] = [];
  let from = 0;
  words.forEach(({ sentence }, at) => {
    if (words[at + 1]?.sentence === sentence) return;
    const own = words.slice(from, at + 1);
    const isEmpty = own.length >= EMPTY.words && own.every(({ text }) => !isSubject(text) || HYPE_WORDS.has(text));
    if (isEmpty) findings.push({ fault: "teaser", points: EMPTY.points, certain: false, from, to: at + 1 });
    from = at + 1;
  });
  return findings;
}

function stuffing({ words, before }: Line): Finding | undefined {
  const loud: number[] = [];
  let marks = loudMarks(before);
  let hype = 0;
  let wasLoud = false;
  words.forEach(({ text, after }, at) => {
    const weight = HYPE_WORDS.has(text) ? 1 : TRIGGER_WORDS.has(text) ? 0.3 : 0;
    const ownMarks = loudMarks(after);
    hype += wasLoud ? weight * 1.4 : weight;
    marks += ownMarks;
    wasLoud = weight > 0;
    if (weight > 0 || ownMarks > 0) loud.push(at);
  });
  return pile("stuffing", loud, hype + 0.6 * marks - 1.6, 14);
}

function loudMarks(marks: string): number {
  return marks === "" || marks === "." || marks === "," ? 0 : (marks.match(LOUD_MARK)?.length ?? 0);
}

function buzzwords({ words }: Line): Finding | undefined {
  const found: number[] = [];
  words.forEach(({ text }, at) => {
    if (text.length > 5 && BUZZWORDS.has(text)) found.push(at);
  });
  return pile("jargon", found, found.length - 1, 16);
}

/** Saying a word twice is rhetoric ("Dogs pull because pulling works"). More, or twice in a row, is padding. */
function repetition({ words }: Line): Finding | undefined {
  let excess = 0;
  let repeated = 0;
  let worst = { at: 0, weight: 0 };
  for (let at = 1; at < words.length; at++) {
    const { text } = words[at] as Word;
    let earlier = 0;
    for (let back = 0; back < at; back++) if ((words[back] as Word).text === text) earlier++;
    if (earlier === 0) continue;
    repeated++;
    const isLoud = HYPE_WORDS.has(text) || TRIGGER_WORDS.has(text);
    const isStutter = words[at - 1]?.text === text && words[at - 1]?.after === "";
    const ofContent = FUNCTION_WORDS.has(text) || words.length > 24 ? 0 : earlier > 1 ? 0.7 : 0.15;
    const weight = (isStutter ? 1 : 0) + (isLoud ? 0.6 * earlier : 0) + ofContent;
    excess += weight;
    if (weight > worst.weight) worst = { at, weight };
  }
  return pile("repetition", [worst.at], excess - 0.9 + Math.max(0, repeated - 0.4 * words.length), 16);
}

/** Many numbers are hard to take in; only numbers with no words between them are garble. */
function piledNumbers({ words }: Line, all: readonly Figure[]): Finding | undefined {
  if (all.length < 3) return undefined;
  // "6:45" and "1/8" are read as one number each.
  const isSecondPart = ({ from }: Figure, at: number): boolean =>
    all[at - 1]?.to === from &&
    /^[:/]$/.test(words[from - 1]?.after ?? "") &&
    words[from - 1]?.end === (words[from]?.start ?? 0) - 1;
  const figures = all.filter((figure, at) => words[figure.from]?.text !== "one" && !isSecondPart(figure, at));
  const touching = figures.filter(({ from }, at) => figures[at - 1]?.to === from && words[from - 1]?.after !== "-");
  const crowding = Math.max(0, figures.length - words.length / 3.5);
  const excess = 0.7 * Math.max(0, figures.length - 3.5) + crowding + touching.length / 2 - 0.6;
  const finding = pile("numbers", [figures[0]?.from ?? 0, (figures.at(-1)?.to ?? 1) - 1], excess, 14);
  return finding && { ...finding, certain: touching.length >= 2 && finding.certain };
}
