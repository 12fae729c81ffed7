import { wordList } from "../../check/word-list.ts";
import { FEWEST_WORDS, MOST_WORDS } from "./caption.ts";

const CLAUSE_END = /(?<=[.!?؟…])\s+|(?<=[。！？])|[,;:،]\s|[、，；：—–]|\s-\s/u;
/** Words that open a closing phrase in Spanish, Portuguese, French, Italian, Dutch, Russian and Arabic. */
const JOINTS = wordList(`aunque porque cuando pero mientras si sin para en al por y  embora quando mas sem em e
  parce quand mais sans pour dans et avec  perché senza mentre  omdat maar zonder
  потому когда но без и если  رغم لأن عندما لكن بدون`);
const SHORTEST_OPENING = 4;
const KEYWORDS = 3;

let segmenter: Intl.Segmenter | undefined;

/**
 * With no grammar to go by, only punctuation and a few joining words show what stands alone: the whole line, a clause
 * or an opening with its figure, one without, the topic, or failing those its key words.
 */
export function anyLanguageOverlay(line: string, topic: string): string {
  const clauses = line.split(CLAUSE_END);
  const parts = [...clauses.filter((clause) => clause.length > line.length / 3), ...openingsOf(clauses[0] ?? "")];
  const withFigure = [...parts, ...clauses].filter((part) => /\p{Nd}/u.test(part));
  return [line, ...withFigure, ...parts, topic, ...clauses].map(tidy).find(fits) ?? (tidy(keywords(line)) || line);
}

function tidy(text: string): string {
  return text
    .trim()
    .replace(/[.。]$/, "")
    .replace(/^\p{Ll}/u, (first) => first.toUpperCase());
}

function wordsOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
  return [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

function fits(text: string): boolean {
  // Japanese particles and endings segment as words of their own, but do not read as such.
  const { length } = wordsOf(text).filter((word) => !/^\p{Script=Hiragana}{1,2}$/u.test(word));
  return length >= FEWEST_WORDS && length <= MOST_WORDS && text.split(" ").length <= MOST_WORDS;
}

/** The clause up to each joining word, longest first. A negation comes early in these languages, so it stays. */
function openingsOf(clause: string): string[] {
  const words = clause.split(" ", MOST_WORDS + 1);
  const ending = /[?؟]$/.exec(clause)?.[0] ?? "";
  const isJoint = (at: number): boolean => JOINTS.has(words[at] ?? "") && (words[at - 1]?.length ?? 0) !== 2;
  return words
    .flatMap((_, at) => (at >= SHORTEST_OPENING && isJoint(at) ? words.slice(0, at).join(" ") + ending : []))
    .reverse();
}

/** Set apart by dots, they read as tags and claim nothing. */
function keywords(line: string): string {
  const spaced = line.match(/\p{Sc}?\p{Nd}[\p{Nd}., ]{0,15}(?:\p{Sc}|%|\p{L}+)?|[\p{L}\p{M}'-]+/gu) ?? [];
  const words = [...new Set(/\s/.test(line) ? spaced.map((word) => word.trim().replace(/[.,]$/, "")) : wordsOf(line))];
  const weight = (word: string): number => (/\p{Nd}/u.test(word) ? 100 : word.length);
  const chosen = words.toSorted((a, b) => weight(b) - weight(a)).slice(0, KEYWORDS);
  const tags = words.filter((word) => chosen.includes(word)).join(" · ");
  return tags.split(" ").length <= MOST_WORDS ? tags : (chosen[0] ?? "");
}
