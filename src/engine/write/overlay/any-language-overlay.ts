import { wordList } from "../../check/word-list.ts";
import { FEWEST_WORDS, MOST_WORDS } from "./caption.ts";

const CLAUSE_END = /(?<=[.!?؟…])\s+|(?<=[。！？])|[,;:،]\s|[、，；：—–]|\s-\s/u;
/** Words that open a closing phrase in Spanish, Portuguese, French, Italian, German, Dutch, Russian and Arabic. */
const JOINTS = wordList(`aunque porque cuando pero mientras si sin para en al por y con después antes desde durante
  embora quando mas sem em e  parce quand mais sans pour dans et avec après avant pendant  perché senza mentre
  und aber  omdat maar zonder  потому когда но без и если  رغم لأن عندما لكن بدون`);
/** A clause that opens with one of these leans on another. */
const SUBORDINATE =
  /^(?:[Ss]i|[Aa]unque|cuando|quando|quand|porque|que|[Ww]eil|dass|[Oo]bwohl|ob|als|bevor|sondern|die|der|das|ohne|um) /;
/** After such a German clause the next starts with its verb, and would read as a question. */
const INVERTS_NEXT = /^(?:Wenn|Als|Bevor|Weil|Obwohl|Seit|Nachdem) /;
/** "Hör auf, X zu tun" must not become "X zu tun". */
const INFINITIVE = /(?: zu |\p{Ll}zu)\p{Ll}{2,30}n\.?$/u;
const GERMAN_DENIAL = /\b(?:nicht|nie|niemals|kein)/;
/** "30 minutos al día" is not "30 minutos". */
const RATE = /^(?:día|mes|año|semana|hora|dia|jour|mois|an|Tag|Woche|Monat|Jahr)\.?$/;
/** A ban forbids too much without its "where" or "with what". */
const BAN = /^(?:no|nunca|deja de|não|pare de|ne|arrête) /i;
const PLACE = /^(?:en|em|con|sin|sem|dans|avec|sans)$/;
/** A headline leaves these out at its start. */
const SPARE_OPENING = /^(?:ich habe|wir haben|el|la|los|las|les?|der|die|das|aber|und|pero|y|mais|et) /i;
/** Japanese says its point last, and a clause that ends on one of these is still waiting for it. */
const UNFINISHED_JAPANESE = /(?:[はがをにでとてばらも]|ほど)$/;
const SHORTEST_OPENING = 4;
const JAPANESE = { shortest: 6, longest: 24 };
const KEYWORDS = 3;

let segmenter: Intl.Segmenter | undefined;

/**
 * With no grammar to go by, only punctuation and a few joining words show what stands alone: the whole line, a clause
 * or an opening with its figure, one without, the topic, or failing those its key words.
 */
export function anyLanguageOverlay(line: string, topic: string): string {
  const sentences = line.split(CLAUSE_END);
  const leans = (clause: string, at: number): boolean =>
    UNFINISHED_JAPANESE.test(clause) ||
    SUBORDINATE.test(clause) ||
    [clause, sentences[at + 1] ?? ""].some((each) => INFINITIVE.test(each)) ||
    INVERTS_NEXT.test(sentences[at - 1] ?? "") ||
    (GERMAN_DENIAL.test(clause) && /^(?:bevor|wenn|ohne) /.test(sentences[at + 1] ?? ""));
  const clauses = sentences.filter((clause, at) => !leans(clause, at));
  const parts = clauses
    .filter((clause) => clause.length > line.length / 4)
    .flatMap((clause) => [clause, ...openingsOf(clause)])
    .flatMap((part) => [part, part.replace(SPARE_OPENING, "")]);
  const withFigure = parts.filter((part) => /\p{Nd}/u.test(part));
  return [line, ...withFigure, ...parts, topic, ...clauses].map(tidy).find(fits) ?? keywords(line);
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
  // Japanese particles and endings would segment as words of their own, so it is measured in characters.
  if (/[ぁ-ん]/.test(text) && !text.includes(" "))
    return text.length >= JAPANESE.shortest && text.length <= JAPANESE.longest;
  const { length } = wordsOf(text);
  return length >= FEWEST_WORDS && length <= MOST_WORDS && text.split(" ").length <= MOST_WORDS;
}

/** The clause up to each joining word, shortest first, since a later one more often belongs to a fixed phrase. */
function openingsOf(clause: string): string[] {
  const words = clause.split(" ", MOST_WORDS + 3);
  const ending = /[?؟]$/.exec(clause)?.[0] ?? "";
  const forbids = BAN.test(clause);
  const isJoint = (at: number): boolean =>
    (words[at] === "a" && words[at + 1] === "las") || (JOINTS.has(words[at] ?? "") && (words[at - 1]?.length ?? 0) > 2);
  return words.flatMap((_, at) =>
    at >= SHORTEST_OPENING &&
    isJoint(at) &&
    !RATE.test(words[at + 1] ?? "") &&
    !(forbids && PLACE.test(words[at] ?? ""))
      ? words.slice(0, at).join(" ") + ending
      : [],
  );
}

/** Set apart by dots, they read as tags and claim nothing. */
export function keywords(line: string): string {
  const spaced =
    line.match(/\p{Sc}?\p{Nd}[\p{Nd}.,]{0,15}(?: \p{Nd}{3})? ?(?:\p{Sc}|%|\p{L}+)?|[\p{L}\p{M}'-]+/gu) ?? [];
  const words = [...new Set(/\s/.test(line) ? spaced.map((word) => word.trim().replace(/[.,]$/, "")) : wordsOf(line))];
  const weight = (word: string): number =>
    /\p{Nd}/u.test(word) ? 100 : word.length + (line.includes(` ${word}`) && /^\p{Lu}/u.test(word) ? 20 : 0);
  const chosen = words.toSorted((a, b) => weight(b) - weight(a)).slice(0, KEYWORDS);
  const tags = words.filter((word) => chosen.includes(word)).join(" · ");
  return tidy(tags.split(" ").length <= MOST_WORDS ? tags : chosen.slice(0, 1).join("")) || line;
}
