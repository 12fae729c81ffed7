import { isReport } from "../sentence/reshape.ts";
import { keyAt, keys } from "../sentence/words.ts";
import { type Captions, either, join } from "./caption.ts";
import { contrasts, correction, withTotal } from "./contrasts.ts";
import { hasFigure, headline } from "./headline.ts";
import { framed, questions, things, title } from "./phrases.ts";
import type { Part } from "./read-parts.ts";
import { has, shape } from "./shape.ts";
import { denies, onwards, statements } from "./statements.ts";
import { BAN, objects, teasers } from "./teasers.ts";
import { trim } from "./trim.ts";

/** What a caption gains or loses for the part of the line that it comes from. */
const POINTS = {
  later: -0.3,
  condition: -1,
  setup: -1.5,
  pair: -1.5,
  leaning: -1.8,
  unmet: -2,
  label: -2.5,
  hearsay: -2.5,
  signpost: -4,
  thing: -5,
  why: 0.5,
  twoFigures: 0.5,
  twoThings: 2,
};
const WELL_TOLD = 5;
/** After these, what was just said no longer holds as it stood. */
const TAKES_BACK = shape(`except|unless|only (if|when)|nope|(no|don't|stop)$|not (true|quite|really|so)|or so|
  _{0,3} (wrong|lie|myth|false|nonsense|kidding|a mistake)|(it|they|that) _? NOT$`);
/** What follows a label like these is not the speaker's own claim or advice. */
const DISOWNS = shape(
  "pov|… (myth|lie|mistake|wrong|worst|bad|never|don't|stop|lose|ruin|fail|waste|kill|flag|excuse|say|think|tell)",
);
/** A part like this only promises what comes next. */
const SIGNPOST =
  shape(`((here|this|that) is exactly? (WH|the _) _{0,3}|let me explain|read on|(read|watch|try|do) this _?|
  sound familiar|you are not alone)$`);
const LEANS = shape("_{0,2} (it|its|they|them|their)|that|this|these|those|not|neither|both|here|mine|yours|ours");
/** "If you can't sleep" hangs in the air, where "Can't sleep?" stands. */
const UNSPOKEN_YOU = shape("you (are|have (?=ADV|ED))?");
const SPEAKER = shape("i|we");
const PERSON = shape("(?!it)SUBJECT");
/** "After spending $385 on diapers, ..." tells a deed that can stand as a title. */
const DEED = shape("(after|by) ING");
const STILL = shape("_? still");
const BEFORE_PLACE = shape("_+? NOUN (?=ING|(?!of)PREP|SUB|SUBJECT|$)");
const FIGURE = shape("… NUM");

/** Captions from each part of a line, and from each two neighbouring parts together. */
export function lineCaptions(parts: readonly Part[]): Captions[] {
  const said = parts.map(ownWords);
  return parts.flatMap((part, at) => {
    const [previous, next] = [parts[at - 1], parts[at + 1]];
    if (previous && part.link === ":" && DISOWNS.test(previous.words))
      return [join(headline(previous.words, true), ":", title(part.words))];
    const points = standing(part, previous, next);
    return [
      ...alone(part, said[at] ?? [], previous, next).map((captions) => join(captions, points)),
      next
        ? join(
            together(part, said[at] ?? [], next, said[at + 1] ?? []),
            next.link === ":" ? standing(next, undefined, parts[at + 2]) : 0,
          )
        : [],
    ];
  });
}

/** The last resort: the things that the line names, the earlier the better. */
export function thingCaptions(parts: readonly Part[]): Captions[] {
  return parts.map(({ opener, words, clause }, at) => {
    const isDenied = clause && denies(clause);
    const points = POINTS.thing + at * POINTS.later + (isDenied ? POINTS.leaning : 0);
    // A ban names only the thing to beware of.
    if (BAN.test(words)) return join("warning:", things(words.slice(0, BEFORE_PLACE.length(words))), points);
    return join(things([...opener, ...words]), points);
  });
}

