import { findTerm } from "../kinds/lexicon.ts";
import { isFunctionWord, isGerund, isNoun, isPerson, isPlural, tagsOf, verbOf } from "../sentence/lexicon.ts";
import { readClause } from "../sentence/read-clause.ts";
import { splitWords } from "../sentence/read-words.ts";
import { joinWords, tagWords, type Word } from "./tag-words.ts";
import { LIVING, OPENS_A_CLAUSE, SURE_ADVERB } from "./word-classes.ts";

export interface Clause {
  subject: string;
  /** The finite verb, or the auxiliary before it. */
  verb: Word;
  rest: string;
}

export const AUXILIARY =
  /^(?:am|cannot|can't|won't|(?:is|are|was|were|do|does|did|has|have|had|could|should|would|must)(?:n't)?|can|will|may|might)$/;

const PRONOUN = /^(?:i|you|we|they|he|she|it|nobody|nothing|everyone|everything|everybody|there)$/;
const OPENS_AN_OBJECT =
  /^(?:an?|the|your|my|our|their|me|you|us|them|it|more|less|too|no|every(?:one|thing|body)?|better|faster|because)$/;
const SURE_VERB =
  /^(?:matters?|fails?|sucks?|beats?|kills?|ruins?|makes?|gets?|comes?|begins?|starts|depends?|needs?|takes|means|saves?|causes|works|pays|hurts?|wins|loses?|keeps?|deserves?|belongs?)$/;
const CONTRACTED_VERB = /(?<=^(?:I|it|you|we|there|that))'(?:m|s|re|ve)\b/;
const HOLDS_A_CLAUSE = /^(?:what|how|why|when|where|letting(?! go)|finding out|telling \w+ \w+ (?:their|you|I)) /;
const IN_FULL: Record<string, string> = { "'m": " am", "'s": " is", "'re": " are", "'ve": " have" };
const NEVER_A_VERB = /^(?:haul|(?:tip|hack|trick|mistake|question|review|prompt|note|flag|rate|price|result|hook)s)$/;
const isOnlyAVerb = (word: string): boolean => tagsOf(verbOf(word)?.base ?? "") === "Infinitive";
const isTitle = (words: readonly Word[]): boolean => /^(?:tips|hacks|ideas|finds)$/.test(words.at(-1)?.lower ?? "");

function isFiniteVerb(words: readonly Word[], at: number): boolean {
  const [word, next] = [words[at], words[at + 1]];
  const afterAdverb = SURE_ADVERB.test(words[at - 1]?.lower ?? "");
  const before = words[at - (afterAdverb ? 2 : 1)];
  if (!word || !before || /^(?:to|an?|the|your|my|of|for|in|on|with(?:out)?|and)$/.test(before.lower)) return false;
  if (AUXILIARY.test(word.lower)) return next !== undefined && word.text !== "May";
  if (word.tags.has("Gerund") || !/^[a-z-]+$/.test(word.text) || NEVER_A_VERB.test(word.lower)) return false;
  if (PRONOUN.test(before.lower) && before === words[0]) return !SURE_ADVERB.test(word.lower);
  // Whatever stands between "most cooks" and "their food" is a verb, known or not.
  if (word.lower === "got" || (next?.text === "their" && isPlural(before.text) && !isFunctionWord(word.text)))
    return true;
  const takesObject = OPENS_AN_OBJECT.test(next?.lower ?? "") && (next?.lower !== "no" || !word.ambiguous);
  const isOwn = /^(?:my|our)$/.test(words[0]?.lower ?? "") && (before.tags.has("Noun") || before.lower.endsWith("old"));
  const isTold = isOwn || (/^(?:an?|the)$/.test(words[0]?.lower ?? "") && isPerson(before.lower));
  if (word.tags.has("PastTense")) return takesObject || isTold || next?.tags.has("Value") === true || afterAdverb;
  const isThirdPerson = word.lower.endsWith("s");
  if (isOwn && isThirdPerson && (LIVING.test(before.lower) || next?.tags.has("Adjective"))) return true;
  const isSubjectOfNext = isThirdPerson && next?.tags.has("Infinitive") === true && !next.ambiguous;
  if (isThirdPerson === isPlural(before.text) || isSubjectOfNext || before.tags.has("Cardinal")) return false;
  if (SURE_VERB.test(word.lower)) return next !== undefined || afterAdverb || at < 3;
  if (afterAdverb || takesObject) return word.tags.has("Verb") || word.ambiguous;
  const endsATerm = (length: number): boolean => findTerm(words.slice(0, length).map(({ text }) => text)) !== undefined;
  // "Journaling improves sleep" has an object, and "learning drums at home" has none.
  const lacksAnObject = isGerund(words[0]?.lower ?? "") && [word, next].some((it) => isFunctionWord(it?.lower ?? ""));
  const mayBeNoun = isTitle(words) || lacksAnObject || /^(?:for|of|and|how)$/.test(next?.lower ?? "");
  if (!(word.tags.has("Verb") || isOnlyAVerb(word.lower)) || !next || mayBeNoun || endsATerm(at + 1)) return false;
  // A name or a bare singular after it makes a pile of nouns likelier: "braces pain relief".
  const goesOn = next.text === next.lower && (isPlural(next.text) || !isNoun(next.lower) || next.tags.has("Adjective"));
  return !word.ambiguous || (goesOn && isPlural(before.text) && !endsATerm(at + 2));
}

/** Where the sentence reader, which goes by the dictionary and not the tagger, sees a verb in the present tense. */
function verbByDictionary(text: string): number | undefined {
  const clause = /^[$\d]|^\w+ing |'/.test(text) ? undefined : readClause(splitWords(text));
  return clause?.tense === "present" && !clause.doubtful && clause.subject.length > 0 ? clause.finiteAt : undefined;
}

/** "Compost fixes clay soil" and "kids craft supplies" could each be a statement or a thing, for all that we can tell. */
export const readsBothWays = (text: string): boolean => verbByDictionary(text) !== undefined && !splitClause(text);

/** Finds the main verb of a statement. A noun phrase, even "sales calls that convert", has none. */
export function splitClause(text: string): Clause | undefined {
  const words = tagWords(text.replace(CONTRACTED_VERB, (ending) => IN_FULL[ending] ?? ending));
  const clauseAt = (at: number, verb = words[at]): Clause | undefined =>
    verb && { subject: joinWords(words.slice(0, at)), verb, rest: joinWords(words.slice(at + 1)) };
  let insideClause = HOLDS_A_CLAUSE.test(text);
  for (const [at, verb] of words.entries()) {
    const finite = isFiniteVerb(words, at);
    const afterTime = words.slice(0, at).some(({ lower }) => /^(?:after|before|since|until)$/.test(lower));
    if (insideClause && at > 0 && (finite || (verb.tags.has("Verb") && verb.lower !== "out")))
      insideClause = AUXILIARY.test(verb.lower) && words[at + 1]?.tags.has("Verb") === true;
    else if (at > 0 && OPENS_A_CLAUSE.test(verb.lower)) insideClause = true;
    else if (finite && (!afterTime || AUXILIARY.test(verb.lower))) return clauseAt(at);
  }
  const at = insideClause || isTitle(words) ? -1 : (verbByDictionary(text) ?? -1);
  const [verb, next = ""] = [words[at], words[at + 1]?.lower];
  if (!verb || findTerm([verb.lower]) || next === "for" || (!next && at < 4)) return undefined;
  // An unknown word between a plural and a last singular is a noun: "teachers lounge etiquette".
  const isPiled = !isPlural(words[at - 1]?.text ?? "") || (!words[at + 2] && isNoun(next) && !isPlural(next));
  return (tagsOf(verb.lower) ? isOnlyAVerb(verb.lower) : !isPiled) ? clauseAt(at) : undefined;
}
