export const SCORER_VERSION = "1";

/** Two totals nearer than this are too close to call. */
export const CLOSE_CALL_GAP = 3;

export const DISCLAIMER =
  "Validated on headline A/B tests. Use it to compare lines for the same post; it is not a forecast of views.";
