import type { FlagCode } from "../../vocabulary.ts";
import type { Variant } from "./pick-variants.ts";
import type { RemixOptions } from "./remix-line.ts";

interface Findings {
  /** Every variant that kept the line's meaning, whether or not it was wanted. */
  sound: readonly Variant[];
  unreadable?: FlagCode;
  /** The line is about something painful. */
  gentle: boolean;
  /** The line is within its platform's limit, so its variants must be. */
  fits: boolean;
}

/** The note for a remix that returns fewer variants than asked: the cause, and what would get more. */
export function whyFewer(
  made: number,
  { count, targetArchetype, exclude }: RemixOptions,
  { sound, unreadable, gentle, fits }: Findings,
): string {
  const outcome = made > 0 ? `Only ${made} of ${count} variants` : "No variants";
  if (unreadable === "unsupported_language") {
    return `${outcome}: the remixer reads only English. Write the variants yourself and store them with save_hooks.`;
  }
  if (unreadable)
    return `${outcome}: the line does not read as a sentence, so it has no meaning to keep. Rewrite it as one.`;
  const makesLight = `${outcome}: other angles would make light of a painful subject.`;
  if (sound.length === 0) {
    if (gentle) return makesLight;
    return `${outcome}: no other angle was sure to keep this line's grammar and meaning. One short sentence that makes one point remixes best.`;
  }

  if (sound.some(({ text, archetype }) => exclude?.has(text) && archetype === (targetArchetype ?? archetype)))
    return `${outcome}: you have this line's other angles already. Find them with list_hooks and mode "remix".`;

  const bannedIn = ({ hook }: Variant): string | undefined =>
    hook.flags.find(({ code }) => code === "banned_word")?.quote;
  const banned = sound
    .filter(({ archetype }) => !targetArchetype || archetype === targetArchetype)
    .map(bannedIn)
    .find(Boolean);
  if (banned) return `${outcome}: other angles would use "${banned}", which is on the avoid list.`;
  const isTooLong = ({ hook, archetype, strength }: Variant): boolean =>
    (targetArchetype ? archetype === targetArchetype : strength > 0) &&
    hook.flags.some(({ code }) => code === "over_limit");
  if (fits && sound.some(isTooLong))
    return `${outcome}: other angles would be too long for this platform. Shorten the line first.`;
  const others = new Set(
    sound.filter((each) => each.archetype !== targetArchetype && !bannedIn(each)).map(({ archetype }) => archetype),
  );
  if (targetArchetype && others.size > 0) {
    return `${outcome}: any ${made > 0 ? "other " : ""}${targetArchetype} hook would have to add to what this line says. It also remixes as: ${[...others].join(", ")}.`;
  }
  return gentle ? makesLight : `${outcome}: any other angle would change what this line says.`;
}
