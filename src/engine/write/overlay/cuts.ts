import { has, shape, type Tokens } from "./shape.ts";

/**
 * What a closing phrase does for the words before it. They are as true without an `aside`, wider without a `detail`,
 * and may be false without a `condition`. A `loose` cut only ends on a word that a phrase could end on.
 */
export type Tail = "aside" | "detail" | "condition" | "loose";

const PLACE =
  "(in|on|at|for|with|from|by|to|inside|near|behind|under|across|since|within|using|through|over|around|against|about)";
const RELATIVE = "(that|who|which|where|(?!it)SUBJECT|nobody)";
const AFTERTHOUGHT = `(right (now|away)|today|again|anymore|instead|of all time|(of|in) (my|your) life|
  at all|for (good|you)|in total|inside|myself|on purpose|(my|your) (entire|whole) life) $`;
const REASON = `(just|only)? because|although|even (if|though)|if you want|so (that|SUBJECT)|instead of|rather than|
  no matter|(according|thanks) to|(by|with|without) ING|and WH|than (you|most people) (think|realize|expect)`;
const CONDITION = `((even|only)? (if|when)|unless|(right up?)? until|whenever|while|once (?!a|an)|before|after|without|
  during|as (soon|long) as|(every|for? the? next) time|the (moment|UNIT (?=SUBJECT|DET))) _`;
const DATE = `(every|each|last|this|next|all) (single|other)? TIME|(_|a few) TIME ago|(twice|once|_ times) (a|an) TIME|
  yesterday|overnight|tonight|tomorrow`;

/** Where a closing phrase starts, and its kind. The first match counts, and one with no kind starts none. */
const TAILS = (
  [
    [`/ ${REASON}|${AFTERTHOUGHT}`, "aside"],
    // "Twice | as long", "the day | we met" and "two days | after" are each one phrase.
    ["twice|half|NUM|NOT|the UNIT / as|SUBJECT"],
    ["(^|,|(?!for|to|get|have|wait|take|last)_) (NUM|one|the) UNIT|right up?|just|long / before|after|until"],
    [`/ ${CONDITION}`, "condition"],
    [", / but", "condition"],
    // The commas of a list.
    [", (… ,|((?!VERB)_){1,3}) / and|or"],
    [", / or|nor|VERB|(?!and) _{1,5} ,? (and|or)"],
    [", /", "aside"],
    [`/ ${DATE}`, "detail"],
    // "6 weeks", "$900" and "the second page" stand without their "of". "A cup" and "40%" do not.
    ["NUM (?!time)NOUN|SUM / of", "detail"],
    ["the (first|second|last) (?!TIME|NUM)_ / of", "aside"],
    ["/ next to|(ahead|in front) of|(straight|right) (out of|from|after|before)|like SUBJECT|and ADV? VERB", "detail"],
    ["NOUN|PARTICLE|ED|LATE / (NUM|the) UNIT (before|after)|long (before|after)", "detail"],
    ["NOUN|PARTICLE|SUM / and (DET|NUM|one)", "detail"],
    ["((?!be)_ MORE|MORE _+) / than (?!NUM)", "detail"],
    ["so ADJ / that|SUBJECT", "detail"],
    ["(NUM|a|an) _{0,3} NOUN / ED (PREP|$)|ING (PREP|DET)", "detail"],
    [`/ ${PLACE} (?!PREP|and|or) _`, "detail"],
    [`NOUN|VERB (a|an) _ / ${RELATIVE} … VERB`, "detail"],
    ["NUM times / (?!DET|MORE|as)", "detail"],
  ] as readonly (readonly [string, Tail?])[]
).map(([pattern, tail]) => ({ start: shape(pattern), tail }));

const MEASURE = "(pounds|lbs|kg|kilos|tons|gallons|liters|litres|cups|feet|inches|miles|flights|rounds|bags)";
const ANY_VERB = "(VERB|ED|(?!DET|than)_ ING)";
/** Verbs that are complete with nothing after them. */
const STANDS_ALONE = `(fail|work|die|matter|quit|leave|cry|crack|peel|rise|fall|drop|double|triple|shrink|grow|
  hurt|break|crash|wilt|stall|stop|win|lose|burn|sink|leak|stick|bark|bite|fade|rust|split|retire|disappear|vanish|
  explode|churn|resign|collapse|survive|struggle|improve|help|count|last|exist|close|move)`;
