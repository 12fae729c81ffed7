import { isNumber } from "../../sentence/lexicon.ts";
import { joinsEquals, type Statement } from "../../sentence/read-statement.ts";
import { isPersonSubject, pronounOf, withPronoun } from "../../sentence/reference.ts";
import { ask, isAchievement, isSimple } from "../../sentence/reshape.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

const NO_TOPIC =
  /^(?:i|we|you|he|she|it|they|there|here|this|that|these|those)$|^(?:only|not|every|each|any|what|people$)/;
const UNSURE = /\b(?:probably|maybe|perhaps|might|may|possibly|apparently)\b/;
const EXPLAINS =
  /^the (?:secret|trick|key|fix|answer|problem)|\b(?:because|by \w+ing|reasons?|why|how|where|when|what|if|once|until|the (?:moment|week|day))\b/;

/** Turns that fit almost any statement, since they move little: its subject set apart, a how, a why. */
export function* framingAngles({ words, opener, main, link, second, fronted }: Statement): Angles {
  const { subject, tense, auxiliary = "" } = main;
  if (tense === "command" || opener.length || fronted) return;
  const first = keyAt(subject, 0);
  const said = words.slice(subject.length);
  const own = hasAny(words, lists.FIRST_PERSON);
  const counted =
    subject.slice(0, /^(?:an?|the|this|my|our|your)$/.test(first) ? 0 : 2).some(({ key }) => isNumber(key)) ||
    hasAny(subject.slice(0, 2), lists.QUANTIFIERS, lists.NEGATIONS, lists.INDEFINITES);

  if (
    !NO_TOPIC.test(keys(subject)) &&
    !counted &&
    said.length > 2 &&
    !/^a (?:third|quarter|lot|few)/.test(keys(subject))
  ) {
    const pronoun = pronounOf(main);
    const comment = pronoun ? withPronoun(pronoun, said) : isPersonSubject(subject) && !auxiliary && said;
    if (comment)
      yield angle(
        "curiosity_gap",
        second || subject.length === 1 || /^an?$/.test(first) ? 1 : subject.length > 3 ? 3 : 2,
        compose`${subject}? ${comment}.`,
      );
  }
  if (/^(?:here|this|that|these|those)$/.test(keys(subject)) || (second && joinsEquals(link)) || !isSimple(main))
    return;

  const general = tense === "present" && !own;
  if (general && !UNSURE.test(keys(words)) && !lists.MODALS.has(auxiliary))
    yield angle("question", 0, compose`Did you know ${words}?`);
  if (second || EXPLAINS.test(keys(words)) || /^(?:there|it|i|we)$/.test(keys(subject)) || UNSURE.test(keys(words)))
    return;

  const how =
    auxiliary === "can" ||
    (tense === "past" &&
      !auxiliary &&
      (!isPersonSubject(subject) || isAchievement(main)) &&
      main.rest.length > 2 &&
      !/\b(?:only|just)\b/.test(keys(said)));
  const question = general && keys(subject) !== "you" && !/^(?:could|would|may|might)$/.test(auxiliary) && ask(main);
  if (
    how &&
    !main.negated &&
    (!counted || first === "one") &&
    (auxiliary || !/^(?:come|take|last|cost|pay)$/.test(main.verb?.base ?? ""))
  )
    yield angle("how_to", 2, compose`Here's how ${words}.`);
  else if (question && !(main.verb?.base === "be" && subject.length > 4))
    yield angle("curiosity_gap", 2, compose`Why ${question}?`);
  else if (general) yield angle("curiosity_gap", 2, compose`Here's why ${words}.`);
}
