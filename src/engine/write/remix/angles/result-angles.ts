import { isComparative, isGerund } from "../../sentence/lexicon.ts";
import { splitDate } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import type { Statement } from "../../sentence/read-statement.ts";
import { pronounOf, reversed, toYou } from "../../sentence/reference.ts";
import { ask, infinitive, isSimple, predicate } from "../../sentence/reshape.ts";
import { CHANGES, EMPTY_COMMANDS, OUTCOMES, STATES, WELCOME } from "../../sentence/verb-kinds.ts";
import { BACK_REFERENCES, FIRST_PERSON, NEGATIONS, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys, lastKey, say, type Words, withMark, word } from "../../sentence/words.ts";
import { chosenAction, isOwn, meOrUs } from "../own-deed.ts";
import { angle, anyOf, fair, type Offers, strong } from "./angle.ts";
import { eventAngles } from "./event-angles.ts";
import { figureAngles } from "./part-angles.ts";

/** An action and what came of it: "We did X and Y happened", "Do X and Y happens", "Do X, or Y". */
export function* resultAngles({ opener, main, link, second }: Statement): Offers {
  if (!second || !link || !isSimple(main)) return;
  if (main.tense === "command") return yield* promiseAngles(main, link, second);
  const pronoun = pronounOf(main);
  // "My sister borrowed my car and never gave it back" is one event.
  if (
    link === "and" &&
    second.subject.length === 0 &&
    /^(?:my|our)$/.test(keyAt(main.subject, 0)) &&
    main.tense === "past" &&
    opener.length === 0 &&
    !main.auxiliary
  ) {
    const whole = [...main.words, word(link), ...second.words];
    yield fair.challenge`What would you do if ${toYou(whole)}? ${keyAt(main.subject, 0) === "my" ? "Mine" : "Ours"} did.`;
  }
  if (!/^(?:and|and then|then|but|yet)$/.test(link) || !(second.subject.length || pronoun)) return;
  const result = second.subject.length ? second : withSubject(second, [word(pronoun ?? "")]);
  const action = [...withMark(main.words, ""), ...opener];
  const order = isSimple(second) ? reversed(main, result.words) : undefined;
  const opposes = /^(?:but|yet)$/.test(link);
  const isLetdown = opposes || /^(?:still|couldn't)$/.test(keyAt(second.words, second.subject.length));
  if (/^(?:and|but)$/.test(link) && opener.length === 0 && main.words.at(-1)?.mark !== ".")
    yield* figureAngles(main, `, ${link} ${say(result.words)}`);

  const then = `${opposes ? "but" : "and"} ${say(result.words)}`;
  const [timeless, date] = splitDate(main.rest);
  const [chosen, trying] = [
    chosenAction({ ...main, rest: timeless }),
    chosenAction({ ...main, rest: timeless }, "gerund"),
  ];
  const when = [...opener, ...date];
  if (isLetdown) {
    yield strong.question`${opener} ${main.words}. So why ${ask(result)}?`;
    yield fair.contrarian`${order?.[0].filter(({ key }) => key !== "anyway")}, even though ${order?.[1]} ${opener}.`;
    yield fair.curiosity_gap`${opener} ${main.words}. The twist? ${result.words}.`;
    yield fair.challenge`What if you ${chosen && toYou(main.words.slice(1))} ${opposes ? "but" : "and"} ${isOwn(result) && main.tense === "past" && when.length === 0 && toYou(result.words.slice(1))}? That's what happened to ${meOrUs(main)}.`;
    return yield fair.myth`Think ${trying} is enough? ${main.subject} ${main.tense === "past" ? "did" : "do"} it ${when}, ${then}.`;
  }
  if (!isOwn(main) && isOwn(result) && opener.length === 0) yield* eventAngles(main, result.words, "and");
  if (main.auxiliary || STATES.has(main.verb?.base ?? "be") || hasAny(main.words, NEGATIONS)) return;
  const past = main.tense !== "present";
  const did = past ? "did" : "do";
  yield* anyOf(
    fair.challenge`${past ? "Would" : "Could"} you ${chosen}? ${main.subject} ${did} ${when}, ${then}.`,
    fair.callout`Thinking of ${trying}? ${main.subject} ${did} it ${when}, ${then}.`,
  );
  const isSwap =
    main.verb?.base === "stop" &&
    second.verb?.base === "start" &&
    second.subject.length === 0 &&
    isGerund(keyAt(main.rest, 0));
  if (isSwap) {
    yield strong.comparison`Instead of ${main.rest}, ${result.words}.`;
    yield fair.question`What did ${main.subject} do instead of ${main.rest}? ${result.words}.`;
  }
  yield* anyOf(
    fair.contrarian`Think you'd never ${chosen}? Here's what ${past ? "happened" : "happens"} when ${main.subject} ${did} ${when}: ${result.words}.`,
    fair.warning`Before you ${chosen}, hear how it ${past ? "went" : "goes"} for ${meOrUs(main)} ${when}: ${result.words}.`,
  );
  // "I stopped X and started Y" tells two choices, and "they were costing us" what was so already.
  const follows =
    second.subject.length > 0
      ? !isGerund(keyAt(second.words, second.verbAt))
      : OUTCOMES.has(second.verb?.base ?? "") || keyAt(second.words, 0) === "stopped";
  if (!follows && past && chosen && second.subject.length === 0 && second.tense !== "present" && !isSwap)
    yield fair.question`What did ${main.subject} do after ${action}? ${result.words}.`;
  if (!follows || (!past && !chosen)) return;
  if (!past || second.tense === "present") return yield fair.question`${action}. The result? ${result.words}.`;
  if (
    !isOwn(main) &&
    !hasAny(main.words, FIRST_PERSON, SECOND_PERSON, BACK_REFERENCES) &&
    /^\p{Lu}/u.test(say(main.subject))
  )
    yield fair.challenge`What would you expect from ${predicate(main, "gerund", timeless)}? ${main.subject} did it ${when}, ${then}.`;
  const supposed = chosen && toYou([...main.words.slice(0, main.verbAt + 1), ...timeless]);
  yield fair.question`What would happen if ${supposed}? ${link === "and" ? "When" : "After"} ${main.subject} did ${when}, ${result.words}.`;
  yield strong.question`What happened ${link === "and" ? "when" : "after"} ${action}? ${result.words}.`;

  const changed = CHANGES.has(second.verb?.base ?? "") || second.rest.some(({ key }) => isComparative(key));
  if (/\b(?:after|before|later|when)\b/.test(keys([...main.words, ...second.words]))) return;
  if (
    STATES.has(second.verb?.base ?? "be") ||
    hasAny(second.words, NEGATIONS) ||
    second.negated ||
    keyAt(second.subject, 0) === "only"
  )
    return yield fair.story`${order?.[0]}. And that was after ${order?.[1]} ${opener}.`;
  const effort =
    second.subject.length === 0 && order?.[1] === main.words && main.verb?.base !== "stop" && predicate(main, "gerund");
  if (/^ones?$/.test(lastKey(second.subject))) return;
  yield angle(changed ? "before_after" : "story", 3)`${order?.[0]} after ${effort || order?.[1]} ${opener}.`;
}

/** The clause with a subject put before it. */
function withSubject(clause: Clause, subject: Words): Clause {
  const shift = subject.length - clause.subject.length;
  const words = [...subject, ...clause.words.slice(clause.subject.length)];
  return { ...clause, subject, words, finiteAt: clause.finiteAt + shift, verbAt: clause.verbAt + shift };
}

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
  if (/^(?:and )?then$/.test(link) && second.tense === "command" && isSimple(second)) {
    yield strong.question`What should you do after you ${action}? ${second.words}.`;
    yield fair.callout`Finished ${main.verb.gerund} ${main.rest}? Now ${second.words}.`;
    yield fair.warning`Don't just ${action}. ${second.words} afterward.`;
  }
  if (link !== "and" || !second.subject.length || second.tense !== "present") return;
  yield strong.question`What happens when you ${action}? ${second.words}.`;
  yield fair.challenge`Ever tried ${main.verb.base !== "start" && predicate(main, "gerund")}? ${second.words}.`;
  const order = isSimple(second) ? reversed(main, second.words) : undefined;
  yield fair.bold_claim`${order?.[0]} once you ${order?.[1]}.`;
  const whose = SECOND_PERSON.has(keys(second.subject)) ? [] : second.subject;
  if (hasAny(second.rest, WELCOME) && order?.[0] === second.words)
    yield strong.how_to`Want ${whose} to ${infinitive(second)}? ${action}.`;
}
