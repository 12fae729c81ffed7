import { isNumber } from "../sentence/lexicon.ts";
import { asOneClause, readStatement, type Statement } from "../sentence/read-statement.ts";
import { isCommon } from "../sentence/read-words.ts";
import { pronounOf, reversed } from "../sentence/reference.ts";
import { BACK_REFERENCES, NEGATIONS, QUANTIFIERS, WH_WORDS } from "../sentence/word-lists.ts";
import {
  compose,
  hasAny,
  isQuestion,
  keyAt,
  keys,
  lastKey,
  say,
  type Words,
  withMark,
  word,
} from "../sentence/words.ts";
import { adviceAngles, reasonedAngles } from "./angles/advice-angles.ts";
import type { Angle, Offers, Strength } from "./angles/angle.ts";
import { causeAngles } from "./angles/cause-angles.ts";
import { claimAngles } from "./angles/claim-angles.ts";
import { choiceAngles, contestAngles } from "./angles/comparison-angles.ts";
import { conditionAngles } from "./angles/condition-angles.ts";
import { antithesisAngles, denialAngles } from "./angles/denial-angles.ts";
import { effectAngles, passiveAngles } from "./angles/effect-angles.ts";
import { formulaAngles } from "./angles/formula-angles.ts";
import { identityAngles } from "./angles/identity-angles.ts";
import { partAngles } from "./angles/part-angles.ts";
import { ONLY_POINTS, problemAngles } from "./angles/problem-angles.ts";
import { questionAngles } from "./angles/question-angles.ts";
import { requestedAngles } from "./angles/requested-angles.ts";
import { resultAngles } from "./angles/result-angles.ts";
import { sceneAngles } from "./angles/scene-angles.ts";
import { chosenAction, storyAngles } from "./angles/story-angles.ts";
import { titleAngles } from "./angles/title-angles.ts";
import { twoBeatAngles } from "./angles/two-beat-angles.ts";

const ASKS =
  /^(?:(?:why|how|what|when|where|who) (?:do|does|did|is|are|can|should|would|will)|(?:is|are|do|does|can|should) (?:you|it|i))\b/;
