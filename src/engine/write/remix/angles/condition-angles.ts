import type { Clause } from "../../sentence/read-clause.ts";
import type { Statement } from "../../sentence/read-statement.ts";
import { reversed } from "../../sentence/reference.ts";
import { ask, isSimple, predicate, shortAnswer } from "../../sentence/reshape.ts";
import { STATES, WELCOME } from "../../sentence/verb-kinds.ts";
import { HEDGES, NEEDS_NEGATION, NEGATIONS, SECOND_PERSON, SUBJECT_PRONOUNS } from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, type Words } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";
import { chosenAction } from "./story-angles.ts";
import { timedCommandAngles } from "./timed-command-angles.ts";

/** A main clause and its condition, with their pronouns sorted out for each order where that can be done. */
export interface Conditional {
  main: Clause;
  link: string;
  condition: Clause;
  fronted: boolean;
  conditionFirst?: readonly [condition: Words, main: Words];
  mainFirst?: readonly [main: Words, condition: Words];
}

const QUALIFIES =
  /^(?:(?:even )?(?:if|when)|whenever|once|after|before|while|until|unless|as soon as|every time|the \w+)$/;
const TRIGGERS = /^(?:if|when|whenever|once|after|as soon as|every time|the \w+)$/;
/** In "ask if X" and "know when X", the clause is the verb's object. */
const TAKES_A_QUESTION = /^(?:ask|know|see|check|wonder|tell|remember|guess)$/;

/** "X when Y", "If Y, X", "Do X before Y". */
export function* conditionAngles({ opener, main, link = "", second: condition, fronted = false }: Statement): Angles {
  if (!QUALIFIES.test(link) || !condition?.subject.length || opener.length || !isSimple(condition)) return;
  const isUnreal = main.auxiliary === "would" || (link === "if" && condition.tense === "past");
  if (isUnreal || (!fronted && main.rest.length < 2 && TAKES_A_QUESTION.test(main.verb?.base ?? ""))) return;
  const conditional: Conditional = {
    ...{ main, link, condition, fronted },
    conditionFirst: fronted ? [condition.words, main.words] : reversed(main, condition.words),
    mainFirst: fronted ? reversed(condition, main.words) : [main.words, condition.words],
  };

  const { mainFirst } = conditional;
  if (fronted && mainFirst && main.tense !== "past" && isSimple(main) && main.rest.length > 1) {
    yield angle("bold_claim", 1, compose`${mainFirst[0]} ${link} ${mainFirst[1]}.`);
  }
  if (link === "if") yield* ifAngles(conditional);
  if (main.tense === "command") return yield* timedCommandAngles(conditional);
  if (link === "until" && !fronted) yield* untilAngles(main, condition);
  const isEvent = !STATES.has(main.verb?.base ?? "be") && !/^(?:should|must|might|may)$/.test(main.auxiliary ?? "");
  if (!TRIGGERS.test(link) || !isEvent || hasAny(main.words, NEEDS_NEGATION)) return;
  yield* triggerAngles(conditional);
  if (mainFirst?.[0] === main.words && !main.negated && !hasAny(main.words, HEDGES)) yield* eventAngles(conditional);
}

/** The condition is put to the viewer. */
function* ifAngles({ main, condition, conditionFirst, fronted }: Conditional): Angles {
  if (conditionFirst?.[0] !== condition.words) return;
  const then = main.tense === "command" ? "" : "then";
  // "If a recruiter asks" is a case to suppose, not a thing to check.
  if (/^(?:an?|some\w*|any\w*)$/.test(keyAt(condition.words, 0)) || !hasAny(condition.words, SECOND_PERSON)) {
    if (!then) yield angle("callout", 3, compose`Say ${condition.words}. ${main.words}.`);
    return;
  }
  const check = !condition.negated && ask(condition);
  if (check) yield angle("question", 3, compose`${check}? ${then} ${main.words}.`);
  if (fronted && /^you (?:can't|don't|are(?! not)) /.test(keys(condition.words))) {
    yield angle(
      "callout",
      3,
      compose`${condition.words.slice(condition.auxiliary === "are" ? 2 : 1)}? ${then} ${main.words}.`,
    );
  }
}

/** The trigger goes first, and what it sets off is held back. */
function* triggerAngles({ main, link, condition, conditionFirst, fronted }: Conditional): Angles {
  if (!conditionFirst) return;
  const [trigger, result] = conditionFirst;
  const past = main.tense === "past";
  if (past && condition.tense === "present") return;
  yield angle("question", 3, compose`What ${past ? "happened" : "happens"} ${link} ${trigger}? ${result}.`);
  if (!past && !fronted)
    yield angle(hasAny(trigger, SECOND_PERSON) ? "warning" : "bold_claim", 1, compose`${link} ${trigger}, ${result}.`);
  if (
    !past ||
    STATES.has(condition.verb?.base ?? "be") ||
    condition.auxiliary ||
    /^(?:whenever|every time)$/.test(link)
  )
    return;
  yield angle("story", 3, compose`${trigger}. ${link === "after" ? "Then" : "That's when"} ${result}.`);
  const step = trigger === condition.words && chosenAction(condition);
  if (step) yield angle("challenge", 2, compose`Would you ${step}? ${main.words} ${link} ${condition.subject} did.`);
}

/** The event goes first, and what sets it off is held back. */
function* eventAngles({ main, link, condition }: Conditional): Angles {
  const { subject, rest, verb } = main;
  const question = link !== "if" && ask(main);
  if (question) yield angle("curiosity_gap", 2, compose`When ${question}? ${link} ${condition.words}.`);
  const ongoing = main.tense === "present" && rest.length <= 3 && predicate(main, "gerund");
  const isThing =
    subject.length <= 3 &&
    !hasAny(subject, SUBJECT_PRONOUNS) &&
    !hasAny(subject, NEGATIONS) &&
    !/^(?:most|an?|every\w*)$/.test(keyAt(subject, 0));
  if (!ongoing || !isThing || !verb) return;
  const symptom = hasAny(rest, WELCOME)
    ? compose`Want ${subject} to ${verb.base} ${rest}`
    : compose`${subject.slice(/^(?:your|the)$/.test(keyAt(subject, 0)) ? 1 : 0)} ${ongoing}`;
  yield angle("callout", 3, compose`${symptom}? It happens ${link} ${condition.words}.`);
}

/** "X won't happen until Y". */
function* untilAngles(main: Clause, condition: Clause): Angles {
  const answer = shortAnswer(main);
  if (!answer || !main.negated || main.auxiliary !== "will" || main.verbAt === main.finiteAt || !isSimple(main)) return;
  const action = main.words.slice(main.verbAt);
  yield angle("question", 3, compose`When will ${main.subject} ${action}? Not until ${condition.words}.`);
  if (hasAny(main.subject, SUBJECT_PRONOUNS)) return;
  yield angle("callout", 3, compose`Waiting for ${main.subject} to ${action}? ${answer} until ${condition.words}.`);
}
