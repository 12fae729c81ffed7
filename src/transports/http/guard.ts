import { AppError } from "../../base/errors.ts";
import type { Settings } from "../../base/settings.ts";
import type { HttpContext } from "./context.ts";

const LOCAL_NAME = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\]|::1)$/;

function nameOf(host: string): string {
  return host.replace(/:\d*$/, "").toLowerCase();
}

/** Keeps a web page in the user's browser from calling this server, by DNS rebinding or from another origin. */
export function createGuard(settings: Settings): (c: HttpContext) => void {
  const { HOST, ALLOWED_HOSTS, PUBLIC_URL } = settings;
  const names = new Set([...ALLOWED_HOSTS.map(nameOf), PUBLIC_URL && new URL(PUBLIC_URL).hostname]);
  const anyName = !LOCAL_NAME.test(HOST) && ALLOWED_HOSTS.length === 0;

  return (c) => {
    const host = c.req.header("host") ?? new URL(c.req.url).host;
    const name = nameOf(host);
    if (!(anyName || LOCAL_NAME.test(name) || names.has(name))) {
      const message =
        "This server does not answer to that Host name. The operator can add it to VHGENGINE_ALLOWED_HOSTS.";
      throw new AppError("forbidden", message, { reason: "host" });
    }
    const origin = c.req.header("origin");
    if (origin === undefined || origin === PUBLIC_URL || URL.parse(origin)?.host === host.toLowerCase()) return;
    const message =
      "Calls from another web origin are refused. Behind a proxy, the operator must set VHGENGINE_PUBLIC_URL.";
    throw new AppError("forbidden", message, { reason: "origin" });
  };
}
