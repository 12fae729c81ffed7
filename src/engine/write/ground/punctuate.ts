import { findVerb } from "../sentence/find-verb.ts";
import {
  auxiliaryOf,
  isAdverb,
  isFunctionWord,
  isGerund,
  isNoun,
  isNumber,
  isPast,
  tagsOf,
  verbOf,
} from "../sentence/lexicon.ts";
import { readWords } from "../sentence/read-words.ts";
import * as lists from "../sentence/word-lists.ts";
import { isAny, keyAt, keys, lastKey, say, type Words } from "../sentence/words.ts";
import { isRelative, isTensedAt } from "./run-on.ts";

/** A "sentence" with more characters than this and hardly a comma is speech that nobody punctuated. */
const RUNS_ON = 220;
const CHARACTERS_PER_COMMA = 120;
const WINDOW = { shortest: 3, behind: 30, ahead: 9 };

const NEW_THOUGHT =
  /^(?:(?:and|but) (?:then|so|now|honestly|yeah)|anyways?|okay so|alright|after that|other than that|turns out|all (?:i|we|he|she|they) did|the (?:first|second|third|next) time (?:i|we)|people (?:think|say|ask|always)|the (?:only|best|funny|weird|crazy) (?:thing|part)|(?:my|our) \w+ (?:says|said|told|thinks)|(?:the )?(?:first|second|third|big) (?:thing|one) is|here is (?:the|what)|that is (?:an?|it|all|the|more|just|why|when)|so (?:please|just|always|i|we|the|now|then|if|that is|it|yeah|today|basically|anyway|this|last|when|here|what|let's|for|first)|then (?:i|we|the|my|our|he|she|it|one|last))\b/;
/** A cheap first test, so that most words are never tried against the long patterns. */
const MAY_OPEN_A_THOUGHT = /^(?:any|ok|alr|turns|last|other|there|first|second|third)/;
/** "... last winter we ...": nothing shows which sentence the time belongs to, so it is given to neither. */
const LOOSE_TIME =
  /^(?:(?:last|one) (?:night|week|month|year|spring|summer|fall|autumn|winter|day|time|august|\w+ber)|these days|at some point|for a long time|for \d+ \w+s)(?= (?:i|we|my|our)\b)/;
/** What a speaker says in place of a full stop. */
const TRAILS_OFF =
  / (?:and all that|and stuff|and everything|or whatever|nothing (?:special|crazy|fancy)) (?=(?:i|we|but|so|my|last)\b)/;
const OPENS_A_SUBJECT = /^(?:an?|the|my|our|your|most|only|one|nobody|everyone|not|people|that|this)$/;
const MAY_END = /^(?:now|all|more|once|this|much|later|too|again|off|already)$/;
const AWAITS_A_CLAUSE = /^(?:feel|felt|like|sure|glad|found|out|reason|way|that)$/;

/** Splits run-on speech, such as automatic captions, where a new sentence seems to start. Other text is left alone. */
export function punctuate(text: string): string[] {
  if (text.length < RUNS_ON || text.split(",").length > text.length / CHARACTERS_PER_COMMA + 1) return [text];
  return text
    .replace(/\b(?:um+|uh+|er+m?) /gi, "")
    .split(TRAILS_OFF)
    .flatMap((part) => splitAtNewThoughts(readWords(part)));
}

function splitAtNewThoughts(words: Words): string[] {
  const sentences: string[] = [];
  let from = 0;
  for (let at = WINDOW.shortest; at < words.length; at++) {
    const key = keyAt(words, at);
    const mayStart = isFunctionWord(key) || isNumber(key) || OPENS_A_SUBJECT.test(key) || MAY_OPEN_A_THOUGHT.test(key);
    if (!mayStart || at - from < WINDOW.shortest) continue;
    if (!startsSentence(words.slice(Math.max(from, at - WINDOW.behind), at), words.slice(at, at + WINDOW.ahead)))
      continue;
    sentences.push(say(words.slice(from, at)));
    at += LOOSE_TIME.exec(keys(words.slice(at, at + 5)))?.[0].split(" ").length ?? 0;
    from = at;
  }
  return [...sentences, say(words.slice(from))];
}

function startsSentence(behind: Words, ahead: Words): boolean {
  const [previous, key] = [lastKey(behind), keyAt(ahead, 0)];
  const leadsOn = isFunctionWord(previous) && !lists.OBJECT_PRONOUNS.has(previous) && !MAY_END.test(previous);
  if (leadsOn || AWAITS_A_CLAUSE.test(previous) || lists.REPORTING_VERBS.has(verbOf(previous)?.base ?? ""))
    return false;
  const said = keys(ahead.slice(0, 5));
  if (NEW_THOUGHT.test(said)) return true;
  if (!isComplete(behind)) return false;
  if (LOOSE_TIME.test(said)) return true;
  if (/^(?:i|we|he|she|they)$/.test(key)) return !isRelative(behind, ahead);
  if (/^(?:it|there)$/.test(key))
    return isTensedAt(ahead, 1) && (key === "it" || auxiliaryOf(keyAt(ahead, 1)) !== undefined);
  return (OPENS_A_SUBJECT.test(key) || isNumber(key)) && !awaitsNoun(behind) && opensStatement(ahead);
}

/** The last clause has its verb, and no "if" or "when" is still waiting for a main clause. */
function isComplete(words: Words): boolean {
  const clause = words.slice(
    words.findLastIndex(
      ({ key }, at) =>
        key === "and" && isAny(keyAt(words, at + 1), lists.SUBJECT_PRONOUNS, lists.PREPOSITIONS, lists.SUBORDINATORS),
    ) + 1,
  );
  const verbs = clause.filter((_, at) => isTensedAt(clause, at)).length;
  return verbs >= (clause.slice(0, 2).some(({ key }) => /^(?:if|when|once)$/.test(key)) ? 2 : 1);
}

function awaitsNoun(words: Words): boolean {
  const [before, previous] = [keyAt(words, words.length - 2), lastKey(words)];
  if (lists.DETERMINERS.has(before))
    return /^(?:Adj(?:ective|\|Noun)|Superlative|TextValue)/.test(tagsOf(previous)) || previous === "last";
  const isVerb =
    verbOf(previous) &&
    (isPast(previous) ||
      isAny(before, lists.SUBJECT_PRONOUNS) ||
      before === "to" ||
      isAdverb(before) ||
      auxiliaryOf(before));
  return (
    isGerund(previous) ||
    previous.endsWith("ly") ||
    Boolean(isVerb) ||
    lists.PARTICLES.has(previous) ||
    /^(?:me|us|him|her)$/.test(previous)
  );
}

/** A plain subject and an unmistakable verb. */
function opensStatement(words: Words): boolean {
  const verb = findVerb(words);
  if (!verb || verb.doubtful || !isTensedAt(words, verb.at) || (keyAt(words, 0) === "that" && verb.at === 1))
    return false;
  return !words.slice(1, verb.at).some(({ key }, at) => {
    const startsAnother = (OPENS_A_SUBJECT.test(key) || isNumber(key)) && isNoun(keyAt(words, at));
    return startsAnother || key === "that" || isAny(key, lists.SUBJECT_PRONOUNS, lists.COORDINATORS);
  });
}
