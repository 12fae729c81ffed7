import { auxiliaryOf, isGerund, isNumber, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { readStatement, type Statement } from "../../sentence/read-statement.ts";
import { isPersonSubject, pronounOf, toYou } from "../../sentence/reference.ts";
import { affirm, asAnyone, ask, isSimple, predicate, shortAnswer, singularVerb } from "../../sentence/reshape.ts";
import {
  BACK_REFERENCES,
  DETERMINERS,
  FIRST_PERSON,
  INDEFINITES,
  LATE_ADVERBS,
  NEEDS_NEGATION,
  NEGATED_AUXILIARIES,
  NEGATIONS,
  PARTICLES,
  QUANTIFIERS,
  SECOND_PERSON,
  SUBJECT_PRONOUNS,
} from "../../sentence/word-lists.ts";
import { hasAny, isQuestion, keyAt, keys, lastKey, lengthOf, type Words, word } from "../../sentence/words.ts";
import { readAdvice, reasonedAngles } from "./advice-angles.ts";
import { fair, light, type Offers, strong } from "./angle.ts";
import { causeAngles } from "./cause-angles.ts";
import { correctionAngles } from "./denial-angles.ts";
import { ONLY_POINTS, problemAngles, situationOf } from "./problem-angles.ts";
import { resultAngles } from "./result-angles.ts";
import { chosenAction } from "./story-angles.ts";

/** Two sentences that lean on each other: a problem and its fix, advice and its reason, a before and an after. */
export function* twoBeatAngles(first: Words, second: Words): Offers {
  const opposes = /^(?:but|yet)$/.test(keyAt(second, 0));
  const reply = isQuestion(second) ? undefined : readStatement(second.slice(opposes ? 1 : 0));
  if (isQuestion(first)) return yield* answeredAngles(first, second, reply);
  if (isQuestion(second)) return yield* checkAngles(first, second);
  yield* ellipticalAngles(first, second);
  const lead = reply && readStatement(first, reply.main.tense === "past");
  if (!reply || !lead || ONLY_POINTS.test(keys(second))) return;
  const [advises, concludes] = [lead.main.tense === "command", reply.main.tense === "command"];
  if (opposes && (advises || concludes)) return;
  if (advises && concludes) return yield* insteadAngles(lead, reply);
  if (advises && !lead.second && keyAt(second, 0) !== "i")
    return yield* reasonedAngles(lead.main, second, isIndependent(reply), true);
  if (concludes && !reply.second) return yield* reasonedAngles(reply.main, first, true, isIndependent(reply));
  if (advises || concludes || lead.second || !isSimple(lead.main)) return;

  if (opposes || lastKey(second) === "anyway" || keyAt(second, reply.main.subject.length) === "still") {
    const main = { ...reply.main, tense: reply.main.tense === "unclear" ? lead.main.tense : reply.main.tense };
    return yield* reply.second || reply.opener.length ? [] : resultAngles({ ...lead, link: "but", second: main });
  }
  if (lead.main.negated && !reply.main.negated && !lead.opener.length && reply.main.tense === "present")
    return yield* correctionAngles(lead.main, { ...reply.main, words: second });
  yield* changeAngles(lead, reply);
  yield* verdictAngles(lead, reply.main);
  if (reply.second || lead.opener.length > 0 || reply.opener.length > 0 || !isSimple(reply.main)) return;
  if (lead.main.verb === reply.main.verb) yield* parallelAngles(lead, reply);
  if (isIndependent(reply)) yield* rivalAngles(lead.main, reply.main);
}

/** True where the sentence could be said first. */
function isIndependent({ words }: Statement): boolean {
  return (
    !hasAny(words, BACK_REFERENCES) &&
    !isNumber(lastKey(words)) &&
    !/^(?:this|that|so|but)\b|\b(?:there|instead|ones?|too|either|that$|second)\b/.test(keys(words))
  );
}

/** "You own index funds. Do you know what's in them?" */
function* checkAngles(situation: Words, question: Words): Offers {
  const statement = readStatement(situation);
  if (keyAt(situation, 0) !== "you" || !statement || statement.second || question.length < 4) return;
  yield fair.callout`If ${situation}, ask yourself: ${question}?`;
  yield fair.challenge`One question for ${asAnyone(statement.main)}: ${question}?`;
}

/** "Sour espresso? Grind finer." and "Tired by noon? You're skipping breakfast." */
function* answeredAngles(question: Words, answer: Words, reply?: Statement): Offers {
  const situation = situationOf(question);
  if (!situation) return;
  const opensWithVerb =
    !reply &&
    verbOf(keyAt(answer, 0))?.base === keyAt(answer, 0) &&
    answer.length < 4 &&
    !isQuestion(answer) &&
    hasAny(answer, PARTICLES, LATE_ADVERBS);
  if (reply?.main.tense === "command" || opensWithVerb || ONLY_POINTS.test(keys(answer)))
    return yield* problemAngles(situation, answer);
  if (!reply) return;
  const { main, second } = reply;
  if (main.tense === "present") yield light.callout`If ${situation}, ${answer}.`;
  const suspect = lengthOf(
    /^(?:it|that) (?:is|might be|may be|could be)(?: probably| usually| just)? (?=your |the |an? )/,
    answer,
  );
  const symptom = !second && !/^you (?:want|need|are trying)/.test(keys(situation)) ? readClause(situation) : undefined;
  if (suspect && symptom && !isPlural(lastKey(answer)))
    yield strong.bold_claim`${answer.slice(suspect)} ${answer.slice(1, suspect).map((each) => word(each.text))} why ${situation}.`;
  if (suspect && symptom) {
    yield strong.question`Why ${ask(symptom)}? ${answer}.`;
    return yield fair.warning`Don't rule out ${answer.slice(suspect)} if ${situation}.`;
  }
  const blames =
    keyAt(answer, 0) === "your" || (hasAny(main.subject, SECOND_PERSON) && isGerund(keyAt(answer, main.verbAt)));
  if (blames && symptom) yield* causeAngles(symptom, main, false);
  else if (main.tense === "present")
    yield fair.bold_claim`${isIndependent(reply) && hasAny(answer, SECOND_PERSON) && answer}, if ${situation}.`;
}

/** "Talent is overrated. Consistency isn't.": the second sentence borrows what the first one says. */
function* ellipticalAngles(first: Words, second: Words): Offers {
  const [rival, helper] = [second.slice(0, -1), lastKey(second)];
  const clause = auxiliaryOf(helper) && isNounPhrase(rival) ? readClause(first) : undefined;
  const isDenied = NEGATED_AUXILIARIES.has(helper);
  if (
    !clause ||
    clause.negated === isDenied ||
    clause.tense !== "present" ||
    hasAny(clause.subject, SUBJECT_PRONOUNS, NEGATIONS)
  )
    return;
  const belief = clause.negated ? affirm(clause) : first;
  const held = belief && readClause(belief);
  const finite = held && singularVerb(held);
  if (!held || !finite || held.finiteAt > held.subject.length) return;
  const [yes, no, said] = [
    isDenied ? held.subject : rival,
    isDenied ? rival : held.subject,
    held.words.slice(held.finiteAt + 1),
  ];
  yield strong.comparison`Which ${finite} ${said}, ${no} or ${yes}? ${yes}.`;
  yield fair.bold_claim`It's ${yes}, not ${no}, that ${isPlural(lastKey(yes)) ? held.plural && keyAt(held.words, held.finiteAt) : finite} ${said}.`;
  if (isDenied)
    yield strong.myth`Think ${no} ${isPlural(lastKey(no)) ? held.plural && keyAt(held.words, held.finiteAt) : finite} ${said}? No, but ${yes} ${shortAnswer(held)?.split(" ")[1]}.`;
}

/** "Stop doing X. Do Y." */
function* insteadAngles(ban: Statement, better: Statement): Offers {
  const quits = keyAt(ban.words, 0) === "stop" && isGerund(keyAt(ban.words, 1));
  if (!quits && !ban.main.negated) return yield* pairedAngles(ban.main, better.main, !ban.second && !better.second);
  if (ban.second || better.main.negated || hasAny(ban.words, NEEDS_NEGATION)) return;
  const habit = readAdvice(ban.main)?.doing;
  const step = better.words.filter(({ key }) => key !== "instead");
  yield fair.callout`Still ${habit}? ${step} instead.`;
  yield fair.question`What should you do instead of ${habit}? ${step}.`;
  yield strong.comparison`${isIndependent({ ...better, words: step }) && step} instead of ${habit}.`;
  yield fair.mistake`The mistake: ${habit}. The fix: ${step}.`;
}

/** "Read less. Reread more." */
function* pairedAngles(first: Clause, second: Clause, isWhole: boolean): Offers {
  const [a, b] = [readAdvice(first), readAdvice(second)];
  if (!isWhole || !a || !b || b.against) return;
  yield fair.question`What if you decided to ${a.action} and ${b.action}?`;
  yield fair.callout`Already ${a.doing}? Now ${b.action}.`;
  yield fair.contrarian`It's not enough to ${a.action}. ${b.action}, too.`;
}

/** Something, and what came after it. */
function* changeAngles(lead: Statement, reply: Statement): Offers {
  const [before, when] = [lead.words, keys(reply.opener)];
  // "We did X. Y happened." is a story of cause and effect as much as it would be with "and".
  const isStory = lead.main.tense === "past" && reply.main.tense === "past" && !reply.second && chosenAction(lead.main);
  if (isStory && /^(?:|then)$/.test(when)) yield* resultAngles({ ...lead, link: when || "and", second: reply.main });
  if (lead.main.tense !== "past") return;
  if (
    /^(?:today|now|yesterday|this|last)\b/.test(when) &&
    hasAny(lead.main.subject, FIRST_PERSON) &&
    keys(lead.main.subject) === keys(reply.main.subject)
  ) {
    const then = before.slice(lead.opener.length);

    yield fair.myth`Think people don't change? ${keyAt(then, 0) === "i" && before}, and ${reply.words}.`;
    yield fair.question`What changed? ${before}, yet ${reply.words}.`;
    yield fair.before_after`${before}. Guess where ${keys(lead.main.subject) === "i" ? "I am" : "we are"} ${reply.opener}. ${reply.words.slice(reply.opener.length)}.`;
  }
  if (!isIndependent(reply)) return;

  const after = reply.words.slice(reply.opener.length);
  if (when === "then" && !hasAny(before, NEGATIONS)) yield strong.before_after`Before ${after}, ${before}.`;
  if (/\bago$|^(?:last|in|at) /.test(keys(lead.opener)) && /^(?:last|this|today|now|yesterday|at)\b/.test(when)) {
    yield strong.before_after`${reply.words}. ${before}.`;
  }
  if (/^(?:i|we) used to /.test(keys(before)) && /^(?:now|today)$/.test(when)) {
    yield fair.before_after`These days ${after}. Hard to believe ${before}.`;
    yield strong.callout`Do you ${toYou(before.slice(3))}? ${lead.main.subject} used to. ${reply.words}.`;
  }
}

/** The same verb twice: "Rent went up 30%. Wages went up 4%." */
function* parallelAngles(lead: Statement, reply: Statement): Offers {
  const { main } = reply;
  if (lead.main.tense !== main.tense || main.rest.length === 0) return;
  if (![keys(lead.main.subject), pronounOf(lead.main)].includes(keys(main.subject)))
    return yield fair.comparison`${isIndependent(reply) && reply.words}. Meanwhile, ${lead.words}.`;
  if (lead.main.negated || !main.negated || hasAny(main.rest, BACK_REFERENCES, NEEDS_NEGATION, NEGATIONS)) return;
  yield light.comparison`${lead.words}, but not ${main.rest}.`;
  yield fair.question`${ask(lead.main)}? Yes. ${main.rest}? No.`;
}

/** "I got fired. It was the best thing that ever happened to me." */
function* verdictAngles({ main, opener }: Statement, verdict: Clause): Offers {
  const isJudged = /^(?:it|that) was (?:the|my|our) (?:best|worst|most|\w{3,}est) /.test(keys(verdict.words));
  const deed = /^(?:i|we)$/.test(keys(main.subject)) && opener.length === 0 && predicate(main, "gerund");
  if (!isJudged || !isSimple(verdict)) return;
  yield strong.question`What was ${verdict.rest}? ${deed}.`;
  yield strong.story`${verdict.rest} was ${deed}.`;
  yield fair.myth`You might not expect ${deed} to be ${verdict.rest}, but it was.`;
}

/** "Amateurs wait. Pros get to work.": two kinds, and what sets them apart. */
function* rivalAngles(a: Clause, b: Clause): Offers {
  const isKind = ({ subject, tense, finiteAt }: Clause): boolean =>
    tense === "present" &&
    subject.length < 4 &&
    finiteAt === subject.length &&
    isNounPhrase(subject) &&
    !hasAny(subject, INDEFINITES, NEGATIONS, QUANTIFIERS);
  const isPair = lastKey(a.subject) === lastKey(b.subject) || !hasAny([...a.subject, ...b.subject], DETERMINERS);
  if (
    !isKind(a) ||
    !isKind(b) ||
    !isPair ||
    keys(a.subject) === keys(b.subject) ||
    a.negated ||
    b.negated ||
    b.rest.length === 0
  )
    return;
  yield fair.question`What's the difference between ${a.subject} and ${b.subject}? ${a.words}, while ${b.words}.`;

  if (isPersonSubject(a.subject) || isPersonSubject(b.subject)) {
    const [first, second] = [a, b].map(
      (each) => !hasAny(each.rest, BACK_REFERENCES, SECOND_PERSON) && predicate(each, "base"),
    );
    yield strong.callout`Do you ${first} like ${a.subject}, or ${second} like ${b.subject}?`;
    return yield fair.contrarian`Leave it to ${a.subject} to ${first}. ${b.words}.`;
  }
  const [one, other] = [a, b].map(
    (each) => singularVerb(each) && [word(singularVerb(each) ?? ""), ...each.words.slice(each.finiteAt + 1)],
  );
  yield strong.comparison`${a.subject} vs ${b.subject}: one ${one || undefined}, and the other ${other || undefined}.`;
}
