import { findTerm, isLexiconWord } from "../kinds/lexicon.ts";
import { isFunctionWord, isGerund, isNoun } from "../sentence/lexicon.ts";
import { spellOut } from "../sentence/spell-out.ts";
import { PARTICLES, PREPOSITIONS } from "../sentence/word-lists.ts";
import { correctSpelling } from "./correct-spelling.ts";
import { isEverydayWord, isWord } from "./dictionary.ts";
import { capitalize } from "./inflect.ts";
import { isFinished, mendPhrase } from "./mend-phrase.ts";
import { rewritten } from "./notation.ts";
import { restoreCase } from "./restore-case.ts";
import { CHATTER, FEED_TAG, LEAD_IN, SHORTHAND, SIGN_OFF, SLIPS } from "./typing-habits.ts";

export interface CleanTopic {
  /** As it would stand in the middle of a sentence. Empty when nothing but decoration was typed. */
  text: string;
  corrections: [typed: string, meant: string][];
}

const LONGEST_ACRONYM = 5;
const PLAIN_WORD = /(?<![\p{L}\d'.])(?:[A-Z]?[a-z]+|[A-Z]+)(?![\p{L}'\d]|\.\w)/gu;
const STRETCHED = /\b([a-z]{1,20}?)([a-z])\2{2,12}([a-z]{0,3})\b/g;
const WORD_PAIR = /\b([a-z]{3,12}) (?=([a-z]{3,12})\b)/g;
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

/** "Helppp" is "help", and "goood" is "good". */
function unstretched(_: string, start: string, letter: string, end: string): string {
  const doubled = start + letter + letter + end;
  return isEverydayWord(doubled) && doubled.length > 3 ? doubled : start + letter + end;
}

/** The topic without emoji, links, chatter and labels. A hashtag may be its only word, so it is read first. */
function typedWords(topic: string): string {
  const plain = topic
    .normalize("NFKC")
    .replace(/[‘’]/g, "'")
    .replace(/https?:\/\/\S+/g, " ")
    .replace(/[^\p{L}\p{M}\p{N}\p{Sc}.,:;?!'#%&+@/()|_=°–—-]|\uFE0F|\u20E3/gu, " ")
    .replace(/(?<!\d)\(|(?<!\(\w)\)/g, " ")
    .replace(STRETCHED, unstretched)
    .replace(CHATTER, " ")
    .replace(/\.{2,}|!+/g, " ")
    .replace(/\?+/g, "?");
  const text = withoutHashtags(plain.split(" ").filter(Boolean)).join(" ");
  return text.replace(/ ([,.?:;])(?= |$)/g, "$1").replace(/^[ ,.:;?'|–—-]+|[ ,.:;|–—-]{1,9}$/g, "");
}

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
      word === "ur" && !PREPOSITIONS.has(all[at - 1] ?? "") && !opensANoun(all.slice(at + 1))
        ? "you're"
        : (SHORTHAND.get(word.length > 1 ? word.toLowerCase() : word) ?? word),
    );
  const plain = spellOut(words.join(" "));
  return shouted ? plain.toUpperCase().replaceAll(" VS ", " vs ") : plain;
}

/** "Kettle bell" and "home made" are one word, since the lexicon has that word and not the pair. */
function closedUp(pair: string, first: string, second: string): string {
  const isOneWord =
    isLexiconWord(first + second) && !isFunctionWord(first) && !isFunctionWord(second) && !PARTICLES.has(second);
  return isOneWord && !findTerm([first, second])?.text.includes(" ") ? first : pair;
}

/** A capital shows a name, unless it only opens the topic or most words have one. */
function respelled(text: string, trusted: string, corrections: CleanTopic["corrections"]): string {
  const words = text.toLowerCase().split(" ");
  const isTitled = !/(?:^| )\p{Ll}{5}/u.test(text);
  const isShouted = words.length > 2 && text === text.toUpperCase();
  const mend = (typed: string, at: number): string => {
    const word = typed.toLowerCase();
    const mayBeName = typed !== word && (at === 0 || isTitled);
    if (typed !== word && !(mayBeName && (word.length > LONGEST_ACRONYM || isShouted || typed !== typed.toUpperCase())))
      return typed;
    const meant = correctSpelling(word, words[at - 1] ?? "", words[at + 1] ?? "", mayBeName || words.length === 1);
    if (
      meant === word ||
      trusted
        .toLowerCase()
        .split(/[^a-z]+/)
        .includes(word)
    )
      return typed;
    corrections.push([word, meant]);
    words[at] = meant;
    return typed === word ? meant : typed === typed.toUpperCase() ? meant.toUpperCase() : capitalize(meant);
  };
  return text
    .split(" ")
    .map((token, at) => token.replace(PLAIN_WORD, (word) => mend(word, at)))
    .join(" ");
}

function withoutSignOffs(text: string): string {
  const rest = text.replace(SIGN_OFF, "");
  return rest !== text && isFinished(rest) ? withoutSignOffs(rest) : text;
}

/** Reads a topic as people type it. A word that also stands in `trusted` text is never respelled. */
export function cleanTopic(topic: string, trusted = ""): CleanTopic {
  const corrections: CleanTopic["corrections"] = [];
  const typed = writtenOut(typedWords(topic));
  const spelled = respelled(withoutSignOffs(typed.replace(LEAD_IN, "")), trusted, corrections).replace(
    WORD_PAIR,
    closedUp,
  );
  return { text: mendPhrase(withoutSignOffs(rewritten(restoreCase(spelled), SLIPS))), corrections };
}
