import { FUNCTION_WORDS } from "../../src/engine/check/data/grammar-words.ts";
import { readLine } from "../../src/engine/check/line.ts";
import { hashOf, type Lexicon } from "../../src/engine/score/lexicon.ts";
import { addScaled, dot, minimize, sigmoid } from "./algebra.ts";
import { ABSTRACT_WORDS, CONCRETE_WORDS } from "./concreteness-seeds.ts";
import { seededRandom, shuffled } from "./random.ts";
import { clusterer, kernelMap } from "./word-vectors.ts";
import type { WordNet } from "./wordnet.ts";

export interface Vocabulary {
  lexicon: Lexicon;
  /** Each lexicon row's kernel coordinates; zeros for a word without a vector. */
  meanings: Float32Array[];
}

const COMMONEST_WORDS = 80_000;
const SELF_STANDING_WORDS = 150;
const LANDMARKS = 800;
const CLUSTERS = 64;
/** Tags and clusters start here, clear of the numbers that features keep for edges, symbols and digits. */
const FIRST_CLASS = 8;
/** An unknown word is most often a name, a brand or a term of some trade. */
const UNKNOWN = { rarity: 24, concreteness: 55, tag: FIRST_CLASS, cluster: FIRST_CLASS + CLUSTERS };

/** The commonest English words and those of `texts`, with their traits. */
export function buildVocabulary(
  vectors: ReadonlyMap<string, Float32Array>,
  wordNet: WordNet,
  texts: readonly string[],
): Vocabulary {
  const counts = new Map<string, number>();
  for (const { text } of texts.flatMap((it) => readLine(it).words)) {
    if (/^[a-z]/.test(text)) counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const used = [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  const selfStanding = new Set([...used.slice(0, SELF_STANDING_WORDS), ...FUNCTION_WORDS]);
  const ranks = new Map([...vectors.keys()].map((word, rank) => [word, rank]));
  const baseOf = (word: string): string => (word.endsWith("n't") ? "not" : (word.split("'")[0] as string));
  const known = [
    ...used.filter((word) => vectors.has(word) || (word.endsWith("'s") && (counts.get(word) ?? 0) > 1)),
    ...selfStanding,
  ];
  const byHash = new Map(
    [...[...vectors.keys()].slice(0, COMMONEST_WORDS).reverse(), ...known].map((it) => [hashOf(it), it]),
  );
  const words = [...byHash].sort((a, b) => a[0] - b[0]).map(([, word]) => word);

  const usedVectors = used.map((word) => vectors.get(word)).filter((vector) => vector !== undefined);
  const random = seededRandom(1);
  const rarer = shuffled(usedVectors.slice(LANDMARKS / 2), random);
  const meaningOf = kernelMap([...usedVectors.slice(0, LANDMARKS / 2), ...rarer.slice(0, LANDMARKS / 2)]);
  const clusterOf = clusterer(usedVectors.slice(SELF_STANDING_WORDS, 6000), rarer.slice(0, CLUSTERS));
  const none = new Float32Array(LANDMARKS);
  const vectorOf = (word: string): Float32Array | undefined => vectors.get(baseOf(word));
  const meaning = (word: string): Float32Array => (vectorOf(word) ? meaningOf(vectorOf(word) as Float32Array) : none);
  const meanings = words.map(meaning);
  const concreteness = fitConcreteness(meaning);

  const tags = ["noun"];
  const tagNumber = (word: string): number => {
    const tag = word.endsWith("'s") ? "possessive" : wordNet.tagOf(word);
    return tags.includes(tag) ? tags.indexOf(tag) : tags.push(tag) - 1;
  };
  const column = (name: keyof typeof UNKNOWN, of: (word: string, at: number) => number): Uint8Array =>
    Uint8Array.from([UNKNOWN[name], ...words.map(of)], Math.round);
  const lexicon: Lexicon = {
    keys: Int32Array.from([0, ...words.map((word) => hashOf(word))]),
    rarity: column("rarity", (word) => 2 * Math.log((ranks.get(baseOf(word)) ?? 0) + 10)),
    concreteness: column("concreteness", (word, at) =>
      vectorOf(word) ? concreteness(meanings[at] as Float32Array) : 0,
    ),
    tag: column("tag", (word) => (selfStanding.has(word) ? 0 : FIRST_CLASS + tagNumber(word))),
    cluster: column("cluster", (word) => {
      const vector = vectorOf(word);
      return selfStanding.has(word) || !vector ? 0 : FIRST_CLASS + clusterOf(vector);
    }),
  };
  return { lexicon, meanings: [none, ...meanings] };
}

function fitConcreteness(meaningOf: (word: string) => Float32Array): (meaning: Float32Array) => number {
  const examples = [...CONCRETE_WORDS, ...ABSTRACT_WORDS].map((word) => ({
    meaning: meaningOf(word),
    label: CONCRETE_WORDS.has(word) ? 1 : 0,
  }));
  const penalty = 0.25;
  const weights = minimize(
    (point, gradient) => {
      gradient.set(point.map((weight) => penalty * weight));
      return examples.reduce(
        (loss, { meaning, label }) => {
          const chance = sigmoid(dot(meaning, point));
          addScaled(gradient, meaning, chance - label);
          return loss - Math.log(label ? chance : 1 - chance);
        },
        (penalty * dot(point, point)) / 2,
      );
    },
    LANDMARKS,
    60,
  );
  return (meaning) => 100 * sigmoid(dot(meaning, weights));
}
