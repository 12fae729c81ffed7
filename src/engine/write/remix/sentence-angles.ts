import { asOneClause, readStatement, type Statement } from "../sentence/read-statement.ts";
import { reversed } from "../sentence/reference.ts";
import { WH_WORDS } from "../sentence/word-lists.ts";
import { isQuestion, keyAt, keys, lengthOf, say, type Words, withMark, word } from "../sentence/words.ts";
import { adviceAngles, compoundAdviceAngles, reasonedAngles } from "./angles/advice-angles.ts";
import { type Angle, given, type Offers } from "./angles/angle.ts";
import { beliefAngles } from "./angles/belief-angles.ts";
import { causeAngles } from "./angles/cause-angles.ts";
import { claimAngles } from "./angles/claim-angles.ts";
import { choiceAngles, contestAngles, readRivals } from "./angles/comparison-angles.ts";
import { conditionAngles } from "./angles/condition-angles.ts";
import { antithesisAngles, denialAngles } from "./angles/denial-angles.ts";
import { effectAngles } from "./angles/effect-angles.ts";
import { eventAngles, priceAngles } from "./angles/event-angles.ts";
import { identityAngles } from "./angles/identity-angles.ts";
import { partAngles, sharedSubjectAngles } from "./angles/part-angles.ts";
import { ONLY_POINTS, problemAngles } from "./angles/problem-angles.ts";
import { questionAngles } from "./angles/question-angles.ts";
import { requestedAngles } from "./angles/requested-angles.ts";
import { resultAngles } from "./angles/result-angles.ts";
import { sceneAngles } from "./angles/scene-angles.ts";
import { storyAngles } from "./angles/story-angles.ts";
import { titleAngles } from "./angles/title-angles.ts";

/** A question that has lost its mark. */
const ASKS =
  /^(?:(?:why|how|what|when|where|who) (?:do|does|did|is|are|can|should|would|will)|(?:is|are|do|does|can|should) (?:you|it|i))\b/;
const ADVISES =
  /^(?:you (?:really )?(?:need to|should|shouldn't|must)|this is your (?:sign|reminder) to|it is time to|make sure (?:you|to)|remember to|don't forget to) (?!be |have |are )/;
/** "How I saved $10,000" tells as much as "I saved $10,000". */
const OPENS_A_STORY = /^(?:(?:here|this) is )?how (?=(?:i|we) )/;
const OF_CLAUSES = [
  contestAngles,
  identityAngles,
  denialAngles,
  claimAngles,
  beliefAngles,
  eventAngles,
  priceAngles,
  effectAngles,

  storyAngles,
  partAngles,
];

/** Tells what kind of sentence this is, and asks the families of angles that suit that kind. */
export function* sentenceAngles(words: Words): Offers {
  const rivals = readRivals(words);
  if (rivals) return yield* choiceAngles(...rivals);
  if (isQuestion(words) || ASKS.test(keys(words))) return yield* questionAngles(words);
  const comma = words.findIndex(({ mark }) => mark === ",") + 1;
  const [lead, then] = [withMark(words.slice(1, comma), ""), words.slice(comma)];
  if (comma > 0 && keyAt(words, 0) === "if" && ONLY_POINTS.test(keys(then))) return yield* problemAngles(lead, then);
  if (/^when in \w+,/.test(keys(words)) && readStatement(then)?.main.tense === "command")
    return yield* problemAngles([word("you"), { ...word("are"), short: "'re" }, ...lead], then);
  if (comma > 0 && keyAt(words, 0) === "to" && readStatement(then)?.main.tense === "command")
    return yield* problemAngles([word("you"), word("want"), word("to"), ...lead], then);

  const titled = wholeTitleAngles(words);
  yield* titled;
  const story = lengthOf(OPENS_A_STORY, words);
  const isTitle = titled.length > 0 || (WH_WORDS.has(keyAt(words, 0)) && !/^(?:when|what)$/.test(keyAt(words, 0)));
  if (isTitle && story === 0) return;
  const statement = asCommand(words) ?? readStatement(words.slice(story), story > 0);
  if (statement) yield* [...statementAngles(statement), ...requestedAngles(statement)];
  else if (comma > 0 && keyAt(words, 0) === "if" && readStatement(then)?.main.tense === "command")
    yield* problemAngles(lead, then);
  else if (comma === 0 && /^when (?:you|your|the) /.test(keys(words))) yield* sceneAngles(words.slice(1));
}

/** "Why X, and what to do about it" is one title with a second promise after it. */
function wholeTitleAngles(words: Words): Angle[] {
  const more = words.findIndex(
    ({ key }, at) =>
      words[at - 1]?.mark === "," && (key === "including" || (key === "and" && WH_WORDS.has(keyAt(words, at + 1)))),
  );
  // In "what holds up, and what doesn't", the two halves are one puzzle.
  if (more < 0 || /^(?:what|when|which|where)$/.test(keyAt(words, 0))) return given(titleAngles(words));
  const also = `${keyAt(words, more) === "and" ? "Plus," : "That includes"} ${say(words.slice(more + 1))}.`;
  return given(titleAngles(withMark(words.slice(0, more), ""))).map((found) => ({
    ...found,
    text: `${found.text} ${also}`,
  }));
}

/** "You need to stop X" advises as much as "Stop X". */
function asCommand(words: Words): Statement | undefined {
  const start = lengthOf(ADVISES, words);
  const ban = keyAt(words, start - 1) === "shouldn't" ? [word("don't")] : [];
  const command = start > 0 ? readStatement([...ban, ...words.slice(start)]) : undefined;
  return command?.main.tense === "command" ? command : undefined;
}

/** Each family of angles looks at the statement and offers what fits it, which is often nothing. */
function* statementAngles(statement: Statement): Offers {
  yield* reasonGivenAngles(statement);
  yield* conditionAngles(statement);
  yield* resultAngles(statement);
  yield* compoundAdviceAngles(statement);
  yield* sharedSubjectAngles(statement);
  const clause = asOneClause(statement);
  if (!clause) return;
  yield* antithesisAngles(clause);
  if (clause.tense === "command") yield* adviceAngles(clause);
  else for (const angles of OF_CLAUSES) yield* angles(clause);
}

/** "X because Y" and "Y, so X". */
function* reasonGivenAngles({ opener, main, link, second, fronted = false }: Statement): Offers {
  if (!second || opener.length > 0 || (link !== "because" && link !== "so")) return;
  const causeFirst = link === "so" || fronted;
  const [effect, cause] = link === "so" ? [second, main] : [main, second];
  if (effect.tense === "command") {
    const [earlier, later] = causeFirst ? [cause, effect] : [effect, cause];
    const canSwap = reversed(earlier, later.words)?.[0] === later.words;
    return yield* reasonedAngles(effect, cause.words, causeFirst || canSwap, !causeFirst || canSwap);
  }
  const isPurpose =
    link === "so" && (effect.tense !== cause.tense || /^(?:can|could|would|will)$/.test(effect.auxiliary ?? ""));
  if (!isPurpose) yield* causeAngles(effect, cause, causeFirst);
}
