import { isAdverb, isGerund, isPast, isPerson, isPlural, verbOf } from "./lexicon.ts";
import type { Clause } from "./read-clause.ts";
import * as lists from "./word-lists.ts";
import { hasAny, keyAt, say, type Word, type Words, word } from "./words.ts";

const AS_YOU: Record<string, string> = {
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
};
const LONGEST_SWAPPED_SUBJECT = 4;

/** True where the clause can be moved or turned round as one piece: it hides no second clause of equal rank. */
export function isSimple({ words, rest }: Clause): boolean {
  if (words.slice(0, -1).some(({ mark }, at) => /[;:—–-]/.test(mark) || (mark && at < words.length - rest.length)))
    return false;
  return !rest.some(({ key }, at) => {
    const next = keyAt(rest, at + 1);
    if (/^(?:but|because|although|though|then|yet|which)$/.test(key)) return true;
    const opensClause = lists.SUBJECT_PRONOUNS.has(next) || isAdverb(next) || isPast(next) || /n't$/.test(next);
    if (/^(?:and|or|so)$/.test(key))
      return opensClause || (verbOf(next) !== undefined && !isGerund(next)) || !!rest[at - 1]?.mark;
    return rest[at]?.mark === "," && (opensClause || verbOf(next)?.base === next) && next !== "not";
  });
}

/** The helping verb of the clause's question: its own, or a form of "do". */
export function helperOf(clause: Clause): string | undefined {
  if (clause.auxiliary) return clause.auxiliary;
  if (!clause.verb || clause.tense === "unclear" || clause.tense === "command") return undefined;
  return clause.tense === "past" ? "did" : clause.plural ? "do" : "does";
}

/** The clause in the order of a question: "is your bread dense", "did we cut it". */
export function ask(clause: Clause, rest = clause.rest, stress = ""): string | undefined {
  const { words, subject, finiteAt, verbAt, verb } = clause;
  const helper = helperOf(clause);
  if (!helper || subject.length === 0 || !isSimple(clause) || lists.NEGATIONS.has(keyAt(subject, 0))) return undefined;
  const adverbs = words.slice(subject.length, finiteAt);
  const verbs = clause.auxiliary ? say(words.slice(finiteAt + 1, verbAt + 1)) : verb?.base;
  const first = clause.auxiliary ? keyAt(words, finiteAt) : helper;
  const stressed = adverbs.length || isAdverb(keyAt(words, finiteAt + 1)) ? "" : stress;
  return [first === "cannot" ? "can't" : first, say(subject), stressed, say(adverbs), verbs, say(rest)]
    .filter(Boolean)
    .join(" ");
}

/** What the subject does, with its verb in another form: "deleting our cheapest plan". */
export function predicate(
  clause: Clause,
  form: "base" | "gerund" | "participle",
  rest = clause.rest,
): Words | undefined {
  const plain = !clause.auxiliary || (clause.tense === "command" && clause.verbAt > clause.finiteAt);
  if (!clause.verb || !plain || !isSimple(clause) || (clause.negated && clause.tense !== "command")) return undefined;
  const adverbs = clause.tense === "command" ? [] : clause.words.slice(clause.subject.length, clause.finiteAt);
  return [...adverbs, word(clause.verb[form]), ...rest];
}

/** The opposite of a plainly negated clause: "squats hurt your knees" from "squats don't hurt your knees". */
export function affirm(clause: Clause): Words | undefined {
  const { words, subject, finiteAt, verbAt, verb, auxiliary, rest } = clause;
  const shortened = lists.NEGATED_AUXILIARIES.has(keyAt(words, finiteAt));
  const after = words.slice(finiteAt + (shortened ? 1 : 2));
  if (!auxiliary || !(shortened || keyAt(words, finiteAt + 1) === "not") || finiteAt !== subject.length)
    return undefined;
  const bound = [lists.NEEDS_NEGATION, lists.HEDGES, lists.NEGATIONS].some((set) => hasAny(after, set));
  if (bound || !isSimple(clause) || !after.length || /^(?:just|only|really|actually)$/.test(keyAt(after, 0)))
    return undefined;
  if (!lists.DO.has(auxiliary))
    return [
      ...subject,
      { ...word(auxiliary), short: auxiliary === "are" ? "'re" : auxiliary === "is" ? "'s" : undefined },
      ...after,
    ];
  if (!verb || after.length !== words.length - verbAt) return undefined;
  return [...subject, word(auxiliary === "did" ? verb.past : auxiliary === "does" ? verb.present : verb.base), ...rest];
}

