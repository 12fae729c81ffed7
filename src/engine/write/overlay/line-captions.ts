import { isReport } from "../sentence/reshape.ts";
import { keyAt, keys } from "../sentence/words.ts";
import { type Captions, either, join } from "./caption.ts";
import { contrasts, correction, withTotal } from "./contrasts.ts";
import { figurePairs, figuresOf } from "./figures.ts";
import { hasFigure, headline } from "./headline.ts";
import { framed, questions, things, title } from "./phrases.ts";
import type { Part } from "./read-parts.ts";
import { has, shape } from "./shape.ts";
import { denies, onwards, statements } from "./statements.ts";
import { BAN, teasers } from "./teasers.ts";
import { trim } from "./trim.ts";

/** What a caption gains or loses for the part of the line that it comes from. */
const POINTS = {
  later: -0.3,
  condition: -1,
  setup: -3,
  spliced: 0.7,
  pair: -1.5,
  leaning: -1.8,
  unmet: -2,
  label: -2.5,
  hearsay: -2.5,
  doubted: -4,
  thing: -4,
  why: 0.5,
};
const WELL_TOLD = 5;
/** After these, what was just said no longer holds as it stood. */
const TAKES_BACK = shape(`except|unless|only (if|when)|nope|(no|don't|stop)$|not (true|quite|really|so)|or so|
  _{0,3} (wrong|lie|myth|false|nonsense|kidding|a mistake)|(it|they|that) _? NOT$`);
/** What follows a label like these is not the speaker's own claim or advice. */
const DISOWNS = shape(
  "pov|… (myth|lie|mistake|wrong|worst|bad|never|don't|stop|lose|ruin|fail|waste|kill|flag|excuse|say|think|tell)",
);
const LEANS = shape("it|they|that|this|these|those|not|neither|both|here|mine|yours|ours");
/** "If you can't sleep" hangs in the air, where "Can't sleep?" stands. */
const UNSPOKEN_YOU = shape("you (are|have (?=ADV|ED))?");
const SPEAKER = shape("i|we");
const FIGURE = shape("… NUM");
const PURPOSE = shape("_{1,3} (can|could|would)");
const NEEDS_EARLIER = shape("(?!… NUM)… BACK");
const STILL = shape("_? still");
const BEFORE_PLACE = shape("_+? NOUN (?=ING|(?!of)PREP|SUB|SUBJECT|$)");

/** Captions from each part of a line, and from each two neighbouring parts together. */
export function lineCaptions(parts: readonly Part[]): Captions[] {
  const said = parts.map(ownWords);
  const told = parts.flatMap((part, at) => {
    const [previous, next] = [parts[at - 1], parts[at + 1]];
    if (previous && part.link === ":" && DISOWNS.test(previous.words))
      return [join(headline(previous.words, true), ":", title(part.words))];
    const points = standing(part, previous, next);
    const single = alone(part, said[at] ?? [], previous, next).map((captions) => join(captions, points));
    if (!next) return single;
    const both = together(part, said[at] ?? [], next, said[at + 1] ?? []);
    return [...single, join(both, next.link === ":" ? standing(next, undefined, parts[at + 2]) : 0)];
  });
  return [...told, ...figurePairs(parts)];
}

/** The last resort: the things that the line names. */
export function thingCaptions(parts: readonly Part[]): Captions[] {
  return parts.map(({ words, clause }, at) => {
    if (parts[at + 1]?.link === ":" && words.length < 4) return [];
    const points = POINTS.thing + (clause && denies(clause) ? POINTS.leaning : 0);
    // A ban names only the thing to beware of.
    if (BAN.test(words)) return join("warning:", things(words.slice(0, BEFORE_PLACE.length(words))), points);
    const verb = clause && words[clause.verbAt];
    return join(things(verb ? words.with(clause.verbAt, { ...verb, tags: `:VERB${verb.tags}` }) : words), points);
  });
}

function ownWords({ words, clause, asks, lead }: Part): Captions {
  if (!lead) return asks ? questions(words) : clause ? statements(clause) : title(words);
  const start = lead === "if" ? UNSPOKEN_YOU.length(words) : 0;
  const said = trim(words.slice(start), { from: (clause?.verbAt ?? 2) + 1 - start, opens: lead === "if" });
  return lead === "if" ? join(said, "?") : /^(?:when|before|after)$/.test(lead) ? join(lead, said) : [];
}

