import { findTerm } from "../kinds/lexicon.ts";
import { isBaseVerb, isFunctionWord, isGerund, isNoun, isPlural } from "../sentence/lexicon.ts";
import { PREPOSITIONS } from "../sentence/word-lists.ts";
import { splitAtBreak } from "./garbled.ts";
import { withArticle } from "./inflect.ts";
import { type Rewrite, rewrites } from "./notation.ts";
import { isActivity } from "./read-activity.ts";
import { isPlaceName, readNoun } from "./read-noun.ts";
import { splitClause } from "./split-clause.ts";

/** What a search adds after its subject, and the wording that joins the two. A colon sets the rest aside. */
const LOOSE_ENDS = rewrites`
  ^(.+?),? (?:(?:is it|are they) )?((?:(?:still|even|really|actually) )?worth it)(?:(?: in)? 202\d)?\??$ => "is $1 $2"
  ^(.+?),? (is|are|does|do|can|will) (?:it|they) ((?:\w+ )?\w+)\??$ => "$2 $1 $3" e.g. keto does it work
  ^(.+?),? ((?:where|how|when) to (?:buy|find|start|get|make|use|clean|choose))\??$ => "$2 $1" e.g. yarn where to buy
  ^(.+?),? ((?:what|how|why|where|which|(?:who|when)(?= to ))(?:'s .+| (?:to|do|does|is|are|should|actually|works|often|much|long|ones?|you actually)\b.*|\??$)|(?:is|does) (?:it|this|that) .+|(?:should|can|do|am) I .+) => "$1: $2"
  ^(\S.+ (?:mistakes|questions|red flags|tips|hacks)) ((?!(?:\S+ ){0,2}(?:\S+s|people|I|you|we|to|that|for|of|in|on|at|and|with|when|from|about|as|by|are|before|after|nobody|every\w*|most|an?|the|your|my|no)\b)\S+(?: \S+){1,2}|don't get \w+)$ => "$1: $2"
  ^(.+) no ((?!(?:more|one|longer|matter|way|good|joke)\b)\S+(?: \S+)?)$ => "$1 with no $2" e.g. pizza no yeast
  ^(.+?)(?<!absolute|complete|total) (?:for )?beginner(?: friendly)?$ => "$1 for beginners"
  ^((?:\w+ )?\w+ing(?: .+)?) first time$ => "$1 for the first time"
  ^(.+) last minute$ => "$1 at the last minute"
  ^((?:\w+ing|how to|learn|lose|get) (?!keep|stay|look|feel|be|mak).+) quick$ => "$1 quickly"
  ^((?!how |why )[a-z]\S*(?: [a-z]\S*)+) ((?:[A-Z]\S* ?)+)$ => "$1 in $2" e.g. apartment hunting NYC`;

/** After these, a question or a "no" belongs to the phrase: "teaching kids how to read", "saying no". */
const TAKES_MORE =
  /^(?:is|are|can|do|does|should|will|if|when|what|why|who|which|where|I|we)\b|[:,.?]|\b(?:teach|show|tell|ask|learn|know|explain|figur|decid|understand|guess|wonder|see|reason|choos|say|find|forget|remember)(?:e?s?|ing)\b|\b(?:need|hav|tak|get|spend|go|visit|explor|leav|downtown|rural|\w+ern|north|south|east|west|central|ancient)(?:e?s?|t?ing)$/;
/** "For small apartment", "as beginner", "won't use litter box", "cat scratching couch". */
const BARE_NOUN =
  /(?<=\S (for|with|without|as|in|on|(?<=won't )\w+|(?<=\b(?:cat|dog|puppy|kitten) )(?:scratch|chew|bit|eat)ing) )(?:[a-z]+ ){0,2}?[a-z]+(?=$|:| (?:for|with|without|in|on|at|who) )/g;
const NOT_A_DEED_AFTER_HOW =
  /^how (?:come|long|fast|slow|well|close|cool|warm|low|dry|people)\b|\b(?:is|are|should|can|do|does|works?|happens?|affects?|changed?s?)\b(?<!^how change)|^how \S+ \S+s$/;
const GOES_BARE = /^(?:one|first|second|next|last|own|up|out|off|down|bed|school|class|campus|camera)$/;
const SHIFT = /^(?:night|day|early|late|morning) shift$/;
const ALWAYS_ONE =
  /(?:^| )(?:budget|beginner|toddler|baby|newborn|teenager|student|freshman|adult|woman|man|apartment|room|small space|kitchen|bathroom|bedroom|yard|balcony|ceiling|job|dog|cat|puppy|car|pan|acre|(?:boy|girl)friend)$/;

/** Whether the text's last word needs nothing after it. */
export const isFinished = (text: string): boolean =>
  !isFunctionWord(text.toLowerCase().split(" ").at(-1) ?? "") || / (?:it|me|you|them|turn on|log in)$/.test(text);

function withEndJoined(text: string, [looseEnd, joined]: Rewrite): string {
  const [, subject = "", end = ""] = [...text.matchAll(looseEnd)][0] ?? [];
  const [last = "", mended] = [subject.split(" ").at(-1), text.replace(looseEnd, joined)];
  if (!subject || TAKES_MORE.test(subject) || !isFinished(subject)) return text;
  if (joined === "$1 in $2" && !(isNoun(last) && isPlaceName(end))) return text;
  if (joined.startsWith("$1 ")) return subject.startsWith("how ") || !splitClause(text) ? mended : text;
  if (subject.startsWith("how ") || (!joined.includes(":") && splitClause(subject))) return text;
  if (joined.includes(":") || isActivity(subject)) return mended;
  if (isPlural(last)) return mended.replace(/^is /, "are ").replace(/^does /, "do ");
  const { mayNeedArticle, slots } = readNoun(subject);
  return mended.replace(subject, () => (mayNeedArticle ? withArticle(subject) : slots.x.text));
}

function withTailArticle(noun: string, before: string): string {
  const words = noun.split(" ");
  if (words.some((it) => isFunctionWord(it) || isGerund(it) || GOES_BARE.test(it)) || isPlural(noun)) return noun;
  const term = findTerm(words);
  const isCountable = term?.form === "countable";
  if (SHIFT.test(noun) || (isCountable && !PREPOSITIONS.has(before))) return `the ${noun}`;
  const isOne = ALWAYS_ONE.test(noun) || (isCountable && (before === "as" || term.text.includes(" ")));
  return isOne && PREPOSITIONS.has(before) ? withArticle(noun) : noun;
}

/** "How fold a sheet" asks how to, and "how change happens" does not. */
function withHowTo(text: string): string {
  const [, verb = "", rest = ""] = /^how (\w+) (.+)/.exec(text) ?? [];
  const isDeed = isBaseVerb(verb) && !isFunctionWord(verb) && !NOT_A_DEED_AFTER_HOW.test(text);
  return isDeed && !splitClause(`${verb} ${rest}`) ? `how to ${verb} ${rest}` : text;
}

/** Puts back the small words and the order that a search leaves out, and sets aside what then still hangs loose. */
export function mendPhrase(text: string): string {
  const mended = LOOSE_ENDS.reduce(withEndJoined, withHowTo(text)).replace(BARE_NOUN, withTailArticle);
  const [sure, rest] = splitAtBreak(/^how to ([^,:?]+)$/.exec(mended)?.[1] ?? "", true);
  return rest && sure.includes(" ") ? `how to ${sure}: ${rest}` : mended;
}
