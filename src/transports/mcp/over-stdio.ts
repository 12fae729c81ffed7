import { once } from "node:events";
import { PassThrough } from "node:stream";
import { setTimeout as pause } from "node:timers/promises";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { SECOND } from "../../base/clock.ts";
import type { Origin } from "../../services/call.ts";
import type { Services } from "../../services/services.ts";
import { MAX_MESSAGE_BYTES } from "./call-tool.ts";
import { createMcpServer, type McpConnection } from "./mcp-server.ts";
import type { ToolSet } from "./tool-list.ts";

const LOOK_MS = 20;

/** Resolves when the client has closed its end, and the calls that it sent before are answered or have had their time. */
export async function mcpOverStdio(services: Services, tools: ToolSet, origin: () => Origin): Promise<void> {
  let unanswered = 0;
  const connection: McpConnection = {
    tools,
    streams: true,
    origin() {
      unanswered += 1;
      return origin();
    },
    onOutcome() {
      unanswered -= 1;
    },
  };
  // The SDK would drop the replies to paid calls as soon as its input ended, so it is given one that does not.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  const transport = new StdioServerTransport(input, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES });
  serveStdio(() => createMcpServer(services, connection), { transport });

  // It pauses its input when it gives up, as it does on a message over the limit.
  await Promise.race([once(process.stdin, "end"), once(input, "pause")]);
  const giveUpAt = performance.now() + services.settings.DRAIN_SECONDS * SECOND;
  do await pause(LOOK_MS);
  while (unanswered > 0 && performance.now() < giveUpAt);
}
