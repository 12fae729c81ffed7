import { chosenAction } from "../remix/own-deed.ts";
import { findAmount } from "../sentence/find-amount.ts";
import { findGap } from "../sentence/find-gap.ts";
import {
  hasCount,
  isBaseVerb,
  isFunctionWord,
  isGerund,
  isNoun,
  isNumber,
  isPast,
  isPerson,
} from "../sentence/lexicon.ts";
import type { Clause } from "../sentence/read-clause.ts";
import { readContest } from "../sentence/read-contest.ts";
import { joinsEquals, readStatement } from "../sentence/read-statement.ts";
import { splitWords } from "../sentence/read-words.ts";
import { isSimple, isState } from "../sentence/reshape.ts";
import { BEFALLS, CHANGES, PAYMENTS, STATES } from "../sentence/verb-kinds.ts";
import { HEDGES, INDEFINITES, NEGATIONS, QUANTIFIERS, SUBJECT_PRONOUNS, WH_WORDS } from "../sentence/word-lists.ts";
import {
  hasAny,
  hasInnerMark,
  hasWord,
  isSpeaker,
  keyAt,
  keys,
  lastKey,
  say,
  type Words,
  withMark,
} from "../sentence/words.ts";
import { HEARSAY } from "./signals.ts";
import { danglingPronounAt, standsAlone } from "./stands-alone.ts";

/** Their subject is a cure, which a viewer wants named. */
const BRINGS_ABOUT = /^(?:save|give|earn|bring|get|cut|double|halve|book|win|fix)$/;
/** Their object is the surprise. */
const SINGLES_OUT = /^(?:prefer|choose|pick|name|blame|forget|skip|want|buy|order|print|find|mention|write)$/;
const INSPECTS = /^(?:check|test|cut open|interview|survey|audit|review|read|inspect|compare|track|analy[sz]e) \d/;
const GAINS = /^(?:saved|earned|billed|booked|won|sold|doubled|tripled|paid off|made [$€£]\S+|took \S+ \S+ off) /;
const NAMES_A_CAUSE = /^the (?:\w+ )?(?:problem|cause|fix|culprit) was (?:an?|one|the|my|our) /;
const MAY_BE_SOMEONE = /^[A-Z][a-z]+(?<!day)$|(?:er|or|ist|ian)s?$/;
/** "Calls made on a Friday booked 3 times as many": a plural, what singles it out, and how much better it did. */
const GROUP_THAT_DID_BETTER =
  /^(?:the )?([a-z]+s|people) (?:who|that|with|made|sent|[a-z]+ed) [^,]{5,80} ([a-z]+ed|got|get|made|make|sold|sell|won|spen[td]|take|took|last|stay|earn) ((?:[a-z]+ ){0,2}(?:twice|\d+ times|\d+% (?:more|less|fewer)) [a-z ]{4,30})$/;
const FEWEST_WORDS_IN_A_SETUP = 5;
const FEWEST_WORDS_TO_TEASE = 7;
const OWN_COUNT = /^((?:I|we) [a-z]+ed) \d+$/;
const ONLY_SO_MANY = /^only ([a-z]+) \d+(?: of them)?$/;
const SHARE_OF_A_WHOLE = /^(?:only |just )?\d\S* (of (?:my|our|the) \d\S* [a-z]+)$/;
const COUNTED_PART = /^(?:only |just )?\d[\d,]* (?:of them )?(?=(?:had|were|[a-z]+[^e]ed) )/;

