import { utcDay } from "../../base/clock.ts";
import { invalidField, notFound } from "../../base/errors.ts";
import { sha256 } from "../../base/secrets.ts";
import { digest } from "../../engine/import/digest.ts";
import { fold } from "../../engine/import/fold.ts";
import { PackedList } from "../../engine/import/packed-list.ts";
import type { Post, PostFile, Skipped } from "../../engine/import/post.ts";
import type { Platform } from "../../engine/vocabulary.ts";
import { NO_PROFILE } from "../../store/schema/outcomes.ts";
import type { Db } from "../../store/store.ts";
import { findHook } from "../hooks/find-hook.ts";
import { findPost } from "./find-outcomes.ts";
import { hooksByText, type KnownHook } from "./hooks-by-text.ts";
import { joinLoosePosts } from "./join-loose-posts.ts";
import { pacer } from "./pacer.ts";
import { published } from "./published.ts";
import { ROW_KEY } from "./same-post.ts";

export const MATCHED_BY = ["matches", "hook_id", "url", "post_id", "text", "new_hook"] as const;

export interface Step {
  post: Omit<Post, "textKeys" | "opening">;
  key: string;
  profileId: string;
  platform: Platform;
  matchedBy: (typeof MATCHED_BY)[number];
  /** A new hook has no id yet, but the number of the first row that opens with its text. */
  hook: Omit<KnownHook, "id"> & { id: string | number };
  /** The stored post that the row updates. */
  outcomeId?: string;
}

export interface ImportRequest {
  accountId: string;
  profileId: string;
  /** Hook ids by row. */
  matches: ReadonlyMap<number, string>;
}

const NO_TEXT =
  "It has no text, and no outcome of this profile has its link. Name its hook in matches, or call report_outcome with its url.";

/** Decides what each row will do. It writes nothing. */
export async function planImport(
  db: Db,
  request: ImportRequest,
  file: PostFile,
): Promise<{ steps: PackedList<Step>; skipped: Skipped[] }> {
  const { accountId, matches } = request;
  const pause = pacer();
  const visible = published(db, accountId);
  const byText = await hooksByText(db, accountId, request.profileId, file.posts);
  const newHooks = new Map<string, number>();
  const repeats = new Map<string, number>();
  const unusedMatches = new Set(matches.keys());
  const steps = new PackedList<Step>();

  function plan(read: Post): Step | string {
    const { textKeys, opening, ...post } = read;
    const isMatched = unusedMatches.delete(post.row);
    const namedId = matches.get(post.row) ?? post.hookId;
    const named = namedId ? findHook(db, accountId, namedId) : undefined;
    if (isMatched && !named) throw notFound(`hook as matches names for row ${post.row}`, "list_hooks");
    if (namedId && !named) return "Its hook_id names no hook of this account. The hook may have expired.";
    const profileId = named ? (named.profileId ?? NO_PROFILE) : request.profileId;
    if (request.profileId !== NO_PROFILE && profileId !== request.profileId) {
      return "Its hook does not belong to this creator profile.";
    }

    const key = post.key ?? rowKey(read, repeats);
    const row = findPost(db, accountId, profileId, key);
    const stored = row && visible.outcome(row);
    const step = (matchedBy: Step["matchedBy"], { id, text, platform }: KnownHook): Step => {
      const hook = { id, text, platform };
      return {
        post,
        key,
        profileId,
        matchedBy,
        hook,
        outcomeId: stored?.id,
        platform: post.platform ?? stored?.platform ?? platform,
      };
    };
    if (named) return step(isMatched ? "matches" : "hook_id", named);
    const storedHook = stored && findHook(db, accountId, stored.hookId);
    if (storedHook) return step(post.url ? "url" : post.key ? "post_id" : "text", storedHook);
    const sameText = byText(textKeys, post.platform);
    if (sameText) return step("text", sameText);
    if (!opening) return NO_TEXT;

    const platform = post.platform ?? "other";
    const textKey = digest(fold(opening));
    const first = newHooks.get(textKey);
    const hook = first === undefined ? { id: post.row, text: opening, platform } : steps.get(first).hook;
    newHooks.set(textKey, first ?? steps.length);
    return { post, key, profileId, platform, hook, matchedBy: "new_hook" };
  }

  const skipped: Skipped[] = [];
  for (const skip of file.skipped) {
    skipped.push(skip);
    await pause();
  }
  for (const post of file.posts) {
    const planned = plan(post);
    if (typeof planned === "string") skipped.push({ row: post.row, reason: planned });
    else steps.push(planned);
    await pause();
  }
  for (const row of unusedMatches) {
    if (skipped.some((skip) => skip.row === row)) continue;
    throw invalidField(
      "matches",
      `row ${row} is no post in this file. Rows are numbered as in the preview of a dry_run.`,
    );
  }
  await joinLoosePosts(db, accountId, steps);
  return { steps, skipped: skipped.sort((a, b) => a.row - b.row) };
}

/** A row without a link or an id is known again by its text, its day, and how many such rows came before it. */
function rowKey({ platform, postedAt, hookId, opening = "" }: Post, repeats: Map<string, number>): string {
  const likeness = sha256(`${platform} ${hookId ?? fold(opening)}`).slice(0, 16);
  const name = `${ROW_KEY}${postedAt === undefined ? "" : utcDay(postedAt)} ${likeness}`;
  const repeat = (repeats.get(name) ?? 0) + 1;
  repeats.set(name, repeat);
  return `${name} ${repeat}`;
}
