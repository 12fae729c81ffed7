import { resolve } from "node:path";
import { Cron } from "croner";
import ipaddr from "ipaddr.js";
import * as z from "zod";
import { AppError } from "./errors.ts";
import { LOG_LEVELS } from "./log.ts";
import { API_KEY_START } from "./secrets.ts";

export const PREFIX = "VHGENGINE_";

function whole(min: number, max: number): z.ZodType<number, unknown> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int(error).min(min, error).max(max, error);
}

function amount(min: number, max: number): z.ZodType<number, unknown> {
  const error = `must be a number from ${min} to ${max}`;
  return z.coerce.number({ error }).min(min, error).max(max, error);
}

function oneOf<const Value extends string>(...values: Value[]): z.ZodType<Value, string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be ${values.join(" or ")}`));
}

function isCron(pattern: string): boolean {
  try {
    return new Cron(pattern).nextRun() !== null;
  } catch {
    return false;
  }
}

const list = z.string().transform((text): string[] => text.split(/[\s,]+/).filter(Boolean));
const range = z
  .string()
  .transform((text) =>
    z.ipv4().safeParse(text).success ? `${text}/32` : ipaddr.IPv6.isValid(text) ? `${text}/128` : text,
  )
  .refine(ipaddr.isValidCIDR, "must be addresses or CIDR ranges, such as 10.0.0.0/8");
const ranges = list.pipe(z.array(range));
const cron = z
  .string()
  .transform((text) => text.toLowerCase().replace(/^(hourly|daily|weekly)$/, "@$1"))
  .refine(
    (text) => text === "off" || isCron(text),
    'must be a cron pattern ("0 3 * * *"), hourly, daily, weekly or off',
  );
const address = z.url({ protocol: /^https?$/, error: "must be an http or https address" });

/** Named as the variables are, less the prefix. The descriptions are the settings page. */
export const settingsSchema = z.object({
  DATA_DIR: z
    .string()
    .transform((path) => resolve(path))
    .prefault("./vhgengine-data")
    .describe("All state. The database is `vhgengine.db`."),
  PORT: whole(0, 65_535).default(8787).describe("Plain `PORT` counts too. `--port` wins."),
  HOST: z.string().default("127.0.0.1").describe("The address to listen on. `--host` wins."),
  ADMIN_KEY: z
    .string()
    .min(8, "must have at least 8 characters")
    .optional()
    .describe("The operator's key. While set, it replaces the generated one."),
  OWNER_KEY: z
    .string()
    .regex(/^vhg_sk_[!-~]{8,}$/, `must be ${API_KEY_START} and then at least 8 characters, without spaces`)
    .optional()
    .describe("The owner account's first API key. Read at the first start only; generated if unset."),
  API_KEY: z.string().optional().describe("The key for `mcp` and the CLI. It never counts for a caller over HTTP."),
  SIGNUP: oneOf("closed", "open").default("closed").describe("`open` lets strangers sign up without the admin key."),
  SIGNUP_CREDITS: z
    .union([z.literal("unlimited"), whole(0, 1e9)], "must be a whole number or unlimited")
    .default(500)
    .describe("What a new account starts with, or `unlimited` for a team that does not meter."),
  FREE_CREDITS: oneOf("off", "on")
    .default("off")
    .describe("`on` lets any account grant itself credits, and so spend the operator's model budget."),
  LOW_BALANCE: whole(0, 1e9).default(50).describe("`credits.low` is sent when a balance falls under this."),
  RATE_LIMIT: whole(0, 1e9).default(600).describe("Calls a minute for each account. 0 turns every rate limit off."),
  WORKERS: whole(0, 256).default(4).describe("Jobs at once. 0 leaves jobs queued."),
  DRAIN_SECONDS: amount(0, 3600).default(8).describe("How long a stopping process lets running work finish."),
  HOOK_TTL_DAYS: amount(0, 36_500).default(90).describe("How long a new hook lives. 0 keeps every hook for ever."),
  EXPIRY_CRON: cron.default("0 * * * *").describe("When expired hooks and old records are deleted (UTC)."),
  BACKUP_CRON: cron.default("0 3 * * *").describe("When a backup is written into the data folder (UTC), or `off`."),
  BACKUP_KEEP: whole(0, 1000).default(7).describe("How many scheduled backups are kept. 0 takes none."),
  LLM_PROVIDER: oneOf("openai-compatible", "anthropic").default("openai-compatible").describe("The model's protocol."),
  LLM_BASE_URL: address.optional().describe("The model server, such as `http://127.0.0.1:11434/v1`."),
  LLM_MODEL: z.string().optional().describe("The model's name. With it, `smart` and `research` are available."),
  LLM_API_KEY: z.string().optional().describe("The model server's key, if it needs one."),
  LLM_TIMEOUT_SECONDS: amount(0.1, 3600).default(120).describe("The deadline for all the model work on one brief."),
  LLM_CONCURRENCY: whole(1, 1024).default(4).describe("Model calls in flight at once."),
  LLM_CONTEXT_TOKENS: whole(4096, 10_000_000)
    .default(4096)
    .describe("The context that prompts are cut to fit. More lets the model read more of a long brief."),
  WEBHOOK_ALLOW: ranges
    .default([])
    .describe("Addresses or CIDR ranges where private and plain-http receivers are allowed."),
  PUBLIC_URL: address
    .transform((url) => new URL(url).origin)
    .optional()
    .describe("The outside origin, for links and the Origin check."),
  ALLOWED_HOSTS: list
    .default([])
    .describe(
      "More Host names. On loopback only local names, these and `PUBLIC_URL`'s pass; elsewhere any, until set.",
    ),
  TRUST_PROXY: ranges.default([]).describe("Addresses or CIDR ranges whose forwarded headers count."),
  STRIPE_SECRET_KEY: z.string().optional().describe("With the webhook secret, turns payments on."),
  STRIPE_WEBHOOK_SECRET: z.string().optional().describe("The signing secret of the Stripe event route."),
  STRIPE_API_URL: address.optional().describe("Another address for Stripe's API, such as a test double."),
  LOG_LEVEL: oneOf(...LOG_LEVELS)
    .default("info")
    .describe("`info` (a line for each call), `warn`, `error` or `off`. Logs are JSON on standard error."),
});

