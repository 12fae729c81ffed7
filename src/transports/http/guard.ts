import { AppError } from "../../base/errors.ts";
import type { Settings } from "../../base/settings.ts";
import { forwardedUrl } from "./client.ts";
import type { HttpContext } from "./context.ts";

const LOCAL_NAME = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\]|::1)$/i;

function nameOf(host: string): string {
  return host.replace(/:\d*$/, "").toLowerCase();
}

/** Keeps a web page in the user's browser from calling this server, by DNS rebinding or from another origin. */
export function createGuard(settings: Settings): (c: HttpContext) => void {
  const { HOST, ALLOWED_HOSTS, PUBLIC_URL } = settings;
  const publicUrl = PUBLIC_URL === undefined ? undefined : new URL(PUBLIC_URL);
  const names = new Set([...ALLOWED_HOSTS.map(nameOf), publicUrl?.hostname]);
  const anyName = !LOCAL_NAME.test(HOST) && ALLOWED_HOSTS.length === 0;
  const answersTo = (name: string): boolean => anyName || LOCAL_NAME.test(name) || names.has(name);

  function isOwnPage(c: HttpContext, page: URL, host: string): boolean {
    // Under the public name only its own scheme counts: a plain-http page there may be anyone's.
    if (page.host === publicUrl?.host) return page.protocol === publicUrl.protocol;
    if (page.host === URL.parse(`${page.protocol}//${host}`)?.host) return true;
    return page.origin === forwardedUrl(c, settings)?.origin && answersTo(page.hostname);
  }

  return (c) => {
    const host = c.req.header("host") ?? new URL(c.req.url).host;
    if (!answersTo(nameOf(host))) {
      const message =
        "This server does not answer to that Host name. The operator can set VHGENGINE_PUBLIC_URL, or add it to VHGENGINE_ALLOWED_HOSTS.";
      throw new AppError("forbidden", message, { reason: "host" });
    }
    const origin = c.req.header("origin");
    if (origin === undefined) return;
    const page = URL.parse(origin);
    if (page && isOwnPage(c, page, host)) return;
    const message =
      "Calls from another web origin are refused. Behind a proxy, the operator must set VHGENGINE_PUBLIC_URL.";
    throw new AppError("forbidden", message, { reason: "origin" });
  };
}
