// The web UI bundles this file too, so it imports nothing.

export const KEY_PLACEHOLDER = "YOUR_API_KEY";
const NAME = "vhgengine";

/** A running server. Without a key, the snippet has a placeholder or asks for one. */
interface Server {
  origin: string;
  apiKey?: string;
  coreTools?: boolean;
}

/** A process that the client starts for itself, and speaks to over stdio. */
export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
}

export interface Client {
  name: string;
  /** What to do with the snippet. */
  where: string;
  overHttp(server: Server): string;
  overStdio?(launch: Launch): string;
}

/** A command for a POSIX shell, one group of words a line. */
export function shellCommand(...lines: string[][]): string {
  const quoted = (word: string): string =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return lines.map((words) => words.map(quoted).join(" ")).join(" \\\n  ");
}

const json = (value: object): string => JSON.stringify(value, null, 2);
const mcpServers = (entry: object): string => json({ mcpServers: { [NAME]: entry } });
const mcpUrl = ({ origin, coreTools }: Server): string => `${origin}/mcp${coreTools ? "?tools=core" : ""}`;
const bearer = ({ apiKey = KEY_PLACEHOLDER }: Server): string => `Bearer ${apiKey}`;

export const CLIENTS = {
  "claude-code": {
    name: "Claude Code",
    where: "Run this in a terminal. Then /mcp in Claude Code shows the connection.",
    overHttp: (server) =>
      shellCommand(
        ["claude", "mcp", "add", "--scope", "user", "--transport", "http", NAME, mcpUrl(server)],
        ["--header", `Authorization: ${bearer(server)}`],
      ),
    // --env takes every word up to the next option, so it must not stand just before the name.
    overStdio: ({ command, args, env }) =>
      shellCommand(
        ["claude", "mcp", "add", ...Object.entries(env).flatMap(([name, value]) => ["--env", `${name}=${value}`])],
        ["--scope", "user", "--transport", "stdio", NAME, "--", command, ...args],
      ),
  },
  "claude-desktop": {
    name: "Claude Desktop",
    where: "Add this to claude_desktop_config.json (Settings, Developer, Edit Config), and restart the app.",
    // The file can only start a process, so a bridge carries it to the server. The header has no space: Windows splits there.
    overHttp: (server) =>
      mcpServers({
        command: "npx",
        args: ["-y", "mcp-remote", mcpUrl(server), "--header", `Authorization:\${AUTH_HEADER}`].concat(
          server.origin.startsWith("http:") ? "--allow-http" : [],
        ),
        env: { AUTH_HEADER: bearer(server) },
      }),
    overStdio: mcpServers,
  },
  cursor: {
    name: "Cursor",
    where: "Add this to ~/.cursor/mcp.json, and restart Cursor.",
    overHttp: (server) => mcpServers({ url: mcpUrl(server), headers: { Authorization: bearer(server) } }),
    overStdio: mcpServers,
  },
  vscode: {
    name: "VS Code",
    where: "Add this to the file that the command MCP: Open User Configuration opens, or to .vscode/mcp.json.",
    overHttp(server) {
      const ask = { type: "promptString", id: `${NAME}-key`, description: "VHGENGINE API key", password: true };
      const headers = { Authorization: bearer({ ...server, apiKey: server.apiKey ?? `\${input:${ask.id}}` }) };
      const servers = { [NAME]: { type: "http", url: mcpUrl(server), headers } };
      return json(server.apiKey ? { servers } : { servers, inputs: [ask] });
    },
    overStdio: (launch) => json({ servers: { [NAME]: { type: "stdio", ...launch } } }),
  },
  curl: {
    name: "curl",
    where: "Run this in a terminal. It writes three hooks, for three credits.",
    overHttp: (server) =>
      shellCommand(
        ["curl", `${server.origin}/v1/hooks/generate`],
        ["-H", `Authorization: ${bearer(server)}`],
        ["-H", "Content-Type: application/json"],
        ["-d", JSON.stringify({ topic: "cold brew coffee", platform: "tiktok", count: 3, mode: "instant" })],
      ),
  },
} satisfies Record<string, Client>;

export type ClientId = keyof typeof CLIENTS;
