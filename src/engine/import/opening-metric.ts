import { fold } from "./fold.ts";
import { OPENING_METRICS } from "./formats.ts";

const BY_NAME = new Map(
  Object.entries(OPENING_METRICS).flatMap(([metric, names]) => [metric, ...names].map((name) => [fold(name), metric])),
);

/** The stored name of a retention metric. One that we do not know keeps its own name, and so stays apart. */
export function openingMetric(name = ""): string {
  const own = name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("_")
    .slice(0, 40);
  return BY_NAME.get(fold(name)) ?? (own && !own.startsWith("retention_pct") && own !== "views" ? own : "retention");
}