function alone(part: Part, said: Captions, previous?: Part, next?: Part): Captions[] {
  const { clause, words, link, lead } = part;
  if (lead) return lead === "if" || /^your?$/.test(keyAt(words, 0)) ? [join(said, POINTS.condition)] : [];
  if (link === "because" || link === "or" || (link === "so" && PURPOSE.test(words))) return [];
  if (next && TAKES_BACK.test(next.words)) return [part.asks ? join(said, POINTS.doubted) : join(said, "?")];
  if (!clause) return [said, framed(words)];
  const isCommand = clause.tense === "command";
  // What a condition or a command leads to holds only if it is met.
  if (previous?.clause?.tense === "command" && /^(?:and|so)$/.test(link) && !isCommand) return [];
  if (previous?.lead && !isCommand && (clause.tense !== "past" || previous.lead === "if"))
    return denies(clause) ? [] : [join("why", onwards(clause, 0), POINTS.unmet)];
  // "Lifting did" has its verb in the part before.
  if (previous && clause.rest.length === 0 && has(words[clause.verbAt], "AUX")) return [];
  const isExplained = next?.link === "because" && !isCommand;
  // "They don't leave because of X, they leave because of Y" denies the reason and not the leaving.
  if (isExplained && clause.negated && next.words.at(-1)?.mark === ",") return [];
  const whole = clause.subject.length || isCommand ? said : join(headline(previous?.clause?.subject ?? [], true), said);
  const reasoned = words.filter(({ key }, at) => key !== "only" || at > clause.verbAt);
  return [
    isExplained ? join("why", trim(reasoned, { from: clause.verbAt + 1, opens: false }), POINTS.why) : [],
    // "I didn't leave because I was bored" does not say that I stayed, and "I only left" says nothing.
    isExplained && (clause.negated || reasoned.length < words.length) ? [] : whole,
    previous?.clause ? withTotal(previous.clause, clause) : [],
    framed(words),
    // Only a clause that is too long to tell needs a teaser.
    whole.some(({ points }) => points >= WELL_TOLD) ? [] : teasers(clause),
    contrasts(clause),
  ];
}

/** Only the captions that keep the part's "I" or "we", where it has one. */
function withSpeaker({ words }: Part, captions: Captions): Captions {
  return SPEAKER.test(words) ? captions.filter(({ text }) => /\b(?:I|we)\b/.test(text)) : captions;
}

/** How well a part speaks for the whole line. */
function standing({ words, link, clause, asks }: Part, previous?: Part, next?: Part): number {
  const isScrap = !clause && !asks && link === "." && words.length < 4;
  const leadsOn =
    next &&
    !NEEDS_EARLIER.test(next.words) &&
    (next.link === "but" ||
      STILL.test(next.words) ||
      next.clause?.tense === "past" ||
      (asks ? FIGURE.test(next.words) : next.link !== "." && next.clause && denies(next.clause)));
  const isHearsay = next && clause && isReport(clause) && !SPEAKER.test(words) && !has(words[0], "NUM");
  return (
    (previous ? POINTS.later : 0) +
    (isScrap || (previous && LEANS.test(words)) ? POINTS.leaning : 0) +
    (next?.link === ":" && words.length < 6 ? POINTS.label : leadsOn ? POINTS.setup : 0) +
    (isHearsay ? POINTS.hearsay : 0)
  );
}

function together(first: Part, start: Captions, second: Part, said: Captions): Captions {
  const { link, opener, words } = second;
  if (second.lead || first.link === "because") return [];
  const isAsked = first.asks || first.lead === "if";
  const isSpliced = link.startsWith("and") && first.clause?.tense !== "command";
  const joint = isAsked && /^[.,]$/.test(link) ? "" : isSpliced ? "," : link;
  // "Now" and "then" are the turn of the story, and a second subject must be named where it differs from the first.
  const turns = /^(?:now|then|today)$/.test(keys(opener));
  const isLed = first.lead || link === ":";
  const end = turns ? join(headline(opener), withSpeaker(second, said)) : said;
  const told = keyAt(first.words, 0) === keyAt(words, 0) ? end : withSpeaker(second, end);
  const twist = second.clause && denies(second.clause) ? end : end.filter(hasFigure);
  const opening = isLed ? start : start.filter(({ length }) => length > 1);
  return either(
    join(opening, joint, told, isLed ? 0 : isSpliced ? POINTS.spliced : POINTS.pair),
    join(either(...figuresOf(first).map(({ captions }) => captions)), ".", twist, POINTS.pair),
    first.clause && second.clause && link !== "because" ? correction(first.clause, second.clause) : [],
  );
}