/** Its object has gone ahead in "questions to ask" and "what it costs". */
const OBJECT_AHEAD = "(what|which|where|much|many|how long|things|mistake|PLURAL to (?!NUM)|NOUN SUBJECT)";
/** A verb's object, with no place or action after it yet. */
const BARE_OBJECT = "((?!VERB|(?!of)PREP|PARTICLE|NOUN ING)_)*";
const NO_AMOUNT = "((?!VERB|(?!of)PREP|PARTICLE|NUM)_)*";
/** A few words, in the same clause. */
const NEAR = "((?!SUB|VERB|before|after)_){0,4}";
const verb = (bases: string): string => `(?=VERB|ING)(${bases})`;
/** Verbs whose object needs a place, a state or an action after it. */
const NEEDS_SEQUEL = "put|keep|leave|turn|store|place|hang|throw|set|spend|stick|pour|treat|let|hold|bring";

/** No phrase ends on these, but for "the flags I look for" and "what I would do". */
const DANGLING = shape(
  `^(?!… ${OBJECT_AHEAD} … (VERB PREP|(SUBJECT|VERB|to) do)$) …
  (AUX|been|be|OWNER|(?!OBJECT|half|now|MORE)GRAMMAR|(?!leave)${verb(`${NEEDS_SEQUEL}|say|tell`)}|that make) ,? /`,
);
/** Cuts that leave something waiting for the words after them. An aside leaves nothing waiting. */
const UNFINISHED = [
  // A word that is not whole by itself: "the reason | for", "good | at", "refuses | to".
  "(^|(?!NUM)_) VAGUE|(?!people)VAGUE / (?!SUB|before|after)",
  `(?!(show|sign|wake|give) up|(burn|sell|drop|wear) out)_ PARTICLE|(?!DET|of)_ (?!LATE)ADJ / (?!(in|for) NUM)${PLACE}`,
  "OBJECT|nothing|everything|try|want|refuse|manage|seem|decide|plan|fail|start|forget|learn|used|going|how / to VERB",
  "have (a|an) _{1,3} / that|who|which",
  "WH … / … (?!PARTICLE of)PREP $",
  "what SUBJECT VERB|be NUM PLURAL|about ING|nothing / about|from|at|in",
  `${verb("tell|promise|warn|show")} ${BARE_OBJECT} / SUBJECT|that`,
  "whatever|whoever|everything|taste|look|feel|sound / like? SUBJECT",
  // A figure without what it counts: "ten years | of therapy", "300 pounds | of food a year", "and 7 | on the train".
  `(^|VERB|ED|PARTICLE) NUM (UNIT|${MEASURE}) / of`,
  "NUM _? / of _? RATE",
  "NUM _{0,3} and ((?!VERB)_){1,3} / PREP NUM",
  "(and|,|into) NUM / _",
  "NUM ((?!VERB)_)* / ((?!VERB)_)* and NUM _? PREP",
  // A verb without its object or its preposition.
  `^(?!… ${OBJECT_AHEAD}) … (?!_? ${STANDS_ALONE}$)${ANY_VERB} / (?!(in|within) NUM? UNIT$)
  (${PLACE}|${RELATIVE}|every|each|last|this|next|all|and)`,
  `(?=VERB|ED)${STANDS_ALONE} / (?!in|within|at|from|by)${PLACE}`,
  `${verb("ask|know|see|check|tell|wonder|decide|learn|remember|guess|test")} / if|when`,
  // A clause whose verb is still to come.
  "_ (WH|(?!than)SUB) ((?!VERB)_)* / _",
  "/ (?!to VERB|before|after|since|until)PREP ((?!that|to|before|after|since|and|WH|SUB|SUBJECT|nobody|everyone)_)* VERB",
  // One half of a pair.
  `from (?!ING)… / ${NEAR} to`,
  "(?!NUM)_ MORE ((?!than)_)* / (?!than)_ … than",
  "(as|same) … / … as",
  "(too|^(?!… NOT) … enough) … / to|for",
  "any … / with|in|on|that|who|you",
  "(between|both|mix|combine|confuse) … / and",
  "/ (?!SUB|before|after) (_{1,4} (into|vs|wrong)|(?!straight|right) _{1,4} out of)",
  // A verb that means nothing, or something else, without a phrase after its object.
  `${verb(NEEDS_SEQUEL)} ${BARE_OBJECT} / (?!for|before|after|during|until|without|to VERB)PREP`,
  `${verb("get|tell|teach|want|force|allow|help|train|expect|cause|convince")} ${BARE_OBJECT} / to VERB`,
  `${verb("take|need|use")} (?=_)${NO_AMOUNT} / to VERB`,
  `${verb("replace|swap|compare|confuse|mix|fill|share|cover|pair|combine|start|do|help")} ${NO_AMOUNT} / ${NEAR} with`,
  `${verb("swap|trade|mistake|blame|thank|ask|take|use|charge")} ${NO_AMOUNT} / ${NEAR} for`,
  `${verb("stop|prevent|protect|separate|tell|save|take|remove|hide|move|go")} ${NO_AMOUNT} / ${NEAR} from`,
  `${verb("add|send|give|owe|take|move|switch|compare|drive|hand|cut|drop|raise|feed|go")} ${BARE_OBJECT} / (?!from)${NEAR} to (?!VERB)`,
  `^(?!… what) … ${verb("base|blame|focus|waste|tell|ask|know|learn|teach|say|judge")} ${NO_AMOUNT} / ${NEAR} (on|about|by)`,
].map(shape);

