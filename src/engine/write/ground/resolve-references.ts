import { stem } from "../../check/stem.ts";
import { findTerm } from "../kinds/lexicon.ts";
import { findAmount } from "../sentence/find-amount.ts";
import {
  isFunctionWord,
  isGerund,
  isNoun,
  isNumber,
  isParticiple,
  isPast,
  isPerson,
  isPlural,
} from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { splitWords } from "../sentence/read-words.ts";
import {
  DETERMINERS,
  INDEFINITES,
  NEGATIONS,
  PARTICLES,
  QUANTIFIERS,
  SUBJECT_PRONOUNS,
  TIME_UNITS,
  TIMES,
} from "../sentence/word-lists.ts";
import {
  hasAny,
  keyAt,
  keys,
  lastKey,
  lengthOf,
  nextKey,
  say,
  upTo,
  type Words,
  withMark,
  word,
} from "../sentence/words.ts";
import { withArticle } from "../topic/inflect.ts";
import { personFor, SOMEONE } from "./find-person.ts";
import type { Subject } from "./read-subject.ts";
import { danglingPronounAt } from "./stands-alone.ts";

/** After these, "it" may be a turn of speech, or stand for a whole event. */
const IDIOM_WITH_IT =
  /^(?:made|did|done|got|had|lost|hated|loved|liked|knew|said|thought|meant|believed|regretted|felt|took|called)$/;
const HANDLES_THE_TOPIC =
  /^(?:i|we) (?:used?|moved|tried|took|take|wore|bought|sold|installed|cancell?ed|dropped|quit)$/;
const ONE_OF_THE_TOPIC =
  /^(?:the [$€£]\S+|(?:i|we) (?:bought|got|wore|used|tried|installed)) one(?= (?:for|in|last|has|is|was|[a-z]+ed)\b)/;
/** What the post holds up to the camera: "this green one". */
const SHOWN = /^this (?:[a-z]+ ){0,2}one\b/;
const OWNERS = new Map(Object.entries({ mine: "my", ours: "our" }));
const LONGEST_NAME = 4;

/**
 * The words with a dangling pronoun or bare number spelled out, where only one reading is possible.
 * `earlier` are the sentences said before, nearest first.
 */
export function resolveReferences(words: Words, earlier: readonly Words[], subject: Subject): Words {
  // "That car" points back, where "this car" points at what the post will show.
  const shown =
    keyAt(words, 0) === "that" && subject.stems.has(stem(keyAt(words, 1))) ? words.with(0, word("this")) : words;
  const counted = withCountedNoun(withOwnNamed(shown, subject), earlier);
  const once = withPronounNamed(counted, earlier, subject);
  return once === counted ? once : withPronounNamed(once, earlier, subject);
}

function withPronounNamed(words: Words, earlier: readonly Words[], subject: Subject): Words {
  const at = danglingPronounAt(words);
  const noun = at >= 0 && (SOMEONE.test(keyAt(words, at)) ? personFor : thingFor)(words, at, earlier, subject);
  if (!noun) return words;
  const rest = words.slice(at + 1).map((each, index) => (index === 0 ? { ...each, short: undefined } : each));
  return [...words.slice(0, at), ...withMark(noun, words[at]?.mark ?? ""), ...rest];
}

/** "Our heat pump" for an opening "ours", "this green pen" for "this green one", and "the $9 serum" for "the $9 one". */
function withOwnNamed(words: Words, { unit, isThing }: Subject): Words {
  if (!unit) return words;
  const shown = lengthOf(SHOWN, words);
  if (shown > 0) return words.toSpliced(shown - 1, 1, ...withMark(unit, words[shown - 1]?.mark ?? ""));
  const owner = OWNERS.get(keyAt(words, 0));
  if (owner && !/^(?:are|were|have)$/.test(keyAt(words, 1))) return words.toSpliced(0, 1, word(owner), ...unit);
  // "8 farms that didn't have one".
  if (isThing && /\b(?:have|had|has|own|owned) one$/.test(keys(words)))
    return words.toSpliced(-1, 1, ...withMark(splitWords(withArticle(say(unit))), words.at(-1)?.mark ?? ""));
  const [before] = isThing ? (ONE_OF_THE_TOPIC.exec(keys(words)) ?? []) : [];
  if (!before) return words;
  const named = keyAt(words, 0) === "the" ? unit : splitWords(withArticle(say(unit)));
  return words.toSpliced(2, 1, ...withMark(named, words[2]?.mark ?? ""));
}

