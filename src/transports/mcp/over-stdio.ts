import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Origin } from "../../services/call.ts";
import type { Services } from "../../services/services.ts";
import { createMcpServer } from "./mcp-server.ts";
import type { ToolSet } from "./tool-list.ts";

/** Resolves when the client closes its end. */
export function mcpOverStdio(services: Services, tools: ToolSet, origin: () => Origin): Promise<void> {
  const transport = new StdioServerTransport();
  serveStdio(() => createMcpServer(services, { tools, origin, streams: true }), { transport });
  return new Promise((resolve) => process.stdin.once("end", resolve).once("close", resolve));
}
