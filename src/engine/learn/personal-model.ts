import type { PersonalModel, PersonalWeights } from "../vocabulary.ts";
import { hash } from "./hash.ts";
import { traitsOf } from "./traits.ts";

export function personalModel(weights: PersonalWeights): PersonalModel {
  return {
    version: hash(JSON.stringify(weights)).toString(36),
    weights,
    points: (text, generalTotal) => personalPoints(weights, traitsOf(text), generalTotal),
  };
}

export function personalPoints(weights: PersonalWeights, traits: readonly string[], general: number): number {
  // The account's posts say nothing of lines worse than any of them, so there the general score counts in full
  // and traits fade out: a garbled question must not ride on the questions that did well.
  const discount = (1 - weights.trust) * (Math.max(general, weights.floor) - weights.centre);
  const reach = general < weights.floor ? general / weights.floor : 1;
  return reach * (traitPoints(weights, traits) - discount);
}

export function traitPoints(weights: PersonalWeights, traits: readonly string[]): number {
  return traits.reduce((points, trait) => points + (weights.traits[trait] ?? 0), -weights.offset);
}
