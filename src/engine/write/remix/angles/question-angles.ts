import { auxiliaryOf, isGerund, verbOf } from "../../sentence/lexicon.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { type Question, readQuestion } from "../../sentence/read-question.ts";
import { toYou } from "../../sentence/reference.ts";
import { deny, infinitive } from "../../sentence/reshape.ts";
import { STATES } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lengthOf, say, type Words, withMark, word } from "../../sentence/words.ts";
import { angle, fair, light, type Offers, strong } from "./angle.ts";
import { goalAngles, puzzleAngles, reasonAngles } from "./promise-angles.ts";

/** Only the viewer can answer these, so the line cannot promise to. */
const ASKS_THE_VIEWER =
  /^(?:would|did|have|were) you\b|\byou (?:think|do|say|rather|pick|choose)\b|\byour favou?rite\b/;
const DARE = /\b(?:without|name|guess|spot|tell|solve|pass|beat|survive|explain)\b/;
/** A viewer hopes to answer yes to these, so it is the "no" that has a point. */
const HOPES_FOR_YES = /\b(?:enough|right|correctly|properly|ready|safe|worth|really|actually|need)\b/;

/** A question, turned into a promise of its answer or a call to those who ask it. */
export function* questionAngles(words: Words): Offers {
  const supposed = /^what if /.test(keys(words)) ? readClause(words.slice(2)) : undefined;
  if (supposed) {
    yield light.relatable`Imagine ${supposed.words}.`;
    yield fair.contrarian`Maybe ${supposed.tense === "present" && supposed.words}.`;
    yield fair.challenge`Suppose ${supposed.words}. What would you do differently?`;
    yield fair.warning`Don't rule out that ${supposed.tense === "present" && supposed.words}.`;
    return yield light.question`What would change if ${supposed.tense === "past" && supposed.words}?`;
  }
  if (words.slice(0, -1).some(({ mark }) => /[:;—]/.test(mark))) return;
  const turn = words.findIndex(
    ({ key }, at) =>
      /^(?:or|and)$/.test(key) &&
      at > 2 &&
      (auxiliaryOf(keyAt(words, at + 1)) || lists.WH_WORDS.has(keyAt(words, at + 1))),
  );
  if (turn > 0)
    return yield* eitherAngles(withMark(words.slice(0, turn), ""), words.slice(turn + 1), keyAt(words, turn));
  yield* supposingAngles(words);
  const question = readQuestion(words);
  if (!question) return yield* namingAngles(words);
  const { asks, auxiliary, subject, rest, told } = question;
  const opening = `${auxiliary} ${keys(subject)}`;
  const asksForSelf = /^(?:i|my)$/.test(keyAt(subject, 0)) && !/^(?:did|was|were|had)/.test(auxiliary);
  const viewer = asksForSelf && !hasAny(words, lists.SECOND_PERSON) ? toYou(told) : told;

  if (asks.length === 0)
    return yield* lists.NEGATED_AUXILIARIES.has(auxiliary) ? [] : yesOrNoAngles(question, viewer, words);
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
    at >= 0 &&
    !isObject &&
    question.length > 2 &&
    readClause(condition) &&
    (at === 0 || !hasAny(condition, lists.BACK_REFERENCES))
  ) {
    yield strong.relatable`Picture this: ${condition}. ${question}?`;
    const step =
      keyAt(words, at) === "when" &&
      keyAt(condition, 0) === "you" &&
      !auxiliaryOf(keyAt(condition, 1)) &&
      condition.slice(1);
    yield strong.warning`Before you ${step}, find out ${embedded(question)}.`;
    if (at === 0) yield fair.question`${!hasAny(question, lists.BACK_REFERENCES) && question} if ${condition}?`;
    if (at === 0)
      yield fair.challenge`Ask yourself ${embedded(question)} if ${!hasAny(question, lists.BACK_REFERENCES) && condition}.`;
  }
  if (/^what would you do with an? /.test(keys(words)))
    yield strong.relatable`Say you had ${words.slice(5)}. What would you do?`;
}

/** The question as it would follow "ask": "who would notice", "whether it works". */
function embedded(words: Words): string | undefined {
  const question = readQuestion(words);
  return question && `${say(question.asks) || "whether"} ${say(question.told)}`;
}

