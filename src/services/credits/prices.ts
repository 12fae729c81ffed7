export const WRITING_MODES = ["instant", "smart", "research"] as const;
export type WritingMode = (typeof WRITING_MODES)[number];

export const MODE_PRICES: Record<WritingMode, { base: number; perHook: number }> = {
  instant: { base: 0, perHook: 1 },
  smart: { base: 0, perHook: 2 },
  research: { base: 10, perHook: 4 },
};
export const PRICE_PER_SCORED_TEXT = 1;
export const PRICE_PER_REMIX_VARIANT = 1;

export const USD_CENTS_PER_CREDIT = 1;
export const CREDIT_PACKS = [500, 1000, 2500, 5000, 10_000] as const;

/** Only what is returned is charged, so no hooks cost nothing in any mode. */
export function priceOfHooks(mode: WritingMode, count: number): number {
  const { base, perHook } = MODE_PRICES[mode];
  return count === 0 ? 0 : base + perHook * count;
}
