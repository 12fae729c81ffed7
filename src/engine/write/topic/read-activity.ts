import type { Kind } from "../kinds/kind.ts";
import { findAction, findTerm, isLexiconWord } from "../kinds/lexicon.ts";
import { isFunctionWord, isGerund, isNoun, isPlural } from "../sentence/lexicon.ts";
import { isViewer } from "./address-of.ts";
import { goesBare } from "./countability.ts";
import { isEverydayWord, isWord } from "./dictionary.ts";
import { toGerund, toInfinitive, toSecondPerson, withArticle } from "./inflect.ts";
import { tagWords } from "./tag-words.ts";
import { BEFORE_THE_VERB, ENDS_A_COMPOUND, LIVING, MANNER, PARTICLE, TAKES_NO_OBJECT } from "./word-classes.ts";

export interface Activity {
  /** "restore old pens" */
  do: string;
  /** "restoring old pens" */
  doing: string;
  verb: string;
  object?: string;
  kind?: Kind;
}

/** "Gambling addiction" is a thing, while "beating procrastination" opens with a verb that we know. */
const ABSTRACT_NOUN = /(?:[st]ion|ment|ness|ity|ety|ence|ance)$/;

/** After these a countable noun needs its article, as it does not in "play guitar" or "cook turkey". */
const TAKES_ONE_THING =
  /^(?:fix|repair|chang|clean|install|replac|build|start|writ|buy|choos|pick|us|unclog|open|sell|train|sharpen|hang|wash|remov|creat)(?:e|p?ing)?$/;

/** Not "up" or "you", which may be inside the object: "follow up emails", "thank you notes". */
const ENDS_THE_OBJECT = /^(?:for|in|on|with|without|at|to|from|after|before|when|that)$/;
/** "Pressure washing side hustle", but not "starting a side hustle". */
const NAMES_A_TRADE = /(?<!start|grow|runn|sell|buy)ing (?:side hustle|business|company|service)$/;
const NAMES_A_POST =
  /^(?!(?:find|gett|generat|pitch|shar|writ|mak|test)ing)(?:\S+ ){2,3}(?:ideas|setup|tips|checklist|drills)\b/;
const BEFORE_A_PARTICLE = /^(?:walk|drop|plug|check|add|slip|roll|sign|opt|log|stick|clip|press|lean|how)$/;
const ENDS_A_VERB =
  /^(?:train|prep|plan|clean|cook|call|email|read|publish|travel|press|wash|park|paint|fry|dry|trade|hunt|sear|block|proof|sit|stitch)$/;

function verbIndex(words: readonly string[]): number {
  const [first = "", second = ""] = words;
  const isCompound = isGerund(second) || ENDS_A_VERB.test(second) || /^(?:not|never|just)$|ly$/.test(first);
  return BEFORE_THE_VERB.test(first) && words.length > 1 && isCompound ? 1 : 0;
}

/** Inflects the verb and any that is joined to it: "buy and sell cars". */
function inflect(words: readonly string[], at: number, change: (verb: string) => string): string[] {
  const second = words.findIndex(
    (word, index) =>
      index > at + 1 &&
      /^(?:and|or)$/.test(words[index - 1] ?? "") &&
      (index === at + 2 || /^(?:keep|get|make|stay|build|still|not|grow|save|lose|feel)(?:ing)?$/.test(word)),
  );
  return words.map((word, index) =>
    index === at || index === second ? word.replace(/(?<![a-z])[a-z]+$/, change) : word,
  );
}

/** A search leaves out the article: "fix leaky faucet", "get baby to sleep". */
function withObjectArticle(words: readonly string[], verbAt: number): readonly string[] {
  const after = words.slice(verbAt + 1);
  const tailAt = after.findIndex((word) => isFunctionWord(word) || PARTICLE.test(word));
  const object = tailAt < 0 ? after : after.slice(0, tailAt);
  const noun = object.at(-1) ?? "";
  const isBare =
    /^[a-z][a-z -]*$/.test(object.join(" ")) &&
    !isPlural(noun) &&
    (tailAt < 0 || ENDS_THE_OBJECT.test(after[tailAt] ?? "")) &&
    !BEFORE_A_PARTICLE.test(noun);
  if (isBare && object.length === 1 && LIVING.test(noun)) return words.toSpliced(verbAt + 1, 0, "your");
  const term = isBare ? findTerm(object) : undefined;
  if (!isBare || !(TAKES_ONE_THING.test(words[verbAt] ?? "") || (term && object.length > 1))) return words;
  const isCountable = term ? term.form === "countable" : isNoun(noun) && !goesBare(noun) && !MANNER.test(` ${noun}`);
  return isCountable ? words.toSpliced(verbAt + 1, 1, ...withArticle(object[0] ?? "").split(" ")) : words;
}

