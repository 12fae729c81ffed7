import { isAdverb, isGerund, isPast, isPerson, isPlural, tagsOf } from "./lexicon.ts";
import type { Clause } from "./read-clause.ts";
import * as lists from "./word-lists.ts";
import { hasAny, hasWord, keyAt, keys, lastKey, type Words, withMark, word } from "./words.ts";

const AS_YOU = new Map(
  Object.entries({
    i: "you",
    me: "you",
    my: "your",
    mine: "yours",
    myself: "yourself",
    we: "you",
    us: "you",
    our: "your",
    ours: "yours",
    ourselves: "yourself",
  }),
);
const AFTER_YOU = new Map(Object.entries({ am: "are", was: "were", "wasn't": "weren't" }));
const CONTRACTED = new Map(Object.entries({ is: "'s", are: "'re", am: "'m" }));
const LONGEST_NAME = 3;

/** Where the noun stands that a phrase is about: "engineer" in "the best engineer I ever hired". */
export function headAt(phrase: Words): number {
  const end = phrase.findIndex(({ key }, at) => {
    const next = keyAt(phrase, at + 1);
    const describes =
      at > 1 && (isGerund(key) || isPast(key)) && (lists.DETERMINERS.has(next) || lists.PREPOSITIONS.has(next));
    return (
      at > 0 &&
      (describes || (lists.PREPOSITIONS.has(key) && key !== "of") || /^(?:who|which|that|i|we|you|they)$/.test(key))
    );
  });
  return (end < 0 ? phrase.length : end) - 1;
}

export function isPersonSubject(subject: Words): boolean {
  const isActivity = isGerund(keyAt(subject, 0)) && subject.length !== 2;
  const head = subject[headAt(subject)];
  // A "bill" is no Bill.
  const isThing = head?.text === head?.key && /Name/.test(tagsOf(head?.key ?? ""));
  return !isActivity && (hasWord(subject, "who") || (!isThing && isPerson(head?.key ?? "")));
}

/** The pronoun for the clause's subject; nothing for one person, who may be he or she. */
export function pronounOf({ subject, plural, verb }: Clause): string | undefined {
  const first = keyAt(subject, 0);
  if (subject.length === 1 && (lists.SUBJECT_PRONOUNS.has(first) || first === "there")) return subject[0]?.text;
  if (hasAny(subject, lists.INDEFINITES) || lastKey(subject).endsWith("-old")) return undefined;
  const speaks = /^(?:say|ask|tell|think|want|quote|laugh|cry|call|write|decide|quit|resign)$/.test(verb?.base ?? "");
  return plural
    ? "they"
    : speaks || isPersonSubject(subject) || /^one (?:in|of|out)\b/.test(keys(subject))
      ? undefined
      : "it";
}

/** A pronoun and what is said of it, contracted as in speech: "it's dense". */
export function withPronoun(pronoun: string, said: Words): Words {
  return [word(pronoun), ...said.map((each, at) => (at === 0 ? { ...each, short: CONTRACTED.get(each.key) } : each))];
}

/** The creator's own words, said of the viewer. */
export function toYou(words: Words): Words {
  return words.map((each, at) => {
    const previous = keyAt(words, at - (isAdverb(keyAt(words, at - 1)) ? 2 : 1));
    const agrees = at > 0 && (previous === "i" || (/^(?:and|but)$/.test(previous) && keyAt(words, 0) === "i"));
    const text =
      each.text === "US" ? undefined : (AS_YOU.get(each.key) ?? (agrees ? AFTER_YOU.get(each.key) : undefined));
    return text ? { ...word(text, each.mark), short: each.short && "'re" } : each;
  });
}

/**
 * Two clauses, ready to be said with the later one first. Its "it" or "they" trades places with the noun that it stood
 * for: "you shape your bread too early ... it's dense". Nothing where that noun is in doubt.
 */
export function reversed(earlier: Clause, later: Words): [first: Words, then: Words] | undefined {
  const at = later.findIndex(
    ({ key }, index) =>
      lists.BACK_REFERENCES.has(key) ||
      (/^(?:ones?|there)$/.test(key) && index > 0 && (key === "ones" || index === later.length - 1)),
  );
  const reference = later[at];
  // An "it" that both clauses use, with no noun for it in the first, stands for nothing in either.
  const isShared =
    reference &&
    earlier.subject.length === 1 &&
    earlier.rest.some(({ key }) => key === reference.key) &&
    !hasAny(earlier.rest, lists.DETERMINERS);
  if (!reference || isShared) return [later, earlier.words];
  if (!/^(?:it|they|them)$/.test(reference.key)) return undefined;
  const plural = reference.key !== "it";
  const named = (noun: Words): Words => later.toSpliced(at, 1, ...withMark(noun, reference.mark));
  const { words, subject, rest, verbAt } = earlier;

  if (subject.length > 0 && !lists.SUBJECT_PRONOUNS.has(keyAt(subject, 0))) {
    const hasRival = rest.some(({ key }) => lists.DETERMINERS.has(key) || lists.PREPOSITIONS.has(key) || isPlural(key));
    // In "our webinar attendance doubled when we cut it", what was cut is the webinar.
    const isMeasure = lists.MEASURES.has(lastKey(subject)) && subject.length > 1;
    const isPlain =
      subject.length <= LONGEST_NAME &&
      !isMeasure &&
      !hasAny(subject, lists.QUANTIFIERS) &&
      !subject.some(({ key }) => key.endsWith("'s"));
    if (hasRival || !isPlain || earlier.plural !== plural) return undefined;
    return [named(subject), withPronoun(plural ? "they" : "it", words.slice(subject.length))];
  }
  const isObject = /^(?:the|your|my|our)$/.test(keyAt(rest, 0)) && rest.length <= LONGEST_NAME;
  const isWhole = !hasAny(rest, lists.PREPOSITIONS, lists.PARTICLES, lists.LATE_ADVERBS);
  if (!isObject || !isWhole || isPlural(lastKey(rest)) !== plural) return undefined;
  return [named(rest), [...words.slice(0, verbAt + 1), word(plural ? "them" : "it")]];
}
