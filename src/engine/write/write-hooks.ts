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

/** The creator's own material outranks every pattern, until its weaker lines are reached. */
const GROUNDED_MERIT = { best: 50, step: 2, least: 24 };

/** Scoring is the costly step, so the likeliest drafts go first, and the rest only if those fall short. */
function shortlist(drafts: readonly RankedDraft[], count: number): RankedDraft[] {
  const ranked = drafts.toSorted((a, b) => (b.merit ?? 0) - (a.merit ?? 0));
  const bestOfEach = [...Map.groupBy(ranked, ({ archetype }) => archetype).values()].slice(0, 7);
  return [...new Set([...ranked.slice(0, 14 + 2 * count), ...bestOfEach.flatMap((group) => group.slice(0, 1))])];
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
  const grounded = groundedDrafts({ ...brief, topic: topic.text || brief.topic }).map((draft, rank) => ({
    ...draft,
    merit: Math.max(GROUNDED_MERIT.least, GROUNDED_MERIT.best - rank * GROUNDED_MERIT.step),
  }));
  const drafts = [...grounded, ...patternDrafts(topic.text, brief, seed, exclude)].filter(
    ({ text, archetype }) => !exclude.has(text) && (!brief.archetypes?.length || brief.archetypes.includes(archetype)),
  );
  const supports = [topic.text, brief.stance, brief.audience, brief.creator].filter((text) => text !== undefined);
  let hooks = selectHooks(shortlist(drafts, brief.count), brief, supports);
  if (hooks.length < brief.count) hooks = selectHooks(drafts, brief, supports);
  const notes = topic.corrections.map(([typed, meant]) => `Read "${typed}" as "${meant}".`);
  if (hooks.length < brief.count) notes.push(explainShortfall(brief, hooks.length, exclude.size > 0));
  return { hooks, notes };
}
