import { has, shape, type Tokens } from "./shape.ts";

/**
 * What a closing phrase does for the words before it. They are as true without an `aside`, wider without a `detail`,
 * a little wider without a `further` detail, and may be false without a `condition`.
 */
export type Tail = "aside" | "further" | "detail" | "condition";

const PLACE =
  "(in|on|at|for|with|from|by|to|inside|near|behind|under|across|since|within|using|through|over|around|against|about)";
const RELATIVE = "(that|who|which|where|(?!it)SUBJECT|nobody)";

/** Where a closing phrase starts, and its kind. The first match counts, and one with no kind starts none. */
const TAILS = (
  [
    ["only … / because"],
    [
      `/ (just|only)? because|although|even (if|though)|if you want|so (that|SUBJECT)|instead of|rather than|no matter|
      (according|thanks) to|(by|with|without) ING|and WH|than (you|most people) (think|realize|expect)`,
      "aside",
    ],
    [
      "/ (right (now|away)|today|again|anymore|instead|of all time|(of|in) (my|your) life|at all|for (good|you)|in total) $",
      "aside",
    ],
    // "Twice | as long", "the day | we met" and "two days | after" are each one phrase.
    ["twice|half|NUM|NOT|the UNIT / as|SUBJECT"],
    ["(^|,|(?!for|to)_) (NUM|one) UNIT|right up?|just|long / before|after|until"],
    [
      `/ ((even|only)? (if|when)|unless|(right up?)? until|whenever|while|once (?!a|an)|before|after|without|
      during|as (soon|long) as|(every|for? the? next) time|the (moment|UNIT (?=SUBJECT|DET))) _`,
      "condition",
    ],
    [", / but", "condition"],
    // The commas of a list.
    [", … , / and|or"],
    [", / or|nor|VERB|(?!and) _{1,5} (and|or)"],
    ["ADJ , / (?!GRAMMAR|NUM)"],
    [", /", "aside"],
    [
      `/ (every|each|last|this|next|all) (single|other)? TIME|(_|a few) TIME ago|(twice|once|_ times) (a|an) TIME|
      yesterday|overnight|tonight|tomorrow`,
      "detail",
    ],
    // "6 weeks", "$900" and "the second page" stand without their "of". "A cup" and "40%" do not.
    ["NUM PLURAL|SUM|the (first|second|last) (?!TIME)_ / of", "detail"],
    [
      "/ next to|(ahead|in front) of|(straight|right) (out of|from|after|before)|like SUBJECT|and (ADV? VERB|NUM _? PREP)",
      "detail",
    ],
    ["NOUN / NUM UNIT (before|after)", "detail"],
    ["NOUN|PARTICLE|SUM / and (DET|NUM|one)", "detail"],
    ["PLURAL|everything / DET _{1,2} VERB $", "detail"],
    ["UNIT / as", "detail"],
    ["NOUN / (more|less) than", "detail"],
    ["NUM MORE … / than", "detail"],
    ["MORE / than (yours|mine|ours) $", "aside"],
    ["MORE NOUN / than SUBJECT", "detail"],
    ["SUM / ED $", "further"],
    [`/ ${PLACE} (?!PREP|and|or) _`, "detail"],
    [`NOUN / ${RELATIVE} … VERB`, "detail"],
  ] as readonly (readonly [string, Tail?])[]
).map(([pattern, tail]) => ({ start: shape(pattern), tail }));

const ANY_VERB = "(VERB|ED|(?!DET)_ ING)";
/** Verbs that are complete with nothing after them. */
const STANDS_ALONE = `(fail|work|die|matter|quit|leave|cry|crack|peel|rise|fall|drop|double|triple|shrink|grow|
  hurt|break|crash|wilt|stall|stop|win|lose|burn|sink|leak|stick|bark|bite|fade|rust|split|retire|disappear|vanish|
  explode|churn|resign|collapse|survive|struggle|improve|help|count|last|exist|close|move)`;
/** Its object has gone ahead in "questions to ask" and "what it costs". */
const OBJECT_AHEAD = "(what|which|where|much|many|how long|things|mistake|NOUN (to|SUBJECT))";
/** A verb's object, with no place or action after it yet. */
const BARE_OBJECT = "((?!VERB|(?!of)PREP|PARTICLE|NOUN ING)_)*";
const NO_AMOUNT = "((?!VERB|(?!of)PREP|PARTICLE|NUM)_)*";
/** A few words, in the same clause. */
const NEAR = "((?!SUB|VERB|before|after)_){0,4}";
const verb = (bases: string): string => `(?=VERB|ING)(${bases})`;
/** Verbs whose object needs a place, a state or an action after it. */
export const NEEDS_SEQUEL = "put|keep|leave|turn|store|place|hang|throw|set|spend|stick|pour|treat|let|hold|bring";

