import { signal } from "@preact/signals";
import type { Platform } from "../../../src/engine/vocabulary.ts";
import { stored } from "../../api/stored.ts";
import type { Context, Hook } from "../../hooks/hook.ts";

export interface Line {
  hook: Hook;
  /** For a line made from another: how, and that line's id and total. */
  origin?: { how: "Remix" | "Edit"; hookId: string; total?: number };
}

export interface Setting {
  platform: Platform;
  context: Context;
}

export interface Sheet extends Setting {
  lines: Line[];
  notes: string[];
  personalized?: boolean;
  charged?: number;
}

interface Written {
  hooks?: Hook[];
  notes?: string[];
  personalized?: boolean;
  credits_charged?: number;
}

/** The hooks on the Studio's table. They were paid for, so a reload keeps them. */
export const sheet = stored<Sheet | null>("sheet", null);
/** A slow call that has become a job. */
export const awaited = stored<(Setting & { jobId: string }) | null>("awaited", null);
/** The ids of the hooks that are ticked for comparing. */
export const ticked = signal<string[]>([]);

export function showHooks({ platform, context }: Setting, written: Written): void {
  const { hooks = [], notes = [], personalized, credits_charged: charged } = written;
  sheet.value = { platform, context, lines: hooks.map((hook) => ({ hook })), notes, personalized, charged };
  ticked.value = [];
}

/** Puts them under the line that they came from, if it is still on the table. */
export function addVariants(parent: Hook, how: "Remix" | "Edit", hooks: readonly Hook[]): void {
  if (!sheet.value) return;
  const variants = hooks.map(
    (hook): Line => ({ hook, origin: { how, hookId: parent.hook_id, total: parent.score?.total } }),
  );
  const lines = sheet.value.lines.flatMap((line) =>
    line.hook.hook_id === parent.hook_id ? [line, ...variants] : line,
  );
  sheet.value = { ...sheet.value, lines };
}
