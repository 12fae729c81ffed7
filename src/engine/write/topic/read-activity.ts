import type { Kind } from "../kinds/kind.ts";
import { findAction, findTerm, isLexiconWord } from "../kinds/lexicon.ts";
import { isFunctionWord, isGerund, isNoun, isPlural } from "../sentence/lexicon.ts";
import { isViewer } from "./address-of.ts";
import { goesBare } from "./countability.ts";
import { isEverydayWord, isWord } from "./dictionary.ts";
import { toGerund, toInfinitive, toSecondPerson, withArticle } from "./inflect.ts";
import { tagWords } from "./tag-words.ts";
import { LIVING, MANNER, PARTICLE } from "./word-classes.ts";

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
/** "Pressure washing side hustle" and "fishing kayak setup" are things, unlike "starting a side hustle". */
const NAMES_A_THING =
  /^(?!(?:start|grow|runn|sell|buy|find|gett|generat|pitch|shar|writ|mak|test|manag|finish|lead|pric|plann)ing)(?:\S+ ){1,3}(?:side hustle|business|company|service|ideas|setup|tips|checklist|drills|grading|course|threshold|gigs|workout|projects|apprentice|instructor|coach|student)\b/;
const BEFORE_THE_VERB =
  /^(?:not|never|actually|finally|really|just|\w{4,}ly|potty|meal|sleep|crate|house|deep|batch|cold|speed|self|road|solo|bench|power|pressure|dry|parallel|leash|litter|spray|air|stir|slow|hand|day|job|reverse|double|blow|spring|cross|time|pet|baby)$/;
/** After these, the "-ing" word describes the noun: "zoning laws", "moving costs". */
const ENDS_A_COMPOUND =
  /^(?:benefits|binoculars|agent|alley|band|laws?|rules?|costs?|fees?|tickets?|fines?|skills?|tools?|gear|equipment|supplies|routines?|class(?:es)?|lessons?|apps?|software|habits?|injuries|etiquette|styles?|techniques?|methods?|machines?|rooms?|boards?|process|schedules?|plans?|programs?|strategy|strategies|clubs?|groups?|(?:check)?lists?|budget|timeline|template|journal|challenge|setup|station|space|day|ideas?|business|industry|jobs?|season|trips?|tours?|pools?|lots?|spots?|holidays?|gloves|boots|clothes|kits?|rods?|poles?|pads?|shoes|rinks?|tests?|hours|conditions|fields?|interviews?|disorders?|problems|issues)$/;
const TAKES_NO_OBJECT =
  /^(?:parking|cycling|surfing|sailing|kayaking|backpacking|running|walking|swimming|sleeping|hiking|camping|fishing|dating|driving|climbing|traveling|working|living|dining|boxing|skiing|parenting|marketing|banking|gaming|shopping|coding|gardening|voting|lighting|nursing|accounting|onboarding|tutoring|marching|bowling)$/;
const SECOND_VERB = /^(?:keep|get|make|stay|build|still|not|grow|save|lose|feel)(?:ing)?$/;
const OPENS_NO_OBJECT = /^(?:and|or|when|while|without|after|before|as|like|if|your?self|\w+ly|faster|alone|abroad)$/;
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
  const isJoined = (index: number): boolean => index > at + 1 && /^(?:and|or)$/.test(words[index - 1] ?? "");
  const verbs = [at, words.findIndex((word, index) => isJoined(index) && (index === at + 2 || SECOND_VERB.test(word)))];
  return words.map((word, index) => (verbs.includes(index) ? word.replace(/(?<![a-z])[a-z]+$/, change) : word));
}

/** A search leaves out the article: "fix leaky faucet", "get baby to sleep". */
function withObjectArticle(words: readonly string[], verbAt: number): readonly string[] {
  const after = words.slice(verbAt + 1);
  const tailAt = after.findIndex((word) => isFunctionWord(word) || PARTICLE.test(word));
  const object = tailAt < 0 ? after : after.slice(0, tailAt);
  const noun = object.at(-1) ?? "";
  const isWhole = (tailAt < 0 || ENDS_THE_OBJECT.test(after[tailAt] ?? "")) && !BEFORE_A_PARTICLE.test(noun);
  if (!isWhole || isPlural(noun) || !/^[a-z][a-z -]*$/.test(object.join(" "))) return words;
  if (object.length === 1 && LIVING.test(noun)) return words.toSpliced(verbAt + 1, 0, "your");
  const term = findTerm(object);
  if (!(TAKES_ONE_THING.test(words[verbAt] ?? "") || (term && object.length > 1))) return words;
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
  const hasObject = after.some((word) => !PARTICLE.test(word)) && !OPENS_NO_OBJECT.test(object[0] ?? "");
  return {
    do: plain.join(" "),
    doing: (isDoing ? words : inflect(words, at, toGerund)).join(" ").replace(/^stopping (?=\w+ing\b)/, "not "),
    verb: plain.slice(0, at + 1).join(" "),
    object: hasObject ? object.join(" ").replace(MANNER, "") : undefined,
    kind: findAction(plain) ?? (/^(?:not|never)$/.test(plain[0] ?? "") ? undefined : findAction(plain.slice(at))),
  };
}

/** "growing tomatoes" and "lose belly fat" are activities; "running shoes" and "journaling" are things. */
export function isActivity(phrase: string): boolean {
  const words = phrase.split(" ");
  const at = verbIndex(words);
  const [verb = "", next = ""] = words.slice(at);
  const opensAnObject = /^(?:an?|the|your|my|our|more|up|out)$/.test(next) || (verb === "start" && isGerund(next));
  const listed = (length: number): boolean => findTerm(words.slice(0, length))?.text.split(/[ -]/).length === length;
  if (!opensAnObject && (listed(words.length) || listed(at + 2) || listed(at + 3))) return false;
  if (ENDS_A_COMPOUND.test(next) && ((words[at + 2] ?? "for") === "for" || /agent|alley|season/.test(next)))
    return false;
  if (isGerund(verb)) {
    const base = toInfinitive(verb);
    if (opensAnObject) return true;
    if (isFunctionWord(next) ? next === "and" && !isGerund(words[2] ?? "") : NAMES_A_THING.test(phrase)) return false;
    const isBackFormed = !isEverydayWord(base) && !findAction([base]); // Nobody "bookkeeps".
    if (listed(1) && (isBackFormed || (next === "for" && isViewer(phrase)))) return false;
    // One runs marathons and walks dogs, but does not run snacks.
    if (TAKES_NO_OBJECT.test(verb) && isNoun(next) && next === next.toLowerCase() && words.length === 2)
      return LIVING.test(next.slice(0, -1)) || findTerm([next])?.kind?.verbs?.split(/,\s+/).includes(base) === true;
    if (at > 0 && words.length === 2) return findAction([words[0] ?? "", base]) !== undefined;
    if (words.length === at + 2 && ABSTRACT_NOUN.test(next)) return at === 0 && isLexiconWord(base);
    return isWord(base) || isLexiconWord(base) || PARTICLE.test(next);
  }
  if (words.length < 2 || verb !== verb.toLowerCase()) return false;
  const [{ tags, ambiguous = false } = {}] = tagWords(verb);
  if (opensAnObject) return (tags?.has("Infinitive") || ambiguous) && !verb.endsWith("s");
  const isVerb = /^(?:un|decl|fix$)|ize$/.test(verb) || (tags?.has("Infinitive") === true && !ambiguous);
  return isVerb && !listed(1) && findAction(words) !== undefined;
}
