import { isClearlyNotEnglish } from "../../check/language.ts";
import type { Brief } from "../../vocabulary.ts";
import type { RankedDraft, Source } from "../select-hooks.ts";
import { approaches } from "./approaches.ts";
import { findMaterial, type Material } from "./find-material.ts";
import type { Telling } from "./introduce.ts";
import { lessons } from "./lessons.ts";
import { echoes, materialDrafts } from "./material-drafts.ts";
import { namesSubject } from "./name-subject.ts";
import { pairMaterial } from "./pair-material.ts";
import { readPassages } from "./read-passage.ts";
import { type Setting, settingOf } from "./setting.ts";
import { stanceDrafts, stanceWithEvidence } from "./stance-drafts.ts";

type Ranked = RankedDraft & { merit: number };

/** The best patterns have a merit of about 38, so material of strength 6 ranks with them. */
const MERIT = { base: 14, perStrength: 4, lesson: 24, stance: 42, takesNoSide: -15 };
/** Below this strength a piece of material is a worse hook than a good pattern. */
const SLIGHT = 6.5;
/** From this merit an approach competes with the patterns, which know nothing of the script. */
const SURE_APPROACH = 34;

/** Lines built on the brief's facts, script and stance, strongest first. They say nothing that the brief does not. */
export function groundedDrafts(brief: Brief): RankedDraft[] {
  if (!brief.facts?.length && !brief.script && !brief.stance) return [];
  const setting = settingOf(brief);
  const [facts, script] = readPassages(brief);
  const [stated, spoken] = [findMaterial(facts, setting), findMaterial(script, setting)];
  // A pair must leave something for a second hook, and on a painful subject that cannot be a teaser.
  const pairs = setting.gentle && stated.length + spoken.length < 3 ? [] : pairMaterial(stated, setting);
  const material = [...pairs, ...stated, ...spoken].sort((a, b) => b.strength - a.strength);
  const [lead] = material;
  const stance = stanceDrafts(brief, setting);
  const drafts = [
    ...material.flatMap((each) => tell(each, each === lead, setting)),
    ...approaches(script, setting).flatMap(({ tellings, place, merit }) =>
      tellings.map((telling) => ({
        ...spare(telling, merit, [`sentence ${place}`]),
        spare: merit - telling.cost < SURE_APPROACH,
      })),
    ),
    ...(lead ? echoes(lead, setting) : []).map(({ merit, ...telling }) => spare(telling, merit)),
    ...(lead ? lessons(lead, setting) : []).map((telling) => spare(telling, MERIT.lesson)),
    ...stance.map((telling) => ranked(telling, MERIT.stance, ["stance"], ["stance"])),
    ...(lead && stance.length > 0 ? withStance(lead, brief, setting) : []),
  ].sort((a, b) => b.merit - a.merit);
  return drafts.filter(
    ({ text }, at) => drafts.findIndex((other) => other.text === text) === at && !isClearlyNotEnglish(text),
  );
}

const meritOf = ({ strength }: Material): number => MERIT.base + MERIT.perStrength * strength;
const sentencesOf = ({ places }: Material): string[] => places.map((place) => `sentence ${place}`);

function tell(material: Material, isLead: boolean, setting: Setting): Ranked[] {
  // "Fencing added $400" does not say which side of "goats vs mowers" it counts against.
  const takesNoSide = !isLead && setting.isComparison && !namesSubject(material.beats.flat(), setting.subject);
  const merit = meritOf(material) + (takesNoSide ? MERIT.takesNoSide : 0);
  return materialDrafts(material, merit, isLead, setting).map((telling) => ({
    ...ranked(telling, merit, ["material"], sentencesOf(material)),
    spare: material.strength < SLIGHT,
  }));
}

/** The best fact with the stance as its moral. */
function withStance(lead: Material, brief: Brief, setting: Setting): Ranked[] {
  const joined = stanceWithEvidence(lead.beats, brief, setting);
  return joined ? [ranked(joined, meritOf(lead), ["material", "stance"], [...sentencesOf(lead), "stance"])] : [];
}

/** Another way into the best line, which is wanted only for lack of a second fact. */
function spare(telling: Telling, merit: number, says: readonly string[] = []): Ranked {
  return { ...ranked(telling, merit, ["material"], says), spare: true };
}

function ranked(telling: Telling, merit: number, sources: readonly Source[], says: readonly string[]): Ranked {
  const { text, archetype, cost, frame } = telling;
  const uses: readonly Source[] = frame === "address" ? [...sources, "audience"] : sources;
  return { text, archetype, merit: merit - cost, uses, says, frame };
}
