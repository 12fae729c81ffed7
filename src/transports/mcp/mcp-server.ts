import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { closest } from "fastest-levenshtein";
import { VERSION } from "../../base/version.ts";
import { TOOLS } from "../../operations/catalog.ts";
import { invoke, type Outcome } from "../../operations/invoke.ts";
import { isRecord } from "../../operations/parse-input.ts";
import type { Origin, Progress } from "../../services/call.ts";
import type { Services } from "../../services/services.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { getPrompt, listPrompts } from "./prompts.ts";
import { listResources, readResource } from "./resources.ts";
import { type ToolSet, toolList } from "./tool-list.ts";

export interface McpConnection {
  tools: ToolSet;
  /** Called once for each tool call, which gets its own request id. */
  origin(): Origin;
  /** False where the reply is one JSON document, with no room for notifications. */
  streams: boolean;
  onOutcome?(outcome: Outcome): void;
}

const BY_NAME = new Map(TOOLS.map((operation) => [operation.name, operation]));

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

async function callTool(
  services: Services,
  connection: McpConnection,
  params: unknown,
  context: ServerContext,
): Promise<CallToolResult> {
  const { name, arguments: sent } = isRecord(params) ? params : ({} as Record<string, unknown>);
  const operation = BY_NAME.get(name as string);
  if (!operation) {
    const nearest = closest(typeof name === "string" ? name.slice(0, 60) : "", [...BY_NAME.keys()]);
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no such tool. Did you mean ${nearest}?`);
  }
  const origin = connection.origin();
  if (connection.streams) origin.progress = progressOf(context);
  let fields = sent;
  if (isRecord(sent)) {
    const { api_key: key, ...rest } = sent;
    if (typeof key === "string" && key.trim()) origin.bearer = key.trim();
    fields = rest;
  }
  const outcome = await invoke(services, operation, origin, () => fields);
  connection.onOutcome?.(outcome);
  // Older clients hide an error that comes with structuredContent.
  if (outcome.error) {
    return {
      isError: true,
      content: [{ type: "text", text: JSON.stringify({ error: outcome.error.body(origin.requestId) }) }],
    };
  }
  return { content: [{ type: "text", text: JSON.stringify(outcome.reply) }], structuredContent: outcome.reply };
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
        return callTool(services, connection, params, context);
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
