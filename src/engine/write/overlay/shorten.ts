import { wordList } from "../../check/word-list.ts";
import { auxiliaryOf, isFunctionWord, isGerund, isNumber, isPast, tagsOf, verbOf } from "../sentence/lexicon.ts";
import * as lists from "../sentence/word-lists.ts";
import { isAny, keyAt, keys, say, type Words } from "../sentence/words.ts";
import { type Caption, MOST_WORDS } from "./caption.ts";

const FILLERS = wordList("really actually very simply literally basically exactly totally honestly also");
/** These verbs mean nothing, or something else, without the phrase that follows their object. */
const NEED_A_PLACE = wordList(`put keep leave turn take get go come bring send spend set store place hang throw add
  move mistake replace swap trade compare treat think stop prevent protect owe base talk give`);
const OPENS_A_PHRASE = wordList("in on at for with above against behind inside near by from without");
const OPENS_A_TIME = wordList("during after before since every last when while if because until once using");
const KEEPS_ARTICLE = wordList(
  "few little lot bit third quarter half couple same one only moment most way reason last first final",
);
const COST = { filler: 0.1, firstArticle: 0.3, article: 2.2, tail: 0.6 };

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
    const plain = fit(cut) ? cut : withoutFillers(cut);
    const headed = fit(plain) ? plain : withoutArticles(plain, 1);
    const kept = fit(headed) ? headed : withoutArticles(headed, headed.length);
    if (!fit(kept) || kept.length === 0) return [];
    const cost =
      (cut === words ? 0 : COST.tail) +
      COST.filler * (cut.length - plain.length) +
      COST.firstArticle * (plain.length - headed.length) +
      COST.article * (headed.length - kept.length);
    return { text: frame.replace("_", () => say(kept)), kept, form: form - cost };
  });
}

function withoutFillers(words: Words): Words {
  // "Not really" is not "not", and "a very old" cannot lose its middle.
  return words.filter(
    ({ key, mark }, at) => !FILLERS.has(key) || mark || /^(?:not|an?)$|n't$/.test(keyAt(words, at - 1)),
  );
}

/** Headlines leave out "the" and "a" before a thing, but not in "a third", "$5 a day" or "in the end". */
function withoutArticles(words: Words, within: number): Words {
  return words.filter(({ key }, at) => {
    const next = keyAt(words, at + 1);
    if (at >= within || !/^(?:the|an?)$/.test(key)) return true;
    if (KEEPS_ARTICLE.has(next) || lists.TIME_UNITS.has(next) || lists.NUMBER_WORDS.has(next)) return true;
    return (
      at > 0 && (isAny(keyAt(words, at - 1), lists.PREPOSITIONS, lists.QUANTIFIERS) || /Comparative/.test(tagsOf(next)))
    );
  });
}

/** The words up to each closing phrase of time, place, manner or purpose. */
function withoutTails(words: Words, from: number): Words[] {
  const cuts: Words[] = [];
  const needsPlace = words.slice(0, from).some(({ key }) => NEED_A_PLACE.has(verbOf(key)?.base ?? ""));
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
    const afterVerb =
      at === from ||
      isPast(previous) ||
      isGerund(previous) ||
      lists.PARTICLES.has(previous) ||
      keyAt(words, at - 2) === "to";
    const afterNoun = !afterVerb && !/^Adj|Comparative/.test(tagsOf(previous));
    const timed = tail.length < 5 && lists.TIME_UNITS.has(keyAt(tail, -1));
    const canGo = OPENS_A_TIME.has(key)
      ? !(lists.TIME_UNITS.has(previous) && /^(?:before|after)$/.test(key)) &&
        !(afterVerb && /^(?:every|last|if|when|using)$/.test(key) && !verbStandsAlone(previous))
      : afterNoun &&
        ((OPENS_A_PHRASE.has(key) && (timed || !needsPlace)) ||
          (key === "to" && verbOf(next)?.base === next && at > from + 1));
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
