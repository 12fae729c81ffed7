import { isNoun, isNumber, isPast, isPlural } from "../../sentence/lexicon.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { openerLast, type Statement } from "../../sentence/read-statement.ts";
import { toYou } from "../../sentence/reference.ts";
import { isSimple, predicate } from "../../sentence/reshape.ts";
import { ACHIEVEMENTS, BEFALLS, DECISIONS, STATES } from "../../sentence/verb-kinds.ts";
import { FIRST_PERSON, NEGATIONS, SECOND_PERSON, WH_WORDS } from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, type Words } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

const DATED =
  /\b(?:ago|yesterday|today|(?:last|this) (?:night|week|month|year|\w+day|spring|summer|fall|autumn|winter)|in (?:19|20)\d\d|since)\b/;

/** What the creator chose to do, as "Would you ...?" would ask it. */
export function chosenAction(clause: Clause): Words | undefined {
  const verb = clause.verb?.base ?? "";
  if (!/^(?:i|we)$/.test(keys(clause.subject)) || BEFALLS.has(verb) || STATES.has(verb) || clause.finiteAt > 1)
    return undefined;
  const timeless =
    !DATED.test(keys(clause.words)) &&
    !clause.rest.some(
      ({ key }, at) =>
        /^(?:was|were|had|did)/.test(key) || (isPast(key) && /^(?:i|we|that|who)$/.test(keyAt(clause.rest, at - 1))),
    );
  return timeless && clause.rest.length > 1 && !hasAny(clause.words, SECOND_PERSON)
    ? predicate(clause, "base")
    : undefined;
}

/** Hands the creator's own experience to the viewer. */
export function* storyAngles(statement: Statement): Angles {
  const { words, opener, main, link, second, fronted } = statement;
  if (main.tense === "command" || !hasAny(words, FIRST_PERSON) || hasAny(words, SECOND_PERSON)) return;
  const verb = main.verb?.base ?? "";
  const opinion =
    /^(?:think|believe|wish|guess|swear|bet|want|hope)$/.test(verb) || /^(?:here|this|that)$/.test(keyAt(words, 0));
  if (opinion) return;
  if (!fronted && (main.tense === "past" || main.subject.length === 1))
    yield angle("relatable", 2, compose`POV: ${toYou(words)}.`);
  if (!/^(?:i|we)$/.test(keys(main.subject))) return;

  const about = main.rest.findIndex(({ key }) => key === "about");
  if (
    main.verb?.base === "be" &&
    about === 1 &&
    !second &&
    isNoun(keyAt(main.rest, -1)) &&
    main.rest.length < 6 &&
    !hasAny(main.rest, WH_WORDS)
  ) {
    const thing = main.rest.slice(about + 1);
    yield angle(
      "contrarian",
      2,
      compose`${thing}? ${main.words.slice(0, -thing.length)} ${isPlural(keyAt(thing, -1)) ? "them" : "it"}.`,
    );
    yield angle("curiosity_gap", 2, compose`Here's why ${words}.`);
  }
  const told = openerLast(statement);
  const chosen = chosenAction(main);
  if (main.tense === "present" && chosen && (!second || (link === "and" && second.subject.length))) {
    const outcome = second ? compose`, and ${second.words}` : "";
    yield angle("challenge", 3, compose`Could you ${toYou(chosen)}? ${main.subject} do ${opener}${outcome}.`);
  }
  const oneThought =
    isSimple(main) &&
    (!second ||
      (link === "and" &&
        !second.subject.length &&
        isSimple(second) &&
        /^(?:started|began|switched|bought|moved)$/.test(keyAt(second.words, 0))));
  if (!oneThought || (hasAny(words, NEGATIONS) && verb !== "never" && !main.negated)) return;
  if (DECISIONS.has(verb) || (main.negated && main.tense === "present" && main.auxiliary === "do"))
    yield angle("curiosity_gap", 2, compose`Here's why ${told}.`);
  else if (
    ACHIEVEMENTS.has(verb) &&
    !main.auxiliary &&
    !main.negated &&
    words.some(({ key }) => isNumber(key) || key === "without")
  ) {
    yield angle("how_to", 2, compose`Here's how ${told}.`);
  }
  if (second || main.tense !== "past") return;
  const deed =
    !DATED.test(keys(main.words)) &&
    !STATES.has(verb) &&
    main.rest.length > 1 &&
    predicate(main, chosen ? "base" : "participle");
  const could = ACHIEVEMENTS.has(verb) && main.rest.some(({ key }) => isNumber(key));
  if (deed && chosen)
    yield angle(
      "challenge",
      3,
      compose`${could ? "Could" : "Would"} you ${toYou(deed)}? ${main.subject} did ${opener}.`,
    );
  else if (deed)
    yield angle(
      "question",
      2,
      compose`Have you ever ${toYou(deed)}? ${main.subject} ${opener.length ? "did" : "have"} ${opener}.`,
    );
}