const ENDS_PHRASE =
  shape(`^(?!… (from NUM|NUM _{0,3} and (?!NUM)_{1,3}$)) … ((?!VAGUE|TWIST|MORE|MOST|ING)(NOUN|SUM|RATE)|(be|get) ED) /
  (?!but)GRAMMAR|PARTICLE|ING|ED|NUM|,`);
/** Whatever goes with a cut counts too. */
const HIDES_CONDITION = shape("… (if|unless|until|when|for (most|some|many))");
/** Even a denial can spare a second phrase of place. */
const QUALIFIED = shape("(NOUN|NUM|OBJECT) (?!of|than)(PREP|SUB) … / (at|in|on|of|for) (?!… (NUM|first|same))");

/** The kind of phrase that starts at this word, if the words before it are complete without it. */
export function tailAt(words: Tokens, at: number): Tail | undefined {
  // Many places are ruled out by the word before, for a fraction of what the patterns cost.
  const previous = words[at - 1];
  if (!previous?.mark && (has(previous, "DET") || (has(previous, "PREP") && !has(words[at], "GRAMMAR"))))
    return undefined;
  const tail = TAILS.find(({ start }) => start.test(words, at))?.tail;
  if (!(tail || ENDS_PHRASE.test(words, at)) || DANGLING.test(words, at)) return undefined;
  if (tail === "aside") return tail;
  const isWhole = tail && !UNFINISHED.some((each) => each.test(words, at));
  if (!isWhole) return ENDS_PHRASE.test(words, at) && !HIDES_CONDITION.test(words, at) ? "loose" : undefined;
  return HIDES_CONDITION.test(words, at) ? "condition" : QUALIFIED.test(words, at) ? "aside" : tail;
}

const SHORT_PHRASE = `(${PLACE}|of) ((?!VERB|PREP|NOT|SUB|WH|SUM|and|or|,)_){0,3} (?!GRAMMAR|VERB|SUM|,)_`;
/** Phrases that belong to the verb, whatever stands between. */
const RESUMES = "(in|for|within|after|over|by|at) NUM|without ING|every single? TIME (?!PREP)|to VERB (a|an)? NUM";
/** What can go from the middle: "lost 41 Sundays (in a year) to hangovers", "spent $85 (in staff time) to approve". */
const SKIPPABLE = [
  `NOUN|NUM|VERB / ((in|over|during|for) (a|an|one|the) _?|of one|last|this|every) TIME (?=${PLACE} (?!VERB)|ING)`,
  "/ NUM (UNIT|PLURAL) (?=too)",
  `(pay|spend|waste) NUM _{0,2}|NUM ${MEASURE} / ${SHORT_PHRASE} (?=ING (?!and)|to VERB)`,
].map(shape);
const BEFORE_RESUMING = shape(`${SHORT_PHRASE} (?=${RESUMES})`);

/** Where the words go on after a phrase that they can do without; `at` itself where there is none. */
export function skipFrom(words: Tokens, at: number, tail?: Tail): number {
  const fixed = SKIPPABLE.map((each) => each.length(words, at)).find(Boolean);
  return at + (fixed ?? (tail ? BEFORE_RESUMING.length(words, at) : 0));
}
