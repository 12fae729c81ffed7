import { findGap } from "../../sentence/find-gap.ts";
import type { Statement } from "../../sentence/read-statement.ts";
import { pronounOf } from "../../sentence/reshape.ts";
import { compose, keys, say } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

/** Leads with the figure, or asks for it. */
export function* figureAngles({ opener, main, link, second, fronted }: Statement): Angles {
  if (fronted || (second && !/^(?:and|but)$/.test(link ?? ""))) return;
  const gap = findGap(main);
  const pronoun = second?.subject.length === 0 ? pronounOf(main) : "";
  if (!gap || pronoun === undefined) return;
  const then = second ? compose`, ${link ?? ""} ${pronoun} ${second.words}` : "";
  const { figure, asks, told, asked, noun } = gap;
  const lead = asks === "how much" && /[$€£]/.test(say(figure)) ? "what" : asks;
  yield angle("statistic", 3, compose`${figure}. That's ${lead} ${told} ${opener}${then}.`.replace(" ,", ","));
  const reply = figure.slice(0, figure.length - noun.length);
  if (asked && !second) {
    const own = /^(?:i|we)$/.test(keys(main.subject));
    yield own
      ? angle("challenge", 2, compose`Guess ${asks} ${noun} ${told} ${opener}. ${reply}.`)
      : angle("question", 3, compose`${asks} ${noun} ${asked} ${opener}? ${reply}.`);
  }
}
