import type { Clause } from "../../sentence/read-clause.ts";
import type { Statement } from "../../sentence/read-statement.ts";
import { reversed, toYou } from "../../sentence/reference.ts";
import { ask, isSimple, predicate, shortAnswer } from "../../sentence/reshape.ts";
import { BEFALLS, STATES, WELCOME } from "../../sentence/verb-kinds.ts";
import {
  FIRST_PERSON,
  HEDGES,
  NEEDS_NEGATION,
  NEGATIONS,
  SECOND_PERSON,
  SUBJECT_PRONOUNS,
} from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, say, type Words } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

const TRIGGER = /^(?:if|when|whenever|once|after|as soon as|every time|the \w+)$/;
const TIMING = /^(?:before|after|while|when|once|as soon as|the \w+)$/;

/** "X when Y", "If Y, X", "Do X before Y". */
export function* conditionAngles({ opener, main, link, second, fronted }: Statement): Angles {
  if (!link || !second?.subject.length || opener.length || !isSimple(second)) return;
  if (
    main.auxiliary === "would" ||
    (link === "if" && second.tense === "past") ||
    /^(?:ask|know|see|check|wonder|tell|remember|guess)$/.test(
      main.rest.length < 2 && !fronted ? (main.verb?.base ?? "") : "",
    )
  )
    return;
  const conditionFirst = fronted ? ([second.words, main.words] as const) : reversed(main, second.words);
  const mainFirst = fronted ? reversed(second, main.words) : ([main.words, second.words] as const);
  const mainAsIs = mainFirst?.[0] === main.words;

  const check = ask(second);
  if (
    link === "if" &&
    check &&
    !second.negated &&
    conditionFirst?.[0] === second.words &&
    hasAny(second.words, SECOND_PERSON) &&
    !isSomeone(second)
  ) {
    yield angle(
      "question",
      3,
      compose`${check}? ${main.tense === "command" ? main.words : `then ${say(main.words)}`}.`,
    );
  }
  const clipped =
    keyAt(second.words, 0) === "you" &&
    /^(?:can't|don't|are)$/.test(keyAt(second.words, 1)) &&
    fronted &&
    link === "if";
  if (clipped) {
    const problem = second.words.slice(second.auxiliary === "are" ? 2 : 1);
    yield angle("callout", 3, compose`${problem}? ${main.tense === "command" ? "" : "then"} ${main.words}.`);
  }
  if (fronted && main.tense === "present" && mainFirst && isSimple(main))
    yield angle("bold_claim", 1, compose`${mainFirst[0]} ${link} ${mainFirst[1]}.`);
  if (main.tense === "command") {
    yield* timedCommandAngles(main, link, second, conditionFirst, mainAsIs && !fronted);
    if (fronted && mainFirst && isSimple(main) && main.rest.length > 1)
      yield angle("bold_claim", 1, compose`${mainFirst[0]} ${link} ${mainFirst[1]}.`);
    return;
  }
  if (link === "until" && !fronted) yield* untilAngles(main, second);
  if (!TRIGGER.test(link)) return;

  const isEvent =
    !STATES.has(main.verb?.base ?? "be") &&
    !/^(?:should|must|might|may)$/.test(main.auxiliary ?? "") &&
    !hasAny(main.words, NEEDS_NEGATION);
  const past = main.tense === "past";
  if (conditionFirst && isEvent) {
    const [condition, result] = conditionFirst;
    yield angle("question", 3, compose`What ${past ? "happened" : "happens"} ${link} ${condition}? ${result}.`);
    if (
      past &&
      !STATES.has(second.verb?.base ?? "be") &&
      !second.auxiliary &&
      !/^(?:whenever|every time)$/.test(link)
    ) {
      yield angle("story", 3, compose`${condition}. ${link === "after" ? "Then" : "That's when"} ${result}.`);
    } else if (!past && !fronted)
      yield angle(
        hasAny(condition, SECOND_PERSON) ? "warning" : "bold_claim",
        1,
        compose`${link} ${condition}, ${result}.`,
      );
  }
  const dare =
    past &&
    FIRST_PERSON.has(keyAt(second.subject, 0)) &&
    second.subject.length === 1 &&
    conditionFirst?.[0] === second.words;
  const step =
    dare && !BEFALLS.has(second.verb?.base ?? "") && !STATES.has(second.verb?.base ?? "") && predicate(second, "base");
  if (step && isEvent && step.length > 2)
    yield angle("challenge", 2, compose`Would you ${toYou(step)}? ${main.words} ${link} ${second.subject} did.`);

  const question = mainAsIs && !main.negated && !hasAny(main.words, HEDGES) && ask(main);
  if (question && link !== "if" && isEvent)
    yield angle("curiosity_gap", 2, compose`When ${question}? ${link} ${second.words}.`);
  const ongoing = mainAsIs && isEvent && main.tense === "present" && predicate(main, "gerund");
  const isThing =
    !SUBJECT_PRONOUNS.has(keyAt(main.subject, 0)) &&
    main.subject.length <= 3 &&
    !hasAny(main.subject, NEGATIONS) &&
    !/^(?:most|a|an|every\w*)$/.test(keyAt(main.subject, 0));
  if (ongoing && isThing && ongoing.length <= 4 && !hasAny(main.words, HEDGES)) {
    const subject = main.subject.slice(/^(?:your|the)$/.test(keyAt(main.subject, 0)) ? 1 : 0);
    const symptom = hasAny(main.rest, WELCOME)
      ? compose`Want ${main.subject} to ${main.verb?.base ?? ""} ${main.rest}`
      : compose`${subject} ${ongoing}`;
    yield angle("callout", 3, compose`${symptom}? It happens ${link} ${second.words}.`);
  }
}

