import ipaddr from "ipaddr.js";
import type { Settings } from "../../base/settings.ts";
import type { HttpContext } from "./context.ts";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Some proxies add the port: `192.0.2.1:4711`, `[2001:db8::1]:4711`. */
const WITH_PORT = /^(?:\[([^\]]+)\](?::\d+)?|([\d.]+):\d+)$/;

/** An IPv4 client of an IPv6 socket comes out as IPv4, so that it has one spelling. */
function parseAddress(text: string): Address | undefined {
  const [, inBrackets, beforePort] = WITH_PORT.exec(text) ?? [];
  const address = inBrackets ?? beforePort ?? text;
  return ipaddr.isValid(address) ? ipaddr.process(address) : undefined;
}

function isProxy(address: Address | undefined, { TRUST_PROXY }: Settings): boolean {
  if (!address) return false;
  return ipaddr.subnetMatch(address, { proxy: TRUST_PROXY.map((range) => ipaddr.parseCIDR(range)) }) === "proxy";
}

/** Each proxy appends its own client, so the list is true from the right only, up to the first stranger. */
export function clientAddress(c: HttpContext, settings: Settings): string {
  const peer = c.env.address();
  if (settings.TRUST_PROXY.length === 0) return peer;
  const hops = c.req.header("x-forwarded-for")?.split(",") ?? [];
  let client = parseAddress(peer);
  while (isProxy(client, settings)) {
    const previous = parseAddress(hops.pop()?.trim() ?? "");
    if (!previous) break;
    client = previous;
  }
  return client?.toString() ?? peer;
}

/** The address that the client used, by the word of a trusted proxy. */
export function forwardedUrl(c: HttpContext, settings: Settings): URL | undefined {
  if (settings.TRUST_PROXY.length === 0 || !isProxy(parseAddress(c.env.address()), settings)) return undefined;
  const first = (header: string): string | undefined => c.req.header(header)?.split(",")[0]?.trim();
  const scheme = first("x-forwarded-proto")?.toLowerCase() === "https" ? "https" : "http";
  return URL.parse(`${scheme}://${first("x-forwarded-host") || new URL(c.req.url).host}`) ?? undefined;
}

/** This server as the client reached it. */
export function publicOrigin(c: HttpContext, settings: Settings): string {
  return settings.PUBLIC_URL ?? (forwardedUrl(c, settings) ?? new URL(c.req.url)).origin;
}
