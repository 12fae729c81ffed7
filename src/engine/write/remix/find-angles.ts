import { auxiliaryOf } from "../sentence/lexicon.ts";
import { isCommon, readWords } from "../sentence/read-words.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { compose, isQuestion, keyAt, keys, lastKey, say, type Words, withMark, word } from "../sentence/words.ts";
import { ADVICE } from "./angles/advice.ts";
import type { Angle } from "./angles/angle.ts";
import { CLAIMS } from "./angles/claims.ts";
import { FORMULAS } from "./angles/formulas.ts";
import { LISTS } from "./angles/lists.ts";
import { QUESTIONS } from "./angles/questions.ts";
import { RESTATEMENTS } from "./angles/restatements.ts";
import { STORIES } from "./angles/stories.ts";
import { TITLES } from "./angles/titles.ts";
import { anglesByShape } from "./match-shapes.ts";
import { parseShapes, type Shape } from "./parse-shapes.ts";
import { situationOf } from "./situation-of.ts";

let parsed: Record<"turns" | "restatements", Shape[]> | undefined;

/** The turns are in order: a pattern that is final keeps the later, more general shapes from its lines. */
function shapes(): NonNullable<typeof parsed> {
  parsed ??= {
    turns: [FORMULAS, TITLES, LISTS, QUESTIONS, ADVICE, STORIES, CLAIMS].flatMap(parseShapes),
    restatements: parseShapes(RESTATEMENTS),
  };
  return parsed;
}

/** A turn that ends by asking, or that holds its point back, leaves nothing for a next sentence to follow from. */
const CLOSES_THE_POINT =
  /\?$|^(?:Send|Tag|Guess|Bet|Name)\b|(?:Prove me wrong|Exactly|Be honest|Ask (?:me|us)|for yourself|someone who did|Send them this|Anyone else|True)\.$/;
