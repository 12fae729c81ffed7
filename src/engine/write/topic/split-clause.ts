import { findTerm } from "../kinds/lexicon.ts";
import { isFunctionWord, isGerund, isNoun, isNumber, isPlural, tagsOf } from "../sentence/lexicon.ts";
import { readClause } from "../sentence/read-clause.ts";
import { splitWords } from "../sentence/read-words.ts";
import { joinWords, tagWords, type Word } from "./tag-words.ts";
import { LIVING, OPENS_A_CLAUSE, OPENS_AN_OBJECT, PRONOUN, SURE_ADVERB, SURE_VERB } from "./word-classes.ts";

export interface Clause {
  subject: string;
  /** The finite verb, or the auxiliary before it. */
  verb: Word;
  rest: string;
}

export const AUXILIARY =
  /^(?:am|cannot|can't|won't|(?:is|are|was|were|do|does|did|has|have|had|could|should|would|must)(?:n't)?|can|will|might)$/;

const NEVER_A_VERB = /^(?:tips|hacks|tricks|mistakes|questions|reviews|prompts|notes|flags|rates|prices|results)$/;

function isFiniteVerb(words: readonly Word[], at: number): boolean {
  const [word, next] = [words[at], words[at + 1]];
  const afterAdverb = SURE_ADVERB.test(words[at - 1]?.lower ?? "");
  const before = words[at - (afterAdverb ? 2 : 1)];
  if (!word || !before || /^(?:to|an?|the|your|my|of|for|in|on|with|and)$/.test(before.lower)) return false;
  if (/^\d/.test(before.lower) && isPlural(word.text) && !AUXILIARY.test(word.lower)) return false;
  if (AUXILIARY.test(word.lower)) return next !== undefined;
  if (word.tags.has("Gerund") || word.text !== word.lower || NEVER_A_VERB.test(word.lower)) return false;
  // Whatever stands between "most cooks" and "their food" is a verb, known or not.
  if (isPlural(before.text) && !isPlural(word.text) && !isFunctionWord(word.lower) && next?.lower === "their")
    return true;
  // "Paint no sanding" is a search for a way without it.
  if (word.lower.includes("-") || (next?.lower === "no" && isGerund(words[at + 2]?.lower ?? ""))) return false;
  if (word.lower === "got") return true;
  if (PRONOUN.test(before.lower) && before === words[0] && before.lower !== "people")
    return !SURE_ADVERB.test(word.lower);
  const takesObject = OPENS_AN_OBJECT.test(next?.lower ?? "");
  const followsOwnNoun = /^(?:my|our)$/.test(words[0]?.lower ?? "") && before.tags.has("Noun");
  if (word.tags.has("PastTense"))
    return takesObject || followsOwnNoun || next?.tags.has("Value") === true || afterAdverb;
  const agrees = word.lower.endsWith("s") !== isPlural(before.text);
  const isSubjectOfNext = word.lower.endsWith("s") && next?.tags.has("Infinitive") === true && !next.ambiguous;
  const suggestsVerb = LIVING.test(before.lower) || (word.ambiguous && next?.tags.has("Adjective") === true);
  if (followsOwnNoun && suggestsVerb && word.lower.endsWith("s") && !word.lower.endsWith("'s")) return true;
  if (!agrees || isSubjectOfNext) return false;
  if (SURE_VERB.test(word.lower)) return next !== undefined || afterAdverb || at < 3;
  if (/^(?:for|of|and)$/.test(next?.lower ?? "") && !afterAdverb && (word.ambiguous || isPlural(word.text)))
    return false;
  if (afterAdverb || takesObject) return word.tags.has("Verb") || word.ambiguous;
  if (!word.tags.has("Verb") || !next || findTerm(words.slice(0, at + 1).map(({ text }) => text))) return false;
  // A bare singular after it makes a pile of nouns likelier: "braces pain relief".
  const goesOn = isPlural(next.text) || !isNoun(next.lower) || next.tags.has("Adjective");
  return (
    !word.ambiguous || (goesOn && isPlural(before.text) && !findTerm(words.slice(0, at + 2).map(({ text }) => text)))
  );
}

/** Where the sentence reader, which goes by the dictionary and not the tagger, sees a verb in the present tense. */
function verbByDictionary(text: string): number | undefined {
  const words = splitWords(text);
  const first = words[0]?.key ?? "";
  const clause = isNumber(first) || isGerund(first) || /'| no \w+ing$/.test(text) ? undefined : readClause(words);
  return clause?.tense === "present" && !clause.doubtful && clause.subject.length > 0 ? clause.finiteAt : undefined;
}

/** "Compost fixes clay soil" and "kids craft supplies" could each be a statement or a thing, for all that we can tell. */
export function readsBothWays(text: string): boolean {
  return verbByDictionary(text) !== undefined && !splitClause(text);
}

/** Finds the main verb of a statement. A noun phrase, even "sales calls that convert", has none. */
export function splitClause(text: string): Clause | undefined {
  const words = tagWords(
    text.replace(
      /^(I|it|you|we|there|that)'(m|s|re|ve)\b/,
      (_, who, verb) => `${who} ${{ m: "am", s: "is", re: "are" }[verb as string] ?? "have"}`,
    ),
  );
  let insideClause = /^(?:what|how|why|when|where)$/.test(words[0]?.lower ?? "");
  for (const [at, verb] of words.entries()) {
    if (at === 0) continue;
    const finite = isFiniteVerb(words, at);
    const afterTime = words.slice(0, at).some(({ lower }) => /^(?:after|before|since|until)$/.test(lower));
    if (insideClause && (finite || verb.tags.has("Verb")))
      insideClause = AUXILIARY.test(verb.lower) && words[at + 1]?.tags.has("Verb") === true;
    else if (OPENS_A_CLAUSE.test(verb.lower)) insideClause = true;
    else if (finite && (!afterTime || AUXILIARY.test(verb.lower))) {
      return { subject: joinWords(words.slice(0, at)), verb, rest: joinWords(words.slice(at + 1)) };
    }
  }
  const at = verbByDictionary(text) ?? -1;
  const verb = words[at];
  const tags = tagsOf(verb?.lower ?? "");
  const isOnlyAVerb =
    /^(?:Infinitive|PresentTense)$/.test(tags) ||
    (tags === "" && isPlural(words[at - 1]?.text ?? "") && !findTerm([verb?.lower ?? ""]));
  if (!verb || !isOnlyAVerb || insideClause || words[at + 1]?.lower === "for") return undefined;
  return { subject: joinWords(words.slice(0, at)), verb, rest: joinWords(words.slice(at + 1)) };
}
