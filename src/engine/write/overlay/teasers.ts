import { verbOf } from "../sentence/lexicon.ts";
import type { Clause } from "../sentence/read-clause.ts";
import { isReport } from "../sentence/reshape.ts";
import { isSpeaker, keyAt } from "../sentence/words.ts";
import { type Captions, discounted, either, join } from "./caption.ts";
import { headline } from "./headline.ts";
import { has, shape, type Tokens } from "./shape.ts";
import { denies, isGeneral, NAMED, onwards, subjects } from "./statements.ts";
import { openings, trim } from "./trim.ts";

const COST = { ending: 1.6, object: 0.3, cause: 1.7, deed: 0.5, unsaid: 0.8 };
const REVEALING = `come down to|cost (?=more)|look (at|for)|depend on|pay for|care about|die from|start with|
  (tell|ask|teach) (me|us|you) (?!about)|(say|think|believe|know|assume|show|reveal|find|learn|notice|need|want|measure|
  mean|cost|miss|forget|ignore|skip|ask|realize|discover|admit|prove|check|reward|eat|ruin|lack|prefer|fear|hate|write|
  buy|order|remember) (me|us|you)? (?=(?!PREP|PARTICLE|LATE|SUB|OBJECT|NOT|ING|VERB|when)_ _)`;
/** The question word for each kind of object that can be held back: "What recruiters look at". */
const HELD_BACK = Object.entries({
  "how often": shape("_ ED? (?=NUM (of the time$|times (?!DET|MORE|as)))"),
  where: shape("come from|ED (?=(in|inside|under|behind) DET (?!_? _? (TIME|NUM)))"),
  what: shape(REVEALING),
});
/** Closing phrases that answer "when" and "how". Any other is taken to answer "why". */
const TELLS_WHEN = shape("… (if|unless|while|when|whenever|before|after|until|without)");
const TELLS_HOW = shape("without ING|by ING|through|using|(in|within) NUM UNIT");
const NAMES_NOTHING = shape("SUBJECT|that|there");
const PASSIVE = shape("… (is|are|was|were|been|got) ADV* ED");
/** What brought a result about can be held back: "What cut my weeds by half". */
const RESULT = shape(`(save|cut|cost|make|earn|bring|book|fix|double|triple|halve|kill|ruin|get|give|take|end|stop|
  gain|cure|solve|change|win|turn|replace|pay off) (?=in|me|us|my|our|the|NUM)`);
const NO_CAUSE = shape("SUBJECT|there|(?!SUM)NUM|… (NOT|SOME)|(my|our|one|a|the) (?!ING)_$");
const NO_REASON = shape("here|there|NOT|it|that|this$|(?!SUM)NUM");
/** What befalls someone was not done for a reason. */
const BEFALLS = shape("be|have|get|find|lose|see|hear|know|think|feel|learn|notice|realize|forget|want|need|use|say");
const COUNTED = shape("NOT|(?!SUM)NUM (?!UNIT)|SOME of|everything|everyone");
const FAILS_TO = shape("(won't|can't|doesn't|didn't) _ (DET|OBJECT)");
const HEDGED = shape("… (?!can)HEDGE");
const ONE_OF_A_KIND = shape("the? ((?!GRAMMAR|NUM|VAGUE|TIME|ING)_){1,2} (?=who|that|with)");
/** A subject that asks to be explained: "the secret to crispy potatoes", "the bed I forgot to weed". */
const RIDDLE = shape(`the (only|secret|reason|real|key|trick|problem|MOST) _+? (NOUN|VERB|ING)|
  (the _{1,3}|everything) (that|who|SUBJECT|nobody) _*? VERB|the _ with _+ NOUN`);
const DONE_FIRST = shape("(?!think|wait|stop|read|watch|know)_ ((?!first|SUB|,)_)+ (?=before (you|ING))");
const BAN = shape("don't|never|(stop|quit|avoid) (?=ING)");

