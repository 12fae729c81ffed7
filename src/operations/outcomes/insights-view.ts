import * as z from "zod";
import type { Group } from "../../engine/learn/compare-groups.ts";
import { GROUP_VERDICTS } from "../../engine/learn/history.ts";
import type { RankedPost, Study } from "../../engine/learn/study-history.ts";

const group = z.object({
  name: z.string(),
  posts: z.int(),
  lift: z.number().describe("How these posts did as a multiple of the others: 1 is no difference."),
  low: z.number().describe("The low end of the lift's 95% interval."),
  high: z.number(),
  verdict: z
    .enum(GROUP_VERDICTS)
    .describe("better or worse only if it holds after allowing for how many were compared."),
});

const post = z.object({
  hook_id: z.string(),
  text: z.string(),
  views: z.int(),
  retention_pct: z.number().nullable(),
  lift: z.number().describe("As a multiple of the typical post of its time."),
});

export const studyView = z.object({
  summary: z.string().describe("The findings in a few sentences."),
  metric: z.string().describe("What the posts were compared by: views, or an opening metric such as stayed_to_watch."),
  posts: z.int().describe("The posts studied: the latest 5,000 or so that have the metric."),
  enough_data: z.boolean(),
  posts_needed: z.int().describe("How many more it takes to compare archetypes, lengths and words."),
  archetypes: z.array(group).describe("Best first."),
  lengths: z.array(group).describe("Shortest first."),
  words: z.array(group).describe("The words that stand out most, best first. Trust only those with a verdict."),
  best_hooks: z.array(post),
  worst_hooks: z.array(post),
  score_accuracy: z
    .object({ accuracy: z.number(), low: z.number(), high: z.number() })
    .nullable()
    .describe("The share of pairs of posts that the general score put in the right order. 0.5 is chance."),
  personal_model: z.object({
    active: z.boolean().describe("Whether scoring for this platform and profile now uses it."),
    reason: z.string(),
    accuracy: z
      .number()
      .nullable()
      .describe("The share of pairs of later posts that it ordered rightly in the backtest."),
    base_accuracy: z.number().nullable().describe("The same for the general score."),
    posts: z.int(),
    backtest_posts: z.int(),
  }),
});

function share(value: number): number {
  return Math.round(Math.min(1, Math.max(0, value)) * 1000) / 1000;
}

function viewPost({ hookId, text, views, retentionPct, lift }: RankedPost): z.infer<typeof post> {
  return { hook_id: hookId, text, views, retention_pct: retentionPct ?? null, lift };
}

function summarize({ posts, postsNeeded, metric, archetypes, lengths, words }: Study): string {
  if (postsNeeded > 0) {
    return `Too little data: ${posts} of the ${posts + postsNeeded} posts that it takes on one platform. Add ${postsNeeded} more with import_outcomes or report_outcome.`;
  }
  const clear = (groups: Group[], subject: (name: string) => string): string[] =>
    groups
      .filter(({ verdict }) => verdict !== "unclear")
      .sort((a, b) => Math.abs(Math.log(b.lift)) - Math.abs(Math.log(a.lift)))
      .slice(0, 1)
      .map(
        ({ name, lift, low, high, posts }) =>
          `${subject(name)} did ${lift} times as well as the rest (${low} to ${high}, ${posts} posts).`,
      );
  const findings = [
    ...clear(archetypes, (name) => `Hooks of the archetype ${name}`),
    ...clear(lengths, (name) => `Hooks of ${name}`),
    ...clear(words, (name) => `Hooks with "${name}"`),
  ];
  const found = findings.join(" ") || "No archetype, length or word stands clear of chance yet.";
  return `${posts} posts, compared by ${metric.replaceAll("_", " ")}. ${found}`;
}

export function viewStudy(study: Study): z.infer<typeof studyView> {
  const { scoreAccuracy: score, training } = study;
  return {
    summary: summarize(study),
    metric: study.metric,
    posts: study.posts,
    enough_data: study.postsNeeded === 0,
    posts_needed: study.postsNeeded,
    archetypes: study.archetypes,
    lengths: study.lengths,
    words: study.words,
    best_hooks: study.best.map(viewPost),
    worst_hooks: study.worst.map(viewPost),
    score_accuracy: score
      ? {
          accuracy: share(score.value),
          low: share(score.value - score.margin),
          high: share(score.value + score.margin),
        }
      : null,
    personal_model: {
      active: training.weights !== undefined,
      reason: training.reason,
      accuracy: training.accuracy === undefined ? null : share(training.accuracy),
      base_accuracy: training.baseAccuracy === undefined ? null : share(training.baseAccuracy),
      posts: training.posts,
      backtest_posts: training.backtestPosts,
    },
  };
}