/** Where a sentence turns, and what may stand for the rest of it. */
const TURNS = [
  [/^(?:because|so (?:that )?(?:i|we|he|she|they|my \w+) (?:could|would))/, "guess why"],
  [/^by (?!spring|morning|evening)[a-z]+ing /, "guess how"],
  [
    /^(?:without [a-z]+ing|(?:when|while|until|before|after) (?:i|we|he|she|they|it|my|our|the)|for (?:an?|one) [a-z]+ (?:that|who|i|we)|(?:and|but) (?:i|we|he|she|they|it|the|my|our|nobody|not|only|still|never|[a-z]+ed))\b/,
    "that's only half the story",
  ],
] as const;
const ENDS_ON_A_COUNT = /\d\S*(?: [a-z]+){0,3}$/;
const NEEDS_ITS_PURPOSE = /\b(?:t(?:ook|akes?)|costs?|need\w*|ha[sd]|have|asked|told|got|from|is|was|enough|wanted)\b/;
/** A sentence with one of these is not yet true, or not yet whole. */
const AWAITS_THE_REST =
  /\b(?:if|unless|only|would|could|can|should|either|both|between|that|who|how|why|whether|thinking|wondering|everything)\b|, (?:an?|the) \S+$|(?<!(?:for|after|in|an?) \S+ |an? )\b(?:minute|hour|day|week|month|year)s?$/;

/** Lines that give the setup or the figure and leave the post to give the rest, best first. */
export function teasers([words = [], next]: readonly Words[]): Words[][] {
  const [, group, did, better] = GROUP_THAT_DID_BETTER.exec(say(words)) ?? [];
  if (group) return [[splitWords(`guess which ${group} ${did} ${better}`)]];
  const statement = readStatement(words);
  if (!statement) return next ? teasers([next]) : openings(words);
  const { main, opener, link, second, fronted } = statement;
  const [setup, outcome] = next ? [words, next] : [[...opener, ...main.words], link === "and" && second?.words];
  const result = next ? readStatement(next)?.main : link === "and" ? second : undefined;
  const afterSetup = outcome ? [resultQuestion(main, outcome, result), findingPromise(main)] : [];
  const goesOn = next ? keyAt(next, 0) !== "that" : link === "but" && !!second?.subject.length;
  const sequel = goesOn && !afterSetup.some(Boolean) ? sequelPromise(main, result) : undefined;
  // "Every time we sold one" is carried along, but a condition would be lost.
  const isAsserted = !second || joinsEquals(link) || (!fronted && /^(?:every time|because)$/.test(link ?? ""));
  const tail = second && link === "every time" ? `${link} ${say(second.words)}` : "";
  const alone =
    isAsserted && !afterSetup.some(Boolean)
      ? [second && !tail ? undefined : causePromise(main, tail), objectQuestion(main), figureQuestion(main)]
      : [];
  const told = (lines: (string | undefined)[], ...before: Words[]): Words[][] =>
    lines.flatMap((line) => (line ? [[...before, splitWords(line)]] : []));
  const specific = [
    ...told(afterSetup, setup),
    ...told([result && methodPromise(main, result)]),
    ...told([next && result && figureQuestion(result)], setup),
    ...(next && next.length >= FEWEST_WORDS_TO_TEASE && danglingPronounAt(next) < 0 ? teasers([next]) : []),
    ...told(alone.map((line) => line && `${line} ${say(opener)}`)),
    // This "here's" points ahead, so only what follows it has to make sense.
  ].filter((beats) => standsAlone(beats.map((beat) => (keyAt(beat, 0) === "here" ? beat.slice(2) : beat))));
  const isOwnView = standsAlone([setup]) && !HEARSAY.test(say(setup));
  return [...specific, ...told(isOwnView ? [sequel] : [], setup), ...openings(words)];
}

/** The sentence up to where it turns to why, how or what next, with a promise of that. */
function openings(words: Words): Words[][] {
  return words.flatMap((_, at) => {
    const promise = TURNS.find(([turn]) => turn.test(keys(words.slice(at, at + 4))))?.[1] ?? afterFigure(words, at);
    if (!promise || at < FEWEST_WORDS_IN_A_SETUP) return [];
    const start = withMark(words.slice(0, at), ".");
    const { main, second } = readStatement(start) ?? {};
    const isWhole =
      main &&
      main.tense !== "command" &&
      !(second ?? main).negated &&
      (second ?? main).rest.length > 0 &&
      !isFunctionWord(lastKey(start));
    const isTrueAlone = isWhole && !AWAITS_THE_REST.test(keys(start)) && !HEARSAY.test(say(start));
    return isTrueAlone && standsAlone([start]) ? [[start, splitWords(promise)]] : [];
  });
}

