import { Lightbulb, Mic, Smartphone } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { DIMENSIONS, type Platform } from "../../src/engine/vocabulary.ts";
import { Button } from "../parts/button.tsx";
import { CopyButton } from "../parts/copy.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Badge } from "../parts/facts.tsx";
import { Notice } from "../parts/notice.tsx";
import { Opener } from "../parts/opener.tsx";
import { signed, spelledOut } from "../text/format.ts";
import { archetypeName, FLAG_NAMES, PLATFORM_NAMES } from "../text/labels.ts";
import type { Hook } from "./hook.ts";
import { HookText } from "./hook-text.tsx";
import { isWholeLine } from "./mark-words.ts";
import { PostPreview } from "./post-preview.tsx";
import { Dimensions, ScoreRing } from "./score.tsx";

function Flags({ hook: { text, flags } }: { hook: Hook }): VNode {
  return (
    <>
      {[...Map.groupBy(flags, ({ code }) => code)].map(([code, all]) => {
        const quotes = all.filter(({ quote }) => quote && !isWholeLine(text, quote)).map(({ quote }) => `“${quote}”`);
        return (
          <Notice key={code} tone="warn">
            <strong>{FLAG_NAMES[code]}</strong> {quotes.join(", ")}
            <small>{[...new Set(all.map(({ message }) => message))].join(" ")}</small>
          </Notice>
        );
      })}
    </>
  );
}

function Reasons({ hook: { text, attribution = [], suggestions = [], reason, confidence } }: { hook: Hook }): VNode {
  const moves = attribution.filter(({ points }) => Math.abs(points) >= 1).sort((a, b) => b.points - a.points);
  return (
    <>
      {reason && <p>{reason}</p>}
      {DIMENSIONS.filter((name) => moves.some(({ dimension }) => dimension === name)).map((name) => (
        <div key={name} class="moves">
          <span class="quiet">{spelledOut(name)}</span>
          <div class="row">
            {moves
              .filter(({ dimension }) => dimension === name)
              .map(({ quote, points }) => (
                <Badge key={quote + points} tone={points > 0 ? "good" : "bad"}>
                  <bdi>{isWholeLine(text, quote) ? "The whole line" : quote}</bdi> {signed(Math.round(points))}
                </Badge>
              ))}
          </div>
        </div>
      ))}
      <ul class="advice">
        {suggestions.map((suggestion) => (
          <li key={suggestion}>{suggestion}</li>
        ))}
      </ul>
      {confidence && <p class="quiet">Confidence in this score: {confidence}.</p>}
    </>
  );
}

interface Props {
  hook: Hook;
  platform: Platform;
  /** Stands before the archetype: a rank, or where the line came from. */
  lead?: ComponentChildren;
  /** Takes the line's place while it is being edited. */
  editor?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function HookCard({ hook, platform, lead, editor, actions, children }: Props): VNode {
  const [explained, setExplained] = useState(false);
  const reasons = useId();
  const preview = (close: () => void): VNode => (
    <Dialog title={`Preview: ${PLATFORM_NAMES[platform]}`} onClose={close}>
      <PostPreview hook={hook} platform={platform} />
    </Dialog>
  );
  return (
    <article class="card hook-card">
      <div class="hook-top">
        <div class="row hook-meta">
          {lead}
          <Badge>{archetypeName(hook.archetype)}</Badge>
          {hook.claim_type === "supplied_fact" && <Badge tone="good">From your facts</Badge>}
          {hook.spoken_seconds !== undefined && (
            <span class="row">
              <Mic /> {hook.spoken_seconds} s to say
            </span>
          )}
        </div>
        {editor || <HookText hook={hook} />}
        <ScoreRing hook={hook} />
      </div>
      {hook.score && <Dimensions score={hook.score} />}
      <Flags hook={hook} />
      <div class="hook-actions">
        <CopyButton look="ghost" text={hook.text} />
        <Button
          look="ghost"
          icon={Lightbulb}
          aria-expanded={explained}
          aria-controls={reasons}
          onClick={() => setExplained(!explained)}
        >
          Why
        </Button>
        <Opener class="button ghost preview-button" icon={Smartphone} opens={preview}>
          Preview
        </Opener>
        {actions}
      </div>
      <div id={reasons} class="stack small reasons" hidden={!explained}>
        {explained && <Reasons hook={hook} />}
      </div>
      {children}
    </article>
  );
}
