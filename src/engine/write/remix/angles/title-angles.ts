import { wordList } from "../../../check/word-list.ts";
import { hasInnerClause } from "../../sentence/find-verb.ts";
import { auxiliaryOf, isAdjective, isGerund, isPast, isPlural } from "../../sentence/lexicon.ts";
import { nounPhraseEnd } from "../../sentence/noun-phrase.ts";
import { asOneClause, readStatement, type Statement } from "../../sentence/read-statement.ts";
import { isPersonSubject } from "../../sentence/reference.ts";
import { ask } from "../../sentence/reshape.ts";
import { DETERMINERS, SUBJECT_PRONOUNS, WH_WORDS } from "../../sentence/word-lists.ts";
import { hasAny, isAny, keyAt, keys, lengthOf, say, type Words, withMark, word } from "../../sentence/words.ts";
import { fair, type Offers } from "./angle.ts";
import { listAngles } from "./list-angles.ts";
import { goalAngles, puzzleAngles, reasonAngles } from "./promise-angles.ts";
import { relativeAngles } from "./relative-angles.ts";

const ANNOUNCES = /^(?:here (?:is|are)|this is|these are|there are|guess|find out|let me show you) /;
/** Nouns that promise an answer, in a title such as "The hidden cost of free shipping". */
const PROMISES = wordList(`thing mistake reason truth secret cost price problem trick rule habit question way downside
  danger difference science step sign part case`);
const SINGLES_OUT = /^(?:one|only|best|worst|first|\w{3,20}est)$/;
/** "What you eat is ..." has a main verb after its opening clause. */
const GOES_ON = /^what (?:you|i|we|they) .{3,60} (?:is|isn't|has|was|matters|says) /;

/** Headlines with no main clause: "How to X", "Why X", "7 ways to X", "The truth about X". */
export function* titleAngles(line: Words): Offers {
  const words = line.slice(lengthOf(ANNOUNCES, line));
  if (words.slice(0, -1).some(({ mark }) => /[:;—]/.test(mark)) || words.length < 3) return;
  const [first, body] = [keyAt(words, 0), words.slice(1)];
  const isAnnounced = words.length < line.length;
  // After "here's", the words are a title whatever they look like.
  const statement = !isAnnounced && (first === "the" || WH_WORDS.has(first)) ? readStatement(words) : undefined;
  if (first === "how" && keyAt(body, 0) === "to") return yield* goalAngles(body.slice(1));
  if (first === "why" && readStatement(body)?.main.subject.length) return yield* reasonAngles(body);
  if (WH_WORDS.has(first)) {
    const isSentence = statement?.fronted || (statement?.main.subject.length ?? 0) > 2 || GOES_ON.test(keys(words));
    if (!isAnnounced && (isSentence || (first === "when" && keyAt(body, 0) !== "to"))) return;
    yield fair.question`${asQuestion(words)}?`;
    return yield* puzzleAngles(words);
  }
  if (first === "the") yield* namedAngles(words, statement, isAnnounced);
  yield* listAngles(words.slice(words.findIndex(({ key }) => !/^(?:the|top)$/.test(key))));
}

/** "The real reason X", "The one thing beginners miss". `statement` is what the words would be as a sentence. */
function* namedAngles(words: Words, statement: Statement | undefined, isAnnounced: boolean): Offers {
  const promised = words.slice(0, 4).findIndex(({ key }) => PROMISES.has(key)) + 1;
  if (keyAt(words, promised - 1) === "reason" && (statement?.main.subject.length ?? 0) <= promised) {
    const effect = words.slice(/^(?:why|that)$/.test(keyAt(words, promised)) ? promised + 1 : promised);
    const clause = readStatement(withMark(effect, "."))?.main;
    if (clause?.subject.length && !hasInnerClause(clause.rest)) return yield* reasonAngles(effect);
  }
  const named = nounPhraseEnd(words);
  if (isPlural(keyAt(words, named - 1)) && named < 6 && /^\d/.test(keyAt(words, 1))) return;
  const isDescribed = !statement && named > 0 && /^(?:that|i|we|you)$/.test(keyAt(words, named));
  const equates = words.some(({ key }) => /^(?:is|was|are)$/.test(auxiliaryOf(key) ?? ""));
  const isPromise =
    (promised > 0 || (SINGLES_OUT.test(keyAt(words, 1)) && (isAnnounced || words.at(-1)?.mark !== "."))) &&
    (isAnnounced || (!equates && isMerePhrase(statement, promised)));
  // In "the best teacher I ever had failed my essay" and "the way you sit is hurting you", a second verb makes a sentence.
  const isMainVerb = (key: string, at: number): boolean =>
    isPast(key) ? DETERMINERS.has(keyAt(words, at + 1)) : key === "is" && isGerund(keyAt(words, at + 1));
  const goesOn =
    /^(?:i|we|you)$/.test(keyAt(words, named)) && words.some(({ key }, at) => at > named + 1 && isMainVerb(key, at));
  if ((!isDescribed && !isPromise) || (goesOn && !isAnnounced)) return;
  const end = isDescribed ? named : promised;
  const these = word(isPlural(keyAt(words, end - 1)) ? "these" : "this");
  if (end > 0) yield* relativeAngles([these, ...words.slice(1, end)], words.slice(end));
  yield* puzzleAngles(words);
}

/** In "the one thing beginners get wrong", the verb that the reader finds is a relative clause's. */
function isMerePhrase(statement: Statement | undefined, promised: number): boolean {
  if (!statement) return true;
  const { doubtful, subject, rest } = statement.main;
  return (
    doubtful ||
    rest.length === 0 ||
    (promised > 0 && subject.length > promised && keyAt(subject, promised) !== "of" && !DETERMINERS.has(keyAt(rest, 0)))
  );
}

/** "Where does your money go" from "where your money goes". */
function asQuestion(puzzle: Words): string | undefined {
  const [first, next] = [keyAt(puzzle, 0), keyAt(puzzle, 1)];
  if (next === "to") return `${first} should you ${say(puzzle.slice(2))}`;
  if (!/^(?:what|where|when|how)$/.test(first) || next === "many" || hasAny(puzzle.slice(1), WH_WORDS))
    return undefined;
  const length = first === "how" && /^(?:much|long|often|far|fast)$/.test(next) ? 2 : 1;
  const inner = readStatement(withMark(puzzle.slice(length), "."));
  const clause = inner && asOneClause(inner);
  if (!clause) return undefined;
  // In "what kind people say" and "how hard teaching is", the subject starts a word later.
  const opensSubject =
    first === "where" ||
    isAny(keyAt(clause.subject, 0), DETERMINERS, SUBJECT_PRONOUNS) ||
    (first === "how" ? length === 1 && !isAdjective(next) : isPersonSubject(clause.subject) && clause.plural);
  const question = opensSubject && ask(clause);
  return question ? `${say(puzzle.slice(0, length))} ${question}` : undefined;
}
