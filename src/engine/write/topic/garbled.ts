import { findTerm } from "../kinds/lexicon.ts";
import { auxiliaryOf, isAdjective, isFunctionWord, isGerund, isNoun, isPast, verbOf } from "../sentence/lexicon.ts";
import { SUBJECT_PRONOUNS, WH_WORDS } from "../sentence/word-lists.ts";
import { isActivity } from "./read-activity.ts";
import { LIVING, OPENS_A_TAIL } from "./word-classes.ts";

const LONGEST_TERM = 3;
const LONGEST_HEAD = 6;
const LEAVES_IT_UNFINISHED = /^(?:an?|the|your|my|and|or|but|how|why|what|very|too|so|not|no)$/;

/**
 * Whether words that are no sentence, question or list fail to be a noun phrase too: "dog scared fireworks",
 * "wifi slow why". Only the words before a tail are judged, since a tail may hold a clause.
 */
export function isGarbled(phrase: string): boolean {
  const words = phrase.split(" ");
  const isName = [words[0], words.at(-1)].every((word) => /^\p{Lu}/u.test(word ?? ""));
  if (words.length < 3 || isName || findTerm(words)?.text === phrase) return false;
  if (LEAVES_IT_UNFINISHED.test(words.at(-1) ?? "")) return true;
  if (isActivity(phrase)) return false;
  const tailAt = words.findIndex(
    (word, at) => at > 0 && (OPENS_A_TAIL.test(word) || /^(?:I|we|where|which)$/.test(word)),
  );
  const head = tailAt < 0 ? words : words.slice(0, tailAt);
  const [first = "", second = "", last = ""] = [head[0], head[1], head.at(-1)];
  const holdsAClause = head.some(
    (word, at) =>
      at > 0 &&
      (WH_WORDS.has(word) || SUBJECT_PRONOUNS.has(word) || (word.length > 3 && auxiliaryOf(word) && word !== "will")),
  );
  const lacksAVerb = LIVING.test(first) && isPast(second) && verbOf(second)?.base !== second && second !== "led";
  const endsInNoNoun = tailAt < 0 && !findTerm(words) && isAdjective(last) && !isNoun(last) && !isGerund(last);
  return (
    holdsAClause || lacksAVerb || endsInNoNoun || head.filter((word) => !isFunctionWord(word)).length > LONGEST_HEAD
  );
}

/** The first run of words that the lexicon has lines for. One word, such as "dog", is too little to go on. */
export function firstKnownSubject(text: string): string | undefined {
  const words = text.split(" ");
  for (const at of words.keys()) {
    for (let length = LONGEST_TERM; length > 1; length--) {
      const span = words.slice(at, at + length);
      const term = findTerm(span);
      // In "dog grooming van" the term only describes another noun.
      const describesNext = findTerm(words.slice(at + length, at + length + 1))?.form === "countable";
      if (term?.kind && !describesNext && span.length > 1 && term.text.split(/[ -]/).length === span.length)
        return span.join(" ");
    }
  }
  return undefined;
}
