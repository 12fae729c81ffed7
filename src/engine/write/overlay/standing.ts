import { isReport } from "../sentence/reshape.ts";
import { isSpeaker } from "../sentence/words.ts";
import type { Part } from "./read-parts.ts";
import { has, shape } from "./shape.ts";
import { denies } from "./statements.ts";

const POINTS = { later: -0.3, leaning: -2, setup: -3.5, hearsay: -2.5 };
/** It only comments on what came before. */
const LEANS = shape("(that|this|these|those) (VERB|ADV)|not|neither|both|here|mine|yours|ours|(it|he|she|they) be");
/** A change, a comparison or a surprise is a finding, and needs no sequel. */
const FINDING = shape("NUM (?!UNIT)|(?!(i|we) (cut|raise|drop|shrink))… (NUM … to NUM|than|TWIST)");
const SHARE = /\d of \d/;
const OUTCOME = shape("(?!(that|this) AUX)… (NUM|TWIST|NOT)");
const NOW = shape("… (now|still|today)");

/** True where the part only leads up to the next. */
export function isSetup({ words, clause, asks }: Part, next?: Part): boolean {
  if (!next || next.lead || next.link === "because") return false;
  if (next.link === "but" || (next.link === ":" && !clause && words.length < 6)) return true;
  if (asks) return OUTCOME.test(next.words) && !has(words[0], "WH");
  // What the speaker did matters less than what someone or something then did.
  if (next.link === "and" && next.clause && isSpeaker(clause?.subject ?? []) && !next.sharesSubject) return true;
  if (!next.clause || FINDING.test(words) || words.some(({ text }) => SHARE.test(text))) return false;
  // "And never mentioned it" adds to a deed, and is nothing without it.
  if (next.sharesSubject && denies(next.clause)) return false;
  if (next.clause.tense === "past" && clause?.tense !== "present" && !LEANS.test(next.words)) return true;
  // "It's 20 minutes away" after a story is a remark, and not its end.
  const isRemark = next.clause.tense === "present" && clause?.tense === "past";
  return OUTCOME.test(next.words) && (!isRemark || NOW.test([...next.opener, ...next.words]));
}

/** How well a part speaks for the whole line. */
export function standing(part: Part, previous?: Part, next?: Part): number {
  const { words, link, clause, asks } = part;
  const isScrap = !clause && !asks && link === "." && words.length < 4;
  return (
    (previous ? POINTS.later : 0) +
    (isScrap || (previous && LEANS.test(words)) ? POINTS.leaning : 0) +
    (isSetup(part, next) ? POINTS.setup : 0) +
    (next && clause && isReport(clause) && !isSpeaker(clause.subject) && !has(words[0], "NUM") ? POINTS.hearsay : 0)
  );
}
