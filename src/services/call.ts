import type { Caller } from "./accounts/authenticate.ts";
import type { Services } from "./services.ts";

export type Transport = "rest" | "mcp" | "stdio" | "cli";

/** Says how far long work has come. `percent` never falls. */
export type Progress = (stage: string, percent: number) => void;

/** What a transport knows of a request, apart from its arguments. */
export interface Origin {
  requestId: string;
  transport: Transport;
  /** The key that came with the request: from a header, or for stdio and the CLI from the environment. */
  bearer?: string;
  /** Whoever can open the data folder may act as the owner account and as the operator. */
  localOwner?: boolean;
  address(): string;
  /** This server as the caller reached it; empty off HTTP. */
  baseUrl(): string;
  /** The body, where a REST caller sent a file in place of JSON. */
  upload?: Uint8Array;
  progress?: Progress;
}

/** A call that needs no key. */
export interface OpenCall extends Services {
  origin: Origin;
  operation: string;
}

/** Who pays for a piece of work, and under which request. A job keeps these. */
export interface Spender {
  accountId: string;
  keyPrefix: string;
  requestId: string;
  operation: string;
}

export interface Call extends OpenCall, Spender {
  caller: Caller;
  idempotency?: { key: string; inputHash: string };
}

export function isMcp(transport: Transport): boolean {
  return transport === "mcp" || transport === "stdio";
}
