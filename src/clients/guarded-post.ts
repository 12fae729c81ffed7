import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import http from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { raceAbort } from "../base/race-abort.ts";
import { knownAddresses, mayConnect } from "./vet-receiver.ts";

export interface Post {
  url: URL;
  headers: Record<string, string>;
  body: string;
  /** The operator's CIDR ranges. */
  allowed: readonly string[];
  signal: AbortSignal;
}

export interface Answer {
  status: number;
  retryAfter?: string;
}

export class NoAllowedAddress extends Error {}

/** The host's addresses that a webhook may be sent to. */
export async function vettedAddresses(url: URL, allowed: readonly string[], signal: AbortSignal): Promise<string[]> {
  const addresses =
    knownAddresses(url) ?? (await raceAbort(lookup(url.hostname, { all: true }), signal)).map(({ address }) => address);
  return addresses.filter((address) => mayConnect(url, address, allowed));
}

/** Answers with the vetted addresses, so that DNS is not asked again and cannot change its answer. */
function pinnedTo(addresses: readonly string[]): LookupFunction {
  const all = addresses.map((address): LookupAddress => ({ address, family: isIP(address) }));
  return (_host, options, answer) =>
    options.all ? answer(null, all) : answer(null, all[0]?.address ?? "", all[0]?.family);
}

/** Posts to an address that a user chose. It follows no redirect, and hangs up without reading the reply's body. */
export async function guardedPost({ url, headers, body, allowed, signal }: Post): Promise<Answer> {
  const addresses = await vettedAddresses(url, allowed, signal);
  if (addresses.length === 0) throw new NoAllowedAddress();
  const client = url.protocol === "https:" ? https : http;
  const request = client.request(url, {
    method: "POST",
    headers: { ...headers, "Content-Length": Buffer.byteLength(body) },
    lookup: pinnedTo(addresses),
    // Its own: a pooled socket would outlive the vetting, and a proxy from the environment would ask DNS again.
    agent: new client.Agent({ proxyEnv: {} }),
  });
  const answered = new Promise<Answer>((resolve, reject) => {
    request.on("error", reject).on("response", (response) => {
      response.on("error", () => undefined);
      resolve({ status: response.statusCode ?? 0, retryAfter: response.headers["retry-after"] });
    });
  });
  request.end(body);
  return raceAbort(answered, signal).finally(() => request.destroy());
}
