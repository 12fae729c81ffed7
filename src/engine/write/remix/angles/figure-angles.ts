import { findAmount } from "../../sentence/find-amount.ts";
import { findGap } from "../../sentence/find-gap.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { asOneClause, type Statement } from "../../sentence/read-statement.ts";
import { pronounOf } from "../../sentence/reference.ts";
import { isAchievement, predicate } from "../../sentence/reshape.ts";
import { DETERMINERS, NEGATIONS, SUBJECT_PRONOUNS } from "../../sentence/word-lists.ts";
import { compose, hasAny, keys, say, word } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

/** Leads with the figure, or asks for it. */
export function* figureAngles(statement: Statement): Angles {
  const whole = asOneClause(statement);
  const { link = "", second } = whole ? { link: "", second: undefined } : statement;
  const [main, opener] = whole ? [whole, []] : [statement.main, statement.opener];
  if (statement.fronted || (second && !/^(?:and|but)$/.test(link))) return;
  if (whole) yield* durationAngles(whole);
  const isAdvice = whole?.tense === "command" && !whole.negated;
  const advised = isAdvice ? readClause([word("you"), word("should"), ...main.words]) : undefined;
  const gap = findGap(advised ?? main);
  const pronoun = second?.subject.length === 0 ? pronounOf(main) : "";
  if (!gap || pronoun === undefined) return;

  const { figure, asks, noun, reply, told, asked } = gap;
  const lead =
    asks === "how much" && /[$€£]/.test(say(figure)) ? "what" : keys(noun) === "times" ? "how many times" : asks;
  const then = second ? `, ${link} ${pronoun} ${say(second.words)}` : "";
  // In "how much of my payment interest ate", nobody can tell where the subject starts.
  if (
    !asks.includes(" of ") ||
    (asks.startsWith("how") && hasAny(main.subject.slice(0, 1), SUBJECT_PRONOUNS, DETERMINERS))
  )
    yield angle(
      "statistic",
      second ? 2 : 3,
      compose`${keys(noun) === "times" ? reply : figure}. That's ${lead} ${told} ${opener}${then}.`,
    );
  if (!asked || second) return;
  // Nobody asks what they did themselves, but they may have others guess.
  yield /^(?:i|we)$/.test(keys(main.subject))
    ? angle("challenge", 2, compose`Guess ${asks} ${noun} ${told} ${opener}. ${reply}.`)
    : angle("question", 3, compose`${asks} ${noun} ${asked} ${opener}? ${reply}.`);
}

/** "I paid it off in 18 months" took 18 months. */
function* durationAngles(clause: Clause): Angles {
  const { subject, rest, verb, tense } = clause;
  const at = rest.findLastIndex(({ key }) => key === "in");
  const time = at > 0 ? findAmount(rest, at + 1) : undefined;
  if (
    time?.kind !== "time" ||
    time.from !== at + 1 ||
    time.to < rest.length ||
    tense !== "past" ||
    !/^(?:i|we)$/.test(keys(subject))
  )
    return;
  const isFeat = (isAchievement(clause) || verb?.base === "go") && !hasAny(rest, NEGATIONS);
  const action = isFeat && predicate(clause, "base", rest.slice(0, at));
  if (!action) return;
  const whom = keys(subject) === "i" ? "me" : "us";
  yield angle("statistic", 3, compose`${rest.slice(at + 1)}. That's how long it took ${whom} to ${action}.`);
  yield angle("question", 2, compose`How long did it take ${whom} to ${action}? ${rest.slice(at + 1)}.`);
}
