import { auxiliaryOf } from "../../sentence/lexicon.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { readClause } from "../../sentence/read-clause.ts";
import type { Statement } from "../../sentence/read-statement.ts";
import { reversed } from "../../sentence/reference.ts";
import { affirm, ask, infinitive, isSimple, isState, predicate, shortAnswer } from "../../sentence/reshape.ts";
import { UNWELCOME, WELCOME } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, hasWord, keyAt, keys, lastKey, lengthOf, type Words } from "../../sentence/words.ts";
import { chosenAction } from "../own-deed.ts";
import { angle, anyOf, fair, given, type Offers, spare, strong } from "./angle.ts";
import { isAboutViewer, problemAngles } from "./problem-angles.ts";
import { resultAngles } from "./result-angles.ts";

/** A main clause and its condition, with their pronouns sorted out for each order where that can be done. */
interface Conditional {
  main: Clause;
  link: string;
  condition: Clause;
  conditionFirst?: readonly [condition: Words, main: Words];
  /** The main clause makes sense before its condition is heard. */
  leads: boolean;
}

const QUALIFIES = /^(?:if|when|whenever|once|after|before|while|until|as soon as|every time|the \w+)$/;
const TRIGGERS = /^(?:if|when|whenever|once|after|as soon as|every time|the \w+)$/;
/** In "ask if X" and "know when X", the clause is the verb's object. */
const TAKES_A_QUESTION = /^(?:ask|know|see|check|wonder|tell|remember|guess)$/;

/** "X when Y", "If Y, X", "Do X before Y". */
export function* conditionAngles({ opener, main, link = "", second: condition, fronted = false }: Statement): Offers {
  if (!QUALIFIES.test(link) || !condition?.subject.length || opener.length > 0) return;
  // After "than" or "by" the link is part of a phrase, and a last "too" belongs to the main clause.
  if (
    /^(?:than|on|in|at|by|until|from|for)$/.test(lastKey(main.words)) ||
    (!fronted && lastKey(condition.words) === "too")
  )
    return;
  if (!isSimple(condition) && !fronted) return;
  // "It only works if" says nothing once the "if" is moved.
  const isBound = main.auxiliary === "would" || (!fronted && hasWord(main.words, "only"));
  if (isBound || (!fronted && main.rest.length < 2 && TAKES_A_QUESTION.test(main.verb?.base ?? ""))) return;
  const conditional: Conditional = {
    main,
    link,
    condition,
    conditionFirst: fronted ? [condition.words, main.words] : reversed(main, condition.words),
    leads: !fronted || reversed(condition, main.words)?.[0] === main.words,
  };
  const [situation, response] = conditional.conditionFirst ?? [];
  if (main.tense === "command") {
    if (/^(?:if|when|whenever)$/.test(link) && situation && response) yield* problemAngles(situation, response);
    return yield* timingAngles(conditional);
  }
  if (link === "until" && !fronted) yield* untilAngles(main, condition);
  if (link === "if" || (link === "when" && fronted && main.verb?.base === "be")) yield* ifAngles(conditional);
  const isEvent = !isState(main) && !/^(?:should|must|might|may)$/.test(main.auxiliary ?? "");
  if (!TRIGGERS.test(link) || hasAny(main.words, lists.NEEDS_NEGATION)) return;
  if (isEvent) yield* triggerAngles(conditional);
  // "Churn fell once we added an email" is a choice and its result, told backward.
  const [choice, outcome] = (conditional.conditionFirst ?? []).map((words) => readClause(words, true));
  if (main.tense === "past" && !/^(?:if|whenever|every time)$/.test(link) && choice && outcome && chosenAction(choice))
    yield* given(resultAngles({ words: [], opener, main: choice, link: "and", second: outcome })).filter(
      (found) => found.strength === 2,
    );
  if (conditional.leads && link !== "if" && !main.negated && !hasAny(main.words, lists.HEDGES))
    yield* outcomeAngles(conditional);
}

/** The condition is put to the viewer. */
function* ifAngles({ main, link, condition, conditionFirst, leads }: Conditional): Offers {
  if (conditionFirst?.[0] !== condition.words || condition.tense === "past") return;
  const clipped = /^you (?:can't|don't) /.test(keys(condition.words)) && condition.words.slice(1);
  if (isAboutViewer(condition.words))
    yield strong.callout`${clipped || (!condition.negated && (ask(condition) ?? condition.words))}? Then ${main.words}.`;
  else yield fair.relatable`Say ${condition.words}. Then ${main.words}.`;
  const need = lengthOf(/^you (?:need to|should|must|have to) /, main.words);
  if (need) {
    yield strong.question`Who ${main.auxiliary ?? main.verb?.present} ${leads && main.words.slice(2)}? You, if ${condition.words}.`;
    return yield fair.myth`Think you don't need to ${leads && main.words.slice(need)}? You do if ${condition.words}.`;
  }
  if (!(isState(main) || lists.BE.has(main.auxiliary ?? "")) || !/^(?:you|your|it|they)$/.test(keyAt(main.words, 0)))
    return;
  yield fair.question`What does it mean ${link} ${condition.words}? ${main.words}.`;
  if (!hasAny(main.words, lists.NEEDS_NEGATION, lists.HEDGES))
    yield strong.warning`One sign that ${leads && main.words}: ${condition.words}.`;
}

