import { endOfVerbGroup, findVerb } from "../sentence/find-verb.ts";
import {
  auxiliaryOf,
  isAdverb,
  isFunctionWord,
  isGerund,
  isNumber,
  isPast,
  isPlural,
  tagsOf,
  verbOf,
} from "../sentence/lexicon.ts";
import * as lists from "../sentence/word-lists.ts";
import { isAny, keyAt, say, type Words } from "../sentence/words.ts";
import { type Caption, MOST_WORDS } from "./caption.ts";

const JOINS_NOUNS = /^(?:of|in|on|at|for|with|without|after|before|from|about|vs|and|under|per)$/;

/** The things that a sentence names, alone and with what qualifies them. A name asserts nothing, so it is always safe. */
export function nounCaptions(words: Words): Caption[] {
  const spans = nounSpans(words);
  return spans.flatMap(([from], at) => {
    const captions: Caption[] = [];
    for (let last = at; last < spans.length; last++) {
      const to = spans[last]?.[1] ?? 0;
      const kept = words.slice(from, to);
      if (kept.length > MOST_WORDS) break;
      const unfinished = !words[to - 1]?.mark && /^(?:of|than|to|as)$/.test(keyAt(words, to));
      const hangs =
        from > 0 && (isAny(keyAt(words, from - 1), lists.PREPOSITIONS) || keyAt(words, from - 1) === "than");
      captions.push({
        text: say(kept),
        kept,
        form:
          (kept.every(({ key }) => isNumber(key) || isFunctionWord(key) || lists.TIME_UNITS.has(key) || key === "time")
            ? -2.5
            : -0.5) +
          (unfinished ? -2 : 0) +
          (hangs ? -1.5 : 0) +
          (at === 0 ? 0.5 : 0) -
          (last - at) / 2,
      });
      const gap = (spans[last + 1]?.[0] ?? 0) - to;
      if (
        words[to - 1]?.mark ||
        !(
          (gap === 1 && JOINS_NOUNS.test(keyAt(words, to))) ||
          (gap === 0 &&
            ((/^(?:an?|every)$/.test(keyAt(words, to)) && isAny(keyAt(words, to + 1), lists.TIMES, lists.TIME_UNITS)) ||
              keyAt(words, to - 1) === "times"))
        )
      )
        break;
    }
    return captions;
  });
}

function nounSpans(words: Words): [from: number, to: number][] {
  const verbs = verbPlaces(words);
  const spans: [number, number][] = [];
  const continues = (at: number): boolean => {
    const key = keyAt(words, at);
    return (
      at < words.length &&
      !verbs.has(at) &&
      !isFunctionWord(key) &&
      !isAdverb(key) &&
      !lists.PARTICLES.has(key) &&
      !lists.INDEFINITES.has(key) &&
      !/^(?:here|there|least|instead)$/.test(key)
    );
  };
  for (let from = 0; from < words.length; from++) {
    // What someone stopped doing must not be shown as what they do.
    if (from > 0 && /^(?:how|stop|stopped|quit|avoid)$/.test(keyAt(words, from - 1))) continue;
    let to = from;
    if (/^(?:only|about|nearly|almost|over|under)$/.test(keyAt(words, to)) && isNumber(keyAt(words, to + 1))) to++;
    while (
      (lists.DETERMINERS.has(keyAt(words, to)) || lists.QUANTIFIERS.has(keyAt(words, to))) &&
      keyAt(words, to) !== "that" &&
      !words[to]?.mark
    )
      to++;
    const start = to;
    while (
      continues(to) &&
      (to === start ||
        !(words[to - 1]?.mark || (isPlural(keyAt(words, to - 1)) && !lists.PLURAL_MODIFIERS.has(keyAt(words, to - 1)))))
    )
      to++;
    const end = to;
    while (to > start && !canEndNoun(words, to - 1, to - start)) to--;
    if (to > start) spans.push([from, to]);
    from = Math.max(from, end - 1);
  }
  return spans;
}

function canEndNoun(words: Words, at: number, length: number): boolean {
  const key = keyAt(words, at);
  const takesObject =
    !words[at]?.mark &&
    (lists.DETERMINERS.has(keyAt(words, at + 1)) || lists.OBJECT_PRONOUNS.has(keyAt(words, at + 1)));
  if (
    lists.LATE_ADVERBS.has(key) ||
    /'s$/.test(key) ||
    (isPast(key) && verbOf(key)?.base !== key) ||
    (isGerund(key) && takesObject)
  )
    return false;
  return (
    !/^(?:Comparative|Superlative|Participle)/.test(tagsOf(key)) && !(/^Adjective/.test(tagsOf(key)) && length !== 1)
  );
}

/** Where verbs stand, as far as can be told, whatever the shape of the sentence. */
function verbPlaces(words: Words): Set<number> {
  const places = new Set<number>();
  for (let at = 0; at < words.length; at++) {
    const [previous, key] = [at ? keyAt(words, at - 1) : "", keyAt(words, at)];
    const opens =
      at === 0 ||
      words[at - 1]?.mark ||
      lists.SUBORDINATORS.has(previous) ||
      lists.WH_WORDS.has(previous) ||
      lists.COORDINATORS.has(previous) ||
      /^(?:that|before|after)$/.test(previous);
    const isBase = verbOf(key)?.base === key;
    const afterSubject =
      lists.SUBJECT_PRONOUNS.has(previous) || previous === "who" || (isAdverb(previous) && previous !== "only");
    const takesObject = lists.DETERMINERS.has(keyAt(words, at + 1)) || lists.OBJECT_PRONOUNS.has(keyAt(words, at + 1));
    if (isNumber(previous) && isPlural(key)) continue;
    if (lists.COORDINATORS.has(previous) && isPast(key)) places.add(at);
    else if (auxiliaryOf(key)) for (let end = endOfVerbGroup(words, at); end >= at; end--) places.add(end);
    else if (
      (afterSubject && verbOf(key)) ||
      (isBase && (previous === "to" || (opens && lists.COMMAND_VERBS.has(key))))
    )
      places.add(at);
    else if (
      verbOf(key) &&
      takesObject &&
      !words[at]?.mark &&
      !isFunctionWord(previous) &&
      !lists.TIME_UNITS.has(keyAt(words, at + 2))
    )
      places.add(at);
    else if (opens && takesObject && verbOf(key)) places.add(at);
    const asks = lists.DO.has(auxiliaryOf(previous) ?? "") || lists.MODALS.has(auxiliaryOf(previous) ?? "");
    const found = (opens || asks) && !places.has(at) ? findVerb(words.slice(at), asks) : undefined;
    if (found && !found.doubtful) places.add(at + found.at);
  }
  return places;
}
