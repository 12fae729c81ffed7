import type { Clause } from "../sentence/read-clause.ts";
import { type Captions, either, join } from "./caption.ts";
import type { Tail } from "./cuts.ts";
import { shape } from "./shape.ts";
import { ANY_TAIL, trim } from "./trim.ts";

const COST = { speaker: 0.3, colon: 0.6, share: 3 };
const DENIAL = shape(
  "(_ ((?!SUBJECT|WH|that|and|NOUN nobody)_)*)? NOT|(?=VERB)(?=BASE)(stop|quit|avoid|skip|ditch|forget)",
);
const CONDITIONAL = shape("… (if|unless|when|while|until|time)");
const ONLY = shape("… only");
const OWN_SUBJECT = shape("this|… (i|we|my|our)");
const HAPPENING = shape("(you|your _{1,3}) (is|are|have ADV? been) ADV* ING");
/** A subject that is more than a pronoun. */
export const NAMED = shape("… (?!GRAMMAR|VAGUE$|here|there)_");
/** A diary leaves out its "I", where the verb cannot be taken for a command. */
const DIARY = shape(
  "(i|we) (have (?=(?!been)ED _)|(?=(haven't|didn't|couldn't|ADV? (?!AUX)ED|(did|had) (?!VERB|ADV)) _))",
);
/** Verbs that a colon can stand for: "Food truck: $46,000". */
const LINKING = shape(`(is|are|was|were) just? (?!… and ACTION PREP|(?!about)PREP|PARTICLE|that)|
  (be|cost|take|last|need|require|weigh|contain|hold|say|total|average|run|have|get|use) (OBJECT (?=SUM))? (?=NUM _|SUM)|
  make up (?=NUM|half)|load _ _ with (?=NUM)`);
const OWN_PLACE = shape("_+ (in|at|on) (my|our)");
const NEEDS_ITS_TAIL = shape("ING|every|each|any|all|the only|the _ (with|who)|… and");
const UNSURE = shape("… HEDGE|NUM$");
/** A share can do without what it is a share of: "78% (of the examples)", "most (people)". */
const SHARE = shape("(NUM|half) of (?!DET? NUM)_{1,6}$|most people$");

export function denies({ words, negated }: Clause): boolean {
  return negated || DENIAL.test(words);
}

/** What happened still happened without its details. A general claim, or a denial, grows wider without them. */
export function spareTails(clause: Clause): readonly Tail[] {
  const { words, subject, tense, auxiliary } = clause;
  if (denies(clause) || ONLY.test(words)) return ["aside", "further"];
  if (tense === "command" && !CONDITIONAL.test(words)) return ANY_TAIL;
  if (tense === "past" || (tense === "unclear" && OWN_SUBJECT.test(subject)) || auxiliary === "can") return ANY_TAIL;
  return tense === "command" || OWN_SUBJECT.test(subject) || HAPPENING.test(words)
    ? ["aside", "further", "detail"]
    : ["aside", "further"];
}

/** The clause from one of its words on, as short as its meaning allows. */
export function onwards(clause: Clause, start: number, opens = false): Captions {
  return trim(clause.words.slice(start), { tails: spareTails(clause), from: clause.verbAt + 1 - start, opens });
}

/** The clause as a statement that the line stands behind. */
export function statements(clause: Clause): Captions {
  const { words, subject, verbAt, rest, auxiliary } = clause;
  const who = subjects(clause);
  const unsaid = DIARY.length(words);
  // "Can lay up to 2,000 eggs" keeps its "can" in the "up to".
  const isLimit = auxiliary === "can" && rest[0]?.text.startsWith("up to ");
  const linked = isLimit ? 1 : UNSURE.test(words.slice(0, verbAt)) ? 0 : LINKING.length(words, verbAt);
  const complement = words.slice(verbAt + linked);
  return either(
    join(who, onwards(clause, subject.length)),
    unsaid ? join(onwards(clause, unsaid), -COST.speaker) : [],
    linked && NAMED.test(subject) && !denies(clause) && complement.length
      ? join(who, ":", trim(complement, { tails: spareTails(clause) }), -COST.colon)
      : [],
  );
}

/** The subject whole, and shorter where it still means the same. */
function subjects(clause: Clause): Captions {
  const { subject, tense } = clause;
  const isOne = (tense === "past" || OWN_PLACE.test(subject)) && !denies(clause) && !NEEDS_ITS_TAIL.test(subject);
  const share = SHARE.test(subject) ? join(trim(subject.slice(0, 1)), -COST.share) : [];
  return either(trim(subject, { tails: isOne ? ANY_TAIL : [], from: 2 }), share);
}
