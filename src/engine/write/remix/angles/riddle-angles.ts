import { hasInnerClause } from "../../sentence/find-verb.ts";
import { isAdjective, isGerund, isNoun, isNumber, verbOf } from "../../sentence/lexicon.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { headAt, isPersonSubject } from "../../sentence/reference.ts";
import { ask, isSimple, singularVerb } from "../../sentence/reshape.ts";
import { COMPLETED_BY, HAPPENS_AT, REVEALS_OBJECT } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lastKey, type Words } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

/** Nobody is surprised to hear that the answer is one of these. */
const NO_ANSWER =
  /^(?:there|here|this|that|these|those|no|not|only|every|some|what|people|a (?:third|quarter|lot)|the (?:average|typical))\b(?! \$)/;
const SINGLED_OUT =
  /^(?:the|my|our|your) (?:\S+ )?(?:best|worst|only|real|one|first|number|most|\w{3,}est|secret|problem|trick|key|fix|reason)\b/;

/** Holds back one part of a statement as the answer to a question. */
export function* riddleAngles(clause: Clause): Angles {
  if (
    clause.tense === "command" ||
    clause.negated ||
    !isSimple(clause) ||
    hasAny(clause.subject, lists.NEGATIONS) ||
    clause.rest.length === 0
  )
    return;
  yield* clause.verb?.base === "be" ? identityAngles(clause) : complementAngles(clause);
  yield* subjectAngles(clause);
  yield* endingAngles(clause);
  yield* reportAngles(clause);
}

function* subjectAngles(clause: Clause): Angles {
  const { words, subject, finiteAt, verb, rest } = clause;
  const first = keyAt(subject, 0);
  const isVague = [lists.SUBJECT_PRONOUNS, lists.QUANTIFIERS, lists.INDEFINITES].some((set) => set.has(first));
  if (
    isVague ||
    NO_ANSWER.test(keys(subject)) ||
    (isNumber(first) && first !== "one") ||
    (lists.MODALS.has(clause.auxiliary ?? "") && clause.auxiliary !== "can")
  )
    return;
  const said = words.slice(subject.length);
  const compares = said.some(({ key }) => key === "than");
  // The riddle needs a telling predicate: "what has a filter?" and "who leaves early?" have too many answers.
  const telling = compares || hasAny(said, lists.SECOND_PERSON) || hasAny(said, lists.FIRST_PERSON);
  const person = isPersonSubject(subject);
  if (
    rest.length < (telling ? 2 : 5) ||
    (!telling && person) ||
    (verb?.base === "be" && !compares) ||
    hasAny(said, lists.BACK_REFERENCES) ||
    hasAny(said, lists.HEDGES)
  )
    return;
  // A "listener" is a who and a "router" a what, and "cotton ones" needs its noun first.
  if ((!person && isDoer(keyAt(subject, headAt(subject)))) || /\bones?$/.test(keys(rest))) return;
  const finite = singularVerb(clause);
  if (!finite || /^(?:when|once|if|the (?:moment|week|day))\b/.test(keys(rest.slice(1)))) return;
  const riddle = compose`${person ? "Who" : "What"} ${words.slice(subject.length, finiteAt)} ${finite} ${words.slice(finiteAt + 1)}? ${subject}.`;
  yield angle(
    "question",
    telling && rest.length > 2 && !/^(?:your|my|our)$/.test(first) ? 3 : 2,
    riddle.replace(/^(What|Who) is /, "$1's "),
  );
}

function isDoer(noun: string): boolean {
  return /ers?$/.test(noun) && verbOf(noun.replace(/ers?$/, "ing")) !== undefined;
}

/** "X is Y". */
function* identityAngles({ words, subject, verbAt, rest }: Clause): Angles {
  const first = keyAt(rest, 0);
  const be = keyAt(words, verbAt);
  if (verbAt > subject.length || rest.slice(0, -1).some(({ mark }) => mark)) return;
  if (/^(?:this|here)$/.test(keys(subject)) && SINGLED_OUT.test(keys(rest))) {
    yield angle("question", 2, compose`${be === "is" ? "What's" : `What ${be}`} ${rest}? This.`);
    yield angle("callout", 2, compose`Looking for ${rest}? Here it is.`);
  }
  const inner =
    /^(?:where|why|how|when)$/.test(first) && !NO_ANSWER.test(keys(subject)) && keys(subject) !== "it"
      ? readClause(rest.slice(1))
      : undefined;
  const question = inner && !hasAny(rest, lists.BACK_REFERENCES) && ask(inner);
  if (question) yield angle("question", 3, compose`${first} ${question}? ${subject}.`);

  const isThing = lists.DETERMINERS.has(first) || isGerund(first) || /^(?:before|after|to)$/.test(first);
  if (!SINGLED_OUT.test(keys(subject)) || !isThing || first === "that" || isPersonSubject(subject)) return;
  yield angle("question", 3, compose`${be === "is" ? "What's" : `What ${be}`} ${subject}? ${rest}.`);
  if (first !== "to" && !hasAny(rest, lists.BACK_REFERENCES))
    yield angle(
      "bold_claim",
      2,
      compose`${rest}. ${be === "is" ? "That's" : be === "was" ? "That was" : `Those ${be}`} ${subject}.`,
    );
}

