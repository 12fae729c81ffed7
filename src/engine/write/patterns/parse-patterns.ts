export interface Template {
  text: string;
  /** The slots that it needs. */
  names: string[];
  /** Its words outside the slots, in lower case, each after a space. */
  ownWords: string;
}

export interface Pattern {
  archetype: string;
  line: Template;
  overlay: Template;
  /** The overlay without a slot that opens it as a heading: "Here's why" of "{claim}. Here's why". */
  point: Template;
  /** It only fills out a long list. */
  isSpare: boolean;
}

export const SLOT = /(\b[Aa] )?\{(\w+)\}|\[([^|[\]]*)\|([^[\]]*)\]/g;

const OPENING_SLOT = /^\{\w+\}[.?:] /;

/** Every block is a constant of the source, so this stays small. */
const parsed = new Map<string, Pattern[]>();

function templateOf(text: string): Template {
  const names = [...text.matchAll(SLOT)].flatMap(([, , name]) => name ?? []);
  return { text, names, ownWords: ` ${text.replace(SLOT, "").toLowerCase()}` };
}

/**
 * A block has one pattern on each line, best first, and its spares after an empty line. A pattern is
 * `archetype | line | overlay`, and one with no overlay shows the topic. `{name}` is a slot, "a {name}" picks its own
 * article, and `[is|are]` agrees with the first noun slot, or else with `x`.
 */
export function parsePatterns(block: string): Pattern[] {
  const known = parsed.get(block);
  if (known) return known;
  const patterns = block
    .trim()
    .split("\n\n")
    .flatMap((part, at) =>
      part.split("\n").map((row) => {
        const [archetype = "", line = "", overlay = ""] = row.trim().split(" | ");
        const point = templateOf(overlay.replace(OPENING_SLOT, ""));
        return { archetype, line: templateOf(line), overlay: templateOf(overlay), point, isSpare: at > 0 };
      }),
    );
  parsed.set(block, patterns);
  return patterns;
}
