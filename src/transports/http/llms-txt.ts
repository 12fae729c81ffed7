import { TOOLS } from "../../operations/catalog.ts";
import type { Operation } from "../../operations/define.ts";
import { INSTRUCTIONS } from "../mcp/instructions.ts";

function entry(origin: string, { name, route, description, access, cost = "free" }: Operation): string {
  const [summary] = description.replaceAll(/\s+/g, " ").split(/(?<=\.) (?=[A-Z])/, 1);
  const key = access === "public" ? "No key" : `Scope: ${access}`;
  return `- [${name}](${origin}/openapi.json): \`${route}\`. ${summary} ${key}. Cost: ${cost}.`;
}

/** The server in one page for a language model, in the format of llmstxt.org. */
export function llmsTxt(origin: string): string {
  const [summary, ...steps] = INSTRUCTIONS.split("\n");
  const entries = (tools: readonly Operation[]): string => tools.map((tool) => entry(origin, tool)).join("\n");
  return `# VHGENGINE

> ${summary}

Every tool is served over MCP and over REST, with the same fields. Send your key as \`Authorization: Bearer KEY\`.

${steps.join("\n")}

## Connect

- [MCP](${origin}/mcp): Streamable HTTP. Add \`?tools=core\` to list only the daily tools.
- [OpenAPI](${origin}/openapi.json): every route, field, limit and error.
- [API reference](${origin}/docs): the same, for people.

## Daily tools

${entries(TOOLS.filter(({ core }) => core))}

## Other tools

${entries(TOOLS.filter(({ core }) => !core))}
`;
}
