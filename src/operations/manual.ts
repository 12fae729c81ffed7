import type { Access, Operation } from "./define.ts";

const ACCESS: Record<Access, string> = {
  public: "Needs no key.",
  operator: "Needs the operator's admin key.",
  read: "Needs a key.",
  spend: "Needs a key with the spend scope.",
  admin: "Needs a key with the admin scope.",
};

/** An operation's whole description, as MCP, OpenAPI and the reference give it. */
export function manualOf({ description, cost = "free", access, errors = {} }: Operation): string {
  const refusals = Object.entries(errors).map(([code, when]) => `${code} (${when})`);
  const paragraphs = description.split("\n\n").map((paragraph) => paragraph.replaceAll(/\s+/g, " ").trim());
  const footer = `Cost: ${cost}. ${ACCESS[access]}${refusals.length > 0 ? ` Errors: ${refusals.join("; ")}.` : ""}`;
  return [...paragraphs, footer].join("\n\n");
}