function ownWords({ words, clause, asks, lead }: Part): Captions {
  if (!lead) return asks ? questions(words) : clause ? statements(clause) : title(words);
  const start = lead === "if" ? UNSPOKEN_YOU.length(words) : 0;
  const said = trim(words.slice(start), { from: (clause?.verbAt ?? 2) + 1 - start, opens: lead === "if" });
  return lead === "if" ? join(said, "?") : /^(?:when|before|after)$/.test(lead) ? join(lead, said) : [];
}

function alone(part: Part, said: Captions, previous?: Part, next?: Part): Captions[] {
  const { clause, opener, words, link, lead } = part;
  if (lead) return lead === "if" || /^your?$/.test(keyAt(words, 0)) ? [join(said, POINTS.condition)] : [];
  if (link === "because" || link === "or") return [];
  if (next && TAKES_BACK.test(next.words)) return [part.asks ? join(said, POINTS.signpost) : join(said, "?")];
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
  return [
    isExplained ? join("why", trim(words, { from: clause.verbAt + 1, opens: false }), POINTS.why) : [],
    // "I didn't leave because I was bored" does not say that I stayed.
    isExplained && clause.negated ? [] : whole,
    opener.length
      ? join(trim(opener, { from: 2, opens: false }), opener.at(-1)?.mark ?? "", withSpeaker(part, whole))
      : [],
    DEED.test(opener) ? join(trim(opener.slice(1), { from: 2 }).filter(hasFigure), POINTS.label) : [],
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
    !SIGNPOST.test(next.words) &&
    (next.link === "but" ||
      STILL.test(next.words) ||
      next.clause?.tense === "past" ||
      (asks && FIGURE.test(next.words)));
  const isHearsay = next && clause && isReport(clause) && !SPEAKER.test(words) && !has(words[0], "NUM");
  return (
    (previous ? POINTS.later : 0) +
    (isScrap || (previous && LEANS.test(words)) ? POINTS.leaning : 0) +
    (SIGNPOST.test(words) ? POINTS.signpost : 0) +
    (next?.link === ":" && words.length < 6 ? POINTS.label : leadsOn ? POINTS.setup : 0) +
    (isHearsay ? POINTS.hearsay : 0)
  );
}

function together(first: Part, start: Captions, second: Part, said: Captions): Captions {
  const { link, opener, words } = second;
  if (second.lead || first.link === "because" || SIGNPOST.test(words)) return [];
  const isAsked = first.asks || first.lead === "if";
  const isSpliced = link.startsWith("and") && first.clause?.tense !== "command";
  const joint = isAsked && /^[.,]$/.test(link) ? "" : isSpliced ? "," : link;
  // "Now" and "then" are the turn of the story, and a second subject must be named where it differs from the first.
  const turns = /^(?:now|then|today)$/.test(keys(opener));
  const isLed = first.lead || link === ":";
  const figureOf = ({ clause }: Part): Captions => (clause && link === "." ? objects(clause).filter(hasFigure) : []);
  const end = turns
    ? join(headline(opener), either(withSpeaker(second, said), join(":", figureOf(second), POINTS.twoThings)))
    : said;
  return either(
    join(
      start.filter(({ length }) => length > 1 || isLed),
      joint,
      keyAt(first.words, 0) === keyAt(words, 0) ? end : withSpeaker(second, end),
      isLed ? 0 : POINTS.pair,
    ),
    join(start.filter(hasFigure), joint, end.filter(hasFigure), POINTS.twoFigures),
    PERSON.test(first.words) ? join(figureOf(first), ".", end.filter(hasFigure), POINTS.twoThings) : [],
    has(words[second.clause?.verbAt ?? -1], "have")
      ? join(start.filter(hasFigure), ".", figureOf(second), POINTS.twoThings)
      : [],
    first.clause && second.clause ? correction(first.clause, second.clause) : [],
  );
}
