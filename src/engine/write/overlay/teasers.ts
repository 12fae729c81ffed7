import { verbOf } from "../sentence/lexicon.ts";
import type { Clause } from "../sentence/read-clause.ts";
import { isReport } from "../sentence/reshape.ts";
import { isSpeaker } from "../sentence/words.ts";
import { by, type Captions, either, join } from "./caption.ts";
import { headline } from "./headline.ts";
import { has, shape, type Tokens } from "./shape.ts";
import { denies, isGeneral, NAMED, subjects } from "./statements.ts";
import { openings, trim } from "./trim.ts";

/** Verbs whose object can be held back: "What recruiters look at". */
const REVEALING = shape(`come down to|cost (?=more)|look (at|for)|depend on|pay for|care about|die from|start with|
  (tell|ask|teach) (me|us|you) (?!about)|(say|think|believe|know|assume|show|reveal|find|learn|notice|need|want|measure|
  mean|cost|miss|forget|ignore|skip|ask|realize|discover|admit|prove|check|reward|eat|ruin|lack|prefer|fear|hate|write|
  buy|order|remember) (me|us|you)? (?=(?!PREP|PARTICLE|LATE|SUB|OBJECT|NOT|ING|VERB|when)_ _)`);
/** Closing phrases that answer "when" and "how". Any other is taken to answer "why". */
const TELLS_WHEN = shape("… (if|unless|while|when|whenever|before|after|until|without)");
const TELLS_HOW = shape("without ING|by ING|through|using|(in|within) NUM UNIT");
const NAMES_NOTHING = shape("SUBJECT|that|there");
const PASSIVE = shape("… (is|are|was|were|been|got) ADV* ED");
const NO_REASON = shape("here|there|NOT|it|that|this$|(?!SUM)NUM");
const COUNTED = shape("NOT|(?!SUM)NUM (?!UNIT)|SOME|one|mine|everything|everyone|everybody");
const DONE_FIRST = shape("(?!think|wait|stop|read|watch|know)_ ((?!first|SUB|,)_)+ (?=before (you|ING))");
const BAN = shape("don't|never|(stop|quit|avoid) (?=ING)");

/** Captions that point to the clause and leave its claim to the voice: "Why bread sinks", "What recruiters skip". */
export function teasers(clause: Clause): Captions {
  const { subject, tense } = clause;
  if (tense === "command") return denies(clause) ? warnings(clause) : timings(clause);
  const about = isGeneral(clause) ? "the truth about" : "the story behind";
  return [
    NO_REASON.test(subject) || isReport(clause) ? [] : by("ending", heldEndings(clause)),
    NAMES_NOTHING.test(subject) ? [] : by("object", heldObjects(clause)),
    NAMED.test(subject) && !COUNTED.test(subject) ? join(about, trim(subject, { from: 2, opens: false })) : [],
  ].flat();
}

/** A clause may lose any ending by becoming the question that the ending answers. */
function heldEndings(clause: Clause): Captions {
  const { words, subject, verbAt, rest } = clause;
  const told = words.slice(subject.length).filter(({ key }, at) => key !== "only" || at > verbAt - subject.length);
  // "Why I stopped" names nothing.
  const from = Math.max(told.length - rest.length, isSpeaker(subject) ? 2 : 1);
  const who = subjects(clause, false);
  const cuts = openings(told, { from, opens: false });
  return either(
    ...cuts.map(({ end, tail, captions }) => (tail ? by(tail, asking(clause, told, end), who, captions) : [])),
  );
}

function asking(clause: Clause, told: Tokens, end: number): string {
  const isTimed = !has(told[0], "never") && (denies(clause) || TELLS_WHEN.test(told, end));
  if (TELLS_HOW.test(told, end) && !denies(clause) && !PASSIVE.test(told)) return "how";
  return isGeneral(clause) && isTimed ? "when" : "why";
}

function heldObjects(clause: Clause): Captions {
  const { words, subject, verbAt } = clause;
  if (!REVEALING.test(words, verbAt) || PASSIVE.test(words.slice(0, verbAt + 1))) return [];
  const verbs = words
    .slice(subject.length, verbAt + REVEALING.length(words, verbAt))
    .filter(({ key }) => key !== "only");
  return join("what", subjects(clause, false), headline(verbs));
}

function timings({ words, verbAt }: Clause): Captions {
  const earlier = words.slice(0, DONE_FIRST.length(words));
  if (earlier.length) return join(trim(earlier, { from: 2 }), "first");
  const cut = openings(words.slice(verbAt), { tails: ["condition"], opens: false }).filter(({ tail }) => tail);
  return join("when to", either(...cut.map(({ captions }) => captions)));
}

/** A ban that loses its details would forbid too much, so it becomes a caution: "Before you wash your jeans". */
function warnings({ words }: Clause): Captions {
  const doing = words.slice(BAN.length(words));
  const [verb] = doing;
  const action = verbOf(verb?.key ?? "")?.base;
  if (!verb || !action || doing.length === words.length) return [];
  return join("before you", trim(doing.with(0, { ...verb, text: action }), { opens: false }));
}
