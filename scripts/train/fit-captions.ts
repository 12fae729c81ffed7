import { type Model, predict } from "../../src/engine/score/model.ts";
import { candidatesOf } from "../../src/engine/write/overlay/candidates.ts";
import {
  type CaptionFamily,
  type CaptionFeatures,
  readCaptionFeatures,
} from "../../src/engine/write/overlay/caption-features.ts";
import { capitalize } from "../../src/engine/write/topic/inflect.ts";
import { fitModel, type Loss, logisticLoss } from "./fit-model.ts";
import { acrossFolds } from "./folds.ts";
import type { CaptionedLine } from "./labelled-captions.ts";
import { percent } from "./measure-tests.ts";
import { CAPTION } from "./recipes.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Those of a line's captions that have a grade. */
export type Contest = (CaptionFeatures & { grade: string })[];

/** How much a caption's own grade counts, beside its place among its rivals. */
const OWN_WEIGHT = 0.4;

export function contestsOf(lines: readonly CaptionedLine[], { lexicon }: Vocabulary): Contest[] {
  return lines.map(({ line, topic, grades }) => {
    const candidates = candidatesOf(line, topic);
    return readCaptionFeatures(candidates, lexicon).flatMap((features, at) => {
      const { text = "", trail = [] } = candidates.captions[at] ?? {};
      // A caption that was graded bare keeps its grade under a heading.
      const bare = trail.includes("headed") ? capitalize(text.slice(text.indexOf(": ") + 2)) : text;
      const grade = grades.get(text) ?? grades.get(bare);
      return grade ? { ...features, grade } : [];
    });
  });
}

/** One of the best captions should win, or else one that will do. Each score is also the log odds that it will do. */
function rankingLoss(contests: readonly Contest[]): Loss {
  const ownLoss = logisticLoss(
    contests.flat().map(({ grade }) => ({ sign: grade === "-" ? -1 : 1, weight: OWN_WEIGHT })),
  );
  const sum = (odds: Float64Array): number => odds.reduce((total, each) => total + each, 0);
  return (predictions, slopes) => {
    let [start, loss] = [0, ownLoss(predictions, slopes)];
    for (const contest of contests) {
      const odds = predictions.subarray(start, start + contest.length).map(Math.exp);
      for (const winners of ["+", "+~"]) {
        const winning = odds.map((each, at) => (winners.includes(contest[at]?.grade ?? "-") ? each : 0));
        const [total, won] = [sum(odds), sum(winning)];
        if (won === 0) continue;
        for (const [at, each] of odds.entries())
          (slopes[start + at] as number) += each / total - (winning[at] ?? 0) / won;
        loss -= Math.log(won / total);
      }
      start += contest.length;
    }
    return loss;
  };
}

export function fitCaptions(contests: readonly Contest[], vocabulary: Vocabulary): Model<CaptionFamily> {
  return fitModel(contests.flat(), rankingLoss(contests), CAPTION, vocabulary);
}

/** Ranks every line's captions with a model fitted without it. */
export function crossValidateCaptions(contests: readonly Contest[], vocabulary: Vocabulary): string {
  const chosen = acrossFolds(contests, (learned, heldOut) => {
    const model = fitCaptions(learned, vocabulary);
    return heldOut.map((contest) => contest.toSorted((a, b) => predict(model, b) - predict(model, a))[0]?.grade ?? "-");
  });
  const share = (count: number): string => percent(count / contests.length);
  const passed = chosen.filter((grade) => grade !== "-").length;
  const possible = contests.filter((contest) => contest.some(({ grade }) => grade !== "-")).length;
  return `${contests.length} lines: the first caption will do in ${share(passed)}, and some caption in ${share(possible)}`;
}