/** A purpose can be held back only from a figure, since other words may need it: "told me to ...". */
function afterFigure(words: Words, at: number): string | undefined {
  const before = keys(words.slice(0, at));
  const isPurpose = keyAt(words, at) === "to" && isBaseVerb(keyAt(words, at + 1)) && !NEEDS_ITS_PURPOSE.test(before);
  return isPurpose && ENDS_ON_A_COUNT.test(before) && !isPast(keyAt(words, at - 1)) ? "guess why" : undefined;
}

/** After any setup whose outcome the rest tells. */
function sequelPromise(
  { subject, verb, rest, tense, negated, auxiliary }: Clause,
  result?: Clause,
): string | undefined {
  if (!verb || subject.length + rest.length < FEWEST_WORDS_IN_A_SETUP || /, now /.test(keys(rest))) return undefined;
  if (verb.base === "ask" && tense === "past" && isSpeaker(subject)) return "here's what they said";
  const isEvent = tense === "past" && !negated && !auxiliary && !STATES.has(verb.base) && result?.verb !== verb;
  if (!isEvent || result?.tense !== "past") return "that's only half the story";
  return isSpeaker(subject) && !BEFALLS.has(verb.base) ? "here's how it went" : "here's what happened next";
}

/** After "we cut open 14 mattresses". */
function findingPromise({ subject, verb, rest, tense, negated }: Clause): string | undefined {
  const looked = INSPECTS.test(`${verb?.base} ${keys(rest)}`) && tense !== "present" && !negated;
  return looked && isSpeaker(subject) ? `here's what ${say(subject)} found` : undefined;
}

/** Keeps what was gained and holds back the step that led to it. */
function methodPromise(step: Clause, { subject, words, rest, tense, negated }: Clause): string | undefined {
  const gain = words.slice(subject.length);
  const isChange = /^(?:my|our) /.test(keys(subject)) && /^\w+ from \S+ (?:\w+ )?to \S+$/.test(keys(gain));
  if (isChange && chosenAction(step)) return `here's how ${say(words)}`;
  const isOwn = isSpeaker(step.subject) && (subject.length === 0 || keys(subject) === keys(step.subject));
  const isGain =
    tense === "past" && !negated && GAINS.test(keys(gain)) && findAmount(rest) && !/\b(?:only|just)\b/.test(keys(gain));
  const isMethod = !PAYMENTS.has(step.verb?.base ?? "");
  return isOwn && isGain && isMethod && !step.negated && !BEFALLS.has(step.verb?.base ?? "") && !isState(step)
    ? `here's how ${say(step.subject)} ${say(gain)}`
    : undefined;
}

/** What follows the setup, as a question. */
function resultQuestion(main: Clause, outcome: Words, result?: Clause): string | undefined {
  const counts = findAmount(main.rest)?.kind === "count";
  const used = counts && ONLY_SO_MANY.exec(say(outcome))?.[1];
  if (used && isPast(used)) return `guess how many ${say(main.subject)} ${used}`;
  const did = OWN_COUNT.exec(say(outcome))?.[1];
  if (did) return `guess how many ${did}`;
  const part = counts && COUNTED_PART.exec(say(outcome));
  if (part) return `guess how many ${say(outcome).slice(part[0].length)}`;
  if (result && NAMES_A_CAUSE.test(keys(result.words))) return `guess what ${say(result.subject)} was`;
  if (!result?.verb || result.negated || result.auxiliary || main.tense !== "past") return undefined;
  const { subject, verb, rest } = result;
  const whole = SHARE_OF_A_WHOLE.exec(say(rest))?.[1];
  if (whole) return `guess how many ${whole} ${say(subject.length ? subject : main.subject)} ${verb.past}`;
  const isNamed = isNoun(lastKey(subject)) && !hasAny(subject, SUBJECT_PRONOUNS, INDEFINITES, NEGATIONS);
  const isChosen = chosenAction(main) || main.verb?.base === "start";
  return isNamed && isChosen && CHANGES.has(verb.base) && verb.base !== "get"
    ? `guess what happened to ${say(subject)}`
    : undefined;
}

