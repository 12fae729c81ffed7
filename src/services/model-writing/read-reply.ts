import { jsonrepair } from "jsonrepair";

/** Twice the longest reply that a prompt asks for. Repairing a longer, broken one would hold up other calls. */
const MAX_ANSWER_CHARACTERS = 16_000;
const MAX_DEPTH = 8;
const THOUGHT_START = /^\s*(?:<(?:think|thinking|thought|reasoning)>|\[THINK\])/i;
const THOUGHT_END = /<\/(?:think|thinking|thought|reasoning)>|\[\/THINK\]|<\|channel\|>final/i;
const JSON_START = /\{\s{0,40}(?:["']|\w{1,20}:)|\[\s{0,40}["'{]/g;
/** A string, whether or not it ends, or a bracket. */
const TOKEN = /"(?:[^"\\]|\\.)*("?)|[{}[\]]/gs;
const NUMBERED = /^\d{1,2}[.)] \S/;
/** Fewer are likelier to be the steps or reasons of some prose. */
const FEWEST_NUMBERED = 3;

/** What follows a model's thinking. Some chat templates open the thought themselves, so only its end may show. */
export function answerOf(reply: string): string {
  const answer = reply.split(THOUGHT_END).at(-1) ?? "";
  return THOUGHT_START.test(answer) ? "" : answer.trim().slice(0, MAX_ANSWER_CHARACTERS);
}

/** Where the JSON at the start of `text` closes or, if it was cut off, where its last whole item ends. */
function endOfJson(text: string): { end: number; isWhole: boolean } {
  const open: string[] = [];
  let end = 0;
  for (const { 0: token, 1: closingQuote, index } of text.matchAll(TOKEN)) {
    if (token === "{" || token === "[") {
      if (open.push(token) > MAX_DEPTH) break;
      continue;
    }
    if (closingQuote === "") break;
    if (!closingQuote) open.pop();
    if (!closingQuote || open.at(-1) === "[") end = index + token.length;
    if (open.length === 0) return { end, isWhole: true };
  }
  return { end, isWhole: false };
}

function parse(json: string): unknown {
  try {
    return JSON.parse(jsonrepair(json));
  } catch {
    return undefined;
  }
}

/** Each JSON value in an answer, whatever prose or fences stand round it. One that was cut off keeps its whole items. */
export function readJson(answer: string): unknown[] {
  const values: unknown[] = [];
  let readUpTo = 0;
  for (const { index } of answer.matchAll(JSON_START)) {
    if (index < readUpTo) continue;
    const { end, isWhole } = endOfJson(answer.slice(index));
    readUpTo = index + end;
    values.push(parse(answer.slice(index, readUpTo)));
    if (!isWhole) break;
  }
  return values;
}

/** The lines of a numbered list, which small models often write in place of JSON. The last may have been cut off. */
export function readNumbered(answer: string, isCutOff: boolean): string[] {
  const items = answer
    .split("\n")
    .slice(0, isCutOff ? -1 : undefined)
    .filter((line) => NUMBERED.test(line));
  return items.length >= FEWEST_NUMBERED ? items : [];
}

/** Every value inside `value`, itself included, since models wrap and name their lists as they please. */
export function everyPart(value: unknown): unknown[] {
  return typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(everyPart)] : [value];
}
