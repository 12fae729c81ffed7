import type { Brief } from "../../vocabulary.ts";
import { classifyArchetype } from "../classify-archetype.ts";
import { findAngles } from "../remix/find-angles.ts";
import { isFunctionWord, isGerund, isPlural } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { readWords } from "../sentence/read-words.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { stripLeadIn } from "../sentence/strip-lead-in.ts";
import { BACK_REFERENCES } from "../sentence/word-lists.ts";
import {
  compose,
  hasAny,
  isQuestion,
  keyAt,
  keys,
  lastKey,
  say,
  type Words,
  withMark,
  word,
} from "../sentence/words.ts";
import { cutSentence } from "./cut-sentence.ts";
import { introduce, type Telling } from "./introduce.ts";
import { namesSubject } from "./name-subject.ts";
import type { Subject } from "./read-subject.ts";
import { resolveReferences } from "./resolve-references.ts";
import type { Setting } from "./setting.ts";
import { danglingPronounAt, standsAlone } from "./stands-alone.ts";

const OWNING =
  /^(?:(?:I|we) (?:really |honestly |strongly )?(?:think|believe|feel|argue)(?: that)?|in my (?:opinion|view),?|imo,?|my (?:take|view)(?: is(?: that)?|:)) /i;
/** A stance may be a note on tone, which is an instruction to the writer and no line. */
const ABOUT_THE_WRITING =
  /^(?:be|sound|keep it|make it|stay|argue|push back|take the|pro|anti|against|for|in favou?r)\b/;
const VERDICT =
  /^(?:over(?:rated|priced|hyped)|underrated|(?:not |totally )?worth it|a (?:scam|waste of (?:time|money)))$/;
/** Where a stance has two parts: "overrated, just eat food". */
const JOINED = /; |(?<=^(?:over|under)[a-z]{1,20}), /i;
/** The "it" of "say it out loud" is no name for the topic. */
const TAKES_NO_THING = /^(?:say|do|make|take|mean|win|face|admit|let)$/;
const REPLY = /^(?:yes|no|only|not|it depends|usually|rarely|almost|mostly)\b/;
/** A position even where its grammar is in doubt: "measure review time, not lines written". */
const THIS_NOT_THAT = /^\S+(?: \S+){1,8}(?:, not| over| before| beats?) \S/;
/** Shared by "store" and "storage". */
const ROOT_LETTERS = 4;
const LONGEST_WITH_EVIDENCE = 22;
const MOST_TURNS = 2;
const TURN_COST = 3;

function readStance({ stance = "", topic }: Brief): Words[] {
  return splitSentences(stance.replace(JOINED, ". ")).map((sentence) =>
    readWords(stripLeadIn(sentence).replace(OWNING, ""), topic),
  );
}

/** The creator's position as a line, and turned where it turns well. */
export function stanceDrafts(brief: Brief, setting: Setting): Telling[] {
  const { subject, gentle, room } = setting;
  const [first, second] = readStance(brief);
  if (!first || ABOUT_THE_WRITING.test(keys(first)) || isQuestion(first)) return [];
  const resolved = withTopicNamed(first, subject);
  const whole = second && !isQuestion(second) ? [{ beats: [resolved, second] }] : [];
  const beats = [...whole, ...cutSentence(resolved)].find((cut) => say(cut.beats.flat()).length < room)?.beats;
  const [point] = beats ?? [];
  if (!beats || !point) return [];
  const isStatement = readStatement(point) !== undefined || THIS_NOT_THAT.test(keys(point));
  if (!isStatement || !standsAlone(beats)) return replyDrafts(beats, isStatement, setting);

  const named = classifyArchetype(compose`${point}.`);
  const disagrees = /\b(?:not|never|no)\b|n't\b/.test(keys(point));
  const archetype = /^(?:story|statistic|bold_claim)$/.test(named) ? (disagrees ? "contrarian" : "bold_claim") : named;
  const [plain, ...others] = introduce(beats, gentle ? "reassurance" : archetype, setting, "opinion");
  const turned =
    gentle || !namesSubject(point, subject) ? [] : findAngles(beats).filter(({ strength }) => strength === 3);
  return [
    plain ?? [],
    turned.slice(0, MOST_TURNS).map(({ text, archetype }) => ({ text, archetype, cost: TURN_COST })),
    others,
  ].flat();
}

/** A fact and then the stance, where both are short and a word that they share shows that one bears on the other. */
export function stanceWithEvidence(
  beats: readonly Words[],
  brief: Brief,
  { room, gentle }: Setting,
): Telling | undefined {
  const [moral, more] = readStance(brief);
  if (!moral || more || beats.length > 1 || gentle || hasAny(moral, BACK_REFERENCES)) return undefined;
  const rootsOf = (words: Words): string[] =>
    words
      .filter(({ key }) => key.length >= ROOT_LETTERS && !isFunctionWord(key))
      .map(({ key }) => key.slice(0, ROOT_LETTERS));
  const roots = rootsOf(moral);
  const text = [...beats, moral].map((beat) => compose`${beat}.`).join(" ");
  const fits = text.length <= room && text.split(" ").length <= LONGEST_WITH_EVIDENCE;
  return fits && rootsOf(beats.flat()).some((root) => roots.includes(root))
    ? { text, archetype: "contrarian", cost: -2 }
    : undefined;
}

/** A stance is about the topic, so a bare verdict, or an "it" that stands for nothing else, is too. */
function withTopicNamed(words: Words, subject: Subject): Words {
  const resolved = resolveReferences(words, [], subject);
  if (!subject.isThing || namesSubject(resolved, subject)) return resolved;
  const isMany = isPlural(lastKey(subject.words)) && !isGerund(keyAt(subject.words, 0));
  if (VERDICT.test(keys(words))) return [...subject.words, word(isMany ? "are" : "is"), ...words];
  const at = /\b(?:for|about) it$/.test(keys(words)) ? words.length - 1 : danglingPronounAt(words);
  const isTopic = at > 0 && /^(?:it|them)$/.test(keyAt(words, at)) && !TAKES_NO_THING.test(keyAt(words, at - 1));
  return isTopic ? words.toSpliced(at, 1, ...withMark(subject.words, words[at]?.mark ?? "")) : resolved;
}

/** After the topic's own question, "only if someone else pays" and "rest won't fix it" make sense. */
function replyDrafts(beats: readonly Words[], isStatement: boolean, { subject, room }: Setting): Telling[] {
  const [question = ""] = subject.openings;
  const answers = isStatement
    ? standsAlone(beats.map((beat) => beat.filter(({ key }) => key !== "it")))
    : REPLY.test(keys(beats[0] ?? []));
  const text = [question, ...beats.map((beat) => compose`${beat}.`)].join(" ");
  return subject.isQuestion && question.endsWith("?") && answers && text.length <= room
    ? [{ text, archetype: "contrarian", frame: "question", cost: 0 }]
    : [];
}
