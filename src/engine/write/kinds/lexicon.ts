import { FUNCTION_WORDS } from "../../check/data/grammar-words.ts";
import { goesBare } from "../topic/countability.ts";
import { isWord } from "../topic/dictionary.ts";
import { singularsOf } from "../topic/inflect.ts";
import { LIVING } from "../topic/word-classes.ts";
import { KINDS } from "./all-kinds.ts";
import { KINDLESS } from "./data/kindless.ts";
import { ABSTRACT, FIELDS, type Field, type FieldId, NEIGHBORS, PLAIN_SPOKEN } from "./fields.ts";
import type { Kind } from "./kind.ts";
import * as other from "./other-words.ts";

export interface Term {
  kind?: Kind;
  form: "countable" | "uncountable" | "names";
  /** As listed, without "the". */
  text: string;
  takesThe: boolean;
}

interface Index {
  terms: Map<string, Term>;
  /** The terms that count only after a word from this field. */
  termsAfter: Map<Field, Map<string, Term>>;
  actions: Map<string, Kind>;
  fields: Map<string, Field>;
  words: Set<string>;
}

const LONGEST_TERM = 4;
/** Listed with a hyphen in front: "-itis". */
const TELLING_ENDING = /(?<=[a-z]{3})(?:itis|algia|opathy|emia|ectomy|oscopy|plasty|phobia)$/;
const HARMLESS =
  /^(?:cheap|budget|good|new|old|used|first|second|small|vintage|indoor|electric|wireless|daily|weekly|more|better|homemade)$/;
const REGION = /^(?:(?:north|south|east|west)(?:ern)?|central|rural|coastal|downtown|upstate)$/i;
/** "Hotel housekeeping" and "yoga teacher income" are somebody's work, and no part of a stay or a class. */
const OTHER_TRADE = /ing$|^(?:shop|studio|business|compan(?:y|ies)|income|life|construction|restoration|ownership)$/;
const PARTICLE = /^(?:up|out|off|down|away|over|aloud)\b(?!-)/;
const PREPOSITION = / (?:in|on|at|with|without|for|from|after|to) /;
let index: Index | undefined;

export const listed = (list = ""): string[] => list.trim().split(/,\s*/).filter(Boolean);

const isAmong = (ids: readonly FieldId[], field?: Field): boolean => ids.some((id) => FIELDS[id] === field);
const isPlainWord = (word: string): boolean => isWord(word) && !other.NAMES_BEFORE_WORDS.has(word);
const keyOf = (words: readonly string[]): string => words.join(" ").toLowerCase().replaceAll("-", " ");

function buildIndex(): Index {
  const terms = new Map<string, Term>();
  const termsAfter = new Map(Object.values<Field>(FIELDS).map((field) => [field, new Map<string, Term>()]));
  const add = (list: string | undefined, form: Term["form"], kind?: Kind): void => {
    for (const entry of listed(list)) {
      const text = entry.replace(/^(?:the |~)/, "");
      const home = entry.startsWith("~") && kind?.field ? termsAfter.get(FIELDS[kind.field]) : terms;
      home?.set(keyOf([text]), { kind, form, text, takesThe: entry.startsWith("the ") });
    }
  };
  for (const form of ["countable", "uncountable", "names"] as const) add(KINDLESS[form], form);
  for (const kind of KINDS)
    for (const form of ["countable", "uncountable", "names"] as const) add(kind[form], form, kind);
  const fields = new Map(
    Object.values<Field>(FIELDS).flatMap((field) => listed(field.cues).map((cue) => [keyOf([cue]), field] as const)),
  );
  const actions = new Map(
    KINDS.flatMap((kind) => listed(kind.actions).map((action) => [keyOf([action]), kind] as const)),
  );
  const entries = [
    ...terms.keys(),
    ...fields.keys(),
    ...actions.keys(),
    ...KINDS.flatMap(({ verbs }) => listed(verbs)),
  ];
  return { terms, termsAfter, fields, actions, words: new Set(entries.join(" ").split(/\.? /)) };
}

function lexicon(): Index {
  index ??= buildIndex();
  return index;
}

