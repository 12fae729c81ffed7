import { isFunctionWord, isGerund, isNoun } from "../sentence/lexicon.ts";
import { spellOut } from "../sentence/spell-out.ts";
import { correctSpelling } from "./correct-spelling.ts";
import { isWord } from "./dictionary.ts";
import { restoreCase } from "./restore-case.ts";
import { CHATTER, FEED_TAG, LEAD_IN, SHORTHAND, SLIPS } from "./typing-habits.ts";

export interface CleanTopic {
  /** As it would stand in the middle of a sentence. Empty when nothing but decoration was typed. */
  text: string;
  corrections: [typed: string, meant: string][];
}

const LOWER_CASE_WORD = /(?<![\p{L}'.])\p{Ll}+(?![\p{L}'\d])/gu;
const HASHTAG = /^#\p{L}/u;

/** "#MealPrep" and "#mealprep" are both "meal prep". */
function wordsOfHashtag(hashtag: string): string {
  const tag = hashtag
    .slice(1)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase();
  if (isWord(tag) || restoreCase(tag) !== tag) return tag;
  const cuts = [...tag].map((_, at) => at).filter((at) => at > 2 && at < tag.length - 2);
  const cut = cuts.findLast((at) => isWord(tag.slice(0, at)) && isWord(tag.slice(at)));
  return cut ? `${tag.slice(0, cut)} ${tag.slice(cut)}` : tag;
}

/** Trailing hashtags are labels and go, unless they are all there is. One inside the phrase is a word. */
function withoutHashtags(words: string[]): string[] {
  const kept = words.filter((word) => !(HASHTAG.test(word) && FEED_TAG.test(word.slice(1))));
  const lastPlain = kept.findLastIndex((word) => !HASHTAG.test(word));
  if (lastPlain < 0) return (kept.length > 0 ? kept : words).slice(0, 1).map(wordsOfHashtag);
  const dangling = /^(?:for|to|of|with|about|on|in|a|the|my|your)$/i.test(kept[lastPlain] ?? "");
  return kept
    .slice(0, lastPlain + (dangling ? 2 : 1))
    .map((word) => (HASHTAG.test(word) ? wordsOfHashtag(word) : word));
}

/** The topic without emoji, links, chatter and labels. A hashtag may be its only word, so it is read first. */
function typedWords(topic: string): string {
  const plain = topic
    .normalize("NFKC")
    .replace(/[‘’]/g, "'")
    .replace(/https?:\/\/\S+/g, " ")
    .replace(/[^\p{L}\p{M}\p{N}\p{Sc}.,:;?!'#%&+@/()|_=°–—-]|\uFE0F|\u20E3/gu, " ")
    .replace(/(?<!\d)\(|(?<!\(\w)\)/g, " ")
    .replace(CHATTER, " ")
    .replace(/\.{2,}|!+/g, " ")
    .replace(/\?+/g, "?");
  const text = withoutHashtags(plain.split(" ").filter(Boolean)).join(" ");
  return text.replace(/ ([,.?:;])(?= |$)/g, "$1").replace(/^[ ,.:;?'|–—-]+|[ ,.:;|–—-]{1,9}$/g, "");
}

const mendSlips = (text: string): string => SLIPS.reduce((mended, [slip, meant]) => mended.replace(slip, meant), text);

/** "ur best friend" has a noun to come, and "ur bored at work" has none. */
function opensANoun(words: readonly string[]): boolean {
  const end = words.findIndex((word) => isFunctionWord(word));
  return words.slice(0, end < 0 ? undefined : end).some((word) => isNoun(word) && !isGerund(word));
}

/** In a shouted topic a lone "U" is shorthand. Elsewhere a capital letter is itself: "plan B", "R tutorial". */
function writtenOut(text: string): string {
  const shouted = text === text.toUpperCase();
  const words = (shouted ? text.toLowerCase() : text)
    .split(" ")
    .map((word, at, all) =>
      word === "ur" && !opensANoun(all.slice(at + 1))
        ? "you're"
        : (SHORTHAND.get(word.length > 1 ? word.toLowerCase() : word) ?? word),
    );
  const plain = mendSlips(spellOut(words.join(" ")));
  return shouted ? plain.toUpperCase().replaceAll(" VS ", " vs ") : plain;
}

/** Reads a topic as people type it. A word that also stands in `trusted` text is never respelled. */
export function cleanTopic(topic: string, trusted = ""): CleanTopic {
  const bare = typedWords(topic);
  const corrections: CleanTopic["corrections"] = [];
  const text = restoreCase(writtenOut(bare.replace(LEAD_IN, "") || bare)).replace(LOWER_CASE_WORD, (word) => {
    const meant = correctSpelling(word, bare.includes(" "));
    if (meant === word || trusted.includes(word)) return word;
    corrections.push([word, meant]);
    return meant;
  });
  // A mended word may be a name, or complete a slip such as "restaurant style".
  return { text: corrections.length > 0 ? restoreCase(mendSlips(text)) : text, corrections };
}
