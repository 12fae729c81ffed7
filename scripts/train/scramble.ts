import { pick, shuffled } from "./random.ts";

/**
 * Makes word salad from real lines: by shuffling one, by piling up words from many, or by mixing in the words of
 * `salads`. Results are about as long as real lines, so that length tells the model little.
 */
export function scrambled(lines: readonly string[], salads: readonly string[], random: () => number): string[] {
  const wordsOf = (text: string): string[] => text.split(" ").map((word) => word.replace(/[.,:;!?]+$/, ""));
  const everyWord = lines.flatMap(wordsOf);
  const longWords = everyWord.filter((word) => word.length > 3);
  const triggers = salads.flatMap(wordsOf);
  const ways: ((line: string) => string[])[] = [
    (line) => shuffled(line.split(" "), random),
    (line) => shuffled(wordsOf(line), random),
    (line) => shuffled(wordsOf(line), random),
    (line) => wordsOf(line).map(() => pick(longWords, random) + (random() < 0.15 ? "," : "")),
    (line) => shuffled(wordsOf(line), random).filter((word) => word.length > 3),
    (line) => wordsOf(line).map(() => pick(random() < 0.6 ? triggers : everyWord, random)),
  ];
  return lines.filter((line) => line.split(" ").length >= 5).map((line) => pick(ways, random)(line).join(" "));
}
