import * as z from "zod";
import { SECOND } from "../../base/clock.ts";
import { raceAbort } from "../../base/race-abort.ts";
import { currentCaller } from "../../services/accounts/authenticate.ts";
import { closeAccount } from "../../services/accounts/close-account.ts";
import { eraseAccount } from "../../services/upkeep/erase-account.ts";
import { defineOperation } from "../define.ts";

/** Well inside the time after which clients give up; a retry would find its key gone. */
const WAIT_FOR_ERASURE_MS = 20 * SECOND;

const RETAINED = [
  "The ledger and any orders: ids, amounts and times, with none of your text.",
  "The operator's backups, until they are replaced or deleted.",
];
const ERASED = "The account is deleted: its keys have stopped and its content is gone.";
const ERASING = "The account is deleted and its keys have stopped. The server is still erasing its content.";
const NEW_OWNER =
  " It was the owner account, so an empty one has taken its place. For a key, run `vhgengine call create_key` on the server.";

export const deleteAccount = defineOperation({
  name: "delete_account",
  title: "Delete the account",
  description: `Deletes this account for good: every key stops at once, unfinished jobs end uncharged, and its hooks,
    outcomes, profiles, tags, webhook and name are erased. Unspent credits are lost. It cannot be undone, so ask the
    person you work for first, and save a copy with export_usage. To end only one key, use revoke_key.`,
  route: "DELETE /v1/account",
  access: "admin",
  effect: "destroys",
  input: z.strictObject({ confirm: z.enum(["delete"]).describe('Must be "delete".') }),
  output: z.object({
    deleted: z.boolean(),
    note: z.string(),
    retained: z.array(z.string()).describe("What outlives the account."),
  }),
  example: { confirm: "delete" },
  async run(_input, call) {
    const { accountId, requestId, origin, log } = call;
    const { wasOwner } = await call.store.write((tx) => {
      currentCaller(tx, call, "admin");
      return closeAccount(call, tx, accountId, requestId);
    });
    // The deletion stands whatever happens here, and a server's schedule finishes what is left.
    const erasing = eraseAccount(call, accountId).catch((error) => void log.failure("erasure_failed", error));
    const erased = await (origin.transport === "cli"
      ? erasing
      : raceAbort(erasing, AbortSignal.timeout(WAIT_FOR_ERASURE_MS)).catch(() => false));
    return { deleted: true, note: (erased ? ERASED : ERASING) + (wasOwner ? NEW_OWNER : ""), retained: RETAINED };
  },
});
