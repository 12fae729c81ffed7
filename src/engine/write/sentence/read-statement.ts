import { hasInnerClause } from "./find-verb.ts";
import { isNoun, isPast, verbOf } from "./lexicon.ts";
import { type Clause, readClause, readSharedClause } from "./read-clause.ts";
import { COORDINATORS, DETERMINERS, PREPOSITIONS, REPORTING_VERBS, SUBJECT_PRONOUNS, WH_WORDS } from "./word-lists.ts";
import { hasAny, keyAt, keys, type Words, withMark } from "./words.ts";

/** A sentence as a main clause and, where it has one, a second clause and the word that links them. */
export interface Statement {
  words: Words;
  /** A phrase of time or place before the subject. */
  opener: Words;
  main: Clause;
  /** "because", "the moment", "and"; a comma where nothing else joins them. */
  link?: string;
  second?: Clause;
  /** The second clause was written first: "If X, Y". */
  fronted?: boolean;
}

const LINK =
  /^(?:and then|even (?:if|when|though)|(?:but )?only (?:if|when|because|after)|just because|as soon as|every time|so that|the (?:moment|minute|second|day|week|month|year)|because|whenever|when|if|once|until|unless|before|after|while|although|since|and|but|or|so|then|yet)(?= )/;
const LINK_STARTS = new Set(LINK.source.match(/[a-z]+/g));
const JOINS_EQUALS = /^(?:and|and then|but|or|so|then|yet|,)$/;
const OPENER =
  /^(?:(?:last|this|every|each|one|next|that|these|my first|our first) (?:\S+ )?(?:night|morning|day|week|weekend|month|quarter|year|spring|summer|autumn|fall|winter|time|\w+day)s?\b|\S+ \w+ (?:ago|later)\b|yesterday|today|now|then|sometimes|somehow|eventually|back (?!up ))/;

/** Reads one sentence that states or commands something; nothing where its grammar is in doubt. */
export function readStatement(words: Words, pastNearby = false): Statement | undefined {
  const past = pastNearby || showsPast(words);
  const fronted = readFronted(words, past);
  if (fronted) return fronted;
  const start = openerLength(words);
  const [opener, body] = [words.slice(0, start), words.slice(start)];
  const linked = readLinked(body, past);
  if (linked) return { words, opener, ...linked };
  const main = readClause(body, past);
  // A full stop shows that "hair frizzes in rain" is a sentence, but not that "some rice tips" is.
  const isSentence = main && (!main.doubtful || (main.rest.length > 0 && /[.!]/.test(words.at(-1)?.mark ?? "")));
  return isSentence ? { words, opener, main } : undefined;
}

/** A sign of the past that settles the tense of "cut" or "read" elsewhere in the sentence. */
function showsPast(words: Words): boolean {
  const isPastVerb = (key: string, at: number): boolean =>
    isPast(key) && verbOf(key)?.base !== key && /^(?:and|i|we|nobody|it|they)$/.test(keyAt(words, at - 1));
  return (
    /^(?:last|yesterday|then)$/.test(keyAt(words, 0)) ||
    words.some(({ key }, at) => key === "was" || isPastVerb(key, at))
  );
}

function readLinked(words: Words, past: boolean): Pick<Statement, "main" | "link" | "second"> | undefined {
  // A link after a comma parts the sentence's largest pieces, so it is tried first.
  const places = words.map((_, at) => at).slice(2, -1);
  for (const at of new Set([...places.filter((place) => words[place - 1]?.mark), ...places])) {
    const mark = words[at - 1]?.mark ?? "";
    const spliced = /[,;—]/.test(mark) && SUBJECT_PRONOUNS.has(keyAt(words, at));
    const link = spliced ? "," : LINK_STARTS.has(keyAt(words, at)) && LINK.exec(keys(words.slice(at, at + 4)))?.[0];
    const first = link && !COORDINATORS.has(keyAt(words, at - 1)) && readClause(words.slice(0, at), past);
    const second = first && readSecond(words.slice(spliced ? at : at + link.split(" ").length), link, first, past);
    if (!link || !first || !second || isMeasured(first, link)) continue;
    if (!(mark && joinsEquals(link)) && mayLinkInside(first, link, second)) return undefined;
    const main = first.tense === "unclear" && second.tense !== "command" ? { ...first, tense: second.tense } : first;
    const tense = second.tense === "unclear" && main.tense !== "command" ? main.tense : second.tense;
    return { main, link, second: { ...second, tense } };
  }
  return undefined;
}

