import { fold } from "./fold.ts";

const MAX_HOOK_LENGTH = 300;
const MAX_CAPTION_LENGTH = 1000;
/** "Stop." or "Big news!" is only the start of a hook. */
const MIN_WORDS = 4;
const SENTENCE_END =
  /(?<=[.!?…]["”’)]?)(?<!\b(?:mrs?|ms|dr|st|vs|etc|no|[a-z]|^\d{1,2})\.) (?=["“(]?[\p{L}\p{N}$#@])|(?<=[。！？])/giu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const INVISIBLE = /\x1b\[[\d;]{0,20}m|[\0-\x08\x0e-\x1f\x7f\u00ad\u200b\ufeff]/g;
const LINK_OR_TAG = /^(https?:\/\/|#\d*[\p{L}_])/u;

/** The start of a caption as plain lines, without links and the hashtags that end a line. */
export function cleanCaption(cell: string): string {
  return cell
    .slice(0, MAX_CAPTION_LENGTH)
    .toWellFormed()
    .normalize()
    .replace(INVISIBLE, "")
    .split(/[\r\n\u2028]+/)
    .map((line) => {
      const words = line.split(/\s+/).filter(Boolean);
      return words.slice(0, words.findLastIndex((word) => !LINK_OR_TAG.test(word)) + 1).join(" ");
    })
    .filter((line) => /[\p{L}\p{N}]/u.test(line))
    .join("\n");
}

/** The hook in a clean caption: its first line, or its first sentence where the line runs on. */
export function openingLine(caption: string, flattened = false): string {
  const [line = ""] = caption.split("\n", 1);
  if (!flattened && [...line].length <= MAX_HOOK_LENGTH) return line;
  const sentence = sentenceRuns(line).find((run) => run.split(" ").length >= MIN_WORDS) ?? line;
  const characters = [...sentence];
  if (characters.length <= MAX_HOOK_LENGTH) return sentence;
  const cut = characters.slice(0, MAX_HOOK_LENGTH).join("");
  return cut.includes(" ") ? cut.slice(0, cut.lastIndexOf(" ")) : cut;
}

/** The keys under which a stored hook could be this caption's opening, the longest first. */
export function openingKeys(caption: string, opening: string): string[] {
  const [first = "", second = ""] = caption.split("\n", 2);
  const starts = new Set([caption, `${first} ${second}`.trim(), first, opening, ...sentenceRuns(first).slice(0, 3)]);
  return [...new Set([...starts].map(fold))].sort((a, b) => b.length - a.length);
}

/** A line's first sentence, its first two, and so on. */
function sentenceRuns(line: string): string[] {
  return [...line.matchAll(SENTENCE_END)].map((end) => line.slice(0, end.index));
}
