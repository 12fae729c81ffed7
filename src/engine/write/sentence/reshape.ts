import { hasInnerClause } from "./find-verb.ts";
import { isAdverb, isBaseVerb, isGerund, isPast, verbOf } from "./lexicon.ts";
import type { Clause } from "./read-clause.ts";
import { pronounOf } from "./reference.ts";
import { STATES } from "./verb-kinds.ts";
import * as lists from "./word-lists.ts";
import { hasAny, isSpeaker, keyAt, keys, say, type Words, word } from "./words.ts";

const SINGULAR_AUXILIARIES = new Map(
  Object.entries({
    are: "is",
    were: "was",
    have: "has",
    do: "does",
    "aren't": "isn't",
    "weren't": "wasn't",
    "haven't": "hasn't",
    "don't": "doesn't",
  }),
);

/** True where the clause can be moved or turned round as one piece: it hides no second clause of equal rank. */
export function isSimple({ words, rest }: Clause): boolean {
  if (words.slice(0, -1).some(({ mark }, at) => /[;:—–-]/.test(mark) || (mark && at < words.length - rest.length)))
    return false;
  return !rest.some(({ key }, at) => {
    const next = keyAt(rest, at + 1);
    if (/^(?:but|because|although|though|then|yet|which)$/.test(key)) return next !== "of";
    const opensClause = lists.SUBJECT_PRONOUNS.has(next) || isAdverb(next) || isPast(next) || /n't$/.test(next);
    if (/^(?:and|or|so)$/.test(key))
      return opensClause || (verbOf(next) !== undefined && !isGerund(next)) || !!rest[at - 1]?.mark;
    const isSpliced = opensClause || isBaseVerb(next) || hasInnerClause(rest.slice(at + 1));
    return rest[at]?.mark === "," && isSpliced && next !== "not";
  });
}

/** True where the clause tells how things are, and not something that happens. */
export function isState({ verb }: Clause): boolean {
  return STATES.has(verb?.base ?? "be");
}

/** True where the clause only reports another: "I thought it was broken". */
export function isReport({ verb, rest }: Clause): boolean {
  if (/^(?:in|within|no to|yes to) \S/.test(keys(rest)) && !hasInnerClause(rest)) return false;
  return /^(?:learn|find)$/.test(verb?.base ?? "")
    ? /^(?:out|that|i|we|you|it|they|he|she)$/.test(keyAt(rest, 0))
    : lists.REPORTING_VERBS.has(verb?.base ?? "");
}

/** The helping verb of the clause's question: its own, or a form of "do". */
function helperOf(clause: Clause): string | undefined {
  if (clause.auxiliary) return clause.auxiliary;
  if (!clause.verb || clause.tense === "unclear" || clause.tense === "command") return undefined;
  return clause.tense === "past" ? "did" : clause.plural ? "do" : "does";
}

/** The clause in the order of a question: "is your bread dense", "did we cut it". */
export function ask(clause: Clause, rest = clause.rest, stress = ""): string | undefined {
  // In "now I plan them", the subject has taken in an opening word, which no helper can stand before.
  if (isAdverb(keyAt(clause.subject, 0)) && isSpeaker(clause.subject.slice(1))) return undefined;
  const { words, subject, finiteAt, verbAt, verb } = clause;
  const helper = helperOf(clause);
  if (!helper || subject.length === 0 || !isSimple(clause) || lists.NEGATIONS.has(keyAt(subject, 0))) return undefined;
  const adverbs = words.slice(subject.length, finiteAt);
  // "They just don't know" cannot become "don't they just know".
  if (keyAt(subject, 0) === "here" || (adverbs.length > 0 && lists.NEGATED_AUXILIARIES.has(keyAt(words, finiteAt))))
    return undefined;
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

/** What is said of the subject, as it would follow "to": "be dense", "be costing us". Nothing under a modal. */
export function infinitive(clause: Clause): Words | undefined {
  const { words, subject, finiteAt, verbAt, auxiliary = "" } = clause;
  if (!auxiliary || clause.negated || !isSimple(clause)) return predicate(clause, "base");
  const said = [...words.slice(subject.length, finiteAt), ...words.slice(finiteAt + 1, verbAt + 1), ...clause.rest];
  if (auxiliary === "will") return said;
  return lists.BE.has(auxiliary) || lists.HAVE.has(auxiliary)
    ? [word(lists.BE.has(auxiliary) ? "be" : "have"), ...said]
    : undefined;
}

/** The opposite of a plain clause: "squats don't hurt" from "squats hurt". */
export function deny(clause: Clause): Words | undefined {
  const { words, subject, finiteAt, auxiliary, verb } = clause;
  const helper = helperOf(clause);
  if (!helper || !verb || clause.negated || finiteAt > subject.length || !isSimple(clause)) return undefined;
  const after = words.slice(finiteAt + 1);
  return [...subject, word(negativeOf(helper)), ...(auxiliary ? after : [word(verb.base), ...after])];
}

function negativeOf(helper: string): string {
  return [...lists.NEGATED_AUXILIARIES].find(([, plain]) => plain === helper)?.[0] ?? `${helper} not`;
}

/** The opposite of a plainly negated clause: "squats hurt your knees" from "squats don't hurt your knees". */
export function affirm(clause: Clause): Words | undefined {
  const { words, subject, finiteAt, verbAt, verb, auxiliary, rest } = clause;
  const shortened = lists.NEGATED_AUXILIARIES.has(keyAt(words, finiteAt));
  const after = words.slice(finiteAt + (shortened ? 1 : 2));
  if (
    !auxiliary ||
    /^(?:may|might)$/.test(auxiliary) ||
    !(shortened || keyAt(words, finiteAt + 1) === "not") ||
    finiteAt !== subject.length
  )
    return undefined;
  // "Doesn't always" denies "always does".
  const always = keyAt(after, 0) === "always" ? after.slice(0, 1) : [];
  const bound = hasAny(after.slice(always.length), lists.NEEDS_NEGATION, lists.HEDGES, lists.NEGATIONS);
  if (bound || !isSimple(clause) || !after.length || /^(?:just|only|really|actually)$/.test(keyAt(after, 0)))
    return undefined;
  if (!lists.DO.has(auxiliary))
    return [
      ...subject,
      { ...word(auxiliary), short: auxiliary === "are" ? "'re" : auxiliary === "is" ? "'s" : undefined },
      ...after,
    ];
  if (!verb || after.length - always.length !== words.length - verbAt) return undefined;
  return [
    ...subject,
    ...always,
    word(auxiliary === "did" ? verb.past : auxiliary === "does" ? verb.present : verb.base),
    ...rest,
  ];
}

/** "It doesn't", "they can": the clause as a reply to its own question. */
export function shortAnswer(clause: Clause): string | undefined {
  const [pronoun, helper] = [pronounOf(clause), helperOf(clause)];
  if (!pronoun || !helper) return undefined;
  return `${pronoun} ${clause.negated ? negativeOf(helper) : helper}`;
}

/** The clause's tensed verb as it would follow "what" or "which". */
export function singularVerb({ words, finiteAt, plural, tense, auxiliary, verb }: Clause): string | undefined {
  const finite = keyAt(words, finiteAt);
  if (auxiliary) return SINGULAR_AUXILIARIES.get(finite) ?? finite;
  return tense === "unclear" ? undefined : plural && tense === "present" ? verb?.present : finite;
}
