import { findAmount } from "../../sentence/find-amount.ts";
import { findGap } from "../../sentence/find-gap.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import type { Statement } from "../../sentence/read-statement.ts";
import { pronounOf } from "../../sentence/reference.ts";
import { predicate } from "../../sentence/reshape.ts";
import { ACHIEVEMENTS } from "../../sentence/verb-kinds.ts";
import { NEGATIONS } from "../../sentence/word-lists.ts";
import { compose, hasAny, keys, say, type Words } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

/** Leads with the figure, or asks for it. */
export function* figureAngles({ opener, main, link, second, fronted }: Statement): Angles {
  if (fronted || (second && !/^(?:and|but)$/.test(link ?? ""))) return;
  if (!second) yield* durationAngles(main, opener);
  const gap = findGap(main);
  const pronoun = second?.subject.length === 0 ? pronounOf(main) : "";
  if (!gap || pronoun === undefined) return;
  const then = second ? compose`, ${link ?? ""} ${pronoun} ${second.words}` : "";
  const { figure, asks, told, asked, noun } = gap;
  const lead = asks === "how much" && /[$€£]/.test(say(figure)) ? "what" : asks;
  yield angle("statistic", second ? 2 : 3, compose`${figure}. That's ${lead} ${told} ${opener}${then}.`);
  const reply = figure.slice(0, figure.length - noun.length);
  if (asked && !second) {
    const own = /^(?:i|we)$/.test(keys(main.subject));
    yield own
      ? angle("challenge", 2, compose`Guess ${asks} ${noun} ${told} ${opener}. ${reply}.`)
      : angle("question", 3, compose`${asks} ${noun} ${asked} ${opener}? ${reply}.`);
  }
}

/** "I paid it off in 18 months" took 18 months. */
function* durationAngles(clause: Clause, opener: Words): Angles {
  const { subject, rest, verb, tense } = clause;
  const at = rest.findLastIndex(({ key }) => key === "in");
  const time = at > 0 ? findAmount(rest, at + 1) : undefined;
  const whom = { i: "me", we: "us" }[keys(subject)];
  if (
    time?.kind !== "time" ||
    time.from !== at + 1 ||
    time.to < rest.length ||
    tense !== "past" ||
    typeof whom !== "string" ||
    opener.length
  )
    return;
  const action =
    (ACHIEVEMENTS.has(verb?.base ?? "") || /^(?:lose|go)$/.test(verb?.base ?? "")) &&
    !hasAny(rest, NEGATIONS) &&
    predicate(clause, "base", rest.slice(0, at));
  if (!action) return;
  yield angle("statistic", 3, compose`${rest.slice(at + 1)}. That's how long it took ${whom} to ${action}.`);
  yield angle("question", 2, compose`How long did it take ${whom} to ${action}? ${rest.slice(at + 1)}.`);
}
