import { hash } from "../../../learn/hash.ts";
import type { ArchetypeId } from "../../archetypes.ts";
import { compose, type Words } from "../../sentence/words.ts";

/**
 * How far a turn moves from the line. 3 puts another part of it first and stands as a hook by itself, 2 takes another
 * stance towards it, and 1 only frames it. 0 is offered only to someone who asks for its archetype.
 */
export type Strength = 0 | 1 | 2 | 3;

/** The same thing said from another side. */
export interface Angle {
  archetype: ArchetypeId;
  strength: Strength;
  text: string;
}

/** What a family of angles offers. A frame that the line could not fill is `undefined`. */
export type Offers = Generator<Angle | undefined, void>;

/** What goes into a frame, or its lack. */
export type Filler = Words | string | false | undefined;

/** Template tag for a frame. It gives no angle where any filler is lacking, so each frame states its own needs. */
export function angle(archetype: ArchetypeId, strength: Strength) {
  return (literals: TemplateStringsArray, ...fillers: Filler[]): Angle | undefined =>
    fillers.every((filler) => filler !== undefined && filler !== false)
      ? { archetype, strength, text: compose(literals, ...fillers) }
      : undefined;
}

/** Wordings of one move. The words choose which is offered, so no frame serves every line; the rest wait to be asked for. */
export function* anyOf(...wordings: (Angle | undefined)[]): Offers {
  const given = wordings.filter((found) => found !== undefined);
  const chosen = hash(given[0]?.text ?? "") % given.length;
  for (const [at, found] of given.entries()) yield at === chosen ? found : { ...found, strength: 0 };
}
