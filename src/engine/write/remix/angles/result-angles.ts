import { hasInnerClause } from "../../sentence/find-verb.ts";
import { tagsOf } from "../../sentence/lexicon.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import type { Statement } from "../../sentence/read-statement.ts";
import { pronounOf, reversed } from "../../sentence/reference.ts";
import { ask, isSimple, predicate } from "../../sentence/reshape.ts";
import { CHANGES, EMPTY_COMMANDS, OUTCOMES, STATES, WELCOME } from "../../sentence/verb-kinds.ts";
import { NEGATIONS, SECOND_PERSON, SUBORDINATORS } from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, type Words, withMark, word } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";
import { chosenAction } from "./story-angles.ts";

/** An action and what came of it: "We did X and Y happened", "Do X and Y happens", "Do X, or Y". */
export function* resultAngles({ opener, main, link, second }: Statement): Angles {
  if (!second || !link || !isSimple(main)) return;
  if (main.tense === "command") return yield* promiseAngles(main, link, second);
  const pronoun = pronounOf(main);
  if (!/^(?:and|and then|then|but|yet)$/.test(link) || !(second.subject.length || pronoun)) return;
  const result = second.subject.length ? second : withSubject(second, [word(pronoun ?? "")]);
  const action = [...withMark(main.words, ""), ...opener];

  const contrast =
    /^(?:but|yet)$/.test(link) || /^(?:still|couldn't)$/.test(keyAt(second.words, second.subject.length));
  const puzzle = contrast && ask(result);
  if (puzzle) yield angle("question", 3, compose`${opener} ${main.words}. So why ${puzzle}?`);
  if (/^(?:but|yet)$/.test(link)) {
    const order = reversed(main, result.words);
    if (order && !opener.length && !main.negated && isSimple(second))
      yield angle("contrarian", 2, compose`${order[0]}, even though ${order[1]}.`);
    return;
  }
  if (main.tense !== "past" || main.auxiliary || STATES.has(main.verb?.base ?? "be") || hasAny(main.words, NEGATIONS))
    return;

  const chosen = chosenAction(main);
  if (chosen)
    yield angle("challenge", 3, compose`Would you ${chosen}? ${main.subject} did ${opener}, and ${result.words}.`);
  if (second.tense !== "past") return;
  if (!contrast && (second.subject.length || OUTCOMES.has(second.verb?.base ?? "")))
    yield angle(
      "question",
      second.subject.length ? 3 : 2,
      compose`What happened ${link === "and" ? "when" : "after"} ${action}? ${result.words}.`,
    );

  const order =
    isSimple(second) &&
    !/\b(?:after|before|later)\b/.test(keys([...main.words, ...second.words])) &&
    reversed(main, result.words);
  const changed =
    CHANGES.has(second.verb?.base ?? "") ||
    second.rest.some(({ key }) => /Comparative/.test(tagsOf(key)) || key === "more");
  const effort = predicate(main, "gerund");
  if (!second.subject.length && effort && order && order[1] === main.words && /^(?:i|we)$/.test(keys(main.subject))) {
    if (contrast || changed || OUTCOMES.has(second.verb?.base ?? "")) {
      yield angle("before_after", 3, compose`${result.words} after ${effort} ${opener}.`);
    }
  } else if (
    order &&
    second.subject.length &&
    !hasAny(second.words, NEGATIONS) &&
    !STATES.has(second.verb?.base ?? "be") &&
    keyAt(second.subject, 0) !== "only"
  ) {
    yield angle(changed ? "before_after" : "story", 3, compose`${order[0]} after ${order[1]} ${opener}.`);
  }
}

/** The clause with a subject put before it. */
function withSubject(clause: Clause, subject: Words): Clause {
  const shift = subject.length - clause.subject.length;
  const words = [...subject, ...clause.words.slice(clause.subject.length)];
  return { ...clause, subject, words, finiteAt: clause.finiteAt + shift, verbAt: clause.verbAt + shift };
}

function* promiseAngles(main: Clause, link: string, second: Clause): Angles {
  if (main.negated || !main.verb || (EMPTY_COMMANDS.has(main.verb.base) && main.rest.length < 2)) return;
  const action = main.words.slice(main.finiteAt);
  if (
    link === "or" &&
    (second.subject.length ||
      /^(?:risk|expect|lose|pay|regret)$/.test(second.verb?.base ?? "") ||
      second.verb === main.verb)
  ) {
    const verb = second.verb?.base ?? "";
    const you = second.subject.length || verb === "expect" ? "" : verb === "risk" ? "you" : "you'll";
    yield angle("warning", 2, compose`If you don't ${action}, ${you} ${second.words}.`);
    yield angle(
      "question",
      3,
      compose`Why ${action}? Because otherwise ${you || (second.subject.length ? "" : "you can")} ${second.words}.`,
    );
    if (!hasInnerClause(main.rest) && !hasAny(main.rest, SUBORDINATORS))
      yield angle("callout", 3, compose`Didn't ${action}? ${you} ${second.words}.`);
  }
  if (/^(?:and )?then$/.test(link) && second.tense === "command" && isSimple(second)) {
    yield angle("how_to", 2, compose`After you ${action}, ${second.words}.`);
    yield angle("question", 3, compose`What should you do after you ${action}? ${second.words}.`);
    yield angle("callout", 2, compose`Finished ${main.verb.gerund} ${main.rest}? Now ${second.words}.`);
  }
  if (link !== "and" || !second.subject.length || second.tense !== "present") return;
  yield angle("callout", 1, compose`If you ${action}, ${second.words}.`);
  yield angle("challenge", 2, compose`Try ${main.verb.gerund} ${main.rest}. ${second.words}.`);
  yield angle("question", 3, compose`What happens when you ${action}? ${second.words}.`);
  const order = isSimple(second) && reversed(main, second.words);
  if (!order || order[1] !== main.words) return;
  yield angle("bold_claim", 2, compose`${second.words} when you ${action}.`);
  if (hasAny(second.rest, WELCOME) && !second.negated && second.verb) {
    const whose = SECOND_PERSON.has(keys(second.subject)) ? [] : second.subject;
    yield angle("how_to", 3, compose`Want ${whose} to ${second.verb.base} ${second.rest}? ${action}.`);
  }
}
