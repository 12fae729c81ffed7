import { isClearlyNotEnglish } from "../../check/language.ts";
import type { Brief, Draft } from "../../vocabulary.ts";
import { findMaterial } from "./find-material.ts";
import { materialDrafts } from "./material-drafts.ts";
import { pairMaterial } from "./pair-material.ts";
import { settingOf } from "./setting.ts";
import { stanceDrafts } from "./stance-drafts.ts";

const MOST_DRAFTS = 24;
/** In points of strength: what a fact loses each time that it is told again, so that others get their turn. */
const RETELLING = 5;
const STANCE_STRENGTH = 5;

/** Lines built on the brief's facts, script and stance, strongest first. They say nothing that the brief does not. */
export function groundedDrafts(brief: Brief): Draft[] {
  if (!brief.facts?.length && !brief.script && !brief.stance) return [];
  const setting = settingOf(brief);
  const found = findMaterial(brief, setting);
  const pair = setting.gentle ? undefined : pairMaterial(found, setting.room);
  const material = [...(pair ? [pair] : []), ...found].sort((a, b) => b.strength - a.strength);

  const tellings = material.map((each, rank) => {
    const repeats = material.slice(0, rank).some(({ places }) => places.some((place) => each.places.includes(place)));
    return { strength: each.strength - (repeats ? RETELLING : 0), drafts: materialDrafts(each, setting, rank) };
  });
  tellings.push({ strength: STANCE_STRENGTH, drafts: stanceDrafts(brief, setting) });
  const ranked = tellings
    .flatMap(({ strength, drafts }) => drafts.map((draft, turn) => ({ draft, points: strength - RETELLING * turn })))
    .sort((a, b) => b.points - a.points);
  const distinct = Map.groupBy(ranked, ({ draft }) => draft.text).values();
  return [...distinct]
    .flatMap(([first]) => first?.draft ?? [])
    .slice(0, MOST_DRAFTS)
    .filter(({ text }) => !isClearlyNotEnglish(text));
}
