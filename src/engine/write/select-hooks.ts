import { bannedWordCheck } from "../check/banned-words.ts";
import { readLine } from "../check/line.ts";
import { assess } from "../score/assess.ts";
import type { Assessment, Brief, Draft, FlagCode, WrittenHook } from "../vocabulary.ts";
import { isNearDuplicate, likeness, type Wording, wordingOf } from "./likeness.ts";
import { fits } from "./overlay/caption.ts";
import { overlayText } from "./overlay/overlay-text.ts";

/** The parts of a brief that a set of hooks has to show. */
export type Source = "material" | "stance" | "audience";

export interface RankedDraft extends Draft {
  /** The writer's own opinion of the line, in points. The score alone cannot tell a canned line from a fitting one. */
  merit?: number;
  /** What it was built on. A draft that says so is scored only once it is close to being picked. */
  uses?: readonly Source[];
  /** Names for the things that it says. No two picks say the same thing, in whatever words. */
  says?: readonly string[];
  /** Sound but slight, so it is picked only to make a second supplied fact. */
  spare?: boolean;
  /** A name for the way it is put, which reads stale the second time. */
  frame?: string;
  /** Stands for `overlay` where that takes work, since few drafts are picked. */
  fillOverlay?(): string | undefined;
}

interface Candidate {
  draft: RankedDraft;
  order: number;
  /** Falls as lines like it are picked. Until it is checked, this supposes a good score. */
  worth: number;
}

interface Checked extends Candidate {
  assessment: Assessment;
  wording: Wording;
}

const DISQUALIFYING: readonly FlagCode[] = ["unsupported_claim", "placeholder", "banned_word", "garbled"];
/** Among patterns the score counts for little, or the few that it favors would win for every topic. */
const SCORE_WEIGHT = { alone: 0.6, besideMerit: 0.12 };
const SCORE = { poor: 42, good: 68 };
const PENALTY = {
  flag: 10,
  perWeakPoint: 0.8,
  sameArchetype: 4,
  sameFrame: 9,
  sameOpening: 7,
  topicFirstAgain: 2,
  sameCoverage: 3,
  likeness: 24,
  ownLikeness: 12,
};
/**
 * What a line loses for outscoring the best fact: so much for each point of merit that it lacks, up to a limit, and as
 * much again for each pick that already does. A pattern loses more, since another is easily had.
 */
const UPSTAGING = { perPoint: 0.5, most: 9, pattern: 2 };
const GROUNDED_SHARE = 2 / 5;
const ARCHETYPES_IN_FIVE = 4;
/** The smallest set that has room for each beside the facts. */
const SHOWN_FROM = { stance: 3, audience: 5 } as const;

const isChecked = (candidate: Candidate): candidate is Checked => "assessment" in candidate;
const totalOf = ({ assessment }: Checked): number => assessment.score?.total ?? 0;
const uses = ({ draft }: Candidate, source: Source): boolean => draft.uses?.includes(source) ?? false;
const weightOf = ({ merit }: RankedDraft): number => SCORE_WEIGHT[merit === undefined ? "alone" : "besideMerit"];
const isGrounded = (candidate: Candidate): boolean =>
  isChecked(candidate) ? candidate.assessment.claimType === "supplied_fact" : uses(candidate, "material");

function check(candidate: Candidate, assessment: Assessment, topic: Wording): Checked | undefined {
  if (assessment.flags.some(({ code }) => DISQUALIFYING.includes(code))) return undefined;
  const { draft } = candidate;
  const faults = assessment.flags.filter(({ code }) => code !== "topic_echo").length;
  const { total = SCORE.poor } = assessment.score ?? {};
  const penalty = PENALTY.flag * faults + PENALTY.perWeakPoint * Math.max(0, SCORE.poor - total);
  const worth = candidate.worth + weightOf(draft) * (total - SCORE.good) - penalty;
  return { ...candidate, worth, assessment, wording: wordingOf(draft.text, topic) };
}

/** The candidates that keep the promises, as far as any can: supplied facts, the stance, archetypes, the audience. */
function eligible(pool: Candidate[], picked: readonly Checked[], count: number): Candidate[] {
  const used = new Set(picked.map(({ draft }) => draft.archetype));
  const lacks = (source: keyof typeof SHOWN_FROM): boolean =>
    count >= SHOWN_FROM[source] && !picked.some((pick) => uses(pick, source));
  const needsFact = picked.filter(isGrounded).length < Math.ceil(Math.min(count, 10) * GROUNDED_SHARE);
  const needsArchetype = used.size < Math.min(count, ARCHETYPES_IN_FIVE) && (used.size < picked.length || count < 5);
  const takesSpares = needsFact && picked.length < 2;
  const fresh = pool.filter((each) => takesSpares || !each.draft.spare);
  const demands = [
    needsFact && isGrounded,
    needsArchetype && (({ draft }: Candidate) => !used.has(draft.archetype)),
    !(needsFact && fresh.some(isGrounded)) && lacks("stance") && ((each: Candidate) => uses(each, "stance")),
    picked.length >= SHOWN_FROM.audience - 1 && lacks("audience") && ((each: Candidate) => uses(each, "audience")),
  ];
  return demands.reduce((among, keep) => (keep && among.some(keep) ? among.filter(keep) : among), fresh);
}

