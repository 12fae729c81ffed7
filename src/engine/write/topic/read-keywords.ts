import { findTerm } from "../kinds/lexicon.ts";
import { isAdjective, isFunctionWord, isGerund, isNumber, isPlural, tagsOf } from "../sentence/lexicon.ts";
import { PLURAL_MODIFIERS } from "../sentence/word-lists.ts";
import { CIRCUMSTANCES, JOINS_THE_NOUN_BEFORE, QUALITY } from "./word-classes.ts";

export interface Keywords {
  /** With the keywords that describe it worked in: "cheap meal prep for students". */
  subject: string;
  /** The subject alone. */
  core: string;
  /** The other things named. */
  aspects: string[];
  /** The words as typed, where the commas between them are only a guess. */
  pile?: string;
}

const LONGEST_KEYWORD = 4;
const MOST_ASPECTS = 3;
const SHORTEST_PILE = 3;
/** No compound runs longer than "small business tax deductions" unless it is made of known terms. */
const LONGEST_COMPOUND = 4;
const ABOUT_THE_POST = /^(?:tips|tricks|hacks|advice|basics|tutorial|guide|checklist|help|ideas|explained|101|202\d)$/;
const OPENS_NO_KEYWORD = /^(?:not|but|I|is|are|why|how) | (?:is|are) /;

const isTerm = (words: readonly string[]): boolean => findTerm(words)?.text.split(/[ -]/).length === words.length;
const circumstanceOf = (keyword: string): string | undefined => {
  const [cue, phrase = ""] = CIRCUMSTANCES.find(([each]) => each.test(keyword)) ?? [];
  return cue && phrase.replace("*", keyword);
};
const describes = (word: string): boolean => QUALITY.test(word) || /^(?:Adjective|Comparative)$/.test(tagsOf(word));

/** The words in the largest units that are known to belong together: "air fryer", "Google Maps". */
function unitsOf(words: readonly string[]): string[] {
  const holdsTogether = (span: string[]): boolean =>
    isTerm(span) || circumstanceOf(span.join(" ")) !== undefined || span.every((word) => /^\p{Lu}\p{Ll}/u.test(word));
  const units: string[] = [];
  for (let at = 0; at < words.length; ) {
    const length = [3, 2].find((each) => at + each <= words.length && holdsTogether(words.slice(at, at + each))) ?? 1;
    units.push(words.slice(at, at + length).join(" "));
    at += length;
  }
  return units;
}

/** In a noun phrase, adjectives come first and a plural comes last. Where that order breaks, a new keyword starts. */
function startsKeyword(units: readonly string[], at: number): boolean {
  const [before, unit = ""] = [units[at - 1]?.split(" ").at(-1), units[at]];
  if (!before || describes(before) || isNumber(before) || before.includes("'") || JOINS_THE_NOUN_BEFORE.test(unit))
    return false;
  if (at === 1 && (isAdjective(before) || isGerund(before)) && !findTerm(units[0]?.split(" ") ?? [])) return false;
  const isLast = at === units.length - 1;
  if (circumstanceOf(unit) && (unit.includes(" ") || (isLast && at > 1))) return true;
  const endsAPlural = isPlural(before) && !PLURAL_MODIFIERS.has(before) && !/^\p{Lu}/u.test(before);
  return (endsAPlural && at > 1) || (describes(unit) && (at > 1 || units.length > SHORTEST_PILE));
}

/** Puts back the commas of a search such as "seo local plumber google maps". A well-formed phrase stays whole. */
function cutPile(topic: string): string[] {
  const words = topic.split(" ");
  if (words.length < SHORTEST_PILE || words.some((word) => isFunctionWord(word) || word === "too")) return [topic];
  const units = unitsOf(words);
  const isOverlong = units.filter((unit) => !describes(unit)).length > LONGEST_COMPOUND;
  const cuts = units.map((_, at) => startsKeyword(units, at));
  const isPile = isOverlong || cuts.includes(true);
  const isNoun = (unit = ""): boolean => !describes(unit) && findTerm(unit.split(" ")) !== undefined;
  const opensAName = (at: number): boolean => /^\p{Lu}/u.test(units[at] ?? "") && !describes(units[at - 1] ?? "");
  return units
    .map((unit, at) =>
      cuts[at] || (isPile && opensAName(at)) || (isOverlong && isNoun(units[at - 1])) ? `,${unit}` : unit,
    )
    .join(" ")
    .split(/ ?,(?!\d{3})/)
    .filter(Boolean);
}

/** Reads a list of keywords. One that has no commas counts only where it `mayBePile`, being no sentence or title. */
export function readKeywords(topic: string, mayBePile: () => boolean): Keywords | undefined {
  const typed = topic.split(/,(?!\d{3}\b)|[;|]| \/ /).flatMap((part) => part.trim().replace(/^and /, "") || []);
  const parts = typed.length > 1 ? typed : cutPile(topic);
  const areShort = parts.every((part) => part.split(" ").length <= LONGEST_KEYWORD && !OPENS_NO_KEYWORD.test(part));
  if (parts.length < 2 || !areShort || (typed.length < 2 && !mayBePile())) return undefined;

  const pair = parts.slice(0, 2).join(" ");
  const [core = "", ...rest] = isTerm(pair.split(" ")) ? [pair, ...parts.slice(2)] : parts;
  const isQuality = (keyword: string): boolean =>
    !circumstanceOf(keyword) && (QUALITY.test(keyword) || keyword.split(" ").every(describes));
  const quality = describes(core.split(" ", 1)[0] ?? "")
    ? undefined
    : rest.find((keyword) => QUALITY.test(keyword) && isQuality(keyword));
  const circumstances = new Map(
    rest.flatMap((keyword) => circumstanceOf(keyword) ?? []).map((phrase) => [phrase.split(" ", 1)[0], phrase]),
  );
  return {
    subject: [quality ?? [], core, [...circumstances.values()].slice(0, 2)].flat().join(" "),
    core,
    pile: typed.length > 1 ? undefined : topic,
    aspects: rest
      .filter((keyword) => !isQuality(keyword) && !circumstanceOf(keyword) && !ABOUT_THE_POST.test(keyword))
      .slice(0, MOST_ASPECTS),
  };
}
