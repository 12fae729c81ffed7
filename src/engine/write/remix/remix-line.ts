import { figureValues } from "../../check/figures.ts";
import { lettersOf } from "../../check/line.ts";
import { assess } from "../../score/assess.ts";
import type { FlagCode, ScoreContext, Written } from "../../vocabulary.ts";
import { LONGEST_HOOK } from "../../vocabulary.ts";
import { hardshipOf } from "../angles/gentle-angles.ts";
import { classifyArchetype } from "../classify-archetype.ts";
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

const UNREADABLE: readonly FlagCode[] = ["unsupported_language", "garbled"];
/** A variant is dropped for one of these unless the original has it too. */
const FAULTS: readonly FlagCode[] = ["unsupported_claim", "garbled", "over_limit", "unsupported_language"];
/** A quiz, a dare or a skit makes light of a painful subject. */
const FLIPPANT =
  /^(?:POV|Guess|Think|Imagine|[WC]ould you|Don't believe|Have you|Still|About to|Who |What happened)|mistake|True or false|you guess/;
/** "Doubled" counts as a figure, and a question turns it into "double". */
const MULTIPLYING_VERB = /\b(doubl|tripl|halv)(?:e|ing)\b/gi;
const OPENS_BY_ASKING =
  /^(?:Wh|How|Do|Did|Is|Are|Ha[sv]|[CW]ould|Can|Should|Will|Ever|Think|Still|About|Want|Trying)[^.]{1,200}\?/;

/** The line from other angles, with its subject, figures and meaning kept. Fewer than asked where no more are sound. */
export function remixLine(text: string, context: ScoreContext, options: RemixOptions): Written {
  const { count, targetArchetype, exclude } = options;
  const supports = [text];
  const faults = assess(text, context, supports).flags.map(({ code }) => code);
  const unreadable = UNREADABLE.find((code) => faults.includes(code));
  const point = unreadable ? [] : pointOf(text);
  const sentences = point.map((sentence) => readWords(sentence, context.topic));
  const gentle = hardshipOf(`${text}, ${context.topic ?? ""}`) !== undefined;
  const turned = findAngles(sentences)
    .filter((found) => !gentle || !FLIPPANT.test(found.text))
    .map((found) => labelledFor(found, targetArchetype));
  const fromTopic =
    turned.length === 0 && sentences.length === 1 ? topicAngles(sentences[0] ?? [], context, targetArchetype) : [];

  const figures = figureValues(point.join(" "));
  const seen = new Set([text, point.join(" ")].map(lettersOf));
  const sound = [...turned, ...fromTopic].flatMap((found): Variant[] => {
    const kept = figureValues(found.text.replace(MULTIPLYING_VERB, "$1ed"));
    if (
      seen.has(lettersOf(found.text)) ||
      [...found.text].length > LONGEST_HOOK ||
      figures.some((figure) => !kept.includes(figure))
    )
      return [];
    seen.add(lettersOf(found.text));
    const assessment = assess(found.text, context, supports);
    return assessment.flags.some(({ code }) => FAULTS.includes(code) && !faults.includes(code))
      ? []
      : [{ ...assessment, ...found }];
  });
  const wanted = sound.filter(
    ({ archetype, strength, flags }) =>
      (targetArchetype ? archetype === targetArchetype : strength > 0) &&
      !flags.some(({ code }) => code === "banned_word"),
  );
  const fresh = wanted.filter((variant) => !exclude?.has(variant.text));
  const hooks = pickVariants(fresh, count, text)
    .sort((a, b) => (b.score?.total ?? 0) - (a.score?.total ?? 0))
    .map(({ strength: _, ...hook }) => ({
      ...hook,
      overlay: overlayText(hook.text, { ...context, original: point.join(" ") }),
    }));

  const notes =
    fromTopic.length > 0 && hooks.length > 0
      ? ["The line names a subject and makes no point, so these are new hooks on that subject."]
      : [];
  if (hooks.length < count) notes.push(whyFewer(hooks.length, options, sound, unreadable));
  return { hooks, notes };
}

/** The line's sentences from where its greeting and run-up end. A later "but" is part of the point. */
function pointOf(text: string): string[] {
  const sentences = splitSentences(withoutDecoration(text)).map(spellOut);
  const start = sentences.findIndex(stripLeadIn);
  return start < 0 ? [] : [stripLeadIn(sentences[start] ?? ""), ...sentences.slice(start + 1)];
}

/** A line can be of two kinds: "Would you close on Mondays? We did." is a challenge, and a question too. */
function labelledFor(found: Angle, target?: string): Angle {
  const kind = target === "question" ? OPENS_BY_ASKING.test(found.text) && target : classifyArchetype(found.text);
  return kind === target ? { ...found, archetype: kind } : found;
}
