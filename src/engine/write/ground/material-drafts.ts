import type { Draft } from "../../vocabulary.ts";
import type { ArchetypeId } from "../archetypes.ts";
import { chosenAction } from "../remix/angles/story-angles.ts";
import { findAngles } from "../remix/find-angles.ts";
import { findGap } from "../sentence/find-gap.ts";
import { isNumber, isPast } from "../sentence/lexicon.ts";
import { readContest } from "../sentence/read-contest.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { CHANGES } from "../sentence/verb-kinds.ts";
import { FIRST_PERSON } from "../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, say, type Words } from "../sentence/words.ts";
import { introduce, type Telling } from "./introduce.ts";
import type { Material } from "./read-material.ts";
import type { Setting } from "./setting.ts";

/** Turning a dull fact into a riddle only makes it longer. */
const WORTH_TURNING = 5.5;
const MOST_TURNS = 2;

/** The ways to tell one piece of material, best first. */
export function materialDrafts({ beats, places, strength }: Material, setting: Setting): Telling[] {
  const plain = introduce(beats, archetypeOf(beats), setting);
  if (setting.gentle || places.length > 1 || strength < WORTH_TURNING) return plain;

  const turned = findAngles(beats).filter(
    ({ strength, text }) => strength === 3 && !/^(?:Would|Could|Have) you/.test(text),
  );
  const told = [...turned.slice(0, MOST_TURNS), ...heldBack(beats)].filter(({ text }) => text.length <= setting.room);
  // A turned line has two beats already and no room for an opening, so it must do without one.
  return plain[0]?.opening ? plain : plain.toSpliced(1, 0, ...told);
}

/** Asks for the figure, the winner or the result, and leaves the post to give it. */
function heldBack([words = [], next]: readonly Words[]): Draft[] {
  const statement = readStatement(words);
  if (!statement) return [];
  const result = next ? readStatement(next)?.main : statement.link === "and" ? statement.second : undefined;
  if (result && result.subject.length > 1 && CHANGES.has(result.verb?.base ?? "") && chosenAction(statement.main)) {
    return [
      { text: compose`${statement.main.words}. Guess what happened to ${result.subject}.`, archetype: "curiosity_gap" },
    ];
  }
  if (next || statement.second) return [];
  const [gap, contest] = [findGap(statement.main), readContest(statement.main)];
  const text = contest
    ? compose`${contest.loser} or ${contest.winner}? Guess which ${contest.measure}.`
    : gap && compose`Guess ${gap.asks} ${gap.noun} ${gap.told} ${statement.opener}.`;
  return text && !text.includes(", ") ? [{ text, archetype: "curiosity_gap" }] : [];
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
