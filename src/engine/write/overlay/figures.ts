import type { Clause } from "../sentence/read-clause.ts";
import { isSpeaker, withMark } from "../sentence/words.ts";
import { type Captions, join } from "./caption.ts";
import { headline } from "./headline.ts";
import type { Part } from "./read-parts.ts";
import { has, shape } from "./shape.ts";
import { denies } from "./statements.ts";
import { trim } from "./trim.ts";

const POINTS = { unowned: -1.5, paired: 2.5, verbless: -0.5 };
/** A figure after these is one end of a change, a rival, a date or only a supposition. */
const NO_FACT = shape(`(from … to|from|than|of|per|(?!VERB)PLURAL|after|before|until|since|
  (if|unless|HEDGE|NOT|WH) …) DET? /`);
const NOUNS = "((?!GRAMMAR|VERB|NUM|LATE)_){0,3} (?!VAGUE|LATE|GRAMMAR|OWNER|ING)NOUN";
/** "42 feet" and "26 minutes" are not all of "42 feet longer" and "26 minutes off". */
const AMOUNT = shape("(SUM|NUM UNIT) (?!MORE|PARTICLE|NOUN|NUM|one|of|per|ago|later|earlier|early|late|before|after)");
const DEED = shape("(paid|spent|saved|lost|made|earned|sold for|quoted|charged|wasted) (me|us)? (?=NUM)");
const PRICED = shape(`(be|cost|take|last) (me|us)? (?=NUM)|
  (bring in|(quote|price|list|value) at|quote|charge) (me|us)? (?=SUM)`);
/** The verb is understood in "tile was quoted at $6,200 and vinyl at $2,100". */
const SECOND_PRICED = shape(`and / DET? ${NOUNS} (?=(at|for)? SUM$)`);
/** What was bought names its price better than the paying does. */
const BOUGHT = shape("(pay|spend) SUM (for|on) (?!ING)");
const HIRED = shape("(rent|hire|get) ((?!VERB|PREP)_)+ for (?=SUM)");
const NAME = shape(`(DET|one|first|last|NUM)* ${NOUNS} (?=$|PREP|SUBJECT|that|alone)`);
/** A verb that adds nothing to the figure after it: "(we were spending) $85 to approve a $12 box". */
const LIGHT_VERB = shape("(i|we) AUX* ((have|do|take|get|use) (?=a? NUM|no)|(pay|spend) (?=NUM))");
const TWO_SIDES = shape("NUM _? PREP _{1,3} and NUM _? PREP");

/** A figure with the fewest words that say what it is: "sold for $200", "tile: $6,200". */
interface Figure {
  isSum: boolean;
  captions: Captions;
}

/** Two sums, or two times, side by side: "Paid $9,000. Sold for $200". */
export function figurePairs(parts: readonly Part[]): Captions {
  const [first, second, third] = parts.flatMap(figuresOf);
  const isPair = first && second && !third && first.isSum === second.isSum;
  if (!isPair || parts.some(({ sharesSubject }) => sharesSubject)) return [];
  return join(first.captions, ".", second.captions, POINTS.paired);
}

/** The speaker's figure and what follows it, with no verb before it. */
export function amounts(clause: Clause): Captions {
  const start = LIGHT_VERB.length(clause.words) || (TWO_SIDES.test(clause.rest) ? clause.verbAt + 1 : 0);
  return start && !denies(clause) ? join(trim(clause.words.slice(start), { from: 2 }), POINTS.verbless) : [];
}

function figuresOf({ clause, lead, asks }: Part): Figure[] {
  if (!clause || lead || asks || clause.tense === "command" || denies(clause)) return [];
  const { words, subject, verbAt } = clause;
  return words.flatMap((token, at) => {
    const said = has(token, "NUM") ? withMark(words.slice(at, at + AMOUNT.length(words, at)), "") : [];
    if (said.length === 0 || NO_FACT.test(words, at)) return [];
    const secondAt = words.findIndex((_, from) => from < at && SECOND_PRICED.test(words, from));
    const isPriced = verbAt + PRICED.length(words, verbAt) === at;
    const isHired = HIRED.length(words, verbAt) === at - verbAt;
    const bought = BOUGHT.test(words, at - 1) ? words.slice(at + 2) : isHired ? words.slice(verbAt + 1, at) : [];
    const owner = secondAt > verbAt ? words.slice(secondAt, at) : isPriced ? subject : bought;
    const name = owner.slice(0, NAME.length(owner));
    // With another's subject left out, the deed would read as the speaker's.
    const deedAt = isSpeaker(subject) ? words.findIndex((_, from) => from + DEED.length(words, from) === at) : at;
    if (name.length === 0 && deedAt === at) return [];
    const told = name.length ? join(trim(name), ":") : join(headline(words.slice(deedAt, at)), POINTS.unowned);
    return { isSum: has(token, "SUM"), captions: join(told, trim(said)) };
  });
}
