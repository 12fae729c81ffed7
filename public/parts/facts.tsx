import type { ComponentChildren, VNode } from "preact";
import { fromNow, moment } from "../text/format.ts";
import type { Tone } from "./notice.tsx";

export function Badge({ tone, children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return <span class={`badge ${tone ?? ""}`}>{children}</span>;
}

export function When({ time }: { time: string }): VNode {
  return (
    <time dateTime={time} title={moment(time)}>
      {fromNow(time)}
    </time>
  );
}

interface FactsProps {
  /** Names and values. One whose value is absent is left out. */
  of: Record<string, ComponentChildren>;
  look?: "list" | "strip" | "tiles";
}

export function Facts({ of, look = "list" }: FactsProps): VNode {
  return (
    <dl class={`facts-${look}`}>
      {Object.entries(of)
        .filter(([, value]) => value || value === 0)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
