import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { newId } from "../../base/ids.ts";
import { randomSecret, sha256 } from "../../base/secrets.ts";
import { installation } from "../../store/schema/accounts.ts";
import type { Services } from "../services.ts";
import { newApiKey } from "./keys.ts";
import { openAccount } from "./open-account.ts";

export function newAdminKey(): string {
  return `vhg_admin_${randomSecret()}`;
}

/** Makes the owner account, once. Generated keys go to `terminal` if there is one, and else to a private file. */
export async function firstStart(services: Services, terminal?: (text: string) => void): Promise<void> {
  const { store, settings, log } = services;
  if (store.db.select().from(installation).get()) return;
  const apiKey = settings.OWNER_KEY ?? newApiKey();
  const adminKey = settings.ADMIN_KEY ?? newAdminKey();
  const generated =
    (settings.OWNER_KEY ? "" : `VHGENGINE_OWNER_KEY=${apiKey}\n`) +
    (settings.ADMIN_KEY ? "" : `VHGENGINE_ADMIN_KEY=${adminKey}\n`);

  await store.write((tx) => {
    // Another process may have started at the same moment.
    if (tx.select().from(installation).get()) return;
    const owner = { name: "owner", credits: "unlimited", apiKey, requestId: newId("req") } as const;
    tx.insert(installation)
      .values({ ownerAccountId: openAccount(services, tx, owner), adminKeyHash: sha256(adminKey) })
      .run();
    if (!generated) return;
    if (terminal) {
      store.afterCommit(() => terminal(`First start. Keep these keys: they are shown once.\n${generated}\n`));
      return;
    }
    // Before the commit, so that no crash leaves an account whose keys nobody has.
    const path = join(settings.DATA_DIR, "initial-keys");
    writeFileSync(path, generated, { mode: 0o600, flush: true });
    log.warn("initial_keys_written", { path });
  });
}