/** In "we phoned 6 months after they left", the time belongs to the "after" and the clause cannot end on it. */
function isMeasured({ rest, verb }: Clause, link: string): boolean {
  const measures =
    /\b(?:right|just|long|soon|shortly|(?<!for \S+ |for )(?:second|minute|hour|day|week|month|year)s?)$/.test(
      keys(rest),
    );
  return measures && (link === "before" || link === "after") && !/^(?:wait|need|take|last)$/.test(verb?.base ?? "");
}

/** In "I think X because Y" and "ask why X and Y", the link may belong to the inner clause. */
function mayLinkInside(first: Clause, link: string, second: Clause): boolean {
  const reports = REPORTING_VERBS.has(first.verb?.base ?? "") || hasAny(first.rest, WH_WORDS);
  const mayJoinNouns = link === "and" && second.subject.length > 0 && !hasAny(second.subject, SUBJECT_PRONOUNS);
  return reports && (mayJoinNouns || hasInnerClause(first.rest));
}

/** The sentence with its opening phrase moved to the end, so that it starts at its subject. */
function openerLast({ words, opener }: Statement): Words {
  return [...withMark(words.slice(opener.length), ""), ...withMark(opener, "")];
}

/** The whole statement as its main clause, where the rest only qualifies that clause. */
export function asOneClause(statement: Statement): Clause | undefined {
  const { main, link = "", second, fronted } = statement;
  const isGuess = /^(?:maybe|perhaps|apparently|sadly|luckily)$/.test(keys(statement.opener));
  if (fronted || isGuess || (second && (joinsEquals(link) || /because|although|since/.test(link)))) return undefined;
  const words = openerLast(statement);
  return { ...main, words, rest: words.slice(main.verbAt + 1) };
}

/** True where the link joins two clauses of equal rank, so that each is asserted by itself. */
export function joinsEquals(link: string | undefined): boolean {
  return JOINS_EQUALS.test(link ?? "");
}

function readSecond(words: Words, link: string, first: Clause, past: boolean): Clause | undefined {
  const shared = joinsEquals(link) && link !== "so" ? readSharedClause(words, first) : undefined;
  if (shared) return shared;
  const second = readClause(words, past);
  const couldBePhrase = /^(?:and|or|before|after|since|until)$/.test(link) && !DETERMINERS.has(keyAt(words, 0));
  // In "before noon and my stress dropped", the clause starts at the "and".
  const overruns =
    /^(?:before|after|since|until)$/.test(link) && / and (?:my|our|the|your|i|we)\b/.test(keys(second?.subject ?? []));
  return (second?.tense === "command" && link !== "so") || (second?.doubtful && couldBePhrase) || overruns
    ? undefined
    : second;
}

function readFronted(words: Words, past: boolean): Statement | undefined {
  const link = LINK.exec(keys(words.slice(0, 4)))?.[0];
  if (!link || joinsEquals(link)) return undefined;
  const start = link.split(" ").length;
  const comma = words.findIndex(({ mark }) => mark === ",");
  for (let at = start + 2; at < words.length - 1; at++) {
    if (
      comma >= 0 ? words[at - 1]?.mark !== "," : !SUBJECT_PRONOUNS.has(keyAt(words, at)) && keyAt(words, at) !== "there"
    )
      continue;
    const second = readClause(words.slice(start, at), past);
    const main = readClause(words.slice(keyAt(words, at) === "then" ? at + 1 : at), past);
    if (main && second?.subject.length) return { words, opener: [], main, link, second, fronted: true };
  }
  return undefined;
}

/** How many words of time or place come before the subject. */
function openerLength(words: Words): number {
  if (/^(?:apparently|usually|sadly|luckily|suddenly|maybe|perhaps|often)$/.test(keyAt(words, 0))) return 1;
  const phrase =
    PREPOSITIONS.has(keyAt(words, 0)) && !/^(?:about|over|around|under) \S?\d/.test(keys(words.slice(0, 2)));
  const time = OPENER.exec(keys(words.slice(0, 4)))?.[0];
  if (!phrase && !time) return 0;
  const end = words.findIndex(
    ({ key }, at) => at > 0 && at < 9 && (words[at - 1]?.mark === "," || /^(?:i|we|he|she|they)$/.test(key)),
  );
  if (end > 0 && (phrase || !readClause(words.slice(0, end)))) return end;
  // "Under the dried ink | this pen had": a second noun phrase starts with no comma before it.
  const turn = phrase
    ? words.findIndex(({ key }, at) => at > 1 && at < 7 && DETERMINERS.has(key) && isNoun(keyAt(words, at - 1)))
    : -1;
  if (turn > 0) return turn;
  const after = time?.trim().split(" ").length ?? 0;
  return /^(?:my|our|the|a|an|your|you|it|\d.*)$/.test(keyAt(words, after)) ? after : 0;
}
