import { findTerm } from "../kinds/lexicon.ts";
import { isGerund, toThirdPerson } from "./inflect.ts";
import { AUXILIARY } from "./split-clause.ts";
import { joinWords, tagWords, type Word } from "./tag-words.ts";

export interface EmbeddedQuestion {
  /** "why your knees hurt", "whether it's too late". */
  embedded: string;
  /** The same without its question word: "your knees hurt". */
  statement: string;
  subject: string;
}

const PRONOUN = /^(?:you|it|they|there|he|she|people|anyone|everyone|everything|this|that)$/;
const DETERMINER = /^(?:an?|the|your|some|most|many|all|so|of|and|to)$/;
const ADVERB =
  /^(?:so|too|not|really|actually|still|always|never|ever|even|only|just|suddenly|keep|get|need|feel|look|taste|smell|take|have|go|make)$/;
const OPENS_A_COMPLEMENT =
  /^(?:an?|the|worth|better|worse|bad|good|safe|dead|enough|such|more|less|going|getting|turning)$/;

function subjectLength(words: readonly Word[], afterBe: boolean): number {
  if (PRONOUN.test(words[0]?.lower ?? "")) return 1;
  const endsAt = (isPredicate: (word: Word) => boolean): number =>
    words.findIndex(
      (word, at) => at > 0 && !DETERMINER.test(words[at - 1]?.lower ?? "") && isPredicate(word) && !endsATerm(at),
    );
  const endsATerm = (at: number): boolean =>
    at < words.length - 1 && findTerm(words.slice(0, at + 1).map(({ text }) => text))?.text.includes(" ") === true;
  if (afterBe) {
    const sure = endsAt(({ lower }) => ADVERB.test(lower) || OPENS_A_COMPLEMENT.test(lower));
    return sure > 0
      ? sure
      : endsAt(({ tags, lower }) => isGerund(lower) || tags.has("Adjective") || tags.has("PastTense"));
  }
  const sure = endsAt(({ lower, tags }) => ADVERB.test(lower) || tags.has("Infinitive"));
  return sure > 0 ? sure : endsAt(({ ambiguous, lower }) => ambiguous && !lower.endsWith("s"));
}

/** Puts a question in the word order of a statement, where its subject can be told. */
export function embedQuestion(question: string): EmbeddedQuestion | undefined {
  const words = tagWords(question.replace(/^(what|who|where|why|how)'s\b/, "$1 is"));
  const auxiliaryAt = words.findIndex(({ lower }) => AUXILIARY.test(lower));
  const auxiliary = words[auxiliaryAt]?.lower;
  if (!auxiliary || auxiliaryAt > 3 || (/^(?:did|don't|doesn't|didn't)$/.test(auxiliary) && auxiliary === "did"))
    return undefined;
  const opener = joinWords(words.slice(0, auxiliaryAt)) || "whether";
  const after = words.slice(auxiliaryAt + 1);
  const afterBe = /^(?:is|are|was|were)/.test(auxiliary);
  const asksForComplement =
    afterBe && /^(?:what|who|which|how \w+)$/.test(opener) && !PRONOUN.test(after[0]?.lower ?? "");
  const length = asksForComplement ? (after.length <= 4 ? after.length : -1) : subjectLength(after, afterBe);
  if (length < 1) return undefined;
  const subject = joinWords(after.slice(0, length));
  const predicate = after.slice(length).map(({ text }) => text);
  if (auxiliary === "does") {
    const verbAt = predicate.findIndex((word) => !/^(?:still|always|never|ever|even|only|just|\w{3,}ly)$/.test(word));
    const verb = predicate[verbAt];
    if (!verb || verb === "not") return undefined;
    predicate[verbAt] = toThirdPerson(verb);
  } else if (auxiliary !== "do" || predicate[0] === "not") predicate.unshift(auxiliary);
  const statement = [subject, ...predicate]
    .join(" ")
    .replace(/^it is /, "it's ")
    .replace(/^you are /, "you're ");
  return { embedded: `${opener} ${statement}`, statement, subject };
}
