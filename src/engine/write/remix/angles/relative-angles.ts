import { auxiliaryOf, isGerund, verbOf } from "../../sentence/lexicon.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { ask, isReport, singularVerb } from "../../sentence/reshape.ts";
import { TAKES_AN_INFINITIVE } from "../../sentence/verb-kinds.ts";
import { FIRST_PERSON, PARTICLES, PREPOSITIONS } from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys, lastKey, type Words } from "../../sentence/words.ts";
import { angle, light, type Offers, strong } from "./angle.ts";
import { effectAngles } from "./effect-angles.ts";

/** What can follow the place from which a verb's object has been moved to the front. */
const AFTER_A_GAP =
  /^(?:|in|before|after|when|from|every|as|at|for|wrong|to|about|during|this|today|on|right|without|until)$/;
/** "The way you sleep" has no missing object. */
const NAMES_NO_OBJECT = /^(?:reason|way|time|place|day|year)s?$/;

/** A title's relative clause as a sentence about `things`, which opens with "this" or "these". */
export function* relativeAngles(things: Words, tail: Words): Offers {
  const clause = tail.slice(keyAt(tail, 0) === "that" ? 1 : 0);
  const whole = keyAt(tail, 0) === "that" ? readClause([...things, ...clause]) : undefined;
  if (whole?.subject.length === things.length) yield* doerAngles(whole);
  else if (!NAMES_NO_OBJECT.test(lastKey(things))) yield* objectAngles(things, clause);
}

/** "3 books that changed my mind". */
function* doerAngles(clause: Clause): Offers {
  const { words, subject, finiteAt } = clause;
  if (finiteAt === subject.length)
    yield strong.question`What ${singularVerb(clause)} ${words.slice(finiteAt + 1)}? ${subject}.`;
  yield* effectAngles(clause);
  yield light.bold_claim`${words}.`;
}

/** "Foods you should never reheat": the things are the missing object of a verb. */
function* objectAngles(things: Words, clause: Words): Offers {
  const isMistake = /^mistakes?$/.test(lastKey(things));
  const verbAt = clause.findIndex(({ key }, at) =>
    isMistake
      ? verbOf(key)?.base === "make"
      : at > 0 && verbOf(key) && !auxiliaryOf(key) && AFTER_A_GAP.test(keyAt(clause, gapAfter(clause, at))),
  );
  const [doer, after] = [clause.slice(0, gapAfter(clause, verbAt)), clause.slice(gapAfter(clause, verbAt))];
  const whole = verbAt > 0 && !PREPOSITIONS.has(keyAt(doer, 0)) ? readClause([...doer, ...things]) : undefined;
  if (!whole || whole.tense === "command" || (isReport(whole) && !/^(?:tell|know)$/.test(whole.verb?.base ?? "")))
    return;
  const isItsVerb = whole.verbAt === verbAt || (whole.verbAt === verbAt - 1 && isGerund(lastKey(doer)));
  const isPurpose = keyAt(after, 0) === "to";
  if (!isItsVerb || (isPurpose && TAKES_AN_INFINITIVE.has(verbOf(lastKey(doer))?.base ?? ""))) return;

  const told = angle(isMistake ? "mistake" : hasAny(whole.subject, FIRST_PERSON) ? "story" : "bold_claim", 2);
  const question = ask(whole, [...doer.slice(whole.verbAt + 1), ...after]);
  yield told`${doer} ${things} ${after}.`;
  yield strong.question`What ${!isMistake && question}? ${things}.`;
  if (isMistake && keys(whole.subject) !== "you")
    yield strong.warning`Don't make the same ${things.slice(1)} ${clause}.`;
}

/** Where the object of the verb at `at` would stand: after "throw out" and "tells you". */
function gapAfter(words: Words, at: number): number {
  const next = keyAt(words, at + 1);
  const tellsYou = next === "you" && /^(?:tell|teach|show)$/.test(verbOf(keyAt(words, at))?.base ?? "");
  return at + (PARTICLES.has(next) || tellsYou ? 2 : 1);
}