/** Captions that point to the clause and leave its claim to the voice: "Why bread sinks", "What recruiters skip". */
export function teasers(clause: Clause): Captions {
  const { words, subject, verbAt, tense } = clause;
  if (tense === "command") return denies(clause) ? warnings(clause) : timings(clause);
  const isCause = !isGeneral(clause) && !NO_CAUSE.test(subject) && !denies(clause) && RESULT.test(words, verbAt);
  const kind = subject.slice(0, ONE_OF_A_KIND.length(subject)).filter((each) => !has(each, "DET"));
  const riddle = RIDDLE.length(subject);
  return either(
    NO_REASON.test(subject) || isReport(clause) ? [] : heldEndings(clause),
    NAMES_NOTHING.test(subject) ? [] : heldObjects(clause),
    isCause ? join("what", onwards(clause, subject.length), -COST.cause) : [],
    kind.length ? join("which", headline(kind), onwards(clause, subject.length), -COST.ending) : [],
    riddle ? join(trim(subject, { from: riddle }), has(words[verbAt], "be") ? 0 : -COST.cause - COST.deed) : [],
    NAMED.test(subject) && !has(subject.at(-1), "VERB") && !COUNTED.test(subject) ? doings(clause) : [],
  );
}

/** A deed says little without what came of it, and more as a question: "Why I brought in tortillas". */
export function reasons(clause: Clause): Captions {
  const { words, subject, verbAt, tense, auxiliary } = clause;
  const isChosen = isSpeaker(subject) && tense !== "present" && !auxiliary && !BEFALLS.test(words, verbAt);
  return isChosen ? join("why", onwards(clause, 0), COST.ending) : [];
}

/** A clause may lose any ending by becoming the question that the ending answers. */
function heldEndings(clause: Clause): Captions {
  const { words, subject, verbAt, rest } = clause;
  const told = words.slice(subject.length).filter(({ key }, at) => key !== "only" || at > verbAt - subject.length);
  // "Why I stopped" names nothing.
  const from = Math.max(told.length - rest.length, isSpeaker(subject) ? 2 : 1);
  const who = join(subjects(clause, false), -COST.ending);
  const cuts = openings(told, { from, opens: false }).filter(({ tail }) => tail);
  return either(...cuts.map(({ end, captions }) => join(asking(clause, told, end), who, captions)));
}

function asking(clause: Clause, told: Tokens, end: number): string {
  const isTimed = !has(told[0], "never") && (denies(clause) || TELLS_WHEN.test(told, end));
  if (TELLS_HOW.test(told, end) && !denies(clause) && !PASSIVE.test(told)) return "how";
  if (isGeneral(clause)) return isTimed ? "when" : "why";
  return clause.tense !== "present" && !denies(clause) && RESULT.test(clause.words, clause.verbAt) ? "how" : "why";
}

function heldObjects(clause: Clause): Captions {
  const { words, subject, verbAt } = clause;
  const [asks = "", verb] = HELD_BACK.find(([, verb]) => verb.test(words, verbAt)) ?? [];
  if (!verb || (asks === "what" && PASSIVE.test(words.slice(0, verbAt + 1)))) return [];
  const verbs = words.slice(subject.length, verbAt + verb.length(words, verbAt)).filter(({ key }) => key !== "only");
  return join(asks, subjects(clause, false), headline(verbs), -COST.object);
}

/** Where nothing of the claim fits, its subject is still something to wonder about. */
function doings(clause: Clause): Captions {
  const { words, verbAt, auxiliary, plural } = clause;
  const who = join(discounted(trim(clause.subject, { from: 2, opens: false })), -COST.unsaid);
  if (FAILS_TO.test(words, clause.finiteAt)) return join("what", who, keyAt(words, clause.finiteAt), "do");
  if (BEFALLS.test(words, verbAt) || PASSIVE.test(words) || HEDGED.test(words) || denies(clause))
    return join(isGeneral(clause) ? "the truth about" : "the story behind", who, -COST.unsaid);
  const isDone = clause.tense !== "present" || has(words[verbAt], "ED");
  return join("what", who, auxiliary === "can" ? "can do" : isDone ? "did" : plural ? "do" : "does");
}

function timings({ words, verbAt }: Clause): Captions {
  const earlier = words.slice(0, DONE_FIRST.length(words));
  if (earlier.length) return join(trim(earlier, { from: 2 }), "first");
  const cut = openings(words.slice(verbAt), { tails: ["condition"], opens: false }).filter(({ tail }) => tail);
  return join("when to", either(...cut.map(({ captions }) => captions)), -COST.deed);
}

/** A ban that loses its details would forbid too much, so it becomes a caution: "Before you wash your jeans". */
function warnings({ words }: Clause): Captions {
  const doing = words.slice(BAN.length(words));
  const [verb] = doing;
  const action = verbOf(verb?.key ?? "")?.base;
  if (!verb || !action || doing.length === words.length) return [];
  return join("before you", trim(doing.with(0, { ...verb, text: action }), { opens: false }), -COST.deed);
}
