export interface Word {
  /** Lower case, with straight apostrophes and without accents or invisible characters. */
  text: string;
  start: number;
  end: number;
  /** The punctuation and symbols up to the next word, without spaces or quotation marks. */
  after: string;
  /** Counted from 0. A clause also ends at a comma, colon or dash. */
  sentence: number;
  clause: number;
}

/** A text cut into words. Checks and scores read only this, so case and the style of quotes cannot move them. */
export interface Line {
  text: string;
  /** The punctuation and symbols before the first word. */
  before: string;
  words: Word[];
}

/** Words `from` up to but not including `to`. */
export interface Span {
  from: number;
  to: number;
}

const ASCII_WORD = /[a-z0-9]+(?:['`][a-z]+|[.,]\d[a-z0-9]*)*/gi;
// Digits part from Chinese, Japanese and Korean characters, which put no space around a figure.
const ANY_WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])[\p{L}\p{N}][\p{M}\p{Cf}]*(?:['`‘’´](?=\p{L})|[.,，．](?=\p{Nd}))?)+/gu;
/** A character of a script that puts no space between words. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const NOT_ASCII = /[^ -~]/;
const ABBREVIATION = /^(?:[a-z]|mr|mrs|ms|dr|st|vs|jr|sr|etc|approx)$/;

export function readLine(text: string): Line {
  const plain = !NOT_ASCII.test(text);
  const pattern = plain ? ASCII_WORD : ANY_WORD;
  const words: Word[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const folded = plain && !match[0].includes("`") ? match[0].toLowerCase() : foldWord(match[0]);
    words.push({ text: folded, start: match.index, end: pattern.lastIndex, after: "", sentence: 0, clause: 0 });
  }
  let sentence = 0;
  let clause = 0;
  words.forEach((word, at) => {
    word.sentence = sentence;
    word.clause = clause;
    const gap = text.slice(word.end, words[at + 1]?.start);
    if (gap === " " || gap === "") return;
    word.after = foldGap(gap);
    const ends = /[.!?。\n]/.test(word.after) && !(word.after === "." && ABBREVIATION.test(word.text));
    if (ends) sentence++;
    if (ends || /[,:;—(、]/.test(word.after)) clause++;
  });
  return { text, before: foldGap(text.slice(0, words[0]?.start)), words };
}

export function isWithin(at: number, span: Span | undefined): boolean {
  return span !== undefined && span.from <= at && at < span.to;
}

/** Where the line has these words in a row. */
export function findRun({ words }: Line, run: readonly string[]): Span | undefined {
  if (run.length === 0) return undefined;
  const from = words.findIndex((_, start) => run.every((text, at) => words[start + at]?.text === text));
  return from < 0 ? undefined : { from, to: from + run.length };
}

/** The span's words exactly as they stand in the text, with their signs and the rest of a compound such as "18°C". */
export function quoteOf({ text, words }: Line, { from, to }: Span): string {
  const isGlued = (at: number): boolean =>
    words[at + 1]?.start === (words[at]?.end ?? -2) + 1 && /^[-°/]$/.test(words[at]?.after ?? "");
  while (isGlued(from - 1)) from--;
  while (isGlued(to - 1)) to++;
  const start = words[from]?.start ?? 0;
  const end = words[to - 1]?.end ?? text.length;
  return text.slice(/\p{Sc}/u.test(text[start - 1] ?? "") ? start - 1 : start, text[end] === "%" ? end + 1 : end);
}

function foldWord(word: string): string {
  return word
    .replace(/[`‘’´ʼ]/g, "'")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\p{Cf}]|\ufe0f/gu, "")
    .toLowerCase();
}

function foldGap(gap: string): string {
  if (gap === "" || gap === ".") return gap;
  if (gap === ". " || gap === ", ") return gap.charAt(0);
  return gap
    .normalize("NFKC")
    .replace(/ - |--| – /g, "—")
    .replace(/[^\S\n]|["'`‘’“”„«»\p{Cf}\p{M}]/gu, "")
    .replace(/[‐–]/g, "-");
}

/** The same for two texts that differ only in case, spacing and punctuation. */
export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}
