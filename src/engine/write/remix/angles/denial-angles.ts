import { isAdjective, isBaseVerb, isGerund, isNumber } from "../../sentence/lexicon.ts";
import { nounPhraseEnd } from "../../sentence/noun-phrase.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { pronounOf, withPronoun } from "../../sentence/reference.ts";
import { affirm, ask, infinitive, isSimple, predicate, shortAnswer } from "../../sentence/reshape.ts";
import { HARMS, HELPS } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys, lastKey, say, type Words } from "../../sentence/words.ts";
import { angle, anyOf, fair, type Offers, strong } from "./angle.ts";

const ADVISES = /^(?:should|must|would|could)$/;
const BLAMES = /^(?:causes?|makes? you (?:fat|sick|tired|gain|bulky|lazy|weak))\b/;
const PERSONAL = /^(?:you|your|it)$/;
const DEGREES = /^(?:almost never|hardly ever|never|rarely|seldom)\b/;

/** A denial, told as the belief that it corrects. `truth` is what the line puts in that belief's place. */
export function* denialAngles(clause: Clause, truth?: Words): Offers {
  const { words, subject, auxiliary = "" } = clause;
  if (clause.tense !== "present" || !isSimple(clause) || /^(?:i|we|here|this|that|he|she)$/.test(keys(subject))) return;
  if (!truth) yield* [...sweepingAngles(clause), ...unrelatedAngles(clause)];
  // "Most don't" rules out "most do", but "many don't" leaves room for "many do".
  const isSome =
    (hasAny(subject, lists.QUANTIFIERS, lists.NEGATIONS) && keyAt(subject, 0) !== "most") ||
    isNumber(keyAt(subject, 0));
  const belief = !isSome && lastKey(words) !== "this" && affirm(clause);
  if (!belief) return;
  const isPersonal = PERSONAL.test(keyAt(subject, 0));
  const reply = truth ? say(truth) : shortAnswer(clause);
  yield* anyOf(
    truth || !reply
      ? strong.myth`Think ${belief}? Think again. ${truth ?? ""}.`
      : strong.myth`Think ${belief}? ${reply}.`,
    // A myth is held by many, so it cannot be about the viewer's own cat.
    strong.myth`It's a myth that ${!isPersonal && !ADVISES.test(auxiliary) && !hasAny(words, lists.FIRST_PERSON) && belief}. ${truth ?? ""}.`,
  );
  const held = readClause(belief);
  if (held?.subject.length !== subject.length) return;
  if (auxiliary === "can") yield fair.contrarian`Don't let anyone tell you ${belief}. ${truth ?? ""}.`;
  yield fair.question`${ask(held, held.rest, "really")}? No${truth ? `, ${reply}` : ""}.`;
  if (ADVISES.test(auxiliary) || auxiliary === "can" || hasAny(words, lists.FIRST_PERSON)) return;

  if (isPersonal) yield fair.contrarian`Stop telling yourself ${belief}. ${reply}.`;
  else if (BLAMES.test(keys(held.words.slice(held.verbAt))) || HARMS.has(held.verb?.base ?? ""))
    yield strong.contrarian`Stop blaming ${subject}. ${pronounOf(clause)} ${words.slice(subject.length)}. ${truth ?? ""}.`;
  else yield fair.contrarian`Who told you ${belief}? ${shortAnswer(clause)}. ${truth ?? ""}.`;
  if (isPersonal && keys(subject) !== "you" && !truth) return;
  yield* falseHopeAngles(clause, held, truth);
}

