import { stem } from "../../check/stem.ts";
import { findTerm } from "../kinds/lexicon.ts";
import { findAmount } from "../sentence/find-amount.ts";
import { isFunctionWord, isGerund, isNoun, isNumber, isPerson, isPlural } from "../sentence/lexicon.ts";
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
} from "../sentence/word-lists.ts";
import { hasAny, keyAt, keys, lastKey, nextKey, say, type Words, withMark, word } from "../sentence/words.ts";
import { withArticle } from "../topic/inflect.ts";
import type { Subject } from "./read-subject.ts";
import { danglingPronounAt, uncountedNumberAt } from "./stands-alone.ts";

const MEN = /^(?:dad|father|son|husband|brother|boyfriend|grandpa|grandad|grandfather|uncle|nephew|man|guy|boy)$/;
const WOMEN =
  /^(?:mom|mum|mother|daughter|wife|sister|girlfriend|grandma|gran|nan|grandmother|aunt|niece|woman|lady|girl)$/;
const SOMEONE = /^(?:he|him|his|she|her)$/;
/** After these, "it" is a thing and no turn of speech like "made it". */
const HANDLES =
  /^(?:sold|bought|returned|fixed|listed|replaced|rented|painted|repaired|posted|written|wrote|opened|hidden|hid)$/;
const HANDLES_THE_TOPIC = /^(?:i|we) (?:used?|moved|tried|took|take|wore|bought|installed|cancell?ed|dropped|quit)$/;
const ONE_OF_THE_TOPIC =
  /^(?:the [$€£]\S+|(?:i|we) (?:bought|got|wore|used|tried|installed)) one(?= (?:for|in|last|has|is|was|[a-z]+ed)\b)/;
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

/** "Our heat pump" for an opening "ours", and "the $9 serum" for "the $9 one". */
function withOwnNamed(words: Words, { unit, isThing }: Subject): Words {
  if (!unit) return words;
  const owner = OWNERS.get(keyAt(words, 0));
  if (owner && !/^(?:are|were|have)$/.test(keyAt(words, 1))) return words.toSpliced(0, 1, word(owner), ...unit);
  const [before] = isThing ? (ONE_OF_THE_TOPIC.exec(keys(words)) ?? []) : [];
  if (!before) return words;
  const named = keyAt(words, 0) === "the" ? unit : splitWords(withArticle(say(unit)));
  return words.toSpliced(2, 1, ...withMark(named, words[2]?.mark ?? ""));
}

/** "All 16" or "the ones" after "I had 16 rounds". */
function withCountedNoun(words: Words, earlier: readonly Words[]): Words {
  const counted = keys(words.slice(0, 2)) === "the ones" ? countIn(earlier[0] ?? [], 0) : [];
  if (counted.length > 0) return words.toSpliced(1, 1, ...withMark(counted.slice(-1), ""));
  const at = uncountedNumberAt(words);
  const number = words[at];
  const said =
    number &&
    earlier
      .map((sentence) =>
        countIn(
          sentence,
          sentence.findIndex(({ key }) => key === number.key),
        ),
      )
      .find((count) => keyAt(count, 0) === number.key);
  return said ? words.toSpliced(at, 1, ...withMark(said, number.mark)) : words;
}

/** The first "16 rounds" from a place on. */
function countIn(words: Words, from: number): Words {
  const amount = findAmount(words, Math.max(0, from));
  return amount?.kind === "count" ? words.slice(amount.from, amount.to) : [];
}

