import { FEWEST_WORDS, MOST_WORDS } from "./caption.ts";

const CLAUSE_END = /(?<=[.!?؟…])\s+|(?<=[。！？])|[,;:،]\s|[、，；：—–]|\s-\s/u;
const KEYWORDS = 3;

let segmenter: Intl.Segmenter | undefined;

function wordsOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
  return [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

function fits(text: string): boolean {
  // Japanese particles and endings segment as words of their own, but do not read as such.
  const { length } = wordsOf(text).filter((word) => !/^\p{Script=Hiragana}{1,2}$/u.test(word));
  return length >= FEWEST_WORDS && length <= MOST_WORDS && text.split(" ").length <= MOST_WORDS;
}

/**
 * With no grammar to go by, only punctuation shows what stands alone: the whole line, its clause with a figure, the
 * topic, its longest short clause, or failing those its key words.
 */
export function anyLanguageOverlay(line: string, topic: string): string {
  const tidy = (text: string): string =>
    text
      .trim()
      .replace(/[.。]$/, "")
      .replace(/^\p{Ll}/u, (first) => first.toUpperCase());
  const clauses = line
    .split(CLAUSE_END)
    .map(tidy)
    .filter(fits)
    .sort((a, b) => b.length - a.length);
  const found = [
    tidy(line),
    clauses.find((clause) => /\p{Nd}/u.test(clause)),
    clauses.find((clause) => clause.length > line.length / 3),
    tidy(topic),
    clauses[0],
  ];
  return found.find((text) => text && fits(text)) ?? (tidy(keywords(line)) || line);
}

function keywords(line: string): string {
  const words = /\s/.test(line)
    ? line.split(" ").map((word) => word.replace(/^\p{P}{1,3}|[.,;:!?"»)]{1,3}$/gu, ""))
    : wordsOf(line);
  const weight = (word: string): number => (/\p{Nd}/u.test(word) ? 100 : word.length);
  const chosen = [...new Set(words)].sort((a, b) => weight(b) - weight(a)).slice(0, KEYWORDS);
  return chosen
    .map((word) => words.indexOf(word))
    .sort((a, b) => a - b)
    .map((at) =>
      /\p{Nd}$/u.test(words[at] ?? "") && !chosen.includes(words[at + 1] ?? "")
        ? words.slice(at, at + 2).join(" ")
        : words[at],
    )
    .join(", ");
}
