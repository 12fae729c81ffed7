import { findName, findTerm } from "../kinds/lexicon.ts";
import { isWord } from "../topic/dictionary.ts";
import { capitalize } from "../topic/inflect.ts";
import { isAdjective, isAdverb, isFunctionWord, isParticiple, tagsOf, verbOf } from "./lexicon.ts";
import { BRANDS, DETERMINERS } from "./word-lists.ts";
import { CONTRACTION, keyAt, nextKey, type Word, type Words, word } from "./words.ts";

/** A quotation or an aside moves as one piece. */
const TOKEN = /"[^"]{1,160}"[.,?!]?(?!\S)|\([^()]{1,120}\)[.,?!]?(?!\S)|\S+/g;
const LONG_FORMS: Record<string, string> = { "'re": "are", "'m": "am", "'ve": "have", "'ll": "will" };
const ABBREVIATION = /^(?:(?:[a-z]\.){2,3}|(?:vs|mr|mrs|ms|dr|st|etc)\.)/i;
const NAME_TAGS = /^(?:Person(?!\|[NVA])|\w*Name|City|Country|Region|Place|Proper|Organization|Month|WeekDay|Demonym)/;
/** "Sourdough" and "Self-Taught", but not "HubSpot" or "NASA". */
const PLAIN_CAPITAL = /^(?:\p{Lu}|\d{1,12}(?=-))[^\p{Lu}]{0,40}(?:-\p{Lu}[^\p{Lu}]{0,40}){0,2}$/u;

/** The words of one sentence, each cased as it would be inside another. `topic` shows how its own names are written. */
export function readWords(sentence: string, topic = ""): Word[] {
  const words = splitWords(sentence);
  const isCapital = ({ text }: Word): boolean => !/^\p{Ll}/u.test(text);
  const long = words.filter(({ text }) => /^\p{L}{4}/u.test(text));
  const titled = long.length > 2 ? long.every(isCapital) : words.length > 3 && words.every(isCapital);
  const oneCase = !/\p{Ll}/u.test(sentence) || !/\p{Lu}/u.test(sentence.replace(/\bI\b/g, ""));
  return words.map((each, at) => {
    if (each.key === "i") return { ...each, text: "I" };
    if (oneCase)
      return { ...each, text: knownName(each.key, topic) ?? (isMonth(words, at) ? capitalize(each.key) : each.key) };
    const mayBePlain = (at === 0 || titled) && PLAIN_CAPITAL.test(each.text);
    return mayBePlain && !keepsCapital(words, at, topic, titled) ? { ...each, text: each.key } : each;
  });
}

/** The words as they were written, with each contraction as two. */
export function splitWords(sentence: string): Word[] {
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
  return words.map((each, at) => (each.short ? { ...word(expand(words, at), each.mark), short: each.short } : each));
}

function expand(words: Words, at: number): string {
  const [host, short = "", next] = [keyAt(words, at - 1), words[at]?.short, keyAt(words, at + 1)];
  const isOnlyDone = (key: string): boolean => isParticiple(key) && verbOf(key)?.base !== key;
  const isDone = isOnlyDone(next);
  if (short === "'d") {
    const isDoneLater = isAdverb(next) && isOnlyDone(keyAt(words, at + 2));
    return isDone || isDoneLater || /^(?:already|just)$/.test(next) ? "had" : "would";
  }
  if (short !== "'s") return LONG_FORMS[short] ?? "";
  if (/^(?:just|already|never)$/.test(next) && isOnlyDone(keyAt(words, at + 2))) return "has";
  const acted = isDone && (DETERMINERS.has(keyAt(words, at + 2)) || (/^s?he$/.test(host) && !isAdjective(next)));
  return acted || /^(?:been|got|had)$/.test(next) ? "has" : "is";
}

function keepsCapital(words: Words, at: number, topic: string, titled: boolean): boolean {
  const key = keyAt(words, at).replace(/'s$/, "");
  if (isFunctionWord(key)) return false;
  const startsName =
    !titled && nextKey(words, at) && /^\p{Lu}\p{Ll}/u.test(words[at + 1]?.text ?? "") && !tagsOf(key) && !verbOf(key);
  return Boolean(startsName || BRANDS.has(key) || knownName(key, topic) || !key.split("-").every(isCommon));
}

function isMonth(words: Words, at: number): boolean {
  return /^(?:in|last|since|until|of) (?:march|may|august)$/.test(`${keyAt(words, at - 1)} ${keyAt(words, at)}`);
}

/** How a word is written if it is surely a name. */
function knownName(key: string, topic: string): string | undefined {
  if (isFunctionWord(key) || verbOf(key)) return undefined;
  const inTopic = isWord(key)
    ? undefined
    : topic.split(/[ ,?:]/).find((name) => name !== key && name.toLowerCase() === key);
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