/** What the viewer wanted from the belief that is `held`. */
function* falseHopeAngles(clause: Clause, held: Clause, truth?: Words): Offers {
  const { subject, rest, auxiliary = "" } = clause;
  const isPersonal = PERSONAL.test(keyAt(subject, 0));
  const action = infinitive(held);
  // Nobody counts on coffee to dehydrate them.
  const base = lists.PREPOSITIONS.has(keyAt(held.rest, 0)) && auxiliary !== "will" ? "" : (held.verb?.base ?? "");
  const isHope =
    HELPS.has(base) || (auxiliary === "will" && !HARMS.has(base) && !/^(?:be|make|cause|give)$/.test(base));
  const goal =
    HELPS.has(base) || /^(?:get|save) you /.test(keys(action ?? []))
      ? action?.filter(({ key }, at) => key !== "you" || at > 1)
      : undefined;
  yield strong.callout`Trying to ${!hasAny(rest, lists.BACK_REFERENCES) && goal}? ${subject} won't do it. ${truth ?? ""}.`;
  yield* requirementAngles(clause, truth);
  const namesAKind =
    /^an?$/.test(keyAt(held.rest, 0)) || (isGerund(keyAt(subject, 0)) && isGerund(keyAt(held.words, held.verbAt)));
  if (isHope && !isPersonal) yield fair.warning`Don't count on ${subject} to ${action}. ${truth ?? ""}.`;
  else if (!isPersonal && lists.BE.has(auxiliary) && namesAKind && rest.length > 1)
    yield fair.warning`Don't mistake ${subject} for ${held.words.slice(held.finiteAt + 1)}. ${truth ?? ""}.`;
  else
    yield angle(
      "reassurance",
      keys(subject) === "you" ? 2 : 0,
    )`Been told ${held.words}? Don't believe it. ${truth ?? ""}.`;
}

