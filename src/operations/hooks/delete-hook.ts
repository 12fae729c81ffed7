import { eq } from "drizzle-orm";
import * as z from "zod";
import { deleteHooks } from "../../services/hooks/delete-hooks.ts";
import { requireHook } from "../../services/hooks/find-hook.ts";
import { newestOutcomesOf } from "../../services/outcomes/find-outcomes.ts";
import { relearn } from "../../services/outcomes/learn.ts";
import { hooks } from "../../store/schema/hooks.ts";
import { defineOperation } from "../define.ts";
import { id } from "../fields/basic.ts";

export const deleteHook = defineOperation({
  name: "delete_hook",
  title: "Delete a hook",
  description: `Deletes one hook and its outcomes for good. It also leaves job results and replays, which then list it
    in removed_hook_ids. Its remixes stay, and nothing is refunded. To remove only a wrong outcome, use delete_outcomes.`,
  route: "DELETE /v1/hooks/{hook_id}",
  access: "spend",
  effect: "destroys",
  repeatable: true,
  errors: { not_found: "an unknown hook, or one that has gone already" },
  input: z.strictObject({ hook_id: id("The hook to delete.") }),
  output: z.object({ hook_id: z.string(), deleted: z.boolean() }),
  example: { hook_id: "hook_example" },
  async run({ hook_id }, call) {
    const posts = await call.store.write((tx) => {
      const { seq } = requireHook(tx, call.accountId, hook_id);
      const itsPosts = newestOutcomesOf(tx, hook_id);
      deleteHooks(tx, eq(hooks.seq, seq), 1);
      return itsPosts;
    });
    await relearn(
      call,
      call.accountId,
      posts.map(({ profileId }) => profileId),
    );
    return { hook_id, deleted: true };
  },
});
