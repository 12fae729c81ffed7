import type { Tool } from "@modelcontextprotocol/server";
import { lazy } from "../../base/lazy.ts";
import { TOOLS } from "../../operations/catalog.ts";
import type { Operation } from "../../operations/define.ts";
import { jsonSchemaOf } from "../../operations/json-schema.ts";
import { manualOf } from "../../operations/manual.ts";

export const TOOL_SETS = ["all", "core"] as const;
export type ToolSet = (typeof TOOL_SETS)[number];

const API_KEY = { type: "string", description: "Your API key, unless the connection carries one." };

function toTool(operation: Operation): Tool {
  const { name, title, effect, repeatable, reachesOut } = operation;
  const input = jsonSchemaOf(operation.input);
  return {
    name,
    title,
    description: manualOf(operation),
    inputSchema: { ...input, properties: { ...input.properties, api_key: API_KEY } } as Tool["inputSchema"],
    outputSchema: jsonSchemaOf(operation.output) as Tool["outputSchema"],
    annotations: {
      title,
      readOnlyHint: effect === "reads",
      destructiveHint: effect === "destroys",
      idempotentHint: effect === "reads" || repeatable === true,
      openWorldHint: reachesOut === true,
    },
  };
}

export const toolList: Record<ToolSet, () => Tool[]> = {
  all: lazy(() => TOOLS.map(toTool)),
  core: lazy(() => TOOLS.filter(({ core }) => core).map(toTool)),
};
