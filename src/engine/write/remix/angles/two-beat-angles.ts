import { isBaseVerb, isGerund, isPlural } from "../../sentence/lexicon.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { readStatement, type Statement } from "../../sentence/read-statement.ts";
import { standsFirst, toYou } from "../../sentence/reference.ts";
import { asAnyone, ask, deny, isSimple, predicate } from "../../sentence/reshape.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, isQuestion, keyAt, keys, lastKey, lengthOf, type Words, word } from "../../sentence/words.ts";
import { chosenAction, isOwn } from "../own-deed.ts";
import { situationOf } from "../situation-of.ts";
import { readAdvice, reasonedAngles } from "./advice-angles.ts";
import { fair, light, type Offers, strong } from "./angle.ts";
import { causeAngles } from "./cause-angles.ts";
import { contrastAngles, ellipticalAngles } from "./contrast-angles.ts";
import { correctionAngles } from "./denial-angles.ts";
import { ONLY_POINTS, problemAngles } from "./problem-angles.ts";
import { resultAngles } from "./result-angles.ts";

const NAMES_A_SUSPECT = /^(?:it|that) (?:is|might be|may be|could be)(?: probably| usually| just)? (?=your |the |an? )/;
const IS_A_WISH = /^you (?:want|need|are trying)/;
const JUDGES = /^(?:it|that) was (?:the|my|our) (?:best|worst|most|\w{3,20}est) /;
const IS_RECENT = /^(?:today|now|yesterday|this|last)\b/;

/** Two sentences that lean on each other: a problem and its fix, advice and its reason, a before and an after. */
export function* twoBeatAngles(first: Words, second: Words): Offers {
  if (isQuestion(second)) return yield* isQuestion(first) ? [] : checkAngles(first, second);
  const opposes = /^(?:but|yet)$/.test(keyAt(second, 0));
  const reply = readStatement(second.slice(opposes ? 1 : 0));
  if (isQuestion(first)) return yield* answeredAngles(first, second, reply);
  yield* ellipticalAngles(first, second);
  if (!opposes && reply?.main.tense !== "command") yield* recognitionAngles(first, second);
  const belief = /^you (?:think|believe|assume) /.test(keys(first)) ? readClause(first.slice(2)) : undefined;
  const denial = belief && readClause(deny(belief) ?? []);
  if (denial && reply) return yield* correctionAngles(denial, { ...reply.main, words: reply.words });
  const lead = reply && readStatement(first, reply.main.tense === "past");
  if (!reply || !lead || ONLY_POINTS.test(keys(second))) return;
  if (lead.main.tense === "command" || reply.main.tense === "command")
    return yield* opposes ? [] : commandAngles(lead, reply);
  if (lead.second || !isSimple(lead.main)) return;

  const isPlainReply = !reply.second && reply.opener.length === 0;
  if (opposes || lastKey(second) === "anyway" || keyAt(second, reply.main.subject.length) === "still") {
    const tense = reply.main.tense === "unclear" ? lead.main.tense : reply.main.tense;
    return yield* isPlainReply ? resultAngles({ ...lead, link: "but", second: { ...reply.main, tense } }) : [];
  }
  if (
    lead.main.negated &&
    !reply.main.negated &&
    lead.opener.length === 0 &&
    lead.main.tense === "present" &&
    !isOwn(reply.main)
  )
    return yield* correctionAngles(lead.main, { ...reply.main, words: second });
  if (lead.main.tense === "past") yield* [...sequelAngles(lead, reply), ...thenAndNowAngles(lead, reply)];
  if (isPlainReply && lead.opener.length === 0 && isSimple(reply.main)) yield* contrastAngles(lead.main, reply.main);
}

/** "You own index funds. Do you know what's in them?" */
function* checkAngles(situation: Words, question: Words): Offers {
  const statement = readStatement(situation);
  if (
    keyAt(situation, 0) !== "you" ||
    !statement ||
    statement.second ||
    question.length < 4 ||
    /^(?:so|but|and|then)$/.test(keyAt(question, 0))
  )
    return;
  yield fair.callout`If ${situation}, ask yourself: ${question}?`;
  yield fair.challenge`One question for ${asAnyone(statement.main)}: ${question}?`;
}

/** "You said you'd keep it simple. There's now a spreadsheet.": what the viewer did, and where it led. */
function* recognitionAngles(deed: Words, punchline: Words): Offers {
  const clause = keyAt(deed, 0) === "you" ? readClause(deed, true) : undefined;
  const isDone =
    clause && !clause.negated && (clause.auxiliary === "have" || (!clause.auxiliary && clause.tense === "past"));
  if (!isDone || ONLY_POINTS.test(keys(punchline))) return;
  yield fair.question`${ask(clause)}? Let me guess: ${punchline}.`;
  yield fair.callout`To ${asAnyone(clause)}: ${punchline}, right?`;
  yield light.relatable`POV: ${deed}. ${punchline}.`;
}

