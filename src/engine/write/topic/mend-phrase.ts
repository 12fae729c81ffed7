import { findTerm } from "../kinds/lexicon.ts";
import { isFunctionWord, isGerund, isNoun, isPlural } from "../sentence/lexicon.ts";
import { withArticle } from "./inflect.ts";
import { type Rewrite, rewrites } from "./notation.ts";
import { isActivity } from "./read-activity.ts";
import { isPlaceName, readNoun } from "./read-noun.ts";
import { splitClause } from "./split-clause.ts";

/** What a search adds after its subject, and the wording that joins the two. A colon sets the rest aside. */
const LOOSE_ENDS = rewrites`
  ^(.+?),? (?:(?:is it|are they) )?((?:(?:still|even|really|actually) )?worth it)(?: or not|(?: in)? 202\d)?\??$ => "is $1 $2"
  ^(.+?),? (is|are|does|do|can|will) (?:it|they) ((?:\w+ )?\w+)\??$ => "$2 $1 $3" e.g. keto does it work
  ^(.+?),? ((?:where|how|when) to (?:buy|find|start|get|make|use|clean|choose))\??$ => "$2 $1" e.g. yarn where to buy
  ^(.+?),? ((?:what|how|why|where|which)(?:'s)?(?: .+|\??$)|(?:is|does) (?:it|this|that) .+|(?:should|can|do|am) I .+) => "$1: $2"
  ^(.+) no ((?!(?:more|one|longer|matter|way|good|joke)\b)\S+(?: \S+)?)$ => "$1 with no $2" e.g. pizza no yeast
  ^(.+?) (?:for )?beginner(?: friendly)?$ => "$1 for beginners"
  ^(\w+ing .+) first time$ => "$1 for the first time"
  ^(.+) last minute$ => "$1 at the last minute"
  ^((?:\w+ing|how to|learn|lose|get) (?!keep|stay|look|feel|be|mak).+) quick$ => "$1 quickly"
  ^((?!how |why )[a-z]\S*(?: [a-z]\S*)+) ((?:[A-Z]\S* ?)+)$ => "$1 in $2" e.g. apartment hunting NYC`;

/** After these, a question or a "no" belongs to the phrase: "teaching kids how to read", "saying no". */
const TAKES_MORE =
  /^(?:is|are|can|do|does|should|will|if|when|what|why|who|which|where|I|we)\b|[:,.?]|\b(?:teach|show|tell|ask|learn|know|explain|figur|decid|understand|guess|wonder|see|reason|choos|say|find|forget|remember)(?:e?s?|ing)\b|\b(?:need|hav|tak|get|spend|go|visit|explor|leav|downtown|rural|\w+ern|north|south|east|west|central|ancient)(?:e?s?|t?ing)$/;

/** "For small apartment", "as beginner". */
const BARE_TAIL = /(?<=\S (for|with|without|as|in|on) )(?:[a-z]+ ){0,2}?[a-z]+(?=$| (?:for|with|without|in|on|at) )/g;
const ALWAYS_ONE =
  /(?:^| )(?:budget|beginner|toddler|baby|newborn|teenager|student|freshman|adult|woman|man|apartment|room|small space|kitchen|bathroom|bedroom|yard|balcony|ceiling|job|dog|cat|puppy|car)$/;

/** Whether the text's last word needs nothing after it. */
export const isFinished = (text: string): boolean =>
  !isFunctionWord(text.toLowerCase().split(" ").at(-1) ?? "") || / (?:it|me|you|them)$/.test(text);

function withEndJoined(text: string, [looseEnd, joined]: Rewrite): string {
  const [, subject = "", end = ""] = [...text.matchAll(looseEnd)][0] ?? [];
  const last = subject.split(" ").at(-1) ?? "";
  if (!subject || TAKES_MORE.test(subject) || !isFinished(subject)) return text;
  if (joined === "$1 in $2" && !(isNoun(last) && isPlaceName(end))) return text;
  const isAsked = !joined.startsWith("$1");
  if (
    subject.startsWith("how ")
      ? isAsked || joined.includes(":")
      : !joined.includes(":") && splitClause(isAsked ? subject : text)
  )
    return text;
  if (!isAsked || isActivity(subject)) return text.replace(looseEnd, joined);
  const asked = text
    .replace(looseEnd, joined)
    .replace(subject, () => (readNoun(subject).mayNeedArticle ? withArticle(subject) : subject));
  return isPlural(last) ? asked.replace(/^is /, "are ").replace(/^does /, "do ") : asked;
}

function withTailArticle(noun: string, preposition: string): string {
  const words = noun.split(" ");
  if (/^(?:night|day|early|late|morning) shift$/.test(noun)) return `the ${noun}`;
  const isBare = !words.some(
    (word) => isFunctionWord(word) || isGerund(word) || /^(?:one|first|second|next|last|own)$/.test(word),
  );
  const isRole = preposition === "as" && !isPlural(noun) && findTerm(words)?.form === "countable";
  return isBare && (isRole || ALWAYS_ONE.test(noun)) ? withArticle(noun) : noun;
}

/** Puts back the small words and the order that a search leaves out. */
export function mendPhrase(text: string): string {
  return LOOSE_ENDS.reduce(withEndJoined, text).replace(BARE_TAIL, withTailArticle);
}
