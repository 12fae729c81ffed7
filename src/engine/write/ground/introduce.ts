import type { Draft } from "../../vocabulary.ts";
import { findField } from "../kinds/lexicon.ts";
import { isGerund } from "../sentence/lexicon.ts";
import { FIRST_PERSON } from "../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lastKey, say, type Words } from "../sentence/words.ts";
import { capitalize } from "../topic/inflect.ts";
import { namesSubject } from "./name-subject.ts";
import type { Setting } from "./setting.ts";
import { danglingPronounAt } from "./stands-alone.ts";

/** "Beekeeping: ...", "Thinking about bees? ...", "... Let's talk about bees." or "Gardeners: ...". */
type Frame = "label" | "question" | "closer" | "address";

export interface Telling extends Draft {
  frame?: Frame;
  /** It leaves the point for the post to give. */
  holdsBack?: true;
  /** It would suit any fact. */
  isStock?: boolean;
  /** How far it falls short of the ideal telling, in points of merit. */
  cost: number;
}

/**
 * What each way of telling costs, by how the line stands: it `names` its subject, it is a story that is `clear` without
 * one, it is an `opinion`, or it `leans` on the topic to be understood at all.
 */
const COST = {
  names: { bare: 0, address: 4, closer: 20, question: 20, label: 20 },
  clear: { bare: 1.5, address: 5, closer: 0, question: 1, label: 7 },
  opinion: { bare: 2, address: 0, closer: 20, question: 5, label: 5 },
  leans: { bare: 10, address: 9, closer: 2, question: 0, label: 4 },
};
/** "Shorter beats personalized" could be about anything. */
const FEWEST_WORDS_IN_AN_OPINION = 6;
const LENGTH = { comfortableWords: 16, costPerWord: 0.7, thirdSentence: 4 };
const NOT_WORTH_TELLING = 14;
/** Shared by "photographers" and "photography", and by "groomers" and "grooming". */
const SHARED_LETTERS = 5;
/** "The battery ...", "mine ...", "I stopped asking": the listener is taken to know which, or what. */
const TAKES_AS_KNOWN = /^(?:\S+ of )?the (?!\S*\d)|^(?:mine|ours)\b|\b(?:stopped|started|quit|kept) \w+ing(?: \w+ly)?$/;

/** The sentences bare and in each frame that fits, best first. */
export function introduce(beats: readonly Words[], archetype: string, setting: Setting, isOpinion = false): Telling[] {
  const { subject, address, room, gentle } = setting;
  const [first = [], ...rest] = beats;
  const body = [`${say(first)}.`.replace(/(?<=[.?!]"?)\.$/, ""), ...rest.map((beat) => compose`${beat}.`)].join(" ");
  const bare = capitalize(body);
  const standing = standingOf(beats, setting, isOpinion);
  const costs = COST[standing];
  const framed = (frame: Frame, text: string, kind = archetype): Telling => {
    const excess = text.split(" ").length - Math.max(LENGTH.comfortableWords, bare.split(" ").length - 2);
    const addressTells = frame === "address" && standing === "leans" && tellsSubject(setting);
    // A frame of its own sentence makes three of a line that has two.
    const crowding = rest.length > 0 && (frame === "question" || frame === "closer") ? LENGTH.thirdSentence : 0;
    const cost = (addressTells ? costs.closer : costs[frame]) + crowding + LENGTH.costPerWord * Math.max(0, excess);
    return { text, archetype: kind, frame, cost };
  };

  const opened = subject.openings.flatMap((opening): Telling | [] => {
    if (!opening.endsWith("?")) return framed("label", `${opening} ${body}`);
    // Nobody is "thinking about" meetings, only about taking something up or paying for it.
    const isChoice = !opening.startsWith("Thinking") || isGerund(keyAt(subject.words, 0)) || subject.isBought;
    return subject.isQuestion || (!gentle && isChoice) ? framed("question", `${opening} ${bare}`, "question") : [];
  });
  const tellings = [
    ...opened,
    ...(subject.closer && !gentle && !isOpinion && !/^(?:guess|here|that is only)\b/.test(keys(beats.at(-1) ?? []))
      ? [framed("closer", `${bare} ${subject.closer}`)]
      : []),
    // "If you rent, ..." must go on to speak to that person.
    ...(address && (!address.startsWith("if ") || /^your?$/.test(keyAt(first, 0)))
      ? [framed("address", `${capitalize(address)}${address.startsWith("if ") ? "," : ":"} ${body}`, "callout")]
      : []),
  ].filter(({ text, cost }) => cost < NOT_WORTH_TELLING && text.length <= room && text.split(": ").length < 3);
  // Where no frame fits, the bare line is the best that can be had.
  const cost = Math.min(costs.bare, ...tellings.map((telling) => telling.cost + costs.bare / 2));
  const isRiddle = standing === "leans" && beats.flat().length < FEWEST_WORDS_IN_AN_OPINION && tellings.length > 0;
  const all = [...(isRiddle ? [] : [{ text: bare, archetype, cost }]), ...tellings].sort((a, b) => a.cost - b.cost);
  const least = all[0]?.cost ?? 0;
  return all.map((telling) => ({ ...telling, cost: telling.cost - least * (standing === "leans" ? 0.6 : 1) }));
}

function tellsSubject({ subject, address = "" }: Setting): boolean {
  return [...subject.stems].some((stem) => address.toLowerCase().includes(stem.slice(0, SHARED_LETTERS)));
}

function standingOf(beats: readonly Words[], { subject, gentle }: Setting, isOpinion: boolean): keyof typeof COST {
  const words = beats.flat();
  if (namesSubject(words, subject)) return "names";
  // The "it" of "a new harness won't fix it" is what the topic asks about.
  if (isOpinion && subject.isQuestion && lastKey(words) === "it") return "leans";
  if (words.some(({ key }) => /^(?:theirs|yours)$/.test(key))) return "leans";
  if (danglingPronounAt(words) >= 0) return "leans";
  // "We lost 3 hives" needs no "Beekeeping:".
  if (subject.field && words.some(({ key }) => findField(key) === subject.field)) return "names";
  if (isOpinion && words.length >= FEWEST_WORDS_IN_AN_OPINION) return "opinion";
  const isStory = hasAny(words, FIRST_PERSON) && !TAKES_AS_KNOWN.test(keys(beats[0] ?? []));
  return isStory || gentle ? "clear" : "leans";
}
