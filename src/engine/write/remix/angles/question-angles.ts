import { auxiliaryOf } from "../../sentence/lexicon.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { readQuestion } from "../../sentence/read-question.ts";
import { toYou } from "../../sentence/reference.ts";
import { deny } from "../../sentence/reshape.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys, say, type Words, withMark, word } from "../../sentence/words.ts";
import { fair, light, type Offers, spare, strong } from "./angle.ts";
import { goalAngles, puzzleAngles, reasonAngles } from "./promise-angles.ts";
import { yesOrNoAngles } from "./yes-or-no-angles.ts";

/** Only the viewer can answer these, so the line cannot promise to. */
const ASKS_THE_VIEWER =
  /^(?:would|did|have|were) you\b|\byou (?:think|do|say|rather|pick|choose)\b|\byour favou?rite\b/;

/** A question, turned into a promise of its answer or a call to those who ask it. */
export function* questionAngles(words: Words): Offers {
  const supposed = /^what if /.test(keys(words)) ? readClause(words.slice(2)) : undefined;
  if (supposed) return yield* whatIfAngles(supposed);
  if (words.slice(0, -1).some(({ mark }) => /[:;—]/.test(mark))) return;
  const turn = words.findIndex(
    ({ key }, at) =>
      /^(?:or|and)$/.test(key) &&
      at > 2 &&
      (auxiliaryOf(keyAt(words, at + 1)) || lists.WH_WORDS.has(keyAt(words, at + 1))),
  );
  if (turn > 0)
    return yield* eitherAngles(withMark(words.slice(0, turn), ""), words.slice(turn + 1), keyAt(words, turn));
  const or = /^(?:are you|is it) /.test(keys(words))
    ? words.findIndex(({ key }, at) => key === "or" && /^(?:just|an?)$/.test(keyAt(words, at + 1)))
    : -1;
  if (or > 2)
    return yield* eitherAngles(withMark(words.slice(0, or), ""), [...words.slice(0, 2), ...words.slice(or + 1)], "or");
  yield* supposingAngles(words);
  const question = readQuestion(words);
  if (!question) return yield* namingAngles(words);
  const { asks, auxiliary, subject, rest, told } = question;
  const opening = `${auxiliary} ${keys(subject)}`;
  const asksForSelf = /^(?:i|my)$/.test(keyAt(subject, 0)) && !/^(?:did|was|were|had)/.test(auxiliary);
  const viewer = asksForSelf && !hasAny(words, lists.SECOND_PERSON) ? toYou(told) : told;

  if (asks.length === 0) return yield* yesOrNoAngles(question, viewer);
  if (keys(asks) === "how" && /^(?:do|can|should) (?:you|i|we)$/.test(opening)) return yield* goalAngles(toYou(rest));
  const isRhetorical = lists.MODALS.has(auxiliary) || opening === "don't you" || hasAny(told, lists.NEEDS_NEGATION);
  if (keys(asks) === "why" && /^(?:do|are) we$/.test(opening)) return yield* customAngles(rest, auxiliary);
  if (keys(asks) === "why" && !isRhetorical) return yield* reasonAngles(viewer);
  if (!ASKS_THE_VIEWER.test(`${opening} ${keys(rest)}`))
    return yield* keys(asks) !== "why" || auxiliary === "should" ? puzzleAngles([...asks, ...viewer]) : [];
  const past = /^(?:did|were)$/.test(auxiliary);
  yield fair.challenge`${past ? "Try to remember" : "Stop and think about"} ${asks} ${told}.`;
  yield fair.callout`If you can't say ${asks} ${told}, this is for you.`;
  yield light.curiosity_gap`Be honest with yourself about ${asks} ${told}.`;
}

function* whatIfAngles({ words, tense }: Clause): Offers {
  yield light.relatable`Imagine ${words}.`;
  yield fair.challenge`Suppose ${words}. What would you do differently?`;
  if (tense !== "present") return yield fair.question`What would change if ${words}?`;
  yield fair.contrarian`Maybe ${words}.`;
  yield fair.warning`Don't rule out that ${words}.`;
}

/** "Why do we still X?" is about everyone, and doubts the custom more than it seeks a reason. */
function* customAngles(custom: Words, auxiliary: string): Offers {
  const habit = custom.filter(({ key }) => !/^(?:still|all)$/.test(key));
  const isDone = auxiliary === "do";
  yield fair.contrarian`Who decided that you should ${isDone ? "" : "be"} ${toYou(habit)}?`;
  yield fair.callout`${auxiliary} you ${toYou(custom)}? Ask yourself why.`;
  yield fair.challenge`Name one good reason to ${isDone ? "" : "be"} ${toYou(habit)}.`;
}

/** "What would you do if X?": the case is set out first, or last. */
function* supposingAngles(words: Words): Offers {
  const comma = words.findIndex(({ mark }) => mark === ",") + 1;
  const at = words.findIndex(
    ({ key }, index) => key === "if" || (key === "when" && index > 1 && keyAt(words, 0) === "what"),
  );
  const isObject = /^(?:know|see|tell|ask|check|wonder)$/.test(keyAt(words, at - 1));
  const [condition, question] =
    at === 0 ? [words.slice(1, comma), words.slice(comma)] : [words.slice(at + 1), words.slice(0, at)];
  if (
    at < 0 ||
    isObject ||
    question.length < 3 ||
    !readClause(condition) ||
    (at > 0 && hasAny(condition, lists.BACK_REFERENCES))
  )
    return;
  yield strong.relatable`Picture this: ${condition}. ${question}?`;
  if (at > 0 || hasAny(question, lists.BACK_REFERENCES)) return;
  yield light.question`${question} if ${condition}?`;
  yield fair.challenge`Ask yourself ${embedded(question)} if ${condition}.`;
}

/** The question as it would follow "ask": "who would notice", "whether it works". */
function embedded(words: Words): string | undefined {
  const question = readQuestion(words);
  return question && `${say(question.asks) || "whether"} ${say(question.told)}`;
}

/** "What's the best X?" */
function* namingAngles(words: Words): Offers {
  if (!/^what is (?:the|one|your) /.test(keys(words))) return;
  const thing = words.slice(2);
  if (/\bway to\b/.test(keys(thing)) || !hasAny(thing, lists.SECOND_PERSON)) return yield* puzzleAngles(thing);
  yield fair.challenge`Name ${thing}.`;
  yield fair.relatable`Think of ${thing}. Got it?`;
  yield fair.callout`If you can't name ${thing}, this is for you.`;
}

/** "Do you need X, or do you just want it?" */
function* eitherAngles(first: Words, second: Words, link: string): Offers {
  const [a, b] = [readQuestion(first), readQuestion(second)];
  if (link === "and" && a && b && a.asks.length > 0 && b.asks.length > 0)
    return yield* puzzleAngles([...a.asks, ...a.told, word("and"), ...b.asks, ...b.told]);
  if (link !== "or" || !a || !b || a.asks.length > 0 || b.asks.length > 0) return;
  const hoped = readClause(a.told);
  yield fair.contrarian`Maybe ${hoped && deny(hoped)}. Maybe ${b.told}.`;
  yield fair.myth`You may think ${a.told}. But what if ${b.told}?`;
  yield spare.how_to`How to tell whether ${a.told} or ${b.told}.`;
  yield fair.challenge`Either ${a.told}, or ${b.told}. Which is it?`;
}
