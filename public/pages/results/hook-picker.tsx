import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { KEEP_ROWS, useApi } from "../../api/queries.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { SearchBox } from "../../parts/search-box.tsx";

/** For a post whose caption is not the hook that was spoken. */
export function HookPicker({ onPick, onClose }: { onPick(hookId: string): void; onClose(): void }): VNode {
  const [search, setSearch] = useState("");
  const query = useApi("GET /v1/hooks", { text: search, limit: 8 }, KEEP_ROWS);
  function pick(hookId: string): void {
    onPick(hookId);
    onClose();
  }
  return (
    <Dialog title="Which hook did this post use?" onClose={onClose}>
      <SearchBox label="Search your Library" value={search} onChange={setSearch} />
      <Loaded query={query}>
        {({ hooks }) => (
          <div class="picker">
            {hooks.map(({ hook_id, text }) => (
              <Button key={hook_id} look="ghost" dir="auto" onClick={() => pick(hook_id)}>
                {text}
              </Button>
            ))}
            {hooks.length === 0 && <p class="quiet">No hook matches. Save the line in the Studio first.</p>}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