/** Reads "restore old pens" or "restoring old pens". */
export function readActivity(phrase: string): Activity {
  const typed = toSecondPerson(phrase).split(" ");
  const at = verbIndex(typed);
  const words = withObjectArticle(typed, at);
  const isDoing = isGerund(words[at] ?? "") && !/^(?:bring|spring|string|swing|sting)$/.test(words[at] ?? "");
  const plain = isDoing ? inflect(words, at, (verb) => (isGerund(verb) ? toInfinitive(verb) : verb)) : words;
  const after = plain.slice(at + 1);
  const object = after.slice(after.findIndex((word) => !PARTICLE.test(word)));
  const hasObject =
    after.some((word) => !PARTICLE.test(word)) &&
    !/^(?:and|or|when|while|without|after|before|as|like|if|your?self|\w+ly|faster|alone|abroad)$/.test(
      object[0] ?? "",
    );
  return {
    do: plain.join(" "),
    doing: (isDoing ? words : inflect(words, at, toGerund)).join(" ").replace(/^stopping (?=\w+ing\b)/, "not "),
    verb: plain.slice(0, at + 1).join(" "),
    object: hasObject ? object.join(" ").replace(MANNER, "") : undefined,
    kind: findAction(plain) ?? (/^(?:not|never)$/.test(plain[0] ?? "") ? undefined : findAction(plain.slice(at))),
  };
}

function isUseOf(gerund: string, object: string): boolean {
  return findTerm([object])?.kind?.verbs?.split(/,\s+/).includes(toInfinitive(gerund)) === true;
}

/** "growing tomatoes" and "lose belly fat" are activities; "running shoes" and "journaling" are things. */
export function isActivity(phrase: string): boolean {
  const words = phrase.split(" ");
  const at = verbIndex(words);
  const [verb = "", next = ""] = words.slice(at);
  const opensAnObject = /^(?:an?|the|your|my|our|more|up|out)$/.test(next) || (verb === "start" && isGerund(next));
  const listed = (length: number): boolean => findTerm(words.slice(0, length))?.text.split(/[ -]/).length === length;
  if (!opensAnObject && (listed(words.length) || listed(at + 2) || listed(at + 3))) return false;
  if ((words.length === at + 2 || words[at + 2] === "for") && ENDS_A_COMPOUND.test(next)) return false;
  // "Fishing kayak setup" is a setup, as "fishing with kids" is not.
  if (!opensAnObject && isGerund(verb) && NAMES_A_POST.test(phrase) && !isFunctionWord(next)) return false;
  if (NAMES_A_TRADE.test(phrase) && isGerund(verb)) return false;
  // Nobody "bookkeeps".
  const isBackFormed = isGerund(verb) && !isEverydayWord(toInfinitive(verb)) && !findAction([toInfinitive(verb)]);
  if (listed(1) && ((isBackFormed && !opensAnObject) || (next === "for" && isViewer(phrase)))) return false;
  // One runs marathons and walks dogs, but does not run snacks.
  if (TAKES_NO_OBJECT.test(verb) && isPlural(next) && words.length === 2)
    return LIVING.test(next.replace(/s$/, "")) || isUseOf(verb, next);
  if (at > 0 && words.length === 2 && isGerund(verb))
    return findAction([words[0] ?? "", toInfinitive(verb)]) !== undefined;
  if (isGerund(verb) && words.length === at + 2 && ABSTRACT_NOUN.test(next))
    return at === 0 && isLexiconWord(toInfinitive(verb));
  if (isGerund(verb))
    return isWord(toInfinitive(verb)) || isLexiconWord(toInfinitive(verb)) || opensAnObject || PARTICLE.test(next);
  if (words.length < 2 || verb !== verb.toLowerCase()) return false;
  const [word] = tagWords(verb);
  const isVerb = word?.tags.has("Infinitive") === true;
  return opensAnObject
    ? (isVerb || word?.ambiguous === true) && !verb.endsWith("s")
    : isVerb && !word?.ambiguous && findAction(words) !== undefined;
}
