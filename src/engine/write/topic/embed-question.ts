import { findTerm } from "../kinds/lexicon.ts";
import { isGerund } from "../sentence/lexicon.ts";
import { toThirdPerson } from "./inflect.ts";
import { AUXILIARY } from "./split-clause.ts";
import { joinWords, tagWords, type Word } from "./tag-words.ts";
import { SURE_ADVERB } from "./word-classes.ts";

export interface EmbeddedQuestion {
  /** "why your knees hurt", "whether it's too late". */
  embedded: string;
  /** The same without its question word: "your knees hurt". */
  statement?: string;
  /** The same after "what makes": "your knees hurt", "daycare so expensive". */
  caused?: string;
}

const LONGEST_OPENER = 5;
const LONGEST_COMPLEMENT = 4;
const ONE_WORD_SUBJECT = /^(?:you|it|they|there|he|she|people|anyone|everyone|everything|this|that)$/;
const OPENS_A_PREDICATE =
  /^(?:so|too|not|really|actually|still|always|never|ever|even|only|just|suddenly|keep|get|need|feel|look|taste|smell|take|have|go|make)$/;
const OPENS_A_COMPLEMENT =
  /^(?:an?|the|worth|better|worse|bad|good|safe|dead|enough|such|more|less|going|getting|turning)$/;
const NO_OBJECT_OF_MAKES = /^(?:they|he|she|there|it)\b|\b(?:not|never|always|only|still|makes?|have|need)\b/;
const CONTRACTS = /(?<=^it) i(?=s )|(?<=^you) a(?=re )/;
const DETERMINER = /^(?:an?|the|your|some|most|many|all|so|of|and|to)$/;

function subjectLength(words: readonly Word[], afterBe: boolean): number {
  if (ONE_WORD_SUBJECT.test(words[0]?.lower ?? "")) return 1;
  const mayEnd = (at: number): boolean => at > 0 && !DETERMINER.test(words[at - 1]?.lower ?? "") && !endsATerm(at);
  const endsAt = (holds: (word: Word) => boolean): number => words.findIndex((word, at) => holds(word) && mayEnd(at));
  const endsATerm = (at: number): boolean =>
    at < words.length - 1 && findTerm(words.slice(0, at + 1).map(({ text }) => text))?.text.includes(" ") === true;
  const opens = ({ lower, tags }: Word): boolean => (afterBe ? OPENS_A_COMPLEMENT.test(lower) : tags.has("Infinitive"));
  const sure = endsAt((word) => OPENS_A_PREDICATE.test(word.lower) || opens(word));
  if (sure > 0) return sure;
  if (afterBe) return endsAt(({ tags, lower }) => isGerund(lower) || tags.has("Adjective") || tags.has("PastTense"));
  const likely = endsAt(({ ambiguous, lower }) => ambiguous && !lower.endsWith("s"));
  // The tagger does not know every verb, but "do cats purr" has room for only one.
  const shortest = DETERMINER.test(words[0]?.lower ?? "") ? 2 : 1;
  return likely < 0 && words.length === shortest + 1 ? shortest : likely;
}

/** Puts the auxiliary back after the subject. "do" vanishes there, and "does" passes its "s" to the verb. */
function withAuxiliary(auxiliary: string, predicate: readonly string[]): readonly string[] | undefined {
  if (!/^do(?:es)?$/.test(auxiliary) || predicate[0] === "not") return [auxiliary, ...predicate];
  if (auxiliary === "do") return predicate;
  const verbAt = predicate.findIndex((word) => !SURE_ADVERB.test(word) && !/^(?:ever|even|\w{4,}ly)$/.test(word));
  const verb = predicate[verbAt];
  return verb && verb !== "not" ? predicate.with(verbAt, toThirdPerson(verb)) : undefined;
}

/** Puts a question in the word order of a statement, where its subject can be told. */
export function embedQuestion(question: string): EmbeddedQuestion | undefined {
  const words = tagWords(question.replace(/^(what|who|where|why|how)'s\b/, "$1 is"));
  const auxiliaryAt = words.findIndex(({ lower }) => AUXILIARY.test(lower));
  const auxiliary = words[auxiliaryAt]?.lower;
  if (!auxiliary || auxiliary === "did" || auxiliaryAt > LONGEST_OPENER) return undefined;
  const opener = joinWords(words.slice(0, auxiliaryAt)) || "whether";
  const after = words.slice(auxiliaryAt + 1);
  const afterBe = /^(?:is|are|was|were)/.test(auxiliary);
  const next = after[0]?.lower ?? "";
  const isOpen = afterBe && !ONE_WORD_SUBJECT.test(next);
  const opensWithItsSubject = /^(?:what|which) /.test(opener) ? !DETERMINER.test(next) : /^(?:too|enough)$/.test(next);
  const asksForSubject = /^(?:what|which|who)$/.test(opener) && /^(?:be|go|come|happen|cause|make|pay)$/.test(next);
  if (asksForSubject || (isOpen && opensWithItsSubject && opener !== "whether")) return { embedded: question };
  const asksForComplement = isOpen && /^(?:what|who|which|how \w+)$/.test(opener);
  const length = asksForComplement ? after.length : subjectLength(after, afterBe);
  // "what the difference between a lease and a loan is" leaves its verb too far behind.
  if (length < 1 || (asksForComplement && length > LONGEST_COMPLEMENT)) return undefined;
  const texts = after.map(({ text }) => text);
  const predicate = withAuxiliary(auxiliary, texts.slice(length));
  if (!predicate) return undefined;
  const statement = [...texts.slice(0, length), ...predicate].join(" ").replace(CONTRACTS, "'");
  const takesMakes = /^do(?:es)?$/.test(auxiliary) || (/^(?:is|are)$/.test(auxiliary) && after[length]?.lower === "so");
  const caused = takesMakes && !NO_OBJECT_OF_MAKES.test(joinWords(after)) ? joinWords(after) : undefined;
  return { embedded: `${opener} ${statement}`, statement, caused };
}
