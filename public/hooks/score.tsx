import type { VNode } from "preact";
import { DIMENSIONS, type Score, type Verdict } from "../../src/engine/vocabulary.ts";
import { BLANK, spelledOut } from "../text/format.ts";
import { DIMENSION_MEANINGS } from "../text/labels.ts";
import type { Hook } from "./hook.ts";

const VERDICT_TONES = { strong: "good", fair: "warn", weak: "bad", unrated: "info" };

export function ScoreRing({ hook: { score, verdict = "unrated" } }: { hook: Hook }): VNode {
  const label = score ? `Score ${score.total} of 100, ${verdict}` : "Not rated";
  return (
    <div class={`score ${VERDICT_TONES[verdict]}`} role="img" aria-label={label} title={label}>
      <div class="score-ring" style={{ "--filled": `${score?.total ?? 0}%` }}>
        {score ? Math.round(score.total) : BLANK}
      </div>
      {spelledOut(verdict)}
    </div>
  );
}

export function Bar({ percent }: { percent: number }): VNode {
  return <span class="bar" style={{ "--filled": `${percent}%` }} />;
}

export function Dimensions({ score }: { score: Score }): VNode {
  return (
    <dl class="dimensions">
      {DIMENSIONS.map((dimension) => (
        <div key={dimension} title={DIMENSION_MEANINGS[dimension]}>
          <dt>{spelledOut(dimension)}</dt>
          <dd>
            {Math.round(score[dimension])}
            <Bar percent={score[dimension]} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function ScoreTile({ total, verdict = "unrated" }: { total?: number | null; verdict?: Verdict }): VNode {
  return (
    <b class={`score-tile ${VERDICT_TONES[verdict]}`} title={`Score: ${verdict}`}>
      {typeof total === "number" ? Math.round(total) : BLANK}
    </b>
  );
}
