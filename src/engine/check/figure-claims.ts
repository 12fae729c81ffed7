import type { Claim } from "./claims.ts";
import { ADVICE_VERBS, LABEL_WORDS, LIST_NOUNS } from "./data/claim-words.ts";
import { PERIODS } from "./data/number-words.ts";
import type { Evidence, Statement } from "./evidence.ts";
import type { Figure } from "./figures.ts";
import type { Line, Word } from "./line.ts";
import { stem, subjectStem } from "./stem.ts";

const LONGEST_LIST = 25;

/** A figure is supported when the brief gives the same value, in the same unit, about the same thing. */
export function figureClaims(line: Line, figures: readonly Figure[], evidence: Evidence): Claim[] {
  const claims: Claim[] = [];
  let subjects: (string | undefined)[] | undefined;
  figures.forEach((figure, at) => {
    const sources = evidence.byValue.get(figure.value) ?? [];
    const source = sources.find(({ figure: given, statement }) => {
      subjects ??= line.words.map((word) => subjectStem(word.text));
      return (
        hasSameUnit(figure, given, statement, evidence) &&
        hasSameSubject(line, subjects, figure, given, statement, evidence)
      );
    });
    const ratio = ratioEnd(line, figure, figures[at + 1]);
    if (!ratio && !ratioEnd(line, figures[at - 1], figure) && claimsNothing(line, figure)) return;
    claims.push({
      from: figure.from,
      to: figure.to,
      kind: ratio || isStatistic(line, figure) ? "statistic" : "figure",
      support: source ? (source.statement.vouched ? "vouched" : "given") : sources.length > 0 ? "moved" : "none",
    });
  });
  return claims;
}

/** Where "9 out of 10" or "1 in 4" ends, or 0 if the two figures are no ratio. */
function ratioEnd({ words }: Line, part: Figure | undefined, whole: Figure | undefined): number {
  if (!part || !whole || part.unit || whole.unit || whole.from - part.to > 2) return 0;
  const between = words.slice(part.to, whole.from).map((word) => word.text);
  return ["in", "out of", "in every"].includes(between.join(" ")) ? whole.to : 0;
}

function isStatistic({ words }: Line, figure: Figure): boolean {
  return figure.unit === "%" && words[figure.from]?.text !== "half" && words[figure.to]?.text === "of";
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
  if (unit) return PERIODS.has(unit) && value <= 60 && ADVICE_VERBS.has(opener) && before?.text !== "in";
  if (value === 1 || (value <= LONGEST_LIST && counted.some((word) => LIST_NOUNS.has(word)))) return true;
  if (before && ((before.after === "" && LABEL_WORDS.has(before.text)) || /[#:/]$/.test(before.after))) return true;
  if (/^(?:19|20)\d\d$/.test(text)) return !counted[0]?.endsWith("s");
  if (after === ":" || after === "/" || ["am", "pm", "a", "p"].includes(next)) return after !== "" || value <= 12;
  if (value <= 3 && text.length > 1) return true;
  return counted.length === 0 && next !== "of" && (value === 101 || value < 100);
}

function hasSameUnit(figure: Figure, given: Figure, statement: Statement, evidence: Evidence): boolean {
  if (figure.per && figure.per !== given.per && (given.per || !statement.units.has(figure.per))) return false;
  // A speaker drops a unit already said: "four dollars for the box, and the nib was worth three hundred".
  if (figure.unit) return given.unit ? figure.unit === given.unit : statement.units.has(figure.unit);
  const counted = figure.counted.map(stem);
  if (counted.length === 0 || (given.counted[0] && counted.includes(stem(given.counted[0])))) return true;
  if (given.unit) return false;
  const isRival = (noun: string): boolean =>
    given.counted.length > 0 &&
    !given.counted.some((word) => counted.includes(stem(word))) &&
    statement.figures.some((other) => other.value !== given.value && other.counted.some((word) => stem(word) === noun));
  return counted.some(
    (noun) => (statement.stems.has(noun) && !isRival(noun)) || (given.counted.length === 0 && evidence.topic.has(noun)),
  );
}

function hasSameSubject(
  { words }: Line,
  subjects: readonly (string | undefined)[],
  figure: Figure,
  given: Figure,
  statement: Statement,
  evidence: Evidence,
): boolean {
  const clause = words[figure.from]?.clause;
  const all = subjects.filter((subject) => subject !== undefined);
  const near = subjects.filter((subject, at): subject is string => !!subject && words[at]?.clause === clause);
  const shared = near.filter((subject) => statement.stems.has(subject)).length;
  const isShareOfOther =
    figure.unit === "%" &&
    words[figure.to]?.text === "of" &&
    given.counted.length > 0 &&
    !figure.counted.slice(0, 2).some((word) => statement.stems.has(stem(word)));
  if (isShareOfOther) return shared >= 2;
  if (shared > 0) return true;
  // In a comparison each side is a topic word, so naming the wrong one moves the figure.
  const namesSide = [...evidence.topic].some((word) => statement.stems.has(word) && subjectStem(word));
  const belongsElsewhere = (subject: string): boolean =>
    (namesSide || !evidence.topic.has(subject)) &&
    !statement.previous?.stems.has(subject) &&
    (evidence.byStem.get(subject) ?? []).some((other) => other.vouched && other.figures.length > 0);
  if (near.some(belongsElsewhere)) return false;
  const isKnown = (subject: string): boolean =>
    statement.stems.has(subject) || evidence.topic.has(subject) || !!statement.previous?.stems.has(subject);
  return near.length === 0 || all.some(isKnown);
}
