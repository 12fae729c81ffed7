import type { Brief, Written } from "../vocabulary.ts";
import { ARCHETYPES } from "./archetypes.ts";
import { groundedDrafts } from "./ground/grounded-drafts.ts";
import { patternDrafts } from "./pattern-drafts.ts";
import { type RankedDraft, selectHooks } from "./select-hooks.ts";
import { cleanTopic } from "./topic/clean-topic.ts";

export interface WriteOptions {
  seed: number;
  /** Lines that the caller has already had. */
  exclude?: ReadonlySet<string>;
}

/** The creator's own material outranks every pattern. A second telling of it ranks with the general ones. */
const GROUNDED_MERIT = { best: 50, step: 2, spare: 22, spareStep: 0.5 };
const SHORTLIST = { extra: 12, perHook: 1.6, archetypes: 7, grounded: 7 };

function rankGrounded(brief: Brief): RankedDraft[] {
  const { best, step, spare, spareStep } = GROUNDED_MERIT;
  return groundedDrafts(brief).map((draft, rank) => ({
    ...draft,
    merit: draft.spare ? spare - rank * spareStep : best - rank * step,
  }));
}

/** Scoring is the costly step, so the likeliest drafts go first, and the rest only if those fall short. */
function shortlist(grounded: readonly RankedDraft[], patterned: readonly RankedDraft[], count: number): RankedDraft[] {
  const byArchetype = [...Map.groupBy(patterned, ({ archetype }) => archetype).values()];
  const likeliest = new Set([
    ...grounded.slice(0, Math.max(SHORTLIST.grounded, count)),
    ...patterned.slice(0, SHORTLIST.extra + SHORTLIST.perHook * count),
    ...byArchetype.slice(0, SHORTLIST.archetypes).flatMap((drafts) => drafts.slice(0, 1)),
  ]);
  return [...likeliest];
}

function explainShortfall(brief: Brief, found: number, hadBefore: boolean): string {
  const needFacts = ARCHETYPES.filter(({ id, needsFacts }) => needsFacts && brief.archetypes?.includes(id));
  const causes = [
    needFacts.length > 0 && `${needFacts.map(({ id }) => id).join(" and ")} hooks come only from your facts or script`,
    brief.archetypes?.length && "few lines of the archetypes asked for fit this topic",
    hadBefore && "you have already had the other lines for this topic",
    brief.avoid?.length && "other lines use a word on the avoid list or do not fit this topic",
  ];
  const cause = causes.find(Boolean) || "no other line fits this topic";
  return `Wrote ${found} of the ${brief.count} hooks asked for: ${cause}. Add facts, a script or a stance, or widen the brief, for more.`;
}

/** The instant writer: drafts many lines from the brief's own material and from patterns, then selects. */
export function writeHooks(brief: Brief, { seed, exclude = new Set() }: WriteOptions): Written {
  const topic = cleanTopic(brief.topic, [brief.script, ...(brief.facts ?? [])].join(" "));
  const isWanted = ({ text, archetype }: RankedDraft): boolean =>
    !exclude.has(text) && (!brief.archetypes?.length || brief.archetypes.includes(archetype));
  const grounded = rankGrounded({ ...brief, topic: topic.text || brief.topic }).filter(isWanted);
  const patterned = patternDrafts(topic.text, brief, seed, exclude).filter(isWanted);
  const supports = [topic.text, brief.stance, brief.audience, brief.creator].filter((text) => text !== undefined);
  let hooks = selectHooks(shortlist(grounded, patterned, brief.count), brief, supports);
  if (hooks.length < brief.count) hooks = selectHooks([...grounded, ...patterned], brief, supports);
  const notes = topic.corrections.map(([typed, meant]) => `Read "${typed}" as "${meant}".`);
  if (hooks.length < brief.count) notes.push(explainShortfall(brief, hooks.length, exclude.size > 0));
  return { hooks, notes };
}
