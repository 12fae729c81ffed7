import { auxiliaryOf, isPlural } from "../../sentence/lexicon.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { isPersonSubject, pronounOf, standsFirst } from "../../sentence/reference.ts";
import { affirm, predicate, shortAnswer, singularVerb } from "../../sentence/reshape.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys, lastKey, type Words, word } from "../../sentence/words.ts";
import { fair, type Offers, strong } from "./angle.ts";

const LONGEST_KIND = 3;

/** Two sentences built alike, so that the point is where they differ. */
export function* contrastAngles(a: Clause, b: Clause): Offers {
  if (a.tense !== b.tense || b.rest.length === 0) return;
  const isSameSubject = [keys(a.subject), pronounOf(a)].includes(keys(b.subject));
  if (isSameSubject || !standsFirst(b.words)) return;
  if (a.verb === b.verb) yield fair.comparison`${b.words}. Meanwhile, ${a.words}.`;
  const isPair = lastKey(a.subject) === lastKey(b.subject) || !hasAny([...a.subject, ...b.subject], lists.DETERMINERS);
  if (isPair && namesAKind(a) && namesAKind(b)) yield* kindAngles(a, b);
}

function namesAKind({ subject, tense, finiteAt, negated }: Clause): boolean {
  const isBare = isNounPhrase(subject) && !hasAny(subject, lists.INDEFINITES, lists.NEGATIONS, lists.QUANTIFIERS);
  return tense === "present" && !negated && isBare && subject.length <= LONGEST_KIND && finiteAt === subject.length;
}

/** "Amateurs wait. Pros get to work." */
function* kindAngles(a: Clause, b: Clause): Offers {
  yield fair.question`What's the difference between ${a.subject} and ${b.subject}? ${a.words}, while ${b.words}.`;
  if (isPersonSubject(a.subject) || isPersonSubject(b.subject)) {
    const [first, second] = [a, b].map(
      (each) => !hasAny(each.rest, lists.BACK_REFERENCES, lists.SECOND_PERSON) && predicate(each, "base"),
    );
    return yield strong.callout`Do you ${first} like ${a.subject}, or ${second} like ${b.subject}?`;
  }
  const [one, other] = [a, b].map((each) => {
    const finite = singularVerb(each);
    return finite === undefined ? undefined : [word(finite), ...each.words.slice(each.finiteAt + 1)];
  });
  yield strong.comparison`${a.subject} vs ${b.subject}: one ${one}, and the other ${other}.`;
}

/** "Talent is overrated. Consistency isn't.": the second sentence borrows what the first one says. */
export function* ellipticalAngles(first: Words, second: Words): Offers {
  const [rival, helper] = [second.slice(0, -1), lastKey(second)];
  const clause = auxiliaryOf(helper) && isNounPhrase(rival) ? readClause(first) : undefined;
  const deniesRival = lists.NEGATED_AUXILIARIES.has(helper);
  if (clause?.tense !== "present" || clause.negated === deniesRival) return;
  const belief = clause.negated ? affirm(clause) : first;
  const held = belief && readClause(belief);
  if (!held || held.finiteAt > held.subject.length || hasAny(held.subject, lists.SUBJECT_PRONOUNS, lists.NEGATIONS))
    return;

  const [yes, no] = deniesRival ? [held.subject, rival] : [rival, held.subject];
  const said = held.words.slice(held.finiteAt + 1);
  const verbFor = (subject: Words): string | false | undefined =>
    isPlural(lastKey(subject)) ? held.plural && keyAt(held.words, held.finiteAt) : singularVerb(held);
  yield strong.comparison`Which ${singularVerb(held)} ${said}, ${no} or ${yes}? ${yes}.`;
  yield fair.bold_claim`It's ${yes}, not ${no}, that ${verbFor(yes)} ${said}.`;
  if (deniesRival)
    yield strong.myth`Think ${no} ${verbFor(no)} ${said}? No, but ${yes} ${shortAnswer(held)?.split(" ")[1]}.`;
}
