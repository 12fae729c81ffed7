import { isGerund, isNumber, verbOf } from "../../sentence/lexicon.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { isPersonSubject, pronounOf, withPronoun } from "../../sentence/reference.ts";
import { affirm, ask, isSimple, predicate, shortAnswer } from "../../sentence/reshape.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lastKey, type Words, word } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

const CROWD = /^(?:(?:most|many|too many|so many|\S+% of) .+|the average .+|every(?:one|body)|people|americans|brits)$/;
const AS_THE_VIEWER = new Map([
  ["they", "you"],
  ["their", "your"],
  ["themselves", "yourself"],
]);
const ADVISES = /^(?:should|must|would|could)$/;

/** Sets a general claim against what the viewer believes or does. */
export function* beliefAngles(clause: Clause): Angles {
  const { words, subject, tense } = clause;
  if (
    tense !== "present" ||
    !isSimple(clause) ||
    hasAny(words, lists.FIRST_PERSON) ||
    /^(?:here|this|that|these|those|he|she)$/.test(keys(subject))
  )
    return;
  yield* clause.negated || hasAny(words, lists.NEGATIONS) ? denialAngles(clause) : doubtAngles(clause);
  yield* crowdAngles(clause);
  yield* wrongWayAngles(clause);
}

function* denialAngles(clause: Clause): Angles {
  const { words, subject, finiteAt, rest, auxiliary = "" } = clause;
  const said = words.slice(subject.length);
  if (/^(?:nobody|no one)$/.test(keys(subject)) && !hasAny(rest, lists.NEEDS_NEGATION) && !clause.negated) {
    const action = predicate(clause, "base");
    if (action) yield angle("curiosity_gap", 2, compose`Why does ${subject} ${action}?`);
    if (/^(?:tell|talk|warn|mention|teach)$/.test(clause.verb?.base ?? "")) return;
    yield angle("question", 3, compose`Who ${said}? Nobody.`);
    yield angle("contrarian", 3, compose`Think anyone ${said}? Think again.`);
  }
  if (hasAny(subject, lists.QUANTIFIERS) || hasAny(subject, lists.NEGATIONS) || keyAt(subject, 0).endsWith("%")) return;
  const ever = keyAt(words, finiteAt - 1) === "never" && ask(clause)?.replace(" never ", " ever ");
  if (ever && !hasAny(rest, lists.NEEDS_NEGATION)) yield angle("question", 3, compose`${ever}? Never.`);

  const rarely = words.findIndex(({ key }, at) => /^(?:rarely|seldom)$/.test(key) && at <= finiteAt + 1);
  const often = rarely > 0 && !hasAny(rest, lists.NEEDS_NEGATION) ? readClause(words.toSpliced(rarely, 1)) : undefined;
  if (often && ask(often)) {
    yield angle("question", 3, compose`How often ${ask(often) ?? ""}? Rarely.`);
    yield angle("contrarian", 3, compose`Think ${often.words}? That's rarely true.`);
  }

  const [belief, answer] = [affirm(clause), shortAnswer(clause) ?? "think again"];
  if (!belief || lastKey(words) === "this") return;
  yield angle("contrarian", 3, compose`Think ${belief}? ${answer}.`);
  // A myth is held by many, so it cannot be about the viewer's own cat.
  if (!ADVISES.test(auxiliary))
    yield angle("myth", /^(?:your|it)$/.test(keyAt(subject, 0)) ? 0 : 3, compose`It's a myth that ${belief}.`);
  const positive = readClause(belief);
  const question = positive?.subject.length === subject.length && ask(positive, positive.rest, "really");
  if (question) yield angle("question", 2, compose`${question}? No.`);
}

function* doubtAngles(clause: Clause): Angles {
  const { words, subject, finiteAt, auxiliary = "" } = clause;
  const answer = shortAnswer(clause);
  if (!answer || hasAny(words, lists.HEDGES)) return;
  if (auxiliary === "can" && !/^(?:only|also|still|even)$/.test(keyAt(words, finiteAt + 1))) {
    yield angle("contrarian", 3, compose`Think ${subject} can't ${words.slice(finiteAt + 1)}? ${answer}.`);
  } else yield angle("contrarian", 0, compose`Don't believe ${words}? ${answer}.`);
  const question = ask(clause, clause.rest, "really");
  if (question) yield angle("myth", 1, compose`${question}? ${answer}.`);
}

