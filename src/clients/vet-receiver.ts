import ipaddr from "ipaddr.js";

const LOCALHOST = /(^|\.)localhost$/;
const NAMES_FOR_EXAMPLES = /(^|\.)(invalid|example|example\.(com|net|org))$/;
const NAMES_FOR_PRIVATE_USE = /^[^.]*$|\.(internal|local|localdomain|lan|home\.arpa)$/;
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, "");
}

function isPublic(address: ipaddr.IPv4 | ipaddr.IPv6): boolean {
  // ipaddr.js also calls unassigned IPv6 space unicast, and that holds spellings of IPv4 addresses such as ::7f00:1.
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
}

/** Whether a webhook for `url` may be sent to this IP address. `allowed` holds the operator's CIDR ranges. */
export function mayConnect(url: URL, address: string, allowed: readonly string[]): boolean {
  const parsed = ipaddr.process(address);
  if (ipaddr.subnetMatch(parsed, { allowed: allowed.map(ipaddr.parseCIDR) }) === "allowed") return true;
  return url.protocol === "https:" && isPublic(parsed);
}

/** The host's addresses, where they are known without asking DNS. */
export function knownAddresses(url: URL): string[] | undefined {
  const host = hostOf(url);
  if (ipaddr.isValid(host)) return [host];
  if (LOCALHOST.test(host)) return ["127.0.0.1", "::1"];
  return NAMES_FOR_EXAMPLES.test(host) ? [] : undefined;
}

/** Whether this is https to a name that may be public, so that only its addresses at each attempt can count against it. */
export function hasPublicName(url: URL): boolean {
  return url.protocol === "https:" && !knownAddresses(url)?.length && !NAMES_FOR_PRIVATE_USE.test(hostOf(url));
}
