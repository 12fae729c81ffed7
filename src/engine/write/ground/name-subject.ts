import { stem } from "../../check/stem.ts";
import { wordList } from "../../check/word-list.ts";
import { isAdjective, isNoun, isNumber, verbOf } from "../sentence/lexicon.ts";
import { DETERMINERS } from "../sentence/word-lists.ts";
import { keyAt, lastKey, type Words, withMark, word } from "../sentence/words.ts";
import type { Subject } from "./read-subject.ts";

const CONTAINER = /^(?:bottle|tin|jar|bag|tub|tube|cup|glass|scoop|brand|batch|pack|carton|spoonful)(?:e?s)?$/;
const SUBSTANCES =
  wordList(`oil coffee tea wine beer honey sunscreen creatine protein powder paint flour rice milk sauce
  vinegar butter shampoo water juice soda yogurt detergent perfume whiskey matcha kombucha compost ink salt chocolate
  syrup jam cider cereal serum lotion glue fertilizer seed soil spice sugar cocoa cream`);

export function namesSubject(words: Words, { stems }: Subject): boolean {
  return words.some(({ key }) => stems.has(stem(key)));
}

/** The words with the subject named in full where they only hint at it: "the food truck", "22 bottles of olive oil". */
export function withSubjectNamed(words: Words, { compound, isThing, words: thing }: Subject): Words {
  const lacks = (key: string): boolean => !words.some((each) => each.key === key.toLowerCase());
  const endsName = (at: number): boolean =>
    !!words[at]?.mark || !isNoun(keyAt(words, at + 1)) || !!verbOf(keyAt(words, at + 1));
  const opensName = (at: number): boolean =>
    at >= 0 && (isNumber(keyAt(words, at)) || DETERMINERS.has(keyAt(words, at)));

  if (compound && lacks(compound.modifier)) {
    // "A pump" may be any pump, but "the pump" and "31 pumps" are the topic's.
    const at = words.findIndex(
      ({ key }, index) =>
        stem(key) === compound.head &&
        endsName(index) &&
        opensName(index - 1) &&
        !/^an?$/.test(keyAt(words, index - 1)),
    );
    if (at > 0) return words.toSpliced(at, 0, word(compound.modifier));
  }
  if (!isThing || !SUBSTANCES.has(lastKey(thing)) || !isNoun(keyAt(thing, 0)) || !lacks(lastKey(thing))) return words;
  const at = words.findIndex(({ key }) => CONTAINER.test(key));
  const container = words[at];
  const previous = keyAt(words, at - 1);
  const isBare = opensName(at - 1) || (opensName(at - 2) && (!isNoun(previous) || isAdjective(previous)));
  if (!container || !isBare || !endsName(at) || keyAt(words, at + 1) === "of") return words;
  return words.toSpliced(at, 1, { ...container, mark: "" }, word("of"), ...withMark(thing, container.mark));
}
