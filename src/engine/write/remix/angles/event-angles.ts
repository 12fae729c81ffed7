import { hasInnerClause } from "../../sentence/find-verb.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { isPersonSubject, toYou } from "../../sentence/reference.ts";
import { isSimple, predicate, singularVerb } from "../../sentence/reshape.ts";
import { STATES } from "../../sentence/verb-kinds.ts";
import { FIRST_PERSON, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { hasAny, hasWord, keyAt, keys, say, type Words } from "../../sentence/words.ts";
import { withArticle } from "../../topic/inflect.ts";
import { isOwn } from "../own-deed.ts";
import { fair, type Offers, strong } from "./angle.ts";

const OPENS_WITH_A_PRICE = /^(?:this|an?|one|my|our|the) [$€£]\d\S* /;
const DATED = /\b(?:ago|yesterday|today|last \w+)\b/;

/** Something that befell the creator, put to the viewer. `response` is what the creator did about it. */
export function* eventAngles(event: Clause, response?: Words, link = "so"): Offers {
  const { words, subject, tense, verb, auxiliary, plural } = event;
  const isEvent =
    tense === "past" &&
    !auxiliary &&
    !event.negated &&
    isSimple(event) &&
    !hasInnerClause(event.rest) &&
    !STATES.has(verb?.base ?? "be");
  if (!isEvent || !hasAny(words, FIRST_PERSON) || hasAny(words, SECOND_PERSON) || DATED.test(keys(words))) return;
  if ((isOwn(event) && !response) || /^(?:this|that|these|it|he|she|they)$/.test(keyAt(subject, 0))) return;
  // In "my boss canceled our call", the first of them tells who is speaking.
  const isOne = /^(?:i|me|my|mine|myself)$/.test(words.find(({ key }) => FIRST_PERSON.has(key))?.key ?? "");
  // Nobody asks whether a "first" thing has "ever" happened.
  const done =
    !hasWord(subject, "first", "last") &&
    predicate(event, "participle")?.filter(({ key }, at) => at > 0 || key !== "just");
  const [whose, has] = [toYou(subject), plural || isOwn(event) ? "Have" : "Has"];
  const owner = /^(?:my|our)$/.test(keyAt(subject, 0)) ? (isOne ? "mine" : "ours") : undefined;
  const doer = isOwn(event) ? say(subject) : owner;
  const told = doer && `${doer} did`;
  if (response) {
    yield fair.challenge`What would you do if ${toYou(words)}? When ${told}, ${response}.`;
    yield fair.callout`${has} ${whose} ever ${done && toYou(done)}? ${told}, ${link} ${response}.`;
    return yield fair.relatable`Imagine ${!isOwn(event) && whose} ${toYou(predicate(event, "gerund") ?? [])}. That's where ${isOne ? "I was" : "we were"}, ${link} ${response}.`;
  }
  yield fair.callout`${has} ${whose} ever ${done && toYou(done)}? ${told}.`;
}

/** "This $8 tool saved my bathroom": the price goes first. */
export function* priceAngles(clause: Clause): Offers {
  const { words, subject, finiteAt, plural } = clause;
  const isPriced =
    OPENS_WITH_A_PRICE.test(keys(subject)) && isNounPhrase(subject) && !plural && finiteAt === subject.length;
  if (!isPriced || isPersonSubject(subject) || !singularVerb(clause) || !isSimple(clause)) return;
  const [price, thing, said] = [subject.slice(1, 2), subject.slice(2), words.slice(finiteAt)];
  if (
    /\b(?:fee|fine|bill|mistake|debt|loan|balance|deal|raise|salary|job|budget|deposit|investment|ticket)$/.test(
      keys(thing),
    )
  )
    return;
  const isKnown = !/^an?$/.test(keyAt(subject, 0)) || clause.tense === "past";
  yield strong.statistic`${price}. That's the price of ${isKnown ? `the ${say(thing)}` : withArticle(say(thing))} that ${said}.`;
  yield fair.challenge`Would you pay ${price} for ${withArticle(say(thing))}? ${isKnown && "This one"} ${said}.`;
}
