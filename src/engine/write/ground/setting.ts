import { PLATFORM_LIMITS } from "../../check/platform-limits.ts";
import type { Brief } from "../../vocabulary.ts";
import { sidesOf } from "../angles/comparison-angles.ts";
import { hardshipOf, hardshipOfTopic } from "../angles/gentle-angles.ts";
import { addressOf } from "../topic/address-of.ts";
import { readSubject, type Subject } from "./read-subject.ts";

/** What the rest of the brief means for a line built on one of its facts. */
export interface Setting {
  subject: Subject;
  /** The topic is a painful one: the creator's words are given plainly, with no quiz or dare. */
  gentle: boolean;
  isComparison: boolean;
  /** How a line calls out the audience: "home cooks". */
  address?: string;
  /** The most characters that a hook should have on this platform. */
  room: number;
}

export const LONGEST_HOOK = 150;

export function settingOf(brief: Brief): Setting {
  const { topic, audience = "", platform } = brief;
  const gentle = (hardshipOfTopic(topic, brief) ?? hardshipOf(audience)) !== undefined;
  const address = addressOf(audience);
  const subject = readSubject(topic);
  return {
    // The creator's own loss is no heading: "Brother's funeral: ...".
    subject: gentle && /^(?:my|our) /i.test(topic) ? { ...subject, openings: [] } : subject,
    gentle,
    isComparison: sidesOf(topic) !== undefined,
    // "Women:" is a brusque way to open a line about a loss.
    address: gentle && !address?.startsWith("if ") ? undefined : address,
    room: Math.min(LONGEST_HOOK, PLATFORM_LIMITS[platform]?.characters ?? LONGEST_HOOK),
  };
}
