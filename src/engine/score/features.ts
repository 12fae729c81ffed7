import type { Line } from "../check/line.ts";

export const BUCKETS = 1 << 15;

function hash(text: string, seed: number): number {
  let value = seed;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value;
}

/** Hashed words and word pairs, two for each word. */
export function features({ words }: Line): number[] {
  return words.flatMap((word, at) => {
    const single = hash(word.text, 0x811c9dc5);
    return [single >>> 17, hash(words[at - 1]?.text ?? "^", single) >>> 17];
  });
}
