import { type ReadResourceResult, type Resource, ResourceNotFoundError } from "@modelcontextprotocol/server";
import { CLOSE_CALL_GAP, DISCLAIMER } from "../../engine/score/scale.ts";
import { pricing } from "../../operations/credits/pricing.ts";
import type { Operation } from "../../operations/define.ts";
import { listArchetypes } from "../../operations/hooks/list-archetypes.ts";
import type { Services } from "../../services/services.ts";
import scoringMethod from "./scoring-method.md" with { type: "text" };

/** For operations that need no key, input or request. */
const replyOf =
  (operation: Operation) =>
  (services: Services): string =>
    JSON.stringify(operation.run({} as never, services as never));

const RESOURCES: ReadonlyArray<Resource & { read(services: Services): string }> = [
  {
    uri: "vhgengine://archetypes",
    name: "archetypes",
    title: "Hook archetypes",
    description: "The angles that a hook can take, each with an example.",
    mimeType: "application/json",
    read: replyOf(listArchetypes),
  },
  {
    uri: "vhgengine://scoring",
    name: "scoring",
    title: "The scoring method",
    description: "What a score and each flag mean, and what they do not.",
    mimeType: "text/markdown",
    read: () =>
      `${scoringMethod}${DISCLAIMER} Totals less than ${CLOSE_CALL_GAP} points apart are too close to call.\n`,
  },
  {
    uri: "vhgengine://pricing",
    name: "pricing",
    title: "Prices",
    description: "What each mode and operation costs in credits, and which modes this server can run.",
    mimeType: "application/json",
    read: replyOf(pricing),
  },
];

export function listResources(): Resource[] {
  return RESOURCES.map(({ read: _, ...resource }) => resource);
}

export function readResource(services: Services, asked: unknown): ReadResourceResult {
  const resource = RESOURCES.find(({ uri }) => uri === asked);
  if (!resource) {
    const message = `There is no such resource. There are ${RESOURCES.map(({ uri }) => uri).join(", ")}.`;
    throw new ResourceNotFoundError(typeof asked === "string" ? asked.slice(0, 200) : "", message);
  }
  return { contents: [{ uri: resource.uri, mimeType: resource.mimeType, text: resource.read(services) }] };
}
