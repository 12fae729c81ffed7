import type { FieldId } from "./fields.ts";

/**
 * A kind of subject, with the lines that are true to anything of that kind. Lists are separated by commas. A term
 * matches the end of a noun phrase, so "pump" covers "sump pump", and the longest term wins. A term with a tilde
 * counts only after a word from the kind's field: "~training" is one thing after "parrot" and another after "sprint".
 */
export interface Kind {
  field?: FieldId;
  /** Singular nouns that take "a". */
  countable?: string;
  /** Mass nouns, and plurals that have no useful singular ("headphones"). */
  uncountable?: string;
  /** Names in their owners' casing, with "the" where they take it. */
  names?: string;
  /** Doing this to the thing is the same subject as the thing: "make ramen" is "ramen". */
  verbs?: string;
  /** Words that open an activity of this kind: "restore", "get more". "hunt." counts only with nothing after it. */
  actions?: string;
  /** Set where nobody picks one over another, so that "stress vs anxiety" asks for a difference and not a winner. */
  unchosen?: true;
  /** Set on objects and handiwork whose words are borrowed for ideas: "conversion ladder", "repair trust". */
  physical?: true;
  /** Whom the lines speak to, where the subject has people on both sides of it. */
  side?: "customer" | "employee" | "teacher";
  /** Best first. See `parse-patterns.ts` for the notation. */
  patterns: string;
  /** Patterns that this kind shares with its relatives. */
  family?: string;
  /** Patterns for an unlisted subject that opens with one of these terms: "Minecraft redstone", "Rust lifetimes". */
  parts?: string;
}
