import type { Span, Word } from "./line.ts";

const LONGEST_GAP = 4;

interface Step {
  /** Absent for a gap. */
  words?: ReadonlySet<string>;
  optional: boolean;
}

interface Phrase {
  steps: Step[];
  opensClause: boolean;
  closesClause: boolean;
}

/** The phrases that open with one word: by their second word where they need one, and the rest. */
interface Opening {
  bySecond: Map<string, Phrase[]>;
  others: Phrase[];
}

/**
 * Finds phrases written one a line: `a|b` is either word, `a?` an optional one, `*` up to four words of the same
 * sentence, and a leading `^` or trailing `$` the edge of a clause. Matches do not overlap; the longest wins.
 * The list is compiled on first use and indexed by opening words, so its size costs nothing for each line.
 */
export function phraseFinder(list: string): (words: readonly Word[]) => Span[] {
  let index: Map<string, Opening> | undefined;
  return (words) => {
    index ??= compile(list);
    const found: Span[] = [];
    for (let from = 0; from < words.length; from++) {
      const opening = index.get((words[from] as Word).text);
      if (!opening) continue;
      const paired = opening.bySecond.get(words[from + 1]?.text ?? "");
      const to = Math.max(farthestEnd(opening.others, words, from), paired ? farthestEnd(paired, words, from) : 0);
      if (to === 0) continue;
      found.push({ from, to });
      from = to - 1;
    }
    return found;
  };
}

function farthestEnd(phrases: readonly Phrase[], words: readonly Word[], from: number): number {
  let to = 0;
  for (const phrase of phrases) {
    if (!phrase.opensClause || isClauseEdge(words, from)) to = Math.max(to, endOf(phrase, 1, words, from + 1));
  }
  return to;
}

function isClauseEdge(words: readonly Word[], at: number): boolean {
  return words[at - 1]?.clause !== words[at]?.clause;
}

/** Where the phrase ends if its steps from `step` on match the words from `at` on, else 0. */
function endOf(phrase: Phrase, step: number, words: readonly Word[], at: number): number {
  const next = phrase.steps[step];
  if (!next) return !phrase.closesClause || isClauseEdge(words, at) ? at : 0;
  if (next.words) {
    const end = next.words.has(words[at]?.text ?? "") ? endOf(phrase, step + 1, words, at + 1) : 0;
    return end || (next.optional ? endOf(phrase, step + 1, words, at) : 0);
  }
  for (let skip = 0; skip <= LONGEST_GAP && words[at + skip]?.sentence === words[at - 1]?.sentence; skip++) {
    const end = endOf(phrase, step + 1, words, at + skip);
    if (end) return end;
  }
  return 0;
}

function compile(list: string): Map<string, Opening> {
  const index = new Map<string, Opening>();
  for (const row of list.trim().split("\n")) {
    const parts = row.trim().split(" ");
    const steps = parts
      .filter((part) => part !== "^" && part !== "$")
      .map((part) => ({
        words: part === "*" ? undefined : new Set(part.replace("?", "").split("|")),
        optional: part.endsWith("?"),
      }));
    const phrase = { steps, opensClause: parts[0] === "^", closesClause: parts.at(-1) === "$" };
    const seconds = steps[1]?.optional ? undefined : steps[1]?.words;
    for (const first of steps[0]?.words ?? []) {
      const opening: Opening = index.get(first) ?? { bySecond: new Map(), others: [] };
      index.set(first, opening);
      if (!seconds) opening.others.push(phrase);
      for (const second of seconds ?? [])
        opening.bySecond.set(second, [...(opening.bySecond.get(second) ?? []), phrase]);
    }
  }
  return index;
}
