import { AppError } from "../base/errors.ts";

/** Our own words for each way that a model fails. A provider's may quote the key or the prompt, so none is passed on. */
const CAUSES = {
  timeout: "The model did not answer in time",
  unreachable: "The model server could not be reached, or it dropped the connection",
  key_refused: "The model server refused the operator's key",
  not_found: "The model server has no such model or address",
  rate_limited: "The model server is limiting calls",
  server_error: "The model server is busy or failing",
  context_too_small: "The prompt did not fit the model's context",
  request_refused: "The model server refused the request",
  bad_response: "The model server's answer was not a chat reply",
  empty_reply: "The model's reply was empty",
  cut_off: "The model ran out of tokens before it finished a hook",
  unreadable_reply: "The model's reply held no hooks in the form asked for",
  no_usable_hooks: "None of the model's lines passed the checks",
} as const;
export type FailureReason = keyof typeof CAUSES;

const ADVICE: Partial<Record<FailureReason, string>> = {
  timeout: "Try again, or ask the operator to raise VHGENGINE_LLM_TIMEOUT_SECONDS",
  unreachable: "Try again, or ask the operator to check the server at VHGENGINE_LLM_BASE_URL",
  key_refused: "Ask the operator to check VHGENGINE_LLM_API_KEY",
  not_found: "Ask the operator to check VHGENGINE_LLM_MODEL and VHGENGINE_LLM_BASE_URL, which usually ends in /v1",
  context_too_small: "Ask the operator to give the model a context of VHGENGINE_LLM_CONTEXT_TOKENS",
  request_refused: "Ask the operator to read the model server's log",
  bad_response: "Ask the operator to check VHGENGINE_LLM_BASE_URL and VHGENGINE_LLM_PROVIDER",
  cut_off: "Try again, or ask the operator to give the model a larger context",
  no_usable_hooks: "Try again, with more facts or fewer restrictions",
};

export class ModelFailure extends AppError {
  /** The cause alone, as one sentence. */
  readonly summary: string;
  readonly advice: string;

  constructor(
    readonly reason: FailureReason,
    details: { status?: number; retry_after_seconds?: number; dropped?: string } = {},
  ) {
    const aside = details.status ? `HTTP ${details.status}` : details.dropped;
    const summary = `${CAUSES[reason]}${aside ? ` (${aside})` : ""}.`;
    const advice = `${ADVICE[reason] ?? "Try again shortly"}.`;
    super("model_unavailable", `${summary} Nothing was charged. ${advice} Writing in mode "instant" needs no model.`, {
      reason,
      ...details,
    });
    this.summary = summary;
    this.advice = advice;
  }
}

/** For `catch`, where work can go on without the model but not past any other error. */
export function onlyModelFailure(error: unknown): ModelFailure {
  if (error instanceof ModelFailure) return error;
  throw error;
}
