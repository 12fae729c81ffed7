import type { Hono } from "hono";
import { lazy } from "../../base/lazy.ts";
import { adminGetStatus } from "../../operations/admin/get-status.ts";
import { invoke } from "../../operations/invoke.ts";
import type { Services } from "../../services/services.ts";
import { errorResponse, type HttpEnv, originOf } from "./context.ts";
import type { Meters, Status } from "./meters.ts";

const BATCH = 100;
const HEADERS = { "Content-Type": "text/plain; version=0.0.4; charset=utf-8", "Cache-Control": "no-store" };

/** Events are counted in batches, so that the start and the first calls do not wait for the library to load. */
export function serveMetrics(http: Hono<HttpEnv>, services: Services): void {
  const loadMeters = lazy(async () => (await import("./meters.ts")).createMeters());
  const uncounted: Array<(meters: Meters) => void> = [];

  async function catchUp(): Promise<Meters> {
    const meters = await loadMeters();
    for (const count of uncounted.splice(0)) count(meters);
    return meters;
  }
  function later(count: (meters: Meters) => void): void {
    if (uncounted.push(count) === BATCH) catchUp().catch((error) => services.log.failure("metrics_failed", error));
  }
  services.events.on("call_ended", (call) => later((meters) => meters.call(call)));
  services.events.on("model_used", (usage) => later((meters) => meters.model(usage)));

  http.get("/metrics", async (c) => {
    // The operation checks the admin key, and limits the rate of wrong ones.
    const status = await invoke(services, adminGetStatus, originOf(c, services.settings, "rest"), () => ({}));
    if (status.error) return errorResponse(c, status.error, status.rate);
    const text = await (await catchUp()).read(status.reply as Status, services.store.db);
    return new Response(text, { headers: HEADERS });
  });
}