/** "If a recruiter asks" is a case to suppose, not a thing to check. */
function isSomeone({ subject }: Clause): boolean {
  return /^(?:an?|some\w*|any\w*)$/.test(keyAt(subject, 0));
}

function* untilAngles(main: Clause, second: Clause): Angles {
  const answer = shortAnswer(main);
  if (!answer || !main.negated || main.auxiliary !== "will" || main.verbAt === main.finiteAt || !isSimple(main)) return;
  const action = main.words.slice(main.verbAt);
  const whose = keyAt(main.subject, 0) === "you" ? "" : `for ${say(main.subject)}`;
  yield angle("question", 3, compose`When will ${main.subject} ${action}? Not until ${second.words}.`);
  if (!SUBJECT_PRONOUNS.has(keyAt(main.subject, 0)) || !whose)
    yield angle("callout", 3, compose`Waiting ${whose} to ${action}? ${answer} until ${second.words}.`);
}

function* timedCommandAngles(
  main: Clause,
  link: string,
  second: Clause,
  conditionFirst: readonly [Words, Words] | undefined,
  commandFirst: boolean,
): Angles {
  const action = main.negated || main.verb?.base === "stop" ? undefined : predicate(main, "base");
  const banned = main.negated && commandFirst && link === "until" ? predicate(main, "base") : undefined;
  if (banned) {
    yield angle("question", 3, compose`When should you ${banned}? Not until ${second.words}.`);
    yield angle("warning", 3, compose`About to ${banned}? Wait until ${second.words}.`);
  }
  if (action && commandFirst && link === "until")
    yield angle("question", 3, compose`How long should you ${action}? Until ${second.words}.`);
  if (action && commandFirst && TIMING.test(link)) {
    yield angle("question", link === "before" ? 2 : 3, compose`When should you ${action}? ${link} ${second.words}.`);
    if (link !== "before") yield angle("how_to", 2, compose`The time to ${action} is ${link} ${second.words}.`);
  }
  if (!conditionFirst) return;
  const [condition, command] = conditionFirst;
  if (/^(?:if|when)$/.test(link))
    yield angle("how_to", 2, compose`What should you do ${link} ${condition}? ${command}.`);
  if (link === "if" && (isSomeone(second) || !hasAny(second.words, SECOND_PERSON)))
    yield angle("callout", 3, compose`Say ${condition}. ${command}.`);
  if (link !== "before" || !action) return;
  yield angle("warning", 3, compose`Do one thing before ${condition}: ${command}.`);
  if (keyAt(condition, 0) === "you" && !second.auxiliary && second.finiteAt === 1) {
    yield angle("callout", 3, compose`About to ${condition.slice(1)}? ${command} first.`);
  }
}
