import type { ArchetypeId } from "../archetypes.ts";
import type { Angle } from "../remix/angles/angle.ts";
import { findAngles } from "../remix/find-angles.ts";
import { hasCount, isNumber, isPast } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { CHANGES } from "../sentence/verb-kinds.ts";
import { FIRST_PERSON } from "../sentence/word-lists.ts";
import { hasAny, keyAt, keys, say, type Words } from "../sentence/words.ts";
import type { Material } from "./find-material.ts";
import { introduce, type Telling } from "./introduce.ts";
import type { Setting } from "./setting.ts";
import { standsAlone } from "./stands-alone.ts";
import { teasers } from "./teasers.ts";

const WORTH_ADDRESSING = 42;
const MOST_TURNS = 4;
const SUREST_TURN = 3;
const TURN_STEP = 6;
/** However good its fact, an echo of it is worth no more than this. A `stock` teaser would suit any fact. */
const ECHO_MERIT = { promise: 36, stock: 29, turned: 25, unexplained: 15 };
const STOCK_TEASER = /^(?:guess how|that is only|here is (?:how it|what (?:happened|they)))/;

const TELLS_A_CHANGE = /\bfrom \S?\d.* to \S?\d|\bused to\b/;
/** "More than 40" compares nothing. */
const COMPARES = /\b(?:beat|beats|vs|versus)\b|\bthan (?!\S?\d|half|one )/;
const GIVES_A_SHARE = /%|\d (?:out )?(?:of|in) (?:\w+ )?\d/;

/** The ways to tell one piece of material, whose best telling has this merit. */
export function materialDrafts({ beats }: Material, merit: number, isLead: boolean, setting: Setting): Telling[] {
  return introduce(beats, archetypeOf(beats), setting, isLead ? "lead" : "other").filter(
    ({ frame }) => frame !== "address" || merit >= WORTH_ADDRESSING,
  );
}

/** Lines that hold the best line's point back, or turn it round. A painful subject gets no quiz. */
export function echoes({ beats, places, sentence }: Material, setting: Setting): (Telling & { merit: number })[] {
  if (setting.gentle) return [];
  const heldBack = [...teasers(beats), ...teasers([sentence.words])].flatMap((teaser) => {
    const kind = teaser.some((beat) => STOCK_TEASER.test(keys(beat))) ? "stock" : "promise";
    const merit = ECHO_MERIT[standsAlone(beats) ? kind : "unexplained"];
    return introduce(teaser, "curiosity_gap", setting, "other").map((telling) => ({ ...telling, merit }));
  });
  const turned = (places.length > 1 || /^(?:i|we) had /.test(keys(beats.flat())) ? [] : findAngles(beats))
    .filter((found) => isWorthPosting(found, setting))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MOST_TURNS)
    .map(({ text, archetype, strength }) => ({
      text,
      archetype,
      cost: 0,
      merit: ECHO_MERIT.turned - TURN_STEP * (SUREST_TURN - strength),
    }));
  return [...turned, ...heldBack];
}

/** A mere wrapper adds nothing to a fact told straight, and "Would you ...?" buries its figure. */
function isWorthPosting({ strength, text }: Angle, { room }: Setting): boolean {
  return strength >= SUREST_TURN - 1 && text.length <= room && !/^(?:Would|Could|Have) you/.test(text);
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