/** "What's the best X?" */
function* namingAngles(words: Words): Offers {
  if (!/^what is (?:the|one) /.test(keys(words))) return;
  const thing = words.slice(2);
  const way = lengthOf(/^the (?:\S+ ){1,2}way to /, thing);
  if (way) yield strong.callout`Want to ${thing.slice(way)}? Here's ${thing.slice(0, way - 1)}.`;
  if (way || !hasAny(thing, lists.SECOND_PERSON)) return yield* puzzleAngles(thing);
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
  yield fair.how_to`How to tell whether ${a.told} or ${b.told}.`;
  yield fair.challenge`Either ${a.told}, or ${b.told}. Which is it?`;
}

function* yesOrNoAngles({ auxiliary, subject, rest }: Question, viewer: Words, words: Words): Offers {
  const [first, isYou] = [keyAt(rest, 0), /^(?:you|i)$/.test(keys(subject))];
  const isOpen =
    hasAny(
      viewer.filter(({ key }) => key !== "ever"),
      lists.NEEDS_NEGATION,
    ) || viewer.some(({ key }) => key === "or");
  if (isYou && /^(?:know|remember)$/.test(first) && lists.WH_WORDS.has(keyAt(rest, 1)))
    return yield* puzzleAngles(rest.slice(1));
  if (isYou && /^want to /.test(keys(rest))) return yield* goalAngles(rest.slice(2));
  if (isYou && /^(?:know|think|remember|believe|agree|sure)$/.test(first)) return;
  const isEither = auxiliary === "do" && rest.some(({ key }) => key === "or") && !STATES.has(first);
  if ((auxiliary === "should" || isEither) && isYou) {
    const [verb, action] = [verbOf(first), toYou(rest)];
    yield strong.callout`${isOpen ? "Can't decide whether to" : "Thinking of"} ${isOpen ? verb?.base : !rest.some(({ key }) => key === "and") && verb?.gerund} ${action.slice(1)}? ${isOpen ? "Start here" : "Here's how to decide"}.`;
    yield isOpen
      ? fair.warning`Don't assume you know whether to ${action}.`
      : fair.warning`Before you ${action}, ask whether you should.`;
    yield fair.contrarian`Maybe you shouldn't ${!isOpen && action}.`;
    return yield fair.how_to`How to decide whether to ${action}.`;
  }
  if (
    /^(?:can|could|would)$/.test(auxiliary) &&
    (isYou || DARE.test(keys(rest))) &&
    hasAny(subject, lists.SECOND_PERSON)
  ) {
    yield fair.challenge`Think ${!isOpen && viewer}? ${auxiliary === "would" ? "Be honest" : "Prove it"}.`;
    yield fair.curiosity_gap`Let's find out whether ${viewer}.`;
    return yield fair.question`What would it take for you to ${isYou && !isOpen && rest.slice(/^(?:really|actually|ever)$/.test(first) ? 1 : 0)}?`;
  }
  const claim = viewer.filter(({ key }) => !/^(?:really|actually|ever)$/.test(key));
  const clause = isOpen ? undefined : readClause(claim);
  const isViewers = lists.SECOND_PERSON.has(keyAt(viewer, 0));
  if (HOPES_FOR_YES.test(keys(words)) || !isViewers) {
    const denied = clause && deny(clause);
    yield fair.contrarian`What if ${denied?.filter(({ key }) => key !== "still")} ${keys(claim).includes(" still ") ? "anymore" : ""}?`;
    yield fair.warning`Don't just assume ${clause?.words}.`;
  } else if (clause && !isOpen) {
    yield keys(subject) === "you"
      ? fair.callout`If ${viewer}, this is for you.`
      : fair.curiosity_gap`What if ${claim}?`;
    if (first === "still" && isGerund(keyAt(rest, 1)))
      yield* [
        fair.contrarian`Why ${auxiliary} ${subject} ${rest}?`,
        fair.challenge`What would happen if ${subject} stopped ${rest.slice(1)}?`,
      ];
    else if (auxiliary === "have" && first !== "ever" && first !== "been")
      yield strong.warning`If you haven't ${rest}, this is your reminder.`;
    else if (!/^(?:have|did)$/.test(auxiliary))
      yield fair.warning`${clause.subject} might ${infinitive(clause)}. Time to check.`;
  }
  if (isViewers) return yield angle("how_to", /^(?:ever|still)$/.test(first) ? 0 : 2)`How to tell whether ${viewer}.`;
  yield strong.myth`"${clause && !hasAny(claim, lists.FIRST_PERSON) && compose`${claim}`}." True or false?`;
  yield fair.curiosity_gap`Let's settle whether ${viewer}.`;
  yield fair.challenge`Think you know whether ${!clause && viewer}? Let's see.`;
  yield light.callout`If you're wondering whether ${viewer}, start here.`;
}
