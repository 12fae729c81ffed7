import * as z from "zod";
import { SECOND } from "../../base/clock.ts";
import { hasModel } from "../../base/settings.ts";
import { WRITING_MODES, type WritingMode } from "../../services/credits/prices.ts";
import { MCP_DEADLINE_MS } from "../../services/generation/generate.ts";
import { recentWaits, WAITS_KEPT } from "../../services/generation/waits.ts";
import type { Services } from "../../services/services.ts";
import { defineOperation } from "../define.ts";

/** Guesses, shown only until this server has measured a wait of its own. */
const DEFAULTS: Record<WritingMode, { p50_ms: number; p90_ms: number }> = {
  instant: { p50_ms: 20, p90_ms: 300 },
  smart: { p50_ms: 10 * SECOND, p90_ms: 30 * SECOND },
  research: { p50_ms: 45 * SECOND, p90_ms: 120 * SECOND },
};

const estimate = z.object({
  p50_ms: z.int(),
  p90_ms: z.int(),
  samples: z.int().describe("How many waits the figures rest on."),
  source: z.enum(["measured", "default"]),
  available: z.boolean().describe("False for a model mode where the operator has configured no model."),
  advice: z.string(),
});

function advise(available: boolean, p90: number): string {
  if (!available) return "No model is configured. Use instant, or write lines yourself and call save_hooks.";
  if (p90 > MCP_DEADLINE_MS) return "This may outlast a client's timeout. Use start_generate_job and wait_for_job.";
  return `Call generate_hooks and wait. Allow ${Math.max(5, Math.ceil((2 * p90) / SECOND))} seconds.`;
}

function estimateFor({ store, settings }: Services, mode: WritingMode): z.output<typeof estimate> {
  const waits = recentWaits(store.db, settings, mode);
  const percentile = (share: number): number | undefined => waits[Math.ceil(share * waits.length) - 1];
  const p90 = percentile(0.9) ?? DEFAULTS[mode].p90_ms;
  const available = mode === "instant" || hasModel(settings);
  return {
    p50_ms: percentile(0.5) ?? DEFAULTS[mode].p50_ms,
    p90_ms: p90,
    samples: waits.length,
    source: waits.length > 0 ? "measured" : "default",
    available,
    advice: advise(available, p90),
  };
}

export const getEstimates = defineOperation({
  name: "get_estimates",
  title: "See how long each mode takes",
  description: `Gives the median and 90th percentile time to write one brief in each mode, measured on this server's
    last ${WAITS_KEPT} briefs with its present model. Time in the job queue is not counted. Use it to choose between
    generate_hooks and start_generate_job. Until a mode has been used, source is default and the figures are guesses.`,
  route: "GET /v1/estimates",
  access: "public",
  effect: "reads",
  input: z.strictObject({}),
  output: z.object({ op: z.string(), modes: z.record(z.string(), estimate) }),
  example: {},
  run: (_input, call) => ({
    op: "generate_hooks",
    modes: Object.fromEntries(WRITING_MODES.map((mode) => [mode, estimateFor(call, mode)])),
  }),
});
