import { ProtocolError, ProtocolErrorCode, Server, type ServerContext } from "@modelcontextprotocol/server";
import { VERSION } from "../../base/version.ts";
import type { Progress } from "../../services/call.ts";
import type { Services } from "../../services/services.ts";
import { callTool, type ToolCaller } from "./call-tool.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { getPrompt, listPrompts } from "./prompts.ts";
import { listResources, readResource } from "./resources.ts";
import { type ToolSet, toolList } from "./tool-list.ts";

export interface McpConnection extends ToolCaller {
  tools: ToolSet;
  /** False where the reply is one JSON document, with no room for notifications. */
  streams: boolean;
}

function progressOf({ mcpReq }: ServerContext): Progress | undefined {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let last = -1;
  return (message, percent) => {
    // The protocol wants each figure above the one before.
    last = Math.max(percent, last + 0.001);
    const params = { progressToken, progress: last, total: 100, message };
    // A client that has gone cancels nothing.
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => undefined);
  };
}

export function createMcpServer(services: Services, connection: McpConnection): Server {
  const server = new Server(
    { name: "vhgengine", title: "VHGENGINE", version: VERSION },
    { capabilities: { tools: {}, prompts: {}, resources: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler("tools/list", () => ({ tools: toolList[connection.tools]() }));
  // Handlers of their own would be set up for every request, and sit behind a check that refuses `"arguments": null`.
  server.fallbackRequestHandler = async ({ method, params }, context) => {
    switch (method) {
      case "tools/call":
        return callTool(services, connection, params, connection.streams ? progressOf(context) : undefined);
      case "prompts/list":
        return { prompts: listPrompts() };
      case "prompts/get":
        return getPrompt(params?.name, params?.arguments);
      case "resources/list":
        return { resources: listResources() };
      case "resources/templates/list":
        return { resourceTemplates: [] };
      case "resources/read":
        return readResource(services, params?.uri);
      default:
        throw new ProtocolError(ProtocolErrorCode.MethodNotFound, "Method not found");
    }
  };
  return server;
}
