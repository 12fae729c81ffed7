import type { Clause } from "../sentence/read-clause.ts";
import { by, type Captions } from "./caption.ts";
import type { Part } from "./read-parts.ts";
import { shape, type Tokens } from "./shape.ts";
import { denies } from "./statements.ts";
import { ANY_TAIL, trim } from "./trim.ts";

/** Where a phrase starts that may stand by itself: a figure, a thing that is then described, a clause after a comma. */
const STARTS = [
  "(?!DET|NUM|than|first|last)_ / DET? NUM _|(before|next time) _ _",
  "(?!DET|NUM|NOUN|VAGUE|than)_ / (?!it|that|this)DET ((?!GRAMMAR|VERB)_){1,3} (that|who|SUBJECT|nobody|PREP|(?!AUX)ED|ING)",
  ", / (SUBJECT|don't|never) _ _",
].map(shape);
const TITLE = shape("(?!NOUN)_ / (why|how|what|where|which|who) _ _");
/** What comes after these is denied, supposed or only someone's word. */
const UNASSERTED = shape("(NOT|HEDGE|WH|if|unless|without|instead|stop|than|think|say|tell|almost|nearly) … /");
const DENIAL = shape("… NOT");
const MOST_STARTS = 4;
/** A verb that adds nothing to the figure after it: "(we were spending) $85 to approve a $12 box". */
const LIGHT_VERB = shape("(i|we) AUX* ((have|do|take|get|use) (?=a? NUM|no)|(pay|spend) (?=NUM))");

const phrase = (words: Tokens, from: number): Captions =>
  trim(words, { from, tails: DENIAL.test(words) ? ["aside"] : ANY_TAIL });

/** Phrases that name what the part is about and claim nothing: "a $2,600 arch", "the bed I forgot to weed". */
export function fragments({ words, clause, sharesSubject }: Part): Captions {
  const subject = sharesSubject ? [] : (clause?.subject ?? []);
  const isStart = (at: number): boolean =>
    TITLE.test(words, at) || (STARTS.some((each) => each.test(words, at)) && !UNASSERTED.test(words, at));
  // A piece of the subject must not be taken for the doer of its verb.
  const inner = [...words.keys()]
    .filter(isStart)
    .slice(0, MOST_STARTS)
    .flatMap((at) => by("inner", phrase((at < subject.length ? subject : words).slice(at), 2)));
  return [...inner, ...(subject.length > 2 ? by("subject", phrase(subject, 3)) : [])];
}

/** The speaker's figure and what follows it, with no verb before it. */
export function amounts(clause: Clause): Captions {
  const start = LIGHT_VERB.length(clause.words);
  return start && !denies(clause) ? by("amount", trim(clause.words.slice(start), { from: 2 })) : [];
}