function personFor(words: Words, at: number, earlier: readonly Words[], subject: Subject): Words | undefined {
  const pronoun = keyAt(words, at);
  const [sex, otherSex] = /^(?:he|him|his)$/.test(pronoun) ? [MEN, WOMEN] : [WOMEN, MEN];
  const people = earlier.map((sentence) => peopleIn(sentence).filter((person) => !otherSex.test(lastKey(person))));
  const [nearest, rival] = people[0] ?? [];
  const [previous = []] = earlier;
  const isSameSentence = previous.at(-1)?.key === lastKey(words) && previous.length > words.length;
  // "The doctor told us to put her to bed. She slept." is not about the doctor.
  const isOnlyOne =
    nearest &&
    !rival &&
    !previous
      .slice(0, isSameSentence ? previous.length - words.length : undefined)
      .some(({ key }) => SOMEONE.test(key));
  const relatives = new Map(
    people
      .flat()
      .filter((person) => sex.test(lastKey(person)))
      .map((person) => [lastKey(person), person]),
  );
  const ofTopic = peopleIn(subject.words.map(({ text }) => word(text.replace(/'s$/, "")))).find(
    (person) => sex.test(lastKey(person)) && keyAt(person, 0) === "my",
  );
  const leads = isOnlyOne && (nearest[0] === previous[0] || isSameSentence);
  const relative = relatives.size === 1 && !rival ? [...relatives.values()][0] : undefined;
  const ward = otherSex.test(lastKey(subject.ward ?? [])) ? undefined : subject.ward;
  const person = leads ? nearest : (ofTopic ?? relative ?? ward);
  if (!person?.length) return undefined;
  const owns = pronoun === "his" || (pronoun === "her" && isNoun(nextKey(words, at)));
  return owns ? [...person.slice(0, -1), word(`${person.at(-1)?.text}'s`)] : person;
}

/** "My dad", "a regular customer". One who cannot be named in so few words, like "the person I hired", is empty. */
function peopleIn(words: Words): Words[] {
  return words.flatMap(({ key }, at) => {
    const start = [at - 1, at - 2].find((from) => from >= 0 && DETERMINERS.has(keyAt(words, from)));
    if (start === undefined || isPlural(key) || !(isPerson(key) || MEN.test(key) || WOMEN.test(key))) return [];
    return [/^(?:i|we|who|that)$/.test(nextKey(words, at)) ? [] : withMark(words.slice(start, at + 1), "")];
  });
}

function thingFor(
  words: Words,
  at: number,
  [previous, ...others]: readonly Words[],
  subject: Subject,
): Words | undefined {
  const pronoun = keyAt(words, at);
  const opens = at === 0 || (at === 1 && isGerund(keyAt(words, 0)));
  if (!opens && pronoun !== "it") return undefined;
  if (!opens) {
    const object = onlyObject(previous ?? []);
    if (object) return HANDLES.test(keyAt(words, at - 1)) ? object : undefined;
    return at === 2 && HANDLES_THE_TOPIC.test(keys(words.slice(0, 2))) ? theTopic(subject) : undefined;
  }
  if (!/^(?:it|they|them)$/.test(pronoun)) return undefined;
  const plural = pronoun !== "it";
  const head = lastKey(subject.words);
  const topic = subject.isThing && isPlural(head) === plural ? subject.words : undefined;
  const owner = OWNERS.get(keyAt(previous ?? [], 0));
  if (owner && subject.unit && !plural) return [word(owner), ...subject.unit];
  if (!previous || ([pronoun, "mine", "ours"].includes(keyAt(previous, 0)) && others.length === 0)) return topic;
  if (topic && previous.some(({ key }) => stem(key) === stem(head))) return topic;

  // After "48,000 contacts, and 17,500 of them were dead", "them" are the 17,500 contacts.
  const part = previous.findLastIndex(
    ({ key }, index) => isNumber(key) && keys(previous.slice(index + 1, index + 3)) === "of them",
  );
  const whole = countIn(previous, 0);
  if (plural && part > 0 && whole.length === 2 && previous[part] !== whole[0])
    return [...previous.slice(part, part + 1), ...whole.slice(1)];
  return at === 0 ? onlySubject(previous, plural) : undefined;
}

function theTopic({ isThing, unit, words }: Subject): Words | undefined {
  if (!isThing || !unit) return undefined;
  return keys(unit) === keys(words) && findTerm(say(words).split(" "))?.form !== "countable"
    ? words
    : [word("the"), ...unit];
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
  const [article, ...rest] = statement.main.rest;
  const end = rest.findIndex(({ key }) => PARTICLES.has(key) || isFunctionWord(key));
  const name = withMark(rest.slice(0, end < 0 ? undefined : end), "");
  const isOneThing =
    name.length < LONGEST_NAME && isNoun(lastKey(name)) && !isPlural(lastKey(name)) && !isPerson(lastKey(name));
  return article && /^(?:an?|the|this|my|our)$/.test(article.key) && isOneThing && keyAt(rest, end) !== "of"
    ? [/^an?$/.test(article.key) ? word("the") : article, ...name]
    : undefined;
}
