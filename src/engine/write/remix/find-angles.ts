import { isNumber, isPlural } from "../sentence/lexicon.ts";
import { isNounPhrase } from "../sentence/noun-phrase.ts";
import { readClause } from "../sentence/read-clause.ts";
import { readQuestion } from "../sentence/read-question.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { isCommon } from "../sentence/read-words.ts";
import { isPersonSubject } from "../sentence/reference.ts";
import { affirm, deny } from "../sentence/reshape.ts";
import { BACK_REFERENCES, NEEDS_NEGATION, WH_WORDS } from "../sentence/word-lists.ts";
import { compose, hasAny, isQuestion, keyAt, keys, lastKey, type Words, withMark, word } from "../sentence/words.ts";
import { type Angle, fair, given, type Strength } from "./angles/angle.ts";
import { choiceAngles, readRivals } from "./angles/comparison-angles.ts";
import { formulaAngles } from "./angles/formula-angles.ts";
import { ONLY_POINTS } from "./angles/problem-angles.ts";
import { twoBeatAngles } from "./angles/two-beat-angles.ts";
import { chosenAction } from "./own-deed.ts";
import { sentenceAngles } from "./sentence-angles.ts";

/** A turn that only promises, or ends by asking, leaves nothing for a next sentence to follow from. */
const CLOSES_THE_POINT =
  /^(?:Here's|There's a reason|How to)|(?:[Hh]ere's \w+|Let's see|for you|answer|what|why)\.$|\?$/;
