import { bannedWordCheck } from "../check/banned-words.ts";
import { readLine } from "../check/line.ts";
import type { Brief, Written } from "../vocabulary.ts";
import { ARCHETYPES } from "./archetypes.ts";
import { groundedDrafts } from "./ground/grounded-drafts.ts";
import { patternDrafts } from "./pattern-drafts.ts";
import { type RankedDraft, selectHooks } from "./select-hooks.ts";
import { addressOf } from "./topic/address-of.ts";
import { cleanTopic } from "./topic/clean-topic.ts";

export interface WriteOptions {
  seed: number;
  /** Lines that the caller has already had. */
  exclude?: ReadonlySet<string>;
}

/** The pattern lines, each marked with whether it speaks to the brief's audience. */
function withAudienceMarked(drafts: readonly RankedDraft[], { audience }: Brief): RankedDraft[] {
  const address = addressOf(audience)?.toLowerCase();
  return drafts.map((draft) =>
    address && draft.text.toLowerCase().includes(address)
      ? { ...draft, uses: ["audience"], frame: "address" }
      : { ...draft, uses: [] },
  );
}

function explainShortfall(brief: Brief, found: number, hadBefore: boolean): string {
  const needFacts = ARCHETYPES.filter(({ id, needsFacts }) => needsFacts && brief.archetypes?.includes(id));
  const bansTopic = bannedWordCheck(brief.avoid ?? [])(readLine(brief.topic)).length > 0;
  const causes = [
    bansTopic && "the avoid list bans a word of the topic itself",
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
  const drafts = [
    ...groundedDrafts({ ...brief, topic: topic.text || brief.topic }),
    ...withAudienceMarked(patternDrafts(topic.text, brief, seed, exclude), brief),
  ].filter(({ text }) => !exclude.has(text));
  const supports = [topic.text, brief.stance, brief.audience, brief.creator].filter((text) => text !== undefined);
  const hooks = selectHooks(drafts, brief, supports);
  const notes = topic.corrections.map(([typed, meant]) => `Read "${typed}" as "${meant}".`);
  if (hooks.length < brief.count) notes.push(explainShortfall(brief, hooks.length, exclude.size > 0));
  return { hooks, notes };
}
