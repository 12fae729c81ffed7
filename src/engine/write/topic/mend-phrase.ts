import { findTerm } from "../kinds/lexicon.ts";
import { isFunctionWord, isGerund, isNoun, isPlural } from "../sentence/lexicon.ts";
import { withArticle } from "./inflect.ts";
import { isActivity } from "./read-activity.ts";
import { isPlaceName, readNoun } from "./read-noun.ts";
import { splitClause } from "./split-clause.ts";

/** A sentence of its own, or a phrase that takes a clause: its words are not loose, wherever they stand. */
const TAKES_A_CLAUSE =
  /^(?:is|are|can|do|does|should|will|if|when|what|why|who|which|where|I|we)\b|\b(?:teach|show|tell|ask|learn|know|explain|figur|decid|understand|guess|wonder|see|reason|choos|say|mak|find|forg|rememb)(?:e?s?|ing)\b(?<! making)/i;

/** A question typed after its subject, and the order that it has in a sentence. */
const QUESTIONS_AFTER: readonly (readonly [RegExp, string])[] = [
  [/^(.+?),? (?:(?:is it|are they) )?((?:(?:still|even|really|actually) )?worth it)(?: or not)?\??$/, "is $1 $2"],
  [/^(.+?),? (is|are|does|do|can|will) (?:it|they) ((?:\w+ )?\w+)\??$/, "$2 $1 $3"],
  [/^(.+?),? ((?:where|how|when) to (?:buy|find|start|get|make|use|clean|choose))\??$/, "$2 $1"],
  [
    /^(.+?),? (?=(?:what|how|why|where|which)(?:'s)?(?: |\??$)|(?:is|does) (?:it|this|that) |(?:should|can|do|am) I )/,
    "$1: ",
  ],
];

/** Words that a search adds at the end, and the phrase that joins them on. */
const LOOSE_TAILS: readonly (readonly [RegExp, string])[] = [
  [/ no (?!(?:more|one|longer|matter|way|good|joke)\b)(?=\S+(?: \S+)?$)/, " with no "],
  [/ (?:for )?beginner(?: friendly)?$/, " for beginners"],
  [/(?<! (?:first|second|very)) first time$/, " for the first time"],
  [/ last minute$/, " at the last minute"],
  [/(?<=^\w+ing .+|^how to .+)(?<!\b(?:keep|stay|look|feel|be|mak)\w* .*) (quick|proper)$/, " $1ly"],
];

/** "For small apartment", "as beginner". */
const BARE_TAIL =
  /(?<=\S (for|with|without|as|in|on|after|before) )(?:[a-z]+ ){0,2}?[a-z]+(?=$| (?:for|with|without|in|on|at) )/g;
const ALWAYS_ONE =
  /^(?:budget|beginner|toddler|baby|newborn|teenager|student|adult|woman|man|apartment|room|space|kitchen|bathroom|bedroom|yard|balcony|job|dog|cat|puppy|car)$/;
const SHIFT = /^(?:night|day|early|late|morning|graveyard) shift$/;

/** A word that needs nothing after it. */
export const canEndAPhrase = (word: string): boolean =>
  !isFunctionWord(word.toLowerCase()) || /^(?:it|me|you|them)$/.test(word);

const lastWordOf = (text: string): string => text.slice(text.lastIndexOf(" ") + 1);

function withQuestionFirst(text: string): string {
  for (const [question, order] of QUESTIONS_AFTER) {
    const subject = question.exec(text)?.[1];
    if (!subject || /[:,.?]|^how /.test(subject) || TAKES_A_CLAUSE.test(subject) || !canEndAPhrase(lastWordOf(subject)))
      continue;
    const isSentence = splitClause(subject) !== undefined;
    if (isSentence && !order.includes(":")) continue;
    const isBare = !isActivity(subject) && readNoun(subject).mayNeedArticle && !order.includes(":");
    const asked = text.replace(
      question,
      order.replace("$1", isBare ? withArticle(subject).replace(subject, "$$1") : "$$1"),
    );
    return isPlural(lastWordOf(subject)) && !isActivity(subject)
      ? asked.replace(/^is /, "are ").replace(/^does /, "do ")
      : asked;
  }
  return text;
}

function withTailJoined(text: string, [tail, joined]: readonly [RegExp, string]): string {
  const head = text.slice(0, Math.max(0, text.search(tail)));
  const last = lastWordOf(head);
  const takesAnObject = /^(?:say|tell|need|have|having|take|get|mak(?:e|ing)|spend|go|want|mean)(?:s|ing)?$/.test(last);
  const isLoose = head !== "" && canEndAPhrase(last) && !takesAnObject && !/[,:]$|^(?:I|we) /.test(head);
  return isLoose && (head.startsWith("how ") || !splitClause(head)) ? text.replace(tail, joined) : text;
}

function withTailArticle(noun: string, preposition: string): string {
  const words = noun.split(" ");
  if (SHIFT.test(noun)) return `the ${noun}`;
  if (
    words.some((word) => isFunctionWord(word) || isGerund(word) || /^(?:one|two|first|next|last|own)$/.test(word)) ||
    isPlural(noun)
  )
    return noun;
  const isCountable = preposition === "as" ? isNoun(noun) && findTerm(words)?.form === "countable" : false;
  return isCountable || (ALWAYS_ONE.test(words.at(-1) ?? "") && noun !== "space") ? withArticle(noun) : noun;
}

/** "Apartment hunting NYC" is in NYC, while "visiting Rome" and "backpacking Europe" have their object. */
function withPlaceJoined(text: string): string {
  const [, head = "", place = ""] = /^([a-z]\S* (?:[a-z]\S* )*?[a-z]\S*) ((?:\p{Lu}\S* ?)+)$/u.exec(text) ?? [];
  const last = lastWordOf(head);
  const isLoose =
    isNoun(last) &&
    !/^(?:how|why) |(?:visit|explor|leav|see|mov|tour|downtown|rural|ern|north|south|east|west|central|ancient)\w*$/.test(
      head,
    );
  return isLoose && isPlaceName(place) && !splitClause(text) ? `${head} in ${place}` : text;
}

/** Puts back the small words and the order that a search leaves out. */
export function mendPhrase(text: string): string {
  return withPlaceJoined(LOOSE_TAILS.reduce(withTailJoined, withQuestionFirst(text))).replace(
    BARE_TAIL,
    withTailArticle,
  );
}
