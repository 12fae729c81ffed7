import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { ApiError } from "../api/call.ts";

const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };
export type Tone = keyof typeof ICONS;

export function Notice({ tone = "info", children }: { tone?: Tone; children: ComponentChildren }): VNode {
  const Icon = ICONS[tone];
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function Failure({ error }: { error: Error | null }): VNode | null {
  if (!error) return null;
  const body = error instanceof ApiError ? error.body : undefined;
  return (
    <Notice tone="bad">
      {error.message} {body?.code === "insufficient_credits" && <a href="#/usage">See usage</a>}
    </Notice>
  );
}
