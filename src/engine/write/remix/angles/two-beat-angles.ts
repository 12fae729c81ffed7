import { readStatement, type Statement } from "../../sentence/read-statement.ts";
import { pronounOf, toYou } from "../../sentence/reference.ts";
import { ask, isSimple, predicate } from "../../sentence/reshape.ts";
import { BACK_REFERENCES, FIRST_PERSON, NEEDS_NEGATION, NEGATIONS, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { compose, hasAny, isQuestion, keyAt, keys, type Words } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";
import { problemAngles } from "./problem-angles.ts";
import { resultAngles } from "./result-angles.ts";
import { chosenAction } from "./story-angles.ts";

/** Two sentences that lean on each other: a problem and its fix, advice and its reason, a before and an after. */
export function* twoBeatAngles(first: Words, second: Words): Angles {
  const reply = isQuestion(second) ? undefined : readStatement(second);
  if (!reply) return;
  if (isQuestion(first)) return yield* problemAngles(first, reply);
  const lead = readStatement(first, reply.main.tense === "past");
  if (!lead || /^(?:here|this|that)$/.test(keyAt(second, 0))) return;

  if (hasAny(first, FIRST_PERSON) && !hasAny([...first, ...second], SECOND_PERSON) && reply.main.tense !== "command") {
    yield angle("relatable", 2, compose`POV: ${toYou(first)}. ${toYou(second)}.`);
  }
  if (lead.second || !isSimple(lead.main)) return;
  if (lead.main.tense === "command") return yield* reasonedAdviceAngles(lead, reply);
  yield* changeAngles(lead, reply);
  if (!reply.second && !lead.opener.length && !reply.opener.length && lead.main.verb === reply.main.verb)
    yield* parallelAngles(lead, reply);
}

/** True where the sentence could be said first. */
function isIndependent({ words }: Statement): boolean {
  return !hasAny(words, BACK_REFERENCES) && !/\b(?:there|instead|ones?)\b/.test(keys(words));
}

/** "Skip the tram. The bus is empty." */
function* reasonedAdviceAngles({ words, main }: Statement, reason: Statement): Angles {
  if (reason.main.tense !== "present" || reason.opener.length || keyAt(reason.words, 0) === "i") return;
  const action = !/^(?:stop|quit)$/.test(keyAt(words, 0)) && predicate(main, "base");
  if (action)
    yield angle("question", 3, compose`Why ${main.negated ? "shouldn't you" : ""} ${action}? ${reason.words}.`);
  if (isIndependent(reason) && keyAt(reason.words, 0) !== "you")
    yield angle("bold_claim", 2, compose`${reason.words}, so ${words}.`);
}

/** Something, and what came after it. */
function* changeAngles(lead: Statement, reply: Statement): Angles {
  const [before, when] = [lead.words, keys(reply.opener)];
  // "We did X. Y happened." is a story of cause and effect as much as it would be with "and".
  const isStory = lead.main.tense === "past" && reply.main.tense === "past" && !reply.second && chosenAction(lead.main);
  if (isStory && /^(?:|then)$/.test(when)) yield* resultAngles({ ...lead, link: when || "and", second: reply.main });
  if (lead.main.tense !== "past" || !isIndependent(reply)) return;

  const after = reply.words.slice(reply.opener.length);
  if (when === "then" && !hasAny(before, NEGATIONS))
    yield angle("before_after", 3, compose`Before ${after}, ${before}.`);
  if (/\bago$|^(?:last|in) /.test(keys(lead.opener)) && /^(?:last|this|today|now|yesterday)\b/.test(when)) {
    yield angle("before_after", 3, compose`${reply.words}. ${before}.`);
  }
  if (/^(?:i|we) used to /.test(keys(before)) && /^(?:now|today)$/.test(when)) {
    yield angle("before_after", 2, compose`${after}, even though ${before}.`);
    yield angle("callout", 3, compose`Do you ${toYou(before.slice(3))}? ${lead.main.subject} used to. ${reply.words}.`);
  }
}

/** The same verb twice: "Rent went up 30%. Wages went up 4%.", "You don't need X. You need Y." */
function* parallelAngles(lead: Statement, reply: Statement): Angles {
  if (lead.main.tense !== reply.main.tense) return;
  const isSameSubject = [keys(lead.main.subject), pronounOf(lead.main)].includes(keys(reply.main.subject));
  const isPlainDenial =
    reply.main.negated &&
    reply.main.rest.length > 0 &&
    !hasAny(reply.main.rest, BACK_REFERENCES, NEEDS_NEGATION, NEGATIONS);
  if (isSameSubject && !lead.main.negated && isPlainDenial) {
    yield angle("comparison", 2, compose`${lead.words}, but not ${reply.main.rest}.`);
    const question = ask(lead.main);
    if (question) yield angle("question", 2, compose`${question}? Yes. ${reply.main.rest}? No.`);
  }
  if (!isSameSubject) {
    if (isIndependent(reply) && reply.main.rest.length > 0)
      yield angle("comparison", 2, compose`${reply.words} while ${lead.words}.`);
    return;
  }
  const denied = lead.main.rest.slice(keyAt(lead.main.rest, 0) === "not" ? 1 : 0);
  const isCorrected = lead.main.negated && !reply.main.negated && !hasAny(reply.main.rest, BACK_REFERENCES);
  if (isCorrected && !hasAny(denied, NEEDS_NEGATION) && !/^(?:|just|only)$/.test(keyAt(denied, 0))) {
    yield angle("bold_claim", 2, compose`${reply.words}, not ${denied}.`);
  }
}
