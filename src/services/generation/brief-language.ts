import { isClearlyNotEnglish } from "../../engine/check/language.ts";
import type { Brief } from "../../engine/vocabulary.ts";

export const ENGLISH = /^eng?\b|\benglish\b/i;

/** Whether the creator's own words are clearly not English, whatever `language` asks for. */
export function hasForeignText({ topic, facts = [], script = "" }: Pick<Brief, "topic" | "facts" | "script">): boolean {
  return [topic, [topic, ...facts, script.slice(0, 1000)].join(" ")].some(isClearlyNotEnglish);
}
