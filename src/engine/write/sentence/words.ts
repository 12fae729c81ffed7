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

/** The words of one sentence. `names` is text, such as the topic, that shows which words keep a capital. */
export function readWords(sentence: string, names = ""): Word[] {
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
  const titled = long.length > 2 && long.every(({ text }) => /^\p{Lu}/u.test(text));
  const shouted = titled && !/\p{Ll}/u.test(plain);
  return words.map((each, at) => {
    const next = words[at + 1];
    if (each.short)
      return { ...word(LONG_FORMS[each.short] ?? expand(each.short, next), each.mark), short: each.short };
    if (each.key === "i") return { ...each, text: "I" };
    if (shouted) return { ...each, text: isName(each.key, names) ? capitalize(each.key) : each.key };
    if (!(at === 0 || titled) || !/^\p{Lu}[^\p{Lu}]*(?:-\p{L}[^\p{Lu}]*)?$/u.test(each.text)) return each;
    const startsName = !titled && !each.mark && /^\p{Lu}\p{Ll}/u.test(next?.text ?? "") && !tagsOf(each.key);
    const common = isFunctionWord(each.key) || !(startsName || isName(each.key, names));
    return common ? { ...each, text: each.key } : each;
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

function isName(key: string, names: string): boolean {
  const bare = key.replace(/'s$/, "");
  if (BRANDS.has(bare) || (/[a-z]/.test(names) && names.includes(` ${capitalize(bare)}`) && !tagsOf(bare))) return true;
  return NAME_TAGS.test(tagsOf(bare)) && !verbOf(bare);
}

/** With a capital first letter, unless the word has its own way, like "iPhone". */
export function capitalize(text: string): string {
  return /^\p{Ll}\p{Lu}/u.test(text) ? text : text.replace(/^"?\p{Ll}/u, (start) => start.toUpperCase());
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
  for (const [at, part] of parts.entries()) {
    const said = typeof part === "string" ? part : say(part);
    const opens = text.trim() === "" || /[.?!] $/.test(literals[at] ?? "");
    text += (opens ? capitalize(said) : said) + literals[at + 1];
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

export function hasAny(words: Words, set: ReadonlySet<string>): boolean {
  return words.some(({ key }) => set.has(key));
}

/** The word at a place in lower case, or nothing where there is none. */
export function keyAt(words: Words, at: number): string {
  return words.at(at)?.key ?? "";
}

/** The words in lower case with their punctuation, for matching a pattern. */
export function keys(words: Words): string {
  return words.map(({ key, mark }, at) => (at < words.length - 1 ? key + mark : key)).join(" ");
}
