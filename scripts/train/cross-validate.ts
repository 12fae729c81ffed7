import { assess } from "../../src/engine/score/assess.ts";
import { hashOf } from "../../src/engine/score/lexicon.ts";
import type { Weights } from "../../src/engine/score/weights.ts";
import type { Assessment } from "../../src/engine/vocabulary.ts";
import type { Corpus } from "./fit-weights.ts";
import { type LabelledLines, LINE_KINDS } from "./labelled-lines.ts";
import { percent, reportTests, scoreTests } from "./measure-tests.ts";

const FOLDS = 5;

/** Scores every test and labelled line with weights fitted without it. Tests that share a headline stay together. */
export function crossValidate(corpus: Corpus, fit: (corpus: Corpus) => Weights): string[] {
  const foldOf = (key: string): number => (hashOf(key) >>> 8) % FOLDS;
  const scorers = Array.from({ length: FOLDS }, (_, fold) => {
    const lines = LINE_KINDS.map((kind) => [kind, corpus.lines[kind].filter((text) => foldOf(text) !== fold)]);
    const rest: Corpus = {
      ...corpus,
      groups: corpus.groups.filter(({ component }) => foldOf(component) !== fold),
      wins: corpus.wins.filter(({ component }) => foldOf(component) !== fold),
      lines: Object.fromEntries(lines) as LabelledLines,
    };
    const weights = fit(rest);
    return (text: string): Assessment => assess(text, { platform: "other" }, [], weights);
  });
  const results = scorers.flatMap((scorer, fold) =>
    scoreTests(
      corpus.groups.filter(({ component }) => foldOf(component) === fold),
      scorer,
    ),
  );
  const ofLines = LINE_KINDS.map((kind) => {
    const assessed = corpus.lines[kind].flatMap((text) => scorers[foldOf(text)]?.(text) ?? []);
    const share = (holds: (assessment: Assessment) => boolean): string =>
      percent(assessed.filter(holds).length / assessed.length);
    const verdicts = ["weak", "strong", "unrated"].map((name) => `${name} ${share(({ verdict }) => verdict === name)}`);
    return `${assessed.length} ${kind} lines: ${verdicts.join(", ")}, high confidence ${share((it) => it.confidence === "high")}`;
  });
  return [...reportTests(results), ...ofLines];
}
