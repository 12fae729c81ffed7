import type { Flag } from "../vocabulary.ts";
import { type Line, quoteOf, readLine, UNSPACED } from "./line.ts";

/** Prepares a check for `avoid`: whole words and phrases, in any case. */
export function bannedWordCheck(avoid: readonly string[]): (line: Line) => Flag[] {
  const entries = avoid
    .map((entry) => entry.trim())
    .filter((entry) => entry !== "")
    .map((entry) => ({ entry, parts: UNSPACED.test(entry) ? [] : readLine(entry).words.map((word) => word.text) }));
  return (line) =>
    entries.flatMap(({ entry, parts }): Flag[] => {
      // An emoji, or a word of a script without spaces, has no edges to match.
      const quote = parts.length === 0 ? line.text.includes(entry) && entry : quoteWords(line, parts);
      return quote ? [{ code: "banned_word", message: `"${entry}" is on the avoid list.`, quote }] : [];
    });
}

function quoteWords(line: Line, parts: readonly string[]): string | undefined {
  const from = line.words.findIndex((_, start) =>
    parts.every((part, at) => {
      const text = line.words[start + at]?.text;
      return text === part || text === `${part}'s`;
    }),
  );
  return from < 0 ? undefined : quoteOf(line, { from, to: from + parts.length });
}
