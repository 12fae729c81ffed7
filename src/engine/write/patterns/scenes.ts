import type { FieldId } from "../kinds/fields.ts";

export interface Scene {
  /** Who would watch, where the brief names no audience. */
  viewers?: string;
  /** Completes "can cost you ...". */
  stake?: string;
  /** Where the standard advice comes from. Completes "What ... won't tell you". */
  source?: string;
}

/** A few words from each walk of life, which set a general line in the topic's own world. */
export const SCENES: Partial<Record<FieldId, Scene>> = {
  fitness: { stake: "weeks of progress", source: "the workout videos" },
  health: { source: "a quick search" },
  beauty: { source: "the tutorials" },
  style: { source: "the trend reports" },
  money: { stake: "real money" },
  business: { viewers: "business owners", stake: "your margin", source: "the business books" },
  marketing: { viewers: "marketers", stake: "customers", source: "the playbooks" },
  work: { source: "the handbook" },
  engineering: { viewers: "developers", stake: "a day of debugging", source: "the docs" },
  tech: { stake: "an afternoon", source: "the spec sheet" },
  home: { viewers: "homeowners", stake: "a weekend", source: "the before-and-after photos" },
  garden: { viewers: "gardeners", stake: "a whole season", source: "the books" },
  cars: { viewers: "drivers", stake: "a trip to the shop", source: "the owner's manual" },
  parenting: { viewers: "parents", source: "the parenting books" },
  pets: { viewers: "pet owners", source: "the pet store" },
  study: { viewers: "students", source: "the syllabus" },
  teaching: { viewers: "teachers", stake: "a whole lesson", source: "teacher training" },
  travel: { viewers: "travelers", stake: "a day of your trip", source: "the guidebooks" },
  creative: { stake: "hours of work", source: "the tutorials" },
  mind: { source: "the self-help books" },
};
