import { isComparative, isGerund } from "../../sentence/lexicon.ts";
import { splitDate } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import type { Statement } from "../../sentence/read-statement.ts";
import { pronounOf, reversed, toYou } from "../../sentence/reference.ts";
import { ask, isSimple, isState, predicate } from "../../sentence/reshape.ts";
import { CHANGES, EMPTY_COMMANDS, OUTCOMES } from "../../sentence/verb-kinds.ts";
import { NEGATIONS } from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys, lastKey, say, type Words, withMark, word } from "../../sentence/words.ts";
import { chosenAction, isOwn, meOrUs } from "../own-deed.ts";
import { angle, anyOf, fair, type Offers, strong } from "./angle.ts";
import { eventAngles } from "./event-angles.ts";
import { figureAngles } from "./part-angles.ts";

/** A past action and what came of it, each with a subject of its own. */
interface Result {
  opener: Words;
  main: Clause;
  link: string;
  /** As written, where it may share the first clause's subject. */
  second: Clause;
  result: Clause;
}

const TELLS_WHEN = /\b(?:after|before|later|when)\b/;

/** An action and what came of it: "We did X and Y happened", "Do X and Y happens", "Do X, or Y". */
export function* resultAngles({ opener, main, link, second }: Statement): Offers {
  if (!second || !link || !isSimple(main)) return;
  if (main.tense === "command") return yield* promiseAngles(main, link, second);
  const [pronoun, owner] = [pronounOf(main), keyAt(main.subject, 0)];
  // "My sister borrowed my car and never gave it back" is one event.
  const isOneEvent = link === "and" && second.subject.length === 0 && main.tense === "past" && !main.auxiliary;
  if (isOneEvent && /^(?:my|our)$/.test(owner) && opener.length === 0) {
    const whole = [...main.words, word(link), ...second.words];
    yield fair.challenge`What would you do if ${toYou(whole)}? ${owner === "my" ? "Mine" : "Ours"} did.`;
  }
  if (!/^(?:and|and then|then|but|yet)$/.test(link) || !(second.subject.length || pronoun)) return;
  const result = second.subject.length ? second : withSubject(second, [word(pronoun ?? "")]);
  if (/^(?:and|but)$/.test(link) && opener.length === 0 && main.words.at(-1)?.mark !== ".")
    yield* figureAngles(main, `, ${link} ${say(result.words)}`);

  const told = { opener, main, link, second, result };
  if (/^(?:but|yet)$/.test(link) || /^(?:still|couldn't)$/.test(keyAt(second.words, second.subject.length)))
    return yield* letdownAngles(told);
  if (!isOwn(main) && isOwn(result) && opener.length === 0) yield* eventAngles(main, result.words, "and");
  if (main.auxiliary || isState(main) || hasAny(main.words, NEGATIONS)) return;
  yield* dareAngles(told);
  yield* outcomeAngles(told);
}

/** The creator's choice in words for the viewer, with its date set apart for the creator's reply. */
function readChoice({ opener, main }: Result): { chosen?: Words; trying?: Words; timeless: Words; when: Words } {
  const [timeless, date] = splitDate(main.rest);
  const choice = { ...main, rest: timeless };
  return { chosen: chosenAction(choice), trying: chosenAction(choice, "gerund"), timeless, when: [...opener, ...date] };
}

/** The action did not bring what it should have. */
function* letdownAngles(told: Result): Offers {
  const { opener, main, link, second, result } = told;
  const { chosen, trying, when } = readChoice(told);
  const joint = /^(?:but|yet)$/.test(link) ? "but" : "and";
  const order = isSimple(second) ? reversed(main, result.words) : undefined;
  const isPast = main.tense === "past";
  const suffered = isOwn(result) && isPast && when.length === 0 && toYou(result.words.slice(1));
  yield strong.question`${opener} ${main.words}. So why ${ask(result)}?`;
  yield fair.contrarian`${order?.[0].filter(({ key }) => key !== "anyway")}, even though ${order?.[1]} ${opener}.`;
  yield fair.curiosity_gap`${opener} ${main.words}. The twist? ${result.words}.`;
  yield fair.challenge`What if you ${chosen && toYou(main.words.slice(1))} ${joint} ${suffered}? That's what happened to ${meOrUs(main)}.`;
  yield fair.myth`Think ${trying} is enough? ${main.subject} ${isPast ? "did" : "do"} it ${when}, ${joint} ${result.words}.`;
}

/** The choice is put to the viewer, and the result stays the creator's. */
function* dareAngles(told: Result): Offers {
  const { main, result } = told;
  const { chosen, trying, when } = readChoice(told);
  const [would, did, happened, went] =
    main.tense === "present" ? ["Could", "do", "happens", "goes"] : ["Would", "did", "happened", "went"];
  yield* anyOf(
    fair.challenge`${would} you ${chosen}? ${main.subject} ${did} ${when}, and ${result.words}.`,
    fair.callout`Thinking of ${trying}? ${main.subject} ${did} it ${when}, and ${result.words}.`,
  );
  yield* anyOf(
    fair.contrarian`Think you'd never ${chosen}? Here's what ${happened} when ${main.subject} ${did} ${when}: ${result.words}.`,
    fair.warning`Before you ${chosen}, hear how it ${went} for ${meOrUs(main)} ${when}: ${result.words}.`,
  );
}

/** The result is asked for, or told first. */
function* outcomeAngles(told: Result): Offers {
  const { opener, main, link, second, result } = told;
  const { chosen, timeless, when } = readChoice(told);
  // "I stopped X and started Y" tells two choices, and "they were costing us" what was so already.
  const follows =
    second.subject.length > 0
      ? !isGerund(keyAt(second.words, second.verbAt))
      : OUTCOMES.has(second.verb?.base ?? "") || keyAt(second.words, 0) === "stopped";
  if (!follows || keyAt(second.words, 0) === "here" || (main.tense === "present" && !chosen)) return;
  const action = [...withMark(main.words, ""), ...opener];
  if (main.tense === "present" || second.tense === "present")
    return yield fair.question`${action}. The result? ${result.words}.`;
  const supposed = chosen && toYou([...main.words.slice(0, main.verbAt + 1), ...timeless]);
  const after = link === "and" ? "when" : "after";
  yield fair.question`What would happen if ${supposed}? ${after} ${main.subject} did ${when}, ${result.words}.`;
  yield strong.question`What happened ${after} ${action}? ${result.words}.`;

  const isEvent = !isState(second) && !second.negated && !hasAny(second.words, NEGATIONS);
  const canLead = keyAt(second.subject, 0) !== "only" && !/^ones?$/.test(lastKey(second.subject));
  if (!isEvent || !canLead || !isSimple(second) || TELLS_WHEN.test(keys([...main.words, ...second.words]))) return;
  const [outcome, step] = reversed(main, result.words) ?? [];
  const effort =
    second.subject.length === 0 && step === main.words && main.verb?.base !== "stop" && predicate(main, "gerund");
  const changed = CHANGES.has(second.verb?.base ?? "") || second.rest.some(({ key }) => isComparative(key));
  yield angle(changed ? "before_after" : "story", 3)`${outcome} after ${effort || step} ${opener}.`;
}

/** The clause with a subject put before it. */
function withSubject(clause: Clause, subject: Words): Clause {
  const shift = subject.length - clause.subject.length;
  const words = [...subject, ...clause.words.slice(clause.subject.length)];
  return { ...clause, subject, words, finiteAt: clause.finiteAt + shift, verbAt: clause.verbAt + shift };
}

/** "Do X, or Y" and "Do X, and Y". */
function* promiseAngles(main: Clause, link: string, second: Clause): Offers {
  if (main.negated || !main.verb || (EMPTY_COMMANDS.has(main.verb.base) && main.rest.length < 2)) return;
  const [action, verb] = [main.words.slice(main.finiteAt), second.verb?.base ?? ""];
  if (
    link === "or" &&
    (second.subject.length || /^(?:risk|expect|lose|pay|regret)$/.test(verb) || second.verb === main.verb)
  ) {
    const you = second.subject.length ? "" : verb === "expect" ? "you can" : verb === "risk" ? "you" : "you'll";
    const order = reversed(main, second.words);
    yield strong.question`What if you don't ${action}? ${you} ${second.words}.`;
    yield strong.warning`${you} ${order?.[0]} unless you ${order?.[1]}.`;
    yield fair.mistake`Not ${predicate(main, "gerund")}? That's a mistake: ${you} ${second.words}.`;
  }
  if (link !== "and" || !second.subject.length || second.tense !== "present") return;
  yield strong.question`What happens when you ${action}? ${second.words}.`;
  yield fair.challenge`Ever tried ${main.verb.base !== "start" && predicate(main, "gerund")}? ${second.words}.`;
  const order = isSimple(second) ? reversed(main, second.words) : undefined;
  yield fair.bold_claim`${order?.[0]} once you ${order?.[1]}.`;
}
