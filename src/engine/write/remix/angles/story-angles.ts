import { isNoun, isPast, isPlural } from "../../sentence/lexicon.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { openerLast, type Statement } from "../../sentence/read-statement.ts";
import { toYou } from "../../sentence/reference.ts";
import { isAchievement, isReport, isSimple, predicate } from "../../sentence/reshape.ts";
import { BEFALLS, DECISIONS, STATES } from "../../sentence/verb-kinds.ts";
import { FIRST_PERSON, NEGATIONS, SECOND_PERSON, WH_WORDS } from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lastKey, type Words } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

const DATED =
  /\b(?:ago|yesterday|today|(?:last|this) (?:night|week|month|year|\w+day|spring|summer|fall|autumn|winter)|in (?:19|20)\d\d|since)\b/;

/** What the creator did, in words that would suit anyone at any time. */
function ownDeed(clause: Clause, form: "base" | "gerund" | "participle"): Words | undefined {
  const { subject, rest, words } = clause;
  const hasOwnPast = rest.some(
    ({ key }, at) =>
      /^(?:was|were|had|did)/.test(key) || (isPast(key) && /^(?:i|we|that|who)$/.test(keyAt(rest, at - 1))),
  );
  const timeless = !DATED.test(keys(words)) && !hasOwnPast && !isReport(clause);
  const deed =
    /^(?:i|we)$/.test(keys(subject)) &&
    clause.finiteAt === 1 &&
    rest.length > 0 &&
    timeless &&
    !hasAny(words, SECOND_PERSON) &&
    predicate(clause, form);
  return deed ? toYou(deed) : undefined;
}

/** What the creator chose to do, as "Would you ...?" would ask it. */
export function chosenAction(clause: Clause): Words | undefined {
  const verb = clause.verb?.base ?? "";
  return BEFALLS.has(verb) || STATES.has(verb) || verb === "use" ? undefined : ownDeed(clause, "base");
}

/** Hands the creator's own experience to the viewer. */
export function* storyAngles(statement: Statement): Angles {
  const { words, opener, main, link, second, fronted } = statement;
  if (main.tense === "command" || !hasAny(words, FIRST_PERSON) || hasAny(words, SECOND_PERSON)) return;
  const isOpinion =
    /^(?:think|believe|wish|guess|swear|bet|want|hope)$/.test(main.verb?.base ?? "") && main.tense === "present";
  // In a present "we need to ...", "we" is everyone.
  const isEveryone =
    main.tense === "present" && !/\b(?:i|me|my|our)\b/.test(keys(words)) && keys(main.subject) !== "we";
  if (
    isOpinion ||
    isEveryone ||
    /\b(?:here (?:is|are)|we (?:all|need|should|must))\b/.test(keys(words)) ||
    /^(?:here|this|that)$/.test(keyAt(words, 0))
  )
    return;
  if (!fronted && (main.tense === "past" || main.subject.length === 1))
    yield angle("relatable", 2, compose`POV: ${toYou(words)}.`);
  if (!/^(?:i|we)$/.test(keys(main.subject)) || !isSimple(main)) return;

  const habit = main.tense === "present" && chosenAction(main);
  if (habit && (!second || (link === "and" && second.subject.length))) {
    yield angle(
      "challenge",
      3,
      compose`Could you ${habit}? ${main.subject} do ${opener}${second ? ", and" : ""} ${second?.words ?? ""}.`,
    );
  }
  const isOneThought =
    !second || (link === "and" && /^(?:started|began|switched|bought|moved)$/.test(keyAt(second.words, 0)));
  if (isOneThought) yield* explainingAngles(statement);
  if (!second && main.tense === "past") yield* sharingAngles(main, opener);
}

function* explainingAngles(statement: Statement): Angles {
  const { main } = statement;
  const verb = main.verb?.base ?? "";
  const told = openerLast(statement);
  const about = verb === "be" && keyAt(main.rest, 1) === "about" ? main.rest.slice(2) : [];
  if (about.length > 0 && about.length < 4 && isNoun(lastKey(about)) && !hasAny(about, WH_WORDS)) {
    yield angle(
      "contrarian",
      2,
      compose`${about}? ${main.words.slice(0, -about.length)} ${isPlural(lastKey(about)) ? "them" : "it"}.`,
    );
  }
  if (isReport(main) || /\bby \w+ing\b/.test(keys(main.rest)) || (main.rest.length < 2 && !DECISIONS.has(verb))) return;
  const isFeat =
    (isAchievement(main) || BEFALLS.has(verb) || main.rest.some(({ key }) => /^(?:without|using)$/.test(key))) &&
    !main.negated &&
    !hasAny(main.rest, NEGATIONS);
  if (isFeat && !main.auxiliary) yield angle("how_to", 2, compose`Here's how ${told}.`);
  else if (verb !== "have" && (!main.auxiliary || main.negated || about.length > 0))
    yield angle("curiosity_gap", 2, compose`Here's why ${told}.`);
}

function* sharingAngles(main: Clause, opener: Words): Angles {
  const { subject, verb } = main;
  const [chosen, done, doing] = [chosenAction(main), ownDeed(main, "participle"), ownDeed(main, "gerund")];
  if (chosen)
    yield angle(
      "challenge",
      3,
      compose`${isAchievement(main) ? "Could" : "Would"} you ${chosen}? ${subject} did ${opener}.`,
    );
  else if (done && verb?.base !== "use")
    yield angle("question", 3, compose`Have you ever ${done}? ${subject} ${opener.length ? "did" : "have"} ${opener}.`);
  if (doing && verb?.base !== "use")
    yield angle("relatable", 2, compose`Imagine ${doing}. That was ${keys(subject) === "i" ? "me" : "us"} ${opener}.`);
}
