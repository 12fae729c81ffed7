import { type Clause, readClause, readSharedClause } from "../sentence/read-clause.ts";
import { isQuestion, keys, word } from "../sentence/words.ts";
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
  /** Its clause has the subject of the part before, which its words lack. */
  sharesSubject?: boolean;
}

const BREAK = /[:;—–]| -/;
const LEADING = "(if|when|whenever|before|after|once|unless|until|while|although|since|because|every time|the moment)";
const LEAD = shape(`${LEADING} (?!AUX|ING)`);
/** What may come before the main clause. */
const OPENERS = [
  `(${LEADING}|to) _+ , (?=_ _)`,
  `${LEADING} (?!AUX)_ _+? (?!GRAMMAR)_ (?=(?!it)SUBJECT)`,
  "PREP ((?!AUX|SUBJECT)_)+ , (?=_ _)",
  "((?!VERB)_)+ , (?=(VERB|SUBJECT|DET) _+$)",
  `((last|this|every|each|one|next|that) _? (?!second|minute|hour)TIME|_ _ (ago|later)|yesterday|today|
  now|then|the (first|second|last|next|other) TIME|a few _ ago|for (years|ages|months)) (?=SUBJECT|DET)`,
  "(in|on|at|by|for|after|during) ((?!AUX|SUBJECT|WH|that|my|our)_){0,5}? (?!GRAMMAR|ING|PAST)_ (?=my|our|one of)",
  "to ((?!AUX|SUBJECT|WH|that)_){2,5} (?=i|we)",
  "(i|we)? later? (realized|found out|noticed|discovered) that? (?=(DET|NUM) ((?!WH|that|SUBJECT)_)+ AUX)",
  "PREP ((?!VERB|NOT)_)*? (?!GRAMMAR)_ (?=(?!it)SUBJECT)",
  "(in|on|at|after|by|around) DET? ((?!GRAMMAR)_){1,4} (?=DET|most|NOT)|PREP ((?!VERB)_)*? NOUN (?=NUM _)",
].map(shape);
const LINK = shape("and (then|yet)?|but|so|yet|then|because|or");
/** Without a comma, an "and" after these may belong to an inner clause. */
const HOLDS_CLAUSE = shape("… (WH|SUB|that)");
const PAST_DEED = shape("never once? ED|(?!BASE)ED (DET|OBJECT|NUM)");
const OPENS_SUBJECT = shape("GRAMMAR|NUM");
/** "What nobody tells you" is a title, unless a verb of its own follows: "what they need is". */
const TITLE = shape("(?!what _ _+ (is|was))(guess|here is)? (what|why|who|where|which|how)");
/** A noun or a describing word that was taken for the verb: "the $9 | tool that", "your first | used bike". */
const MISREAD = [
  "(?!PLURAL)(NOUN|NUM) / (?=BASE)(?!AUX)_ that",
  "PREP NUM / PLURAL ED",
  "(ask|tell|know|wonder) OBJECT? WH … /",
  "DET (first|last|best|new|own) / ED NOUN",
  "(mistake|thing|rule|question|reason) _{0,2} PLURAL / _ (PREP|$)",
].map(shape);
/** The words before a helping verb, or before a past form that has an object. */
const SURE_SUBJECT = shape(`(?!PREP|VERB)((?!AUX|SUBJECT|WH|SUB|that|and|,)_)*? (NOUN|NUM PLURAL?|one|ACTION in)
  (?=AUX|ADV? (PAST|cut|put|hit|cost) in? (DET|NUM|OBJECT|WH|through))`);

/** A part like this only promises what comes next, or brings up the topic. */
const SIGNPOST =
  shape(`((here|this|that) is exactly? (WH|the _) _{0,3}|let me explain|read on|(read|watch|try|do) this _?|
  sound familiar|didn't think so|think again|that one number _+|watch what happen|
  here it is|you are not alone|that is only? half the story|one thing stands out|not anymore|guess (why|how)|
  there is one moment _+|can you guess WH|(let's|let us) (talk about _+|stop pretending|be honest)|
  here is what (i|we) would tell _+)$`);
