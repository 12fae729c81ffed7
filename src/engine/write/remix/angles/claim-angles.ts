import { hasInnerClause } from "../../sentence/find-verb.ts";
import { isAdjective, isGerund, isNumber } from "../../sentence/lexicon.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { affirm, ask, isPersonSubject, isSimple, predicate, shortAnswer } from "../../sentence/reshape.ts";
import { HAPPENS_AT, REVEALS_OBJECT, STATES } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, say, word } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

const SINGULAR: Record<string, string> = {
  are: "is",
  were: "was",
  have: "has",
  do: "does",
  "aren't": "isn't",
  "weren't": "wasn't",
  "haven't": "hasn't",
  "don't": "doesn't",
};
const CROWD = /^(?:most|many|too many|so many) \w+$|^(?:every(?:one|body)|people)$/;

/** Turns any plain statement: doubts it, asks for it, or holds back its subject. */
export function* claimAngles(clause: Clause): Angles {
  if (clause.tense === "command" || !isSimple(clause) || /^(?:here|this|that|these|those)$/.test(keys(clause.subject)))
    return;
  const personal = /^(?:i|we|he|she)$/.test(keys(clause.subject));
  if (!personal) yield* beliefAngles(clause);
  yield* crowdAngles(clause);
  yield* subjectAngles(clause);
  yield* complementAngles(clause);
}

function* beliefAngles(clause: Clause): Angles {
  const { words, subject, finiteAt, auxiliary } = clause;
  const answer = shortAnswer(clause);
  const own = hasAny(words, lists.FIRST_PERSON);
  const general = clause.tense === "present" && !own;
  const belief = affirm(clause);
  const plainDenial = !/^(?:should|must|would|could)$/.test(auxiliary ?? "") && !hasAny(subject, lists.QUANTIFIERS);
  if (belief && answer && general && plainDenial) {
    yield angle("contrarian", 3, compose`Think ${belief}? ${answer}.`);
    yield angle("myth", 3, compose`It's a myth that ${belief}.`);
    const inverted = ask(
      {
        ...clause,
        words: [...subject, word(auxiliary ?? ""), ...words.slice(finiteAt + 1).filter(({ key }) => key !== "not")],
        verbAt: clause.verbAt - (keyAt(words, finiteAt + 1) === "not" && clause.verbAt > finiteAt ? 1 : 0),
      },
      clause.rest.filter(({ key }) => key !== "not"),
      "really",
    );
    if (inverted) yield angle("question", 2, compose`${inverted}? No.`);
  }
  if (clause.negated || hasAny(words, lists.NEGATIONS) || hasAny(words, lists.HEDGES) || !answer) return;
  if (auxiliary === "can" && general) {
    yield angle("contrarian", 2, compose`Think ${subject} can't ${words.slice(finiteAt + 1)}? ${answer}.`);
  } else if (general && !/^(?:should|must|would|could)$/.test(auxiliary ?? "")) {
    yield angle("contrarian", 1, compose`Don't believe ${words}? ${answer}.`);
  }
  const question = ask(clause, clause.rest, "really");
  if (question) yield angle(general ? "myth" : "question", 1, compose`${question}? ${answer}.`);
  const why = ask(clause);
  const explains = hasAny(clause.rest, lists.WH_WORDS) || /\b(?:because|by|reasons?)\b/.test(keys(clause.rest));
  if (
    why &&
    !explains &&
    !/^(?:there|it)$/.test(keys(subject)) &&
    !/^(?:could|would|will|may|might)$/.test(auxiliary ?? "")
  ) {
    const how = auxiliary === "can" || (clause.tense === "past" && !auxiliary && !isPersonSubject(subject));
    if (general || !auxiliary) yield angle("curiosity_gap", 2, compose`${how ? "How" : "Why"} ${why}?`);
  }
}

/** "Most people do X" is put to the viewer, and "nobody does X" to their hopes. */
function* crowdAngles(clause: Clause): Angles {
  const { subject, rest, verb } = clause;
  const action = clause.tense === "present" && predicate(clause, "base");
  if (!action || !verb) return;
  if (/^(?:nobody|no one)$/.test(keys(subject)) && !hasAny(rest, lists.NEEDS_NEGATION)) {
    yield angle("question", 3, compose`Who ${clause.words.slice(subject.length)}? Nobody.`);
    yield angle("contrarian", 3, compose`Think anyone ${clause.words.slice(subject.length)}? They don't.`);
    yield angle("myth", 2, compose`It's a myth that anyone ${clause.words.slice(subject.length)}.`);
  }
  const share = keyAt(subject, 0).endsWith("%") && keyAt(subject, 1) === "of";
  if (
    !(CROWD.test(keys(subject)) || share) ||
    !(isPersonSubject(subject) || subject.length === 1) ||
    hasAny(rest, lists.SECOND_PERSON)
  )
    return;
  if (hasAny(rest, lists.FIRST_PERSON) || rest.some(({ key }) => key === "them")) return;
  const yours = action.map((each) => {
    const text = new Map([
      ["they", "you"],
      ["their", "your"],
      ["themselves", "yourself"],
    ]).get(each.key);
    return text ? word(text, each.mark) : each;
  });
  yield angle("callout", 3, compose`Do you ${yours}? ${subject} ${clause.plural ? "do" : "does"}.`);
}

