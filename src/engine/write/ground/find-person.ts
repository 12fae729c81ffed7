import { FIELDS, type Field } from "../kinds/fields.ts";
import { findTerm } from "../kinds/lexicon.ts";
import { isNoun, isPast, isPerson, isPlural } from "../sentence/lexicon.ts";
import { DETERMINERS } from "../sentence/word-lists.ts";
import { hasWord, keyAt, keys, lastKey, nextKey, type Words, withMark, word } from "../sentence/words.ts";
import type { Subject } from "./read-subject.ts";
import { PETS } from "./stands-alone.ts";

const MEN = /^(?:dad|father|son|husband|brother|boyfriend|grandpa|grandad|grandfather|uncle|nephew|man|guy|boy)$/;
const WOMEN =
  /^(?:mom|mum|mother|daughter|wife|sister|girlfriend|grandma|gran|nan|grandmother|aunt|niece|woman|lady|girl)$/;
const CHILD = /^(?:toddler|baby|newborn|teen|teenager|kid|child|preschooler)$/;
const ENGAGED = /^(?:employee|hire|assistant|intern|coach|tutor|therapist|accountant|bookkeeper|trainer|nanny|doula)$/;
export const SOMEONE = /^(?:he|him|his|she|her)$/;

/** Whom the "he" or "she" at a place stands for, where only one person fits. */
export function personFor(words: Words, at: number, earlier: readonly Words[], subject: Subject): Words | undefined {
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
  const person = leads ? nearest : (ofTopic ?? (nearest ? (relative ?? ward) : (ward ?? relative)));
  if (!person?.length) return undefined;
  const owns = pronoun === "his" || (pronoun === "her" && isNoun(nextKey(words, at)));
  return owns ? [...person.slice(0, -1), word(`${person.at(-1)?.text}'s`)] : person;
}

/** "My dad", "a regular customer". One who cannot be named in so few words, like "the person I hired", is empty. */
function peopleIn(words: Words): Words[] {
  return words.flatMap(({ key }, at) => {
    const start = [at - 1, at - 2].find((from) => from >= 0 && DETERMINERS.has(keyAt(words, from)));
    if (
      start === undefined ||
      isPlural(key) ||
      isPast(key) ||
      !(isPerson(key) || key.endsWith("-year-old") || MEN.test(key) || WOMEN.test(key))
    )
      return [];
    return [/^(?:i|we|who|that)$/.test(nextKey(words, at)) ? [] : withMark(words.slice(start, at + 1), "")];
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
    words.find(({ key }) => PETS.test(key)) ?? (isOnePet && findTerm([lastKey(words)]) ? words.at(-1) : undefined);
  return pet && [word(hasWord(words, "my") ? "my" : "this"), word(pet.text)];
}
