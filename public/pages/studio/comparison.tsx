import { Columns2 } from "lucide-preact";
import type { VNode } from "preact";
import { CLOSE_CALL_GAP } from "../../../src/engine/score/scale.ts";
import type { Hook } from "../../hooks/hook.ts";
import { HookText } from "../../hooks/hook-text.tsx";
import { Dimensions, ScoreRing } from "../../hooks/score.tsx";
import { Button } from "../../parts/button.tsx";
import { CopyButton } from "../../parts/copy.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Badge } from "../../parts/facts.tsx";
import { Notice } from "../../parts/notice.tsx";
import { Opener } from "../../parts/opener.tsx";
import { FLAG_NAMES } from "../../text/labels.ts";
import { ticked } from "./sheet.ts";

const LETTERS = "ABCD";

function Verdict({ hooks }: { hooks: readonly Hook[] }): VNode {
  const [first, second] = hooks
    .flatMap(({ score }, at) => (score ? { letter: LETTERS[at], total: score.total } : []))
    .sort((a, b) => b.total - a.total);
  if (!first || !second) return <Notice>Fewer than two of these lines could be rated.</Notice>;
  const gap = first.total - second.total;
  return gap < CLOSE_CALL_GAP ? (
    <Notice>
      <strong>Too close to call</strong> between {first.letter} and {second.letter}. Choose by taste, or test both.
    </Notice>
  ) : (
    <Notice tone="good">
      <strong>Line {first.letter} leads</strong> line {second.letter} by {gap.toFixed(1)} points.
    </Notice>
  );
}

function SideBySide({ hooks, onClose }: { hooks: readonly Hook[]; onClose(): void }): VNode {
  return (
    <Dialog title="Side by side" wide onClose={onClose}>
      <Verdict hooks={hooks} />
      <div class="side-by-side">
        {hooks.map((hook, at) => (
          <article key={hook.hook_id} class="card">
            <div class="row spread">
              <b class="rank">{LETTERS[at]}</b>
              <ScoreRing hook={hook} />
            </div>
            <HookText hook={hook} />
            <div>{hook.score && <Dimensions score={hook.score} />}</div>
            <div>
              <div class="row">
                <Badge>{hook.spoken_seconds} s to say</Badge>
                {[...new Set(hook.flags.map(({ code }) => code))].map((code) => (
                  <Badge key={code} tone="warn">
                    {FLAG_NAMES[code]}
                  </Badge>
                ))}
              </div>
            </div>
            <CopyButton text={hook.text} />
          </article>
        ))}
      </div>
    </Dialog>
  );
}

export function CompareTray({ hooks }: { hooks: readonly Hook[] }): VNode {
  const clear = (): void => {
    ticked.value = [];
  };
  return (
    <div class="tray">
      <span role="status">{hooks.length < 2 ? "Tick another line" : `${hooks.length} lines ticked`}</span>
      <Button look="ghost" onClick={clear}>
        Clear
      </Button>
      <Opener
        look="primary"
        icon={Columns2}
        disabled={hooks.length < 2}
        opens={(close) => <SideBySide hooks={hooks} onClose={close} />}
      >
        Compare
      </Opener>
    </div>
  );
}
