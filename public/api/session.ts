import { computed } from "@preact/signals";
import { stored } from "./stored.ts";

const tabKey = stored("key", "");
const deviceKey = stored("key", "", localStorage);

export const apiKey = computed(() => tabKey.value || deviceKey.value);
export const adminKey = stored("admin-key", "");
/** Why the server ended the last session, for the sign-in page. */
export const signedOutBecause = stored("signed-out", "");

export function signIn(key: string, remember: boolean): void {
  signedOutBecause.value = "";
  (remember ? deviceKey : tabKey).value = key;
}

let leaving = false;

/** Reloads, so that the next person at this browser finds nothing of this account's in memory. */
export function signOut(because = ""): void {
  // Calls still under way fail too, and must not replace the first reason.
  if (leaving) return;
  leaving = true;
  sessionStorage.clear();
  deviceKey.value = "";
  signedOutBecause.value = because;
  location.reload();
}