/** The trigger goes first, and what it sets off is held back. */
function* triggerAngles({ main, link, condition, conditionFirst }: Conditional): Offers {
  const past = main.tense === "past";
  if (!conditionFirst || main.auxiliary === "had" || past !== (condition.tense === "past")) return;
  const [trigger, result] = conditionFirst;
  yield strong.question`What ${past ? "happened" : "happens"} ${link} ${trigger}? ${result}.`;
  if (
    link !== "if" &&
    (past || !hasAny(result, lists.FIRST_PERSON)) &&
    !(past && /^(?:whenever|every time)$/.test(link))
  )
    yield angle(
      past ? "story" : "bold_claim",
      past ? 3 : 2,
    )`${trigger}. ${link === "after" ? "Then" : "That's when"} ${result}.`;
  const step = keys(condition.subject) === "you" && trigger === condition.words && predicate(condition, "base");
  if (!past && !isState(condition))
    yield angle(hasAny(result, UNWELCOME) ? "warning" : "bold_claim", 2)`${step}, and ${result}.`;
}

/** The event goes first, and what sets it off is held back. */
function* outcomeAngles({ main, link, condition }: Conditional): Offers {
  const { subject, rest } = main;
  yield fair.question`When ${ask(main)}? ${link} ${condition.words}.`;
  const isThing =
    subject.length <= 4 &&
    !hasAny(subject, lists.SUBJECT_PRONOUNS, lists.NEGATIONS) &&
    !/^(?:most|an?|every\w*)$/.test(keyAt(subject, 0));
  if (main.tense === "present" && isThing && hasAny(rest, WELCOME))
    yield strong.how_to`Want ${subject} to ${infinitive(main)}? It happens ${link} ${condition.words}.`;
}

/** "X won't happen until Y". */
function* untilAngles(main: Clause, condition: Clause): Offers {
  const hope = affirm(main);
  const held = hope && readClause(hope, main.tense === "past");
  if (!held || held.subject.length !== main.subject.length) return;
  yield strong.question`When ${ask(held)}? Not until ${condition.words}.`;
  const at = held.auxiliary ? held.finiteAt + 1 : held.finiteAt;
  yield fair.bold_claim`${held.words.slice(0, at)} only ${held.words.slice(at)} once ${condition.words}.`;
  if (main.tense === "past" || hasAny(main.subject, lists.SUBJECT_PRONOUNS)) return;
  if (main.auxiliary === "will")
    yield strong.callout`Waiting for ${main.subject} to ${infinitive(held)}? ${shortAnswer(main)} until ${condition.words}.`;
  else yield strong.myth`Think ${hope} before ${condition.words}? ${shortAnswer(main)}.`;
}

/** Advice with its moment: "Do X before Y", "Don't X until Y". */
function* timingAngles({ main, link, condition, conditionFirst, leads }: Conditional): Offers {
  const action = main.verb?.base !== "stop" && predicate(main, "base");
  if (!action || link === "if") return;
  const asked = leads && action;
  if (link === "until") {
    if (main.negated) yield fair.mistake`It's a mistake to ${asked} before ${condition.words}.`;
    yield strong.question`${main.negated ? "When" : "How long"} should you ${asked}? ${main.negated ? "not" : ""} until ${condition.words}.`;
    return yield strong.warning`About to ${main.negated && asked}? Hold off until ${condition.words}.`;
  }
  if (main.negated) return;
  yield angle("question", link === "before" ? 2 : 3)`When should you ${asked}? ${link} ${condition.words}.`;
  if (link !== "before") return yield spare.how_to`The time to ${asked} is ${link} ${condition.words}.`;
  const [event, command] = conditionFirst ?? [];
  const step = command?.slice(keyAt(command, 0) === "always" ? 1 : 0);
  const isOwn = event && keyAt(event, 0) === "you" && !condition.auxiliary && condition.finiteAt === 1;
  if (!isOwn || !step || hasAny(event, lists.NEEDS_NEGATION))
    return yield strong.warning`Don't wait until ${!auxiliaryOf(lastKey(condition.words)) && event} to ${step}.`;
  yield strong.callout`About to ${event.slice(1)}? ${step} ${lastKey(step) === "first" ? "" : "first"}.`;
  yield* anyOf(
    strong.warning`Don't ${event.slice(1)} until you ${step}.`,
    strong.mistake`It's a mistake to ${event.slice(1)} before you ${step}.`,
  );
  yield strong.question`What should you do before ${event}? ${step}.`;
}
