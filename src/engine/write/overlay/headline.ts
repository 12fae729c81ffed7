import { type Captions, either, exactly, join } from "./caption.ts";
import { has, shape, type Token, type Tokens } from "./shape.ts";

const WORTH = { sum: 3.5, figure: 2.5, twist: 1.8, word: 1, slight: 0.4, date: 0.1 };
const MULTIPLE = /^(?:half|third|twice|doubled|tripled|halved)$/;
const FILLER = `(really|actually|very|simply|literally|basically|exactly|totally|honestly|also|truly|completely|ever|
  absolutely|quietly|secretly|genuinely|seriously|finally|already|currently|personally|entirely|definitely|silently|
  always|instantly|officially|constantly)`;
const PUFF = `(whole|entire|single|separate|actual|own|simple|tiny|huge|massive|different|exact|powerful|
  surprising|incredible|amazing|essential|proven|ultimate)`;
const ARTICLE = "(the|a|an|my|our|your)";
/** "A few" and "a third" are fixed. */
const LOOSE_ARTICLE = `${ARTICLE} (?!few|little|lot|bit|third|quarter|fifth|half|couple|one|hundred|thousand|million|
  dozen|way|rest|own|UNIT)_`;
const MODIFIER = "((?!GRAMMAR|UNIT|NUM|OWNER|PLURAL|TWIST|MORE|MOST|LATE|VERB|PARTICLE)_)";

/** What it costs in ease of reading to leave out the word after the "/". The first match counts. */
const SPARE_WORDS = (
  [
    // "Not really" is not "not", and "a very old" cannot lose its middle.
    [`NOT|a|an|almost|nearly / ${FILLER}`, Infinity],
    [`/ (${FILLER}|even (?=VERB)|way (?=too)) _`, 0.1],
    ["(^|(?!NOT)_) / just (?!as|like)_", 1],
    [`NUM|the|this|these|my|your|our|every / (${PUFF}|one) NOUN`, 0.2],
    // "Half the price" and "many of your" are fixed.
    ["half|twice|double|such|what|quite|not|SOME of?|NUM PLURAL / _", Infinity],
    // Past the start, only a plural or a mass noun reads well without its article.
    ["(?!of)_ / (my|our|your) ((?!GRAMMAR|PLURAL)_)? (?!VERB)(PLURAL|MASS) (?!NOUN)", 1],
    ["(?!of)_ / the (?!TIME|VERB)PLURAL (?!of|SUBJECT|that|NOUN)", 1],
    ["NUM / gallon|litre|liter|bedroom|inch|foot|pound|mile", Infinity],
    // A figure tells its thing apart without the word that describes it.
    [`NUM ${MODIFIER}? / ${MODIFIER}{1,2} (?!VAGUE|UNIT|LATE|ING)NOUN`, 0.7],
    [`my|our / (?!first|last|other)(?=ADJ)${MODIFIER} (?!VAGUE|UNIT|LATE|ING)NOUN`, 1],
    ["NOUN|NUM|SUBJECT|nobody / (has|have|had) ADV* (?!been)PAST (?!NOUN|… (since|for))", 0.2],
    ["VERB / (their|his|her) PLURAL", 1],
    // It reads as a telegram, which is better than losing the point.
    [`(?!of)_ / ${ARTICLE} NUM`, 0.8],
    [`(?!of)_ / ${LOOSE_ARTICLE} (?!VERB|ED|ING)NOUN`, 2.6],
    [`(?!of)_ / ${LOOSE_ARTICLE}`, 4.5],
  ] as const
).map(([pattern, cost]) => ({ shape: shape(pattern), cost }));
const MAY_BE_SPARE = new Set(`${FILLER} ${PUFF} ${ARTICLE} even just way has have had their his her`.match(/\w+/g));
const OPENING_ARTICLE = shape(LOOSE_ARTICLE);
const OPENING_ARTICLE_COST = 0.4;
/** Signs that stand for the words around a figure, in the order that they are called on. */
const SIGNS: readonly (readonly [words: RegExp, sign: string, cost: number])[] = [
  [/(?<!\d[ap]m) (?:an?|per|every) (?=\p{L}+$)/u, "/", 0.3],
  [/\b(?:less|fewer) than /, "under ", 0.1],
  [/\bmore than /, "over ", 0.1],
  [/(?<=\d%?) to (?=\S?\d)/, "-", 0.2],
  [/(?<=\d) of (?=\d{1,3}$)/, "/", 1.7],
  [/\b(?:about|around|roughly) (?=\S?\d)/, "~", 0.9],
];

/** The words in full, and without those that a headline leaves out. `opens` is true at the start of a caption. */
export function headline(words: Tokens, opens = false): Captions {
  return join(...words.map((_, at) => wordings(words, at, opens)));
}

/** The ways to put one word, with any punctuation before it. */
export function wordings(words: Tokens, at: number, opens: boolean): Captions {
  const token = words[at];
  if (!token) return [];
  const isLight = MAY_BE_SPARE.has(token.key);
  const kept = withSigns(token.short ?? token.text, isLight ? 0 : worthOf(token), token.place);
  const describes = has(words[at + 1], "NOUN") && !has(token, "GRAMMAR") && !has(token, "VERB") && !has(token, "NUM");
  const spare = (isLight || describes ? SPARE_WORDS : []).find(({ shape }) => shape.test(words, at));
  const cost = at === 0 && opens && OPENING_ARTICLE.test(words) ? OPENING_ARTICLE_COST : (spare?.cost ?? Infinity);
  const choices = cost === Infinity ? kept : [...kept, ...exactly("", -cost)];
  if (token.key === "and" && has(words[at + 1], "NUM")) return either(kept, exactly(",", -0.2));
  // A dash would count as a word.
  const mark = words[at - 1]?.mark.replace(/^ .*/, ":");
  return mark ? join(exactly(mark, 0, ""), choices) : choices;
}

function withSigns(text: string, points: number, place?: number): Captions {
  let captions = exactly(text, points, place);
  for (const [words, sign, cost] of text.includes(" ") && !text.startsWith('"') ? SIGNS : []) {
    if (!words.test(text)) continue;
    [text, points] = [text.replace(words, sign), points - cost];
    captions = either(captions, exactly(text, points, place));
  }
  return captions;
}

export function worthOf(token: Token): number {
  const { key, text } = token;
  if (MULTIPLE.test(key)) return WORTH.figure;
  if (has(token, "NUM")) {
    const isName = /-\p{L}|^(?:19|20)\d\d$/u.test(key);
    const worth = /^[$€£¥]|\d[%x]$/.test(key) ? WORTH.sum : isName ? WORTH.word : WORTH.figure;
    return worth + (/\d \D+\d/.test(text) ? WORTH.word : 0);
  }
  if (has(token, "DATE")) return WORTH.date;
  if (has(token, "TWIST")) return WORTH.twist;
  if (has(token, "GRAMMAR") && !has(token, "NOT")) return 0;
  return has(token, "VAGUE") || has(token, "PARTICLE") ? WORTH.slight : WORTH.word;
}