/** No phrase ends on these, but for "the flags I look for" and "what I would do". */
const DANGLING = shape(
  `^(?!… ${OBJECT_AHEAD} … (VERB PREP|(SUBJECT|VERB|to) do)$) …
  (AUX|OWNER|(?!OBJECT|half|now|MORE)GRAMMAR|(?!leave)${verb(`${NEEDS_SEQUEL}|say|tell`)}) ,? /`,
);
/** Cuts that leave something waiting for the words after them. An aside leaves nothing waiting. */
const UNFINISHED = [
  // A word that is not whole by itself: "the reason | for", "good | at", "refuses | to".
  "(^|(?!NUM)_) VAGUE|(?!people)VAGUE / (?!SUB|before|after)",
  `(?!(show|sign|wake|give) up|(burn|sell|drop) out)_ PARTICLE|(?!DET|of)_ (?!LATE)ADJ / (?!in|for NUM UNIT)${PLACE}`,
  "OBJECT|nothing|everything|try|want|refuse|manage|seem|decide|plan|fail|start|forget|learn|used|going|how / to VERB",
  "nothing / at",
  "get OBJECT / PREP",
  "have (a|an) _{1,3} / that|who|which",
  "(it is|is it) _{1,2} / to|that",
  "VERB|ED / (at|by) (NUM|twice|half)",
  "WH … / … (?!PARTICLE of)PREP $",
  `${verb("tell|promise|warn|show")} ${BARE_OBJECT} / SUBJECT|that`,
  "whatever|whoever|everything / SUBJECT",
  "(was|were|is|are) ED / NUM",
  // A figure without what it counts: "ten years | of therapy", "300 pounds | of food a year", "and 7 | on the train".
  "(^|VERB|ED|PARTICLE) NUM UNIT / of",
  "NUM _? / of _? RATE",
  "(and|,) NUM / _",
  // A verb without its object or its preposition.
  `^(?!… ${OBJECT_AHEAD}) … (?!_? ${STANDS_ALONE}$)${ANY_VERB} / ${PLACE}|${RELATIVE}|every|each|last|this|next|all|and`,
  `^(?!… ${OBJECT_AHEAD}) … (need|use) / to VERB`,
  `(?=VERB|ED)${STANDS_ALONE} / (?!in|within|at|from|by)${PLACE}`,
  `${verb("ask|know|see|check|tell|wonder|decide|learn|remember|guess|test")} / if|when`,
  // A clause whose verb is still to come.
  "_ (WH|(?!than)SUB) ((?!VERB)_)* / _",
  "/ (?!to|before|after|since|until)PREP ((?!that|to|before|after|since|and|WH|SUB|SUBJECT|nobody|everyone)_)* VERB",
  // One half of a pair.
  `from (?!ING)… / ${NEAR} to`,
  "(?!NUM)_ MORE ((?!than)_)* / _ … than",
  "(as|same) … / … as",
  "(too|^(?!… NOT) … enough) … / to|for",
  "(so|such) … / that",
  "any … / with|in|on|that|who|you",
  "(between|both|mix|combine|confuse) … / and",
  "/ (?!SUB|before|after) (_{1,4} (into|vs|wrong)|(?!straight|right) _{1,4} out of)",
  // A verb that means nothing, or something else, without a phrase after its object.
  `${verb(NEEDS_SEQUEL)} (?!NUM _?$) ${BARE_OBJECT} / (?!for|before|after|during|until|without|to VERB)PREP`,
  `${verb("get|tell|teach|want|force|allow|help|train|expect|cause|convince")} ${BARE_OBJECT} / to VERB`,
  `${verb("take|need|use")} (?=_)${NO_AMOUNT} / to VERB`,
  `${verb("replace|swap|compare|confuse|mix|fill|share|cover|pair|combine|start|do|help")} ${NO_AMOUNT} / ${NEAR} with`,
  `${verb("swap|trade|mistake|blame|thank|ask|take|use|charge")} ${NO_AMOUNT} / ${NEAR} for`,
  `${verb("stop|prevent|protect|separate|tell|save|take|remove|hide|move|go")} ${NO_AMOUNT} / ${NEAR} from`,
  `${verb("add|send|give|owe|take|move|switch|compare|drive|hand|cut|drop|raise|feed|go")} ${BARE_OBJECT} / ${NEAR} to (?!VERB)`,
  `^(?!… what) … ${verb("base|blame|focus|waste|tell|ask|know|learn|teach|say|judge")} ${NO_AMOUNT} / ${NEAR} (on|about|by)`,
  `${verb("have")} NOUN+ / in|on`,
  `${verb("cause|do")} SUM / of`,
].map(shape);

/** Whatever goes with a cut counts too. */
const HIDES_CONDITION = shape("… (if|unless|until|when)");
/** One qualifier stays, and what goes is not a relative clause that narrows it. */
const QUALIFIED = [`(NOUN|NUM|OBJECT) (?!of|than)(PREP|SUB) … / (?!${RELATIVE})`, "(every|everything) … /"].map(shape);

/** The kind of phrase that starts at this word, if the words before it are complete without it. */
export function tailAt(words: Tokens, at: number): Tail | undefined {
  // Many places are ruled out by the word before, for a fraction of what the patterns cost.
  const previous = words[at - 1];
  if (!previous?.mark && (has(previous, "DET") || (has(previous, "PREP") && !has(words[at], "GRAMMAR"))))
    return undefined;
  const tail = TAILS.find(({ start }) => start.test(words, at))?.tail;
  if (!tail || DANGLING.test(words, at)) return undefined;
  if (tail === "aside") return tail;
  if (UNFINISHED.some((each) => each.test(words, at))) return undefined;
  if (HIDES_CONDITION.test(words, at)) return "condition";
  return tail === "detail" && QUALIFIED.some((each) => each.test(words, at)) ? "further" : tail;
}

/** A time, place or short relative clause that can go from the middle: "lost 41 Sundays (in a year) to hangovers". */
export const SKIPPABLE =
  shape(`NOUN|NUM|VERB / ((in|over|during|for) (a|an|one|the) _?|last|this|every) TIME (?=${PLACE} (?!VERB))|
  (DET NOUN|SUBJECT) (?!AUX)ED (?=ED)|(in|on|at) DET? _? NOUN (?=(in|for|by|within) NUM)|
  (i wish i knew|to know) (?=before|about)`);
