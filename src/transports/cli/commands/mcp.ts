import { type Command, Option } from "commander";
import { readSettings } from "../../../base/settings.ts";
import { findCaller, findOwner } from "../../../services/accounts/authenticate.ts";
import { TOOL_SETS, type ToolSet } from "../../mcp/tool-list.ts";
import { type Host, localOrigin, withApp } from "../host.ts";

export function mcpCommand(program: Command, host: Host): void {
  program
    .command("mcp")
    .description("serve MCP over standard input and output, with the key in VHGENGINE_API_KEY")
    .option("--owner", "with no key, act as the owner account of the local data")
    .addOption(
      new Option("--tools <set>", "core lists only the tools for the daily work").choices(TOOL_SETS).default("all"),
    )
    .action(async ({ owner = false, tools }: { owner?: boolean; tools: ToolSet }) => {
      const settings = readSettings(host.env);
      const { mcpOverStdio } = await import("../../mcp/over-stdio.ts");
      await withApp(host, settings, async (app) => {
        const { db } = app.services.store;
        const own = settings.API_KEY ? findCaller(db, settings.API_KEY) : owner && findOwner(db);
        if (own) await app.startWorkers(own.accountId);
        const closed = mcpOverStdio(app.services, tools, () => localOrigin("stdio", settings, owner));
        await Promise.race([closed, host.stopSignal()]);
      });
    });
}
