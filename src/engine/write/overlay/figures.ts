import { readContest } from "../sentence/read-contest.ts";
import { lastKey, withMark } from "../sentence/words.ts";
import { type Captions, either, join } from "./caption.ts";
import { headline } from "./headline.ts";
import type { Part } from "./read-parts.ts";
import { has, shape, type Tokens } from "./shape.ts";
import { denies } from "./statements.ts";
import { trim } from "./trim.ts";

const POINTS = { modifier: -0.3, named: 0.5, unowned: -1, alike: 1.2, unlike: -2.5 };
/** A figure after these is one end of a change, a rival, a date or only a supposition. */
const NO_FACT = shape(
  "(from … to|from|than|of|per|(?!VERB)PLURAL|after|before|until|since|(if|unless|HEDGE|NOT|WH) …) DET? /",
);
const NOUNS = "((?!GRAMMAR|VERB|NUM|LATE)_){0,3} (?!VAGUE|LATE|GRAMMAR|OWNER|ING)NOUN";
/** "42 feet" and "26 minutes" are not all of "42 feet longer" and "26 minutes off". */
const WHOLE = "(?!MORE|PARTICLE|NOUN|NUM|one|of|per|ago|later|earlier|early|late|before|after|too)";
const COUNTED = shape(`(NUM (?!time|UNIT (?!of|NOUN))${NOUNS} (of ${NOUNS})?|SUM (in|on|of) ${NOUNS}) ${WHOLE}`);
/** These say nothing without their verb or their owner. */
const BARE = shape(`(SUM|NUM UNIT|NUM$) ${WHOLE}`);
const DEED = shape("(?!AUX)(?!cost)(ED|put) (me|us)? (for|in|at)? (?=NUM)|down to (?=NUM)");
const TRADE = shape("(bought|sold|found|priced|ED it) ((?!VERB|NUM)_)* (for|at) (?=SUM)");
const PRICED = shape(
  "(is|are|was|were|cost|take|last|say) (me|us)? (?=NUM)|(bring in|(quote|price|list|value) at|quote|charge) (me|us)? (?=SUM)",
);
/** The verb is understood in "tile was quoted at $6,200 and vinyl at $2,100". */
const SECOND_PRICED = shape(`and / DET? ${NOUNS} (?=(at|for)? SUM$)`);
const NAME = shape(`(DET|one|first|last|SUM)* ${NOUNS} (?=$|PREP|SUBJECT|that|alone)|DET (ADJ _?|_ one)$|ING it$`);
const NOW = shape("(now|today)$");
const SPEAKER = shape("(i|we) _ NUM");
const STAND_IN = shape("DET _ one$");

/** A figure with the fewest words that say what it is: "11 likes", "sold for $200", "tile: $6,200". */
interface Figure {
  /** What it measures. Two of a kind are a contrast. */
  kind: string;
  captions: Captions;
}

/** Each two of the line's figures side by side: "Paid $9,000. Sold for $200". */
export function figurePairs(parts: readonly Part[]): Captions[] {
  // The two sides of a contest read better around a "vs".
  const stated = parts.filter(({ clause }) => !clause || !readContest(clause)).flatMap(figuresOf);
  const pair = (a: Figure, b: Figure): Captions =>
    join(a.captions, ".", b.captions, a.kind === b.kind ? POINTS.alike : POINTS.unlike);
  return stated.flatMap((first, at) => stated.slice(at + 1).map((second) => pair(first, second)));
}

export function figuresOf({ opener, words, clause, lead, asks }: Part): Figure[] {
  if (!clause || lead || asks || clause.tense === "command" || denies(clause)) return [];
  const { subject, verbAt } = clause;
  return words.flatMap((token, at) => {
    if (!has(token, "NUM") || NO_FACT.test(words, at) || /^(?:19|20)\d\d$/.test(token.key)) return [];
    const counted = COUNTED.length(words, at);
    const said = withMark(words.slice(at, at + (counted || BARE.length(words, at))), "");
    if (said.length === 0) return [];
    const deed = deedBefore(words, at);
    const secondAt = words.findIndex((_, from) => from < at && SECOND_PRICED.test(words, from));
    const isPriced = verbAt + PRICED.length(words, verbAt) === at;
    const owner = secondAt > verbAt ? words.slice(secondAt, at) : isPriced ? subject : [];
    const name = NOW.test(opener) && SPEAKER.test(words) ? opener : owner.slice(0, NAME.length(owner));
    const captions = either(
      counted && !isPriced ? trim(said) : [],
      name.length ? join(label(name), ":", trim(said), POINTS.named) : [],
      deed.length && !name.length ? join(headline(deed), trim(said), POINTS.unowned) : [],
    );
    return { kind: has(token, "SUM") ? "sum" : has(said.at(-1), "UNIT") ? "time" : lastKey(said), captions };
  });
}

/** The verb that leads to a figure, less any object in between: "sold (the bike) for". */
function deedBefore(words: Tokens, at: number): Tokens {
  const [deedAt = -1, tradeAt = -1] = [DEED, TRADE].map((opening) =>
    words.findIndex((_, from) => from < at && from + opening.length(words, from) === at),
  );
  if (deedAt >= 0) return words.slice(deedAt, at);
  return tradeAt < 0
    ? []
    : words.slice(tradeAt, at).filter((each, place, all) => !place || has(each, "it") || place === all.length - 1);
}

/** A name before a colon: whole, or by the words that tell it apart: "(a) brushed (one)", "(first) reply time". */
export function label(name: Tokens): Captions {
  if (STAND_IN.test(name)) return either(trim(name), join(headline(name.slice(1, 2)), POINTS.modifier));
  const isCompound = name.length > 2 && name.every((each) => !has(each, "PREP")) && !has(name.at(-2), "GRAMMAR");
  return either(trim(name), isCompound ? join(headline(name.slice(-2)), POINTS.modifier) : []);
}
