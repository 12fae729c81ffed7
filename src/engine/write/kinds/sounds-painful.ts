import { readLine } from "../../check/line.ts";
import { readFeatures } from "../../score/features.ts";
import { type Model, predict } from "../../score/model.ts";
import { decodeWeights, shippedWeights, type Weights } from "../../score/weights.ts";
import stored from "./painful-weights.generated.json" with { type: "json" };

/** Above even odds, because everyday topics are far more common in use than among the examples. */
const LEAST_LOG_ODDS = 0.25;

let shipped: Model | undefined;

function shippedModel(): Model {
  shipped ??= decodeWeights<Model>(stored);
  return shipped;
}

/** Whether a topic is a painful one though it names no hardship: "leaving a partner who controls all the money". */
export function soundsPainful(
  topic: string,
  model = shippedModel(),
  { lexicon }: Pick<Weights, "lexicon"> = shippedWeights(),
): boolean {
  return predict(model, readFeatures(readLine(topic), lexicon)) > LEAST_LOG_ODDS;
}