function lookUp<Value>(map: Map<string, Value>, words: readonly string[]): Value | undefined {
  const key = keyOf(words);
  if (map.has(key) || !key.endsWith("s")) return map.get(key);
  const start = key.slice(0, key.lastIndexOf(" ") + 1);
  return singularsOf(key.slice(start.length))
    .map((singular) => map.get(start + singular))
    .find(Boolean);
}

/** "Tennis serve" is a serve, but "carbon fiber" is no fiber and "lizard brain" is not "the brain". */
function keepsItsSense({ text, kind, form, takesThe }: Term, modifiers: readonly string[]): boolean {
  if (modifiers.every((word) => HARMLESS.test(word))) return true;
  if ((takesThe && form === "uncountable") || modifiers.some((word) => other.CHANGED_STATES.has(word))) return false;
  const [own, pointedTo] = [kind?.field, findField(modifiers.join(" "))];
  const isAtHome = !kind?.unchosen && !isAmong(ABSTRACT, own && FIELDS[own]);
  if (isAtHome && modifiers.some((word) => other.PUBLIC_PLACES.has(word))) return false;
  // "Michael Jordan" is no country, and "Grace Hopper" no app.
  if (form === "names" && !own && isPlainWord(text.toLowerCase())) return false;
  if (form === "names" && own === "travel") return modifiers.every((word) => REGION.test(word));
  if (other.ONLY_ALONE.has(text)) return own !== undefined && FIELDS[own] === pointedTo;
  if (!pointedTo || text.includes(" ")) return true;
  if (!own) return !(kind?.physical && isAmong(ABSTRACT, pointedTo));
  if (PLAIN_SPOKEN.includes(own)) return true;
  // A modifier from another walk of life changes what a single word means: "content diet", "money plant".
  return isAmong([own, ...NEIGHBORS.filter((group) => group.includes(own)).flat()], pointedTo);
}

/** The sense that the last word has after the words before it: "USB mouse", "veal stock". */
function findTermInField(words: readonly string[]): Term | undefined {
  const modifiers = words.slice(0, -1);
  const field = modifiers.some((word) => other.CHANGED_STATES.has(word)) ? undefined : findField(modifiers.join(" "));
  const terms = field && lexicon().termsAfter.get(field);
  return terms && lookUp(terms, words.slice(-1));
}

/** "Ear plugs" is listed as "earplugs". */
function findClosedUp(words: readonly string[]): Term | undefined {
  const isPair = words.length === 2 && words.every((word) => word.length > 2 && !FUNCTION_WORDS.has(word));
  return isPair ? lookUp(lexicon().terms, [words.join("")]) : undefined;
}

/** The longest term that ends the phrase. */
export function findTerm(words: readonly string[]): Term | undefined {
  for (let length = Math.min(LONGEST_TERM, words.length); length > 0; length--) {
    const ending = words.slice(-length);
    const inField = length === 1 && words.length > 1 ? findTermInField(words) : undefined;
    if (inField) return inField;
    const term = lookUp(lexicon().terms, ending) ?? findClosedUp(ending);
    const isProperlyCased = term?.form !== "names" || term.text === ending.join(" ");
    if (term && isProperlyCased && keepsItsSense(term, words.slice(0, -length))) return term;
  }
  const ending = TELLING_ENDING.exec(words.at(-1) ?? "")?.[0];
  return ending ? lexicon().terms.get(` ${ending}`) : undefined;
}

/** "Pork chops" and "seated calf raises" only look like a subject and its verb. */
export function isListedCompound(phrase: string): boolean {
  const [head = ""] = phrase.replace(/^the /, "").split(/ for | at home$/, 1);
  const words = head.split(" ");
  const length = findTerm(words)?.text.split(/[ -]/).length ?? 0;
  const [first = ""] = words;
  const typed = head.split(/[ -]/).length;
  const isModifier = typed === length + first.split("-").length && !FUNCTION_WORDS.has(first) && !/^\d/.test(first);
  return length > 1 && (typed <= length || isModifier);
}