/** "All 11 foremen" for an "all 11" anywhere in the sentence, after "2 of our 11 foremen". */
export function withAllCounted(words: Words, earlier: readonly Words[]): Words {
  const at = words.findIndex(
    ({ key }, index) => /^\d+$/.test(key) && keyAt(words, index - 1) === "all" && !isPlural(nextKey(words, index)),
  );
  const number = words[at];
  const said = earlier.flat();
  const from = said.findIndex(({ key }, index) => key === number?.key && isPlural(nextKey(said, index)));
  return number && from >= 0 && nextKey(words, at) !== "of"
    ? words.toSpliced(at, 1, ...withMark(said.slice(from, from + 2), number.mark))
    : words;
}

/** "In the garage" for "in that garage", which would send the listener back to a sentence that they have not heard. */
export function withPlaceKnown(words: Words, earlier: readonly Words[]): Words {
  const at = words.findIndex(({ key }, index) => key === "that" && /^(?:in|on|from)$/.test(keyAt(words, index - 1)));
  const place = nextKey(words, at);
  const isPlace = at > 0 && isNoun(place) && !TIME_UNITS.has(place) && !TIMES.has(place);
  return isPlace && earlier.flat().some(({ key }) => key === place) ? words.with(at, word("the")) : words;
}

/** "The ones" or "22 of them" after "I had 16 rounds". */
function withCountedNoun(words: Words, earlier: readonly Words[]): Words {
  const [group, rival] = (earlier[0] ?? []).filter(({ key }) => isNoun(key) && isPlural(key) && !TIME_UNITS.has(key));
  const [counted] = countIn(earlier[0] ?? [], 0).slice(-1);
  const ones = counted ?? (rival ? undefined : group);
  if (ones && keys(words.slice(0, 2)) === "the ones") return words.with(1, word(ones.text));
  // "22 of them" after "we phoned 30 former employees".
  const them = words.findIndex(
    ({ key }, at) => key === "them" && keyAt(words, at - 1) === "of" && isNumber(keyAt(words, at - 2)),
  );
  const whole = countIn(earlier[0] ?? [], 0);
  if (
    them > 0 &&
    them === danglingPronounAt(words) &&
    whole.length > 1 &&
    !rival &&
    Number(keyAt(whole, 0)) > Number(keyAt(words, them - 2))
  )
    return words.toSpliced(them, 1, word("the"), ...withMark(whole, words[them]?.mark ?? ""));
  return words;
}

/** The first "16 rounds" from a place on. */
function countIn(words: Words, from: number): Words {
  const amount = findAmount(words, Math.max(0, from));
  return amount?.kind === "count" ? words.slice(amount.from, amount.to) : [];
}

/** "The flowers", where the sentence names no other plural that "them" could be. */
function onlyPlural(sentence: Words = []): Words | undefined {
  const [things, rival] = sentence.filter(({ key }) => isNoun(key) && isPlural(key) && !TIME_UNITS.has(key));
  return things && !rival && !isPerson(things.key) ? [word("the"), word(things.text)] : undefined;
}

