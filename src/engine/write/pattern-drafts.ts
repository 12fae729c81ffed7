import type { Brief } from "../vocabulary.ts";
import { anglesOf } from "./angles/angles-of.ts";
import { repeatsWordOf } from "./angles/audience-slots.ts";
import { costBesideMaterial } from "./beside-material.ts";
import { facesAwayFrom } from "./kinds/sides.ts";
import { overlayText } from "./overlay/overlay-text.ts";
import { fill, overlayOf, type Slots } from "./patterns/fill-pattern.ts";
import { type Pattern, parsePatterns } from "./patterns/parse-patterns.ts";
import type { RankedDraft } from "./select-hooks.ts";
import { addressOf } from "./topic/address-of.ts";
import { capitalize } from "./topic/inflect.ts";
import { voiceOf } from "./voice.ts";

/** Patterns are listed best first. The cost of a later place flattens, so that a long list's end still gets turns. */
const costOfPlace = (rank: number): number => 0.8 * rank ** 0.75;
/** The luck of a `wording` chooses between two fillings of one pattern. */
const LUCK = { pattern: 7, wording: 2.5 };
/** More than luck can make up, so that a spare stays out of a short list. */
const SPARE = 20;
/**
 * Any scorer has a favorite among patterns that are always picked, so each topic and seed rests some of them. A large
 * set serves many topics, and can spare more.
 */
const RESTED = { small: { share: 0.3, penalty: 4 }, large: { share: 0.4, penalty: 6 } };
const LARGE_SET = 13;
const NAMES_NO_TOPIC = 5;
const ADDRESSED = { lines: 3, step: 4, longest: 17 };

/** Favors one side or sits on the fence, and so could go against the creator's stance. */
const TAKES_ITS_OWN_LINE = /\{b\}|\bboth\b|either way|case for|argument against|same for everyone/;

interface Filled {
  pattern: Pattern;
  slots: Slots;
  text: string;
  merit: number;
  /** The same line, calling out its audience. */
  addressed?: string;
}

/** FNV-1a, from 0 to 1. Hashing the topic too gives each topic its own luck under one seed. */
function luckOf(text: string, seed: number): number {
  let hash = Math.imul(seed ^ 0x811c9dc5, 0x9e3779b1);
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** Opens with advice or an order, and so can follow "If you're new here,". */
const FOLLOWS_A_CONDITION = /^(?:You don't need|Don't|Stop|Check|Try|Here's (?:how to|what to)|Start|Ask)\b/;
const OPENS_ITS_OWN_WAY = /^(?:I\b|My |We |Our |If|For|To |So |POV)|:|\? /;
const SPEAKS_TO_THE_VIEWER = /\b[Yy]our?\b|^(?:Don't|Stop|Here's|How to) /;
const NOVICES = /\b(?:new|beginn\w+|first-time|aspiring)\b/i;

/** A line can lose its capital where it opens with the pattern's own word, or one that the topic has in lower case. */
function addressTo(address: string, { line }: Pattern, text: string, topic: string): string | undefined {
  const lowered = text.charAt(0).toLowerCase() + text.slice(1);
  const opensPlainly = /^[A-Z[]/.test(line.text) || topic.includes(lowered.split(/[ :,?]/, 1)[0] ?? "");
  const isCondition = address.startsWith("if ");
  const follows = isCondition ? FOLLOWS_A_CONDITION.test(text) : SPEAKS_TO_THE_VIEWER.test(text);
  // "New homesteaders" are not told "what beginners miss".
  const clashes = NOVICES.test(address) && NOVICES.test(line.text);
  const fits = opensPlainly && follows && !clashes && !line.names.includes("viewers") && !OPENS_ITS_OWN_WAY.test(text);
  const addressed = `${capitalize(address)}${isCondition ? "," : ":"} ${lowered}`;
  return fits && !repeatsWordOf(text, address) && addressed.split(" ").length <= ADDRESSED.longest
    ? addressed
    : undefined;
}

const WORKS_ALONE = /\b(?:independent|freelanc|solo|self-employed|sole trader|student)/i;

/** "How founders should choose your servers" changes person, and a freelancer has no "your team". */
function missesAudience({ line }: Pattern, text: string, audience = ""): boolean {
  const changesPerson = line.names.includes("viewers") && /\byour?\b/.test(text) && !/\byour?\b/i.test(line.text);
  return changesPerson || (WORKS_ALONE.test(audience) && /\byour team\b|\bnobody's ever opened/.test(line.text));
}

function fortuneOf({ line }: Pattern, text: string, topic: string, seed: number, setSize: number): number {
  const luck = luckOf(line.text + topic, seed);
  const { share, penalty } = setSize < LARGE_SET ? RESTED.small : RESTED.large;
  return (luck < share ? -penalty : LUCK.pattern * luck) + LUCK.wording * luckOf(text, seed);
}

/** Every pattern that fits the cleaned topic, filled in, best first. A pattern is used once, at its best. */
export function patternDrafts(topic: string, brief: Brief, seed: number, exclude: ReadonlySet<string>): RankedDraft[] {
  const suitability = voiceOf(brief);
  const rivalryOf = costBesideMaterial(topic, brief);
  const audience = addressOf(brief.audience);
  const filled = new Map<string, Filled>();
  for (const { patterns, slots, merit: ofAngle, address = audience, hasViews = false } of anglesOf(topic, brief)) {
    if (facesAwayFrom(brief.audience ?? "", patterns)) continue;
    let rank = 0;
    const set = parsePatterns(patterns);
    for (const pattern of set) {
      const { archetype, line, isSpare } = pattern;
      const text = brief.stance && TAKES_ITS_OWN_LINE.test(line.text) ? undefined : fill(line, slots);
      if (!text || missesAudience(pattern, text, brief.audience)) continue;
      const cost = costOfPlace(rank++) + (isSpare ? SPARE : 0) + (line.names.length > 0 ? 0 : NAMES_NO_TOPIC);
      const rivalry = rivalryOf({ text, archetype }, hasViews);
      const merit =
        ofAngle - cost - rivalry + fortuneOf(pattern, text, topic, seed, set.length) + suitability({ text, archetype });
      if (merit <= (filled.get(line.text)?.merit ?? -Infinity)) continue;
      filled.set(line.text, {
        pattern,
        slots,
        text,
        merit,
        addressed: address && addressTo(address, pattern, text, topic),
      });
    }
  }
  const draftOf = ({ pattern, slots }: Filled, text: string, merit: number): RankedDraft => ({
    text,
    archetype: pattern.archetype,
    merit,
    // Cut from the line, a caption could keep the pattern's words and lose the topic's.
    fillOverlay: () => overlayOf(pattern, slots) ?? overlayText(capitalize(topic), brief),
  });
  let callOuts = 0;
  return [...filled.values()]
    .filter(({ text, addressed = text }) => !exclude.has(text) && !exclude.has(addressed))
    .sort((a, b) => b.merit - a.merit)
    .map((each) =>
      // Each further call-out ranks lower, so that a short list has one or two.
      each.addressed && callOuts < ADDRESSED.lines
        ? draftOf(each, each.addressed, each.merit - ADDRESSED.step * callOuts++)
        : draftOf(each, each.text, each.merit),
    );
}
