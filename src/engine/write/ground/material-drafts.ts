import type { ArchetypeId } from "../archetypes.ts";
import type { Angle } from "../remix/angles/angle.ts";
import { chosenAction } from "../remix/angles/story-angles.ts";
import { findAngles } from "../remix/find-angles.ts";
import { findGap } from "../sentence/find-gap.ts";
import { isNumber, isPast } from "../sentence/lexicon.ts";
import { readContest } from "../sentence/read-contest.ts";
import { joinsEquals, readStatement } from "../sentence/read-statement.ts";
import { splitWords } from "../sentence/read-words.ts";
import { CHANGES } from "../sentence/verb-kinds.ts";
import { FIRST_PERSON } from "../sentence/word-lists.ts";
import { hasAny, keyAt, keys, say, type Words } from "../sentence/words.ts";
import { introduce, type Telling } from "./introduce.ts";
import type { Material } from "./read-material.ts";
import type { Setting } from "./setting.ts";

/** Turning a dull fact into a riddle only makes it longer. */
const WORTH_TURNING = 5.5;
const MOST_TURNS = 2;

/** The ways to tell one piece of material, best first. */
export function materialDrafts({ beats, places, strength }: Material, setting: Setting): Telling[] {
  const plain = introduce(beats, archetypeOf(beats), setting);
  if (setting.gentle || strength < WORTH_TURNING) return plain;

  // A turned line has two beats already and no room for an opening, so it must do without one.
  const turned =
    plain[0]?.opening || places.length > 1 ? [] : findAngles(beats).filter((found) => isWorthPosting(found, setting));
  const teaser = heldBack(beats);
  const teasers = teaser ? introduce(teaser, "curiosity_gap", setting).slice(0, 1) : [];
  return plain.toSpliced(1, 0, ...turned.slice(0, MOST_TURNS), ...teasers);
}

/** Only the best angles improve on a fact told straight, and "Would you ...?" buries its figure. */
function isWorthPosting({ strength, text }: Angle, { room }: Setting): boolean {
  return strength === 3 && text.length <= room && !/^(?:Would|Could|Have) you/.test(text);
}

/** Asks for the figure, the winner or the result, and leaves the post to give it. */
function heldBack([words = [], next]: readonly Words[]): Words[] | undefined {
  const statement = readStatement(words);
  if (!statement) return undefined;
  const { main, opener, link, second } = statement;
  const result = next ? readStatement(next)?.main : link === "and" ? second : undefined;
  if (result && result.subject.length > 1 && CHANGES.has(result.verb?.base ?? "") && chosenAction(main)) {
    return [next ? words : main.words, splitWords(`guess what happened to ${say(result.subject)}`)];
  }
  if (second && !joinsEquals(link)) return undefined;
  const [gap, contest] = [findGap(main), readContest(main)];
  if (contest) return [splitWords(`${say(contest.loser)} or ${say(contest.winner)}: guess which ${contest.measure}`)];
  return gap && [splitWords(`guess ${gap.asks} ${say(gap.noun)} ${gap.told} ${say(opener)}`)];
}

function archetypeOf(beats: readonly Words[]): ArchetypeId {
  const words = beats.flat();
  const said = keys(words);
  const statement = readStatement(beats.at(-1) ?? []);
  const result = statement?.second ?? (beats.length > 1 ? statement?.main : undefined);
  const changed = result?.tense === "past" && CHANGES.has(result.verb?.base ?? "");
  if (changed || /\bfrom \S?\d.* to \S?\d|\bused to\b/.test(said)) return "before_after";
  const twoSums = beats.length > 1 && beats.every((beat) => /[$€£]/.test(say(beat)));
  if (twoSums || /\b(?:beat|beats|vs|versus)\b|\bthan (?!\S?\d|half|one )/.test(said)) return "comparison";
  const isShare = /%|\d (?:out )?(?:of|in) (?:\w+ )?\d/.test(said) || isNumber(keyAt(words, 0));
  const own = hasAny(words, FIRST_PERSON);
  const past = statement ? statement.main.tense === "past" : words.some(({ key }) => isPast(key));
  if (words.some(({ key }) => isNumber(key) && key !== "one") && (isShare || !(own && past))) return "statistic";
  return own || past ? "story" : "bold_claim";
}
