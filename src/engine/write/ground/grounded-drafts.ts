import { isClearlyNotEnglish } from "../../check/language.ts";
import type { Brief } from "../../vocabulary.ts";
import type { RankedDraft, Source } from "../select-hooks.ts";
import { say } from "../sentence/words.ts";
import { findMaterial } from "./find-material.ts";
import type { Telling } from "./introduce.ts";
import { lessons } from "./lessons.ts";
import { materialDrafts } from "./material-drafts.ts";
import { pairMaterial } from "./pair-material.ts";
import type { Material } from "./read-material.ts";
import { type Setting, settingOf } from "./setting.ts";
import { stanceDrafts } from "./stance-drafts.ts";
import { hasTension } from "./strikingness.ts";

/** The best patterns have a merit of about 38, so material of strength 6 ranks with them. */
const MERIT = { base: 14, perStrength: 4, lead: 4, leastLead: 52, lesson: 43, stance: 42 };
/** Below this strength a script's sentence is only talk, to be used where nothing else would be a supplied fact. */
const FILLER = { below: 5.5, belowWithTension: 3, merit: -15 };
/** What led to the best line and what was done about it stand beside it, and beat the routine further off. */
const NEIGHBOUR_POINTS = new Map([
  [1, 1],
  [2, 1],
]);
/** A fact this strong is better told than held back. */
const GOOD_AS_IT_IS = 5.5;
/** Each further piece of material is less likely to be needed, and costs as much to tell. */
const MOST_TOLD = 6;

/** Lines built on the brief's facts, script and stance, strongest first. They say nothing that the brief does not. */
export function groundedDrafts(brief: Brief): RankedDraft[] {
  if (!brief.facts?.length && !brief.script && !brief.stance) return [];
  const setting = settingOf(brief);
  const found = findMaterial(brief, setting);
  const material = [...pairMaterial(found, setting), ...found].sort((a, b) => b.strength - a.strength);
  // The sentence before the best one often tells what was done to find it out.
  const lived = found.filter(
    (each, at) =>
      at === 0 ||
      (!isFiller(each) && each.strength < GOOD_AS_IT_IS) ||
      each.places[0] === (found[0]?.places[0] ?? 0) - 1,
  );
  const drafts = [
    ...material.slice(0, Math.max(MOST_TOLD, brief.count)).flatMap((each) => tell(each, material[0] ?? each, setting)),
    ...lessons(lived, setting).map((telling) => ranked(telling, MERIT.lesson, "material", ["lesson"])),
    ...stanceDrafts(brief, setting).map((telling) => ranked(telling, MERIT.stance, "stance", ["stance"])),
  ].sort((a, b) => b.merit - a.merit);
  return drafts.filter(
    ({ text }, at) => drafts.findIndex((other) => other.text === text) === at && !isClearlyNotEnglish(text),
  );
}

type Ranked = RankedDraft & { merit: number };

function isFiller({ spoken, strength, beats }: Material): boolean {
  return !!spoken && strength < (hasTension(say(beats.flat())) ? FILLER.belowWithTension : FILLER.below);
}

function tell(material: Material, lead: Material, setting: Setting): Ranked[] {
  const { strength, places } = material;
  const distance = (places[0] ?? 0) - (lead.places.at(-1) ?? 0);
  const nearness = material.spoken ? (NEIGHBOUR_POINTS.get(distance) ?? 0) : 0;
  const own = MERIT.base + MERIT.perStrength * (strength + nearness) + (isFiller(material) ? FILLER.merit : 0);
  const merit = material === lead ? Math.max(own + MERIT.lead, MERIT.leastLead) : own;
  const told = places.map((place) => `sentence ${place}`);
  const teased = places.map((place) => `teaser of ${place}`);
  return materialDrafts(material, merit, setting).map((telling) => ({
    ...ranked(telling, merit, "material", telling.holdsBack ? teased : told),
    spare: telling.isStock || (material !== lead && isFiller(material)),
  }));
}

function ranked(telling: Telling, merit: number, source: Source, says: readonly string[]): Ranked {
  const { text, archetype, cost, frame, holdsBack } = telling;
  const uses: Source[] = frame === "address" ? [source, "audience"] : [source];
  return { text, archetype, merit: merit - cost, uses, says, frame: holdsBack ? "teaser" : frame };
}
