import {
  createMcpHandler,
  DEFAULT_NEGOTIATED_PROTOCOL_VERSION,
  isJsonContentType,
  isLegacyRequest,
  PROTOCOL_VERSION_META_KEY,
  ProtocolErrorCode,
  type Server,
  SUPPORTED_PROTOCOL_VERSIONS,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { invalidField } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { isRecord } from "../../operations/parse-input.ts";
import type { Services } from "../../services/services.ts";
import { type HttpContext, jsonResponse, limitBody, originOf, rateHeaders } from "../http/context.ts";
import { callTool, isTool, MAX_MESSAGE_BYTES, type ToolCaller } from "./call-tool.ts";
import { createMcpServer } from "./mcp-server.ts";
import { TOOL_SETS, type ToolSet } from "./tool-list.ts";

function rpcError(
  c: HttpContext,
  status: number,
  code: number,
  message: string,
  headers?: Record<string, string>,
): Response {
  return jsonResponse(c, { jsonrpc: "2.0", id: null, error: { code, message } }, status, headers);
}

function toolSetOf(c: HttpContext): ToolSet {
  const asked = c.req.query("tools")?.toLowerCase() || "all";
  const tools = TOOL_SETS.find((set) => set === asked);
  if (!tools) throw invalidField("tools", `must be ${TOOL_SETS.join(" or ")}.`);
  return tools;
}

function hasMeta(message: unknown, key: string): boolean {
  return isRecord(message) && isRecord(message.params) && isRecord(message.params._meta) && key in message.params._meta;
}

/**
 * Most traffic: a well-formed call in an older revision. There is nothing to negotiate, so unless it is to be streamed
 * it is answered directly; setting up the SDK's server for it would cost more than the call.
 */
function isPlainToolCall(
  c: HttpContext,
  message: unknown,
): message is { id: unknown; params: Record<string, unknown> } {
  if (!isRecord(message) || message.jsonrpc !== "2.0" || message.method !== "tools/call") return false;
  const { id, params } = message;
  return (
    (typeof id === "string" || Number.isSafeInteger(id)) &&
    isRecord(params) &&
    isTool(params.name) &&
    !hasMeta(message, PROTOCOL_VERSION_META_KEY) &&
    isJsonContentType(c.req.header("content-type")) &&
    SUPPORTED_PROTOCOL_VERSIONS.includes(c.req.header("mcp-protocol-version") ?? DEFAULT_NEGOTIATED_PROTOCOL_VERSION)
  );
}

/** The SDK refuses a client that does not name both kinds of reply, as many in the field do not. */
function acceptingBoth(request: Request): Request {
  const accept = request.headers.get("accept") ?? "";
  if (accept.includes("application/json") && accept.includes("text/event-stream")) return request;
  const headers = new Headers(request.headers);
  headers.set("accept", "application/json, text/event-stream");
  return new Request(request.url, { method: "POST", headers });
}

/** The SDK's own path for older revisions always streams; one JSON document is quicker, and suits every client. */
async function answerInJson(server: Server, request: Request, parsedBody: unknown): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: true,
  });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody });
}

/** Streamable HTTP without sessions: each POST gets a server of its own. */
export function mcpOverHttp(services: Services): (c: HttpContext) => Promise<Response> {
  const servers = new WeakMap<Request, Server>();
  const handler = createMcpHandler(({ requestInfo }) => servers.get(requestInfo as Request) as Server);

  return async (c) => {
    if (c.req.method !== "POST") {
      return rpcError(c, 405, ProtocolErrorCode.InvalidRequest, "This endpoint takes MCP messages by POST.", {
        Allow: "POST",
      });
    }
    const tools = toolSetOf(c);
    await limitBody(c, MAX_MESSAGE_BYTES);
    const parsedBody: unknown = await c.req.json().catch(() => undefined);
    if (parsedBody === undefined) return rpcError(c, 400, ProtocolErrorCode.ParseError, "The body is not valid JSON.");
    c.env.keepOpen();

    let headers: Record<string, string> = {};
    let calls = 0;
    const caller: ToolCaller = {
      origin() {
        const origin = originOf(c, services.settings, "mcp");
        // A request id is charged once, so each further call of a JSON-RPC batch needs its own.
        if (calls++ > 0) origin.requestId = newId("req");
        return origin;
      },
      onOutcome({ rate, error }) {
        headers = rateHeaders(rate, error);
      },
    };
    const streams =
      hasMeta(parsedBody, "progressToken") && (c.req.header("accept") ?? "").includes("text/event-stream");
    if (!streams && isPlainToolCall(c, parsedBody)) {
      const result = await callTool(services, caller, parsedBody.params);
      return jsonResponse(c, { jsonrpc: "2.0", id: parsedBody.id, result }, 200, headers);
    }

    const server = createMcpServer(services, { ...caller, tools, streams });
    const request = acceptingBoth(c.req.raw);
    servers.set(request, server);
    const inJson = !streams && (await isLegacyRequest(request, parsedBody));
    const response = await (inJson
      ? answerInJson(server, request, parsedBody)
      : handler.fetch(request, { parsedBody }));
    for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
    return response;
  };
}
