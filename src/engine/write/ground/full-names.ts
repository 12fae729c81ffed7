import { stem } from "../../check/stem.ts";
import {
  auxiliaryOf,
  isAdjective,
  isBaseVerb,
  isNoun,
  isNumber,
  isPast,
  isPlural,
  verbOf,
} from "../sentence/lexicon.ts";
import { DETERMINERS, TIME_UNITS, TIMES, WH_WORDS } from "../sentence/word-lists.ts";
import { isAny, keyAt, keys, lastKey, nextKey, upTo, type Words, withMark, word } from "../sentence/words.ts";

const LONGEST_DESCRIPTION = { thing: 4, group: 8 };
/** "11 out of 14 said", "9 had", with no word for who or what they were. */
const BARE_SHARE =
  /^(?:only |just |about |(?:fewer|less|more) than )?\d[\d,]* (?:out of|of|in) (?:the )?\d[\d,]*(?= ([a-z']+))/;
/** "The one thing" and "the same day" point nowhere, and "the whole box" points where "the box" does. */
const POINTS_AT = /^(?:the|that)(?: (?:whole|one))? [a-z]+$/;

/** The words with what they only point at described as an earlier sentence described it. Nearest sentence first. */
export function withFullNames(words: Words, earlier: readonly Words[]): Words {
  const named = withThingDescribed(withGroupNamed(words, earlier[0] ?? []), earlier);
  // "That one email brought in $900" is as true, and more curious, as "one email".
  const isSingledOut = /^(?:that|this) (?:one|single) /.test(keys(named)) && isNoun(keyAt(named, 2));
  return isSingledOut ? named.toSpliced(0, 2, word("one")) : named;
}

/** "Of the people who left, 11 out of 14" after "we asked everyone who left". */
function withGroupNamed(words: Words, previous: Words): Words {
  const [share, verb = ""] = BARE_SHARE.exec(keys(words)) ?? [];
  if (!share || !(isPast(verb) || auxiliaryOf(verb) || isBaseVerb(verb))) return words;
  const asks = previous.findIndex(({ key }) => /^(?:asked|surveyed|interviewed|called|polled|phoned)$/.test(key));
  const at = previous.findIndex(
    ({ key }, index) => index > asks && index < asks + 5 && (/^every(?:one|body)$/.test(key) || isPlural(key)),
  );
  if (asks < 0 || at < 0) return words;
  const group = keyAt(previous, at).startsWith("every") ? word("people") : word(previous[at]?.text ?? "");
  const after = previous.slice(at + 1);
  const end = after.findIndex(
    ({ key }, index) => index > 0 && (WH_WORDS.has(key) || /^(?:and|to|if|about)$/.test(key)),
  );
  const who = keyAt(after, 0) === "who" ? withMark(upTo(after, end), "") : [];
  if (who.length === 0) return words.toSpliced(share.split(" ").length, 0, group);
  return who.length > LONGEST_DESCRIPTION.group
    ? words
    : [word("of"), word("the"), group, ...withMark(who, ","), ...words];
}

/** "A box from an estate sale" for "the box", and "the examples the managers gave" for "the examples". */
function withThingDescribed(words: Words, earlier: readonly Words[]): Words {
  for (const [at, each] of words.entries()) {
    const from = [at - 1, at - 2].find((start) => start >= 0 && POINTS_AT.test(keys(words.slice(start, at + 1))));
    const next = nextKey(words, at);
    const isWhole = next === "" || isPast(next) || /^(?:has|had|have|was|were|is|are|and)$/.test(next);
    if (from === undefined || !isWhole || !isNoun(each.key) || isAny(each.key, TIME_UNITS, TIMES)) continue;
    const description = earlier.map((sentence) => descriptionOf(each.key, sentence)).find(({ length }) => length > 0);
    if (!description || keys(words).includes(lastKey(description))) continue;
    const isNew = keyAt(words, from + 1) === "whole";
    const described = words.toSpliced(at, 1, { ...each, mark: "" }, ...withMark(description, each.mark));
    return isNew ? described.with(from, word("a")) : described;
  }
  return words;
}

/** What follows the noun where it was brought in, if that is short and surely belongs to it. */
function descriptionOf(noun: string, sentence: Words): Words {
  const at = sentence.findIndex(
    ({ key, mark }, index) =>
      !mark && stem(key) === stem(noun) && /^(?:an?|one|each|every)$/.test(keyAt(sentence, index - 1)),
  );
  if (at < 0) return [];
  const after = sentence.slice(at + 1);
  const isRelative =
    DETERMINERS.has(keyAt(after, 0)) && after.length === 3 && verbOf(lastKey(after))?.past === lastKey(after);
  if (isRelative) return after;
  if (!/^(?:of|from)$/.test(keyAt(after, 0))) return [];
  const end = after.findIndex(
    ({ key }, index) =>
      index > 0 &&
      (!!after[index - 1]?.mark ||
        !(isNoun(key) || isAdjective(key) || isNumber(key) || (index === 1 && DETERMINERS.has(key)))),
  );
  const phrase = upTo(after, end);
  return phrase.length <= LONGEST_DESCRIPTION.thing && isNoun(lastKey(phrase)) ? phrase : [];
}
