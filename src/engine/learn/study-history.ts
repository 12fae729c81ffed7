import { assess } from "../score/assess.ts";
import type { Platform } from "../vocabulary.ts";
import { classifyArchetype } from "../write/classify-archetype.ts";
import { compareGroups, type Group, multiple } from "./compare-groups.ts";
import type { MeasuredPost, PastPost, Pause, ScoredPost } from "./history.ts";
import { MIN_POSTS, measurePosts } from "./measure-posts.ts";
import { type Accuracy, pairAccuracy } from "./pair-accuracy.ts";
import { type Training, trainPersonal } from "./train-personal.ts";
import { LENGTHS, lengthOf, tellingWords, wordsOf } from "./traits.ts";

const MIN_GROUP_POSTS = 3;
const MIN_WORD_POSTS = 5;
const WORDS_EACH_WAY = 8;
const HOOKS_EACH_WAY = 5;
/** A rate over fewer than about 30 views is too noisy to call a hook the best or the worst. */
const MIN_EXAMPLE_WEIGHT = 0.23;

export interface RankedPost extends PastPost {
  /** How it did as a multiple of the typical post of its time. */
  lift: number;
}

export interface Study {
  metric: string;
  posts: number;
  postsNeeded: number;
  archetypes: Group[];
  lengths: Group[];
  words: Group[];
  best: RankedPost[];
  worst: RankedPost[];
  /** How well the general score has ordered the posts. */
  scoreAccuracy?: Accuracy;
  training: Training;
}

/** Everything that one profile's posts on one platform can tell. */
export async function studyHistory(history: readonly PastPost[], platform: Platform, pause: Pause): Promise<Study> {
  const { metric, posts } = await measurePosts(history, pause);
  const scored = await scorePosts(posts, platform, pause);
  const postsNeeded = Math.max(0, MIN_POSTS - posts.length);
  const compare = async (groupsOf: (text: string) => string[], minPosts: number): Promise<Group[]> =>
    postsNeeded > 0 ? [] : compareGroups(posts, groupsOf, minPosts, pause);

  const lengths = await compare((text) => [lengthOf(wordsOf(text))], MIN_GROUP_POSTS);
  const ranked = scored.map(({ general, effect, weight }) => ({ score: general, effect, weight }));
  return {
    metric,
    posts: posts.length,
    postsNeeded,
    archetypes: await compare((text) => [classifyArchetype(text)], MIN_GROUP_POSTS),
    lengths: LENGTHS.flatMap(({ name }) => lengths.filter((group) => group.name === name)),
    words: strongestWords(await compare((text) => tellingWords(wordsOf(text)), MIN_WORD_POSTS)),
    best: standouts(posts, 1),
    worst: standouts(posts, -1),
    scoreAccuracy: scored.length < MIN_POSTS ? undefined : await pairAccuracy(ranked, pause),
    training: await trainPersonal(scored, pause),
  };
}

/** Leaves out the posts that the general score cannot rate. */
export async function scorePosts(
  posts: readonly MeasuredPost[],
  platform: Platform,
  pause: Pause,
): Promise<ScoredPost[]> {
  const context = { platform };
  const scored: ScoredPost[] = [];
  for (const post of posts) {
    const general = assess(post.text, context).score?.total;
    if (general !== undefined) scored.push({ ...post, general });
    await pause();
  }
  return scored;
}

/** The words whose intervals stand furthest clear of no difference, on either side. */
function strongestWords(words: readonly Group[]): Group[] {
  const better = words.filter(({ low }) => low > 1).sort((a, b) => b.low - a.low);
  const worse = words.filter(({ high }) => high < 1).sort((a, b) => a.high - b.high);
  return [...better.slice(0, WORDS_EACH_WAY), ...worse.slice(0, WORDS_EACH_WAY)].sort((a, b) => b.lift - a.lift);
}

function standouts(posts: readonly MeasuredPost[], direction: 1 | -1): RankedPost[] {
  const strength = (post: MeasuredPost): number => direction * post.effect * post.weight;
  const ordered = posts
    .filter((post) => post.weight >= MIN_EXAMPLE_WEIGHT && strength(post) > 0)
    .sort((a, b) => strength(b) - strength(a));
  const byHook = new Map<string, RankedPost>();
  for (const post of ordered) {
    if (byHook.size === HOOKS_EACH_WAY) break;
    if (!byHook.has(post.hookId)) byHook.set(post.hookId, { ...post, lift: multiple(post.effect) });
  }
  return [...byHook.values()];
}
