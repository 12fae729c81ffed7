import type { Brief } from "../../vocabulary.ts";
import { auxiliaryOf, isFunctionWord, isNumber, isPast } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { toDigits } from "../sentence/to-digits.ts";
import { isQuestion, readWords, say, type Words, withMark } from "../sentence/words.ts";
import { cutSentence, inSimplePast } from "./cut-sentence.ts";
import { punctuate } from "./punctuate.ts";
import { namesSubject, type Subject, withSubjectNamed } from "./read-subject.ts";
import { resolveReferences } from "./resolve-references.ts";
import { standsAlone } from "./stands-alone.ts";
import { strikingness } from "./strikingness.ts";
import { tidySentence } from "./tidy-sentence.ts";

/** One thing that the creator said, cut to hook length and able to stand alone. */
export interface Material {
  /** One sentence, or two where the second needs the first. */
  sentences: readonly Words[];
  strength: number;
  /** Where each sentence stood among the facts, or after them in the script. */
  places: readonly number[];
}

const WORDS = { fewest: 4, comfortable: 16, most: 26 };
/** Only this many sentences are parsed, however long the script. */
const READ = { facts: 8, script: 6, earlier: 3 };
const POINTS = { vouched: 2, subject: 1, perExtraWord: 0.2, secondSentence: 1, leastFromScript: 2.5, belowBest: 4.5 };
const LONGEST_SENTENCE = 600;

/** The best of the facts and the script, strongest first, one piece from each sentence. */
export function findMaterial({ facts = [], script = "", topic }: Brief, subject: Subject): Material[] {
  const stated = facts.flatMap(splitSentences).map(toDigits);
  const spoken = splitSentences(script).map(toDigits).flatMap(punctuate);
  const fromFacts = bestOf(stated, READ.facts, topic, subject).map((each) => ({
    ...each,
    strength: each.strength + POINTS.vouched,
  }));
  const fromScript = bestOf(spoken, READ.script, topic, { ...subject, thing: undefined })
    .filter(({ sentences }) => sentences.every(isSentence))
    .map((each) => ({ ...each, places: each.places.map((place) => place + stated.length) }));
  const least = Math.max(POINTS.leastFromScript, (fromScript[0]?.strength ?? 0) - POINTS.belowBest);
  return [
    ...fromFacts,
    ...fromScript.filter(({ strength }, rank) => strength >= least || (rank === 0 && strength > 1)),
  ].sort((a, b) => b.strength - a.strength);
}

function bestOf(texts: readonly string[], count: number, topic: string, subject: Subject): Material[] {
  const read = (at: number): Words => readWords(tidySentence(texts[at]?.slice(0, LONGEST_SENTENCE) ?? ""), topic);
  const ranked = texts
    .map((text, place) => ({
      text,
      place,
      points: text.length > LONGEST_SENTENCE || texts.indexOf(text) < place ? -Infinity : strikingness(text),
    }))
    .filter(({ points }) => points > -Infinity)
    .sort((a, b) => b.points - a.points);
  const material = ranked.slice(0, count).flatMap(({ place }) => {
    const earlier = Array.from({ length: Math.min(place, READ.earlier) }, (_, back) => read(place - 1 - back));
    return bestCut(read(place), earlier, place, subject) ?? [];
  });
  return material.sort((a, b) => b.strength - a.strength);
}

function bestCut(words: Words, earlier: readonly Words[], place: number, subject: Subject): Material | undefined {
  if (isQuestion(words)) return undefined;
  const [previous] = earlier;
  const options = cutSentence(words).flatMap((cut, at): Omit<Material, "strength">[] => {
    // Only the start of a sentence leans on the one before; a later part leans on that start.
    const opens =
      at === 0 || cut[0] === words[0] || !words.some(({ key }) => isFunctionWord(key) && cut[0]?.key === "it");
    const resolved = opens ? resolveReferences(cut, { earlier, thing: subject.thing }) : cut;
    if (standsAlone(resolved))
      return [{ sentences: [withSubjectNamed(inSimplePast(resolved), subject)], places: [place] }];
    if (!previous || cut[0]?.key !== words[0]?.key || isQuestion(previous)) return [];
    return cutSentence(previous)
      .filter((lead) => lead.at(-1)?.key === previous.at(-1)?.key && standsAlone(lead) && leansOn(cut, lead))
      .map((lead) => ({ sentences: [withSubjectNamed(inSimplePast(lead), subject), cut], places: [place - 1, place] }));
  });
  return options
    .filter(({ sentences }) => sentences.flat().length <= WORDS.most && (sentences[0]?.length ?? 0) >= WORDS.fewest)
    .map((option) => ({ ...option, strength: strengthOf(option.sentences, subject) }))
    .reduce<Material | undefined>((best, each) => (best && best.strength >= each.strength ? best : each), undefined);
}

/** True where the sentence before is all that this one needs. */
function leansOn(words: Words, previous: Words): boolean {
  return /^(?:that|this)$/.test(words[0]?.key ?? "") || standsAlone([...previous, ...words]);
}

function strengthOf(sentences: readonly Words[], subject: Subject): number {
  const words = sentences.flat();
  const says = words.filter(({ key }) => !isFunctionWord(key)).length;
  const named = namesSubject(words, subject);
  // "Nobody complained" is grammatical alone, but nobody knows about what.
  const thin = says < 4 && !named && !words.some(({ key }) => isNumber(key) && key !== "one");
  return (
    strikingness(say(words)) +
    (named ? POINTS.subject : 0) -
    (thin ? 3 : 0) -
    POINTS.perExtraWord * Math.max(0, words.length - WORDS.comfortable) -
    POINTS.secondSentence * (sentences.length - 1)
  );
}

/** A fact may be a mere phrase, but a scrap of a script is more likely a heading or a slip. */
function isSentence(words: Words): boolean {
  const last = words.at(-1);
  const ended = last !== undefined && /[.!]/.test(last.mark);
  if (!ended && isFunctionWord(last?.key ?? "") && !/^(?:it|them|me|us|more|once|all)$/.test(last?.key ?? ""))
    return false;
  return (
    readStatement(withMark(words, ".")) !== undefined ||
    (ended && words.slice(1).some(({ key }) => auxiliaryOf(key) || isPast(key)))
  );
}
