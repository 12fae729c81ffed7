import { isClearlyNotEnglish } from "../../check/language.ts";
import type { Brief, Draft } from "../../vocabulary.ts";
import { isNearDuplicate, wordingOf } from "../likeness.ts";
import { findMaterial } from "./find-material.ts";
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
const WORTH_A_HOOK = [0, 4.25, 6.25];
const WORTH_KEEPING = 5;
const MOST_DRAFTS = 24;

/** Lines built on the brief's facts, script and stance, strongest first. They say nothing that the brief does not. */
export function groundedDrafts(brief: Brief): GroundedDraft[] {
  if (!brief.facts?.length && !brief.script && !brief.stance) return [];
  const setting = settingOf(brief);
  const found = findMaterial(brief, setting);
  const pair = setting.gentle ? undefined : pairMaterial(found, setting.room);

  const leading: Material[] = [];
  const lesser: Material[] = [];
  const repeats = ({ places }: Material): boolean =>
    leading.some((other) => other.places.some((place) => places.includes(place)));
  for (const material of [pair ?? [], found].flat().sort((a, b) => b.strength - a.strength)) {
    const leads = !repeats(material) && material.strength >= (WORTH_A_HOOK[Math.min(leading.length, 2)] ?? 0);
    (leads ? leading : lesser).push(material);
  }

  const tell = (material: Material, turn: number): Draft[] => materialDrafts(material, setting, turn);
  const tellings = leading.map(tell).toSpliced(2, 0, stanceDrafts(brief, setting));
  const [kept, weak] = [
    lesser.filter(({ strength }) => strength >= WORTH_KEEPING),
    lesser.filter(({ strength }) => strength < WORTH_KEEPING),
  ];
  const firsts = tellings.flatMap((drafts) => drafts.slice(0, 1));
  const spares = inTurns([...tellings.map((drafts) => drafts.slice(1)), ...kept.map(tell)]);
  // Two of five hooks should be the creator's own, so a weak line is better than no second line.
  const lastResort = hasTwoLines([...leading, ...kept].flatMap(tell))
    ? []
    : weak.slice(0, 2).flatMap((material) => tell(material, 1).slice(0, 1));

  return [...firsts, ...[...spares, ...lastResort].map((draft): GroundedDraft => ({ ...draft, spare: true }))]
    .filter(({ text }, at, all) => all.findIndex((other) => other.text === text) === at)
    .slice(0, MOST_DRAFTS)
    .filter(({ text }) => !isClearlyNotEnglish(text));
}

/** The first of each list, then the second of each, and so on. */
function inTurns(lists: readonly Draft[][]): Draft[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, turn) => lists.flatMap((list) => list[turn] ?? [])).flat();
}

function hasTwoLines([first, ...others]: readonly Draft[]): boolean {
  const wording = wordingOf(first?.text ?? "");
  // A line that holds its figure back may not count as a supplied fact.
  return others.some(
    ({ text, archetype }) =>
      archetype !== "curiosity_gap" &&
      archetype !== "callout" &&
      !isNearDuplicate(wording, wordingOf(text)) &&
      !text.includes(first?.text.split(": ").at(-1) ?? ""),
  );
}
