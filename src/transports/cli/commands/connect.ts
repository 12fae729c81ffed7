import { Argument, type Command, Option } from "commander";
import { invalidField } from "../../../base/errors.ts";
import { runtime } from "../../../base/runtime/runtime.ts";
import { readSettings, type Settings } from "../../../base/settings.ts";
import { CLIENTS, type Client, type ClientId, KEY_PLACEHOLDER, type Launch } from "../../connect-snippets.ts";
import { TOOL_SETS, type ToolSet } from "../../mcp/tool-list.ts";
import type { Host } from "../host.ts";

/** Absolute paths only: a client starts the process in a folder of its own, often with a bare PATH. */
function launchOf({ DATA_DIR, API_KEY }: Settings, tools: ToolSet): Launch {
  const [command = "", ...start] = runtime.ownCommand();
  return {
    command,
    args: [...start, "mcp", ...(API_KEY ? [] : ["--owner"]), ...(tools === "all" ? [] : ["--tools", tools])],
    env: { VHGENGINE_DATA_DIR: DATA_DIR, ...(API_KEY && { VHGENGINE_API_KEY: API_KEY }) },
  };
}

function originOf(url: string | undefined, { PUBLIC_URL, PORT }: Settings): string {
  const address = URL.parse(url ?? PUBLIC_URL ?? `http://127.0.0.1:${PORT}`);
  if (address?.protocol.startsWith("http")) return address.origin;
  throw invalidField("--url", "must be a server's address, such as http://127.0.0.1:8787.");
}

export function connectCommand(program: Command, host: Host): void {
  program
    .command("connect")
    .description("print the settings that connect a client: to the local data over stdio, or with --url to a server")
    .addArgument(new Argument("<client>").choices(Object.keys(CLIENTS)))
    .option("--url <url>", "a server to connect to, with the key in VHGENGINE_API_KEY")
    .addOption(
      new Option("--tools <set>", "core lists only the tools for the daily work").choices(TOOL_SETS).default("all"),
    )
    .action((id: ClientId, { url, tools }: { url?: string; tools: ToolSet }) => {
      const settings = readSettings(host.env);
      const client: Client = CLIENTS[id];
      const snippet =
        client.overStdio && url === undefined
          ? client.overStdio(launchOf(settings, tools))
          : client.overHttp({ origin: originOf(url, settings), apiKey: settings.API_KEY, coreTools: tools === "core" });
      const fillIn = snippet.includes(KEY_PLACEHOLDER) ? ` Put your key in place of ${KEY_PLACEHOLDER}.` : "";
      // Only the snippet goes to standard output, so that it can be piped into a file or a shell.
      process.stderr.write(`${client.where}${fillIn}\n\n`);
      process.stdout.write(`${snippet}\n`);
    });
}
