import { stem } from "../../check/stem.ts";
import type { Draft } from "../../vocabulary.ts";
import { FIELDS } from "../kinds/fields.ts";
import { findField } from "../kinds/lexicon.ts";
import { compose, keyAt, keys, say, type Words } from "../sentence/words.ts";
import { capitalize } from "../topic/inflect.ts";
import type { Setting } from "./setting.ts";
import { standsAlone } from "./stands-alone.ts";

/** "Beekeeping: ...", "Thinking about bees? ...", "... Here's how to keep bees." or "Gardeners: ...". */
type Frame = "label" | "question" | "closer" | "address";

export interface Telling extends Draft {
  frame?: Frame;
  /** How far it falls short of the ideal telling, in points of merit. */
  cost: number;
}

/** What a line is to the brief. The best line may be a story that needs no introduction; any other must show its subject. */
export type Part = "lead" | "other" | "opinion";

/**
 * What each way of telling costs, by how the line stands: it `names` its subject, it is a story that is `clear` without
 * one, or it `leans` on the topic to be understood at all.
 */
const COST = {
  names: { bare: 0, address: 3, closer: 20, question: 8, label: 20 },
  clear: { bare: 0, address: 4, closer: 4, question: 1, label: 3 },
  leans: { bare: 20, address: 20, closer: 20, question: 0, label: 0 },
};
/** A shorter line that does not hint at its subject gives no clue to it. */
const FEWEST_WORDS_IF_CLEAR = { lead: 15, opinion: 9, other: 22 };
/** A "client" or an "infant" points to one of these fields, but to no subject in it. */
const BROAD_FIELDS = ["business", "marketing", "work", "money", "parenting", "mind"] as const;
const LENGTH = { comfortableWords: 18, costPerWord: 0.6, thirdSentence: 3 };
const NOT_WORTH_TELLING = 14;
/** What a line that leans on its topic loses where there is no room to name it. */
const UNINTRODUCED = { lead: 0, other: 9, opinion: 3 };
/** "The battery ...", "mine ...", "I stopped asking": the listener is taken to know which, or what. */
const TAKES_AS_KNOWN = /^(?:\S+ of )?the (?!\S*\d)|^(?:mine|ours)\b|\b(?:stopped|started|quit|kept) \w+ing(?: \w+ly)?$/;

/** The sentences bare and in each frame that fits, best first. */
export function introduce(beats: readonly Words[], archetype: string, setting: Setting, part: Part): Telling[] {
  const { subject, address, room, gentle } = setting;
  const [first = [], ...rest] = beats;
  const body = [`${say(first)}.`.replace(/(?<=[.?!]"?)\.$/, ""), ...rest.map((beat) => compose`${beat}.`)].join(" ");
  const bare = capitalize(body);
  const standing = standingOf(beats, setting, part);
  const costs = COST[standing];
  const framed = (frame: Frame, text: string, kind = archetype): Telling => {
    const excess = text.split(" ").length - Math.max(LENGTH.comfortableWords, bare.split(" ").length - 2);
    // A frame of its own sentence makes three of a line that has two.
    const crowding = rest.length > 0 && text.split(/[.?] /).length > 2 ? LENGTH.thirdSentence : 0;
    const cost = costs[frame] + crowding + LENGTH.costPerWord * Math.max(0, excess);
    return { text, archetype: kind, frame, cost };
  };

  const opened = subject.openings.flatMap((opening): Telling | [] => {
    // The creator's own story is no heading for advice to the viewer.
    if (part === "opinion" && /\b(?:my|our)\b/i.test(opening)) return [];
    if (!opening.endsWith("?")) return framed("label", `${opening} ${opening.endsWith(".") ? bare : body}`);
    // "Trying to get more regulars?" promises an answer, which a lesser fact is not.
    return subject.isQuestion || (!gentle && part !== "other")
      ? framed("question", `${opening} ${bare}`, "question")
      : [];
  });
  const tellings = [
    ...opened,
    ...(subject.closer && !gentle && part === "lead" ? [framed("closer", `${bare} ${subject.closer}`)] : []),
    // "If you rent, ..." must go on to speak to that person.
    ...(address && (!address.startsWith("if ") || /^your?$/.test(keyAt(first, 0)))
      ? [framed("address", `${capitalize(address)}${address.startsWith("if ") ? "," : ":"} ${body}`, "callout")]
      : []),
  ].filter(({ text, cost }) => cost < NOT_WORTH_TELLING && text.length <= room && text.split(": ").length < 3);
  const cost = standing === "leans" && tellings.length === 0 ? UNINTRODUCED[part] : costs.bare;
  return [...(cost < NOT_WORTH_TELLING ? [{ text: bare, archetype, cost }] : []), ...tellings].sort(
    (a, b) => a.cost - b.cost,
  );
}

function standingOf(beats: readonly Words[], { subject }: Setting, part: Part): keyof typeof COST {
  const words = beats.flat();
  // "7 in 10 of these cars" are the ones that the topic asks about.
  if (/\b(?:these(?! days)|theirs|yours|ours)\b/.test(keys(words))) return "leans";
  const said = new Set(words.map(({ key }) => stem(key)));
  const named = [...subject.stems].filter((each) => said.has(each)).length;
  if (named > Math.min(1, subject.stems.size / 2)) return "names";
  if (!standsAlone(beats)) return "leans";
  // "We lost 3 hives" needs no "Beekeeping:".
  const isConcrete = subject.field && BROAD_FIELDS.every((id) => FIELDS[id] !== subject.field);
  const hintsAtIt = named > 0 || (isConcrete && words.some(({ key }) => findField(key) === subject.field));
  const isFull = words.length >= FEWEST_WORDS_IF_CLEAR[part] && !TAKES_AS_KNOWN.test(keys(beats[0] ?? []));
  return hintsAtIt || isFull ? "clear" : "leans";
}
