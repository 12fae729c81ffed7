import { type CallToolResult, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { closest } from "fastest-levenshtein";
import { TOOLS } from "../../operations/catalog.ts";
import { MAX_BODY_BYTES } from "../../operations/define.ts";
import { invoke, type Outcome } from "../../operations/invoke.ts";
import { isRecord } from "../../operations/parse-input.ts";
import type { Origin, Progress } from "../../services/call.ts";
import type { Services } from "../../services/services.ts";
import { fitPage } from "./fit-page.ts";

export interface ToolCaller {
  /** Called once for each tool call, which gets its own request id. */
  origin(): Origin;
  onOutcome?(outcome: Outcome): void;
}

/** The key may be inside the message, so any message is read up to the largest that a tool takes. */
export const MAX_MESSAGE_BYTES = Math.max(...TOOLS.map(({ maxBodyBytes = MAX_BODY_BYTES }) => maxBodyBytes));

const BY_NAME = new Map(TOOLS.map((operation) => [operation.name, operation]));

export function isTool(name: unknown): boolean {
  return BY_NAME.has(name as string);
}

export async function callTool(
  services: Services,
  caller: ToolCaller,
  params: Record<string, unknown> = {},
  progress?: Progress,
): Promise<CallToolResult> {
  const { name, arguments: sent } = params;
  const operation = BY_NAME.get(name as string);
  if (!operation) {
    const nearest = closest(typeof name === "string" ? name.slice(0, 60) : "", [...BY_NAME.keys()]);
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no such tool. Did you mean ${nearest}?`);
  }
  const origin = caller.origin();
  origin.progress = progress;
  let fields = sent;
  if (isRecord(sent)) {
    const { api_key: key, ...rest } = sent;
    if (typeof key === "string" && key.trim()) origin.bearer = key.trim();
    fields = rest;
  }
  const outcome = await invoke(services, operation, origin, () => fields);
  caller.onOutcome?.(outcome);
  // Older clients hide an error that comes with structuredContent.
  if (outcome.error) {
    const text = JSON.stringify({ error: outcome.error.body(origin.requestId) });
    return { isError: true, content: [{ type: "text", text }] };
  }
  const reply = fitPage(outcome.reply);
  return { content: [{ type: "text", text: JSON.stringify(reply) }], structuredContent: reply };
}
