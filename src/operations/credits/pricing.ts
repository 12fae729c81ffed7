import * as z from "zod";
import { hasModel, hasPayments } from "../../base/settings.ts";
import {
  CREDIT_PACKS,
  MODE_PRICES,
  PRICE_PER_REMIX_VARIANT,
  PRICE_PER_SCORED_TEXT,
  USD_CENTS_PER_CREDIT,
  WRITING_MODES,
  type WritingMode,
} from "../../services/credits/prices.ts";
import { defineOperation } from "../define.ts";

const EXPECTED_WAIT: Record<WritingMode, string> = {
  instant: "under a second",
  smart: "one model call, often 5 to 30 seconds",
  research: "several model calls, often 30 to 120 seconds",
};

const modePrice = z.object({
  base: z.int(),
  per_hook: z.int(),
  formula: z.string(),
  expected_wait: z.string(),
  available: z.boolean().describe("False for a model mode where the operator has configured no model."),
});

export const pricing = defineOperation({
  name: "pricing",
  title: "See the prices",
  description: `Gives the price in credits of each mode and charged operation, which modes this server can run, and the
    packs that create_checkout sells if payments_enabled. Whatever is not listed is free, and so is a failed call. For
    waits measured on this server, use get_estimates.`,
  route: "GET /v1/pricing",
  access: "public",
  effect: "reads",
  input: z.strictObject({}),
  output: z.object({
    unit: z.string(),
    pricing_modes: z.record(z.string(), modePrice),
    operations: z.record(z.string(), z.object({ credits: z.int(), per: z.string() })),
    expected_wait: z.record(z.string(), z.string()),
    signup_grant: z.int().describe("0 where new accounts are unlimited."),
    credit_packs: z.array(z.object({ pack: z.int(), credits: z.int(), usd_cents: z.int() })),
    usd_per_credit: z.number(),
    payments_enabled: z.boolean(),
    low_balance_threshold: z.int(),
  }),
  example: {},
  run(_input, { settings }) {
    const modes = WRITING_MODES.map((mode): [WritingMode, z.output<typeof modePrice>] => {
      const { base, perHook } = MODE_PRICES[mode];
      const formula = `${base > 0 ? `${base} + ` : ""}${perHook} * count`;
      const available = mode === "instant" || hasModel(settings);
      return [mode, { base, per_hook: perHook, formula, expected_wait: EXPECTED_WAIT[mode], available }];
    });
    const perText = { credits: PRICE_PER_SCORED_TEXT, per: "text" };
    return {
      unit: "credits",
      pricing_modes: Object.fromEntries(modes),
      operations: {
        score_hook: perText,
        score_hooks_batch: perText,
        save_hooks: perText,
        remix_hook: { credits: PRICE_PER_REMIX_VARIANT, per: "variant" },
      },
      expected_wait: EXPECTED_WAIT,
      signup_grant: settings.SIGNUP_CREDITS === "unlimited" ? 0 : settings.SIGNUP_CREDITS,
      credit_packs: CREDIT_PACKS.map((pack) => ({ pack, credits: pack, usd_cents: pack * USD_CENTS_PER_CREDIT })),
      usd_per_credit: USD_CENTS_PER_CREDIT / 100,
      payments_enabled: hasPayments(settings),
      low_balance_threshold: settings.LOW_BALANCE,
    };
  },
});
