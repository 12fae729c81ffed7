import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DISCLAIMER } from "../../../src/engine/score/scale.ts";
import { MarkLegend } from "../../hooks/hook-text.tsx";
import { PostPreview } from "../../hooks/post-preview.tsx";
import { Badge } from "../../parts/facts.tsx";
import { Notice } from "../../parts/notice.tsx";
import { counted } from "../../text/format.ts";
import { PLATFORM_NAMES } from "../../text/labels.ts";
import { CompareTray } from "./comparison.tsx";
import { LineCard } from "./line-card.tsx";
import { type Sheet, ticked } from "./sheet.ts";

export function RankedHooks({ sheet }: { sheet: Sheet }): VNode {
  const { lines, notes, platform, personalized, charged } = sheet;
  const [pointedAt, setPointedAt] = useState("");
  const previewed = lines.find(({ hook }) => hook.hook_id === pointedAt) ?? lines[0];
  const originals = lines.filter((line) => !line.origin);
  const compared = lines.map(({ hook }) => hook).filter((hook) => ticked.value.includes(hook.hook_id));
  return (
    <div class="ranked">
      <section class="stack">
        <div class="row spread">
          <div class="row" role="status">
            <h2>{counted(originals.length, "hook")}</h2>
            {charged !== undefined && (
              <span class="quiet small">for {counted(charged, "credit")}, saved to your Library</span>
            )}
            {personalized && <Badge tone="good">Scored on your results</Badge>}
          </div>
          <MarkLegend />
        </div>
        {notes.map((note) => (
          <Notice key={note}>{note}</Notice>
        ))}
        <ol class="stack">
          {lines.map((line) => (
            <li
              key={line.hook.hook_id}
              class={line.origin && "variant"}
              data-previewed={line === previewed}
              onPointerEnter={() => setPointedAt(line.hook.hook_id)}
              onFocusIn={() => setPointedAt(line.hook.hook_id)}
            >
              <LineCard line={line} rank={originals.indexOf(line) + 1} setting={sheet} />
            </li>
          ))}
        </ol>
        <p class="quiet small">About the score: {DISCLAIMER}</p>
        {compared.length > 0 && <CompareTray hooks={compared} />}
      </section>
      {previewed && (
        <section class="stack ranked-preview">
          <h2>{platform === "other" ? "Preview" : `On ${PLATFORM_NAMES[platform]}`}</h2>
          <PostPreview hook={previewed.hook} platform={platform} />
        </section>
      )}
    </div>
  );
}