function thingFor(
  words: Words,
  at: number,
  [previous, ...others]: readonly Words[],
  subject: Subject,
): Words | undefined {
  const pronoun = keyAt(words, at);
  const owner = OWNERS.get(keyAt(previous ?? [], 0));
  if (owner && subject.unit && pronoun === "it") return [word(owner), ...subject.unit];
  if (subject.unit && pronoun === "it" && SHOWN.test(keys(previous ?? []))) return [word("this"), ...subject.unit];
  const opens = at === 0 || (at === 1 && isGerund(keyAt(words, 0)));
  if (!opens && pronoun === "them" && isPast(keyAt(words, at - 1))) return onlyPlural(previous);
  if (!opens && pronoun !== "it") return undefined;
  if (!opens) {
    // A sentence that opens on "it" is still about the thing before.
    const object = onlyObject((keyAt(previous ?? [], 0) === "it" ? others[0] : previous) ?? []);
    const verb = keyAt(words, at - 1);
    if (object) return (isPast(verb) || isParticiple(verb)) && !IDIOM_WITH_IT.test(verb) ? object : undefined;
    return at === 2 && HANDLES_THE_TOPIC.test(keys(words.slice(0, 2))) ? theTopic(subject, keyAt(words, 0)) : undefined;
  }
  // "It was a hair tie" tells what something turned out to be, which is seldom the thing just named.
  if (!/^(?:it|they|them)$/.test(pronoun) || /^it was an? [a-z]/.test(keys(words))) return undefined;
  const plural = pronoun !== "it";
  const head = lastKey(subject.words);
  const topic = subject.isThing && isPlural(head) === plural ? subject.words : undefined;
  if (!previous || ([pronoun, "mine", "ours"].includes(keyAt(previous, 0)) && others.length === 0)) return topic;
  if (topic && previous.some(({ key }) => stem(key) === stem(head))) return topic;

  // After "48,000 contacts, and 17,500 of them were dead", "them" are the 17,500 contacts.
  const part = previous.findLastIndex(
    ({ key }, index) => isNumber(key) && keys(previous.slice(index + 1, index + 3)) === "of them",
  );
  const whole = countIn(previous, 0);
  if (plural && part > 0 && whole.length === 2 && previous[part] !== whole[0])
    return [...previous.slice(part, part + 1), ...whole.slice(1)];
  // After a sentence that names no one thing, what "earned $11" can only be the topic.
  const namesNothing = /^(?:i|we)$/.test(keyAt(previous, 0)) && !hasAny(previous, DETERMINERS);
  if (at === 0 && !plural && namesNothing && /^(?:earned|grew|returned)$/.test(keyAt(words, 1)))
    return theTopic(subject, keyAt(previous, 0));
  return at === 0 ? onlySubject(previous, plural) : undefined;
}

function theTopic({ isThing, unit, words }: Subject, speaker: string): Words | undefined {
  if (!isThing || !unit) return undefined;
  return keys(unit) === keys(words) && findTerm(say(words).split(" "))?.form !== "countable"
    ? words
    : [word(speaker === "i" ? "my" : "our"), ...unit];
}

/** A sentence's subject, where it has no rival for the pronoun that follows. */
function onlySubject(sentence: Words, plural: boolean): Words | undefined {
  const statement = readStatement(sentence);
  if (!statement || statement.second || statement.main.plural !== plural) return undefined;
  const { subject, rest } = statement.main;
  const isNamed =
    subject.length <= LONGEST_NAME && isNoun(lastKey(subject)) && !/^(?:an?|this|that)$/.test(keyAt(subject, 0));
  const hasRival = rest.some(({ key }) => isNoun(key) && !TIME_UNITS.has(key) && isPlural(key) === plural);
  return isNamed && !hasRival && !hasAny(subject, SUBJECT_PRONOUNS, INDEFINITES, NEGATIONS, QUANTIFIERS)
    ? subject
    : undefined;
}

/** "This desk" in "I found this desk on the curb". */
function onlyObject(sentence: Words): Words | undefined {
  const statement = readStatement(sentence);
  const doer = keys(statement?.main.subject ?? []);
  if (!statement || (doer !== "there" && (statement.second || !/^(?:i|we)$/.test(doer)))) return undefined;
  // What one "spent a quarter building" comes after the "building".
  const spentOn =
    statement.main.verb?.base === "spend" ? statement.main.rest.findIndex(({ key }) => isGerund(key)) : -1;
  const [article, ...rest] = statement.main.rest.slice(spentOn + 1);
  const end = rest.findIndex(({ key }) => PARTICLES.has(key) || isFunctionWord(key));
  const name = withMark(upTo(rest, end), "");
  const isOneThing =
    name.length < LONGEST_NAME && isNoun(lastKey(name)) && !isPlural(lastKey(name)) && !isPerson(lastKey(name));
  return article && /^(?:an?|the|this|my|our)$/.test(article.key) && isOneThing && keyAt(rest, end) !== "of"
    ? [/^an?$/.test(article.key) ? word("the") : article, ...name]
    : undefined;
}