const BRINGS_UP = shape("thinking (about|of)|trying to");
/** "It's awkward to say, but" only clears its throat. */
const PREAMBLE = shape("(it|this|that) (AUX|sound|seem|feel)|(i|you) (know|hate|might|may)");
/** What follows a label like these is not the speaker's own claim or advice. */
export const DISOWNS = shape(`pov|… (myth|lie|mistake|wrong|worst|bad|never|don't|stop|lose|ruin|fail|waste|kill|flag|
  excuse|say|think|tell)`);
const ADDRESS = shape("(?!WH|NUM)_{1,6}$");

/** The parts that say something. */
export function readParts(sentences: readonly Tokens[], topic: string): Part[] {
  const parts = sentences.flatMap(readSentence).filter(({ words }) => !SIGNPOST.test(words));
  return parts.filter(({ words, asks, clause }, at) => {
    const next = parts[at + 1];
    const isTopic = topic.toLowerCase().includes(keys(words));
    if (!next) return at === 0 || clause || !isTopic;
    // A label before a whole sentence only says who or what it is for.
    const isLabel = !clause && ADDRESS.test(words) && !DISOWNS.test(words) && (next.clause || TITLE.test(next.words));
    if (next.link === ":") return !isTopic && !isLabel;
    return !(next.link === "but" ? PREAMBLE.test(words) : asks && topic && BRINGS_UP.test(words));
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
  const read = (some: Tokens): Clause | undefined => {
    const shared = earlier && readSharedClause(some, earlier);
    return shared ? underSubject(shared, earlier.subject) : readMain(some);
  };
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
    // "Has scraped the ice and never mentioned it" goes on in the plain past.
    const sharing: Clause = PAST_DEED.test(after) ? { ...first, auxiliary: undefined, tense: "past" } : first;
    const shared = !isOwn && link !== "because" && link !== "so" && readSharedClause(after, sharing);
    const second = shared || own;
    const isSure = link === "but" || link === "because" || (hasComma && link !== ",") || !HOLDS_CLAUSE.test(first.rest);
    if (!second || (second.doubtful && !has(after[second.verbAt], "ED")) || !isSure) continue;
    if (link === "or" ? !hasComma && !second.auxiliary : link === "because" && has(words[at - 1], "NOT")) continue;
    if (link === "," && !shared && second.tense !== "command" && !OPENS_SUBJECT.test(after)) continue;
    const following = { link, opener, words: after, asks, sharesSubject: Boolean(shared) };
    const rest = splitClauses(following, shared ? sharing : undefined);
    return [{ ...part, words: words.slice(0, at), asks: false, clause: first }, ...rest];
  }
  return [{ ...part, clause: asks ? undefined : read(words) }];
}

function underSubject(clause: Clause, subject: Tokens): Clause {
  const shift = subject.length - clause.subject.length;
  const words = [...subject, ...clause.words.slice(clause.subject.length)];
  return { ...clause, subject, words, finiteAt: clause.finiteAt + shift, verbAt: clause.verbAt + shift };
}

function readMain(words: Tokens): Clause | undefined {
  if (LIST.test(words) || TITLE.test(words)) return undefined;
  const clause = readClause(words);
  const isSound = clause && !MISREAD.some((each) => each.test(words, clause.verbAt));
  const isEmpty = clause?.doubtful && clause.rest.length === 0 && !has(words[clause.verbAt], "ED");
  if (isSound && !isEmpty) return clause;
  const sureAt = SURE_SUBJECT.length(words);
  // A pronoun in the subject's place leaves no doubt where the verb is.
  const predicate = sureAt ? readClause([word("it"), ...words.slice(sureAt)]) : undefined;
  return predicate && underSubject({ ...predicate, plural: has(words[sureAt - 1], "PLURAL") }, words.slice(0, sureAt));
}
