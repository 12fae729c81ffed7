import type { Clause } from "../sentence/read-clause.ts";
import { readContest } from "../sentence/read-contest.ts";
import { keys } from "../sentence/words.ts";
import { type Captions, either, join } from "./caption.ts";
import { label } from "./figures.ts";
import { headline } from "./headline.ts";
import { has, shape, type Tokens } from "./shape.ts";
import { denies, NAMED, onwards, statements } from "./statements.ts";
import { trim } from "./trim.ts";

/** Two sides set against each other are the point of any line that has them. */
const POINTS = { contest: 1.5, change: 1.5, correction: 2, restored: 1, ofTotal: 3 };
const THAN = shape("… MORE ((per _)? than|NOUN than (?=_+ (one|ones)$))");
const RIVAL = shape("(?!NUM|PREP)(?=… (NOUN|one|ones)) ((?!VERB|SUBJECT|SOME|VAGUE)_)+ ((one|ones)?$|for (SOME|DET))");
/** The adverb belongs to the subject in "practicing slowly beats". */
const MANNER = shape("ING ADV VERB");
const ARTICLE = shape("the|a|an");
/** "The $11 tin" can stand for "the $11 tin of olive oil", and "walking" for "walking 20 minutes". */
const SHORT_NAME = shape("ING (?=NUM UNIT)|(?!NUM UNIT)_ _+? (?=of)");
const FROM = shape("_*? from (?=NUM)");
const TO = shape("NUM _{0,3}? to (?=NUM)");
/** "Not just A" denies nothing, and in "A isn't the problem. It's B" the "it" is the problem. */
const NO_PLAIN_DENIAL = shape("… (just|only|(the|your) _? (problem|issue|enemy|point|goal|answer)$)");
const TOTAL = shape("_*? NUM (?=_{0,2}? (?!UNIT)PLURAL)");

/** "$11 tin vs $34 bottle" and "wait: 52 days to 18". A "vs" claims no winner, so a denial does it no harm. */
export function contrasts(clause: Clause): Captions {
  const { words, subject, rest } = clause;
  const compared = rest.slice(THAN.length(rest) || rest.length);
  const loser = readContest(clause)?.loser ?? (RIVAL.test(subject) && RIVAL.test(compared) ? compared : undefined);
  if (!loser) return denies(clause) ? [] : change(clause);
  return join(rival(words.slice(0, MANNER.test(words) ? 2 : subject.length)), "vs", rival(loser), POINTS.contest);
}

function rival(words: Tokens): Captions {
  const bare = words.slice(ARTICLE.length(words));
  const figureAt = bare.findIndex((each) => has(each, "NUM"));
  if (has(bare[figureAt - 1], "with")) return either(headline(bare, true), trim(bare.slice(figureAt)));
  return either(trim(bare), headline(bare.slice(0, SHORT_NAME.length(bare) || undefined)));
}

function change({ words, subject, rest, finiteAt }: Clause): Captions {
  const from = FROM.length(rest);
  const to = from + TO.length(rest, from);
  if (from === 0 || to === from || has(words[finiteAt], "HEDGE")) return [];
  const span = trim(rest.slice(from), { from: to - from + 1 });
  const object = rest.slice(0, from - 1).filter((each) => !has(each, "PARTICLE"));
  const changed = object.length ? object : subject;
  return NAMED.test(changed) ? join(label(changed), ":", span, POINTS.change) : join("from", span);
}

/** "It isn't A. It's B." as "B, not A", or as "B" with its subject named. */
export function correction(first: Clause, second: Clause): Captions {
  const isEcho = [keys(first.subject), "it", "they"].includes(keys(second.subject));
  const wrong = first.rest.slice(Number(has(first.rest[0], "NOT")));
  if (!first.negated || second.negated || !isEcho || NO_PLAIN_DENIAL.test(first.words)) return [];
  if (has(first.words[first.verbAt], "been") || wrong.length === 0 || second.rest.length === 0) return [];
  const inFull = second.words.map((each) => ({ ...each, short: undefined }));
  const spelled = has(first.subject[0], "SUBJECT") ? second : { ...second, words: inFull };
  const subject = first.plural === second.plural ? join(headline(first.subject, true), POINTS.restored) : [];
  const claim = join(subject, onwards(spelled, second.subject.length));
  if (first.verb?.base !== second.verb?.base) return claim;
  // A preposition that both sides share is said once, or not at all.
  const shared = Number(has(wrong[0], "PREP") && wrong[0]?.key === second.rest[0]?.key);
  const denied = join(", not", trim(wrong.slice(shared), { opens: false }), POINTS.correction);
  const sides = join(trim(second.rest), denied);
  return either(
    claim,
    join(subject, headline(spelled.words.slice(second.subject.length, second.verbAt + 1)), sides),
    join(trim(second.rest.slice(shared)), denied),
  );
}

/** "I checked 22 bottles. Only 5 had a date" as "Only 5 of 22 had a date". */
export function withTotal(first: Clause, second: Clause): Captions {
  const [count] = second.subject;
  const total = first.rest[TOTAL.length(first.rest) - 1];
  const amount = (key: string): number => Number(key.replaceAll(",", ""));
  if (!count || !total || second.subject.length > 1 || denies(first) || / (?:of|in) /.test(count.text)) return [];
  if (!(amount(count.key) < amount(total.key))) return [];
  const share = { ...count, text: `${count.text} of ${total.text}` };
  return join(statements({ ...second, subject: [share], words: second.words.with(0, share) }), POINTS.ofTotal);
}
