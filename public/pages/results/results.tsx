import { Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Platform } from "../../../src/engine/vocabulary.ts";
import { call, type Reply } from "../../api/call.ts";
import { useApi } from "../../api/queries.ts";
import { ProfileSelect } from "../../hooks/choices.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { Pills } from "../../parts/fields.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { Notice } from "../../parts/notice.tsx";
import { Page } from "../../parts/page.tsx";
import { counted, figure } from "../../text/format.ts";
import { PLATFORM_NAMES } from "../../text/labels.ts";
import { DropZone, type Upload } from "./drop-zone.tsx";
import { ImportPreview } from "./import-preview.tsx";
import { Insights } from "./insights.tsx";
import { Posts } from "./posts.tsx";

type Imported = Reply<"POST /v1/outcomes/import">;

function Receipt({ done, onUndone }: { done: Imported; onUndone(): void }): VNode {
  const undo = (): Promise<void> => call("DELETE /v1/outcomes", { import_id: done.import_id ?? "" }).then(onUndone);
  return (
    <Notice tone="good">
      <div class="row spread">
        <span role="status">
          Imported {counted(done.imported, "new post")} and updated {figure(done.updated)}.
        </span>
        <Confirm icon={Undo2} verb="Undo import" title="Undo this import?" act={undo}>
          Its posts and the hooks that it made go. Posts that it updated get their earlier figures back.
        </Confirm>
      </div>
    </Notice>
  );
}

export function Results(): VNode {
  const [profile, setProfile] = useState("");
  const [platform, setPlatform] = useState<Platform>();
  const [upload, setUpload] = useState<Upload>();
  const [done, setDone] = useState<Imported>();
  const query = useApi("GET /v1/insights", { platform, profile_id: profile });

  function imported(reply: Imported): void {
    setDone(reply);
    setUpload(undefined);
    setPlatform(reply.platform);
  }
  function showProfile(chosen: string): void {
    setProfile(chosen);
    setPlatform(undefined);
  }

  const profiles = (
    <div class="bare-fields">
      <ProfileSelect value={profile} onChange={showProfile} />
    </div>
  );
  return (
    <Page title="Results" about="What has worked for your audience, and how sure that is." actions={profiles}>
      {done && <Receipt done={done} onUndone={() => setDone(undefined)} />}
      <DropZone first={query.data?.platforms.length === 0} onFile={setUpload} />
      {upload && (
        <ImportPreview
          upload={upload}
          profile={{ value: profile, onChange: showProfile }}
          onImported={imported}
          onClose={() => setUpload(undefined)}
        />
      )}
      <Loaded query={query}>
        {(insights) => (
          <>
            {insights.platforms.length > 1 && (
              <Pills
                label="Platform"
                options={Object.fromEntries(
                  insights.platforms.map((one) => [one.platform, PLATFORM_NAMES[one.platform]]),
                )}
                value={insights.platform}
                onChange={setPlatform}
              />
            )}
            {insights.platforms.length > 0 && <Insights insights={insights} />}
            <Posts
              key={profile + insights.platform}
              profile={profile}
              platform={insights.platforms.length > 0 ? insights.platform : undefined}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
