import { readFileSync } from "node:fs";
import type { Model } from "../../src/engine/score/model.ts";
import { hardshipOf } from "../../src/engine/write/angles/gentle-angles.ts";
import { soundsPainful } from "../../src/engine/write/kinds/sounds-painful.ts";
import { featuresOf, fitModel, logisticLoss } from "./fit-model.ts";
import { acrossFolds } from "./folds.ts";
import { readLabelledLines } from "./labelled-lines.ts";
import { readLabelledTalks } from "./labelled-talks.ts";
import { percent } from "./measure-tests.ts";
import { PAINFUL } from "./recipes.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** From `topics/`, all model-written and model-labelled. Many everyday ones share words with painful ones. */
export interface LabelledTopic {
  text: string;
  isPainful: boolean;
}

export function readLabelledTopics(): LabelledTopic[] {
  return ["painful", "everyday"].flatMap((kind) =>
    readFileSync(new URL(`topics/${kind}.txt`, import.meta.url), "utf8")
      .trim()
      .split(/\r?\n/)
      .map((text) => ({ text, isPainful: kind === "painful" })),
  );
}

export function fitPainful(topics: readonly LabelledTopic[], vocabulary: Vocabulary): Model {
  const ordinary = new Set(topics.flatMap(({ text, isPainful }) => (isPainful ? [] : text)));
  // Without these, any topic that tells of the creator's own past would sound like a loss.
  const told = readLabelledTalks()
    .filter(({ topic, spoken }) => !spoken && ordinary.has(topic))
    .flatMap(({ sentences }) => sentences.filter((sentence) => !/\d/.test(sentence)));
  const examples = [...topics, ...[...told, ...readLabelledLines().sound].map((text) => ({ text, isPainful: false }))];
  const lines = featuresOf(
    examples.map(({ text }) => text),
    vocabulary,
  );
  const loss = logisticLoss(examples.map(({ isPainful }) => ({ sign: isPainful ? 1 : -1, weight: 1 })));
  return fitModel(lines, loss, PAINFUL, vocabulary);
}

export function crossValidatePainful(topics: readonly LabelledTopic[], vocabulary: Vocabulary): string[] {
  const found = acrossFolds(topics, (learned, heldOut) => {
    const model = fitPainful(learned, vocabulary);
    return heldOut.filter(({ text }) => hardshipOf(text) || soundsPainful(text, model, vocabulary));
  });
  return [true, false].map((kind) => {
    const [all = 0, taken = 0] = [topics, found].map(
      (some) => some.filter(({ isPainful }) => isPainful === kind).length,
    );
    return `${all} ${kind ? "painful" : "everyday"} topics: ${percent(taken / all)} are treated gently`;
  });
}
