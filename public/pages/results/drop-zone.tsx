import { FileUp } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_FILE_BYTES } from "../../../src/engine/import/post.ts";
import { useAction } from "../../api/queries.ts";
import { Failure } from "../../parts/notice.tsx";

export interface Upload {
  name: string;
  /** Tells one reading of a file from another, without comparing megabytes. */
  readAt: number;
  dataUrl: string;
}

function read(file: File): Promise<Upload> {
  return new Promise((resolve, reject) => {
    if (file.size === 0) throw new Error(`${file.name} is empty. Export it again.`);
    if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is over 20 MB. Export a shorter period.`);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, readAt: Date.now(), dataUrl: String(reader.result) });
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose a CSV or Excel file.`));
    reader.readAsDataURL(file);
  });
}

/** The file field itself covers the zone, so that the browser handles a drop, a click and the keyboard. */
export function DropZone({ first, onFile }: { first: boolean; onFile(upload: Upload): void }): VNode {
  const [over, setOver] = useState(false);
  const take = useAction((file: File) => read(file).then(onFile));
  return (
    <>
      <label class={`drop-zone ${first ? "first" : ""}`} data-over={over}>
        <FileUp />
        <strong>{first ? "Drop in your first analytics export" : "Drop in an analytics export"}</strong>
        <small>
          CSV, Excel or zip from YouTube Studio, TikTok Studio, Meta, X or LinkedIn, or your own sheet with text and
          views. You see a preview first.
        </small>
        <span class="button plain">Choose a file</span>
        <input
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,.zip"
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDrop={() => setOver(false)}
          onChange={({ currentTarget: field }) => {
            if (field.files?.[0]) take.mutate(field.files[0]);
            // So that the same file can be chosen again.
            field.value = "";
          }}
        />
      </label>
      <Failure error={take.error} />
    </>
  );
}