export type Settings = z.output<typeof settingsSchema>;
export type Environment = Record<string, string | undefined>;

function badSetting(name: string, problem: string): AppError {
  return new AppError("configuration_unavailable", `${PREFIX}${name} ${problem}.`, { setting: name });
}

export function readSettings(env: Environment): Settings {
  // An empty variable is an unset one, as container tools and unit files often leave them.
  const given = Object.keys(settingsSchema.shape).map((name) => [name, env[PREFIX + name]?.trim() || undefined]);
  const values: Environment = Object.fromEntries(given);
  const parsed = settingsSchema.safeParse({ ...values, PORT: values.PORT ?? (env.PORT || undefined) });
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw badSetting(String(issue?.path[0]), String(issue?.message));
  }
  const settings = parsed.data;
  if (settings.LLM_BASE_URL && !settings.LLM_MODEL)
    throw badSetting("LLM_MODEL", "must be set beside the model's address");
  if (settings.LLM_MODEL && !settings.LLM_BASE_URL && settings.LLM_PROVIDER !== "anthropic") {
    throw badSetting("LLM_BASE_URL", "must be set beside the model's name");
  }
  return settings;
}

export function hasModel(settings: Settings): boolean {
  return settings.LLM_MODEL !== undefined;
}

export function hasPayments(settings: Settings): boolean {
  return settings.STRIPE_SECRET_KEY !== undefined && settings.STRIPE_WEBHOOK_SECRET !== undefined;
}
