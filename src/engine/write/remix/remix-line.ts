import { readFigures } from "../../check/figures.ts";
import { isClearlyNotEnglish } from "../../check/language.ts";
import { readLine } from "../../check/line.ts";
import { assess } from "../../score/assess.ts";
import type { FlagCode, ScoreContext, Written, WrittenHook } from "../../vocabulary.ts";
import { hardshipOf } from "../angles/gentle-angles.ts";
import type { ArchetypeId } from "../archetypes.ts";
import { overlayText } from "../overlay/overlay-text.ts";
import { auxiliaryOf, isNoun, isPast, isPlural, verbOf } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { stripLeadIn } from "../sentence/strip-lead-in.ts";
import { withoutDecoration } from "../sentence/without-decoration.ts";
import { FIRST_PERSON, SUBJECT_PRONOUNS } from "../sentence/word-lists.ts";
import { isCommon, isQuestion, keyAt, readWords, type Words } from "../sentence/words.ts";
import { writeHooks } from "../write-hooks.ts";
import { type Angle, angle } from "./angles/angle.ts";
import { findAngles } from "./find-angles.ts";

const LONGEST_HOOK = 300;
const FAULTS: readonly FlagCode[] = ["unsupported_claim", "garbled", "over_limit", "unsupported_language"];
/** In points of score: what a step of strength is worth, and what it costs to repeat an archetype. */
const STRENGTH_POINTS = 12;
const REPEAT_POINTS = 10;

/** A quiz, a dare or a skit makes light of a painful subject. */
const FLIPPANT =
  /^(?:POV|Guess|Think|Would you|Could you|Don't believe|Have you|Still|About to|Who |What happened)|mistake|True or false|can you guess/;
const LONGEST_TOPIC = 7;

export interface RemixOptions {
  count: number;
  targetArchetype?: string;
}

type Candidate = WrittenHook & Pick<Angle, "strength">;

/** The line said from other angles, with its subject, figures and meaning kept. Fewer than asked where no more are sound. */
export function remixLine(text: string, context: ScoreContext, options: RemixOptions): Written {
  const { count, targetArchetype } = options;
  if (isClearlyNotEnglish(text)) {
    return {
      hooks: [],
      notes: ["The built-in remixer reads only English. Write the variants yourself and store them with save_hooks."],
    };
  }
  const point = splitSentences(withoutDecoration(text)).map(stripLeadIn).filter(Boolean);
  const figures = figuresOf(point.join(" "));
  const sentences = point.map((sentence) => readWords(sentence, context.topic));
  const gentle = hardshipOf(`${text}, ${context.topic ?? ""}`) !== undefined;
  const turned = findAngles(sentences).filter((found) => !gentle || !FLIPPANT.test(found.text));
  const [phrase] = sentences;
  const isTopic = turned.length === 0 && sentences.length === 1 && phrase !== undefined && isBareTopic(phrase);
  const angles = isTopic ? topicAngles(point.join(" "), context, options) : turned;
  const supports = [text];

  const seen = new Set([wordsOf(text)]);
  const sound = angles.flatMap(({ text: line, archetype, strength }): Candidate[] => {
    const kept = figuresOf(line);
    if (seen.has(wordsOf(line)) || [...line].length > LONGEST_HOOK || !figures.every((figure) => kept.includes(figure)))
      return [];
    seen.add(wordsOf(line));
    const assessment = assess(line, context, supports);
    if (assessment.flags.some(({ code }) => FAULTS.includes(code))) return [];
    return [{ ...assessment, text: line, archetype, strength, overlay: "" }];
  });
  const allowed = sound.filter(({ flags }) => !flags.some(({ code }) => code === "banned_word"));
  const wanted = allowed.filter(({ archetype, strength }) =>
    targetArchetype ? archetype === targetArchetype : strength > 0,
  );
  const hooks = pick(wanted, count)
    .sort((a, b) => (b.score?.total ?? 0) - (a.score?.total ?? 0))
    .map(({ strength: _, ...hook }) => ({ ...hook, overlay: overlayText(hook.text, context.topic) }));
  return { hooks, notes: hooks.length < count ? [whyFewer(hooks.length, count, sound, allowed, targetArchetype)] : [] };
}

/** A phrase that says nothing yet has no meaning to keep, only a subject. */
function isBareTopic(words: Words): boolean {
  const saysSomething = words.some(
    ({ key, mark }, at) =>
      auxiliaryOf(key) ||
      FIRST_PERSON.has(key) ||
      SUBJECT_PRONOUNS.has(key) ||
      (at > 0 && verbOf(key) && (isPast(key) || isPlural(keyAt(words, at - 1)))) ||
      (mark && at < words.length - 1),
  );
  return (
    words.length <= LONGEST_TOPIC &&
    !saysSomething &&
    !isQuestion(words) &&
    !readStatement(words) &&
    words.some(({ key }) => isNoun(key) && isCommon(key))
  );
}

function topicAngles(topic: string, context: ScoreContext, { count, targetArchetype }: RemixOptions): Angle[] {
  const brief = {
    platform: context.platform,
    avoid: context.avoid,
    topic,
    count: count + 2,
    archetypes: targetArchetype ? [targetArchetype] : undefined,
  };
  return writeHooks(brief, { seed: 0 }).hooks.map(({ text, archetype }) => angle(archetype as ArchetypeId, 2, text));
}

function pick(candidates: readonly Candidate[], count: number): Candidate[] {
  const picked: Candidate[] = [];
  const worth = ({ score, strength, archetype }: Candidate): number =>
    (score?.total ?? 0) +
    STRENGTH_POINTS * strength -
    REPEAT_POINTS * picked.filter((other) => other.archetype === archetype).length;
  for (
    let left = candidates;
    picked.length < count && left.length > 0;
    left = left.filter(({ text }) => picked.every((other) => openingOf(other.text) !== openingOf(text)))
  ) {
    picked.push(left.reduce((best, each) => (worth(each) > worth(best) ? each : best)));
  }
  return picked;
}

function whyFewer(
  made: number,
  count: number,
  sound: readonly Candidate[],
  allowed: readonly Candidate[],
  target?: string,
): string {
  const outcome = made ? `Only ${made} of ${count} variants` : "No variants";
  if (sound.length === 0) {
    return `${outcome}: no other angle on this line was sure to keep its grammar and meaning. A full sentence that makes one point remixes best; for a bare topic use generate_hooks.`;
  }
  const banned = sound.find((each) => !allowed.includes(each))?.flags.find(({ code }) => code === "banned_word");
  if (banned && (allowed.length === 0 || !target))
    return `${outcome}: the others would use "${banned.quote}", which is on the avoid list.`;
  const others = [...new Set(allowed.map(({ archetype }) => archetype))].filter((archetype) => archetype !== target);
  if (target && others.length) {
    return `${outcome}: ${made ? "another" : "a"} ${target} hook would have to add to what this line says. It also remixes as ${others.join(", ")}.`;
  }
  return `${outcome}: any other angle would change what this line says.`;
}

/** Two variants that start alike read as one. */
function openingOf(text: string): string {
  return text.split(" ", 3).join(" ");
}

function figuresOf(text: string): number[] {
  return readFigures(readLine(text)).map(({ value }) => value);
}

function wordsOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}
