import type { Clause } from "../sentence/read-clause.ts";
import { readContest } from "../sentence/read-contest.ts";
import { keys } from "../sentence/words.ts";
import { by, type Captions, either, join } from "./caption.ts";
import { headline } from "./headline.ts";
import { has, shape, type Tokens } from "./shape.ts";
import { denies, NAMED, onwards } from "./statements.ts";
import { trim } from "./trim.ts";

const ARTICLE = shape("the|a|an");
const FROM = shape("_*? from (?=NUM)");
const TO = shape("NUM _{0,3}? to (?=NUM)");
/** "Not just A" denies nothing, and in "A isn't the problem. It's B" the "it" is the problem. */
const NO_PLAIN_DENIAL = shape("… (just|only|(the|your) _? (problem|issue|enemy|point|goal|answer)$)");
const TOTAL = shape("_*? NUM (?=_{0,2}? (?!UNIT)PLURAL)");

/** "$11 tin vs $34 bottle" and "wait: 52 days to 18". */
export function contrasts(clause: Clause): Captions {
  const contest = readContest(clause);
  if (!contest) return denies(clause) ? [] : change(clause);
  const rival = (words: Tokens): Captions => trim(words.slice(ARTICLE.length(words)));
  return join(rival(clause.subject), "vs", rival(contest.loser));
}

function change({ words, subject, rest, finiteAt }: Clause): Captions {
  const from = FROM.length(rest);
  const to = from + TO.length(rest, from);
  if (from === 0 || to === from || has(words[finiteAt], "HEDGE")) return [];
  const span = trim(rest.slice(from), { from: to - from + 1 });
  const object = rest.slice(0, from - 1).filter((each) => !has(each, "PARTICLE") && each.key !== "anywhere");
  const changed = object.length ? object : subject;
  return NAMED.test(changed) ? by("change", trim(changed), ":", span) : join("from", span);
}

/** "It isn't A. It's B." as "B, not A", or as "B" with its subject named. */
export function correction(first: Clause, second: Clause): Captions {
  const isEcho = [keys(first.subject), "it", "they"].includes(keys(second.subject));
  const wrong = first.rest.slice(Number(has(first.rest[0], "NOT")));
  const isPlain = first.tense === second.tense && first.auxiliary !== "could" && !NO_PLAIN_DENIAL.test(first.words);
  if (!first.negated || second.negated || !isEcho || !isPlain || !wrong.length || !second.rest.length) return [];
  const inFull = second.words.map((each) => ({ ...each, short: undefined }));
  const spelled = has(first.subject[0], "SUBJECT") ? second : { ...second, words: inFull };
  const subject = first.plural === second.plural ? by("restored", headline(first.subject, true)) : [];
  const claim = join(subject, onwards(spelled, second.subject.length));
  if (first.verb?.base !== second.verb?.base) return claim;
  // A preposition that both sides share is said once, or not at all.
  const shared = Number(has(wrong[0], "PREP") && wrong[0]?.key === second.rest[0]?.key);
  const denied = join(", not", trim(wrong.slice(shared), { opens: false }));
  const sides = join(trim(second.rest), denied);
  const verbs = headline(spelled.words.slice(second.subject.length, second.verbAt + 1));
  return [...claim, ...join(subject, verbs, sides), ...join(trim(second.rest.slice(shared)), denied)];
}

/** "I checked 22 bottles. Only 5 had a date" as "Only 5 of 22 bottles had a date". */
export function withTotal(first: Clause, second: Clause): Captions {
  const [count] = second.subject;
  const totalAt = TOTAL.length(first.rest) - 1;
  const [total, things] = [first.rest[totalAt], first.rest.slice(totalAt).find((each) => has(each, "PLURAL"))];
  const amount = (key: string): number => (key === "one" ? 1 : Number(key.replaceAll(",", "")));
  if (!count || !total || !things || second.subject.length > 1 || denies(first)) return [];
  if (/ (?:of|in) /.test(count.text) || !(amount(count.key) < amount(total.key))) return [];
  const share = headline([{ ...count, text: `${count.text} of ${total.text}` }]);
  const named = either(share, join(share, headline([things])));
  return by("total", named, onwards(second, 1));
}
