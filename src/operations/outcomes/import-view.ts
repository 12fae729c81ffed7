import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { PLATFORMS } from "../../engine/vocabulary.ts";
import { MATCHED_BY, type Step } from "../../services/outcomes/plan-import.ts";
import { timeOut } from "../fields/basic.ts";

/** An MCP client cuts a reply at about 25,000 tokens. */
export const MCP_ROWS = { preview: 100, skipped: 200 };

const previewRow = z.object({
  row: z.int().describe("As a spreadsheet numbers it: the header is usually row 1."),
  action: z.enum(["import", "update"]),
  matched_by: z.enum(MATCHED_BY).describe("How the row found its hook. new_hook: its opening line becomes one."),
  hook_id: z.string().nullable().describe("Null for a new hook in a dry run."),
  text: z.string(),
  platform: z.enum(PLATFORMS),
  views: z.int(),
  likes: z.int().nullable(),
  retention_pct: z.number().nullable(),
  retention_metric: z.string().nullable(),
  posted_at: timeOut.nullable(),
  url: z.string().nullable(),
});

export const importView = z.object({
  import_id: z.string().nullable().describe("For delete_outcomes. Null for a dry run."),
  dry_run: z.boolean(),
  format: z.string().describe("The export that the file was read as, or sheet."),
  platform: z.enum(PLATFORMS).describe("The platform of most rows."),
  imported: z.int().describe("Posts that were new."),
  updated: z.int().describe("Posts that were known, and now have the file's figures."),
  skipped: z.array(z.object({ row: z.int(), reason: z.string() })).describe(`Over MCP, the first ${MCP_ROWS.skipped}.`),
  skipped_total: z.int(),
  preview: z.array(previewRow).describe("The rows that were taken, as preview_limit and preview_offset choose."),
  notes: z.array(z.string()),
});

export type ImportView = z.infer<typeof importView>;

export function viewStep(
  { post, hook, platform, matchedBy, outcomeId }: Step,
  hookId?: string,
): z.infer<typeof previewRow> {
  return {
    row: post.row,
    action: outcomeId ? "update" : "import",
    matched_by: matchedBy,
    hook_id: hookId ?? null,
    text: hook.text,
    platform,
    views: post.views,
    likes: post.likes ?? null,
    retention_pct: post.retentionPct ?? null,
    retention_metric: post.retentionMetric ?? null,
    posted_at: formatTime(post.postedAt ?? null),
    url: post.url ?? null,
  };
}
