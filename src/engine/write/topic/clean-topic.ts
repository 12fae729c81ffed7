import { isPast, isPerson } from "../sentence/lexicon.ts";
import { spellOut } from "../sentence/spell-out.ts";
import { correctSpelling } from "./correct-spelling.ts";
import { isWord } from "./dictionary.ts";
import { capitalize } from "./inflect.ts";
import { isFinished, mendPhrase } from "./mend-phrase.ts";
import { rewritten } from "./notation.ts";
import { restoreCase } from "./restore-case.ts";
import { CHATTER, FEED_TAG, LEAD_IN, SHORTHAND, SIGN_OFF, SLIPS } from "./typing-habits.ts";
import { LIVING } from "./word-classes.ts";

export interface CleanTopic {
  /** As it would stand in the middle of a sentence. Empty when nothing but decoration was typed. */
  text: string;
  corrections: [typed: string, meant: string][];
}

const PLAIN_WORD = /(?<![\p{L}\d'.])[A-Z]?[a-z]+(?![\p{L}'\d]|\.\w)/gu;
/** "Helppp" loses all its extra letters, and "goood" all but one. */
const STRETCHED = /(?<=[a-z])([a-z])\1{2,12}\b|\B(([a-z])\3)\3{1,12}/g;
const MOST_SIGN_OFFS = 4;
const HASHTAG = /^#\p{L}/u;
const WORD_BOUNDARY = /(?<=\p{Ll})(?=\p{Lu})|_/gu;

const isLongWord = (word: string): boolean => word.length > 2 && isWord(word);

/** "#MealPrep" and "#mealprep" are both "meal prep". */
function wordsOfHashtag(hashtag: string): string {
  const tag = hashtag.slice(1).replace(WORD_BOUNDARY, " ").toLowerCase();
  if (isWord(tag) || restoreCase(tag) !== tag) return tag;
  const cut = [...tag].findLastIndex((_, at) => [tag.slice(0, at), tag.slice(at)].every(isLongWord));
  return cut > 0 ? `${tag.slice(0, cut)} ${tag.slice(cut)}` : tag;
}

/** Trailing hashtags are labels and go, unless they are all there is. One inside the phrase is a word. */
function withoutHashtags(words: string[]): string[] {
  const kept = words.filter((word) => !(HASHTAG.test(word) && FEED_TAG.test(word.slice(1))));
  const lastPlain = kept.findLastIndex((word) => !HASHTAG.test(word));
  if (lastPlain < 0) return (kept.length > 0 ? kept : words).slice(0, 1).map(wordsOfHashtag);
  const end = lastPlain + (/^(?:for|to|of|with|about|on|in|a|the|my|your)$/i.test(kept[lastPlain] ?? "") ? 2 : 1);
  return kept.slice(0, end).map((word) => (HASHTAG.test(word) ? wordsOfHashtag(word) : word));
}

/** The topic without emoji, links, chatter and labels. A hashtag may be its only word, so it is read first. */
function typedWords(topic: string): string {
  const plain = topic
    .normalize("NFKC")
    .replace(/[‘’]/g, "'")
    .replace(/https?:\/\/\S+/g, " ")
    .replace(/[^\p{L}\p{M}\p{N}\p{Sc}.,:;?!'#%&+@/()|_=°–—-]|\uFE0F|\u20E3/gu, " ")
    .replace(/(?<!\d)\(|(?<!\(\w)\)/g, " ")
    .replace(STRETCHED, "$1$2")
    .replace(CHATTER, " ")
    .replace(/\.{2,}|!+/g, " ")
    .replace(/\?+/g, "?");
  const text = withoutHashtags(plain.split(" ").filter(Boolean)).join(" ");
  return text.replace(/ ([,.?:;])(?= |$)/g, "$1").replace(/^[ ,.:;?'|–—-]+|[ ,.:;|–—-]{1,9}$/g, "");
}

/** A capital shows a name, unless it only opens the topic or every long word has one. */
function respelled(text: string, trusted: string, corrections: CleanTopic["corrections"]): string {
  const words = text.toLowerCase().split(" ");
  const isTitled = !/(?:^| )\p{Ll}{5}/u.test(text);
  return text.replace(PLAIN_WORD, (typed, offset: number) => {
    const [word, at] = [typed.toLowerCase(), text.slice(0, offset).split(" ").length - 1];
    if (typed !== word && at > 0 && !isTitled) return typed;
    const meant = correctSpelling(word, words[at - 1] ?? "", words[at + 1] ?? "", typed !== word || !words[1]);
    if (meant === word || new RegExp(`\\b${word}\\b`, "i").test(trusted)) return typed;
    corrections.push([word, meant]);
    words[at] = meant;
    return typed === word ? meant : capitalize(meant);
  });
}

function withoutSignOffs(text: string, most = MOST_SIGN_OFFS): string {
  const rest = text.replace(SIGN_OFF, "");
  return most > 0 && rest !== text && isFinished(rest) ? withoutSignOffs(rest, most - 1) : text;
}

/** What follows "storytime" happened to the creator, who is often left out: "storytime dog ate my ring". */
function withTeller(text: string): string {
  const [, story = "", first = "", second = ""] = /^story ?time:? ((?:accidentally )?(\w+) (\w+).*)/i.exec(text) ?? [];
  if (isPast(first)) return `I ${story}`;
  return (LIVING.test(first) || isPerson(first)) && isPast(second) && first !== "I" ? `my ${story}` : text;
}

/** Reads a topic as people type it. A word that also stands in `trusted` text is never respelled. */
export function cleanTopic(topic: string, trusted = ""): CleanTopic {
  const corrections: CleanTopic["corrections"] = [];
  const typed = typedWords(topic);
  // In a shouted topic a lone "U" is shorthand. Elsewhere a capital letter is itself: "plan B", "R tutorial".
  const shouted = typed === typed.toUpperCase() && typed.includes(" ");
  const words = (shouted ? typed.toLowerCase() : typed).split(" ");
  const full = words.map((word) => SHORTHAND.get(word.length > 1 ? word.toLowerCase() : word) ?? word);
  const spelled = respelled(
    withoutSignOffs(withTeller(spellOut(full.join(" "))).replace(LEAD_IN, "")),
    trusted,
    corrections,
  );
  const cased = restoreCase(shouted ? spelled.toUpperCase().replaceAll(" VS ", " vs ") : spelled);
  const mended = rewritten(cased, SLIPS);
  // A mended word may be part of a name.
  return { text: mendPhrase(withoutSignOffs(mended === cased ? cased : restoreCase(mended))), corrections };
}
