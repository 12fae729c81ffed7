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

/** A pattern that gives an answer of its own may contradict the one in the facts or script. */
const ANSWERS = { archetypes: /^(?:bold_claim|contrarian|mistake)$/, merit: -5 };
const DIAGNOSIS = {
  wording: /\b(?:the (?:problem|cause|culprit|reason|fix) is|is the (?:problem|cause|culprit)|beats|because)\b/i,
  merit: -10,
};

/** The pattern lines as they stand beside the rest of the brief: which speak to its audience, and which risk a clash. */
function besideTheBrief(drafts: readonly RankedDraft[], { audience, facts, script }: Brief): RankedDraft[] {
  const address = addressOf(audience)?.toLowerCase();
  const hasMaterial = Boolean(facts?.length || script);
  const riskOf = ({ text, archetype }: RankedDraft): number =>
    (ANSWERS.archetypes.test(archetype) && !text.endsWith("?") ? ANSWERS.merit : 0) +
    (DIAGNOSIS.wording.test(text) ? DIAGNOSIS.merit : 0);
  return drafts.map((draft) => {
    const merit = (draft.merit ?? 0) + (hasMaterial ? riskOf(draft) : 0);
    const isAddressed = address && draft.text.toLowerCase().includes(address);
    return isAddressed ? { ...draft, merit, uses: ["audience"], frame: "address" } : { ...draft, merit, uses: [] };
  });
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
    ...besideTheBrief(patternDrafts(topic.text, brief, seed, exclude), brief),
  ].filter(({ text }) => !exclude.has(text));
  const supports = [topic.text, brief.stance, brief.audience, brief.creator].filter((text) => text !== undefined);
  const hooks = selectHooks(drafts, brief, supports);
  const notes = topic.corrections.map(([typed, meant]) => `Read "${typed}" as "${meant}".`);
  if (hooks.length < brief.count) notes.push(explainShortfall(brief, hooks.length, exclude.size > 0));
  return { hooks, notes };
}
