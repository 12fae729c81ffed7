import { Hono } from "hono";
import { AppError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { lazy } from "../../base/lazy.ts";
import { VERSION } from "../../base/version.ts";
import type { Services } from "../../services/services.ts";
import { serveAssets } from "./assets.ts";
import { publicOrigin } from "./client.ts";
import { errorResponse, type HttpEnv, jsonResponse } from "./context.ts";
import { createGuard } from "./guard.ts";
import { llmsTxt } from "./llms-txt.ts";
import { serveMetrics } from "./metrics.ts";
import { serveRest } from "./rest.ts";
import { receiveStripeEvent } from "./stripe-events.ts";

export function createHttpApp(services: Services): Hono<HttpEnv> {
  // Not strict, since some MCP clients post to /mcp/.
  const http = new Hono<HttpEnv>({ strict: false });
  const guard = createGuard(services.settings);
  // Loaded on first use, to keep the start quick.
  const openApi = lazy(async () => (await import("./openapi.ts")).openApiDocument());
  const mcp = lazy(async () => (await import("../mcp/over-http.ts")).mcpOverHttp(services));

  http.use(async (c, next) => {
    c.set("requestId", newId("req"));
    if (c.req.path !== "/health") guard(c);
    services.store.shareReads();
    await next();
    if (!c.get("isLabelled")) c.res.headers.set("X-Request-Id", c.get("requestId"));
  });
  http.get("/health", (c) => jsonResponse(c, { status: "ok", version: VERSION }));
  http.get("/openapi.json", async (c) => jsonResponse(c, await openApi()));
  http.all("/mcp", async (c) => (await mcp())(c));
  http.post("/v1/stripe/webhook", (c) => receiveStripeEvent(c, services));
  http.get("/llms.txt", (c) => c.text(llmsTxt(publicOrigin(c, services.settings))));
  serveMetrics(http, services);
  serveRest(http, services);
  serveAssets(http);

  http.notFound((c) =>
    errorResponse(c, new AppError("not_found", "No route has this method and path. /openapi.json lists them.")),
  );
  http.onError((error, c) =>
    errorResponse(c, services.log.failure("request_failed", error, { request_id: c.get("requestId") })),
  );
  return http;
}
