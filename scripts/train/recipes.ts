import type { RoleFamily } from "../../src/engine/write/ground/role-features.ts";
import type { CaptionFamily } from "../../src/engine/write/overlay/caption-features.ts";
import type { Recipe } from "./fit-model.ts";

// Families and spreads were chosen by cross-validation on the training split.

export const PULL: Recipe = {
  hashed: {
    word: { spread: 0.11, bits: 16 },
    pair: { spread: 0.09, bits: 18 },
    triple: { spread: 0.08, bits: 18 },
    skip: { spread: 0.04, bits: 18 },
    stem: { spread: 0.07, bits: 15, rareBoost: 1.5 },
    letters: { spread: 0.045, bits: 16, rareBoost: 1 },
    placed: { spread: 0.05, bits: 16 },
    clusterPair: { spread: 0.06, bits: 16 },
    tagPair: { spread: 0.05, bits: 15 },
    shape: { spread: 0.04, bits: 12 },
    outline: { spread: 0.05, bits: 12 },
  },
  lexical: { body: 0.19, opening: 0.04, ending: 0.03 },
  iterations: 130,
};

export const FAULT: Recipe = {
  hashed: {
    word: { spread: 1.2, bits: 14 },
    pair: { spread: 1.2, bits: 15 },
    clusterPair: { spread: 0.6, bits: 14 },
    tagPair: { spread: 0.7, bits: 14 },
    shape: { spread: 0.7, bits: 12 },
    outline: { spread: 0.7, bits: 12 },
  },
  lexical: { body: 4 },
  iterations: 50,
};

export const PREAMBLE: Recipe = { ...FAULT, lexical: { ...FAULT.lexical, opening: 1 } };

export const HEADLINE: Recipe = {
  hashed: {
    word: { spread: 1.2, bits: 15 },
    pair: { spread: 1, bits: 16 },
    tagPair: { spread: 0.7, bits: 15 },
    outline: { spread: 0.5, bits: 12 },
  },
  lexical: { body: 4 },
  iterations: 50,
};

export const GARBLED: Recipe = {
  hashed: {
    pair: { spread: 1.2, bits: 18 },
    clusterPair: { spread: 1, bits: 16 },
    tagPair: { spread: 1.5, bits: 17 },
    tagTriple: { spread: 1, bits: 18 },
  },
  lexical: {},
  iterations: 60,
};

/** Reads grammar and turns of phrase, not length or meaning, so that no subject can count as stale. */
export const CLICKBAIT: Recipe = {
  hashed: {
    tagPair: { spread: 1.2, bits: 15 },
    tagTriple: { spread: 0.8, bits: 16 },
    pair: { spread: 0.7, bits: 15 },
  },
  lexical: {},
  iterations: 50,
};

export const FOREIGN: Recipe = {
  hashed: { word: { spread: 1, bits: 15 }, letters: { spread: 0.6, bits: 16 }, shape: { spread: 0.5, bits: 12 } },
  lexical: { body: 4 },
  iterations: 50,
};

/** For each part that a sentence can play in a script or a list of facts. */
export const ROLE: Recipe<RoleFamily> = {
  hashed: {
    word: { spread: 1.6, bits: 14 },
    pair: { spread: 1.3, bits: 15 },
    tagPair: { spread: 0.5, bits: 13 },
    outline: { spread: 0.5, bits: 10 },
    before: { spread: 0.7, bits: 13 },
    after: { spread: 0.7, bits: 13 },
    cues: { spread: 1.6, bits: 15 },
  },
  lexical: { body: 2.4 },
  iterations: 60,
};

export const PAINFUL: Recipe = {
  hashed: { word: { spread: 1.6, bits: 14 }, pair: { spread: 1.6, bits: 15 }, clusterPair: { spread: 0.6, bits: 13 } },
  lexical: { body: 5 },
  iterations: 60,
};

/** For a line's on-screen captions. */
export const CAPTION: Recipe<CaptionFamily> = {
  hashed: {
    word: { spread: 0.25, bits: 13 },
    pair: { spread: 0.25, bits: 14 },
    clusterPair: { spread: 0.2, bits: 14 },
    tagPair: { spread: 0.2, bits: 13 },
    shape: { spread: 0.15, bits: 10 },
    outline: { spread: 0.15, bits: 10 },
    rules: { spread: 0.7, bits: 11 },
    cuts: { spread: 0.25, bits: 15 },
    cues: { spread: 0.18, bits: 14 },
  },
  lexical: {},
  iterations: 80,
};
