import { Download, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { call, send } from "../../api/call.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { signOut } from "../../api/session.ts";
import { Button } from "../../parts/button.tsx";
import { Input } from "../../parts/fields.tsx";
import { FormDialog } from "../../parts/form.tsx";
import { Failure } from "../../parts/notice.tsx";
import { Opener } from "../../parts/opener.tsx";
import { Panel } from "../../parts/page.tsx";
import { saveFile } from "../../parts/save-file.ts";

const EXPORTS = [
  { label: "Usage as CSV", file: "usage.csv", asked: { format: "csv", section: "events" } },
  { label: "Hooks as CSV", file: "all-hooks.csv", asked: { format: "csv", section: "hooks" } },
  { label: "Outcomes as CSV", file: "outcomes.csv", asked: { format: "csv", section: "outcomes" } },
  { label: "Everything as JSON", file: "vhgengine.json", asked: { format: "json" } },
] as const;

function DeleteAccount({ onClose }: { onClose(): void }): VNode {
  const erase = (): Promise<void> =>
    call("DELETE /v1/account", { confirm: "delete" }).then(({ note }) => signOut(note));
  return (
    <FormDialog title="Delete this account?" submit="Delete account" destroys onSubmit={erase} onClose={onClose}>
      <p>
        Every key stops, and all hooks, outcomes, profiles and unspent credits go, for everyone who uses it. This cannot
        be undone.
      </p>
      <Input label="Type delete to confirm" required pattern="delete" autocomplete="off" />
    </FormDialog>
  );
}

export function YourData(): VNode {
  const isAdmin = useApi("GET /v1/account", {}).data?.scopes.includes("admin");
  const download = useAction(async ({ file, asked }: (typeof EXPORTS)[number]) =>
    saveFile(file, await (await send("GET /v1/usage/export", asked)).blob()),
  );
  return (
    <Panel title="Your data" about="All that the account holds, at no charge.">
      <div class="row spread">
        <div class="row">
          {EXPORTS.map((one) => (
            <Button
              key={one.file}
              icon={Download}
              busy={download.isPending && download.variables === one}
              onClick={() => download.mutate(one)}
            >
              {one.label}
            </Button>
          ))}
        </div>
        {isAdmin && (
          <Opener look="ghost" icon={Trash2} opens={(close) => <DeleteAccount onClose={close} />}>
            Delete account
          </Opener>
        )}
      </div>
      <Failure error={download.error} />
    </Panel>
  );
}
