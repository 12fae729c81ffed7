import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as OldHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { BINARY, processEnvironment } from "./binary.ts";
import { cleanUp } from "./clean-up.ts";

const INFO = { name: "test", version: "1" };
const ERAS = {
  old: { client: () => new OldClient(INFO), Http: OldHttp, Stdio: OldStdio },
  new: {
    client: () => new Client(INFO, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    Http: StreamableHTTPClientTransport,
    Stdio: StdioClientTransport,
  },
};

async function connect(era, transport) {
  const client = ERAS[era].client();
  await client.connect(transport);
  cleanUp(() => client.close());
  // From here on the client checks each result against its tool's output schema.
  await client.listTools();
  return client;
}

/** An official client: `era` is "old" for the 1.x package, and "new" for revision 2026-07-28. */
export function httpClient(era, url, key) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  return connect(era, new ERAS[era].Http(new URL(url), { requestInit: { headers } }));
}

export function stdioClient(era, settings, args = []) {
  const env = processEnvironment(settings);
  return connect(era, new ERAS[era].Stdio({ command: BINARY, args: ["mcp", ...args], env, stderr: "ignore" }));
}
