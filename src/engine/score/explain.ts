import { FUNCTION_WORDS } from "../check/data/grammar-words.ts";
import { type Line, quoteOf } from "../check/line.ts";
import type { Assessment, Attribution, Dimension, Flag, ScoreContext } from "../vocabulary.ts";
import { assess, ratingOf } from "./assess.ts";
import { FAULTS, type Finding } from "./faults.ts";
import type { Rating } from "./rate-line.ts";
import { dimensionAfter, pullOf, specificityScale } from "./scale.ts";
import { specificityOf } from "./specificity.ts";

const MOST_SUGGESTIONS = 4;
const MOST_WORDS_QUOTED = 6;
/** A doubtful finding is still worth a word when it costs this much. */
const COSTLY = 10;
const LOW_SPECIFICITY = 50;
/** Past the first three seconds of speech. */
const LATE_WORD = 10;
const LONGEST_FACT_QUOTED = 120;
/** A word that costs less pull than this, in standard deviations, is within the noise. */
const DRAG = 0.2;
const SHOUTED = /\b[A-Z]{5,}\b/g;

/** What to change in this line, the most valuable first. */
export function suggest(text: string, context: ScoreContext, assessment: Assessment): string[] {
  const firstOfEach = assessment.flags.filter(({ code }, at, all) => all.findIndex((it) => it.code === code) === at);
  const ofFlags = firstOfEach.flatMap(flagAdvice);
  const rating = assessment.score && (ratingOf(assessment) ?? ratingOf(assess(text, context)));
  if (!rating) return ofFlags.slice(0, MOST_SUGGESTIONS);
  const isSameMatter = (a: Finding, b: Finding): boolean =>
    FAULTS[a.fault].dimension === FAULTS[b.fault].dimension && a.quote === b.quote;
  // The flags know of supporting texts that the score leaves out, so claims are advised from them.
  const ofFaults = rating.findings
    .filter(({ fault, certain, points }) => fault !== "unsourced" && (certain || points >= COSTLY))
    .filter((finding, at, all) => all.findIndex((other) => isSameMatter(finding, other)) === at)
    .map((finding) => FAULTS[finding.fault].advice(quoteOfFinding(rating.line, finding)));
  const shouted = text.match(SHOUTED) ?? [];
  if (shouted.length > 1) ofFaults.push(`Capitals on "${shouted[0]}" and "${shouted[1]}" read as shouting.`);
  const mends = [...ofFaults, ...ofFlags];
  if (mends.length > 0) return mends.slice(0, MOST_SUGGESTIONS);
  return polish(rating, assessment.claimType === "supplied_fact" ? undefined : factWithFigure(context));
}

/** The words that moved each dimension, and by how many of its points. */
export function attribute(text: string, context: ScoreContext): Attribution[] {
  const rating = ratingOf(assess(text, context));
  if (!rating) return [];
  const { line, pull, pullByWord, detailByWord, findings } = rating;
  const specificity = specificityScale(specificityOf(detailByWord));
  const perDetail = (specificity - specificityScale(0)) / (sum(detailByWord) || 1);
  const ofFindings = [...Map.groupBy(findings, ({ fault }) => FAULTS[fault].dimension)].flatMap(
    ([dimension, found]) => {
      const start = dimension === "specificity" ? specificity : 100;
      const lost = (some: Finding[]): number => sum(some.map(({ points }) => points));
      const perPoint = (dimensionAfter(start, lost(found)) - start) / lost(found);
      const byQuote = Map.groupBy(found, (finding) => quoteOfFinding(line, finding));
      return [...byQuote].map(([quote, same]) => ({ dimension, quote, points: perPoint * lost(same) }));
    },
  );
  const ofPull = pullByWord.map((part) => pullOf(pull) - pullOf(pull - part));
  const ofDetail = detailByWord.map((part) => part * perDetail);
  return [...ofWords(line, "pull", ofPull), ...ofWords(line, "specificity", ofDetail), ...ofFindings]
    .map((entry) => ({ ...entry, points: Math.round(entry.points * 10) / 10 }))
    .filter(({ points }) => points !== 0);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function ofWords(line: Line, dimension: Dimension, points: readonly number[]): Attribution[] {
  return [...Map.groupBy(points, (_, at) => quoteWord(line, at))]
    .map(([quote, moved]) => ({ dimension, quote, points: sum(moved) }))
    .sort((a, b) => Math.abs(b.points) - Math.abs(a.points))
    .slice(0, MOST_WORDS_QUOTED);
}

function quoteWord(line: Line, at: number): string {
  return quoteOf(line, { from: at, to: at + 1 });
}

function quoteOfFinding(line: Line, finding: Finding): string {
  return finding.quote ?? quoteOf(line, finding);
}

function flagAdvice({ code, quote, message }: Flag): string[] {
  if (code === "banned_word") return [`Find another way to say "${quote}": it is on the avoid list.`];
  if (code === "unsupported_language") return ["To compare ideas, score an English translation of each line."];
  return code === "unsupported_claim" ? [`"${quote}": ${message}`] : [];
}

/** The shortest fact with a figure in it, as the likeliest to fit a hook. */
function factWithFigure({ facts = [] }: ScoreContext): string | undefined {
  const short = facts.filter((fact) => fact.length <= LONGEST_FACT_QUOTED);
  return short.sort((a, b) => a.length - b.length).find((fact) => /\d/.test(fact));
}

/** For a line with no fault: a fact to use, whether it can be pictured, where its best word stands, and which word does least. */
function polish({ line, score, pullByWord, detailByWord }: Rating, unusedFact?: string): string[] {
  const worth = (at: number): number => (pullByWord[at] as number) + (detailByWord[at] as number) / 3;
  const texts = line.words.map(({ text }) => text);
  const content = [...pullByWord.keys()]
    .filter((at) => !FUNCTION_WORDS.has(texts[at] as string) && texts.indexOf(texts[at] as string) === at)
    .sort((a, b) => worth(b) - worth(a));
  const [strongest = 0, ...others] = content;
  const best = quoteWord(line, strongest);
  const advice: string[] = [];
  if (unusedFact) advice.push(`This uses none of your facts. Try a version built on "${unusedFact}".`);
  if (score.specificity < LOW_SPECIFICITY) {
    advice.push(`Little here can be pictured. Try an object, a place or a true figure near "${best}".`);
  }
  if (strongest >= LATE_WORD) advice.push(`"${best}" is the strongest word and comes late. Try it nearer the start.`);
  if (advice.length > 0) return advice;
  // A concrete word is the subject, and is not for swapping however little it pulls.
  const weakest = others.findLast((at) => detailByWord[at] === 0 && worth(at) < -DRAG);
  const change =
    weakest === undefined ? "lead with what is at stake" : `try a sharper word for "${quoteWord(line, weakest)}"`;
  return [`No clear fault. For a variant to test, keep "${best}" and ${change}.`];
}