/** The patterns for a part of whatever the phrase opens with. */
export function findParts(words: readonly string[]): string | undefined {
  const [first = "", last = ""] = [words[0], words.at(-1)];
  // Only after a name is "the" safe to add: "the Tokyo metro", but not "the chicken feed".
  const isUnsure = first === first.toLowerCase() && !last.endsWith("s") && !goesBare(last);
  if (isUnsure || OTHER_TRADE.test(last) || words.some((word) => FUNCTION_WORDS.has(word))) return undefined;
  for (let length = Math.min(LONGEST_TERM, words.length - 1); length > 0; length--) {
    const opening = words.slice(0, length);
    const term = findTerm(opening);
    if (term && keyOf([term.text]) === keyOf(opening)) return term.kind?.parts;
  }
  return undefined;
}

/** How these words are properly cased, if that differs. "slack" and "apple" count only where a name was `meant`. */
export function findName(words: readonly string[], meant: boolean): string | undefined {
  const key = keyOf(words);
  const { terms } = lexicon();
  if (!meant && (words.length > 1 ? other.PHRASES_BEFORE_NAMES.has(key) : key.split(" ").every(isPlainWord)))
    return undefined;
  const acronym = terms.get(key.slice(0, -1));
  const plural = key.endsWith("s") && acronym?.form === "countable" ? `${acronym.text}s` : undefined;
  const text = terms.get(key)?.text ?? plural;
  return text && /\p{Lu}/u.test(text) && text.split(" ").length === words.length ? text : undefined;
}

/** "Grow tomatoes" is gardening and "grow a newsletter" is not: a loose verb is checked against what follows it. */
function suitsItsObject(action: string, { field, physical, uncountable }: Kind, rest: string): boolean {
  const object = ` ${rest}`.split(PREPOSITION, 1)[0]?.trim().split(" ") ?? [];
  const head = object.at(-1) ?? "";
  // A particle makes another verb ("grow out a fringe"), and lines for a verb alone need it to have an object.
  if (!action.includes(" ") && (PARTICLE.test(rest) || (rest && !head && !field && !uncountable))) return false;
  // One does not repair "trust" by hand, wash "a dog" as one does a floor, or "make a toddler listen" from parts.
  if (physical && (other.INTANGIBLES.has(head) || isAmong(ABSTRACT, findField(head)))) return false;
  if ((physical || action === "make") && LIVING.test(object[1] ?? "")) return false;
  // "Get clients to pay" wins no clients.
  if (field === "marketing" && rest.startsWith("to ")) return false;
  if (!field || !rest) return true;
  if (other.AMBIGUOUS_ACTIONS.has(action))
    return rest.split(" ").some((_, at, words) => findField(words.slice(at).join(" ")) === FIELDS[field]);
  const objectField = other.FIGURATIVE_VERBS.has(action) && findField(object.join(" "));
  return !objectField || objectField === FIELDS[field];
}

/** The kind of activity that these words open, by the longest listed action. */
export function findAction(words: readonly string[]): Kind | undefined {
  for (let length = Math.min(LONGEST_TERM, words.length); length > 0; length--) {
    const action = keyOf(words.slice(0, length));
    const kind = lexicon().actions.get(action);
    if (kind && suitsItsObject(action, kind, words.slice(length).join(" "))) return kind;
  }
  return lexicon().actions.get(`${keyOf(words)}.`);
}

/** The field of the first words that point to one. */
export function findField(text: string): Field | undefined {
  const words = text.split(/[ ,?:]+/);
  for (let at = 0; at < words.length; at++) {
    for (let length = Math.min(LONGEST_TERM, words.length - at); length > 0; length--) {
      const span = words.slice(at, at + length);
      const term = lookUp(lexicon().terms, span);
      const isModified = at > 0 && !FUNCTION_WORDS.has(words[at - 1] ?? "");
      const isOtherWord = term?.form === "names" && term.text !== words[at] && length === 1 && isWord(keyOf(span));
      const id = !isOtherWord && !(isModified && other.ONLY_ALONE.has(term?.text ?? "")) && term?.kind?.field;
      const field = lookUp(lexicon().fields, span) ?? (id ? FIELDS[id] : undefined);
      if (field) return field;
    }
  }
  return undefined;
}

export function isLexiconWord(word: string): boolean {
  return lexicon().words.has(word) || (word.endsWith("s") && lexicon().words.has(word.slice(0, -1)));
}

export const lexiconWords = (): Iterable<string> => lexicon().words;
