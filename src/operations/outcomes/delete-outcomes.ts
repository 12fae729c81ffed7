import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { invalidField, notFound } from "../../base/errors.ts";
import { inTurn } from "../../base/in-turn.ts";
import type { Call } from "../../services/call.ts";
import { discardImport } from "../../services/outcomes/discard-import.ts";
import { findOutcome } from "../../services/outcomes/find-outcomes.ts";
import { relearn } from "../../services/outcomes/learn.ts";
import { published } from "../../services/outcomes/published.ts";
import { releaseHook } from "../../services/outcomes/write-outcome.ts";
import { imports, outcomes } from "../../store/schema/outcomes.ts";
import { defineOperation } from "../define.ts";
import { id } from "../fields/basic.ts";

const output = z.object({
  deleted: z.int().describe("How many outcomes went."),
  restored: z.int().describe("Outcomes that the import had only updated, now back at their earlier figures."),
  hooks_deleted: z.int().describe("Hooks that the import had made."),
});

async function deleteOne(call: Call, outcomeId: string): Promise<z.infer<typeof output>> {
  const { accountId } = call;
  const { profileId, platform } = await call.store.write((tx) => {
    const row = findOutcome(tx, accountId, outcomeId);
    if (!row || !published(tx, accountId).outcome(row)) throw notFound("outcome", "list_outcomes");
    tx.delete(outcomes).where(eq(outcomes.seq, row.seq)).run();
    releaseHook(call, tx, row.hookId);
    return row;
  });
  await relearn(call, accountId, [profileId], [platform]);
  return { deleted: 1, restored: 0, hooks_deleted: 0 };
}

async function undoImport(call: Call, importId: string): Promise<z.infer<typeof output>> {
  const { store, accountId } = call;
  const own = and(eq(imports.id, importId), eq(imports.accountId, accountId));
  const row = store.db.select().from(imports).where(own).get();
  if (!row) throw notFound("import", "list_outcomes");
  const { deleted, restored, hooksDeleted } = await discardImport(call, row);
  await relearn(call, accountId, row.profileIds);
  return { deleted, restored, hooks_deleted: hooksDeleted };
}

export const deleteOutcomes = defineOperation({
  name: "delete_outcomes",
  title: "Delete an outcome or undo an import",
  description: `Deletes one outcome, or undoes a whole import: the outcomes and hooks that it made go, and posts that it only
    updated get their earlier figures back. Anything reported since stays, with its hook. Insights and the personal score
    follow at once. A hook left with no outcome can expire again.`,
  route: "DELETE /v1/outcomes",
  access: "spend",
  effect: "destroys",
  repeatable: true,
  errors: { not_found: "an unknown outcome or import, or one that has gone already" },
  input: z.strictObject({
    outcome_id: id("From report_outcome or list_outcomes.").optional(),
    import_id: id("From import_outcomes or list_outcomes.").optional(),
  }),
  output,
  example: { outcome_id: "outcome_example" },
  run({ outcome_id, import_id }, call) {
    if (outcome_id && !import_id) return deleteOne(call, outcome_id);
    if (import_id && !outcome_id) return inTurn(`import ${call.accountId}`, () => undoImport(call, import_id));
    throw invalidField("outcome_id", "give either it or import_id, and only one of them.");
  },
});
