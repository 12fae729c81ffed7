import { FUNCTION_WORDS } from "../../check/data/grammar-words.ts";
import { findTerm } from "../kinds/lexicon.ts";
import { BEFORE_A_QUALITY, CIRCUMSTANCE, HURDLES, KEYWORDS, QUALITY } from "../patterns/keywords.ts";
import { isGerund, isPlural } from "../sentence/lexicon.ts";
import { toGerund } from "../topic/inflect.ts";
import { readNoun } from "../topic/read-noun.ts";
import { splitClause } from "../topic/split-clause.ts";
import { type Angle, demote, MERIT, PARTIAL } from "./angle.ts";
import { readList } from "./list-angles.ts";
import { subjectAngles } from "./subject-angles.ts";
import { kindAngles } from "./thing-angles.ts";

const LONGEST_KEYWORD = 4;
const MOST_IN_A_LINE = 4;

/** "home gym small space": a known term, then words that describe it, is a list that lost its commas. */
function withCommas(topic: string): string {
  const words = topic.split(" ");
  if (words.length < 4 || /[,;|]/.test(topic) || words.some((word) => FUNCTION_WORDS.has(word))) return topic;
  const isTerm = (length: number): boolean => findTerm(words.slice(0, length))?.text.split(/[ -]/).length === length;
  const endsInQualities = words.slice(-2).every((word) => QUALITY.test(word));
  const lead = [3, 2, 1].find(isTerm) ?? (endsInQualities ? words.length - 2 : undefined);
  const rest = words.slice(lead).join(" ");
  const parts = rest.split(BEFORE_A_QUALITY).filter(Boolean);
  const isPile = lead && BEFORE_A_QUALITY.test(` ${rest}`) && !splitClause(topic) && !readList(topic);
  return isPile ? [words.slice(0, lead).join(" "), ...parts].join(", ") : topic;
}

export function keywordsOf(topic: string): string[] | undefined {
  const keywords = withCommas(topic)
    .split(/,(?!\d{3}\b)|[;|]| \/ /)
    .flatMap((part) => part.trim().replace(/^and /, "") || []);
  const allShort = keywords.every(
    (keyword) =>
      keyword.split(" ").length <= LONGEST_KEYWORD && !/^(?:not|but|I|is|are|why|how) | (?:is|are) /.test(keyword),
  );
  return keywords.length > 1 && allShort ? keywords.slice(0, MOST_IN_A_LINE) : undefined;
}

function joinWithAnd(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : (items[0] ?? "");
}

/** "food truck, permits" is about food truck permits. Only a hurdle is safe to join: "coffee, espresso" is no compound. */
function asCompound(subject: string, aspect = ""): Angle[] {
  const { kind, slots } = readNoun(`${subject} ${aspect}`);
  return HURDLES.test(aspect) && !aspect.includes(" ") && !isPlural(subject) ? kindAngles(kind, slots) : [];
}

/** The first keyword is the subject, joined with the second where they make a term: "sourdough, starter". */
export function keywordAngles(keywords: readonly string[]): Angle[] {
  const pair = keywords.slice(0, 2).join(" ").split(" ");
  const isOneTerm = findTerm(pair)?.text.split(" ").length === pair.length;
  const [subject = "", ...rest] = isOneTerm ? [pair.join(" "), ...keywords.slice(2)] : keywords;
  const others = rest.filter((keyword) => !QUALITY.test(keyword));
  if (others.length === 0)
    return subjectAngles([...(BEFORE_A_QUALITY.test(` ${subject}`) ? [] : rest.slice(0, 1)), subject].join(" "));
  const main = readNoun(
    findTerm([subject]) || !findTerm([toGerund(subject)])?.kind ? subject : toGerund(subject),
  ).slots;
  const named = others.map((keyword) =>
    keyword.startsWith("first ") ? `the ${keyword}` : readNoun(keyword).slots.many.text,
  );
  // "Forklift" may need an article and "asphalt" must not get one, so an unknown singular stays a label.
  const fitsASentence = findTerm(subject.split(" ")) || main.x.plural || /ing$|^\p{Lu}/u.test(main.x.text);
  const hurdles = named.filter((keyword) => HURDLES.test(keyword));
  const areNouns = !others.some((keyword) => CIRCUMSTANCE.test(keyword));
  // In "rust, mold, damp" the first keyword is only one of several, with no sign that the others are sides of it.
  const leads = hurdles.length > 0 || isGerund(subject);
  const slots = {
    ...(fitsASentence && { x: main.x, topic: main.topic }),
    all: joinWithAnd([subject, ...others]),
    trio: fitsASentence && areNouns ? joinWithAnd([main.many.text, ...named]) : undefined,
    aspects: leads && areNouns ? joinWithAnd(named) : undefined,
    hurdles: HURDLES.test(named.at(-1) ?? "") ? joinWithAnd(named) : undefined,
    hurdle: hurdles.at(-1),
    label: subject,
  };
  return [
    { patterns: KEYWORDS, slots, merit: MERIT.tailored },
    ...demote(subjectAngles(main.x.text), fitsASentence && leads ? PARTIAL / 2 : PARTIAL * 1.5),
    ...asCompound(subject, others[0]),
  ];
}
