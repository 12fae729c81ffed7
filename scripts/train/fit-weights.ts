import type { Model, ModelName } from "../../src/engine/score/model.ts";
import type { Weights } from "../../src/engine/score/weights.ts";
import type { Group, Win } from "./ab-tests.ts";
import { featuresOf, fitModel, logisticLoss, type Recipe } from "./fit-model.ts";
import { fitPull } from "./fit-pull.ts";
import type { LabelledLines } from "./labelled-lines.ts";
import { seededRandom, shuffled } from "./random.ts";
import { CLICKBAIT, FAULT, FOREIGN, GARBLED, HEADLINE, PREAMBLE, PULL } from "./recipes.ts";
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
interface Examples {
  texts: readonly string[];
  weight: number;
}

const HEADLINE_SAMPLE = 4000;
const SENTENCE_SAMPLE = 1500;

export function headlinesOf({ groups, wins }: Corpus): string[] {
  const ofArms = groups.flatMap(({ arms }) => arms.map((arm) => arm.text));
  return [...new Set([...ofArms, ...wins.flatMap(({ winner, loser }) => [winner, loser])])];
}

export function fitWeights(corpus: Corpus, vocabulary: Vocabulary): Weights {
  const models = Object.entries(trainers(corpus, vocabulary)).map(([name, train]) => [name, train()]);
  return { lexicon: vocabulary.lexicon, models: Object.fromEntries(models) };
}

/** What each model learns from. */
function trainers(corpus: Corpus, vocabulary: Vocabulary): Record<ModelName, () => Model> {
  const { sound, preamble, bait, vague, jargon, stock, stuffing, salad, clickbait, foreign, borrowed } = corpus.lines;
  const random = seededRandom(2);
  const headlines = shuffled(headlinesOf(corpus), random);
  const sample = headlines.slice(0, HEADLINE_SAMPLE);
  const faulty = [...preamble, ...bait, ...vague, ...jargon, ...stock, ...stuffing];
  const fluent = [...sound, ...faulty, ...clickbait];
  // Dictionary examples are often vague or learned, but never a greeting or a slogan.
  const everyday = some(shuffled(corpus.sentences, random).slice(0, SENTENCE_SAMPLE), 400);
  const scramble = (lines: string[]): string[] => scrambled(lines, salad, seededRandom(lines.length));
  const classifier = (recipe: Recipe, yes: Examples[], no: Examples[]) => (): Model =>
    fitClassifier(yes, no, recipe, vocabulary);
  // Real headlines count as faultless, which keeps a detector from firing on them and so from costing A/B accuracy.
  // Other faults count a little, so that the detector that fires is the one whose advice fits.
  const detector = (recipe: Recipe, lines: string[], ...others: Examples[]): (() => Model) => {
    const otherFaults = faulty.filter((line) => !lines.includes(line));
    return classifier(
      recipe,
      [some(lines, 350)],
      [some(sound, 1000), some(sample, 1800), some(otherFaults, 40), ...others],
    );
  };
  // Headlines are longer than most hooks; without these, length alone would tell the two apart.
  const joined = shuffled(sound, random).map((line, at) => `${sound[at]} ${line}`);
  const longSound = [...sound, ...sound, ...joined].filter((line) => /^(?:\S+ ){12,20}\S+$/.test(line));
  const salads = [
    some(scramble(headlines), 12_000),
    some(scramble(corpus.sentences), 20_000),
    some(scramble([...fluent, ...fluent, ...fluent, ...fluent]), 5000),
    some(salad, 300),
  ];
  const sentences = [some(headlines, 12_000), some(corpus.sentences, 20_000), some(fluent, 5000), some(borrowed, 200)];
  return {
    pull: () => fitPull(corpus.groups, corpus.wins, PULL, vocabulary),
    preamble: detector(PREAMBLE, preamble, everyday),
    bait: detector(FAULT, bait),
    vague: detector(FAULT, vague),
    jargon: detector(FAULT, jargon),
    stock: detector(FAULT, stock, everyday),
    // Many real headlines tease too, so all of them weigh against this one, leaving only the most worn kind.
    teaser: detector(FAULT, clickbait, some(headlines, 8000)),
    stuffing: detector(FAULT, stuffing),
    garbled: classifier(GARBLED, salads, sentences),
    headline: classifier(
      HEADLINE,
      [some(headlines, 8000)],
      [some(sound, 3000), some(longSound, 2500), some(clickbait, 600), some(faulty, 2000), everyday],
    ),
    clickbait: classifier(
      CLICKBAIT,
      [some(sample, 400), some(clickbait, 400)],
      [some(sound, 600), some(longSound, 600)],
    ),
    foreign: classifier(FOREIGN, [some(foreign, 400)], [some(fluent, 600), some(sample, 600), some(borrowed, 300)]),
  };
}

function some(texts: readonly string[], weight: number): Examples {
  return { texts, weight };
}

function fitClassifier(yes: Examples[], no: Examples[], recipe: Recipe, vocabulary: Vocabulary): Model {
  const examples = [...yes, ...no].flatMap(({ texts, weight }, set) =>
    texts.map((text) => ({ text, sign: set < yes.length ? 1 : -1, weight: weight / texts.length })),
  );
  const texts = examples.map(({ text }) => text);
  return fitModel(featuresOf(texts, vocabulary), logisticLoss(examples), recipe, vocabulary);
}