/** What most people do is put to the viewer. */
function* crowdAngles(clause: Clause): Angles {
  const { subject, rest } = clause;
  const action = predicate(clause, "base");
  const isCrowd = CROWD.test(keys(subject)) && (subject.length === 1 || isPersonSubject(subject));
  if (
    !action ||
    !isCrowd ||
    hasAny(rest, lists.SECOND_PERSON) ||
    hasAny(rest, lists.NEGATIONS) ||
    /\b(?:them|they (?:\w+s|have|are))\b/.test(keys(rest))
  )
    return;
  const yours = action.map((each) =>
    AS_THE_VIEWER.has(each.key) ? word(AS_THE_VIEWER.get(each.key) ?? "", each.mark) : each,
  );
  yield angle("callout", 3, compose`Do you ${yours}? ${subject} ${clause.plural ? "do" : "does"}.`);
}

/** "You're doing X wrong". */
function* wrongWayAngles({ words, subject, verbAt, rest, negated }: Clause): Angles {
  const end = rest.findIndex(({ key }) => key === "wrong");
  const since = keys(rest.slice(end + 1));
  const verb = isGerund(keyAt(words, verbAt)) && verbOf(keyAt(words, verbAt));
  if (
    !verb ||
    negated ||
    keys(subject) !== "you" ||
    end < 0 ||
    !/^(?:|(?:your (?:whole|entire) life|all along|this whole time|for years))$/.test(since) ||
    hasAny(words, lists.HEDGES)
  )
    return;
  const thing = rest.slice(0, keyAt(rest, end - 1) === "all" ? end - 1 : end);
  yield angle("challenge", 3, compose`Think you know how to ${verb.base} ${thing}? Think again.`);
  yield angle("how_to", 3, compose`There's a right way to ${verb.base} ${thing}, and it isn't your way.`);
  yield angle("mistake", 3, compose`Here's what you get wrong when you ${verb.base} ${thing}.`);
}

/** "X, not Y": the denied half goes first. */
export function* correctionAngles(clause: Clause): Angles {
  const { words, subject, rest, verbAt, finiteAt, verb, tense } = clause;
  const at = rest.findIndex(({ key }, index) => key === "not" && rest[index - 1]?.mark === ",");
  if (at < 1 || clause.negated || !verb || finiteAt !== verbAt || finiteAt !== subject.length) return;
  const [right, denied] = [rest.slice(0, at), rest.slice(at + 1)];
  // "At the flashing, not the shingles" leaves out its second "at".
  const wrong =
    lists.PREPOSITIONS.has(keyAt(right, 0)) && !lists.PREPOSITIONS.has(keyAt(denied, 0))
      ? [...right.slice(0, 1), ...denied]
      : denied;
  if (
    !areAlike(right, wrong) ||
    isNumber(lastKey(wrong)) ||
    hasAny(wrong, lists.BACK_REFERENCES) ||
    /^(?:just|only|even|always|yet)$/.test(keyAt(wrong, 0))
  )
    return;
  const finite = words.slice(finiteAt, finiteAt + 1);
  if (tense === "command") {
    yield angle("contrarian", 3, compose`Don't ${verb.base} ${wrong}. ${finite} ${right}.`);
    yield angle("callout", 3, compose`Still ${verb.gerund} ${wrong}? ${finite} ${right} instead.`);
    return;
  }
  const [pronoun, denial] = [
    pronounOf(clause),
    shortAnswer({ ...clause, negated: true })
      ?.split(" ")
      .slice(1)
      .join(" "),
  ];
  if (!pronoun || !denial) return;
  const truth = withPronoun(pronoun, [...finite, ...right]);
  if (!hasAny(subject, lists.QUANTIFIERS))
    yield angle(
      "contrarian",
      3,
      compose`${subject} ${denial} ${clause.auxiliary ? "" : verb.base} ${wrong}. ${truth}.`,
    );
  yield angle("myth", 3, compose`Think ${subject} ${finite} ${wrong}? ${truth}.`);
  const question = ask(clause, wrong);
  if (question) yield angle("question", 2, compose`${question}? No, ${truth}.`);
}

/** True where one phrase could take the other's place after the verb. */
function areAlike(a: Words, b: Words): boolean {
  const prepositions = (phrase: Words): string =>
    keys(phrase.filter(({ key }) => lists.PREPOSITIONS.has(key) && key !== "of"));
  const leads = lists.PREPOSITIONS.has(keyAt(a, 0)) === lists.PREPOSITIONS.has(keyAt(b, 0));
  return (
    leads &&
    prepositions(a.slice(1)) === prepositions(b.slice(1)) &&
    a.length <= b.length + 2 &&
    !hasAny(a.slice(0, 1), lists.OBJECT_PRONOUNS)
  );
}
