import { type Clause, readClause, readSharedClause } from "../sentence/read-clause.ts";
import { isQuestion, keys } from "../sentence/words.ts";
import { has, shape, type Tokens } from "./shape.ts";
import { LIST } from "./tag-words.ts";

/** A stretch of a line with at most one main verb. */
export interface Part {
  /** What ties it to the part before: ".", ":", ",", "and", "but", "because". */
  link: string;
  /** The word that makes it a condition or a time for the next part: "if", "before". */
  lead?: string;
  /** A phrase of time or place before the subject. */
  opener: Tokens;
  words: Tokens;
  asks: boolean;
  clause?: Clause;
}

const BREAK = /[:;—–]| -/;
const LEADING = "(if|when|whenever|before|after|once|unless|until|while|although|since|because|every time|the moment)";
const LEAD = shape(`${LEADING} (?!AUX|ING)`);
/** What may come before the main clause. */
const OPENERS = [
  `(${LEADING}|to) _+ , (?=_ _)`,
  `${LEADING} (?!AUX)_ _+? (?!GRAMMAR)_ (?=(?!it)SUBJECT)`,
  "PREP ((?!VERB)_)+ , (?=_ _)",
  "((?!VERB)_)+ , (?=(VERB|SUBJECT|DET) _+$)",
  `((last|this|every|each|one|next|that) _? (?!second|minute|hour)TIME|_ _ (ago|later)|yesterday|today|
  now|then) (?=SUBJECT|DET)`,
  "PREP ((?!VERB)_)*? (?!GRAMMAR)_ (?=(?!it)SUBJECT)",
  "PREP ((?!VERB)_)*? NOUN (?=NUM|DET|SOME)",
].map(shape);
const LINK = shape("and (then|yet)?|but|so|yet|then|because|or");
/** Without a comma, an "and" after these may belong to an inner clause. */
const HOLDS_CLAUSE = shape("… (WH|SUB|that)");
const OPENS_SUBJECT = shape("GRAMMAR|NUM");
/** "What nobody tells you" is a title, unless a verb of its own follows: "what they need is". */
const TITLE = shape("(?!what _ _+ (is|was))guess? (what|why|who|where|which|how)");
/** A noun or a describing word that was taken for the verb: "the $9 | tool that", "your first | used bike". */
const MISREAD = [
  "(?!PLURAL)(NOUN|NUM) / (?=BASE)(?!AUX)_ that",
  "PREP NUM / PLURAL ED",
  "(ask|tell|know|wonder) OBJECT? WH … /",
  "^COMMAND (PREP|DET) … (before|after|when) … /",
  "DET (first|last|best|new|own) / ED NOUN",
  "(mistake|thing|rule|question|reason) _{0,2} PLURAL / _ (PREP|$)",
].map(shape);

/** A part like this only promises what comes next, or brings up the topic. */
const SIGNPOST =
  shape(`((here|this|that) is exactly? (WH|the _) _{0,3}|let me explain|read on|(read|watch|try|do) this _?|
  sound familiar|didn't think so|think again|that one number _+|watch what happen|
  here it is|you are not alone|that is half the story|can you guess WH|(let's|let us) talk about _+|
  here is what (i|we) would tell _+)$`);
const BRINGS_UP = shape("thinking (about|of)|trying to");
/** "After spending $385 on diapers, here's why" tells a deed that can stand as a title. */
const DEED = shape("after ING");

/** The parts that say something. */
export function readParts(sentences: readonly Tokens[], topic: string): Part[] {
  const parts = sentences.flatMap(readSentence);
  return parts.flatMap((part, at) => {
    const { opener, words, asks } = part;
    const next = parts[at + 1];
    if (SIGNPOST.test(words)) return DEED.test(opener) ? { link: ".", opener: [], words: opener.slice(1), asks } : [];
    const isHeading =
      (next?.link === ":" || (at > 0 && !next)) && !part.clause && topic.toLowerCase().includes(keys(words));
    return isHeading || (asks && next?.clause && topic && BRINGS_UP.test(words)) ? [] : part;
  });
}

function readSentence(sentence: Tokens): Part[] {
  const ends = sentence.flatMap(({ mark }, at) => (BREAK.test(mark) || at === sentence.length - 1 ? at + 1 : []));
  return ends.flatMap((end, index) => readBeat(sentence.slice(ends[index - 1] ?? 0, end), index ? ":" : "."));
}

function openerLength(words: Tokens): number {
  return OPENERS.map((opener) => opener.length(words)).find(Boolean) ?? 0;
}

function readBeat(words: Tokens, link: string): Part[] {
  const start = openerLength(words);
  const [opener, body] = [words.slice(0, start), words.slice(start)];
  const condition = opener.slice(LEAD.length(opener));
  const lead = keys(opener.slice(0, start - condition.length));
  const clause = lead ? readClause(condition) : undefined;
  if (!clause?.subject.length && lead !== "if")
    return splitClauses({ link, opener, words: body, asks: isQuestion(words) });
  return [{ link, lead, opener: [], words: condition, asks: false, clause }, ...readBeat(body, ",")];
}

/** `earlier` is the clause whose subject these words share, if they have none of their own. */
function splitClauses(part: Part, earlier?: Clause): Part[] {
  const { words, asks } = part;
  const read = (some: Tokens): Clause | undefined => (earlier && readSharedClause(some, earlier)) || readMain(some);
  for (let at = 2; at < words.length - 1; at++) {
    const hasComma = words[at - 1]?.mark === ",";
    const start = at + LINK.length(words, at);
    const link = keys(words.slice(at, start)) || ",";
    const first = (hasComma || (start > at && !asks)) && read(words.slice(0, at));
    if (!first) continue;
    const opener = words.slice(start, start + (/^(?:and|but)$/.test(link) ? openerLength(words.slice(start)) : 0));
    const after = words.slice(start + opener.length);
    const own = readMain(after);
    // After ", and" a whole clause is likelier: "nail trims now pay my rent".
    const isOwn = hasComma && link === "and" && own?.subject.length && !own.doubtful && !has(after[0], "ED");
    const shared = !isOwn && link !== "because" && link !== "so" && readSharedClause(after, first);
    const second = shared || own;
    const isSure = link === "but" || link === "because" || (hasComma && link !== ",") || !HOLDS_CLAUSE.test(first.rest);
    if (!second || (second.doubtful && !has(after[second.verbAt], "ED")) || !isSure) continue;
    if ((link === "or" && !hasComma && !second.auxiliary) || (link === "because" && has(words[at - 1], "NOT")))
      continue;
    if (link === "," && !shared && second.tense !== "command" && !OPENS_SUBJECT.test(after)) continue;
    return [
      { ...part, words: words.slice(0, at), asks: false, clause: first },
      ...splitClauses({ link, opener, words: after, asks }, shared ? first : undefined),
    ];
  }
  return [{ ...part, clause: asks ? undefined : read(words) }];
}

function readMain(words: Tokens): Clause | undefined {
  const clause = LIST.test(words) || TITLE.test(words) ? undefined : readClause(words);
  if (!clause || MISREAD.some((each) => each.test(words, clause.verbAt))) return undefined;
  return clause.doubtful && clause.rest.length === 0 && !has(words[clause.verbAt], "ED") ? undefined : clause;
}
