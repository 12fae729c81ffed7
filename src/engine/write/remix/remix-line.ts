import { figureValues } from "../../check/figures.ts";
import { lettersOf } from "../../check/line.ts";
import { assess } from "../../score/assess.ts";
import type { FlagCode, ScoreContext, Written } from "../../vocabulary.ts";
import { LONGEST_HOOK } from "../../vocabulary.ts";
import { hardshipOf } from "../angles/gentle-angles.ts";
import type { ArchetypeId } from "../archetypes.ts";
import { overlayText } from "../overlay/overlay-text.ts";
import { readWords } from "../sentence/read-words.ts";
import { spellOut } from "../sentence/spell-out.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { stripLeadIn } from "../sentence/strip-lead-in.ts";
import { withoutDecoration } from "../sentence/without-decoration.ts";
import type { Angle } from "./angles/angle.ts";
import { findAngles } from "./find-angles.ts";
import { pickVariants, type Variant } from "./pick-variants.ts";
import { topicAngles } from "./topic-angles.ts";
import { whyFewer } from "./why-fewer.ts";

export interface RemixOptions {
  count: number;
  targetArchetype?: string;
  /** Variants that the caller has already, and so would pay for twice. */
  exclude?: ReadonlySet<string>;
}

interface Original {
  text: string;
  /** The text without its greeting and run-up. */
  point: string;
  faults: readonly FlagCode[];
}

const UNREADABLE: readonly FlagCode[] = ["unsupported_language", "garbled"];
/** A variant is dropped for one of these unless the original has it too. */
const FAULTS: readonly FlagCode[] = ["unsupported_claim", "garbled", "unsupported_language"];
const BEREAVED =
  /\blost (?:my|our|her|his) (?:dad|father|mom|mum|mother|son|daughter|baby|child|wife|husband|brother|sister|best friend|grand\w+|dog|cat)\b(?!')/i;
/** A caption such as "just hit 10k" or "tried this for a week". */
const LEAVES_OUT_I =
  /^(?:(?:just|finally) (?:[a-z]{3,20}[^e]ed|hit|got|made|bought|sold|paid|spent|quit|ran|lost)|(?:tried|spent|bought) (?=this|an? |the|my|\S?\d))\b/i;
const LONE_FIGURE = /^(?:[$€£]\d[\d,.]{0,14}|\d[\d,.]{1,14}%?|\d%)[.?!] /;
/** For an archetype that was asked for, the openings that make a variant that kind, whatever else it is. */
const ALSO_IS = new Map([
  ["question", /^[^.:]{1,200}\?/],
  ["contrarian", /^(?:Stop |Whoever|Been told|Still think)/],
  ["myth", /^(?:Stop telling yourself|Still think|It's easy to assume)/],
  ["callout", /^(?:If you|Thinking|About to|Still \w+ing|Want to|Trying to)/],
  ["mistake", /^(?:Don't assume|Whoever|It might seem|Think you don't need)/],
  ["warning", /^(?:Don't|Before you|Learn from|About to)/],
  ["curiosity_gap", /^(?:Guess|Bet you|What happens|Ever wondered|Any idea)/],
  ["how_to", /[Hh]ere's how\b/],
]);

/** The line from other angles, with its subject, figures and meaning kept. Fewer than asked where no more are sound. */
export function remixLine(text: string, context: ScoreContext, options: RemixOptions): Written {
  const { count, targetArchetype, exclude } = options;

  const faults = assess(text, context, [text]).flags.map(({ code }) => code);
  const unreadable = UNREADABLE.find((code) => faults.includes(code));
  const fits = !faults.includes("over_limit");
  const point = unreadable ? [] : pointOf(text);
  const sentences = point.map((sentence) => readWords(sentence, context.topic));
  const gentle = hardshipOf(`${text}, ${context.topic ?? ""}`) !== undefined || BEREAVED.test(text);
  const turned = findAngles(sentences)
    .filter(({ isGentle }) => isGentle || !gentle)
    .map((found) => labelledFor(found, targetArchetype));
  const fromTopic =
    turned.length === 0 && sentences.length === 1 ? topicAngles(sentences[0] ?? [], context, targetArchetype) : [];

  const sound = keepSound([...turned, ...fromTopic], { text, point: point.join(" "), faults }, context);
  const wanted = sound.filter(
    ({ archetype, strength, hook }) =>
      (targetArchetype ? archetype === targetArchetype : strength > 0) &&
      !hook.flags.some(({ code }) => code === "banned_word" || (code === "over_limit" && fits)),
  );
  const fresh = wanted.filter((variant) => !exclude?.has(variant.text));
  const hooks = pickVariants(fresh, count)
    .sort((a, b) => (b.hook.score?.total ?? 0) - (a.hook.score?.total ?? 0))
    .map(({ hook }) => ({ ...hook, overlay: overlayText(hook.text, { ...context, original: point.join(" ") }) }));

  const notes =
    fromTopic.length > 0 && hooks.length > 0
      ? ["The line names a subject and makes no point, so these are new hooks on that subject."]
      : [];
  if (hooks.length < count) notes.push(whyFewer(hooks.length, options, { sound, unreadable, gentle, fits }));
  return { hooks, notes };
}

/** The angles that differ from the line and from each other, keep its figures, and add no fault to it. */
function keepSound(angles: readonly Angle[], { text, point, faults }: Original, context: ScoreContext): Variant[] {
  // A figure that stands as a sentence by itself is not among the line's sentences, and must be kept all the same.
  const figures = figuresOf(`${LONE_FIGURE.exec(text)?.[0] ?? ""} ${point}`);
  const seen = new Set([text, point].map(lettersOf));
  return angles.flatMap((found) => {
    const kept = figuresOf(found.text);
    const losesFigure = figures.some((figure) => !kept.includes(figure));
    if (losesFigure || seen.has(lettersOf(found.text)) || [...found.text].length > LONGEST_HOOK) return [];
    seen.add(lettersOf(found.text));
    const assessment = assess(found.text, context, [text]);
    const addsFault = assessment.flags.some(({ code }) => FAULTS.includes(code) && !faults.includes(code));
    return addsFault ? [] : [{ ...found, hook: { ...assessment, text: found.text, archetype: found.archetype } }];
  });
}

/** The line's sentences from where its greeting and run-up end. A later "but" is part of the point. */
function pointOf(text: string): string[] {
  const sentences = splitSentences(withoutDecoration(text)).map(spellOut);
  const start = sentences.findIndex(stripLeadIn);
  const first = stripLeadIn(sentences[start] ?? "").replace(LEAVES_OUT_I, (opening) => `I ${opening.toLowerCase()}`);
  return start < 0 ? [] : [first, ...sentences.slice(start + 1)];
}

/** A line can be of two kinds: "Would you close on Mondays? We did." is a challenge, and a question too. */
function labelledFor(found: Angle, target = ""): Angle {
  return ALSO_IS.get(target)?.test(found.text) ? { ...found, archetype: target as ArchetypeId } : found;
}

/** "Doubled" is a figure, which a question turns into "double". "No one" is none. */
function figuresOf(text: string): number[] {
  return figureValues(text.replace(/\b(doubl|tripl|halv)(?:e|ing)\b/gi, "$1ed").replace(/\bno one\b/gi, "nobody"));
}
