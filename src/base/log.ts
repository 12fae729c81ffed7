import { AppError } from "./errors.ts";

export const LOG_LEVELS = ["info", "warn", "error", "off"] as const;
type Level = (typeof LOG_LEVELS)[number];

/** Ids, names of ours, counts and codes only: never a key or a user's text. */
type Fields = Record<string, string | number | boolean | undefined>;

export interface Log {
  info(event: string, fields?: Fields): void;
  warn(event: string, fields?: Fields): void;
  /** Records an unexpected error, and gives the refusal that a caller may see. An `AppError` passes through. */
  failure(event: string, error: unknown, fields?: Fields): AppError;
  flush(): void;
}

const FLUSH_MS = 50;
/** SQLite reports a quota or a file-size limit as a failed write. */
const OUT_OF_SPACE = /^(SQLITE_FULL|SQLITE_IOERR_WRITE|ENOSPC|EDQUOT|EFBIG)$|database or disk is full/;

/** An error's message may quote a query's parameters, so only its kind and its frames are kept. */
function describe(error: unknown): Fields {
  if (!(error instanceof Error)) return { error: typeof error };
  const code = "code" in error ? String(error.code) : undefined;
  const frames = (error.stack ?? "").replace(error.message, "").match(/^ +at .*$/gm) ?? [];
  return { error: error.name, code, stack: frames.slice(0, 8).join("\n") };
}

export function createLog(level: Level, write: (lines: string) => void): Log {
  let pending = "";
  let stamp = { at: 0, time: "" };
  const flush = (): void => {
    if (pending) write(pending);
    pending = "";
  };
  const record = (at: Level, event: string, fields?: Fields): void => {
    if (LOG_LEVELS.indexOf(at) < LOG_LEVELS.indexOf(level)) return;
    // One write for many calls: a system call for each would cost more than most calls do.
    if (!pending) setTimeout(flush, FLUSH_MS);
    const now = Date.now();
    if (now !== stamp.at) stamp = { at: now, time: new Date(now).toISOString() };
    pending += `${JSON.stringify({ time: stamp.time, level: at, event, ...fields })}\n`;
  };
  return {
    info: (event, fields) => record("info", event, fields),
    warn: (event, fields) => record("warn", event, fields),
    failure(event, error, fields) {
      if (error instanceof AppError) return error;
      const description = describe(error);
      record("error", event, { ...fields, ...description });
      if (OUT_OF_SPACE.test(String(description.code)) || OUT_OF_SPACE.test(String(error))) {
        const message = "The server's disk is full, so nothing was stored or charged. Ask the operator to free space.";
        return new AppError("configuration_unavailable", message, { reason: "disk_full" });
      }
      return new AppError("internal", "The server failed. Try again, or give the operator this request_id.");
    },
    flush,
  };
}
