import { findAmount } from "../../sentence/find-amount.ts";
import { isAdjective, isGerund, isNumber, isParticiple, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase, nounPhraseEnd } from "../../sentence/noun-phrase.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { isPersonSubject, pronounOf, withPronoun } from "../../sentence/reference.ts";
import { ask, isSimple } from "../../sentence/reshape.ts";
import { DAMAGES, HARMS, HELPS, UNWELCOME, WELCOME } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, isAny, keyAt, keys, lastKey, type Words, word } from "../../sentence/words.ts";
import { anyOf, fair, type Offers, strong } from "./angle.ts";

/** Verbs that follow "makes you". */
const SEEMS = /^(?:look|feel|sound|taste|smell|gain|lose|last|hurt)$/;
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
  if (/^(?:make|keep)$/.test(verb.base)) yield* causingAngles(clause);
  if (!isPersonSubject(subject) && !rest.some(({ key }) => key === "than")) yield* helpAngles(clause);
}

/** "Your resume is rejected by a robot": the doer goes first, or is asked for. */
export function* passiveAngles(clause: Clause): Offers {
  const { words, subject, finiteAt, tense, negated } = clause;
  const by = words.findIndex(({ key }) => key === "by");
  const [deed, doer] = [keyAt(words, by - 1), words.slice(by + 1)];
  const voice = keys(words.slice(finiteAt, by - 1));
  const verb =
    isParticiple(deed) && /^(?:(?:is|are|was|were)(?: being| getting)?|gets?|got)$/.test(voice)
      ? verbOf(deed)
      : undefined;
  if (
    !verb ||
    negated ||
    finiteAt > subject.length ||
    !isNounPhrase(doer) ||
    hasAny(doer, lists.TIMES, lists.BACK_REFERENCES) ||
    isNumber(keyAt(doer, 0))
  )
    return;
  if (hasAny(subject, lists.NEGATIONS) || /^(?:i|we|he|she|they)$/.test(keys(subject))) return;
  const said = (plural: boolean): string => {
    if (tense === "past") return verb.past;
    return voice.endsWith("ing") ? `${plural ? "are" : "is"} ${verb.gerund}` : plural ? verb.base : verb.present;
  };
  yield strong.bold_claim`${doer} ${said(isPlural(lastKey(doer)))} ${subject}.`;
  yield strong.question`${isPersonSubject(doer) ? "Who" : "What"} ${said(false)} ${subject}? ${doer}.`;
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
  const compares = rest.some(({ key }) => key === "than");
  yield* anyOf(
    fair.warning`Don't let ${subject} ${verb?.base} ${isNounPhrase(rest) && !hasAny(rest, lists.DETERMINERS) && !findAmount(rest) ? "your" : ""} ${!compares && rest}.`,
    fair.warning`Watch out for ${subject}. ${pronoun && withPronoun(pronoun, words.slice(subject.length))}.`,
  );
  const end = keyAt(rest, 0) === "your" ? nounPhraseEnd(rest) : -1;
  const [victim, after] = [rest.slice(0, end), rest.slice(end)];
  if (end > 0 && !victim.some(({ key }) => key === "of"))
    yield strong.callout`Worried about ${victim}? ${words.slice(0, verbAt + 1)} ${isPlural(lastKey(victim)) ? "them" : "it"} ${after}.`;
}

/** "Coffee makes your anxiety worse" says that your anxiety is worse, and why. */
function* causingAngles({ words, subject, rest, auxiliary = "", verb: cause }: Clause): Offers {
  const at = rest.findIndex(({ key }, index) => {
    const isObject =
      keyAt(rest, 0) === "you"
        ? index === 1
        : keyAt(rest, 0) === "your" && nounPhraseEnd(rest.slice(0, index)) === index;
    const next = keyAt(rest, index + 1);
    const describes = isAdjective(key) && (next === "" || isAny(next, lists.PREPOSITIONS, lists.COORDINATORS));
    return isObject && (describes || (cause?.base === "make" && SEEMS.test(key)));
  });
  if (at < 0 || lists.MODALS.has(auxiliary) || hasAny(words, lists.HEDGES) || rest.some(({ key }) => key === "than"))
    return;
  const [thing, state] = [rest.slice(0, at), rest.slice(at)];
  const plural = keys(thing) === "you" || isPlural(lastKey(thing));
  const verb = SEEMS.test(keyAt(state, 0)) ? verbOf(keyAt(state, 0)) : undefined;
  const said = verb
    ? [word(plural ? verb.base : verb.present), ...state.slice(1)]
    : [word(plural ? "are" : "is"), ...state];
  const effect = readClause([...thing, ...said]);
  if (!hasAny(state, WELCOME, UNWELCOME)) return;
  if (hasAny(state, WELCOME))
    return yield strong.how_to`Want ${keys(thing) === "you" ? "" : thing} to ${verb ? "" : "be"} ${state}? The answer is ${subject}.`;
  yield strong.question`Why ${effect && ask(effect)}? Because of ${subject}.`;
  yield strong.callout`If ${effect?.words}, look at ${subject}.`;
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
  yield fair.how_to`One way to ${!/^(?:could|might|may)$/.test(helper) && keyAt(subject, 0) !== "these" && goal}: ${subject}.`;
}
