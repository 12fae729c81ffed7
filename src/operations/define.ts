import type * as z from "zod";
import type { ErrorCode } from "../base/errors.ts";
import type { Call, OpenCall } from "../services/call.ts";
import type { Scope } from "../store/schema/accounts.ts";

/** `operator` takes the admin key, and is served over REST and the CLI but is no MCP tool. */
export type Access = "public" | "operator" | Scope;

/** Holds twenty briefs with full scripts, however their characters are escaped. */
export const MAX_BODY_BYTES = 8 * 2 ** 20;

/** A reply that REST streams as a file. */
export class Download {
  constructor(
    readonly contentType: string,
    readonly filename: string,
    readonly chunks: AsyncIterable<string>,
  ) {}
}

type Route = `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /v1/${string}`;

interface Description<Input extends z.ZodObject, Output extends z.ZodObject, Who extends Access, At extends Route> {
  name: string;
  title: string;
  /** An agent's manual: what it does, its side effects, when a sibling is better, and what to branch on. */
  description: string;
  /** In words. Absent when it is free. */
  cost?: string;
  /** The method and path, such as `GET /v1/hooks/{hook_id}`. */
  route: At;
  access: Who;
  /** `destroys` covers whatever deletes, ends or overwrites something. */
  effect: "reads" | "adds" | "destroys";
  /** A second call with the same input changes nothing more. Implied by `reads`. */
  repeatable?: true;
  /** It may reach a model, a payment service or a webhook receiver. */
  reachesOut?: true;
  /** One of the tools that `tools=core` lists. */
  core?: true;
  /** REST also takes a file as the body, with the fields in the query. */
  takesFile?: true;
  maxBodyBytes?: number;
  /** When each refusal happens, beyond those for the key, the rate limit and bad input. */
  errors?: Partial<Record<ErrorCode, string>>;
  /** With an `idempotency_key` field here, `run` must commit through `commitOnce` or `paid-work.ts`. */
  input: Input;
  output: Output;
  example: z.input<Input>;
}

type CallOf<Who extends Access> = Who extends Scope ? Call : OpenCall;
type Eventually<Value> = Value | Promise<Value>;
/** `invoke` adds `replayed`. */
type Reply<Output extends z.ZodObject> = Omit<z.input<Output>, "replayed">;

export interface Operation extends Description<z.ZodObject, z.ZodObject, Access, Route> {
  run(input: never, call: never): Eventually<object>;
  present?(stored: never, call: never): object;
}

/** Only a type, never a value: it lets the compiler check the web UI's calls against the operations. */
interface Wire<Input, Output, At> {
  route: At;
  input: z.input<Input>;
  reply: z.output<Output>;
}

/** `present` turns what `run` stored, with hooks named by id, into the reply: for the first call and for each replay. */
export function defineOperation<
  Input extends z.ZodObject,
  Output extends z.ZodObject,
  Who extends Access,
  At extends Route,
  Stored extends object,
>(
  definition: Description<Input, Output, Who, At> & {
    run(input: z.output<Input>, call: CallOf<Who>): Eventually<Stored>;
    present(stored: Stored, call: CallOf<Who>): Reply<Output>;
  },
): Operation & { wire?: Wire<Input, Output, At> };
export function defineOperation<
  Input extends z.ZodObject,
  Output extends z.ZodObject,
  Who extends Access,
  At extends Route,
>(
  definition: Description<Input, Output, Who, At> & {
    run(input: z.output<Input>, call: CallOf<Who>): Eventually<Reply<Output> | Download>;
  },
): Operation & { wire?: Wire<Input, Output, At> };
export function defineOperation(definition: Operation): Operation {
  return definition;
}

export function routeOf({ route }: Operation): { method: string; path: string; parameters: string[] } {
  const [method = "", path = ""] = route.split(" ");
  return { method, path, parameters: [...path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name) };
}

export function needsKey(access: Access): access is Scope {
  return access !== "public" && access !== "operator";
}
