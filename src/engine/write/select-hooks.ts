import { bannedWordCheck } from "../check/banned-words.ts";
import { readLine } from "../check/line.ts";
import { assess } from "../score/assess.ts";
import type { Assessment, Brief, Draft, FlagCode, WrittenHook } from "../vocabulary.ts";
import { isNearDuplicate, likeness, type Wording, wordingOf } from "./likeness.ts";
import { overlayText } from "./overlay/overlay-text.ts";

export interface RankedDraft extends Draft {
  /** The writer's own opinion of the line, in points. The score alone cannot tell a canned line from a fitting one. */
  merit?: number;
}

interface Candidate {
  draft: RankedDraft;
  order: number;
  assessment: Assessment;
  wording: Wording;
  /** Falls as lines like it are picked. */
  worth: number;
}

const DISQUALIFYING: readonly FlagCode[] = ["unsupported_claim", "placeholder", "banned_word", "garbled"];
/** Among patterns the score counts for little, or the few that it favors would win for every topic. */
const SCORE_WEIGHT = { alone: 0.6, besideMerit: 0.12 };
const PENALTY = {
  flag: 10,
  perWeakPoint: 0.8,
  sameArchetype: 4,
  sameOpening: 7,
  topicFirstAgain: 2,
  sameCoverage: 3,
  likeness: 24,
  upstaging: 9,
};
const POOR_BELOW = 42;
const GROUNDED_SHARE = 2 / 5;
const ARCHETYPES_IN_FIVE = 4;
const GUARDED_PICKS = 3;

const totalOf = ({ assessment }: Candidate): number => assessment.score?.total ?? 0;
const isGrounded = ({ assessment }: Candidate): boolean => assessment.claimType === "supplied_fact";

function checkDrafts(drafts: readonly RankedDraft[], brief: Brief, supports?: readonly string[]): Candidate[] {
  const topic = wordingOf(brief.topic);
  return drafts.flatMap((draft, order) => {
    if (brief.archetypes?.length && !brief.archetypes.includes(draft.archetype)) return [];
    const assessment = assess(draft.text, brief, supports);
    if (assessment.flags.some(({ code }) => DISQUALIFYING.includes(code))) return [];
    const faults = assessment.flags.filter(({ code }) => code !== "topic_echo").length;
    const { total = POOR_BELOW } = assessment.score ?? {};
    const penalty = PENALTY.flag * faults + PENALTY.perWeakPoint * Math.max(0, POOR_BELOW - total);
    const weight = draft.merit === undefined ? SCORE_WEIGHT.alone : SCORE_WEIGHT.besideMerit;
    const worth = (draft.merit ?? 0) + weight * total - penalty;
    return { draft, order, assessment, wording: wordingOf(draft.text, topic), worth };
  });
}

/** The candidates that keep the two promises, as far as any can: enough supplied facts, and enough archetypes. */
function eligible(pool: Candidate[], picked: readonly Candidate[], count: number): Candidate[] {
  const narrow = (among: Candidate[], keep: (candidate: Candidate) => boolean): Candidate[] =>
    among.some(keep) ? among.filter(keep) : among;
  const used = new Set(picked.map(({ draft }) => draft.archetype));
  const needsFact = picked.filter(isGrounded).length < Math.ceil(Math.min(count, 10) * GROUNDED_SHARE);
  const needsArchetype = used.size < Math.min(count, ARCHETYPES_IN_FIVE) && (used.size < picked.length || count < 5);
  const withFacts = needsFact ? narrow(pool, isGrounded) : pool;
  return needsArchetype ? narrow(withFacts, ({ draft }) => !used.has(draft.archetype)) : withFacts;
}

function penaltyAfter(pick: Candidate, other: Candidate): number {
  const sameOpening = other.wording.opensWithTopic ? PENALTY.topicFirstAgain : PENALTY.sameOpening;
  // Patterns tend to echo a long topic in every line, or else to keep only its noun. A set needs some of each.
  const arePatterns = [pick, other].every((each) => each.draft.merit !== undefined && !isGrounded(each));
  const sameCoverage = arePatterns && pick.wording.covers !== undefined && pick.wording.covers === other.wording.covers;
  return (
    (sameCoverage ? PENALTY.sameCoverage : 0) +
    PENALTY.likeness * likeness(pick.wording, other.wording) ** 2 +
    (pick.draft.archetype === other.draft.archetype ? PENALTY.sameArchetype : 0) +
    (pick.wording.opening === other.wording.opening ? sameOpening : 0)
  );
}

function pickForVariety(candidates: Candidate[], count: number): Candidate[] {
  const picked: Candidate[] = [];
  let pool = candidates;
  while (picked.length < count && pool.length > 0) {
    const pick = eligible(pool, picked, count).reduce((best, other) => (other.worth > best.worth ? other : best));
    picked.push(pick);
    pool = pool.filter((other) => other !== pick && !isNearDuplicate(pick.wording, other.wording));
    // Hooks are returned in order of score, so the best fact stays near the top only if few picks outscore it.
    const [lead = pick] = picked;
    const guardsLead = isGrounded(lead) && totalOf(pick) >= totalOf(lead) && picked.length < GUARDED_PICKS;
    for (const other of pool) {
      other.worth -= penaltyAfter(pick, other) + (guardsLead && totalOf(other) > totalOf(lead) ? PENALTY.upstaging : 0);
    }
  }
  return picked;
}

/** Checks drafts, picks `brief.count` that differ from each other, and returns them best first. Never pads. */
export function selectHooks(drafts: readonly RankedDraft[], brief: Brief, supports?: readonly string[]): WrittenHook[] {
  const findBanned = bannedWordCheck(brief.avoid ?? []);
  return pickForVariety(checkDrafts(drafts, brief, supports), brief.count)
    .sort((a, b) => totalOf(b) - totalOf(a) || a.order - b.order)
    .map(({ draft: { text, archetype, overlay }, assessment }) => ({
      ...assessment,
      text,
      archetype,
      overlay: overlay && findBanned(readLine(overlay)).length === 0 ? overlay : overlayText(text, brief.topic),
    }));
}
