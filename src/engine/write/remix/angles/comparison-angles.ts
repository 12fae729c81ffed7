import { auxiliaryOf, isGerund, isNoun, isPlural } from "../../sentence/lexicon.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { readContest } from "../../sentence/read-contest.ts";
import { ask, isSimple } from "../../sentence/reshape.ts";
import {
  BACK_REFERENCES,
  FIRST_PERSON,
  HEDGES,
  NEGATIONS,
  OBJECT_PRONOUNS,
  PREPOSITIONS,
  SECOND_PERSON,
  SUBJECT_PRONOUNS,
  WH_WORDS,
} from "../../sentence/word-lists.ts";
import { hasAny, indexOfWord, isQuestion, keyAt, keys, lastKey, say, type Words, word } from "../../sentence/words.ts";
import { fair, type Offers, strong } from "./angle.ts";

const LONGEST_CHOICE = 10;

/** "A beats B" as a choice, with the verdict last. */
export function* contestAngles(clause: Clause): Offers {
  const contest = readContest(clause);
  if (!contest) return yield* [...innerContestAngles(clause), ...tieAngles(clause)];
  const { winner, loser, measure } = contest;
  yield strong.comparison`Which ${measure}, ${loser} or ${winner}? ${shortName(winner, loser)}.`;
  // `measure` has a singular verb, and the line's own verb agrees with the winner.
  const isMany = isPlural(lastKey(loser));
  const than = indexOfWord(clause.words, "than");
  const said =
    clause.tense === "past" || !isMany
      ? measure
      : clause.plural && than > 0 && say(clause.words.slice(clause.finiteAt, than));
  if (/^(?:wins|won)\b/.test(measure)) {
    yield fair.callout`Betting on ${loser}? ${winner} ${clause.plural ? measure.replace("wins", "win") : measure}.`;
    return yield fair.contrarian`${loser} ${clause.tense === "past" ? "lost" : isMany ? "lose" : "loses"} to ${winner}${measure.replace(/^\w+/, "")}.`;
  }
  yield strong.myth`You might think ${loser} ${said} than ${winner}. It's the other way around.`;
  const less =
    said && /\bmore\b/.test(said) ? said.replace(/\bmore(?= \w+s\b)/, "fewer").replace(/\bmore\b/, "less") : undefined;
  yield fair.contrarian`${loser} ${less} than ${winner}.`;
}

/** "A works just as well as B": B is what the viewer takes to be better. */
function* tieAngles(clause: Clause): Offers {
  const { words, subject, rest } = clause;
  const at = rest.findLastIndex(({ key }) => key === "as");
  const rival = rest.slice(at + 1);
  const isTie = /^(?:just )?as (?:well|good|effective|safe|healthy|fast|nutritious|strong)$/.test(
    keys(rest.slice(0, at)),
  );
  if (
    !isTie ||
    clause.negated ||
    !isNounPhrase(rival) ||
    hasAny(subject, SUBJECT_PRONOUNS, NEGATIONS) ||
    /^ones?$/.test(lastKey(rival))
  )
    return;
  const claim = words.slice(0, -rival.length - 1);
  yield strong.myth`Think ${rival} ${isPlural(lastKey(rival)) ? "have" : "has"} the edge? ${claim}.`;
  yield strong.comparison`${rival} or ${subject}? ${claim}.`;
  yield fair.callout`Still choosing ${rival}? ${claim}.`;
}

/** "Airlines make more from cards than from flights": the rivals follow one preposition. */
function* innerContestAngles(clause: Clause): Offers {
  const { words, rest, verbAt } = clause;
  const than = indexOfWord(rest, "than");
  const at = rest.findLastIndex(({ key }, index) => index < than && PREPOSITIONS.has(key) && key !== "of");
  const isRepeated =
    keyAt(rest, than + 1) === keyAt(rest, at) ||
    (WH_WORDS.has(keyAt(rest, than + 1)) && keyAt(rest, than + 1) === keyAt(rest, at + 1));
  const [measure, winner] = [rest.slice(0, at + 1), rest.slice(at + 1, than)];
  const loser = rest.slice(than + (keyAt(rest, than + 1) === keyAt(rest, at) ? 2 : 1));
  if (
    at < 1 ||
    !isRepeated ||
    clause.negated ||
    !isSimple(clause) ||
    hasAny(words, HEDGES) ||
    hasAny(loser, BACK_REFERENCES, PREPOSITIONS, OBJECT_PRONOUNS) ||
    /^ones?$/.test(lastKey(loser))
  )
    return;
  yield strong.comparison`${ask(clause, measure)} ${loser} or ${winner}? ${winner}.`;
  yield strong.myth`You might think ${words.slice(0, verbAt + 1)} ${measure} ${loser} than ${measure.slice(-1)} ${winner}. It's the other way around.`;
}

/** The two sides of "A vs B" or of "A or B?". */
export function readRivals(words: Words): [Words, Words] | undefined {
  const at = words.findIndex(({ key }) => /^(?:vs\.?|versus)$/.test(key) || (key === "or" && isQuestion(words)));
  const isBare =
    !words.slice(0, -1).some(({ key, mark }) => auxiliaryOf(key) || /[,:]/.test(mark)) &&
    !hasAny(words, WH_WORDS, FIRST_PERSON, SECOND_PERSON);
  return at > 0 && words.length < LONGEST_CHOICE && isBare && lastKey(words) !== "not"
    ? [words.slice(0, at), words.slice(at + 1)]
    : undefined;
}

/** "A vs B" and "A or B?", with whatever the line goes on to say of the choice. */
export function* choiceAngles(a: Words, b: Words, then?: string): Offers {
  yield fair.callout`Torn between ${a} and ${b}? ${then ?? "Start here."}`;
  yield fair.warning`Don't choose between ${a} and ${b} yet. ${then ?? "Compare them first."}`;
  yield fair.challenge`Say you had to pick: ${b} or ${a}. ${then ?? "Which would it be?"}`;
}

/** "The blanket" for "a $20 blanket", where that tells it from its rival. */
function shortName(name: Words, rival: Words): Words {
  const end = name.findIndex(({ key }) => PREPOSITIONS.has(key));
  const head = keyAt(name, (end < 0 ? name.length : end) - 1);
  const isDistinct =
    isNoun(head) &&
    !rival.some(({ key }) => key === head || key === "one") &&
    !isGerund(keyAt(name, 0)) &&
    keyAt(name, end) !== "of";
  const isLong = name.length > 2 && (end < 0 || !hasAny(name.slice(end + 1), PREPOSITIONS));
  return isDistinct && isLong ? [word("the"), ...name.slice(end < 0 ? -1 : end - 1, end < 0 ? undefined : end)] : name;
}