/** "You don't need X to do Y": the goal goes first. */
function* requirementAngles({ words, rest }: Clause, truth?: Words): Offers {
  if (!/^you don't (?:need|have to) /.test(keys(words))) return;
  const at = rest.findLastIndex(({ key }, index) => key === "to" && isBaseVerb(keyAt(rest, index + 1)));
  const goal = rest.slice(at);
  if (
    at < 2 ||
    goal.length < 3 ||
    hasAny(goal, lists.BACK_REFERENCES) ||
    /\b(?:how|time|go|get|able|enough)$/.test(keys(rest.slice(0, at)))
  )
    return;
  yield strong.callout`Want ${goal}? ${words.slice(0, -goal.length)}. ${truth ?? ""}.`;
}

/** "Nobody", "never" and "rarely" as the answer to a question. */
function* sweepingAngles(clause: Clause): Offers {
  const { words, subject, rest, finiteAt } = clause;
  if (hasAny(rest, lists.NEEDS_NEGATION)) return;
  const said = words.slice(subject.length);
  if (/^(?:almost )?(?:nobody|no one)$/.test(keys(subject)) && !clause.negated) {
    const action = predicate(clause, "base");
    yield strong.question`Who ${said}? ${subject}.`;
    yield fair.callout`Do you ${!hasAny(rest, lists.SECOND_PERSON) && action}? ${subject} does.`;
    if (keyAt(subject, 0) !== "almost" && hasAny(rest, lists.SECOND_PERSON))
      yield strong.myth`Think anyone ${said}? Think again.`;
    yield fair.contrarian`Stop expecting people to ${hasAny(rest, lists.SECOND_PERSON) && action}. ${subject} does.`;
    return yield fair.curiosity_gap`Why does ${subject} ${action}?`;
  }
  const at = words.findIndex((_, index) => index <= finiteAt + 1 && DEGREES.test(keys(words.slice(index, index + 2))));
  const degree = at < subject.length ? undefined : DEGREES.exec(keys(words.slice(at, at + 2)))?.[0];
  const often =
    degree && !hasAny(subject, lists.QUANTIFIERS) && !isNumber(keyAt(subject, 0))
      ? readClause(words.toSpliced(at, degree.split(" ").length))
      : undefined;
  if (often?.tense !== "present") return;
  yield strong.question`${degree === "never" ? ask(clause)?.replace(" never ", " ever ") : ask(often) && `How often ${ask(often)}`}? ${degree}.`;
  if (lists.HAVE.has(clause.auxiliary ?? "") || hasAny(words, lists.FIRST_PERSON)) return;
  yield* anyOf(
    strong.myth`Think ${often.words}? That's ${degree} the case.`,
    fair.warning`Don't assume ${often.words}. That's ${degree} true.`,
  );
}

/** "X has nothing to do with Y". */
function* unrelatedAngles({ words, subject, rest, finiteAt, plural }: Clause): Offers {
  if (!/^nothing to do with /.test(keys(rest)) || finiteAt > subject.length) return;
  const other = rest.slice(4);
  yield strong.question`What ${plural ? "do" : "does"} ${subject} have to do with ${other}? Nothing.`;
  yield strong.myth`Think ${words.slice(0, finiteAt + 1)} something to do with ${other}? Think again.`;
  yield fair.contrarian`Stop linking ${subject} to ${other}. There's no connection.`;
}

/** "It isn't X. It's Y.": one verb, denied of one thing and said of another. */
export function* correctionAngles(denial: Clause, truth: Clause): Offers {
  yield* denialAngles(denial, truth.words);
  const belief = affirm(denial);
  const held = belief && readClause(belief);
  const isSameSubject = [keys(denial.subject), pronounOf(denial), "he", "she"].includes(keys(truth.subject));
  if (
    !held ||
    !isSameSubject ||
    truth.tense !== denial.tense ||
    held.verb !== truth.verb ||
    truth.negated ||
    !isSimple(truth)
  )
    return;
  if (truth.rest.length === 0 || hasAny(truth.rest, lists.BACK_REFERENCES)) return;
  const right = [...held.words.slice(0, held.verbAt + 1), ...truth.rest];
  yield fair.bold_claim`${right}, not ${held.rest}.`;
  yield strong.comparison`${ask(held)}, or ${truth.rest}? ${truth.rest}.`;
}

/** "X, not Y": the denied half goes first. */
export function* antithesisAngles(clause: Clause): Offers {
  const { words, subject, rest, verbAt, finiteAt, verb, tense } = clause;
  const at = rest.findIndex(({ key }, index) => key === "not" && rest[index - 1]?.mark === ",");
  if (at < 1 || clause.negated || !verb || finiteAt !== verbAt || finiteAt !== subject.length) return;
  const [right, denied] = [rest.slice(0, at), rest.slice(at + 1)];
  // "At the flashing, not the shingles" leaves out its second "at".
  const isElided = lists.PREPOSITIONS.has(keyAt(right, 0)) && !lists.PREPOSITIONS.has(keyAt(denied, 0));
  const wrong = isElided ? [...right.slice(0, 1), ...denied] : denied;
  const isHedged = /^(?:just|only|even|always|yet)$/.test(keyAt(denied, 0));
  if (!areAlike(right, wrong) || isNumber(lastKey(wrong)) || hasAny(wrong, lists.BACK_REFERENCES) || isHedged) return;
  const finite = words.slice(finiteAt, finiteAt + 1);
  if (tense === "command") {
    yield strong.contrarian`Don't ${verb.base} ${wrong}. ${finite} ${right}.`;
    yield strong.comparison`Should you ${verb.base} ${wrong} or ${right}? ${right}.`;
    return yield strong.callout`Still ${verb.gerund} ${wrong}? ${finite} ${right} instead.`;
  }
  const pronoun = pronounOf(clause);
  const truth = pronoun && withPronoun(pronoun, [...finite, ...right]);
  const denial = shortAnswer({ ...clause, negated: true })?.replace(/^\S+ /, "");
  if (!hasAny(subject, lists.QUANTIFIERS))
    yield strong.contrarian`${subject} ${denial} ${clause.auxiliary ? "" : verb.base} ${wrong}. ${truth}.`;
  yield strong.myth`Think ${subject} ${finite} ${wrong}? No, ${truth}.`;
  yield strong.comparison`${ask(clause, wrong)} or ${right}? ${right}.`;
}

/** True where one phrase could take the other's place after the verb. */
function areAlike(a: Words, b: Words): boolean {
  const prepositions = (phrase: Words): string =>
    keys(phrase.slice(1).filter(({ key }) => lists.PREPOSITIONS.has(key) && key !== "of"));
  const isOnePhrase =
    nounPhraseEnd(a) < 0 || nounPhraseEnd(a) === a.length || isAdjective(keyAt(a, 0)) || prepositions(a) !== "";
  return (
    lists.PREPOSITIONS.has(keyAt(a, 0)) === lists.PREPOSITIONS.has(keyAt(b, 0)) &&
    prepositions(a) === prepositions(b) &&
    isOnePhrase &&
    a.length <= b.length + 2 &&
    !lists.OBJECT_PRONOUNS.has(keyAt(a, 0))
  );
}
