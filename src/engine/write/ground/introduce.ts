import type { Draft } from "../../vocabulary.ts";
import { FIELDS } from "../kinds/fields.ts";
import { findField } from "../kinds/lexicon.ts";
import { isNoun } from "../sentence/lexicon.ts";
import { FIRST_PERSON, TIME_UNITS } from "../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lastKey, say, type Words } from "../sentence/words.ts";
import { capitalize } from "../topic/inflect.ts";
import { namesSubject } from "./name-subject.ts";
import type { Setting } from "./setting.ts";
import { danglingPronounAt } from "./stands-alone.ts";

/** "Beekeeping: ...", "Thinking about bees? ...", "... Here's how to keep bees." or "Gardeners: ...". */
type Frame = "label" | "question" | "closer" | "address";

export interface Telling extends Draft {
  frame?: Frame;
  /** It holds the point back or turns it round, and so only echoes the plain telling. */
  isEcho?: true;
  /** How far it falls short of the ideal telling, in points of merit. */
  cost: number;
}

/**
 * What each way of telling costs, by how the line stands: it `names` its subject, it is a story that is `clear` without
 * one, it is an `opinion`, or it `leans` on the topic to be understood at all.
 */
const COST = {
  names: { bare: 0, address: 4, closer: 20, question: 20, label: 20 },
  clear: { bare: 3, address: 5, closer: 0, question: 0, label: 3 },
  opinion: { bare: 2, address: 1, closer: 20, question: 5, label: 5 },
  leans: { bare: 13, address: 20, closer: 1, question: 0, label: 2 },
};
/** A story with fewer things and fewer words than this gives no clue to its subject. */
const FULL_STORY = { nouns: 3, words: 18, gentleWords: 12 };
/** A "client" or an "infant" points to one of these fields, but to no subject in it. */
const BROAD_FIELDS = ["business", "marketing", "work", "money", "parenting", "mind"] as const;
/** "Shorter beats personalized" could be about anything. */
const FEWEST_WORDS_IN_AN_OPINION = 6;
const LENGTH = { comfortableWords: 16, costPerWord: 0.7, thirdSentence: 4 };
const NOT_WORTH_TELLING = 14;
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
    // A frame of its own sentence makes three of a line that has two.
    const crowding = rest.length > 0 && (frame === "question" || frame === "closer") ? LENGTH.thirdSentence : 0;
    const cost = costs[frame] + crowding + LENGTH.costPerWord * Math.max(0, excess);
    return { text, archetype: kind, frame, cost };
  };

  const opened = subject.openings.flatMap((opening): Telling | [] => {
    if (!opening.endsWith("?")) return framed("label", `${opening} ${body}`);
    return subject.isQuestion || !gentle ? framed("question", `${opening} ${bare}`, "question") : [];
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
  const cost = tellings.length > 0 ? costs.bare : costs.bare / 2;
  const isRiddle = standing === "leans" && beats.flat().length < FEWEST_WORDS_IN_AN_OPINION && tellings.length > 0;
  const all = [...(isRiddle ? [] : [{ text: bare, archetype, cost }]), ...tellings].sort((a, b) => a.cost - b.cost);
  const least = all[0]?.cost ?? 0;
  return all.map((telling) => ({ ...telling, cost: telling.cost - least * (standing === "leans" ? 0.6 : 1) }));
}

function standingOf(beats: readonly Words[], { subject, gentle }: Setting, isOpinion: boolean): keyof typeof COST {
  const words = beats.flat();
  // "7 in 10 of these cars" are the ones that the topic asks about.
  if (subject.isQuestion && words.some(({ key }) => key === "these")) return "leans";
  if (namesSubject(words, subject)) return "names";
  // The "it" of "a new harness won't fix it" is what the topic asks about.
  if (isOpinion && subject.isQuestion && /^(?:it|answer|fix|cause|problem|help|work)$/.test(lastKey(words)))
    return "leans";
  if (words.some(({ key }) => /^(?:theirs|yours)$/.test(key))) return "leans";
  if (danglingPronounAt(words) >= 0) return "leans";
  // "We lost 3 hives" needs no "Beekeeping:".
  const isConcrete = subject.field && BROAD_FIELDS.every((id) => FIELDS[id] !== subject.field);
  if (isConcrete && words.some(({ key }) => findField(key) === subject.field)) return "names";
  if (isOpinion && words.length >= FEWEST_WORDS_IN_AN_OPINION) return "opinion";
  const nouns = words.filter(({ key }) => isNoun(key) && !TIME_UNITS.has(key));
  const isFull = nouns.length >= FULL_STORY.nouns || words.length >= FULL_STORY.words;
  const isStory = isFull && hasAny(words, FIRST_PERSON) && !TAKES_AS_KNOWN.test(keys(beats[0] ?? []));
  return isStory || (gentle && words.length >= FULL_STORY.gentleWords) ? "clear" : "leans";
}
