import type { Command } from "commander";
import type * as z from "zod";
import type { accountView } from "../../../operations/admin/account-view.ts";
import { adminCreateAccount } from "../../../operations/admin/create-account.ts";
import { adminGetStatus } from "../../../operations/admin/get-status.ts";
import { adminGrantCredits } from "../../../operations/admin/grant-credits.ts";
import { adminIssueKey } from "../../../operations/admin/issue-key.ts";
import { adminListAccounts } from "../../../operations/admin/list-accounts.ts";
import { adminReplaceKey } from "../../../operations/admin/replace-admin-key.ts";
import { adminUpdateAccount } from "../../../operations/admin/update-account.ts";
import type { Operation } from "../../../operations/define.ts";
import { isRecord } from "../../../operations/parse-input.ts";
import type { Host } from "../host.ts";
import { printJson, printLine, printTable } from "../print.ts";
import { type TargetOptions, withCalls } from "../with-calls.ts";

interface Action {
  /** Its arguments are the operation's fields of the same names. */
  usage: string;
  summary: string;
  operation: Operation;
  /** Likewise. */
  options?: Record<string, string>;
  fixed?: object;
}

const ACTIONS: Action[] = [
  { usage: "status", summary: "queue, model and storage health", operation: adminGetStatus },
  {
    usage: "accounts [search]",
    summary: "list accounts",
    operation: adminListAccounts,
    options: { "--limit <number>": "rows to show (default 50)", "--offset <number>": "rows to skip" },
  },
  {
    usage: "create <name>",
    summary: "create an account and print its first key",
    operation: adminCreateAccount,
    options: {
      "--email <address>": "for your records",
      "--credits <number>": "its starting balance",
      "--unlimited": "never debit it",
    },
  },
  { usage: "grant <account_id> <amount>", summary: "add credits", operation: adminGrantCredits },
  {
    usage: "suspend <account_id>",
    summary: "stop an account",
    operation: adminUpdateAccount,
    fixed: { suspended: true },
  },
  {
    usage: "resume <account_id>",
    summary: "lift a suspension",
    operation: adminUpdateAccount,
    fixed: { suspended: false },
  },
  {
    usage: "unlimited <account_id>",
    summary: "stop debiting an account",
    operation: adminUpdateAccount,
    fixed: { unlimited: true },
  },
  {
    usage: "metered <account_id>",
    summary: "debit it again",
    operation: adminUpdateAccount,
    fixed: { unlimited: false },
  },
  {
    usage: "new-key <account_id>",
    summary: "make an API key for an account, or for `owner`",
    operation: adminIssueKey,
  },
  { usage: "new-admin-key", summary: "replace the admin key", operation: adminReplaceKey },
];

function printAccounts(accounts: Array<z.output<typeof accountView>>, total: unknown): void {
  const rows = accounts.map((one) => [
    one.account_id,
    one.name,
    one.unlimited ? "unlimited" : one.credits,
    one.suspended ? "suspended" : "active",
  ]);
  printTable(["account", "name", "credits", "status"], rows);
  printLine(`${accounts.length} of ${total}`);
}

function printFields(fields: Record<string, unknown>, within = ""): void {
  for (const [name, value] of Object.entries(fields)) {
    if (isRecord(value)) printFields(value, `${within}${name}.`);
    else printLine(`${within}${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`);
  }
}

export function adminCommand(program: Command, host: Host): void {
  const admin = program
    .command("admin")
    .description("manage accounts and keys, and see the server's health")
    .option("--url <url>", "call a server with VHGENGINE_ADMIN_KEY, in place of the local data")
    .option("--json", "print the reply as JSON");
  for (const { usage, summary, operation, options = {}, fixed } of ACTIONS) {
    const command = admin.command(usage).description(summary);
    for (const [flag, meaning] of Object.entries(options)) command.option(flag, meaning);
    command.action(async () => {
      const target = admin.opts<TargetOptions>();
      const named = command.registeredArguments.map((argument, index) => [argument.name(), command.args[index]]);
      const fields = { ...Object.fromEntries(named), ...command.opts(), ...fixed };
      const reply = await withCalls(host, target, (call) => call<Record<string, unknown>>(operation, fields));
      if (target.json) printJson(reply);
      else if (Array.isArray(reply.accounts)) printAccounts(reply.accounts, reply.total);
      else printFields(reply);
    });
  }
}
