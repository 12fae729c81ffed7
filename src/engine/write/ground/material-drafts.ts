import type { ArchetypeId } from "../archetypes.ts";
import type { Angle } from "../remix/angles/angle.ts";
import { findAngles } from "../remix/find-angles.ts";
import { hasCount, isNumber, isPast } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { CHANGES } from "../sentence/verb-kinds.ts";
import { FIRST_PERSON } from "../sentence/word-lists.ts";
import { hasAny, keyAt, keys, say, type Words } from "../sentence/words.ts";
import { introduce, type Telling } from "./introduce.ts";
import { namesSubject } from "./name-subject.ts";
import type { Material } from "./read-material.ts";
import type { Setting } from "./setting.ts";
import { teasers } from "./teasers.ts";

const WORTH_ADDRESSING = 42;
const MOST_FRAMES = 3;
const MOST_TURNS = 2;
/** However good its fact, an echo of it is worth no more than this. A `stock` teaser would suit any fact. */
const ECHO_MERIT = { promise: 42, stock: 33, turned: 30 };
const STOCK_TEASER = /^(?:guess how|that is only|here is (?:how it|what (?:happened|they)))/;

const TELLS_A_CHANGE = /\bfrom \S?\d.* to \S?\d|\bused to\b/;
/** "More than 40" compares nothing. */
const COMPARES = /\b(?:beat|beats|vs|versus)\b|\bthan (?!\S?\d|half|one )/;
const GIVES_A_SHARE = /%|\d (?:out )?(?:of|in) (?:\w+ )?\d/;

/** The ways to tell one piece of material, whose best telling has this merit. Only the lead is worth an echo. */
export function materialDrafts(
  { beats, places, uncut }: Material,
  merit: number,
  isLead: boolean,
  setting: Setting,
): Telling[] {
  const plain = introduce(beats, archetypeOf(beats), setting).filter(
    ({ frame }) => frame !== "address" || merit >= WORTH_ADDRESSING,
  );
  if (setting.gentle || !isLead) return plain;
  const heldBack = [...teasers(beats), ...teasers(uncut ? [uncut] : [])].flatMap((teaser) => {
    const most = ECHO_MERIT[teaser.some((beat) => STOCK_TEASER.test(keys(beat))) ? "stock" : "promise"];
    // With its point gone, one sentence says too little to show what it is about.
    const needsSubject = teaser.length === 1 && !namesSubject(teaser.flat(), setting.subject);
    return introduce(teaser, "curiosity_gap", setting)
      .filter(({ frame }) => (needsSubject ? frame === "label" || frame === "question" : frame !== "question"))
      .slice(0, needsSubject ? MOST_FRAMES : 1)
      .map((telling): Telling => ({ ...telling, isEcho: true, cost: telling.cost + merit - most }));
  });
  const turned = (places.length > 1 || /^(?:i|we) had /.test(keys(beats.flat())) ? [] : findAngles(beats))
    .filter((found) => isWorthPosting(found, setting))
    .slice(0, MOST_TURNS)
    .map(({ text, archetype }): Telling => ({ text, archetype, isEcho: true, cost: merit - ECHO_MERIT.turned }));
  return [...plain, ...turned, ...heldBack];
}

/** Only the best angles improve on a fact told straight, and "Would you ...?" buries its figure. */
function isWorthPosting({ strength, text }: Angle, { room }: Setting): boolean {
  return strength === 3 && text.length <= room && !/^(?:Would|Could|Have) you/.test(text);
}

function archetypeOf(beats: readonly Words[]): ArchetypeId {
  const words = beats.flat();
  const said = keys(words);
  const statement = readStatement(beats.at(-1) ?? []);
  const result = statement?.second ?? (beats.length > 1 ? statement?.main : undefined);
  const changed = result?.tense === "past" && CHANGES.has(result.verb?.base ?? "") && result.verb?.base !== "get";
  if (changed || TELLS_A_CHANGE.test(said)) return "before_after";
  const twoSums = beats.length > 1 && beats.every((beat) => /[$€£]/.test(say(beat)));
  if (twoSums || COMPARES.test(said)) return "comparison";
  const isShare = GIVES_A_SHARE.test(said) || isNumber(keyAt(words, 0));
  const own = hasAny(words, FIRST_PERSON);
  const past = statement ? statement.main.tense === "past" : words.some(({ key }) => isPast(key));
  if (hasCount(words) && (isShare || !(own && past))) return "statistic";
  return own || past ? "story" : "bold_claim";
}
