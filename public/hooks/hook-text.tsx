import type { VNode } from "preact";
import { signed } from "../text/format.ts";
import type { Hook } from "./hook.ts";
import { markWords } from "./mark-words.ts";

export function HookText({ hook }: { hook: Hook }): VNode {
  return (
    <p class="hook-text" dir="auto">
      {markWords(hook.text, hook.attribution ?? []).map(({ start, text, points }) =>
        points === undefined ? (
          text
        ) : (
          <mark key={start} class={points > 0 ? "helped" : "hurt"} title={`${signed(points)} points`}>
            {text}
          </mark>
        ),
      )}
    </p>
  );
}

export function MarkLegend(): VNode {
  return (
    <p class="quiet small">
      Words that <mark class="helped">helped</mark> or <mark class="hurt">hurt</mark>
    </p>
  );
}
