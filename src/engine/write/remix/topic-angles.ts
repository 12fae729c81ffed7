import type { ScoreContext } from "../../vocabulary.ts";
import type { ArchetypeId } from "../archetypes.ts";
import { auxiliaryOf, isBaseVerb, isNoun, isNumber, isPast, isPlural, verbOf } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { isCommon } from "../sentence/read-words.ts";
import { DETERMINERS, FIRST_PERSON, SUBJECT_PRONOUNS, WH_WORDS } from "../sentence/word-lists.ts";
import { hasAny, isQuestion, keyAt, lastKey, say, type Words } from "../sentence/words.ts";
import { writeHooks } from "../write-hooks.ts";
import type { Angle } from "./angles/angle.ts";

const LONGEST_TOPIC = 5;
const DRAFTS = 7;

/** A phrase that says nothing yet has no meaning to keep, only a subject, so the writer's own hooks are its remixes. */
export function topicAngles(words: Words, { platform, avoid }: ScoreContext, archetype?: string): Angle[] {
  if (!isBareTopic(words)) return [];
  const brief = { platform, avoid, topic: say(words), count: DRAFTS, archetypes: archetype ? [archetype] : undefined };
  return writeHooks(brief, { seed: 0 }).hooks.map(({ archetype, text }) => ({
    archetype: archetype as ArchetypeId,
    strength: 2,
    text,
    isGentle: true,
    frame: text,
  }));
}

function isBareTopic(words: Words): boolean {
  if (words.length > LONGEST_TOPIC || isQuestion(words) || hasAny(words, FIRST_PERSON, SUBJECT_PRONOUNS, WH_WORDS))
    return false;
  const saysMore = words.some(({ key, text, mark }, at) => {
    const isVerb = auxiliaryOf(key) || (at > 0 && verbOf(key) && (isPast(key) || isPlural(keyAt(words, at - 1))));
    return isVerb || isNumber(key) || (mark && at < words.length - 1) || (text === key && !isCommon(key));
  });
  // With a full stop, "Sleep debt compounds." may well be a sentence.
  const mayEndInVerb = verbOf(lastKey(words))?.present === lastKey(words) && words.at(-1)?.mark === ".";
  const mayOpenWithVerb = isBaseVerb(keyAt(words, 0)) && hasAny(words.slice(1, 3), DETERMINERS);
  return !saysMore && !mayOpenWithVerb && !mayEndInVerb && isNoun(lastKey(words)) && !readStatement(words);
}
