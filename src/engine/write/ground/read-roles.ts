import { type Model, predict } from "../../score/model.ts";
import { decodeWeights, shippedWeights, type Weights } from "../../score/weights.ts";
import { aroundPoint, type Passage, type RoleFamily, readRoleFeatures } from "./role-features.ts";
import stored from "./role-weights.generated.json" with { type: "json" };

/**
 * The parts that a sentence can play. The `point` is the best line. A `detail` could open a post too, and a `remark`
 * passably so. Before the point come the speaker's `standing` in the subject, an old `habit`, the `event` that opens the
 * story and the `setup` that brings the point to light; after it comes the `change` that it led to. A sentence `leans`
 * where someone who knows only the topic could not follow it, and a fact is a `sequel` where it is best told after the
 * one before it.
 */
export const ROLES = ["detail", "remark", "standing", "habit", "event", "setup", "change", "leans", "sequel"] as const;
export type Role = (typeof ROLES)[number];

/** The chance of each. All but the point's take it that the likeliest sentence is the point. */
export type Roles = Record<Role | "point", number>;
export type RoleModels = Record<keyof Roles, Model<RoleFamily>>;

let shipped: RoleModels | undefined;

export function shippedModels(): RoleModels {
  shipped ??= decodeWeights<RoleModels>(stored);
  return shipped;
}

export function readRoles(
  passage: Passage,
  models = shippedModels(),
  { lexicon }: Pick<Weights, "lexicon"> = shippedWeights(),
): Roles[] {
  const features = readRoleFeatures(passage, lexicon);
  const odds = features.map((sentence) => Math.exp(predict(models.point, sentence)));
  // Odds of 1 stand for a passage of small talk, which has no best line.
  const total = odds.reduce((sum, each) => sum + each, 1);
  return aroundPoint(features, odds.indexOf(Math.max(...odds)), passage.spoken).map((sentence, at) => {
    const chances = ROLES.map((role) => [role, 1 / (1 + Math.exp(-predict(models[role], sentence)))]);
    return { ...Object.fromEntries(chances), point: (odds[at] ?? 0) / total };
  });
}
