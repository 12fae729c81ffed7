import { findVerb } from "../sentence/find-verb.ts";
import {
  auxiliaryOf,
  isAdverb,
  isFunctionWord,
  isGerund,
  isNumber,
  isPast,
  tagsOf,
  verbOf,
} from "../sentence/lexicon.ts";
import * as lists from "../sentence/word-lists.ts";
import { keyAt, keys, readWords, say, type Words } from "../sentence/words.ts";

/** A "sentence" with more characters than this and hardly a comma is speech that nobody punctuated. */
const RUNS_ON = 220;
const CHARACTERS_PER_COMMA = 120;
const SHORTEST_SENTENCE = 4;
const NEW_THOUGHT =
  /^(?:(?:and|but) (?:then|so|now|honestly|yeah|that is)|anyways?|okay|ok|alright|after that|turns out|but (?:i|we|the|it|my|here)|so (?:i|we|the|now|then|if|that is|my|it|yeah|today|basically|anyway|this|last|when|here|what|let's|for|first)|then (?:i|we|the|my|he|she|it|one|last))\b/;
const TIME_PHRASE = /^(?:last|this|every|one) (?:night|week|month|year|spring|summer|fall|winter|day|time) (?:i|we)\b/;
const OPENS_A_SUBJECT = /^(?:the|my|our|your|most|only|nobody|everyone|not|people|that|this|it)$/;

/** Splits run-on speech, such as automatic captions, where a new sentence seems to start. Other text is left alone. */
export function punctuate(text: string): string[] {
  if (text.length < RUNS_ON || text.split(",").length > text.length / CHARACTERS_PER_COMMA + 1) return [text];
  const words = readWords(text.replace(/\b(?:um+|uh+|er+m?) /gi, ""));
  const sentences: string[] = [];
  let from = 0;
  for (let at = SHORTEST_SENTENCE; at < words.length; at++) {
    if (
      at - from < SHORTEST_SENTENCE ||
      !startsSentence(words.slice(at - 2, at + 8), words.slice(Math.max(from, at - 30), at))
    )
      continue;
    sentences.push(say(words.slice(from, at)));
    from = at;
  }
  return [...sentences, say(words.slice(from))];
}

/** `near` runs from two words before the place to a few after it. */
function startsSentence(near: Words, soFar: Words): boolean {
  const [before, previous, key] = [keyAt(near, 0), keyAt(near, 1), keyAt(near, 2)];
  const ahead = near.slice(2);
  if (!isFunctionWord(key) && !isNumber(key) && !/^(?:any|ok|alr|turns|last|there|nobody|every|people)/.test(key))
    return false;
  const leadsOn =
    isFunctionWord(previous) &&
    !lists.OBJECT_PRONOUNS.has(previous) &&
    !/^(?:now|all|more|once|that|this|much)$/.test(previous);
  if (
    leadsOn ||
    lists.REPORTING_VERBS.has(verbOf(previous)?.base ?? "") ||
    /^(?:feel|felt|like|sure|glad|found|reason|way)$/.test(previous)
  )
    return false;
  const said = keys(ahead.slice(0, 4));
  if (NEW_THOUGHT.test(said) || TIME_PHRASE.test(said)) return true;

  // An "if" or "when" that opened the sentence is still waiting for its main clause.
  const verbs = soFar.filter(
    (word, at) =>
      auxiliaryOf(word.key) || isPast(word.key) || lists.SUBJECT_PRONOUNS.has(at ? keyAt(soFar, at - 1) : ""),
  ).length;
  if (
    verbs < (soFar.slice(0, 3).some((word) => /^(?:if|when|once|because)$/.test(word.key)) ? 2 : 1) ||
    previous === "that"
  )
    return false;
  if (/^(?:i|we|he|she|they|there)$/.test(key)) return !isRelative(before, previous, ahead);
  if (!OPENS_A_SUBJECT.test(key) && !isNumber(key)) return false;
  const awaitsObject =
    isGerund(previous) ||
    (verbOf(previous) !== undefined &&
      !lists.DETERMINERS.has(before) &&
      (isPast(previous) || !/Noun|Plural/.test(tagsOf(previous))));
  const verb = awaitsObject || isNumber(previous) ? undefined : findVerb(ahead);
  if (!verb || verb.doubtful || (!auxiliaryOf(keyAt(ahead, verb.at)) && !isPast(keyAt(ahead, verb.at)))) return false;
  return !ahead
    .slice(1, verb.at)
    .some(
      (word, at) =>
        lists.SUBJECT_PRONOUNS.has(word.key) ||
        lists.COORDINATORS.has(word.key) ||
        (OPENS_A_SUBJECT.test(word.key) && !isFunctionWord(keyAt(ahead, at))),
    );
}

/** In "the plan we dropped last year" the verb has no object of its own, because the noun before is its object. */
function isRelative(before: string, previous: string, clause: Words): boolean {
  if (
    /^(?:the|every|first|last)$/.test(before) &&
    (lists.TIMES.has(previous) || /^(?:moment|minute|thing)$/.test(previous))
  )
    return true;
  if (lists.INDEFINITES.has(previous) || keyAt(clause, 1) === "ever") return true;
  if (
    lists.TIME_UNITS.has(previous) ||
    lists.TIMES.has(previous) ||
    isAdverb(previous) ||
    lists.OBJECT_PRONOUNS.has(previous)
  )
    return false;
  const verbAt = clause.findIndex(({ key }, at) => at > 0 && !isAdverb(key) && !auxiliaryOf(key));
  const after = keyAt(clause, verbAt + 1);
  const needsObject =
    /^(?:buy|make|use|need|want|own|sell|send|find|see|hire|build|order|keep|open|test|check|try|like|love)$/.test(
      verbOf(keyAt(clause, verbAt))?.base ?? "",
    );
  return (
    auxiliaryOf(after) !== undefined ||
    (needsObject &&
      (isPast(after) ||
        lists.COORDINATORS.has(after) ||
        (lists.PREPOSITIONS.has(after) && after !== "to" && after !== "about")))
  );
}
