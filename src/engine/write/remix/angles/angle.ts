import { hash } from "../../../learn/hash.ts";
import { ARCHETYPES, type ArchetypeId } from "../../archetypes.ts";
import { compose, type Words } from "../../sentence/words.ts";

/** How far a turn moves from the line: see `strong`, `fair`, `light` and `spare`. */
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
type Filler = Words | string | false | undefined;
type Frame = (literals: TemplateStringsArray, ...fillers: Filler[]) => Angle | undefined;

/** Template tag for a frame. It gives no angle where any filler is lacking, so each frame states its own needs. */
export function angle(archetype: ArchetypeId, strength: Strength): Frame {
  return (literals, ...fillers) =>
    fillers.every((filler) => filler !== undefined && filler !== false)
      ? { archetype, strength, text: compose(literals, ...fillers) }
      : undefined;
}

function framesOf(strength: Strength): Record<ArchetypeId, Frame> {
  return Object.fromEntries(ARCHETYPES.map(({ id }) => [id, angle(id, strength)])) as Record<ArchetypeId, Frame>;
}

/** Puts another part of the line first, and stands as a hook by itself. */
export const strong = framesOf(3);
/** Takes another stance towards the line. */
export const fair = framesOf(2);
/** Only frames the line. A call gets at most one. */
export const light = framesOf(1);
/** Offered only to someone who asks for its archetype. */
export const spare = framesOf(0);

/** Wordings of one move. The words choose which is offered, so no frame serves every line; the rest wait to be asked for. */
export function* anyOf(...wordings: (Angle | undefined)[]): Offers {
  const filled = given(wordings);
  const chosen = hash(filled[0]?.text ?? "") % filled.length;
  for (const [at, found] of filled.entries()) yield at === chosen ? found : { ...found, strength: 0 };
}

export function given(offers: Iterable<Angle | undefined>): Angle[] {
  return [...offers].filter((found) => found !== undefined);
}
