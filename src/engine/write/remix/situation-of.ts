import { wordList } from "../../check/word-list.ts";
import { isAdjective, isBaseVerb, isFunctionWord, isGerund, isPlural } from "../sentence/lexicon.ts";
import { readQuestion } from "../sentence/read-question.ts";
import * as lists from "../sentence/word-lists.ts";
import { hasAny, hasWord, keyAt, keys, lastKey, upTo, type Words, withMark, word } from "../sentence/words.ts";

/** Questions that leave out their "do you" or "are you". */
const AFTER_YOU = /^(?:want|need|hate|love|have(?! you)|keep|feel) /;
const AFTER_YOU_ARE =
  /^(?:still |always )?(?:out of|tired|sick of|new to|left-handed|self-employed|broke|behind|short on|overwhelmed|burn(?:ed|t) out|stressed|anxious|stuck|bored|struggling|feeling|afraid|scared|worried|nervous|late|hungry|not sure|ready)(?:$| )/;
/** "New job?" does not mean that the job is too new. */
const NO_FAULT = wordList("new first big small good best free little long short last next bad no old single busy");

/** A question as the viewer's situation: "you can't sleep" from "Can't sleep?". */
export function situationOf(asked: Words): Words | undefined {
  const problem = withMark(asked, "");
  const question = readQuestion(problem);
  const isDirect =
    question?.asks.length === 0 &&
    hasAny(question.subject, lists.SECOND_PERSON) &&
    /^(?:do|does|is|are)$/.test(question.auxiliary) &&
    !/^(?:know|remember|really)$/.test(keyAt(question.rest, 0)) &&
    !hasWord(problem, "or", "enough");
  if (isDirect) return question.told;
  if (/^got an? /.test(keys(problem))) return [word("you"), word("have"), ...problem.slice(1)];
  if (keyAt(problem, 0) === "been") return [word("you"), { ...word("have"), short: "'ve" }, ...problem];

  const said = keys(problem);
  const fails = /^(?:can't|don't) /.test(said) && isBaseVerb(keyAt(problem, 1));
  if (/^too \w+ (?:to|for) /.test(said)) return [word("you"), word("feel"), ...problem];
  if (fails || AFTER_YOU.test(said)) return [word("you"), ...problem];
  // "Waking up tired?" is something that one does, and "Running shoes?" is not.
  const at = /^(?:still|always|not|just) /.test(said) ? 1 : 0;
  const isState =
    (isAdjective(keyAt(problem, at)) || /ed$/.test(keyAt(problem, at))) &&
    (problem.length === at + 1 || isFunctionWord(keyAt(problem, at + 1))) &&
    !/^(?:worth|true|fair|right|wrong|sure|good|bad|interested|curious)$/.test(keyAt(problem, at));
  const isThing = at === 0 && problem.length === 2 && isPlural(lastKey(problem));
  if ((isGerund(keyAt(problem, at)) && !isThing) || AFTER_YOU_ARE.test(said) || isState)
    return [
      word("you"),
      { ...word("are"), short: "'re" },
      ...problem.slice(keyAt(problem, 0) === "still" && isGerund(keyAt(problem, 1)) ? 1 : 0),
    ];
  return readComplaint(problem);
}

/** "Your espresso is sour" from "sour espresso", and "your knees are aching" from "knees aching". */
function readComplaint(problem: Words): Words | undefined {
  const said = (thing: Words, state: Words): Words => [
    word("your"),
    ...thing,
    word(isPlural(lastKey(thing)) ? "are" : "is"),
    ...state,
  ];
  const fault = keyAt(problem, 0);
  const end = problem.findIndex(
    ({ key }, at) => isFunctionWord(key) || (at > 0 && (isGerund(key) || lists.LATE_ADVERBS.has(key))),
  );
  const phrase = upTo(problem, end);
  const next = keyAt(problem, end);
  if (phrase.length === 0 || phrase.length > 3) return undefined;
  if (!isAdjective(fault)) {
    const state = problem.slice(end);
    if (/^(?:won't|keeps?)$/.test(next)) return [word("your"), ...problem];
    const ache = problem
      .slice(1, 3)
      .some(({ key }) => /^(?:hurts?|aches?|cracks?|smells?|squeaks?|leaks?|lags?|dies)$/.test(key));
    if (ache) return [word("your"), ...problem];
    return isGerund(next) || /^(?:not|always|still|too)$/.test(next) ? said(phrase, state) : undefined;
  }
  const isFault =
    !NO_FAULT.has(fault) &&
    phrase.length > 1 &&
    (end < 0 || lists.PREPOSITIONS.has(next) || /^(?:again|every)$/.test(next));
  return isFault ? said(phrase.slice(1), problem.toSpliced(1, phrase.length - 1)) : undefined;
}
