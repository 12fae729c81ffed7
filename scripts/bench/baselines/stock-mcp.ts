import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import * as z from "zod";

const echo = { description: "Gives the text back.", inputSchema: z.object({ text: z.string() }) };

Bun.serve({
  hostname: "127.0.0.1",
  port: Number(process.env.PORT),
  async fetch(request) {
    if (request.method !== "POST") return new Response("ok");
    const server = new McpServer({ name: "echo", version: "1" });
    server.registerTool("echo", echo, ({ text }) => ({ content: [{ type: "text", text }] }));
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: undefined,
      enableJsonResponse: true,
    });
    await server.connect(transport);
    return transport.handleRequest(request);
  },
});