/** A last sentence that only says that more is coming, or hands the line to the viewer. */
const SIGNS_OFF =
  /^(?:here is (?:how|why|what to do|what happened|how it \w+)(?: about (?:that|it))?|let me explain|start here|let's (?:find out|fix that|talk about it)|(?:do|are|would|can) you|sound familiar|would it go the same way for you)$/;
const PROMISES =
  /\b(?:[Hh]ere's|[Hh]ere are|here it is|[Ss]tart here|[Tt]here's a (?:way|reason)|Let's|hear (?:from|why))\b/;
/** After one of these, the rest of the line is not the creator's own claim. */
const DISOWNS = /\b(?:how to|myth|lie|mistake|wrong|bad|worst|never|don't|me|them|you|her|him|says?|said)\b/;
const OPENS_BY_ASKING = /^(?:Is|Are|Do|Does|Can|Has|Have|Will)\b[^.?]*\?/;
const ENOUGH = 3;
const LONGEST_HEADING = 6;
/** Matching tries each way to part the words among a pattern's slots, so a longer line is not tried. */
const MOST_WORDS = 40;

/** Every sound way to say these sentences from another side. */
export function findAngles(sentences: readonly Words[]): Angle[] {
  if (sentences.flat().length > MOST_WORDS) return [];
  const [first, ...later] = restated(sentences);
  if (!first) return [];
  const situated = situatedAngles(first, later);
  const leading = situated.length >= ENOUGH ? situated : [...situated, ...leadingAngles([first, ...later])];
  if (leading.length === 0 && first.some(({ mark }) => mark === ":")) return headedAngles(first, later);
  return [...leading, ...closingAngles(first, later)];
}

function joined(sentences: readonly Words[]): Words {
  return sentences.flatMap((each) => withMark(each, isQuestion(each) ? "?" : "."));
}

function written(words: Words): string {
  return compose`${words}${isQuestion(words) ? "?" : "."}`;
}

/** The sentences with their opening put plainly: "I sold my car" for "Would you sell your car? I did." */
function restated(sentences: readonly Words[]): readonly Words[] {
  for (const count of sentences.length > 1 ? [2, 1] : [1]) {
    const lead = joined(sentences.slice(0, count));
    const [plain] = anglesByShape(lead, shapes().restatements);
    if (plain)
      return [...splitSentences(plain.text).map((each) => readWords(each, say(lead))), ...sentences.slice(count)];
  }
  return sentences;
}

/** The first two sentences turned together, or else the first alone, with whatever follows left as it is. */
function leadingAngles(sentences: readonly Words[]): Angle[] {
  const turned = (count: number): Angle[] =>
    anglesByShape(joined(sentences.slice(0, count)), shapes().turns).flatMap(
      (found) => followedBy(found, sentences[count - 1] ?? [], sentences.slice(count)) ?? [],
    );
  const together = sentences.length > 1 ? turned(2) : [];
  // The next sentence answers a question, which a turn would no longer ask.
  const isAnswered =
    sentences.length > 1 && isQuestion(sentences[0] ?? []) && !SIGNS_OFF.test(keys(sentences[1] ?? []));
  return together.length >= ENOUGH || isAnswered ? together : [...together, ...turned(1)];
}

function followedBy(found: Angle, turned: Words, tail: readonly Words[]): Angle | undefined {
  const [next] = tail;
  if (!next) return found;
  const isClosed = CLOSES_THE_POINT.test(found.text);
  if (tail.length === 1 && SIGNS_OFF.test(keys(next)) && (isClosed || isQuestion(next) || PROMISES.test(found.text)))
    return found;
  const repeats = isQuestion(next)
    ? found.text.includes("?")
    : PROMISES.test(written(next)) && PROMISES.test(found.text);
  // "Basics don't" borrows the verb of the sentence before, and "that's why" points at its last words.
  const leans = auxiliaryOf(lastKey(next))
    ? next.length < 5
    : keyAt(next, 0) === "that" && !found.text.toLowerCase().endsWith(`${lastKey(turned)}.`);
  if (isClosed || repeats || leans || found.strength === 1) return undefined;
  return { ...found, text: [found.text, ...tail.map(written)].join(" ") };
}

/** The first sentence as it is, and the figure of the second put to the viewer. */
function closingAngles(first: Words, [second, ...later]: readonly Words[]): Angle[] {
  if (!second || isQuestion(first) || later.length > 0) return [];
  return anglesByShape(second, shapes().turns)
    .filter(({ frame }) => frame.includes("figurePuzzle"))
    .map((found) => ({ ...found, text: `${written(first)} ${found.text}` }));
}

/** "Flat cookies? Chill the dough." says as much as "If your cookies are flat, chill the dough." */
function situatedAngles(first: Words, [reply, ...later]: readonly Words[]): Angle[] {
  const situation =
    reply && isQuestion(first) && !isQuestion(reply) && !auxiliaryOf(lastKey(reply)) ? situationOf(first) : undefined;
  if (!situation || !reply) return [];
  return leadingAngles([[word("if"), ...withMark(situation, ","), ...reply], ...later]).filter(
    ({ text }) => !OPENS_BY_ASKING.test(text),
  );
}

/** "Freelancers: ..." keeps its heading before whatever is made of the rest. */
function headedAngles(first: Words, later: readonly Words[]): Angle[] {
  const end = first.findIndex(({ mark }) => mark !== "") + 1;
  const [heading, rest] = [first.slice(0, end), first.slice(end)];
  if (first[end - 1]?.mark !== ":" || end > LONGEST_HEADING || rest.length < 2 || DISOWNS.test(keys(heading)))
    return [];
  const point = rest.map((each, at) => (at === 0 ? word(uncapitalized(each.text), each.mark) : each));
  return findAngles([point, ...later])
    .filter(({ text }) => !/:|^(?:Send|Tag|Know someone)/.test(text))
    .map((found) => ({
      ...found,
      text: `${compose`${heading}`}: ${found.text.replace(/^[\p{L}']+/u, uncapitalized)}`,
    }));
}

/** The word without a capital that it has only because it opens a sentence. */
function uncapitalized(text: string): string {
  const isPlain = /^\p{Lu}[\p{Ll}']*$/u.test(text) && !/^I\b/.test(text) && isCommon(text.toLowerCase());
  return isPlain ? text.toLowerCase() : text;
}