/** A line that only promises, or ends by asking, leaves nothing for a next sentence to follow from. */
const CLOSES_THE_POINT =
  /^(?:Here's|There's a reason|How to)|(?:Here's \w+|here's \w+|Let's see|for you|answer|what|why)\.$/;
/** After one of these, the rest of the line is not the creator's own claim. */
const DISOWNS = /\b(?:myth|lie|mistake|wrong|bad|worst|never|don't|me|them|you|her|him|says?|said)\b/;
const ADVISES = /^you (?:really )?(?:need to|should|shouldn't|must) /;
const LONGEST_LABEL = 7;
const OF_CLAUSES = [
  contestAngles,
  identityAngles,
  antithesisAngles,
  denialAngles,
  claimAngles,
  effectAngles,
  passiveAngles,
  storyAngles,
  partAngles,
];

/** Every sound way to say these sentences from another side, with all that they say kept. */
export function findAngles(sentences: readonly Words[]): Angle[] {
  return [...lineAngles(sentences)].filter((found) => found !== undefined);
}

function* lineAngles(sentences: readonly Words[]): Offers {
  const [first, second] = sentences;
  if (!first) return;
  const formula = formulaAngles(sentences.flat());
  if (formula) return yield* formula;
  if (!second) return yield* sentenceAngles(first);
  const written = sentences.map((words) => compose`${words}${isQuestion(words) ? "?" : "."}`);
  const between = (found: Angle, from: number, to: number, most: Strength): Angle => ({
    ...found,
    strength: found.strength > most ? most : found.strength,
    text: [...written.slice(0, from), found.text, ...written.slice(to)].join(" "),
  });
  const together = [...twoBeatAngles(first, second)].filter((found) => found !== undefined);
  yield* together.map((found) => between(found, 0, 2, 3));

  // One sentence is turned and the others stay, so these give way to any turn of the two together.
  const most = together.filter(({ strength }) => strength > 1).length >= 3 ? 1 : 2;
  const isTurned = together.length > 2 && readStatement(first)?.main.tense === "command";
  const leans = hasAny(second, BACK_REFERENCES) || second.length < 4;
  for (const found of isQuestion(first) ? [] : findAngles([first])) {
    const isOpen = !CLOSES_THE_POINT.test(found.text) && !found.text.endsWith("?");
    // "Think X? It doesn't. It never will." answers itself twice.
    if (
      isOpen &&
      (!isTurned || found.strength === 0) &&
      !(leans && /(?:^|\. |\? |but )(?:it|they|I|we) \S+\.$/i.test(found.text))
    )
      yield between(found, 0, 1, most);
  }
  const answers =
    isQuestion(first) &&
    (together.length > 2 || (readStatement(second)?.main.tense !== "present" && second.length < 9));
  if (
    isTurned ||
    answers ||
    isQuestion(second) ||
    ONLY_POINTS.test(keys(second)) ||
    /^(?:then|now|but|so|and)$/.test(keyAt(second, 0))
  )
    return;
  for (const found of isNumber(lastKey(second)) && !/\d/.test(lastKey(second)) ? [] : findAngles([second]))
    if (found.strength > 1 && !CLOSES_THE_POINT.test(found.text)) yield between(found, 1, 2, most);
}

function* sentenceAngles(words: Words): Offers {
  const colon = words.findIndex(({ mark }) => mark === ":") + 1;
  if (colon > 0 && colon <= LONGEST_LABEL && colon < words.length - 1)
    return yield* labelledAngles(withMark(words.slice(0, colon), ""), words.slice(colon));
  if (isQuestion(words) || ASKS.test(keys(words))) return yield* questionAngles(words);
  const command = asCommand(words);
  if (command) return yield* sentenceAngles(command);
  const versus = rivalsIn(words);
  if (versus) return yield* choiceAngles(...versus);

  // "Why X, and what to do about it" is one title with a second promise after it.
  const more = words.findIndex(
    ({ key }, at) =>
      words[at - 1]?.mark === "," && (key === "including" || (key === "and" && WH_WORDS.has(keyAt(words, at + 1)))),
  );
  const titled = [...titleAngles(more > 0 ? withMark(words.slice(0, more), "") : words)].filter(
    (found) => found !== undefined,
  );
  const also =
    more < 0 ? "" : ` ${keyAt(words, more) === "and" ? "Plus," : "That includes"} ${say(words.slice(more + 1))}.`;
  yield* titled.map((found) => ({ ...found, text: found.text + also }));
  // "How I saved $10,000" tells as much as "I saved $10,000".
  const story = /^(?:(?:here|this) is )?how (?:i|we) /.exec(keys(words))?.[0];
  const isTitle = titled.length > 0 || (WH_WORDS.has(keyAt(words, 0)) && !/^(?:when|what)$/.test(keyAt(words, 0)));
  const statement = story
    ? readStatement(words.slice(story.split(" ").length - 2), true)
    : isTitle
      ? undefined
      : readStatement(words);
  if (statement) yield* [...statementAngles(statement), ...requestedAngles(statement)];
  else if (keyAt(words, 0) === "if") yield* pointerAngles(words);
  else if (/^when (?:you|your|the) /.test(keys(words)) && !words.slice(0, -1).some(({ mark }) => mark))
    yield* sceneAngles(words.slice(1));
}

/** Each family of angles looks at the statement and offers what fits it, which is often nothing. */
function* statementAngles(statement: Statement): Offers {
  const { opener, main, link, second, fronted = false } = statement;
  if (second && opener.length === 0 && (link === "because" || link === "so")) {
    const causeFirst = link === "so" || fronted;
    const [effect, cause] = link === "so" ? [second, main] : [main, second];
    const isPurpose =
      link === "so" && (effect.tense !== cause.tense || /^(?:can|could|would|will)$/.test(effect.auxiliary ?? ""));
    const isFree = causeFirst
      ? reversed(cause, effect.words)?.[0] === effect.words
      : reversed(effect, cause.words)?.[0] === cause.words;
    if (effect.tense === "command")
      yield* reasonedAngles(effect, cause.words, causeFirst || isFree, !causeFirst || isFree);
    else if (!isPurpose) yield* causeAngles(effect, cause, causeFirst);
  }
  if (fronted && link === "if" && ONLY_POINTS.test(keys(main.words))) return yield* pointerAngles(statement.words);
  yield* conditionAngles(statement);
  yield* resultAngles(statement);
  const beats = asTwoBeats(statement);
  if (beats) yield* lineAngles(beats);

  const clause = asOneClause(statement);
  if (!clause) return;
  if (clause.tense === "command") return yield* [...antithesisAngles(clause), ...adviceAngles(clause)];
  for (const angles of OF_CLAUSES) yield* angles(clause);
}

/** "You need to stop X" advises as much as "Stop X". */
function asCommand(words: Words): Words | undefined {
  const opening = ADVISES.exec(keys(words))?.[0].trim().split(" ");
  if (!opening) return undefined;
  const ban = opening.at(-1) === "shouldn't" ? [word("don't")] : [];
  const command = [...ban, ...words.slice(opening.length)];
  return readStatement(command)?.main.tense === "command" && !/^(?:be|have)$/.test(keyAt(words, opening.length))
    ? command
    : undefined;
}

/** Two clauses of equal rank as two sentences. A past action and its result have angles of their own. */
function asTwoBeats({ opener, main, link = "", second }: Statement): Words[] | undefined {
  const isStory = main.tense === "past" && chosenAction(main) !== undefined;
  if (!second || !/^(?:,|and|but)$/.test(link) || (link !== "," && (isStory || main.tense === "command")))
    return undefined;
  const pronoun = second.subject.length > 0 ? "" : pronounOf(main);
  if (pronoun === undefined || (pronoun && hasAny(main.subject, QUANTIFIERS, NEGATIONS)) || (pronoun && main.negated))
    return undefined;
  const lead = [link === "but" ? link : "", second.tense === "command" ? "" : pronoun]
    .filter(Boolean)
    .map((each) => word(each));
  return [withMark([...opener, ...main.words], "."), [...lead, ...second.words]];
}

/** "If X, start here." */
function* pointerAngles(words: Words): Offers {
  const comma = words.findLastIndex(({ mark }) => mark === ",") + 1;
  if (comma > 0 && ONLY_POINTS.test(keys(words.slice(comma))))
    yield* problemAngles(withMark(words.slice(1, comma), ""), words.slice(comma));
}

function rivalsIn(words: Words): [Words, Words] | undefined {
  const at = words.findIndex(({ key }) => /^(?:vs\.?|versus)$/.test(key));
  const isChoice =
    at > 0 && words.length < 10 && !hasAny(words, WH_WORDS) && !/\b(?:you|your|i|me|my)\b/.test(keys(words));
  return isChoice ? [words.slice(0, at), words.slice(at + 1)] : undefined;
}

/** "Freelancers: ..." keeps its label before whatever is made of the rest. */
function* labelledAngles(label: Words, rest: Words): Offers {
  if (DISOWNS.test(keys(label))) return;
  const body = rest.map((each, at) =>
    at === 0 && each.key !== "i" && isCommon(each.key) && /^\p{Lu}\p{Ll}*$/u.test(each.text)
      ? word(each.key, each.mark)
      : each,
  );
  const versus = rivalsIn(label);
  const lead = isQuestion(body) ? "" : WH_WORDS.has(keyAt(body, 0)) ? "Here's" : "";
  if (versus) return yield* choiceAngles(...versus, compose`${lead} ${body}${isQuestion(body) ? "?" : "."}`);
  for (const found of findAngles([body])) {
    const opening = found.text.slice(0, found.text.indexOf(" "));
    const isPlain =
      /^\p{Lu}[\p{Ll}']*[.,?]?$/u.test(opening) &&
      !/^I\b/.test(opening) &&
      isCommon(opening.toLowerCase().replace(/[.,?]$/, ""));
    const text = isPlain ? found.text.charAt(0).toLowerCase() + found.text.slice(1) : found.text;
    if (!found.text.includes(":")) yield { ...found, text: `${compose`${label}:`} ${text}` };
  }
}
