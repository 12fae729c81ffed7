import type { Claim } from "./claims.ts";
import { contradicts, synonymsOf } from "./contradiction.ts";
import { SPEAKER_FRAMES, SPEAKER_OBJECTS, SPEAKER_SUBJECTS } from "./data/claim-words.ts";
import type { Evidence, Statement } from "./evidence.ts";
import { isWithin, type Line, type Span, type Word } from "./line.ts";
import { phraseFinder } from "./phrase-finder.ts";
import { isPast, stem, subjectStem } from "./stem.ts";
import { wordList } from "./word-list.ts";

/** Bounds the work for a word that a long script uses in every sentence. */
const MOST_CANDIDATES = 30;
/** A supported figure ties a story to the brief as firmly as this many shared words. */
const FIGURE_WORTH = 4;

const YEAR = /^(?:19|20)\d\d$/;
/** With a past verb, "when I" tells what happened, where "if I" only supposes it. */
const TIME_WORDS = wordList("when before until");

const findFrames = phraseFinder(SPEAKER_FRAMES);

/**
 * The parts of a line in which the speaker reports something about themselves. `figures` are its figure claims, and
 * `topic` is where it repeats the topic word for word.
 */
export function storyClaims(line: Line, figures: readonly Claim[], evidence: Evidence, topic?: Span): Claim[] {
  const { words } = line;
  if (!words.some(isSpeaker)) return [];
  // "As a nurse, I think" claims a life even though it goes on to an opinion.
  const claimsRole = words[0]?.text === "as" && (words[1]?.text === "a" || words[1]?.text === "an");
  const isMemory = ({ from, to }: Span): boolean =>
    TIME_WORDS.has(words[from]?.text ?? "") && isPast(words[to]?.text ?? "");
  const frames = claimsRole ? [] : findFrames(words).filter((frame) => !isMemory(frame));
  const addsEvent = (): boolean =>
    words.some(({ text }, at) => !isWithin(at, topic) && isPast(text) && subjectStem(text));
  if (topic && !addsEvent()) frames.push(topic);
  const anchors = figures.filter(({ support }) => support === "vouched" || support === "given").length;
  const claims: Claim[] = [];
  words.forEach((word, at) => {
    if (!isSpeaker(word) || [...frames, ...claims].some((span) => isWithin(at, span)) || isQuotedThought(line, at))
      return;
    const part = partAround(words, at);
    const own = words.slice(part.from, part.to);
    // "I did." leans on the sentence beside it for its meaning.
    const told = evidence.statements.length > 0 && (own.some(({ text }) => subjectStem(text)) ? own : words);
    const source = told ? sourceOfStory(told, anchors, evidence) : undefined;
    claims.push({ ...part, kind: "story", support: source ? (source.vouched ? "vouched" : "given") : "none" });
  });
  return claims;
}

function isSpeaker({ text }: Word): boolean {
  return SPEAKER_SUBJECTS.has(text) || SPEAKER_OBJECTS.has(text);
}

/** In `You searched "should I pay off my loan"` the reader speaks. */
function isQuotedThought({ text, words }: Line, at: number): boolean {
  const marks = text.slice(0, words[at]?.start).match(/["“”]/g)?.length ?? 0;
  return marks % 2 === 1 && !isPast(words[at + 1]?.text ?? "");
}

/** The sentence that holds a word, cut short at a colon, semicolon or dash. */
function partAround(words: readonly Word[], at: number): Span {
  const endsPart = (word: Word, index: number): boolean =>
    word.sentence !== words[index + 1]?.sentence || /[:;—]/.test(word.after);
  return {
    from: words.findLastIndex((word, index) => index < at && endsPart(word, index)) + 1,
    to: words.findIndex((word, index) => index >= at && endsPart(word, index)) + 1,
  };
}

/**
 * A story must be told in the brief's own terms. It may bring one new word for every two that it shares beyond the
 * topic, and a new event counts as two.
 */
function sourceOfStory(words: readonly Word[], anchors: number, { byStem, topic }: Evidence): Statement | undefined {
  let shared = anchors * FIGURE_WORTH;
  let added = 0;
  const votes = new Map<Statement, number>();
  for (const { text } of words) {
    const subject = subjectStem(text);
    const isEvent = isPast(text);
    if (!subject && !isEvent && text.charCodeAt(0) > 57) continue;
    const stemmed = subject ?? stem(text);
    const tellings = [stemmed, ...synonymsOf(stemmed)].map((it) => byStem.get(it)).find(Boolean);
    if (!tellings && YEAR.test(text)) return undefined;
    if (!tellings && (subject || isEvent)) added += subject && isEvent ? 2 : 1;
    if (tellings && subject && !topic.has(stemmed)) shared++;
    for (const statement of tellings?.slice(0, MOST_CANDIDATES) ?? []) {
      if (statement.vouched || statement.personal) votes.set(statement, (votes.get(statement) ?? 0) + 1);
    }
  }
  if (added > shared / 2) return undefined;
  // A general truth supports "my pump needs testing", but not "my pump lasted ten years".
  const hasEvent = words.some(({ text }) => isPast(text));
  const most = Math.max(0, ...votes.values());
  const fitting = [...votes.keys()].filter((statement) => {
    if (contradicts(words, statement.stems)) return false;
    const behind = most - (votes.get(statement) ?? 0);
    return statement.personal ? behind <= (hasEvent ? 0 : 1) : !hasEvent && behind === 0 && shared > 0;
  });
  // What adds nothing to the topic is no supplied fact, even where the script says it too.
  return fitting.find(({ vouched }) => vouched === shared > 0) ?? fitting[0];
}
