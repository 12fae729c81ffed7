import { readFigures } from "../../check/figures.ts";
import { isClearlyNotEnglish } from "../../check/language.ts";
import { readLine } from "../../check/line.ts";
import { assess } from "../../score/assess.ts";
import type { FlagCode, ScoreContext, Written, WrittenHook } from "../../vocabulary.ts";
import { overlayText } from "../overlay/overlay-text.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { stripLeadIn } from "../sentence/strip-lead-in.ts";
import { readWords } from "../sentence/words.ts";
import type { Angle } from "./angles/angle.ts";
import { findAngles } from "./find-angles.ts";

const LONGEST_HOOK = 300;
const FAULTS: readonly FlagCode[] = ["unsupported_claim", "garbled", "over_limit", "unsupported_language"];
/** In points of score: what a step of strength is worth, and what it costs to repeat an archetype. */
const STRENGTH_POINTS = 12;
const REPEAT_POINTS = 10;

type Candidate = WrittenHook & Pick<Angle, "strength">;

/** The line said from other angles, with its subject, figures and meaning kept. Fewer than asked where no more are sound. */
export function remixLine(
  text: string,
  context: ScoreContext,
  options: { count: number; targetArchetype?: string },
): Written {
  const { count, targetArchetype } = options;
  if (isClearlyNotEnglish(text)) {
    return {
      hooks: [],
      notes: ["The built-in remixer reads only English. Write the variants yourself and store them with save_hooks."],
    };
  }
  const point = splitSentences(text).map(stripLeadIn).filter(Boolean);
  const figures = figuresOf(point.join(" "));
  const angles = findAngles(point.map((sentence) => readWords(sentence, context.topic)));
  const supports = [text, ...new Set(angles.length ? point : [])];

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
  const wanted = allowed.filter(({ archetype }) => !targetArchetype || archetype === targetArchetype);
  const hooks = pick(wanted, count)
    .sort((a, b) => (b.score?.total ?? 0) - (a.score?.total ?? 0))
    .map(({ strength: _, ...hook }) => ({ ...hook, overlay: overlayText(hook.text, context.topic) }));
  return { hooks, notes: hooks.length < count ? [whyFewer(hooks.length, count, sound, allowed, targetArchetype)] : [] };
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
    left = left.filter((each) => !picked.includes(each))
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

function figuresOf(text: string): number[] {
  return readFigures(readLine(text)).map(({ value }) => value);
}

function wordsOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}
