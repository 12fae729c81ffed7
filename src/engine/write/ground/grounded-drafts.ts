import { isClearlyNotEnglish } from "../../check/language.ts";
import type { Brief } from "../../vocabulary.ts";
import type { RankedDraft, Source } from "../select-hooks.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { isSpeaker, say } from "../sentence/words.ts";
import { figureRiddles } from "./figure-riddles.ts";
import { findMaterial } from "./find-material.ts";
import type { Telling } from "./introduce.ts";
import { lessons } from "./lessons.ts";
import { materialDrafts } from "./material-drafts.ts";
import { namesSubject } from "./name-subject.ts";
import { pairMaterial } from "./pair-material.ts";
import type { Material } from "./read-material.ts";
import { type Setting, settingOf } from "./setting.ts";
import { stanceDrafts, stanceWithEvidence } from "./stance-drafts.ts";
import { hasTension } from "./strikingness.ts";

/** The best patterns have a merit of about 38, so material of strength 6 ranks with them. */
const MERIT = {
  base: 14,
  perStrength: 4,
  lead: 4,
  leastLead: 52,
  lesson: 30,
  riddle: 19,
  stance: 42,
  filler: -15,
  lastResort: 0,
};
/** Below this strength a piece of material is a worse hook than a good pattern. */
const SLIGHT = { below: 6, factWithTension: 5.25, spokenWithTension: 3.5 };
/** What was done about the best line comes just after it, and beats the routine further off. */
const NEIGHBOUR = { within: 2, points: 1 };
/** Each further piece of material is less likely to be needed, and costs as much to tell. */
const MOST_TOLD = 6;

/** Lines built on the brief's facts, script and stance, strongest first. They say nothing that the brief does not. */
export function groundedDrafts(brief: Brief): RankedDraft[] {
  if (!brief.facts?.length && !brief.script && !brief.stance) return [];
  const setting = settingOf(brief);
  const found = findMaterial(brief, setting);
  const material = [...pairMaterial(found, setting), ...found].sort((a, b) => b.strength - a.strength);
  const [lead] = material;
  // The sentence before the best one often tells what was done to find it out.
  const lived = found.filter(({ places: [place = 0] }) => lead?.places.some((at) => at === place || at === place + 1));
  const stance = stanceDrafts(brief, setting);
  const drafts = [
    ...material.slice(0, Math.max(MOST_TOLD, brief.count)).flatMap((each) => tell(each, lead ?? each, setting)),
    ...lessons(lived, setting).map((telling) => ranked(telling, MERIT.lesson, ["material"], [])),
    ...(lead ? figureRiddles(lead, setting) : []).map((telling) => ranked(telling, MERIT.riddle, ["material"], [])),
    ...stance.map((telling) => ranked(telling, MERIT.stance, ["stance"], ["stance"])),
    ...(lead && stance.length > 0 ? withStance(lead, brief, setting) : []),
  ].sort((a, b) => b.merit - a.merit);
  return drafts.filter(
    ({ text }, at) => drafts.findIndex((other) => other.text === text) === at && !isClearlyNotEnglish(text),
  );
}

type Ranked = RankedDraft & { merit: number };

/** "I do 6 or 7 dogs a day" and "I still rent one for trips" tell how things go, and not what happened. */
function isRoutine({ beats, strength }: Material): boolean {
  if (strength >= SLIGHT.factWithTension) return false;
  return beats.some((beat) => {
    const main = readStatement(beat)?.main;
    return main?.tense === "present" && isSpeaker(main.subject);
  });
}

function isSlight({ spoken, strength, beats }: Material): boolean {
  if (!hasTension(say(beats.flat()))) return strength < SLIGHT.below;
  return strength < (spoken ? SLIGHT.spokenWithTension : SLIGHT.factWithTension);
}

function meritOf(material: Material, lead: Material): number {
  const { strength, places, spoken } = material;
  if (material === lead) return Math.max(MERIT.base + MERIT.perStrength * strength + MERIT.lead, MERIT.leastLead);
  const distance = (places[0] ?? 0) - (lead.places.at(-1) ?? 0);
  const nearness = spoken && distance > 0 && distance <= NEIGHBOUR.within ? NEIGHBOUR.points : 0;
  const faults = spoken ? [isSlight(material), isRoutine(material)].filter(Boolean).length : 0;
  return MERIT.base + MERIT.perStrength * (strength + nearness) + MERIT.filler * faults;
}

const sentencesOf = ({ places }: Material): string[] => places.map((place) => `sentence ${place}`);

function tell(material: Material, lead: Material, setting: Setting): Ranked[] {
  // "Fencing added $400" does not say which side of "goats vs mowers" it counts against.
  const takesNoSide =
    material !== lead && setting.isComparison && !namesSubject(material.beats.flat(), setting.subject);
  const merit = meritOf(material, lead) + (takesNoSide ? MERIT.filler : 0);
  const isLead = material === lead;
  const isPartOfLead = !isLead && material.places.every((place) => lead.places.includes(place));
  return materialDrafts(material, merit, isLead, setting).map((telling) => {
    const draft = ranked(telling, merit, ["material"], telling.isEcho ? [] : sentencesOf(material));
    const told = { ...draft, spare: draft.spare || (!isLead && isSlight(material)) };
    // Where the lead has used up the brief, a part of it under the topic's name is the last way to a second fact.
    return isPartOfLead && telling.frame ? { ...draft, merit: MERIT.lastResort, says: [], spare: true } : told;
  });
}

/** The best fact with the stance as its moral. */
function withStance(lead: Material, brief: Brief, setting: Setting): Ranked[] {
  const joined = stanceWithEvidence(lead.beats, brief, setting);
  return joined ? [ranked(joined, meritOf(lead, lead), ["material", "stance"], [...sentencesOf(lead), "stance"])] : [];
}

/** An echo is spare, because the line that it echoes stands beside it. */
function ranked(telling: Telling, merit: number, sources: readonly Source[], says: readonly string[]): Ranked {
  const { text, overlay, archetype, cost, frame, isEcho } = telling;
  const uses: readonly Source[] = frame === "address" ? [...sources, "audience"] : sources;
  return { text, overlay, archetype, merit: merit - cost, uses, says, frame, spare: isEcho };
}
