export const HTTP_STATUS = {
  invalid_request: 400,
  unauthorized: 401,
  insufficient_credits: 402,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  idempotency_conflict: 409,
  rate_limited: 429,
  internal: 500,
  model_unavailable: 502,
  payments_disabled: 503,
  configuration_unavailable: 503,
} as const;
export type ErrorCode = keyof typeof HTTP_STATUS;

export interface ErrorBody {
  code: ErrorCode;
  message: string;
  details: Record<string, unknown>;
  request_id: string;
}

/** A refusal that the caller may read: its message names the cause and the next step. */
export class AppError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }

  get status(): number {
    return this.details.reason === "too_large" ? 413 : HTTP_STATUS[this.code];
  }

  body(requestId: string): ErrorBody {
    return { code: this.code, message: this.message, details: this.details, request_id: requestId };
  }
}

export function invalidField(field: string, problem: string, details: Record<string, unknown> = {}): AppError {
  return new AppError("invalid_request", `${field}: ${problem}`, { field, ...details });
}

export function tooLarge(what: string, maxBytes: number): AppError {
  const message = `${what} is over the limit of ${maxBytes / 2 ** 20} MB. Send less at a time.`;
  return new AppError("invalid_request", message, { reason: "too_large", max_bytes: maxBytes });
}

/** Says nothing of the id, so that another account's id reads exactly like an unknown one. */
export function notFound(thing: string, listedBy: string): AppError {
  return new AppError("not_found", `This account has no such ${thing}. Call ${listedBy} to see what it has.`);
}
