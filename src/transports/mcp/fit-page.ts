import { MCP_REPLY_CHARACTERS } from "../../operations/hooks/generation-view.ts";

/** Shortens a list's page that a client would cut. Its `limit` then says how many rows came, so paging still works. */
export function fitPage(reply: object): object {
  if (!("limit" in reply && "total" in reply)) return reply;
  const [name, rows] = Object.entries(reply).find(([, value]) => Array.isArray(value)) ?? [];
  if (!name || !Array.isArray(rows)) return reply;
  let room = MCP_REPLY_CHARACTERS;
  const firstOver = rows.findIndex((row: object) => {
    room -= JSON.stringify(row).length;
    return room < 0;
  });
  return firstOver > 0 ? { ...reply, [name]: rows.slice(0, firstOver), limit: firstOver } : reply;
}
