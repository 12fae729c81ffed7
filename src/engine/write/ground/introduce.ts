import type { Draft } from "../../vocabulary.ts";
import { findField } from "../kinds/lexicon.ts";
import { isGerund } from "../sentence/lexicon.ts";
import { compose, keyAt, say, type Words } from "../sentence/words.ts";
import { capitalize } from "../topic/inflect.ts";
import { namesSubject } from "./name-subject.ts";
import type { Setting } from "./setting.ts";
import { danglingPronounAt } from "./stands-alone.ts";

export interface Telling extends Draft {
  /** What stands before the creator's own words: "Beekeeping:", "Thinking about bees?" or "Gardeners:". */
  opening?: "label" | "question" | "address";
}

/** Shared by "photographers" and "photography", and by "groomers" and "grooming". */
const SHARED_LETTERS = 5;

/** The sentences bare and after each opening that fits, best first. Those that name their subject are best bare. */
export function introduce(
  beats: readonly Words[],
  archetype: string,
  { subject, address, room, gentle }: Setting,
): Telling[] {
  const [first = [], ...rest] = beats;
  const body = [`${say(first)}.`.replace(/(?<=[.?!]"?)\.$/, ""), ...rest.map((beat) => compose`${beat}.`)].join(" ");
  const fits = ({ text }: Draft): boolean => text.length <= room && text.split(": ").length < 3;
  const bare = { text: capitalize(body), archetype };
  const called: Telling[] = address
    ? [{ text: `${capitalize(address)}: ${body}`, archetype: "callout", opening: "address" }]
    : [];
  if (namesSubject(beats.flat(), subject)) return [bare, ...called.filter(fits)];

  const opened = subject.openings.flatMap((opening): Telling | [] => {
    if (!opening.endsWith("?")) return { text: `${opening} ${body}`, archetype, opening: "label" };
    // Nobody is "thinking about" meetings, only about taking something up or paying for it.
    const isChoice = !opening.startsWith("Thinking") || isGerund(keyAt(subject.words, 0)) || /[$€£]/.test(body);
    const suits = subject.isQuestion || (!gentle && isChoice && rest.length === 0);
    return suits ? { text: `${opening} ${bare.text}`, archetype: "question", opening: "question" } : [];
  });
  const addressTells = [...subject.stems].some((stem) =>
    address?.toLowerCase().includes(stem.slice(0, SHARED_LETTERS)),
  );
  const introduced = [...opened, ...(addressTells ? called : [])].filter(fits);
  // "We lost 3 hives" needs no "Beekeeping:".
  const isOfTheField = subject.field !== undefined && beats.flat().some(({ key }) => findField(key) === subject.field);
  if ((isOfTheField && danglingPronounAt(first) < 0) || introduced.length === 0) return [bare, ...introduced];
  return gentle ? [...introduced, bare] : introduced;
}
