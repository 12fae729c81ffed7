import { type Clock, SECOND } from "../base/clock.ts";

export const RATE_WINDOW_SECONDS = 60;

export interface RateWindow {
  limit: number;
  /** Negative once the limit is passed. */
  remaining: number;
  resetEpoch: number;
}

export interface RateLimiter {
  /** Counts `calls` against the subject's window. Undefined when limits are off. */
  take(subject: string, calls?: number): RateWindow | undefined;
}

export function createRateLimiter(limit: number, clock: Clock): RateLimiter {
  // In the order that they opened, which is the order that they close.
  const windows = new Map<string, RateWindow>();
  return {
    take(subject, calls = 1) {
      if (limit === 0) return undefined;
      const now = Math.floor(clock.now() / SECOND);
      for (const [closed, window] of windows) {
        if (window.resetEpoch > now) break;
        windows.delete(closed);
      }
      const window = windows.get(subject) ?? { limit, remaining: limit, resetEpoch: now + RATE_WINDOW_SECONDS };
      window.remaining -= calls;
      windows.set(subject, window);
      return { ...window };
    },
  };
}
