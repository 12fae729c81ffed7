import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CLIENTS, type ClientId, KEY_PLACEHOLDER } from "../../../src/transports/connect-snippets.ts";
import { apiKey } from "../../api/session.ts";
import { CodeBlock } from "../../parts/copy.tsx";
import { Check, Pills } from "../../parts/fields.tsx";
import { Notice } from "../../parts/notice.tsx";
import { Page, Panel } from "../../parts/page.tsx";

const NAMES = Object.fromEntries(Object.entries(CLIENTS).map(([id, { name }]) => [id, name]));

export function Connect(): VNode {
  const [id, setId] = useState<ClientId>("claude-code");
  const [withKey, setWithKey] = useState(false);
  const [coreTools, setCoreTools] = useState(false);
  const client = CLIENTS[id];
  const snippet = client.overHttp({ origin: location.origin, apiKey: withKey ? apiKey.value : undefined, coreTools });
  return (
    <Page title="Connect" about="Let an agent or a script write, score and report with this account.">
      <Pills label="Client" options={NAMES} value={id} onChange={setId} />
      <Panel title={client.name} about={client.where}>
        <CodeBlock text={snippet} />
        <div class="row wide-gaps">
          <Check
            label="Fill in the key that I signed in with"
            checked={withKey}
            onChange={() => setWithKey(!withKey)}
          />
          {id !== "curl" && (
            <Check label="List only the daily tools" checked={coreTools} onChange={() => setCoreTools(!coreTools)} />
          )}
        </div>
        {snippet.includes(KEY_PLACEHOLDER) && (
          <Notice>
            Put a key in place of <code>{KEY_PLACEHOLDER}</code>. Give each agent its own under{" "}
            <a href="#/keys">Keys</a>, with a daily cap.
          </Notice>
        )}
        {id === "claude-desktop" && (
          <Notice>This needs Node.js: the mcp-remote package carries the calls to this server.</Notice>
        )}
      </Panel>
      {id !== "curl" && (
        <Panel title="On the server's own machine" about="This prints settings that need no key and no running server.">
          <CodeBlock text={`vhgengine connect ${id}`} />
        </Panel>
      )}
    </Page>
  );
}
