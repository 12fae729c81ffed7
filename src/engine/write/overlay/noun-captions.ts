import { isFunctionWord, isNumber } from "../sentence/lexicon.ts";
import { PREPOSITIONS, TIME_UNITS, TIMES } from "../sentence/word-lists.ts";
import { isAny, keyAt, keys, nextKey, say, type Words } from "../sentence/words.ts";
import { type Caption, MOST_WORDS } from "./caption.ts";
import { nounSpans } from "./noun-spans.ts";

const JOINS_NOUNS = /^(?:of|in|on|at|for|with|without|after|before|from|about|vs|and|under|per)$/;
const FORM = {
  ban: 1.5,
  noun: -0.5,
  bareFigure: -2.5,
  unfinished: -2,
  afterPreposition: -1.5,
  first: 0.5,
  eachJoin: -0.5,
};

/** The things that a sentence names, alone and with what qualifies them. A line that `warns` names only the thing to beware of. */
export function nounCaptions(words: Words, warns: boolean): Caption[] {
  const spans = nounSpans(words);
  const denies = !warns && words.some(({ key }) => key === "not" || key === "never" || key.endsWith("n't"));
  const captions: Caption[] = [];
  for (const [first, { from }] of spans.slice(0, warns ? 1 : undefined).entries()) {
    for (const [joins, { to }] of spans.slice(first, first + MOST_WORDS).entries()) {
      const kept = words.slice(from, to);
      const form = formOf(words, from, to) + (first === 0 ? FORM.first : 0) + FORM.eachJoin * joins;
      // "Under 30" means nothing by itself, and one side of a "than" may be the loser.
      const isScrap =
        PREPOSITIONS.has(keyAt(kept, 0)) ||
        /\bthan\b/.test(keys(words.slice(0, from))) ||
        / and \d+$| old and \w+$|^\d+ times$/.test(keys(kept));
      if (!isScrap) captions.push({ text: `${warns ? "warning: " : ""}${say(kept)}`, kept, form });
      // "Never feed bread to the ducks" says what "Warning: bread" does not.
      const recipient = warns && nextKey(words, to - 1) === "to" && spans[first + joins + 1];
      if (recipient && recipient.from === to + 1) {
        const ban = words.slice(0, recipient.to);
        captions.push({ text: say(ban), kept: ban, form: FORM.ban });
      }
      // Under a denial, "new clothes in two years" would say the opposite of the line.
      if ((denies && nextKey(words, to - 1) !== "of") || !continues(words, to, spans[first + joins + 1]?.from)) break;
    }
  }
  return captions;
}

function formOf(words: Words, from: number, to: number): number {
  const namesNothing = words
    .slice(from, to)
    .every(({ key }) => isNumber(key) || isFunctionWord(key) || TIME_UNITS.has(key) || key === "time");
  const previous = keyAt(words, from - 1);
  return (
    (namesNothing ? FORM.bareFigure : FORM.noun) +
    (/^(?:of|than|to|as)$/.test(nextKey(words, to - 1)) ? FORM.unfinished : 0) +
    (PREPOSITIONS.has(previous) || previous === "than" ? FORM.afterPreposition : 0)
  );
}

/** True where the noun at `next` qualifies the one that ends at `to`: "a jar of honey", "$5 a day", "3 times the price". */
function continues(words: Words, to: number, next = -1): boolean {
  const joint = nextKey(words, to - 1);
  if (next === to + 1) return JOINS_NOUNS.test(joint);
  const isRate = /^(?:an?|every)$/.test(joint) && isAny(keyAt(words, to + 1), TIMES, TIME_UNITS);
  return next === to && joint !== "" && (isRate || keyAt(words, to - 1) === "times");
}
