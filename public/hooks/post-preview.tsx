import { Heart, MessageCircle, Repeat2, Send } from "lucide-preact";
import type { VNode } from "preact";
import { lengthOn, PLATFORM_LIMITS } from "../../src/engine/check/platform-limits.ts";
import type { Platform } from "../../src/engine/vocabulary.ts";
import { useApi } from "../api/queries.ts";
import { counted } from "../text/format.ts";
import type { Hook } from "./hook.ts";
import { Bar } from "./score.tsx";

const FEEDS: readonly Platform[] = ["x", "linkedin"];

/** The whole characters that come before the platform's fold or limit. */
function beforeFold(text: string, platform: Platform, limit: number): string {
  let shown = "";
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (lengthOn(platform, shown + segment) > limit) break;
    shown += segment;
  }
  return shown;
}

export function PostPreview({ hook, platform }: { hook: Hook; platform: Platform }): VNode {
  const author = useApi("GET /v1/account", {}).data?.name ?? "";
  const limit = PLATFORM_LIMITS[platform];
  const length = lengthOn(platform, hook.text);
  const shown = limit ? beforeFold(hook.text, platform, limit.characters) : hook.text;
  const isCut = shown !== hook.text;
  const inFeed = FEEDS.includes(platform);
  return (
    <figure class="preview">
      <div class={inFeed ? "post in-feed" : "post on-video"}>
        {!inFeed && (
          <p class="post-overlay" dir="auto">
            <span>{hook.overlay_text}</span>
          </p>
        )}
        <p class="post-author">{author}</p>
        <p class="post-caption" dir="auto">
          {shown}
          {isCut && <b>… more</b>}
        </p>
        <div class="post-buttons">
          <Heart />
          <MessageCircle />
          <Repeat2 />
          <Send />
        </div>
      </div>
      <figcaption class={`small ${isCut ? "warn" : "good"}`}>
        {limit && <Bar percent={(100 * length) / limit.characters} />}
        {limit
          ? `${length} of ${limit.characters} characters: ${limit.consequence}.`
          : `${counted(length, "character")}. Choose a platform to see where it folds.`}
      </figcaption>
    </figure>
  );
}
