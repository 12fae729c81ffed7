import { findTerm } from "../kinds/lexicon.ts";
import { CIRCUMSTANCE, HURDLES, KEYWORDS } from "../patterns/keywords.ts";
import { isPlural, toGerund } from "../topic/inflect.ts";
import { readNoun } from "../topic/read-noun.ts";
import { type Angle, demote, MERIT, PARTIAL } from "./angle.ts";
import { subjectAngles } from "./subject-angles.ts";
import { fieldAngles, kindAngles } from "./thing-angles.ts";

const LONGEST_KEYWORD = 4;
const MOST_IN_A_LINE = 4;

export function keywordsOf(topic: string): string[] | undefined {
  const keywords = topic.split(/,(?!\d{3}\b)|[;|]| \/ /).flatMap((part) => part.trim().replace(/^and /, "") || []);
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
  const [subject = "", ...others] = isOneTerm ? [pair.join(" "), ...keywords.slice(2)] : keywords;
  const main = readNoun(
    findTerm([subject]) || !findTerm([toGerund(subject)])?.kind ? subject : toGerund(subject),
  ).slots;
  const named = others.map((keyword) =>
    keyword.startsWith("first ") ? `the ${keyword}` : readNoun(keyword).slots.many.text,
  );
  // "Forklift" may need an article and "asphalt" must not get one, so an unknown singular stays a label.
  const fitsASentence = findTerm(subject.split(" ")) || main.x.plural || /ing$|^\p{Lu}/u.test(main.x.text);
  const hurdles = named.filter((keyword) => HURDLES.test(keyword));
  const slots = {
    ...(fitsASentence && { x: main.x, topic: main.topic }),
    all: others.length > (fitsASentence ? 1 : 0) ? [subject, ...others].join(", ") : undefined,
    trio: fitsASentence && others.length > 1 ? joinWithAnd([main.many.text, ...named]) : undefined,
    rest: others.length > 0 ? joinWithAnd(named) : undefined,
    aspects:
      others.length > 0 && !others.some((keyword) => CIRCUMSTANCE.test(keyword)) ? joinWithAnd(named) : undefined,
    hurdles: HURDLES.test(named.at(-1) ?? "") ? joinWithAnd(named) : undefined,
    hurdle: hurdles.at(-1),
    label: subject,
  };
  return [
    { patterns: KEYWORDS, slots, merit: MERIT.tailored },
    ...fieldAngles(keywords.join(" "), { trio: slots.trio, label: subject }, MERIT.exact),
    ...demote(subjectAngles(main.x.text), fitsASentence ? PARTIAL / 2 : PARTIAL),
    ...asCompound(subject, others[0]),
    ...others.map(readNoun).flatMap(({ kind, slots: own }) => kindAngles(kind, own, MERIT.shape)),
  ];
}
