import { isClearlyNotEnglish } from "../../engine/check/language.ts";
import type { Brief } from "../../engine/vocabulary.ts";

export const ENGLISH = /^eng?\b|\benglish\b/i;
const LONGEST_NAME = 4;
const SCRIPT_SAMPLE = 1000;

type OwnWords = Pick<Brief, "topic" | "facts" | "script">;

const materialOf = ({ facts = [], script = "" }: OwnWords): string =>
  [...facts, script.slice(0, SCRIPT_SAMPLE)].join(" ").trim();

/** So few words in Latin letters may be a dish or a run of typing slips: "cacio e pepe", "tatoo aftercare 😭". */
function mayBeAName(topic: string): boolean {
  const words = topic.match(/[\p{L}\d'’-]+/gu) ?? [];
  return words.length <= LONGEST_NAME && !/(?!\p{sc=Latin})\p{L}/u.test(topic);
}

/** Whether the creator's own words are clearly not English, whatever `language` asks for. */
export function hasForeignText(brief: OwnWords): boolean {
  const material = materialOf(brief);
  const topicTells = !material || !mayBeAName(brief.topic);
  return (topicTells && isClearlyNotEnglish(brief.topic)) || isClearlyNotEnglish(`${brief.topic} ${material}`);
}

/** Whether all that looks foreign in a brief is a topic short enough to be a name, which only its sender can settle. */
export function hasOnlyForeignName(brief: OwnWords): boolean {
  return mayBeAName(brief.topic) && !materialOf(brief);
}
