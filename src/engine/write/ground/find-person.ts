import { FIELDS, type Field } from "../kinds/fields.ts";
import { findTerm } from "../kinds/lexicon.ts";
import { isNoun, isPast, isPlural } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { DETERMINERS } from "../sentence/word-lists.ts";
import { keyAt, keys, lastKey, nextKey, upTo, type Words, word } from "../sentence/words.ts";
import { isName, isSomeone, MEN, PETS, WOMEN } from "./people.ts";
import type { Subject } from "./read-subject.ts";

const CHILD = /^(?:toddler|baby|newborn|teen|teenager|kid|child|preschooler)$/;
const ENGAGED = /^(?:employee|hire|assistant|intern|coach|tutor|therapist|accountant|bookkeeper|trainer|nanny|doula)$/;
const KIN = /^(?:baby|son|daughter|child|kid|brother|sister)$/;
const HE = /^(?:he|him|his)$/;
const ONE_OF_MANY = /^the (?:customer|client|patient|student|guest|man|woman|guy|lady|kid)$/;
export const SOMEONE = /^(?:he|him|his|she|her)$/;

/** Whom the "he" or "she" at a place stands for, where only one person fits. */
export function personFor(words: Words, at: number, earlier: readonly Words[], subject: Subject): Words | undefined {
  const pronoun = keyAt(words, at);
  const [sex, otherSex] = HE.test(pronoun) ? [MEN, WOMEN] : [WOMEN, MEN];
  const fits = (person: Words): boolean => !otherSex.has(lastKey(person));
  const ofTopic = peopleIn(subject.words).find((person) => sex.has(lastKey(person)) && keyAt(person, 0) === "my");
  const ward = [subject.ward ?? []].find((each) => each.length > 0 && fits(each));
  const namedAt = earlier.findIndex((sentence) => peopleIn(sentence).some(fits));
  const since = [...earlier.slice(0, namedAt < 0 ? undefined : namedAt + 1), words.slice(0, at)];
  const met = personMet(earlier[namedAt] ?? [], fits);
  const doer = met ?? doerOf(earlier[namedAt] ?? [], fits);
  const isRival = (other: Words = []): boolean =>
    sex.has(lastKey(other)) && lastKey(other) !== lastKey(ofTopic ?? ward ?? doer ?? []);
  // A wrong guess would put the creator's words on the wrong person, so any other candidate leaves the pronoun as it is.
  const isInDoubt =
    since.some((sentence) => sentence.some(isName)) ||
    (/^s?he$/.test(pronoun) && readStatement(words)?.main.subject.some(({ key }) => isNoun(key))) ||
    (ofTopic
      ? isRival(doer)
      : ward && !met
        ? doer && lastKey(doer) !== lastKey(ward)
        : earlier.flatMap(peopleIn).some(isRival));
  // A post is about the person in its topic. Failing one, a pronoun goes on about whoever last did something.
  const person = isInDoubt ? undefined : (ofTopic ?? met ?? ward ?? (doer && asStranger(doer)));
  if (!person?.length) return undefined;
  const owns =
    pronoun === "his" ||
    (pronoun === "her" && isNoun(nextKey(words, at)) && !/^(?:let|had|made|help\w*)$/.test(keyAt(words, at - 1)));
  if (keyAt(person, 1) === "same" || (owns && keyAt(person, 0) !== "my" && person !== met)) return undefined;
  return owns ? [...person.slice(0, -1), word(`${person.at(-1)?.text}'s`)] : person;
}

/** "One student", from "I had a student who ...", where the sentence names nobody else. */
function personMet(sentence: Words, fits: (person: Words) => boolean): Words | undefined {
  const [, noun = ""] = /\b(?:i|we) had (?:an?|one) ([a-z]+)\b/.exec(keys(sentence)) ?? [];
  const person = [word("one"), word(noun)];
  return isSomeone(noun) && !KIN.test(noun) && fits(person) && peopleIn(sentence).length === 1 ? person : undefined;
}

/** The person whom a sentence opens on, unless it speaks of another too, as "the vet told us to walk her" does. */
function doerOf(sentence: Words, fits: (person: Words) => boolean): Words | undefined {
  const [first] = peopleIn(sentence);
  const ownClause = upTo(
    sentence,
    sentence.findIndex(({ key }) => key === "i" || key === "we"),
  );
  const hasAnother = ownClause.some(({ key }, at) => /^(?:him|her)$/.test(key) && !isNoun(nextKey(sentence, at)));
  return first?.[0] === sentence[0] && first && fits(first) && !hasAnother && !SOMEONE.test(keyAt(first, 0))
    ? first
    : undefined;
}

/** A listener has not met "the customer". */
function asStranger(person: Words): Words {
  return ONE_OF_MANY.test(keys(person)) ? person.with(0, word("one")) : person;
}

/** "My dad", "a regular customer". One who cannot be named in so few words, like "the person I hired", is empty. */
function peopleIn(words: Words): Words[] {
  return words.flatMap(({ key }, at) => {
    const start = [at - 1, at - 2].find(
      (from) => from >= 0 && (DETERMINERS.has(keyAt(words, from)) || keyAt(words, from) === "one"),
    );
    if (start === undefined || isPlural(key) || isPast(key) || !isSomeone(key.replace(/'s$/, ""))) return [];
    return [
      /^(?:i|we|who|that)$/.test(nextKey(words, at))
        ? []
        : [...words.slice(start, at), word(words[at]?.text.replace(/'s$/, "") ?? "")],
    ];
  });
}

/** The child, animal or hired person that a topic is about. */
export function wardOf(words: Words, field?: Field): Words | undefined {
  const isOwned = /\b(?:your|my|an?)(?: first| new)? \S+$/.test(keys(words));
  if (isOwned && ENGAGED.test(lastKey(words)))
    return [word("my"), ...words.slice(/^(?:first|new)$/.test(keyAt(words, words.length - 2)) ? -2 : -1)];
  const child = words.find(({ key }) => CHILD.test(key));
  if (child) return [word("my"), word(child.text)];
  const isOnePet = field === FIELDS.pets && words.some(({ key }) => /^(?:an?|my|our)$/.test(key));
  const pet =
    words.find(({ key }) => PETS.has(key)) ?? (isOnePet && findTerm([lastKey(words)]) ? words.at(-1) : undefined);
  return pet && [word(words.find(({ key }) => key === "my" || key === "our")?.key ?? "this"), word(pet.text)];
}
