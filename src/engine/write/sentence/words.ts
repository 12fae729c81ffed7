import { findName, findTerm } from "../kinds/lexicon.ts";
import { isWord } from "../topic/dictionary.ts";
import { capitalize } from "../topic/inflect.ts";
import { isFunctionWord, isParticiple, tagsOf, verbOf } from "./lexicon.ts";
import { BRANDS } from "./word-lists.ts";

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

/** A quotation or an aside moves as one piece. */
const TOKEN = /"[^"]{1,160}"[.,?!]?(?!\S)|\([^()]{1,120}\)[.,?!]?(?!\S)|\S+/g;
const CONTRACTION = /^(i|we|you|they|he|she|it|that|there|here|what|who)('(?:s|re|m|ve|ll|d))$/i;
const LONG_FORMS: Record<string, string> = { "'re": "are", "'m": "am", "'ve": "have", "'ll": "will" };
const ABBREVIATION = /^(?:(?:[a-z]\.){2,3}|(?:vs|mr|mrs|ms|dr|st|etc)\.)/i;
const NAME_TAGS = /^(?:Person(?!\|[NVA])|\w*Name|City|Country|Region|Place|Proper|Organization|Month|WeekDay|Demonym)/;

/**
 * The words of one sentence. `names` is text, such as the topic, that shows which words keep a capital. With `cased`,
 * the sentence is already written as it would stand inside another.
 */
export function readWords(sentence: string, names = "", cased = false): Word[] {
  const plain = sentence.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/—|--/g, " — ");
  const words: Word[] = [];
  for (const token of plain.match(TOKEN) ?? []) {
    let end = token.length;
    while (end > 0 && ".,;:?!…—–-".includes(token.charAt(end - 1))) end--;
    if (token[end] === "." && ABBREVIATION.exec(token)?.[0].length === end + 1) end++;
    const [text, mark] = [token.slice(0, end), token.slice(end)];
    const previous = words.at(-1);
    const [, host, short] = CONTRACTION.exec(text) ?? [];
    if (host && short) words.push(word(host), { ...word("", mark), short: short.toLowerCase() });
    else if (text) words.push(word(text, mark));
    else if (previous) previous.mark += ` ${mark}`;
  }
  const long = words.filter(({ text }) => /^\p{L}{4}/u.test(text));
  const isCapital = ({ text }: Word): boolean => !/^\p{Ll}/u.test(text);
  const titled = !cased && (long.length > 2 ? long.every(isCapital) : words.length > 3 && words.every(isCapital));
  const oneCase = !/\p{Ll}/u.test(plain) || !/\p{Lu}/u.test(plain.replace(/\bI\b/g, ""));
  return words.map((each, at) => {
    const next = words[at + 1];
    if (each.short)
      return { ...word(LONG_FORMS[each.short] ?? expand(each.short, next), each.mark), short: each.short };
    if (each.key === "i") return { ...each, text: "I" };
    if (cased) return each;
    if (oneCase && /^(?:march|may|august)$/.test(each.key) && /^(?:in|last|since|until|of)$/.test(keyAt(words, at - 1)))
      return { ...each, text: capitalize(each.key) };
    if (oneCase) return { ...each, text: knownName(each.key, names) ?? each.key };
    if (titled && /^\d+-/.test(each.text)) return { ...each, text: each.key };
    if (!(at === 0 || titled) || !/^\p{Lu}[^\p{Lu}]*(?:-\p{L}[^\p{Lu}]*)?$/u.test(each.text)) return each;
    const startsName =
      !titled && !each.mark && /^\p{Lu}\p{Ll}/u.test(next?.text ?? "") && !tagsOf(each.key) && !verbOf(each.key);
    const bare = each.key.replace(/'s$/, "");
    const isName = startsName || BRANDS.has(bare) || knownName(bare, names) || !bare.split("-").every(isCommon);
    return isName && !isFunctionWord(each.key) ? each : { ...each, text: each.key };
  });
}

export function word(text: string, mark = ""): Word {
  return { text, key: text.toLowerCase(), mark };
}

function expand(short: string, next: Word | undefined): string {
  const key = next?.key ?? "";
  if (short === "'s") return /^(?:been|got|had)$/.test(key) ? "has" : "is";
  return verbOf(key)?.base !== key && (isParticiple(key) || /^(?:never|already|just)$/.test(key)) ? "had" : "would";
}

/** How a word is written if it is surely a name. */
function knownName(key: string, names: string): string | undefined {
  if (isFunctionWord(key) || verbOf(key)) return undefined;
  const inTopic = isWord(key)
    ? undefined
    : names.split(/[ ,?:]/).find((name) => name !== key && name.toLowerCase() === key);
  const singular = key.replace(/(?<=day)s$/, "");
  const isTagged = /^(?:Month|WeekDay)/.test(tagsOf(singular)) || (!isWord(key) && NAME_TAGS.test(tagsOf(key)));
  return inTopic ?? findName([key], false) ?? (isTagged ? capitalize(key) : undefined);
}

/** True for an ordinary word, as against a name or a slip. */
export function isCommon(key: string): boolean {
  const tags = tagsOf(key);
  return (
    isWord(key) ||
    /^\d|(?:ing|ed|ly|[^aeious]s)$|'/.test(key) ||
    (tags !== "" && !NAME_TAGS.test(tags)) ||
    findTerm([key]) !== undefined
  );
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
export function compose(literals: TemplateStringsArray, ...parts: (Words | string)[]): string {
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

/** The word at a place in lower case, or nothing where there is none. A negative place counts from the end. */
export function keyAt(words: Words, at: number): string {
  return words.at(at)?.key ?? "";
}

/** The words in lower case with their punctuation, for matching a pattern. */
export function keys(words: Words): string {
  return words.map(({ key, mark }, at) => (at < words.length - 1 ? key + mark : key)).join(" ");
}