/** The pronoun for the clause's subject; nothing for one person, who may be he or she. */
export function pronounOf({ subject, plural }: Clause): string | undefined {
  const first = keyAt(subject, 0);
  if (subject.length === 1 && (lists.SUBJECT_PRONOUNS.has(first) || first === "there")) return subject[0]?.text;
  if (hasAny(subject, lists.INDEFINITES)) return undefined;
  return plural ? "they" : isPersonSubject(subject) ? undefined : "it";
}

/** "It doesn't", "they can": the clause as a reply to its own question. */
export function shortAnswer(clause: Clause): string | undefined {
  const [pronoun, helper] = [pronounOf(clause), helperOf(clause)];
  if (!pronoun || !helper) return undefined;
  const negative = [...lists.NEGATED_AUXILIARIES].find(([, plain]) => plain === helper)?.[0] ?? `${helper} not`;
  return `${pronoun} ${clause.negated ? negative : helper}`;
}

/** The noun that a phrase is about: "engineer" in "the best engineer I ever hired". */
export function headOf(phrase: Words): Word | undefined {
  const end = phrase.findIndex(
    ({ key }, at) =>
      at > 0 &&
      ((lists.PREPOSITIONS.has(key) && key !== "of") ||
        /^(?:who|which|that|i|we|you|they)$/.test(key) ||
        (at > 1 &&
          (isGerund(key) || isPast(key)) &&
          (lists.DETERMINERS.has(keyAt(phrase, at + 1)) || lists.PREPOSITIONS.has(keyAt(phrase, at + 1))))),
  );
  return phrase.at(end < 0 ? -1 : end - 1);
}

export function isPersonSubject(subject: Words): boolean {
  if (isGerund(keyAt(subject, 0))) return false;
  const head = headOf(subject);
  return subject.some(({ key }) => key === "who") || isPerson(head?.key ?? "") || /^(?:hire|ex)$/.test(head?.key ?? "");
}

/** The creator's own words, said of the viewer. */
export function toYou(words: Words): Words {
  return words.map((each, at) => {
    const afterI = keyAt(words, at - 1) === "i" || (isAdverb(keyAt(words, at - 1)) && keyAt(words, at - 2) === "i");
    const verb =
      afterI || keyAt(words, at - 1) === "and" ? { am: "are", was: "were", "wasn't": "weren't" }[each.key] : undefined;
    const text = Object.hasOwn(AS_YOU, each.key) && each.text !== "US" ? AS_YOU[each.key] : afterI ? verb : undefined;
    return typeof text === "string" ? { ...word(text, each.mark), short: each.short && "'re" } : each;
  });
}

/**
 * Two clauses, ready to be said with the later one first. Its "it" or "they" trades places with the noun that it stood
 * for: "you shape your bread too early ... it is dense". Nothing where that noun is in doubt.
 */
export function reversed(earlier: Clause, later: Words): [first: Words, then: Words] | undefined {
  const references = later.filter(({ key }) => lists.BACK_REFERENCES.has(key) || /^(?:one|ones|there|them)$/.test(key));
  const [reference] = references;
  if (!reference || (reference.key === "one" && references.length === 1 && later.at(-1) !== reference))
    return [later, earlier.words];
  if (!/^(?:it|they|them)$/.test(reference.key)) return undefined;
  const plural = reference.key !== "it";
  const put = (noun: Words): Words =>
    later.flatMap((each) =>
      each === reference
        ? noun.map((part, at) => (at === noun.length - 1 ? { ...part, mark: each.mark } : part))
        : each,
    );
  const hasOtherNoun = earlier.rest.some(
    ({ key }) => lists.DETERMINERS.has(key) || lists.PREPOSITIONS.has(key) || isPlural(key),
  );
  const { subject, rest } = earlier;
  const isPronoun = subject.length === 0 || lists.SUBJECT_PRONOUNS.has(keyAt(subject, 0));
  if (
    !isPronoun &&
    !hasOtherNoun &&
    earlier.plural === plural &&
    subject.length <= LONGEST_SWAPPED_SUBJECT &&
    !lists.QUANTIFIERS.has(keyAt(subject, 0))
  ) {
    return [put(subject), [word(plural ? "they" : "it"), ...earlier.words.slice(subject.length)]];
  }
  const isObject =
    /^(?:the|your|my|our)$/.test(keyAt(rest, 0)) &&
    rest.length <= 3 &&
    !hasAny(rest, lists.PREPOSITIONS) &&
    !hasAny(rest, lists.PARTICLES);
  if (!isPronoun || !isObject || isPlural(keyAt(rest, -1)) !== plural || lists.LATE_ADVERBS.has(keyAt(rest, -1)))
    return undefined;
  return [put(rest), [...earlier.words.slice(0, earlier.verbAt + 1), word(plural ? "them" : "it")]];
}
