import type { PersonalModel } from "../vocabulary.ts";
import { hash } from "./hash.ts";
import { traitsOf } from "./traits.ts";

/** A personal model as it is stored. */
export interface PersonalWeights {
  /** Points for each trait. */
  traits: Record<string, number>;
  offset: number;
  /** The share of the general score's differences that stands. */
  trust: number;
  /** The middle and the low end of the general scores of the account's posts. */
  centre: number;
  floor: number;
}

export function personalModel(weights: PersonalWeights): PersonalModel {
  return {
    version: hash(JSON.stringify(weights)).toString(36),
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
