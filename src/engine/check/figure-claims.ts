import type { Claim } from "./claims.ts";
import {
  ADVICE_VERBS,
  LABEL_WORDS,
  LIST_LINKS,
  LIST_NOUNS,
  SPEAKER_OBJECTS,
  SPEAKER_SUBJECTS,
  SUPPOSITIONS,
} from "./data/claim-words.ts";
import { FRACTION_WORDS, PERIODS } from "./data/number-words.ts";
import type { Evidence } from "./evidence.ts";
import { type Figure, isPlural } from "./figures.ts";
import { isWithin, type Line, type Span, type Word } from "./line.ts";
import { phraseFinder } from "./phrase-finder.ts";
import { sourceOf } from "./source-of.ts";

const LONGEST_LIST = 25;
const LARGEST_TASK = 100;

const findSuppositions = phraseFinder(SUPPOSITIONS);

/** The figures that state something, each with how far the brief backs it. Those in the `topic` are the user's own. */
export function figureClaims(line: Line, figures: readonly Figure[], evidence: Evidence, topic?: Span): Claim[] {
  const claims: Claim[] = [];
  figures.forEach((figure, at) => {
    if (isWithin(figure.from, topic)) return;
    const isPart = isRatio(line, figure, figures[at + 1]);
    const isWhole = isRatio(line, figures[at - 1], figure);
    if (!isPart && !isWhole && claimsNothing(line, figure)) return;
    const isElsewhere = evidence.byValue.has(figure.value);
    if (!isPart && !isWhole && !isElsewhere && (headsList(line, figure) || isTask(line, figure))) return;
    const source = sourceOf(line, figure, figures, evidence)?.statement;
    const claim: Claim = {
      from: figure.from,
      to: figure.to,
      kind: isPart || isWhole || isStatistic(line, figure) ? "statistic" : "figure",
      support: source ? (source.vouched ? "vouched" : "given") : isElsewhere ? "moved" : "none",
    };
    const part = isWhole && claims.at(-1)?.from === figures[at - 1]?.from ? claims.pop() : undefined;
    // A ratio is one claim, and only as good as its weaker half.
    claims.push(part ? { ...(source ? part : claim), from: part.from, to: claim.to } : claim);
  });
  return claims;
}

/** "9 out of 10" or "1 in 4". */
function isRatio({ words }: Line, part: Figure | undefined, whole: Figure | undefined): boolean {
  if (!part || !whole || part.unit || whole.unit || whole.from - part.to > 2) return false;
  const between = words.slice(part.to, whole.from).map((word) => word.text);
  return ["in", "out of", "in every"].includes(between.join(" "));
}

/** A percentage of people or of the world at large, as against one of the speaker's own results. */
function isStatistic({ words }: Line, { unit, from, to, counted }: Figure): boolean {
  if (unit !== "%" || (words[to - 1]?.after[0] !== "%" && !/^(?:per)?cent$/.test(words[to - 1]?.text ?? "")))
    return false;
  const isOwn = words.some(({ text }) => SPEAKER_SUBJECTS.has(text) || SPEAKER_OBJECTS.has(text));
  const isLabel = words[from - 1]?.text === "a" && counted.length > 0 && words[to]?.text !== "chance";
  return !isLabel && (!isOwn || words[to + 1]?.text === "us");
}

/** "7 stretches for desk workers", whatever the noun. */
function headsList({ words }: Line, { from, to, value, unit, counted }: Figure): boolean {
  if (unit || value > LONGEST_LIST || words[from - 1]?.sentence === words[from]?.sentence) return false;
  const noun = counted.findIndex(isPlural);
  return noun >= 0 && LIST_LINKS.has(words[to + noun + 1]?.text ?? "");
}

/** A small count or time that the reader is set or asked about: "Try 20 squats", "If you have 10 minutes". */
function isTask({ words }: Line, { from, value, unit, per, direction }: Figure): boolean {
  if (value > LARGEST_TASK || direction || (unit && !PERIODS.has(unit)) || words[from - 1]?.text === "in") return false;
  const clause = words.filter((word, at) => at < from && word.clause === words[from]?.clause);
  if (!per && clause.length <= 2 && ADVICE_VERBS.has(clause[0]?.text ?? "")) return true;
  return findSuppositions(clause).length > 0;
}

/** List counts, labels, dates, turns of speech and the amounts in a piece of advice. */
function claimsNothing({ words }: Line, { from, to, value, unit, counted }: Figure): boolean {
  const { text, sentence, after } = words[from] as Word;
  const before = words[from - 1];
  const next = words[to]?.text ?? "";
  if (text === "half") return next !== "of" && before?.text !== "in" && before?.text !== "than";
  if (text === "twice") return next !== "as" && next !== "the";
  if (text === "one" || text === "zero") return unit === undefined || PERIODS.has(unit);
  const opener = words.find((word) => word.sentence === sentence)?.text ?? "";
  if (unit === "second" && (before?.text === "in" || before?.text === "me" || before?.text === "first")) return true;
  if (unit === "%" && FRACTION_WORDS.has(words[to - 1]?.text ?? "")) return ADVICE_VERBS.has(opener);
  if (unit) return PERIODS.has(unit) && value <= 60 && ADVICE_VERBS.has(opener) && before?.text !== "in";
  if (value === 1 || (value <= LONGEST_LIST && counted.some((word) => LIST_NOUNS.has(word)))) return true;
  if (before && ((before.after === "" && LABEL_WORDS.has(before.text)) || /[#:/]$/.test(before.after))) return true;
  if (/^(?:19|20)\d\d$/.test(text)) return !counted[0]?.endsWith("s");
  if (after === ":" || after === "/" || ["am", "pm", "a", "p"].includes(next)) return after !== "" || value <= 12;
  if (value <= 3 && text.length > 1) return true;
  if (next === "of") return false;
  // "Tram 28" and "a 1200 rating" count nothing.
  return counted.length === 0 ? value === 101 || value < 100 : value < 1000 && !counted.some(isPlural) && after === "";
}