/** Holds back the winner or the figure. */
function figureQuestion(clause: Clause): string | undefined {
  const [gap, contest] = [findGap(clause), readContest(clause)];
  if (contest) return `${say(contest.loser)} or ${say(contest.winner)}: guess which ${contest.measure}`;
  // Beside another figure or clause, this one may be only the terms of the test.
  const isTheFinding = gap && !/\d|\b(?:than|instead|who|that|it|by|without|mine|ours)\b|'s been/.test(gap.told);
  return isTheFinding ? `guess ${gap.asks} ${say(gap.noun)} ${gap.told}` : undefined;
}

/** Holds back what was chosen, or what the time or money went on. */
function objectQuestion(clause: Clause): string | undefined {
  const { words, verb, verbAt, rest, negated, subject } = clause;
  if (negated || hasAny(subject, NEGATIONS, WH_WORDS) || hasInnerMark(rest) || !isSimple(clause)) return undefined;
  const doer = say(words.slice(0, verbAt + 1));
  const isCounted = hasCount(subject);
  if (isCounted && verb?.base === "come" && keyAt(rest, 0) === "from") return `guess where ${doer} from`;
  if (isCounted && SINGLES_OUT.test(verb?.base ?? "") && /^(?:the|an?|their) (?!same)/.test(keys(rest)))
    return `guess ${rest.slice(0, 3).some(({ key }) => isPerson(key)) ? "who" : "what"} ${doer}`;
  const at = rest.findIndex(({ key }) => key === "on" || isGerund(key));
  if (!/^(?:spend|waste)$/.test(verb?.base ?? "") || at < 0 || findAmount(rest)?.from !== 0) return undefined;
  if (/^(?:of|an?|the|every|my|our|in|for)$/.test(keyAt(rest, at - 1))) return undefined;
  return `guess what ${doer} ${say(rest.slice(0, at))} ${keyAt(rest, at) === "on" ? "on" : "doing"}`;
}

/** Keeps the figure and holds back what lay behind it. */
function causePromise(clause: Clause, tail: string): string | undefined {
  const { words, subject, verb, finiteAt, rest, auxiliary = "", plural, tense, negated } = clause;
  const isNamed =
    subject.length > 1 &&
    !hasAny(subject.slice(0, 1), SUBJECT_PRONOUNS, QUANTIFIERS) &&
    !hasAny(subject, NEGATIONS, INDEFINITES) &&
    !/^\S?\d|^(?:half|two|three|each|same|a (?:third|quarter)) /.test(keys(subject));
  const agrees = !plural || (tense === "past" && auxiliary !== "were");
  const isStriking = rest.some(({ key }) => (isNumber(key) && key !== "one") || /^(?:than|half|twice)$/.test(key));
  if (
    !isNamed ||
    !agrees ||
    (tense === "present" && auxiliary !== "has") ||
    !isStriking ||
    negated ||
    hasAny(words.slice(subject.length), HEDGES)
  )
    return undefined;
  const takesOff = verb?.base === "take" && hasWord(rest, "off");
  if (!(takesOff || BRINGS_ABOUT.test(verb?.base ?? "")) || finiteAt > subject.length || keyAt(rest, 0) === "to")
    return undefined;
  // A "baker" or a "Priya" may be someone, and "what" would insult them.
  const mayBeSomeone = subject.slice(0, 3).some(({ key, text }) => isPerson(key) || MAY_BE_SOMEONE.test(text));
  return mayBeSomeone ? undefined : `here's what ${say(words.slice(finiteAt))} ${tail}`;
}
