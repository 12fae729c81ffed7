import { eq } from "drizzle-orm";
import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { invalidField } from "../../base/errors.ts";
import { type Call, isMcp } from "../../services/call.ts";
import { accounts } from "../../store/schema/accounts.ts";
import { Download, defineOperation } from "../define.ts";
import { timeOut } from "../fields/basic.ts";
import { tag } from "../fields/charged.ts";
import { MCP_REPLY_CHARACTERS } from "../hooks/generation-view.ts";
import { keyPrefix } from "../keys/key-view.ts";
import { asCsv, asJson, asObject, type Export } from "./formats.ts";
import { pagesOf } from "./pages-of.ts";
import { SECTION_NAMES, SECTIONS } from "./sections.ts";

/** Leaves room for the account and the note. */
const MCP_ROWS_CHARACTERS = MCP_REPLY_CHARACTERS - 2000;

const output = z.object({
  account: z.object({
    account_id: z.string(),
    name: z.string(),
    email: z.string().nullable().describe("Masked unless the key has the admin scope."),
    credits: z.int(),
    unlimited: z.boolean(),
    created_at: timeOut,
  }),
  exported_at: timeOut,
  events: z.array(SECTIONS.events.view),
  hooks: z.array(SECTIONS.hooks.view),
  outcomes: z.array(SECTIONS.outcomes.view),
  jobs: z.array(SECTIONS.jobs.view),
  creator_profiles: z.array(SECTIONS.creator_profiles.view),
  truncated: z.array(z.enum(SECTION_NAMES)).optional().describe("Over MCP: the sections that did not fit whole."),
  note: z.string().optional().describe("Where the rest is."),
});

function viewAccount({ store, accountId, caller }: Call): z.input<typeof output>["account"] {
  const account = store.db.select().from(accounts).where(eq(accounts.id, accountId)).get();
  if (!account) throw new Error("A key outlived its account's row.");
  const { name, email, balance, unlimited, createdAt } = account;
  const masked = email && `${email[0]}***${email.slice(email.lastIndexOf("@"))}`;
  return {
    account_id: accountId,
    name,
    email: caller.scopes.includes("admin") ? email : masked,
    credits: balance,
    unlimited,
    created_at: formatTime(createdAt),
  };
}

export const exportUsage = defineOperation({
  name: "export_usage",
  title: "Export the account's data",
  description: `Gives the account with its ledger events, hooks, outcomes, jobs and creator profiles, each newest first.
    REST streams all of it, as JSON or CSV. MCP gives the newest rows that fit one reply: truncated names the sections
    that were cut, and note says where the rest is. For totals use get_usage; to page through hooks, list_hooks.`,
  route: "GET /v1/usage/export",
  access: "read",
  effect: "reads",
  input: z.strictObject({
    tag: tag.optional().describe("Only what came from calls with this tag. Profiles are not filtered."),
    key_prefix: keyPrefix.optional(),
    section: z.enum(SECTION_NAMES).optional().describe("Only this section; the others are empty."),
    format: z.enum(["json", "csv"]).default("json").describe("csv is for REST only."),
  }),
  output,
  example: { section: "hooks" },
  async run({ format, section, ...filter }, call) {
    const { transport, baseUrl } = call.origin;
    const now = formatTime(call.clock.now());
    const names = section ? [section] : SECTION_NAMES;
    const data: Export = {
      head: { account: viewAccount(call), exported_at: now },
      names,
      pages: (name) => (names.includes(name) ? pagesOf(call, name, filter) : []),
    };
    if (transport === "rest") {
      const filename = `vhgengine-${section ?? "export"}-${now.slice(0, 10)}.${format}`;
      return format === "csv"
        ? new Download("text/csv; charset=utf-8", filename, asCsv(data))
        : new Download("application/json", filename, asJson(data));
    }
    const address = `GET ${baseUrl()}/v1/usage/export`;
    if (format === "csv") throw invalidField("format", `csv is served over REST only, at ${address}?format=csv.`);
    const { whole, truncated } = await asObject(data, isMcp(transport) ? MCP_ROWS_CHARACTERS : Infinity);
    const note = `Cut to fit an MCP reply. ${address} with your key streams all of it, and so does \`vhgengine call export_usage\`.`;
    return { ...whole, ...(truncated.length > 0 && { truncated, note }) } as z.input<typeof output>;
  },
});
