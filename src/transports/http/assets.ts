import type { Hono } from "hono";
import { accepts } from "hono/accepts";
import { AppError } from "../../base/errors.ts";
import { lazy } from "../../base/lazy.ts";
import type { HttpEnv } from "./context.ts";

/** By path, as scripts/build-ui.ts writes them: the content type, and the gzipped bytes in base64. */
export type Assets = Record<string, { type: string; gzip: string }>;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const HEADERS = {
  "Content-Security-Policy": POLICY,
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  Vary: "Accept-Encoding",
};

const loadAssets = lazy(async (): Promise<Assets> => {
  try {
    return (await import("../../../dist/web-ui.json", { with: { type: "json" } })).default;
  } catch {
    throw new AppError("configuration_unavailable", "The web UI has not been built. Run `npm run build` and restart.");
  }
});

export function serveAssets(http: Hono<HttpEnv>): void {
  http.on("GET", ["/", "/docs", "/assets/:name"], async (c) => {
    const asset = (await loadAssets())[c.req.path];
    if (!asset) return c.notFound();
    // Only the pages keep their names when they change.
    const caching = c.req.param("name") ? "public, max-age=31536000, immutable" : "no-cache";
    const headers = { ...HEADERS, "Content-Type": asset.type, "Cache-Control": caching };
    const bytes = Buffer.from(asset.gzip, "base64");
    return accepts(c, { header: "Accept-Encoding", supports: ["gzip"], default: "identity" }) === "gzip"
      ? new Response(bytes, { headers: { ...headers, "Content-Encoding": "gzip" } })
      : new Response((await import("node:zlib")).gunzipSync(bytes), { headers });
  });
}
