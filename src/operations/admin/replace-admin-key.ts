import * as z from "zod";
import { AppError } from "../../base/errors.ts";
import { sha256 } from "../../base/secrets.ts";
import { newAdminKey } from "../../services/accounts/first-start.ts";
import { installation } from "../../store/schema/accounts.ts";
import { defineOperation } from "../define.ts";

export const adminReplaceKey = defineOperation({
  name: "admin_replace_key",
  title: "Replace the admin key",
  description: `Makes a new admin key, shown this once. The old one stops at once, on a running server too. From the
    command line on the server this needs no key, so it is the way back in.`,
  route: "POST /v1/admin/key",
  access: "operator",
  effect: "destroys",
  errors: { conflict: "the admin key is set by VHGENGINE_ADMIN_KEY" },
  input: z.strictObject({}),
  output: z.object({ admin_key: z.string() }),
  example: {},
  async run(_input, { settings, store }) {
    if (settings.ADMIN_KEY) {
      throw new AppError(
        "conflict",
        "The admin key comes from VHGENGINE_ADMIN_KEY. Change or unset that variable, and restart.",
      );
    }
    const key = newAdminKey();
    await store.write((tx) =>
      tx
        .update(installation)
        .set({ adminKeyHash: sha256(key) })
        .run(),
    );
    return { admin_key: key };
  },
});
