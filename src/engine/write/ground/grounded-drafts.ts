import { isClearlyNotEnglish } from "../../check/language.ts";
import type { Brief, Draft } from "../../vocabulary.ts";
import { hardshipOf } from "../angles/gentle-angles.ts";
import { addressOf } from "../topic/address-of.ts";
import { capitalize } from "../topic/inflect.ts";
import { findMaterial } from "./find-material.ts";
import { materialDrafts, type Setting } from "./material-drafts.ts";
import { pairMaterial } from "./pair-material.ts";
import { readSubject } from "./read-subject.ts";
import { stanceDrafts } from "./stance-drafts.ts";

const MOST_DRAFTS = 24;
/** In points of strength: what a fact loses each time that it is told again, so that others get their turn. */
const RETELLING = 4;
const STANCE_STRENGTH = 4;

/** Lines built on the brief's facts, script and stance, strongest first. They say nothing that the brief does not. */
export function groundedDrafts(brief: Brief): Draft[] {
  if (!brief.facts?.length && !brief.script && !brief.stance) return [];
  const subject = readSubject(brief.topic);
  const gentle = hardshipOf(`${brief.topic}, ${brief.audience ?? ""}`) !== undefined;
  const address = gentle ? undefined : addressOf(brief.audience);
  const setting: Setting = { subject, gentle, address: address && `${capitalize(address)}:` };

  const found = findMaterial(brief, subject);
  const pair = gentle ? undefined : pairMaterial(found);
  const material = [...(pair ? [pair] : []), ...found].sort((a, b) => b.strength - a.strength);
  const tellings = material.map((each, rank) => {
    const repeats = material.slice(0, rank).some(({ places }) => places.some((place) => each.places.includes(place)));
    return { strength: each.strength - (repeats ? RETELLING : 0), drafts: materialDrafts(each, setting, rank) };
  });
  tellings.push({ strength: STANCE_STRENGTH, drafts: stanceDrafts(brief, setting) });
  return tellings
    .flatMap(({ strength, drafts }) => drafts.map((draft, turn) => ({ draft, points: strength - RETELLING * turn })))
    .sort((a, b) => b.points - a.points)
    .map(({ draft }) => draft)
    .filter(({ text }, at, all) => all.findIndex((other) => other.text === text) === at)
    .slice(0, MOST_DRAFTS)
    .filter(({ text }) => !isClearlyNotEnglish(text));
}
