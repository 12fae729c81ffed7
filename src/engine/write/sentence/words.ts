import { capitalize } from "../topic/inflect.ts";

export interface Word {
  /** As it would stand in the middle of a sentence. */
  text: string;
  /** In lower case, for look-up. */
  key: string;
  /** The punctuation that follows it. */
  mark: string;
  /** For the second half of a contraction, how it was written: "'re". */
  short?: string;
}
export type Words = readonly Word[];

export const CONTRACTION = /^(i|we|you|they|he|she|it|that|there|here|what|who)('(?:s|re|m|ve|ll|d))$/i;

export function word(text: string, mark = ""): Word {
  // The month keeps its capital, or it would be taken for the verb.
  return { text, key: text === "May" ? text : text.toLowerCase(), mark };
}

/** The words as text, without the last one's punctuation. */
export function say(words: Words): string {
  let text = "";
  for (const [at, each] of words.entries()) {
    const last = at === words.length - 1;
    const joins = each.short && !last && CONTRACTION.test((words[at - 1]?.key ?? "") + each.short);
    text += (joins ? each.short : (at ? " " : "") + each.text) + (last ? "" : each.mark);
  }
  return text;
}

/** Template tag that writes words into a line and gives each of its sentences a capital. */
export function compose(literals: readonly string[], ...parts: (Words | string)[]): string {
  let text = literals[0] ?? "";
  let opens = true;
  for (const [at, part] of parts.entries()) {
    const said = typeof part === "string" ? part : say(part);
    opens = (opens && literals[at]?.trim() === "") || /[.?!]"? $/.test(literals[at] ?? "");
    text += (opens ? capitalize(said) : said) + literals[at + 1];
    opens &&= said === "";
  }
  return text
    .replace(/ {2,}/g, " ")
    .replace(/ (?=[.,?:](?: |$))/g, "")
    .replace(/(?<=[.?!]"?)\.(?= |$)/g, "")
    .trim();
}

/** The words with other punctuation after the last. */
export function withMark(words: Words, mark: string): Words {
  return words.map((each, at) => (at === words.length - 1 ? { ...each, mark } : each));
}

export function isQuestion(words: Words): boolean {
  return words.at(-1)?.mark.includes("?") ?? false;
}

export function isAny(key: string, ...sets: ReadonlySet<string>[]): boolean {
  return sets.some((set) => set.has(key));
}

/** The word after this one, unless punctuation parts them. */
export function nextKey(words: Words, at: number): string {
  return words[at]?.mark ? "" : keyAt(words, at + 1);
}

export function hasAny(words: Words, ...sets: ReadonlySet<string>[]): boolean {
  return words.some(({ key }) => sets.some((set) => set.has(key)));
}

export function hasWord(words: Words, ...wanted: string[]): boolean {
  return words.some(({ key }) => wanted.includes(key));
}

export function indexOfWord(words: Words, wanted: string): number {
  return words.findIndex(({ key }) => key === wanted);
}

/** True where punctuation parts the words. */
export function hasInnerMark(words: Words): boolean {
  return words.slice(0, -1).some(({ mark }) => mark !== "");
}

/** The words before a place that was searched for; all of them where it was not found. */
export function upTo(words: Words, found: number): Words {
  return found < 0 ? words : words.slice(0, found);
}

/** True for "I" or "we" alone. */
export function isSpeaker(subject: Words): boolean {
  return /^(?:i|we)$/.test(keys(subject));
}

/** The word at a place in lower case, or nothing where there is none. */
export function keyAt(words: Words, at: number): string {
  return words[at]?.key ?? "";
}

export function lastKey(words: Words): string {
  return keyAt(words, words.length - 1);
}

/** The words in lower case with their punctuation, for matching a pattern. */
export function keys(words: Words): string {
  return words.map(({ key, mark }, at) => (at < words.length - 1 ? key + mark : key)).join(" ");
}

/** How many words the pattern takes from the start; 0 where it does not match. */
export function lengthOf(opening: RegExp, words: Words): number {
  return opening.exec(keys(words))?.[0].trim().split(" ").length ?? 0;
}