/** The part of the penalty for following a pick that is known without reading the line. */
function kindPenalty({ draft: pick }: Candidate, { draft: other }: Candidate): number {
  const isSameFrame = pick.frame !== undefined && pick.frame === other.frame;
  return (isSameFrame ? PENALTY.sameFrame : 0) + (pick.archetype === other.archetype ? PENALTY.sameArchetype : 0);
}

function wordingPenalty(pick: Checked, other: Checked): number {
  const sameOpening = other.wording.opensWithTopic ? PENALTY.topicFirstAgain : PENALTY.sameOpening;
  // Patterns tend to echo a long topic in every line, or else to keep only its noun. A set needs some of each.
  const arePatterns = [pick, other].every((each) => each.draft.merit !== undefined && !isGrounded(each));
  // A second way into the best fact is better than a first way into a dull one.
  const areOwn = uses(pick, "material") && uses(other, "material");
  const sameCoverage = arePatterns && pick.wording.covers !== undefined && pick.wording.covers === other.wording.covers;
  return (
    (sameCoverage ? PENALTY.sameCoverage : 0) +
    (areOwn ? PENALTY.ownLikeness : PENALTY.likeness) * likeness(pick.wording, other.wording) ** 2 +
    (pick.wording.opening === other.wording.opening ? sameOpening : 0)
  );
}

/** Hooks are returned in order of score, so the best fact stays on top only if no duller pick outscores it. */
function upstagingPenalty(lead: Checked, pick: Checked, other: Checked): number {
  if (!uses(lead, "material") || totalOf(pick) < totalOf(lead) || totalOf(other) <= totalOf(lead)) return 0;
  const lacking = Math.max(0, (lead.draft.merit ?? 0) - (other.draft.merit ?? 0));
  return Math.min(UPSTAGING.most, UPSTAGING.perPoint * lacking) * (uses(other, "material") ? 1 : UPSTAGING.pattern);
}

/** A checked line's standing once `pick` has been taken; nothing where it would be a repeat. */
function after(pick: Checked, lead: Checked, other: Checked): Checked | undefined {
  if (isNearDuplicate(pick.wording, other.wording)) return undefined;
  other.worth -= wordingPenalty(pick, other) + upstagingPenalty(lead, pick, other);
  return other;
}

/** Scoring is the costly step, so a draft is checked only when it would be the next pick with a good score. */
function pickForVariety(drafts: readonly RankedDraft[], brief: Brief, supports?: readonly string[]): Checked[] {
  const topic = wordingOf(brief.topic);
  const picked: Checked[] = [];
  const checked = (candidate: Candidate): Checked | undefined =>
    picked.reduce<Checked | undefined>(
      (other, pick) => other && after(pick, picked[0] ?? pick, other),
      check(candidate, assess(candidate.draft.text, brief, supports), topic),
    );
  let pool = drafts.flatMap((draft, order): Candidate | [] => {
    const candidate = { draft, order, worth: draft.merit ?? 0 };
    return draft.uses ? candidate : (checked(candidate) ?? []);
  });
  while (picked.length < brief.count) {
    const open = eligible(pool, picked, brief.count);
    if (open.length === 0) break;
    const best = open.reduce((top, other) => (other.worth > top.worth ? other : top));
    pool = pool.filter((other) => other !== best);
    if (!isChecked(best)) {
      pool.push(...[checked(best) ?? []].flat());
      continue;
    }
    pool = pool.filter(({ draft }) => !draft.says?.some((thing) => best.draft.says?.includes(thing)));
    pool = pool.filter((other) => !isChecked(other) || after(best, picked[0] ?? best, other));
    for (const other of pool) other.worth -= kindPenalty(best, other);
    picked.push(best);
  }
  return picked;
}

/** Checks drafts, picks `brief.count` that differ from each other, and returns them best first. Never pads. */
export function selectHooks(drafts: readonly RankedDraft[], brief: Brief, supports?: readonly string[]): WrittenHook[] {
  const findBanned = bannedWordCheck(brief.avoid ?? []);
  const wanted = drafts.filter(({ archetype }) => !brief.archetypes?.length || brief.archetypes.includes(archetype));
  return pickForVariety(wanted, brief, supports)
    .sort((a, b) => totalOf(b) - totalOf(a) || a.order - b.order)
    .map(({ draft: { text, archetype, fillOverlay, overlay = fillOverlay?.() }, assessment }) => ({
      ...assessment,
      text,
      archetype,
      overlay:
        overlay && fits(overlay) && findBanned(readLine(overlay)).length === 0 ? overlay : overlayText(text, brief),
    }));
}
