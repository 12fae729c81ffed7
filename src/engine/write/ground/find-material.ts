import type { Brief } from "../../vocabulary.ts";
import { auxiliaryOf, isFunctionWord, isPast } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { toDigits } from "../sentence/to-digits.ts";
import { OBJECT_PRONOUNS } from "../sentence/word-lists.ts";
import { keyAt, readWords, type Words } from "../sentence/words.ts";
import { punctuate } from "./punctuate.ts";
import { type Material, readMaterial } from "./read-material.ts";
import type { Setting } from "./setting.ts";
import { placePoints, strikingness } from "./strikingness.ts";
import { tidySentence } from "./tidy-sentence.ts";

/** Only this many sentences are parsed, however long the script. */
const READ = { facts: 10, script: 7, earlier: 3 };
/** A fact was picked out by the creator, so it starts ahead of a script's sentence. */
const VOUCHED_POINTS = 3;
/** The least strength for a script's first, second and any later sentence: the rest is better left to other hooks. */
const LEAST_FROM_SCRIPT = [1.5, 2, 5.5];
const LONGEST_SENTENCE = 600;

/** The best of the facts and the script, strongest first. */
export function findMaterial({ facts = [], script = "", topic }: Brief, setting: Setting): Material[] {
  const stated = facts.flatMap(splitSentences).map(toDigits);
  const spoken = splitSentences(script).map(toDigits).flatMap(punctuate);
  const texts = [...stated, ...spoken];

  const best = (from: number, to: number, count: number, pointsAt: (at: number) => number): Material[][] => {
    const read = (at: number): Words => readWords(tidySentence(texts[at]?.slice(0, LONGEST_SENTENCE) ?? ""), topic);
    const places = new Map(texts.slice(from, to).map((text, at) => [text, from + at]));
    return [...places]
      .filter(([text]) => text.length <= LONGEST_SENTENCE)
      .map(([text, place]) => ({ place, bonus: pointsAt(place - from), points: strikingness(text) }))
      .filter(({ points }) => points > 0 || (from === 0 && to === stated.length))
      .sort((a, b) => b.points + b.bonus - a.points - a.bonus)
      .slice(0, count)
      .map(({ place, bonus }) => {
        const earlier = Array.from({ length: Math.min(place - from, READ.earlier) }, (_, back) =>
          read(place - 1 - back),
        );
        const thing = place < stated.length ? setting.subject.thing : undefined;
        return readMaterial(read(place), place, { earlier, thing, topic: setting.subject.words }, setting)
          .filter(({ beats }) => place < stated.length || beats.every(isSentence))
          .map((material) => ({ ...material, strength: material.strength + bonus }));
      })
      .filter((forms) => forms.length > 0)
      .sort((a, b) => (b[0]?.strength ?? 0) - (a[0]?.strength ?? 0));
  };

  const fromFacts = best(0, stated.length, READ.facts, () => VOUCHED_POINTS);
  const fromScript = best(stated.length, texts.length, READ.script, (at) => placePoints(spoken, at)).map(
    (forms, rank) =>
      forms.filter(({ strength }) => strength >= (LEAST_FROM_SCRIPT[Math.min(rank + fromFacts.length, 2)] ?? 0)),
  );
  return [...fromFacts, ...fromScript].flat().sort((a, b) => b.strength - a.strength);
}

/** A fact may be a mere phrase, but a scrap of a script is more likely a heading or a slip. */
function isSentence(words: Words): boolean {
  const last = keyAt(words, -1);
  if (
    isFunctionWord(last) &&
    !OBJECT_PRONOUNS.has(last) &&
    !/^(?:more|less|once|all|for|in|on|about|did|had|was)$/.test(last)
  )
    return false;
  const statement = readStatement(words);
  return statement
    ? statement.main.tense !== "command" || words.length > 6
    : words.length > 7 && words.slice(1).some(({ key }) => auxiliaryOf(key) || isPast(key));
}
