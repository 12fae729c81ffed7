import type { Brief } from "../../vocabulary.ts";
import { auxiliaryOf, isFunctionWord, isPast } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { readWords } from "../sentence/read-words.ts";
import { spellOut } from "../sentence/spell-out.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { toDigits } from "../sentence/to-digits.ts";
import { OBJECT_PRONOUNS } from "../sentence/word-lists.ts";
import { lastKey, say, type Words } from "../sentence/words.ts";
import { fromNotes } from "./from-notes.ts";
import { punctuate } from "./punctuate.ts";
import { type Material, readMaterial } from "./read-material.ts";
import { runsOn } from "./run-on.ts";
import type { Setting } from "./setting.ts";
import { HEARSAY, OUTCOME, REBUTTAL } from "./signals.ts";
import { standsAlone } from "./stands-alone.ts";
import { placePoints, strikingness } from "./strikingness.ts";
import { tidySentence } from "./tidy-sentence.ts";

/** Only this many sentences are parsed, however long the script. */
const READ = { facts: 10, script: 9, earlier: 4 };
/** A fact was picked out by the creator, so it starts ahead of a script's sentence. */
const VOUCHED_POINTS = 3;
/** Below `any` a sentence is small talk. Below `unparsed` it is used only if it reads as a whole statement. */
const LEAST_FROM_SCRIPT = { any: 0, unparsed: 2.5 };
/** Enough to be told, and too little to be turned into a riddle, which would ask for the false figure. */
const REBUTTED_STRENGTH = 5;
/** A sentence whose outcome comes in the next is half a story. */
const SETUP_POINTS = -3;
const LONGEST_SENTENCE = 600;
const MAY_END_A_SENTENCE =
  /^(?:more|less|once|all|for|in|on|about|off|up|out|did|had|was|do|does|is|not|enough|half|\w+n't)$/;

/** The best of the facts and the script, strongest first. */
export function findMaterial({ facts = [], script = "", topic }: Brief, setting: Setting): Material[] {
  const stated = fromNotes(facts.flatMap(splitSentences).map(spellOut).map(toDigits));
  const spoken = splitSentences(script).map(spellOut).map(toDigits).flatMap(punctuate);
  const fromFacts = bestOf(stated, READ.facts, () => VOUCHED_POINTS, topic, setting);
  // In a script an "it" may stand for anything, so the topic is not offered for it.
  const loose = { ...setting, subject: { ...setting.subject, isThing: false } };
  const fromScript = bestOf(spoken, READ.script, (at) => placePoints(spoken, at), topic, loose)
    .filter(isOwnView)
    .filter(
      ({ beats, strength }) => strength >= LEAST_FROM_SCRIPT.any && beats.every((beat) => isSentence(beat, strength)),
    )
    .filter(({ beats, places }) => places.every((place) => /[.!"]$/.test(spoken[place] ?? "")) || !beats.some(isBroken))
    .map((material) => ({ ...material, spoken: true, places: material.places.map((place) => stated.length + place) }));
  return [...fromFacts, ...fromScript].sort((a, b) => b.strength - a.strength);
}

/** Ranks every sentence cheaply and reads the best `count` closely. */
function bestOf(
  texts: readonly string[],
  count: number,
  bonusAt: (at: number) => number,
  topic: string,
  setting: Setting,
): Material[] {
  const read = (at: number): Words => readWords(tidySentence(texts[at]?.slice(0, LONGEST_SENTENCE) ?? ""), topic);
  return [...new Map(texts.map((text, place) => [text, place]))]
    .filter(([text]) => text.length <= LONGEST_SENTENCE)
    .map(([text, place]) => ({ place, bonus: bonusAt(place), points: strikingness(text) }))
    .filter(({ points, bonus }) => points + bonus > -1)
    .sort((a, b) => b.points + b.bonus - a.points - a.bonus)
    .slice(0, count)
    .flatMap(({ place }): Material[] => {
      const [text = "", next = ""] = texts.slice(place, place + 2);
      // A view that the creator only reports is quoted with its rebuttal or not at all.
      if (REBUTTAL.test(next)) {
        const beats = [read(place), read(place + 1)];
        const isWhole = HEARSAY.test(text) && text.length + next.length < setting.room && standsAlone(beats);
        return isWhole ? [{ beats, places: [place, place + 1], strength: REBUTTED_STRENGTH }] : [];
      }
      if (REBUTTAL.test(text)) return [];
      const earlier = Array.from({ length: Math.min(place, READ.earlier) }, (_, back) => read(place - 1 - back));
      return readMaterial(read(place), place, earlier, setting).map((material) => ({
        ...material,
        strength:
          material.strength + Math.max(...material.places.map(bonusAt)) + (OUTCOME.test(next) ? SETUP_POINTS : 0),
      }));
    });
}

/** Hearsay may stay where it is answered, or counted: "70% of people think ..." is a finding. */
function isOwnView({ beats }: Material): boolean {
  const said = say(beats.flat().filter(({ key }) => !key.startsWith('"')));
  const isAnswered = /\w,? but \w/.test(said) || REBUTTAL.test(say(beats[1] ?? []));
  return !HEARSAY.test(said) || isAnswered || /\d%? (?:of|in|out of) /.test(said);
}

/** Where the speaker marked no full stop, the guess at one may have come too soon or too late. */
function isBroken(words: Words): boolean {
  const last = lastKey(words);
  return runsOn(words) || (isFunctionWord(last) && !OBJECT_PRONOUNS.has(last) && !MAY_END_A_SENTENCE.test(last));
}

/** A fact may be a mere phrase, but a scrap of a script is more likely a heading or a slip. */
function isSentence(words: Words, strength: number): boolean {
  const statement = readStatement(words);
  if (statement) return statement.main.tense !== "command" || words.length > 6;
  return strength >= LEAST_FROM_SCRIPT.unparsed && words.slice(1).some(({ key }) => auxiliaryOf(key) || isPast(key));
}
