import { verbOf } from "../sentence/lexicon.ts";
import type { Clause } from "../sentence/read-clause.ts";
import { isReport } from "../sentence/reshape.ts";
import { type Captions, either, exactly, join } from "./caption.ts";
import { NEEDS_SEQUEL } from "./cuts.ts";
import { headline } from "./headline.ts";
import { awaitsVerb } from "./phrases.ts";
import { shape } from "./shape.ts";
import { denies, NAMED, onwards, spareTails } from "./statements.ts";
import { ANY_TAIL, trim } from "./trim.ts";

const COST = { condition: 0.8, detail: 1.6, object: 1.5, cause: 3.5, shown: 2.5, mentioned: 3.4 };
/** These make a condition a matter of when, and not the reason why. */
const TIMING = shape("… (should|only|if|unless|while|before|without)");
const NEVER = shape("… never");
const ONLY = shape("… only");
/** A verb whose object can be held back: "What recruiters look at". */
const REVEALING = shape(`come down to|look (at|for)|depend on|pay for|care about|die from|start with|
  (say|think|believe|know|assume|tell|teach|show|reveal|find|learn|notice|need|want|measure|mean|cost|miss|forget|ignore|
  skip|do|ask|realize|discover|admit|prove|hide|check|reward|eat|ruin|kill|waste|lack|prefer|fear|hate|replace|cause|
  change|fix) (me|us|you)? (?=(?!PREP|PARTICLE|LATE|SUB|OBJECT|NOT|ING|VERB|itself|themselves)_ _)`);
/** A pronoun subject names nothing to wonder about, and a passive has no object. */
const NO_OBJECT_TO_HOLD = shape("SUBJECT|nobody|that VERB|_+ only|… (is|are|was|were|been) ADV* ED");
/** A verb and the place where a thing follows it that can stand alone. */
const BEFORE_THING =
  shape(`(?!(${NEEDS_SEQUEL}|make) (?!OBJECT)|… (MORE than|and never? (ED|ACTION) (OBJECT|PREP|DET)|NOUN (by|over|into|to (?!VERB)))|_ DET _? NOUN NUM) _ (me|us|you|for|over)?
  (?=(NUM|a|an|the|my|your|our|one|WH|half))(?=… (NUM|(?!VAGUE)NOUN))`);
const SHOWS = shape("be|have|find|buy|get|build|try|test|use|learn|take|need");
const UNNAMED = shape("NUM|NOT|(SOME|my|our|the) _$");
/** What was done can be held back: "What cut my weeds by half". */
const CAUSE = shape("ING");
const NO_REASON = shape("there|NOT|i|we|it");
const UNSURE = shape("… HEDGE");
export const BAN = shape("(please? (don't|never)|(stop|quit|avoid) (?=ING))");
/** Where the banned thing can be held back: "don't put (eggshells) down the drain". */
const BANNED_THING = shape("(put|pour|store|keep|feed|say|give|bring) _+? (?=in|into|on|down|to)");
const PERSON_TOLD = shape("tell _+? (?=WH|that|your)");

/** Captions that point to the clause and leave its claim to the voice: "Why bread sinks", "What recruiters skip". */
export function teasers(clause: Clause): Captions {
  const { words, subject, verbAt, tense } = clause;
  if (tense === "command") {
    const action = trim(words.slice(verbAt), { tails: ["condition"], opens: false, mustCut: true });
    return denies(clause) ? warnings(clause) : join("when to", action, -COST.condition);
  }
  if (subject.length === 0) return [];
  const isNamed = subject.length > 1 && NAMED.test(subject) && !UNNAMED.test(subject) && !awaitsVerb(subject);
  const held = NO_OBJECT_TO_HOLD.test(words.slice(0, verbAt + 1)) ? 0 : REVEALING.length(words, verbAt);
  return either(
    spareTails(clause) === ANY_TAIL || NO_REASON.test(subject) || isReport(clause) ? [] : explanations(clause),
    held ? join("what", headline(words.slice(0, verbAt + held)), -COST.object) : [],
    isNamed ? join(trim(subject, { from: 2 }), -COST.mentioned) : [],
    objects(clause),
    CAUSE.test(subject) && tense === "past" ? join("what", onwards(clause, subject.length), -COST.cause) : [],
  );
}

/** A general claim may lose what limits it by becoming the question that the rest answers. */
function explanations(clause: Clause): Captions {
  const { words, subject, verbAt } = clause;
  const plain = words.filter(({ key }, at) => key !== "only" || at > verbAt + 1 || at < subject.length);
  const cut = { from: verbAt + 1 - words.length + plain.length, opens: false, mustCut: true };
  const asks = (isTimed: boolean): string => (isTimed && !NEVER.test(words) ? "when" : "why");
  const undetailed = ONLY.test(words) ? [] : trim(words, { ...cut, tails: ["detail", "further"] });
  return either(
    join(asks(TIMING.test(words)), trim(plain, { ...cut, tails: ["condition"] }), -COST.condition),
    join(asks(denies(clause)), undetailed, -COST.detail),
  );
}

/** The thing that the clause shows, or the amount that it reports. */
function objects(clause: Clause): Captions {
  const { words, verbAt } = clause;
  const start = BEFORE_THING.length(words, verbAt);
  if (!start || denies(clause) || UNSURE.test(words.slice(0, verbAt)) || isReport(clause)) return [];
  return join(trim(words.slice(verbAt + start)), SHOWS.test(words, verbAt) ? -COST.shown : -COST.mentioned);
}

/** A ban that loses its details would forbid too much, so it becomes a caution: "Before you wash your jeans". */
function warnings({ words }: Clause): Captions {
  const doing = words.slice(BAN.length(words));
  const [verb] = doing;
  const action = verbOf(verb?.key ?? "")?.base;
  if (!verb || !action || doing.length === words.length) return [];
  const [place, told] = [BANNED_THING.length(doing), PERSON_TOLD.length(doing)];
  const left = told ? doing.slice(1, told) : place ? doing.slice(place) : [];
  return either(
    join("before you", trim(doing.with(0, { ...verb, text: action }), { opens: false }), -COST.condition),
    left.length ? join("what not to", exactly(action, 1), trim(left, { from: 2, opens: false }), -COST.object) : [],
  );
}
