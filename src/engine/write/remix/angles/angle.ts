import type { ArchetypeId } from "../../archetypes.ts";

/**
 * How much a turn of phrase usually adds: 3 reads as a new hook, 2 as a fair one, and 1 is sound but plain.
 * 0 is offered only to someone who asks for its archetype.
 */
export type Strength = 0 | 1 | 2 | 3;

/** The same thing said from another side. */
export interface Angle {
  archetype: ArchetypeId;
  strength: Strength;
  text: string;
}

export type Angles = Generator<Angle, void>;

export function angle(archetype: ArchetypeId, strength: Strength, text: string): Angle {
  return { archetype, strength, text };
}
