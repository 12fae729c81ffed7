/** What is known of each word, in columns. Row 0 stands for every unknown word. */
export interface Lexicon {
  /** The words' hashes in rising order, which need no index built at start. */
  keys: Int32Array;
  /** Twice the logarithm of the word's rank by frequency. */
  rarity: Uint8Array;
  /** From 0 for "thing" to 100 for "spoon". */
  concreteness: Uint8Array;
  /** Its part of speech, and its group by meaning. Both are 0 for a word so common that it stands for itself. */
  tag: Uint8Array;
  cluster: Uint8Array;
}

export function hashOf(text: string, length: number = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

export function rowOf(keys: Int32Array, word: string): number {
  return search(keys, hashOf(word)) || (word.includes("'") ? search(keys, hashOf(word, word.indexOf("'"))) : 0);
}

function search(keys: Int32Array, hash: number): number {
  let low = 1;
  let high = keys.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((keys[middle] as number) < hash) low = middle + 1;
    else high = middle;
  }
  return keys[low] === hash ? low : 0;
}
