import { findAmount } from "../../sentence/find-amount.ts";
import { isAdjective, isGerund, isPlural } from "../../sentence/lexicon.ts";
import { isNounPhrase, nounPhraseEnd } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { isPersonSubject, pronounOf, withPronoun } from "../../sentence/reference.ts";
import { isSimple } from "../../sentence/reshape.ts";
import { DAMAGES, HARMS, HELPS } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, hasWord, isAny, keyAt, keys, lastKey, type Words, word } from "../../sentence/words.ts";
import { anyOf, fair, type Offers, strong } from "./angle.ts";

const NAMES_NOTHING = /^(?:there|it|this|that|these|those|only|no)$/;

/** Something does the viewer harm or good: the effect goes first, and the subject is the culprit or the cure. */
export function* effectAngles(clause: Clause): Offers {
  const { words, subject, verb, rest, auxiliary = "", verbAt } = clause;
  const isNamed =
    !isAny(keyAt(subject, 0), lists.SUBJECT_PRONOUNS, lists.QUANTIFIERS, lists.INDEFINITES) &&
    !NAMES_NOTHING.test(keys(subject));
  const hasObject =
    rest.length > 0 && !isAny(keyAt(rest, 0), lists.PREPOSITIONS, lists.SUBORDINATORS, lists.LATE_ADVERBS);
  const isPassive = lists.BE.has(auxiliary) && !isGerund(keyAt(words, verbAt));
  if (!verb || !isNamed || !hasObject || isPassive || clause.negated || clause.tense !== "present" || !isSimple(clause))
    return;
  if (/^(?:should|must|would)$/.test(auxiliary) || hasAny(words, lists.FIRST_PERSON, lists.NEGATIONS)) return;
  if (isAny(verb.base, HARMS, DAMAGES)) yield* harmAngles(clause);
  if (!isPersonSubject(subject) && !hasWord(rest, "than")) yield* helpAngles(clause);
}

function* harmAngles(clause: Clause): Offers {
  const { words, subject, verb, rest, verbAt } = clause;
  // Vinegar that kills weeds is no danger to the viewer.
  const isPrized =
    /^(?:productivity|creativity|focus|motivation|sales|trust|morale|sleep|progress|conversions|reach)$/.test(
      keys(rest),
    );
  if (!hasAny(rest, lists.SECOND_PERSON) && !isPrized && !DAMAGES.has(verb?.base ?? "")) return;
  const pronoun = pronounOf(clause);
  const compares = hasWord(rest, "than");
  yield* anyOf(
    fair.warning`Don't let ${subject} ${verb?.base} ${isNounPhrase(rest) && !hasAny(rest, lists.DETERMINERS) && !findAmount(rest) ? "your" : ""} ${!compares && rest}.`,
    fair.warning`Watch out for ${subject}. ${pronoun && withPronoun(pronoun, words.slice(subject.length))}.`,
  );
  const end = keyAt(rest, 0) === "your" ? nounPhraseEnd(rest) : -1;
  const [victim, after] = [rest.slice(0, end), rest.slice(end)];
  if (end > 0 && !hasWord(victim, "of"))
    yield strong.callout`Worried about ${victim}? ${words.slice(0, verbAt + 1)} ${isPlural(lastKey(victim)) ? "them" : "it"} ${after}.`;
}

function* helpAngles(clause: Clause): Offers {
  const { words, subject, verb, rest, auxiliary = "", plural } = clause;
  const base = verb?.base ?? "";
  const forYou = keyAt(rest, 0) === "you" && rest.length > 1;
  const enabled = base === "help" && forYou && rest.slice(keyAt(rest, 1) === "to" ? 2 : 1);
  const gained =
    /^(?:save|earn|get)$/.test(base) &&
    forYou &&
    nounPhraseEnd(rest, 1) !== 1 &&
    !isAdjective(keyAt(rest, 1)) &&
    !/ed$/.test(keyAt(rest, 1));
  const goal: Words | false =
    enabled || (gained ? [word(base), ...rest.slice(1)] : HELPS.has(base) && [word(base), ...rest]);
  if (hasAny(words, lists.HEDGES) || hasAny(rest, lists.BACK_REFERENCES)) return;
  const helper = lists.MODALS.has(auxiliary) ? auxiliary : "";
  const does = enabled ? (helper || plural ? "help" : "helps") : helper || plural ? "do that" : "does that";
  yield strong.callout`Want to ${goal}? ${subject} ${helper} ${does}.`;
}
