import type { Model } from "../../src/engine/score/model.ts";
import type { Weights } from "../../src/engine/score/weights.ts";
import type { Group, Win } from "./ab-tests.ts";
import { sigmoid } from "./algebra.ts";
import { fitModel, type Recipe } from "./fit-model.ts";
import { fitPull } from "./fit-pull.ts";
import type { LabelledLines } from "./labelled-lines.ts";
import { seededRandom, shuffled } from "./random.ts";
import { CLICKBAIT, FAULT, FOREIGN, GARBLED, PREAMBLE, PULL } from "./recipes.ts";
import { scrambled } from "./scramble.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface Corpus {
  groups: Group[];
  wins: Win[];
  lines: LabelledLines;
  /** Everyday English, for word order. */
  sentences: string[];
}

/** Texts, and how many examples they count as between them. */
type Examples = [texts: readonly string[], weight: number];

const HEADLINE_SAMPLE = 4000;
const SENTENCE_SAMPLE = 1500;

export function headlinesOf({ groups, wins }: Corpus): string[] {
  const ofArms = groups.flatMap(({ arms }) => arms.map((arm) => arm.text));
  return [...new Set([...ofArms, ...wins.flatMap(({ winner, loser }) => [winner, loser])])];
}

export function fitWeights(corpus: Corpus, vocabulary: Vocabulary): Weights {
  const { sound, preamble, bait, vague, jargon, stock, stuffing, salad, clickbait, foreign, borrowed } = corpus.lines;
  const random = seededRandom(2);
  const headlines = shuffled(headlinesOf(corpus), random);
  const sample = headlines.slice(0, HEADLINE_SAMPLE);
  const faulty = [...preamble, ...bait, ...vague, ...jargon, ...stock, ...stuffing];
  const fluent = [...sound, ...faulty, ...clickbait];
  const fit = (recipe: Recipe, yes: Examples[], no: Examples[]): Model => fitClassifier(yes, no, recipe, vocabulary);
  // Real headlines count as faultless, which keeps a detector from firing on them and so from costing A/B accuracy.
  // Other faults count a little, so that the detector that fires is the one whose advice fits.
  const fault = (lines: string[], recipe: Recipe, ...others: Examples[]): Model => {
    const otherFaults = faulty.filter((line) => !lines.includes(line));
    return fit(recipe, [[lines, 350]], [[sound, 1000], [sample, 1800], [otherFaults, 40], ...others]);
  };
  // Dictionary examples are often vague or learned, but never a greeting or a slogan.
  const everyday: Examples = [shuffled(corpus.sentences, random).slice(0, SENTENCE_SAMPLE), 400];
  const scramble = (lines: string[]): string[] => scrambled(lines, salad, random);
  return {
    lexicon: vocabulary.lexicon,
    models: {
      pull: fitPull(corpus.groups, corpus.wins, PULL, vocabulary),
      preamble: fault(preamble, PREAMBLE, everyday),
      bait: fault(bait, FAULT),
      vague: fault(vague, FAULT),
      jargon: fault(jargon, FAULT),
      stock: fault(stock, FAULT, everyday),
      stuffing: fault(stuffing, FAULT),
      garbled: fit(
        GARBLED,
        [
          [scramble(headlines), 12_000],
          [scramble(corpus.sentences), 20_000],
          [scramble([...fluent, ...fluent, ...fluent, ...fluent]), 5000],
          [salad, 300],
        ],
        [
          [headlines, 12_000],
          [corpus.sentences, 20_000],
          [fluent, 5000],
          [borrowed, 200],
        ],
      ),
      clickbait: fit(
        CLICKBAIT,
        [
          [sample, 1500],
          [clickbait, 300],
        ],
        [[sound, 900]],
      ),
      foreign: fit(
        FOREIGN,
        [[foreign, 400]],
        [
          [fluent, 600],
          [sample, 600],
          [borrowed, 300],
        ],
      ),
    },
  };
}

function fitClassifier(yes: Examples[], no: Examples[], recipe: Recipe, vocabulary: Vocabulary): Model {
  const examples = [...yes, ...no].flatMap(([texts, weight], set) =>
    texts.map((text) => ({ text, sign: set < yes.length ? 1 : -1, weight: weight / texts.length })),
  );
  const logisticLoss = (predictions: Float64Array, slopes: Float64Array): number =>
    examples.reduce((loss, { sign, weight }, at) => {
      const chance = sigmoid(sign * (predictions[at] as number));
      slopes[at] = weight * sign * (chance - 1);
      return loss - weight * Math.log(chance);
    }, 0);
  return fitModel(
    examples.map(({ text }) => text),
    logisticLoss,
    recipe,
    vocabulary,
  );
}
