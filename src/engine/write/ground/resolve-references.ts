import { findAmount } from "../sentence/find-amount.ts";
import { isGerund, isNoun, isPerson, isPlural } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import {
  DETERMINERS,
  INDEFINITES,
  NEGATIONS,
  QUANTIFIERS,
  SUBJECT_PRONOUNS,
  TIME_UNITS,
} from "../sentence/word-lists.ts";
import { hasAny, keyAt, type Words, withMark, word } from "../sentence/words.ts";
import { danglingPronounAt, uncountedNumberAt } from "./stands-alone.ts";

const MEN = /^(?:dad|father|son|husband|brother|boyfriend|grandpa|grandad|grandfather|uncle|nephew)$/;
const WOMEN = /^(?:mom|mum|mother|daughter|wife|sister|girlfriend|grandma|gran|nan|grandmother|aunt|niece)$/;
const LONGEST_NAME = 4;

/** What a sentence may lean on: those said before it, nearest first, and the topic where that is a plain thing. */
export interface Surroundings {
  earlier: readonly Words[];
  thing?: Words;
  topic?: Words;
}

/** The words with a dangling pronoun or bare number spelled out, where only one reading is possible. */
export function resolveReferences(words: Words, surroundings: Surroundings): Words {
  const counted = withCountedNoun(words, surroundings.earlier);
  const at = danglingPronounAt(counted);
  const noun = at < 0 ? undefined : referentOf(counted, at, surroundings);
  if (!noun) return counted;
  const rest = counted.slice(at + 1).map((each, index) => (index === 0 ? { ...each, short: undefined } : each));
  return [...counted.slice(0, at), ...withMark(noun, counted[at]?.mark ?? ""), ...rest];
}

/** "All 16" after "I had 16 rounds". */
function withCountedNoun(words: Words, earlier: readonly Words[]): Words {
  const at = uncountedNumberAt(words);
  const number = words[at];
  for (const sentence of number ? earlier : []) {
    const amount = findAmount(
      sentence,
      Math.max(
        0,
        sentence.findIndex(({ key }) => key === number?.key),
      ),
    );
    const said = amount?.kind === "count" ? sentence.slice(amount.from, amount.to) : [];
    if (keyAt(said, 0) === number?.key) return words.toSpliced(at, 1, ...withMark(said, number.mark));
  }
  return words;
}

function referentOf(words: Words, at: number, { earlier, thing, topic = [] }: Surroundings): Words | undefined {
  const pronoun = keyAt(words, at);
  if (/^(?:he|him|his|she|her)$/.test(pronoun)) {
    const sex = /^h[ei][ms]?$/.test(pronoun) ? MEN : WOMEN;
    const named = topic.findIndex(({ key }, index) => sex.test(key) && keyAt(topic, index - 1) === "my");
    const person = personIn(earlier, sex) ?? (named > 0 ? topic.slice(named - 1, named + 1) : undefined);
    const owns = pronoun === "his" || (pronoun === "her" && isNoun(keyAt(words, at + 1)) && !words[at]?.mark);
    return person && owns ? [...person.slice(0, -1), word(`${person.at(-1)?.text}'s`)] : person;
  }
  const opens = at === 0 || (at === 1 && isGerund(keyAt(words, 0)));
  if (!opens || !/^(?:it|they|them)$/.test(pronoun)) return undefined;
  const plural = pronoun !== "it";
  const previous = earlier[0] && readStatement(earlier[0]);
  const thingFits = thing && isPlural(keyAt(thing, -1)) === plural ? thing : undefined;
  if (!earlier[0] || keyAt(earlier[0], 0) === pronoun) return earlier.length < 2 ? thingFits : undefined;
  if (thingFits && earlier[0].some(({ key }) => key.replace(/s$/, "") === keyAt(thingFits, -1).replace(/s$/, "")))
    return thingFits;

  // The subject before is the referent only if it has no rival in its own sentence.
  if (!previous || previous.second || at > 0) return undefined;
  const { subject, rest } = previous.main;
  const isThing = !SUBJECT_PRONOUNS.has(keyAt(subject, 0)) && !hasAny(subject, INDEFINITES, NEGATIONS, QUANTIFIERS);
  const hasRival = rest.some(({ key }) => isNoun(key) && !TIME_UNITS.has(key) && isPlural(key) === plural);
  const isNamed =
    subject.length > 0 &&
    subject.length <= LONGEST_NAME &&
    isNoun(keyAt(subject, -1)) &&
    !/^(?:an?|this|that)$/.test(keyAt(subject, 0));
  return isThing && isNamed && !hasRival && previous.main.plural === plural ? subject : undefined;
}

/** "My dad": the only one of the right sex in the sentences before, or else the only person in the very last. */
function personIn(earlier: readonly Words[], sex: RegExp): Words | undefined {
  const people = earlier.map((sentence) =>
    sentence.flatMap(({ key }, at) => {
      const start = [at - 1, at - 2].find((from) => from >= 0 && DETERMINERS.has(keyAt(sentence, from)));
      const isOne =
        (isPerson(key) || MEN.test(key) || WOMEN.test(key)) &&
        !isPlural(key) &&
        !(MEN.test(key) || WOMEN.test(key) ? !sex.test(key) : false);
      // "The person I hired" is nobody without its ending.
      const isWhole = !/^(?:i|we|who|that)$/.test(keyAt(sentence, at + 1));
      return isOne && start !== undefined && !isWhole
        ? [[]]
        : isOne && start !== undefined
          ? [withMark(sentence.slice(start, at + 1), "")]
          : [];
    }),
  );
  const nearest = people.find((found) => found.length > 0) ?? [];
  const all = new Set(people.flat().map((person) => keyAt(person, -1)));
  const sure = nearest.length === 1 && (all.size === 1 || nearest === people[0]);
  return sure && nearest[0]?.length ? nearest[0] : undefined;
}
