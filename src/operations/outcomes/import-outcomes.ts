import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { AppError, invalidField } from "../../base/errors.ts";
import { inTurn } from "../../base/in-turn.ts";
import { DATE_ORDERS, MAX_FILE_BYTES } from "../../engine/import/post.ts";
import { type Call, isMcp } from "../../services/call.ts";
import { discardUnpublished } from "../../services/outcomes/discard-import.ts";
import { relearn } from "../../services/outcomes/learn.ts";
import { planImport } from "../../services/outcomes/plan-import.ts";
import { published } from "../../services/outcomes/published.ts";
import { readFile } from "../../services/outcomes/read-file.ts";
import { hookIdOf, stageImport } from "../../services/outcomes/stage-import.ts";
import { sumUpPlan } from "../../services/outcomes/sum-up-plan.ts";
import { requireProfile } from "../../services/profiles/find-profile.ts";
import { NO_PROFILE, outcomes } from "../../store/schema/outcomes.ts";
import { defineOperation } from "../define.ts";
import { id, text } from "../fields/basic.ts";
import { platform } from "../fields/brief.ts";
import { countRows } from "../fields/paging.ts";
import { fileBytes } from "./file-bytes.ts";
import { type ImportView, importView, MCP_ROWS, viewStep } from "./import-view.ts";

const MAX_OUTCOMES = 500_000;

const input = z.strictObject({
  content: z.string().optional().describe("The file as text, for CSV."),
  content_base64: z.string().optional().describe("The file's bytes in base64, for xlsx or any other."),
  path: text(1, 4096).optional().describe("Over stdio only: the file's full path on this machine."),
  platform: platform.optional().describe("For rows that do not show their own. An export's is recognised."),
  profile_id: id("The creator profile whose posts these are.").optional(),
  dry_run: z.boolean().default(false).describe("Show what would happen, and store nothing."),
  matches: z
    .array(
      z.strictObject({
        row: z.int().min(1).describe("As in preview and skipped."),
        hook_id: id("The hook that it used."),
      }),
    )
    .max(10_000)
    .default([])
    .describe("Names the hook of a row whose caption is not its hook. It wins over any other match."),
  date_order: z.enum(DATE_ORDERS).optional().describe("How to read 03/05/2026, where the file leaves that open."),
  preview_limit: z
    .int()
    .min(0)
    .max(1000)
    .default(50)
    .describe(`Rows to show in preview; over MCP, at most ${MCP_ROWS.preview}.`),
  preview_offset: z.int().min(0).default(0).describe("Rows to pass over in preview."),
});

function requireRoom({ store: { db }, accountId }: Call, added: number): void {
  const held = countRows(db, outcomes, and(eq(outcomes.accountId, accountId), published(db, accountId).outcomes));
  if (added === 0 || held + added <= MAX_OUTCOMES) return;
  const message = `The account has ${held} outcomes, and ${added} more would pass its limit of ${MAX_OUTCOMES}. Undo an old import with delete_outcomes.`;
  throw new AppError("conflict", message, { reason: "outcome_limit", limit: MAX_OUTCOMES });
}

async function importFile(fields: z.output<typeof input>, bytes: Uint8Array, call: Call): Promise<ImportView> {
  const { accountId } = call;
  const { dry_run, profile_id: profileId = NO_PROFILE } = fields;
  const matches = new Map(fields.matches.map(({ row, hook_id }) => [row, hook_id]));
  if (matches.size < fields.matches.length) throw invalidField("matches", "names a row twice. Give each row one hook.");
  const file = await readFile(call, { bytes, options: { platform: fields.platform, dateOrder: fields.date_order } });
  if (!dry_run) await discardUnpublished(call, accountId);
  const { steps, skipped } = await planImport(call.store.db, { accountId, profileId, matches }, file);
  const { updated, profileIds, platform, hasUnplaced } = await sumUpPlan(steps);
  requireRoom(call, steps.length - updated);

  const staged = dry_run ? undefined : await stageImport(call, steps, profileIds);
  if (!dry_run) await relearn(call, accountId, profileIds);

  const overMcp = isMcp(call.origin.transport);
  const shown = overMcp ? Math.min(fields.preview_limit, MCP_ROWS.preview) : fields.preview_limit;
  const preview = steps.values(fields.preview_offset).take(shown);
  return {
    import_id: staged?.id ?? null,
    dry_run,
    format: file.format,
    platform: platform ?? file.posts.values().next().value?.platform ?? fields.platform ?? "other",
    imported: steps.length - updated,
    updated,
    skipped: overMcp ? skipped.slice(0, MCP_ROWS.skipped) : skipped,
    skipped_total: skipped.length,
    preview: preview.map((step) => viewStep(step, hookIdOf(step, staged?.newHookIds))).toArray(),
    notes: hasUnplaced
      ? [...file.notes, "Rows that name no platform count under other. Set platform to file them under theirs."]
      : file.notes,
  };
}

export const importOutcomes = defineOperation({
  name: "import_outcomes",
  title: "Import an analytics export",
  description: `Reads the per-post export of YouTube Studio, TikTok Studio, X, Meta Business Suite, Meta Ads or LinkedIn, or a
    sheet with the columns text (or hook_id) and views and optionally date, platform and url; CSV, zipped CSV or xlsx, up
    to 20 MB and 100,000 rows. A row finds its hook by matches, by its link or id, then by its text; otherwise its opening line
    is stored as a new hook. Importing again updates and never doubles. All of it is stored or none. Try dry_run first,
    read skipped and preview, and set matches where a caption is not the spoken hook. Then call get_insights.
    delete_outcomes undoes an import.`,
  route: "POST /v1/outcomes/import",
  access: "spend",
  effect: "adds",
  repeatable: true,
  core: true,
  takesFile: true,
  // Base64 and JSON's escapes make a file larger on the way.
  maxBodyBytes: 2 * MAX_FILE_BYTES,
  errors: {
    invalid_request: "details.reason is unreadable_file (the message says what to send) or too_large",
    not_found: "profile_id, or a hook in matches",
    conflict: "details.reason outcome_limit: an account holds 500,000; or the data changed meanwhile, so send it again",
  },
  input,
  output: importView,
  example: {
    content: "text,views,date\nYour oven is lying to you,12400,2026-03-05\n",
    platform: "tiktok",
    dry_run: true,
  },
  async run(fields, call) {
    if (fields.profile_id) requireProfile(call.store.db, call.accountId, fields.profile_id);
    const bytes = await fileBytes(fields, call.origin);
    return inTurn(`import ${call.accountId}`, () => importFile(fields, bytes, call));
  },
});