/** A riddle whose answer is the subject. */
function* subjectAngles(clause: Clause): Angles {
  const { words, subject, finiteAt, verb, rest } = clause;
  const first = keyAt(subject, 0);
  if (lists.SUBJECT_PRONOUNS.has(first) || lists.QUANTIFIERS.has(first) || hasAny(subject, lists.INDEFINITES)) return;
  if (
    /^(?:there|no|not|only|every|some|what|people)$/.test(first) ||
    (isNumber(first) && first !== "one") ||
    subject.some(({ key }) => key === "third")
  )
    return;
  const said = words.slice(subject.length);
  const person = isPersonSubject(subject);
  if (rest.length < 3 || hasAny(said, lists.BACK_REFERENCES) || /^the (?:\S+ )?(?:average|typical)/.test(keys(subject)))
    return;
  // The riddle needs a telling predicate: "what has a filter?" and "who leaves early?" have too many answers.
  const telling =
    hasAny(said, lists.SECOND_PERSON) ||
    hasAny(said, lists.FIRST_PERSON) ||
    /\bthan\b|^is where|^are where/.test(keys(said));
  if (!telling && (rest.length < 5 || person || verb?.base === "be")) return;
  if (
    clause.negated ||
    (verb?.base === "be" && /^(?:the|your|my|our)$/.test(first) && !/\b(?:than|where|why)\b/.test(keys(rest)))
  )
    return;
  const finite = keyAt(words, finiteAt);
  const singular = Object.hasOwn(SINGULAR, finite)
    ? SINGULAR[finite]
    : clause.plural && clause.tense === "present" && !clause.auxiliary
      ? verb?.present
      : finite;
  if (
    !singular ||
    clause.tense === "unclear" ||
    (clause.plural && verb?.base === "be" && !/than|where/.test(keys(rest)))
  )
    return;
  const name = subject.length === 1 && subject[0]?.text !== first;
  if (name && !lists.BRANDS.has(first)) return;
  const riddle = compose`${person ? "Who" : "What"} ${words.slice(subject.length, finiteAt)} ${singular} ${words.slice(finiteAt + 1)}? ${subject}.`;
  yield angle("question", telling && !/^(?:your|my|our)$/.test(first) ? 3 : 2, riddle);
}

/** Asks for what follows the verb. */
function* complementAngles(clause: Clause): Angles {
  const { words, subject, verb, rest } = clause;
  const base = verb?.base ?? "";
  const first = keyAt(rest, 0);
  if (clause.negated || hasAny(subject, lists.NEGATIONS) || rest.length === 0) return;
  const question = ask(clause, []);
  const defined =
    /^(?:the|my|our|your) (?:\S+ )?(?:best|worst|only|real|one|first|number|most|\w{3,}est|secret|problem|trick|key|fix|reason)\b/.test(
      keys(subject),
    );
  const isThing = lists.DETERMINERS.has(first) || isGerund(first) || /^(?:before|after|to)$/.test(first);
  if (
    base === "be" &&
    defined &&
    isThing &&
    !clause.words.slice(subject.length, clause.verbAt).length &&
    !isPersonSubject(subject)
  ) {
    yield angle(
      "question",
      3,
      compose`What ${keyAt(words, clause.verbAt)} ${subject}? ${rest}.`.replace(/^What is /, "What's "),
    );
    if (first !== "to" && !rest.some(({ mark }, at) => mark && at < rest.length - 1))
      yield angle(
        "bold_claim",
        2,
        compose`${rest}. That ${keyAt(words, clause.verbAt) === "was" ? "was" : "is"} ${subject}.`.replace(
          "That is",
          "That's",
        ),
      );
  }
  if (!question || (hasAny(words.slice(0, clause.verbAt), lists.HEDGES) && !REVEALS_OBJECT.has(base))) return;
  if (
    HAPPENS_AT.has(base) &&
    /^(?:in|inside|under|behind)$/.test(first) &&
    !rest.some(({ key }) => isNumber(key) || lists.TIMES.has(key) || lists.TIME_UNITS.has(key))
  ) {
    yield angle("question", 3, compose`Where ${question}? ${rest}.`);
  }
  if (/^(?:come|start|begin|end)$/.test(base) && /^(?:down to|from|with) /.test(keys(rest)) && !hasInnerClause(rest)) {
    const at = first === "down" ? 2 : 1;
    yield angle("question", 3, compose`What ${question} ${rest.slice(0, at)}? ${rest.slice(at)}.`);
  }
  const isObject =
    rest.length <= 4 &&
    !hasAny(rest, lists.PREPOSITIONS) &&
    (lists.DETERMINERS.has(first) || isAdjective(first) || lists.QUANTIFIERS.has(first));
  if (
    REVEALS_OBJECT.has(base) &&
    isObject &&
    !lists.NEGATIONS.has(first) &&
    (!STATES.has(base) || !isPersonSubject(rest))
  ) {
    const hedge = words.slice(subject.length, clause.finiteAt).filter(({ key }) => key === "probably");
    yield angle(
      "question",
      3,
      compose`What ${hedge.length ? question.replace(" probably", "") : question}? ${say([...hedge, ...rest])}.`,
    );
  }
}
