import { randomUUID } from "node:crypto";

/** Starts with the time, so that new ids land on the last page of an index and a commit touches few pages. */
export function newId(kind: string): string {
  const random = randomUUID();
  return `${kind}_${Date.now().toString(36)}${random.slice(0, 4)}${random.slice(24)}`;
}