/** "Sour espresso? Grind finer." and "Tired by noon? You're skipping breakfast." */
function* answeredAngles(question: Words, answer: Words, reply?: Statement): Offers {
  const situation = situationOf(question);
  if (!situation) return;
  // "Slow down" is too short for the clause reader to be sure of.
  const isCurt =
    answer.length < 4 && isBaseVerb(keyAt(answer, 0)) && hasAny(answer, lists.PARTICLES, lists.LATE_ADVERBS);
  if ((reply ? reply.main.tense === "command" : isCurt) || ONLY_POINTS.test(keys(answer)))
    return yield* problemAngles(situation, answer);
  if (reply?.main.tense !== "present") return;
  yield light.callout`If ${situation}, ${answer}.`;
  const symptom = reply.second || IS_A_WISH.test(keys(situation)) ? undefined : readClause(situation);
  const at = lengthOf(NAMES_A_SUSPECT, answer);
  if (symptom && at > 0) {
    const [verbs, suspect] = [answer.slice(1, at).map(({ text }) => word(text)), answer.slice(at)];
    yield strong.bold_claim`${!isPlural(lastKey(suspect)) && suspect} ${verbs} why ${situation}.`;
    yield strong.question`Why ${ask(symptom)}? ${answer}.`;
    return yield fair.warning`Don't rule out ${suspect} if ${situation}.`;
  }
  const isAboutViewer = hasAny(reply.main.subject, lists.SECOND_PERSON);
  const blames = keyAt(answer, 0) === "your" || (isAboutViewer && isGerund(keyAt(answer, reply.main.verbAt)));
  if (symptom && blames) yield* causeAngles(symptom, reply.main, false);
}

/** Advice with its reason before or after it, or with more advice. */
function* commandAngles(lead: Statement, reply: Statement): Offers {
  const swaps = standsFirst(reply.words);
  if (lead.main.tense !== "command")
    return yield* reply.second ? [] : reasonedAngles(reply.main, lead.words, true, swaps);
  if (lead.second || keyAt(reply.words, 0) === "i") return;
  if (reply.main.tense !== "command") return yield* reasonedAngles(lead.main, reply.words, swaps, true);

  const [first, next] = [readAdvice(lead.main), reply.second ? undefined : readAdvice(reply.main)];
  if (!first || reply.main.negated || next?.against || hasAny(lead.words, lists.NEEDS_NEGATION)) return;
  if (!first.against) {
    yield fair.question`What if you decided to ${first.action} and ${next?.action}?`;
    yield fair.callout`Already ${first.doing}? Now ${next?.action}.`;
    return yield fair.contrarian`It's not enough to ${first.action}. ${next?.action}, too.`;
  }
  const step = reply.words.filter(({ key }) => key !== "instead");
  yield fair.callout`Still ${first.doing}? ${step} instead.`;
  yield strong.comparison`${standsFirst(step) && step} instead of ${first.doing}.`;
  yield fair.mistake`The mistake: ${first.doing}. The fix: ${step}.`;
}

/** Something that happened, and what came of it. */
function* sequelAngles(lead: Statement, reply: Statement): Offers {
  const when = keys(reply.opener);
  if (reply.main.tense !== "past" || reply.second) return;
  if (JUDGES.test(keys(reply.words))) return yield* verdictAngles(lead, reply.main);
  // "We did X. Y happened." is a story of cause and effect as much as it would be with "and".
  if (chosenAction(lead.main) && /^(?:|then)$/.test(when))
    yield* resultAngles({ ...lead, link: when || "and", second: reply.main });
  if (when === "then" && standsFirst(reply.words) && !hasAny(lead.words, lists.NEGATIONS))
    yield strong.before_after`Before ${reply.main.words}, ${lead.words}.`;
}

/** "I got fired. It was the best thing that ever happened to me." */
function* verdictAngles({ main, opener }: Statement, verdict: Clause): Offers {
  const deed = isOwn(main) && opener.length === 0 && isSimple(verdict) && predicate(main, "gerund");
  yield strong.question`What was ${verdict.rest}? ${deed}.`;
  yield strong.story`${verdict.rest} was ${deed}.`;
}

/** "Last year I was X. Today I'm Y." */
function* thenAndNowAngles(lead: Statement, reply: Statement): Offers {
  const [then, now] = [lead.words, reply.words];
  if (!IS_RECENT.test(keys(reply.opener))) return;
  if (lead.opener.length > 0 && standsFirst(now)) yield strong.before_after`${now}. ${then}.`;
  if (!isOwn(lead.main) || keys(lead.main.subject) !== keys(reply.main.subject)) return;
  yield fair.question`What changed? ${then}, yet ${now}.`;
  if (keyAt(then, 1) === "used")
    yield strong.callout`Do you ${keyAt(then, 3) !== "be" && toYou(then.slice(3))}? ${lead.main.subject} used to. ${now}.`;
}
