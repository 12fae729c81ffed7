import * as z from "zod";
import { HTTP_STATUS } from "../../base/errors.ts";
import { PLATFORMS } from "../../engine/vocabulary.ts";
import { type Call, isMcp } from "../../services/call.ts";
import type { Receipt } from "../../services/credits/ledger.ts";
import { WRITING_MODES } from "../../services/credits/prices.ts";
import type { StoredGeneration, StoredTopic } from "../../services/generation/finish-plan.ts";
import type { UnwrittenTopic, Verbosity } from "../../services/generation/plan.ts";
import { stampOut } from "../fields/scored.ts";
import { hooksOut, viewHooks } from "./hook-view.ts";

/** MCP clients cut a result at 25,000 tokens, and JSON full of ids and figures has under three characters to one. */
export const MCP_REPLY_CHARACTERS = 60_000;

export const errorBody = z.object({
  code: z.enum(Object.keys(HTTP_STATUS)),
  message: z.string(),
  details: z.record(z.string(), z.unknown()),
  request_id: z.string(),
});

export const topicView = z
  .object({
    topic: z.string(),
    ...hooksOut,
    mode: z.enum(WRITING_MODES).describe("The mode that ran and was charged."),
    platform: z.enum(PLATFORMS),
    notes: z.array(z.string()).describe("What you should know, such as why there are fewer hooks than asked."),
    questions: z
      .array(z.object({ field: z.string(), question: z.string(), why: z.string() }))
      .describe(
        "With clarify ask, in place of hooks. Send each answer in its field. Empty if the brief lacks nothing.",
      ),
    ...stampOut,
  })
  .partial();

const batchRow = topicView.extend({ topic: z.string(), error: errorBody.optional() });
type BatchRow = z.output<typeof batchRow>;

export const batchView = z
  .object({ results: z.array(batchRow), removed_hook_ids: hooksOut.removed_hook_ids, ...stampOut })
  .partial();

export function viewTopic(call: Call, stored: StoredTopic | UnwrittenTopic, verbosity?: Verbosity): BatchRow {
  if (!("hook_ids" in stored)) return stored;
  const { hook_ids: ids, verbosity: asked, ...rest } = stored;
  return { ...viewHooks(call, ids, verbosity ?? asked), ...rest };
}

export function viewBatch(results: BatchRow[]): z.output<typeof batchView> {
  const removed = results.flatMap((result) => result.removed_hook_ids ?? []);
  const stamped = results.find((result) => result.personalized) ?? results.find((result) => result.scorer_version);
  return {
    results,
    removed_hook_ids: removed.length > 0 ? removed : undefined,
    scorer_version: stamped?.scorer_version,
    personalized: stamped?.personalized,
  };
}

/** Everything stays stored, so a reply that the client would cut gives each topic's best hooks and says where the rest are. */
function fitForClient(call: Call, stored: StoredGeneration): BatchRow[] {
  const asked = stored.results.map((result) => viewTopic(call, result));
  if (!isMcp(call.origin.transport) || JSON.stringify(asked).length <= MCP_REPLY_CHARACTERS) return asked;
  const note = `Shortened to fit an MCP reply. list_hooks with request_id ${stored.request_id} has every hook.`;
  let shortened = stored.results
    .map((result) => viewTopic(call, result, "compact"))
    .map((row) => (row.notes ? { ...row, notes: [...row.notes, note] } : row));
  for (let most = 24; most > 0 && JSON.stringify(shortened).length > MCP_REPLY_CHARACTERS; most -= 1) {
    shortened = shortened.map((row) => ({ ...row, hooks: row.hooks?.slice(0, most) }));
  }
  return shortened;
}

export function viewGeneration(
  call: Call,
  stored: StoredGeneration,
): Receipt & z.output<typeof topicView & typeof batchView> {
  const { batch, results: _, ...receipt } = stored;
  const rows = fitForClient(call, stored);
  return { ...(batch ? viewBatch(rows) : rows[0]), ...receipt };
}