/** "Think X? It doesn't." A further "it" after that answers the question twice. */
const ENDS_IN_A_SHORT_ANSWER = /(?:[.?] |but )(?:it|they|I|we) \S+\.$/i;
/** These put the line to the viewer, which is worth doing once. */
const HANDS_OVER = /^(?:challenge|callout|relatable)$/;
const OPENS_BY_ASKING = /^[^.]*\?/;
/** After one of these, the rest of the line is not the creator's own claim. */
const DISOWNS = /\b(?:myth|lie|mistake|wrong|bad|worst|never|don't|me|them|you|her|him|says?|said)\b/;
const NAMES_A_SUBJECT = /^(?:with|in|for|as an?|when it comes to) (?!\S?\d)/;
const OPENS_WITH_A_CLAUSE = /^(?:\S*[^.?\s] ){2}/;
const FOLLOWS_NO_PHRASE = /That's|^"|^(?:think|still|about to|want|if)/;
const SAYS_NO = /^(?:no|nope|wrong|think again|(?:it|they|you) (?:\w+n't|(?:is|are) not))$/;
const SAYS_YES = /^(?:yes|yep|(?:it|they|you) (?:is|are|do|does|can|will))$/;
const LONGEST_HEADING = 7;

/** Every sound way to say these sentences from another side, with all that they say kept. */
export function findAngles(sentences: readonly Words[]): Angle[] {
  const [first, second] = sentences;
  if (!first) return [];
  const formula = formulaAngles(sentences.flat());
  if (formula) return given(formula);
  const headed = headedAngles(first, sentences.slice(1));
  if (headed) return headed;
  const answered = second && resolveAnswer(first, second);
  if (answered)
    return given([
      fair.bold_claim`${written(answered, ...sentences.slice(2))}`,
      ...findAngles([answered, ...sentences.slice(2)]),
    ]);
  if (second) return beatAngles(first, second, sentences.slice(2));
  const [lead, reply] = asTwoBeats(first) ?? [];
  return [...given(sentenceAngles(first)), ...(lead && reply ? beatAngles(lead, reply, []) : [])];
}

function written(...sentences: Words[]): string {
  return sentences.map((words) => compose`${words}${isQuestion(words) ? "?" : "."}`).join(" ");
}

/** The first two sentences turned together, or one of them turned while the other stays. */
function beatAngles(first: Words, second: Words, later: readonly Words[]): Angle[] {
  const together = given(twoBeatAngles(first, second));
  const isServed = together.filter(({ strength }) => strength > 1).length >= 3;
  const placed = (angles: Angle[], before: Words[], after: Words[], most: Strength): Angle[] =>
    angles.map(({ archetype, strength, text }) => ({
      archetype,
      strength: strength > most ? most : strength,
      text: `${written(...before)} ${text} ${written(...after, ...later)}`.trim(),
    }));
  const isHandedOver = together.some(({ archetype }) => HANDS_OVER.test(archetype));
  const leans = hasAny(second, BACK_REFERENCES) || second.length < 4;
  const ofFirst = (isQuestion(first) ? [] : findAngles([first])).filter(
    ({ text, archetype }) =>
      !(isHandedOver && HANDS_OVER.test(archetype)) &&
      !CLOSES_THE_POINT.test(text) &&
      keepsEnd(text, first, second) &&
      !(leans && ENDS_IN_A_SHORT_ANSWER.test(text)),
  );
  const isAdvice = readStatement(second)?.main.tense === "command";
  const isBound =
    isServed ||
    ONLY_POINTS.test(keys(second)) ||
    /^(?:then|now|but|so|and)$/.test(keyAt(second, 0)) ||
    (isNumber(lastKey(second)) && !/\d/.test(lastKey(second))) ||
    (isQuestion(first) && isAdvice);
  const ofSecond = (isBound ? [] : findAngles([second])).filter(
    ({ text, strength }) =>
      strength > (isQuestion(second) || isAdvice ? 1 : 2) &&
      !(isQuestion(first) && OPENS_BY_ASKING.test(text)) &&
      keepsEnd(text, second, later[0]),
  );
  return [
    ...placed(
      together.filter(({ text }) => keepsEnd(text, second, later[0])),
      [],
      [],
      3,
    ),
    ...placed(ofFirst, [], [second], isServed ? 0 : 2),
    ...placed(ofSecond, [first], [], 2),
  ];
}

/** A next sentence such as "That's how it goes wrong" points at the words just before it, which must stay last. */
function keepsEnd(text: string, sentence: Words, next: Words = []): boolean {
  return !/^(?:that|this)$/.test(keyAt(next, 0)) || text.toLowerCase().endsWith(`${lastKey(sentence)}.`);
}

/** What "Think X? It doesn't." and "Does X? Yes." come to. */
function resolveAnswer(question: Words, answer: Words): Words | undefined {
  const [isNo, isYes] = [SAYS_NO.test(keys(answer)), SAYS_YES.test(keys(answer))];
  if (!isQuestion(question) || !(isNo || isYes)) return undefined;
  const asked = keyAt(question, 0) === "think" ? undefined : readQuestion(question);
  const claim = asked ? asked.asks.length === 0 && asked.told : keyAt(question, 0) === "think" && question.slice(1);
  const clause = claim
    ? readClause(
        withMark(
          claim.filter(({ key }) => key !== "really"),
          ".",
        ),
      )
    : undefined;
  if (!clause || hasAny(clause.words, NEEDS_NEGATION) || /^you know /.test(keys(clause.words))) return undefined;
  if (clause.negated) return isYes || keyAt(answer, 0) === "think" ? affirm(clause) : undefined;
  return isYes ? clause.words : deny(clause);
}

/** Two clauses of equal rank as two sentences. A choice and its result have angles of their own. */
function asTwoBeats(words: Words): [Words, Words] | undefined {
  const isJoined = words.slice(0, -1).some(({ key, mark }) => mark || key === "and" || key === "but");
  const statement = isJoined && !isQuestion(words) && !WH_WORDS.has(keyAt(words, 0)) ? readStatement(words) : undefined;
  if (!statement?.second) return undefined;
  const { opener, main, link = "", second } = statement;
  const isStory = main.tense === "past" && chosenAction(main) !== undefined;
  if (!/^(?:,|and|but)$/.test(link) || (link !== "," && (isStory || main.tense === "command"))) return undefined;
  // "But now" tells a change, where a bare "but" tells a letdown.
  const lead = link === "but" && keyAt(second.words, 0) !== "now" ? [word(link)] : [];
  const isWhole = second.subject.length > 0 || second.tense === "command";
  return isWhole ? [withMark([...opener, ...main.words], "."), [...lead, ...second.words]] : undefined;
}

/** "Freelancers: ..." and "In interviews, ..." keep their heading before whatever is made of the rest. */
function headedAngles(first: Words, later: readonly Words[]): Angle[] | undefined {
  const end = first.findIndex(({ mark }) => mark !== "") + 1;
  const [heading, mark] = [first.slice(0, end), first[end - 1]?.mark];
  const rest = first
    .slice(end)
    .map((each, at) => (at === 0 && isPlainCapital(each.text) ? word(each.key, each.mark) : each));
  const sentences = rest.length > 0 ? [rest, ...later] : later;
  const rivals = mark === ":" || mark === "?" ? readRivals(heading) : undefined;
  if (rivals && sentences.length > 0) {
    const promises = WH_WORDS.has(keyAt(rest, 0)) && !isQuestion(rest);
    return given(
      choiceAngles(...rivals, written(...(promises ? sentences.with(0, [word("here's"), ...rest]) : sentences))),
    );
  }
  const isPhrase = mark === "," && NAMES_A_SUBJECT.test(keys(heading)) && readStatement(rest)?.main.tense !== "past";
  const isAddress =
    mark === "," &&
    isNounPhrase(heading) &&
    isPlural(lastKey(heading)) &&
    isPersonSubject(heading) &&
    (/^(?:you|your|the|this)$/.test(keyAt(rest, 0)) || readStatement(rest)?.main.tense === "command");
  if (end > LONGEST_HEADING || rest.length < 2 || (mark !== ":" && !isPhrase && !isAddress)) return undefined;
  if (DISOWNS.test(keys(heading))) return [];
  return findAngles(sentences).flatMap((found) => {
    const isPlain = isPlainCapital(found.text.split(/[ .,?]/, 1)[0] ?? "");
    const text = isPlain ? found.text.charAt(0).toLowerCase() + found.text.slice(1) : found.text;
    // A phrase needs a whole clause after it, and a colon can have no second one.
    const fits = isPhrase
      ? OPENS_WITH_A_CLAUSE.test(text) && found.archetype !== "statistic" && !FOLLOWS_NO_PHRASE.test(text)
      : !text.includes(":");
    return fits ? [{ ...found, text: `${compose`${heading}`}${isPhrase ? "," : ":"} ${text}` }] : [];
  });
}

/** True for an ordinary word that has a capital only because it opens a sentence. */
function isPlainCapital(text: string): boolean {
  return /^\p{Lu}[\p{Ll}']*$/u.test(text) && !/^I\b/.test(text) && isCommon(text.toLowerCase());
}
