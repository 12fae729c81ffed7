import { isClearlyNotEnglish } from "../../check/language.ts";
import { assess } from "../../score/assess.ts";
import type { Brief, Draft } from "../../vocabulary.ts";
import { isNearDuplicate, wordingOf } from "../likeness.ts";
import { findMaterial } from "./find-material.ts";
import type { Telling } from "./introduce.ts";
import { materialDrafts } from "./material-drafts.ts";
import { pairMaterial } from "./pair-material.ts";
import type { Material } from "./read-material.ts";
import { settingOf } from "./setting.ts";
import { stanceDrafts } from "./stance-drafts.ts";

export interface GroundedDraft extends Draft {
  /** A second telling of something, or a lesser fact: sound, but to be used only where more lines are needed. */
  spare?: true;
}

/** The least strength at which a piece of material opens a post, by how many stronger pieces there are. */
const WORTH_A_HOOK = [1.5, 4.25, 6.25];
const WORTH_KEEPING = 5;
const SEQUEL_POINTS = 1.5;
const STANCE_RANK = 2;
const MOST_DRAFTS = 24;

/** Lines built on the brief's facts, script and stance, strongest first. They say nothing that the brief does not. */
export function groundedDrafts(brief: Brief): GroundedDraft[] {
  if (!brief.facts?.length && !brief.script && !brief.stance) return [];
  const setting = settingOf(brief);
  const found = findMaterial(brief, setting);
  const pair = setting.gentle ? undefined : pairMaterial(found, setting.room);
  const { leading, lesser } = sortOut([pair ?? [], found].flat());

  const tell = (material: Material): Telling[] => materialDrafts(material, setting);
  const told = leading.map(tell);
  const kept = lesser.filter(({ strength }) => strength >= WORTH_KEEPING).map(tell);
  const tellings = told.toSpliced(STANCE_RANK, 0, stanceDrafts(brief, setting));
  const firsts = withVariedOpenings(tellings);
  const others = inTurns([...tellings, ...kept]);
  // What was done about the best line comes right after it, and makes a better hook than the routine before it.
  const sequel = (leading[0]?.places.at(-1) ?? 0) + 1;
  const pointsOf = ({ strength, places: [place = 0] }: Material): number =>
    strength + (place === sequel || place === sequel + 1 ? SEQUEL_POINTS : 0);
  const weak = lesser.slice(kept.length).sort((a, b) => pointsOf(b) - pointsOf(a));
  const second = secondLine(brief, [...firsts, ...others, ...weak.flatMap((material) => tell(material).slice(0, 1))]);
  const spares = [second ?? [], others].flat();

  const drafts: GroundedDraft[] = [
    ...firsts.map(({ text, archetype }) => ({ text, archetype })),
    ...spares.map(({ text, archetype }) => ({ text, archetype, spare: true as const })),
  ];
  return drafts
    .filter(({ text }, at) => drafts.findIndex((other) => other.text === text) === at)
    .slice(0, MOST_DRAFTS)
    .filter(({ text }) => !isClearlyNotEnglish(text));
}

/** Each sentence leads once at most, in its strongest form. */
function sortOut(material: readonly Material[]): { leading: Material[]; lesser: Material[] } {
  const [leading, lesser]: [Material[], Material[]] = [[], []];
  for (const each of material.toSorted((a, b) => b.strength - a.strength)) {
    const repeats = leading.some(({ places }) => places.some((place) => each.places.includes(place)));
    const leads = !repeats && each.strength >= (WORTH_A_HOOK[Math.min(leading.length, WORTH_A_HOOK.length - 1)] ?? 0);
    (leads ? leading : lesser).push(each);
  }
  return { leading, lesser };
}

/** The best telling from each list. Three lines that start "Topic:" read as a template, so each kind of opening is used once. */
function withVariedOpenings(lists: readonly Telling[][]): Telling[] {
  const chosen: Telling[] = [];
  for (const tellings of lists) {
    const fresh = tellings.find(({ opening }) => !opening || chosen.every((other) => other.opening !== opening));
    if (fresh) chosen.push(fresh);
  }
  return chosen;
}

/** The first of each list, then the second of each, and so on. */
function inTurns(lists: readonly Telling[][]): Telling[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, turn) => lists.flatMap((list) => list[turn] ?? [])).flat();
}

/** Two of five hooks should be the creator's own: the first line that passes as such and is not the best one again. */
function secondLine(brief: Brief, [best, ...others]: readonly Telling[]): Telling | undefined {
  const topic = wordingOf(brief.topic);
  const wording = wordingOf(best?.text ?? "", topic);
  return others.find(({ text }) => {
    if (isNearDuplicate(wording, wordingOf(text, topic))) return false;
    const { claimType, flags } = assess(text, brief);
    return claimType === "supplied_fact" && flags.every(({ code }) => code === "over_limit" || code === "topic_echo");
  });
}