function* complementAngles(clause: Clause): Angles {
  const { words, subject, verb, rest, finiteAt } = clause;
  const [base, first] = [verb?.base ?? "", keyAt(rest, 0)];
  // "Probably" belongs to the answer.
  const hedge = words.slice(subject.length, finiteAt).filter(({ key }) => lists.HEDGES.has(key));
  const question = ask(clause, [])?.replace(` ${keys(hedge)} `, " ");
  if (!question || isNumber(keyAt(subject, 0)) || /^(?:i|we)$/.test(keys(subject))) return;

  const isPlace =
    /^(?:in|inside|under|behind)$/.test(first) &&
    !rest.some(({ key }) => isNumber(key) || lists.TIMES.has(key) || lists.TIME_UNITS.has(key));
  if (HAPPENS_AT.has(base) && isPlace) yield angle("question", 3, compose`Where ${question}? ${hedge} ${rest}.`);
  const source =
    /^(?:come|start|begin|end)$/.test(base) && /^(?:down to|from|with) /.exec(keys(rest))?.[0].trim().split(" ").length;
  if (source && !hasInnerClause(rest))
    yield angle("question", 3, compose`What ${question} ${rest.slice(0, source)}? ${hedge} ${rest.slice(source)}.`);
  const opensObject =
    (lists.DETERMINERS.has(first) || isAdjective(first) || lists.QUANTIFIERS.has(first)) && !lists.NEGATIONS.has(first);
  if (
    REVEALS_OBJECT.has(base) &&
    opensObject &&
    rest.length <= 4 &&
    !hasAny(rest, lists.PREPOSITIONS) &&
    !isPersonSubject(rest)
  ) {
    yield angle("question", 3, compose`What ${question}? ${hedge} ${rest}.`);
  }
}

/** "My son learned to multiply from baseball cards": the surprise is the last thing named. */
function* endingAngles(clause: Clause): Angles {
  const { words, rest, verb, verbAt } = clause;
  const at = rest.findIndex(({ key }) => COMPLETED_BY.get(key)?.has(verb?.base ?? ""));
  const [before, answer] = [rest.slice(0, at + 1), rest.slice(at + 1)];
  const isPlain = (phrase: Words): boolean =>
    !hasInnerClause(phrase) && !hasAny(phrase, lists.PREPOSITIONS, lists.NEGATIONS, lists.BACK_REFERENCES);
  if (
    at < 1 ||
    !isNoun(lastKey(answer)) ||
    !isNoun(keyAt(rest, at - 1)) ||
    !isPlain(answer) ||
    !isPlain(rest.slice(0, at)) ||
    /^(?:\S?\d\S* |scratch|home|my own|me|us)/.test(keys(answer))
  )
    return;
  const asks = isPersonSubject(answer) ? "who" : "what";
  const question = ask(clause, before);
  if (question) yield angle("question", 3, compose`${asks} ${question}? ${answer}.`);
  yield angle("curiosity_gap", 2, compose`${answer}. That's ${asks} ${words.slice(0, verbAt + 1)} ${before}.`);
}

/** "Most of my class said a whale is a fish": what was said is asked first. */
function* reportAngles({ words, subject, verb, verbAt, rest, auxiliary }: Clause): Angles {
  if (
    auxiliary ||
    !/^(?:say|think|believe)$/.test(verb?.base ?? "") ||
    hasAny(subject.slice(0, 1), lists.SUBJECT_PRONOUNS)
  )
    return;
  const report = readClause(rest.slice(keyAt(rest, 0) === "that" ? 1 : 0));
  const question =
    report?.tense === "present" && !report.negated && !hasAny(rest, lists.BACK_REFERENCES) && ask(report);
  if (question) yield angle("question", 3, compose`${question}? ${words.slice(0, verbAt + 1)} so.`);
}
