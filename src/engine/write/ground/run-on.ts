import { auxiliaryOf, isAdverb, isNoun, isPast, verbOf } from "../sentence/lexicon.ts";
import * as lists from "../sentence/word-lists.ts";
import { isAny, keyAt, keys, lastKey, type Words } from "../sentence/words.ts";

const NEEDS_AN_OBJECT =
  /^(?:buy|make|use|need|want|own|sell|send|find|see|hire|build|order|keep|open|test|check|try|like|love|get|teach)$/;

/** True for a verb that surely carries a tense, and so heads a clause. */
export function isTensedAt(words: Words, at: number): boolean {
  let end = at;
  while (end > 0 && isAdverb(keyAt(words, end - 1))) end--;
  const [previous, key] = [keyAt(words, end - 1), keyAt(words, at)];
  if (
    isAdverb(key) ||
    auxiliaryOf(previous) ||
    /^(?:to|be|been|get|got)$/.test(previous) ||
    lists.DETERMINERS.has(previous)
  )
    return false;
  if (auxiliaryOf(key) || /^(?:i|we|he|she|they)$/.test(previous)) return true;
  const verb = verbOf(key);
  return (
    (isPast(key) && verb?.base !== key && !lists.PREPOSITIONS.has(previous)) ||
    (previous === "it" && verb?.present === key)
  );
}

/** In "the plan we dropped last year" the verb has no object of its own, because the noun before is its object. */
export function isRelative(before: Words, clause: Words): boolean {
  const previous = lastKey(before);
  if (/\b(?:the|every) (?:\w+ )?(?:day|days|week|year|time|moment|minute|thing)$/.test(keys(before.slice(-3))))
    return keyAt(before, before.length - 2) !== "first";
  if (/\b(?:and|but) all$/.test(keys(before.slice(-2)))) return true;
  if (lists.INDEFINITES.has(previous) || keyAt(clause, 1) === "ever") return true;
  if (!isNoun(previous) || isAny(previous, lists.TIME_UNITS, lists.TIMES)) return false;
  const verbAt = clause.findIndex(({ key }, at) => at > 0 && !isAdverb(key) && !auxiliaryOf(key));
  const after = clause.slice(verbAt + 1).find(({ key }) => !isAdverb(key))?.key ?? "";
  const lacksObject = after === "" || isPast(after) || isAny(after, lists.COORDINATORS, lists.PREPOSITIONS);
  return (
    auxiliaryOf(after) !== undefined ||
    (NEEDS_AN_OBJECT.test(verbOf(keyAt(clause, verbAt))?.base ?? "") && lacksObject && after !== "to")
  );
}

/** True where words have more clauses than joints, or stop at a joint: the ends of a sentence were guessed wrongly. */
export function runsOn(words: Words): boolean {
  let expected = 1;
  let isOpen = false;
  for (const [at, { key }] of words.entries()) {
    if (isTensedAt(words, at)) [expected, isOpen] = [expected - 1, false];
    if (expected < 0) return true;
    const joins =
      isAny(key, lists.COORDINATORS, lists.SUBORDINATORS, lists.WH_WORDS) || /^(?:that|before|after|since)$/.test(key);
    const embeds = lists.REPORTING_VERBS.has(verbOf(key)?.base ?? "") || key === "found" || key === "felt";
    const relates = at > 0 && /^(?:i|we|he|she|they)$/.test(key) && isRelative(words.slice(0, at), words.slice(at));
    const opensTwo = (/^(?:if|when)$/.test(key) && at < 2) || (relates && keyAt(words, at - 1) === "all");
    if (joins || embeds || relates) expected = Math.max(expected, opensTwo ? 2 : 1);
    isOpen ||= key === "and" && (lists.PREPOSITIONS.has(keyAt(words, at + 1)) || keyAt(words, at + 1) === "when");
  }
  return isOpen || auxiliaryOf(lastKey(words)) !== undefined || / and when (?!.* and )/.test(keys(words));
}
