import type { Clause } from "../sentence/read-clause.ts";
import { by, type Captions, either, join } from "./caption.ts";
import type { Tail } from "./cuts.ts";
import { shape } from "./shape.ts";
import { ANY_TAIL, SURE_TAILS, trim } from "./trim.ts";

const SHARE_COST = 1.5;
const DENIAL = shape(`(_ ((?!SUBJECT|WH|that|and|NOUN nobody)_)*)? NOT|
  (?=VERB)(?=BASE)(stop|quit|avoid|skip|ditch|forget)`);
const CONDITIONAL = shape("… (if|unless|when|while|until|time)");
const ONLY = shape("… only");
/** Leave or comfort holds without its condition. */
export const PERMITS = shape("you (can|are allowed|don't (have|owe|need))");
const OWN_SUBJECT = shape("this|… (i|we|my|our)");
/** A subject that is more than a pronoun. */
export const NAMED = shape("… (?!GRAMMAR|VAGUE$|here|there)_");
/** A diary leaves out its "I", where the verb cannot be taken for a command. */
const DIARY =
  shape(`(i|we) (have (?=(?!been)ED _)|(?=(haven't|didn't|couldn't|ADV? (?!AUX)ED|(did|had) (?!VERB|ADV)) _))|
  you can (?=learn|get|make|save|fix|build)`);
/** Verbs that a colon can stand for: "Food truck: $46,000". */
const LINKING = shape(`(is|are|was|were) just? (?!… and ACTION PREP|(?!about)PREP|PARTICLE|that)|
  (be|cost|take|last|need|require|weigh|contain|hold|say|total|average|run|have|get|use|draw|give|produce)
  (OBJECT (?=a? SUM))? (?=NUM _|a? SUM)|(make up|bring in) (?=NUM|half|one)`);
const NEEDS_ITS_TAIL = shape("every|each|any|all|the only|the _ (with|who)|… and");
const UNSURE = shape("… HEDGE|NUM$");
/** A share can do without what it is a share of: "78% (of the examples)", "most (people)". */
const SHARE = shape("(NUM|half) (?=of (?!DET? NUM)_{1,6}$)|most (?=people$)|NUM PLURAL (?=my|our|SUBJECT)");

export function denies({ words, negated }: Clause): boolean {
  return negated || DENIAL.test(words);
}

/** True for a claim about how things are, as against something that happened or is so for the speaker. */
export function isGeneral({ subject, tense, auxiliary }: Clause): boolean {
  const isPerfect = /^ha(?:s|ve)$/.test(auxiliary ?? "");
  return tense !== "past" && tense !== "command" && !isPerfect && !OWN_SUBJECT.test(subject);
}

/** What happened still happened without its details. A denial, or advice with a condition, grows wider without them. */
function spareTails(clause: Clause): readonly Tail[] {
  const { words, tense, auxiliary } = clause;
  if (PERMITS.test(words)) return ANY_TAIL;
  if (denies(clause) || ONLY.test(words)) return ["aside"];
  const isConditional = tense === "command" ? CONDITIONAL.test(words) : tense === "present" && auxiliary !== "can";
  return isConditional ? ["aside", "detail", "loose"] : ANY_TAIL;
}

/** The clause from one of its words on, as short as its meaning allows. */
export function onwards(clause: Clause, start: number, opens = false): Captions {
  const from = Math.max(clause.verbAt + 1 - start, 1);
  return trim(clause.words.slice(start), { tails: spareTails(clause), from, opens });
}

/** The clause as a statement that the line stands behind, in each style. */
export function statements(clause: Clause): Captions[] {
  const { words, subject, verbAt } = clause;
  const who = subjects(clause);
  const unsaid = DIARY.length(words);
  const linked = UNSURE.test(words.slice(0, verbAt)) ? 0 : LINKING.length(words, verbAt);
  const isLinked = linked > 0 && verbAt + linked < words.length && NAMED.test(subject) && !denies(clause);
  return [
    join(who, onwards(clause, subject.length)),
    unsaid ? by("diary", onwards(clause, unsaid)) : [],
    isLinked ? by("linked", who, ":", onwards(clause, verbAt + linked, true)) : [],
  ];
}

/** The subject whole, and shorter where it still means the same. */
export function subjects(clause: Clause, opens = true): Captions {
  const { subject } = clause;
  // A teaser only names its subject, so it may name it more widely.
  const isOne = (!opens || !isGeneral(clause)) && !NEEDS_ITS_TAIL.test(subject);
  const share = SHARE.test(subject) ? join(trim(subject.slice(0, SHARE.length(subject))), -SHARE_COST) : [];
  return either(trim(subject, { tails: isOne ? SURE_TAILS : [], from: 2, opens }), share);
}
