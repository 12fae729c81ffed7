import { Lock } from "lucide-preact";
import type { VNode } from "preact";
import { queryClient } from "../../api/queries.ts";
import { adminKey } from "../../api/session.ts";
import { Button } from "../../parts/button.tsx";
import { Page } from "../../parts/page.tsx";
import { KeyForm } from "../../shell/key-form.tsx";
import { Accounts } from "./accounts.tsx";
import { Health } from "./health.tsx";

function setKey(key: string): void {
  queryClient.removeQueries({ predicate: ({ queryKey: [route] }) => String(route).includes("/v1/admin/") });
  adminKey.value = key;
}

export function Operator(): VNode {
  if (!adminKey.value) {
    return (
      <Page title="Operator" about="For whoever runs this server: accounts, health and backups.">
        <div class="card stack narrow">
          <KeyForm label="admin key" probe="GET /v1/admin/status" onAccepted={setKey} />
          <p class="quiet small">
            It is kept only in this tab. Lost it? Run <code>vhgengine admin new-admin-key</code> on the server.
          </p>
        </div>
      </Page>
    );
  }
  const lock = (
    <Button icon={Lock} onClick={() => setKey("")}>
      Lock
    </Button>
  );
  return (
    <Page title="Operator" about="Accounts, health and backups of this server." actions={lock}>
      <Health />
      <Accounts />
    </Page>
  );
}
