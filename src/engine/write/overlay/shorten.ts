import { wordList } from "../../check/word-list.ts";
import {
  auxiliaryOf,
  isFunctionWord,
  isGerund,
  isNoun,
  isNumber,
  isPast,
  isPlural,
  tagsOf,
  verbOf,
} from "../sentence/lexicon.ts";
import * as lists from "../sentence/word-lists.ts";
import { isAny, keyAt, keys, lastKey, say, type Words } from "../sentence/words.ts";
import { type Caption, MOST_WORDS } from "./caption.ts";

const FILLERS = wordList("really actually very simply literally basically exactly totally honestly also");
/** These verbs mean nothing, or something else, without the phrase that follows their object. */
const NEED_A_PLACE = wordList(`put keep leave turn take get go come bring send spend set store place hang throw add
  move mistake replace swap trade compare treat think stop prevent protect owe base talk give`);
const OPENS_A_PHRASE = wordList("in on at for with above against behind inside near by from without");
const OPENS_A_TIME = wordList("during after before since every last when while if because until once using");
const KEEPS_ARTICLE = wordList(
  "few little lot bit third quarter half couple same one only moment most more less way reason last first final",
);
const TAIL_COST = 0.6;
/** Words that a caption can do without, in the order that they go, and what each costs it. */
const SPARE_WORDS: readonly (readonly [(words: Words, at: number) => boolean, number])[] = [
  [isFiller, 0.1],
  [(words, at) => at === 0 && isArticle(words, at, /^(?:the|an?)$/), 0.3],
  [(words, at) => at > 0 && isArticle(words, at, /^(?:your|my|our)$/) && isPlural(keyAt(words, at + 1)), 1.2],
  [(words, at) => isArticle(words, at, /^the$/), 2.2],
  [(words, at) => isArticle(words, at, /^an?$/), 3.5],
];

export interface Shortening {
  /** The points that the caption starts with. */
  form: number;
  /** Where the words go: "why _", "_?". */
  frame?: string;
  /** Qualifiers may be dropped from this word on. Leave it out where they all matter, as in a general claim or a ban. */
  cutFrom?: number;
}

/** The words cut down to caption length, in each way that leaves them a complete phrase. */
export function shorten(words: Words, { form, frame = "_", cutFrom = words.length }: Shortening): Caption[] {
  const room = MOST_WORDS - frame.split(" ").length + 1;
  const fit = (some: Words): boolean => some.length - some.filter(({ short }) => short).length <= room;
  return [words, ...withoutTails(words, cutFrom)].flatMap((cut) => {
    let [kept, cost] = [cut, cut === words ? 0 : TAIL_COST];
    for (const [isSpare, each] of SPARE_WORDS) {
      if (fit(kept)) break;
      const left = kept.filter((_, at, all) => !isSpare(all, at));
      [kept, cost] = [left, cost + each * (kept.length - left.length)];
    }
    return fit(kept) && kept.length > 0 ? { text: frame.replace("_", () => say(kept)), kept, form: form - cost } : [];
  });
}

/** "Not really" is not "not", and "a very old" cannot lose its middle. */
function isFiller(words: Words, at: number): boolean {
  return FILLERS.has(keyAt(words, at)) && !words[at]?.mark && !/^(?:not|an?)$|n't$/.test(keyAt(words, at - 1));
}

/** Headlines leave out the word before a thing, but not in "a third", "$5 a day" or "in the end". */
function isArticle(words: Words, at: number, article: RegExp): boolean {
  const next = keyAt(words, at + 1);
  const isFixed = isAny(next, KEEPS_ARTICLE, lists.TIME_UNITS, lists.NUMBER_WORDS) || /Comparative/.test(tagsOf(next));
  return (
    article.test(keyAt(words, at)) &&
    !isFixed &&
    (at === 0 || !isAny(keyAt(words, at - 1), lists.PREPOSITIONS, lists.QUANTIFIERS))
  );
}

/** The words up to each closing phrase of time, place, manner or purpose. */
function withoutTails(words: Words, from: number): Words[] {
  const cuts: Words[] = [];
  const needsPlace = words.slice(0, from).some(({ key }) => NEED_A_PLACE.has(verbOf(key)?.base ?? ""));
  const needsInfinitive = words
    .slice(0, from)
    .some(({ key }) => /^(?:get|ask|tell|teach|want|force|allow|help|train)$/.test(verbOf(key)?.base ?? ""));
  for (let at = Math.max(from, 2); at < words.length - 1; at++) {
    const [previous, key, next] = [keyAt(words, at - 1), keyAt(words, at), keyAt(words, at + 1)];
    const tail = words.slice(at);
    if (isFunctionWord(previous) && !lists.OBJECT_PRONOUNS.has(previous)) continue;
    if (
      auxiliaryOf(previous) ||
      /\b(?:than|instead)\b/.test(keys(tail)) ||
      (isNumber(previous) && isNumber(next) && !lists.TIME_UNITS.has(keyAt(words, at + 2)))
    )
      continue;
    if (/^(?:every|last)$/.test(key) && !isAny(next, lists.TIMES, lists.TIME_UNITS)) continue;
    if (key === "by" && isGerund(next)) cuts.push(words.slice(0, at));
    const afterVerb =
      at === from ||
      isPast(previous) ||
      isGerund(previous) ||
      lists.PARTICLES.has(previous) ||
      (keyAt(words, at - 2) === "to" && verbOf(previous) !== undefined);
    const afterNoun = !afterVerb && (lists.LATE_ADVERBS.has(previous) || !/^Adj|Comparative/.test(tagsOf(previous)));
    const timed = tail.length < 5 && lists.TIME_UNITS.has(lastKey(tail));
    const canGo = OPENS_A_TIME.has(key)
      ? !(lists.TIME_UNITS.has(previous) && /^(?:before|after)$/.test(key)) &&
        !(afterVerb && /^(?:every|last|if|when|using)$/.test(key) && !verbStandsAlone(previous))
      : afterNoun &&
        ((OPENS_A_PHRASE.has(key) && (timed || !needsPlace || lists.LATE_ADVERBS.has(previous))) ||
          (key === "and" && verbOf(next) !== undefined && isFunctionWord(keyAt(words, at + 2))) ||
          (/^(?:that|who)$/.test(key) && at > 2 && isNoun(previous)) ||
          (key === "to" && verbOf(next)?.base === next && at > from + 1 && !needsInfinitive));
    if (canGo) cuts.push(words.slice(0, at));
  }
  return cuts;
}

function verbStandsAlone(key: string): boolean {
  return (
    !lists.REPORTING_VERBS.has(verbOf(key)?.base ?? "") &&
    !/^(?:ask|see|check|stop|start|keep|quit|try|do|spend)$/.test(verbOf(key)?.base ?? "")
  );
}
