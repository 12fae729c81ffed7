import { wordList } from "../../check/word-list.ts";
import { isAdjective, isComparative, isGerund, isNumber } from "./lexicon.ts";
import { isNounPhrase } from "./noun-phrase.ts";
import type { Clause } from "./read-clause.ts";
import { isPersonSubject } from "./reference.ts";
import { isSimple, singularVerb } from "./reshape.ts";
import * as lists from "./word-lists.ts";
import { hasAny, hasInnerMark, indexOfWord, keyAt, keys, lastKey, say, type Words } from "./words.ts";

/** Two rivals, and what one of them does better: "improved my podcast more". */
interface Contest {
  winner: Words;
  loser: Words;
  /** With a singular verb, to follow "which". */
  measure: string;
}

const LONGEST_RIVAL = 6;
const DEFEATS = /^(?:beat|outperform|outsell|outlast)$/;
/** After these, "than" brings in a rival of the subject, unless that is something the subject contains. */
const COMPARES_SUBJECTS = wordList("be have contain matter cost last work weigh burn earn sell taste grow charge");
/** "Has more caffeine than tea" compares with tea, but "sells more oat milk than dairy" with the oat milk. */
const HOLDS = /^(?:be|have|contain)$/;
const CONTENTS = wordList("protein fiber fibre fat sugar salt water carbs calories fruit questions answers");

/** Reads "A beats B" and "A does more than B", where B is surely A's rival and not a rival of its object. */
export function readContest(clause: Clause): Contest | undefined {
  const { words, subject, verb } = clause;
  if (!verb || clause.negated || !isSimple(clause) || subject.length === 0 || subject.length > LONGEST_RIVAL)
    return undefined;
  const isVague = lists.SUBJECT_PRONOUNS.has(keyAt(subject, 0)) || hasAny(subject, lists.NEGATIONS, lists.QUANTIFIERS);
  if (isVague || hasAny(words, lists.HEDGES)) return undefined;
  return DEFEATS.test(verb.base) && !clause.auxiliary ? readDefeat(clause) : readComparison(clause, verb.base);
}

/** "A beats B at night". */
function readDefeat({ subject, rest, tense }: Clause): Contest | undefined {
  const end = rest.findIndex(({ key }) => /^(?:in|on|at|for|by|every|when)$/.test(key));
  const [loser, where] = end < 0 ? [rest, []] : [rest.slice(0, end), rest.slice(end)];
  const isNamed = isNounPhrase(loser) && isRival(loser.slice(keyAt(loser, 0) === "most" ? 1 : 0));
  if (!isNamed || keyAt(where, 0) === "by" || hasAny(loser, lists.OBJECT_PRONOUNS)) return undefined;
  return { winner: subject, loser, measure: `${tense === "past" ? "won" : "wins"} ${say(where)}`.trim() };
}

/** "A lasts longer than B". */
function readComparison(clause: Clause, base: string): Contest | undefined {
  const { words, subject, finiteAt } = clause;
  const than = indexOfWord(words, "than");
  const compared = words.slice(finiteAt, than).some(({ key }) => isComparative(key));
  if (than < 0 || !compared || finiteAt > subject.length) return undefined;
  const echo = /(?: ever)? (?:do|does|did|will|can|could|would)$/.exec(keys(words.slice(than)))?.[0];
  const rival = words.slice(than + 1, words.length - (echo ? echo.split(" ").length - 1 : 0));
  // "Sharp ones" after "dull knives" are sharp knives.
  const isSameKind = /^ones?$/.test(lastKey(rival)) && rival.length > 1 && isNounPhrase(subject) && subject.length > 1;
  const loser = isSameKind
    ? [...rival.slice(0, -1), ...subject.slice(subject.length === 3 && isAdjective(keyAt(subject, 0)) ? -2 : -1)]
    : rival;
  const [first, rivalFirst] = [keyAt(subject, 0), keyAt(loser, 0)];
  const areParallel =
    (/^an?$/.test(first) && /^an?$/.test(rivalFirst) && !hasAny(words.slice(finiteAt, than), lists.DETERMINERS)) ||
    (isGerund(first) && isGerund(rivalFirst)) ||
    (subject.some(({ key }) => isNumber(key)) && isNumber(keyAt(loser, 1))) ||
    lastKey(subject) === lastKey(loser);
  const rivalsNoObject =
    isComparative(keyAt(words, than - 1)) ||
    HOLDS.test(base) ||
    lists.DETERMINERS.has(rivalFirst) ||
    isGerund(rivalFirst);
  const comparesSubjects =
    COMPARES_SUBJECTS.has(base) &&
    rivalsNoObject &&
    isPersonSubject(subject) === isPersonSubject(loser) &&
    !hasAny(loser, CONTENTS);
  const alike = echo !== undefined || areParallel || comparesSubjects;
  // In "cheaper than buying in most cities", the place may belong to both sides.
  const lopsided = hasAny(loser, lists.PREPOSITIONS) && !hasAny(subject, lists.PREPOSITIONS);
  if (!alike || lopsided || !isRival(loser) || hasAny(loser, lists.BACK_REFERENCES)) return undefined;
  const finite = singularVerb(clause);
  return finite ? { winner: subject, loser, measure: `${finite} ${say(words.slice(finiteAt + 1, than))}` } : undefined;
}

function isRival(words: Words): boolean {
  const first = keyAt(words, 0);
  if (words.length === 0 || words.length > LONGEST_RIVAL || isNumber(first) || lists.SUBJECT_PRONOUNS.has(first))
    return false;
  return (
    !/^(?:any\w*|ever|most|half|usual|expected|before|all|every\w*|no\w*|that|this)$/.test(first) &&
    !lists.PREPOSITIONS.has(first) &&
    !hasInnerMark(words)
  );
}
