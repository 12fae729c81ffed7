import type { ArchetypeId } from "../../archetypes.ts";

/**
 * How far a turn moves from the line. 3 is another way in that stands as a hook by itself, 2 is another stance, 1 keeps
 * the line whole inside a stance, and 0 is offered only to someone who asks for its archetype.
 */
export type Strength = 0 | 1 | 2 | 3;

/** The same thing said from another side. */
export interface Angle {
  archetype: ArchetypeId;
  strength: Strength;
  text: string;
  /** It suits a painful subject, of which a quiz or a dare would make light. */
  isGentle: boolean;
  /** The frame that wrote it. */
  frame: string;
}
