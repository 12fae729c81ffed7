import { stem } from "../../check/stem.ts";
import { wordList } from "../../check/word-list.ts";
import { FIELDS } from "../kinds/fields.ts";
import { findTerm } from "../kinds/lexicon.ts";
import { isAdjective, isNoun, isNumber, verbOf } from "../sentence/lexicon.ts";
import { BRANDS, DETERMINERS } from "../sentence/word-lists.ts";
import { keyAt, lastKey, nextKey, type Word, type Words, withMark, word } from "../sentence/words.ts";
import type { Subject } from "./read-subject.ts";

const CONTAINER = /^(?:bottle|tin|jar|bag|tub|tube|cup|glass|scoop|brand|batch|pack|carton|spoonful)(?:e?s)?$/;
const SUBSTANCES =
  wordList(`oil coffee tea wine beer honey sunscreen creatine protein powder paint flour rice milk sauce
  vinegar butter shampoo water juice soda yogurt detergent perfume whiskey matcha kombucha compost ink salt chocolate
  syrup jam cider cereal serum lotion glue fertilizer seed soil spice sugar cocoa cream`);
const TREATMENTS = wordList("chemo chemotherapy ivf radiation therapy physio dialysis");
/** What someone has in an app or on a site, and so can take its name: "our HubSpot bill". */
const IN_A_TOOL = wordList(`bill account dashboard dashboards workspace shop store listings subscription setup contacts
  followers subscribers profile ads templates`);
const ONLINE_FIELDS = ["marketing", "work", "business", "engineering"] as const;

export function namesSubject(words: Words, { stems }: Subject): boolean {
  return words.some(({ key }) => stems.has(stem(key)));
}

/** The words with the subject named in full where they only hint at it: "the food truck", "22 bottles of olive oil". */
export function withSubjectNamed(words: Words, subject: Subject): Words {
  const { compound, isThing, words: thing } = subject;
  const lacks = (key: string): boolean => !words.some((each) => each.key === key.toLowerCase());
  const endsName = (at: number): boolean =>
    !!words[at]?.mark || !isNoun(keyAt(words, at + 1)) || !!verbOf(keyAt(words, at + 1));
  const opensName = (at: number): boolean =>
    at >= 0 && (isNumber(keyAt(words, at)) || DETERMINERS.has(keyAt(words, at)));

  const tool = toolOf(subject);
  const held = words.findIndex(
    ({ key }, at) => IN_A_TOOL.has(key) && endsName(at) && /^(?:my|our|[\d,]+)$/.test(keyAt(words, at - 1)),
  );
  if (tool && held > 0 && lacks(tool.key)) {
    const isOwned = words.findIndex(({ key }, at) => IN_A_TOOL.has(key) && /^(?:my|our)$/.test(keyAt(words, at - 1)));
    return words.toSpliced(isOwned > 0 ? isOwned : held, 0, word(tool.text));
  }
  const treatment = thing.find(({ key }) => TREATMENTS.has(key));
  const round = words.findIndex(
    ({ key }, at) => /^(?:rounds|cycles|sessions)$/.test(key) && nextKey(words, at) !== "of",
  );
  if (treatment && round > 0 && lacks(treatment.key) && isNumber(keyAt(words, round - 1)))
    return withOf(words, round, [treatment]);
  if (compound && lacks(compound.modifier)) {
    // "A pump" may be any pump, but "the pump" is the topic's. So are "31 pumps", though not every "7 customers" are
    // weekday ones, so a count takes only a name or a known term.
    const isTerm =
      /^\p{Lu}/u.test(compound.modifier) || findTerm([compound.modifier, compound.head])?.text.includes(" ");
    const at = words.findIndex(
      ({ key }, index) =>
        stem(key) === compound.head &&
        endsName(index) &&
        opensName(index - 1) &&
        (isTerm || !isNumber(keyAt(words, index - 1))) &&
        !/^an?$/.test(keyAt(words, index - 1)),
    );
    if (at > 0) return words.toSpliced(at, 0, word(compound.modifier));
  }
  if (!isThing || !SUBSTANCES.has(lastKey(thing)) || !isNoun(keyAt(thing, 0)) || !lacks(lastKey(thing))) return words;
  const at = words.findIndex(({ key }) => CONTAINER.test(key));
  const previous = keyAt(words, at - 1);
  const isBare = opensName(at - 1) || (opensName(at - 2) && (!isNoun(previous) || isAdjective(previous)));
  if (at < 0 || !isBare || !endsName(at) || keyAt(words, at + 1) === "of") return words;
  return withOf(words, at, thing);
}

function withOf(words: Words, at: number, thing: Words): Words {
  const { text = "", mark = "" } = words[at] ?? {};
  return words.toSpliced(at, 1, word(text), word("of"), ...withMark(thing, mark));
}

/** The app or site that the topic is about: "HubSpot", "selling on Etsy". */
function toolOf({ words, field }: Subject): Word | undefined {
  const names = words.filter(({ text, key }) => text !== key && findTerm([text])?.form === "names");
  const isOnline = ONLINE_FIELDS.some((id) => FIELDS[id] === field) || BRANDS.has(keyAt(names, 0));
  return names.length === 1 && isOnline && names[0] === words.at(-1) ? names[0] : undefined;
}
