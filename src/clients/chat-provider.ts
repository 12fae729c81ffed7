import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { APICallError, generateText, type JSONSchema7, type LanguageModel, Output, RetryError } from "ai";
import { SECOND } from "../base/clock.ts";
import type { Settings } from "../base/settings.ts";
import { type FailureReason, ModelFailure } from "./model-failure.ts";

export interface Prompt {
  /** Names the reply's schema. */
  name: string;
  /** Our own words only. */
  instructions: string;
  /** What users wrote, quoted. */
  material: string;
  schema: JSONSchema7;
}

export interface Completion {
  text: string;
  isCutOff: boolean;
  usage: { inputTokens: number; outputTokens: number };
}

interface Deadline {
  signal: AbortSignal;
  msLeft(): number;
  /** Told what the server last refused with, and `undefined` as each try begins. */
  onRefusal(failure?: ModelFailure): void;
}

export type Complete = (prompt: Prompt, deadline: Deadline) => Promise<Completion>;

const ANTHROPIC = { url: "https://api.anthropic.com/v1", maxOutputTokens: 8192 };
const MAX_RESPONSE_BYTES = 2 ** 20;
/** The SDK heeds a Retry-After up to this long, and retries early after a longer one. */
const LONGEST_RETRY_WAIT_MS = 60 * SECOND;
const CONTEXT_OVERFLOW = /context[ _](?:size|length|window)|prompt is too long/i;
const ABOUT_THE_SCHEMA = /response_format|schema|grammar/i;
const BY_STATUS: Record<number, FailureReason> = {
  401: "key_refused",
  403: "key_refused",
  404: "not_found",
  429: "rate_limited",
};

// The SDK would print its warnings among the log's JSON lines.
globalThis.AI_SDK_LOG_WARNINGS = false;

function reasonFor(status: number, body = ""): FailureReason {
  if (status < 400) return "bad_response";
  return (
    BY_STATUS[status] ??
    (CONTEXT_OVERFLOW.test(body) ? "context_too_small" : status < 500 ? "request_refused" : "server_error")
  );
}

function lastError(error: unknown): unknown {
  return RetryError.isInstance(error) ? error.lastError : error;
}

function failureOf(error: unknown): ModelFailure {
  if (error instanceof ModelFailure) return error;
  if (!APICallError.isInstance(error))
    return new ModelFailure(error instanceof TypeError ? "unreachable" : "bad_response");
  const { statusCode: status, isRetryable, responseBody } = error;
  // A connection that drops after the headers has the status 200.
  if (!status || (status === 200 && isRetryable)) return new ModelFailure("unreachable");
  return new ModelFailure(reasonFor(status, responseBody), { status });
}

/** Servers that cannot enforce a schema say so in many ways, most with a plain 400. */
function mayBeAboutTheSchema(error: unknown): boolean {
  if (!APICallError.isInstance(error)) return false;
  const { statusCode = 0, responseBody = "" } = error;
  if (CONTEXT_OVERFLOW.test(responseBody)) return false;
  return statusCode === 400 || statusCode === 422 || (statusCode >= 500 && ABOUT_THE_SCHEMA.test(responseBody));
}

function limitSize(response: Response): Response {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MAX_RESPONSE_BYTES) throw new RangeError("The response is too large.");
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter), response);
}

/** Follows no redirect, which would take the key elsewhere, and lifts Bun's own limit of five silent minutes. */
function fetchWithin({ msLeft, onRefusal }: Deadline): typeof fetch {
  return (async (url, init) => {
    onRefusal();
    const response = await fetch(url, { ...init, redirect: "manual", timeout: false });
    const { status, headers } = response;
    if (status >= 429) onRefusal(new ModelFailure(reasonFor(status), { status }));
    const seconds = Math.ceil(Number(headers.get("retry-after")));
    if (status < 429 || !(seconds * SECOND >= Math.min(msLeft(), LONGEST_RETRY_WAIT_MS))) return limitSize(response);
    await response.body?.cancel();
    throw new ModelFailure(reasonFor(status), { status, retry_after_seconds: seconds });
  }) as typeof fetch;
}

/** Every option is given, so that the SDK reads no address or key from the environment. */
function modelOf(settings: Settings, deadline: Deadline): LanguageModel {
  const { LLM_BASE_URL: baseURL = ANTHROPIC.url, LLM_API_KEY: apiKey = "", LLM_MODEL: name = "" } = settings;
  const options = { baseURL, apiKey, fetch: fetchWithin(deadline) };
  return settings.LLM_PROVIDER === "anthropic"
    ? createAnthropic(options)(name)
    : createOpenAICompatible({ ...options, name: "model", supportsStructuredOutputs: true })(name);
}

/** Fails with a `ModelFailure`, or with the deadline's own reason. */
export function createProvider(settings: Settings): Complete {
  let takesSchemas = true;

  async function send(prompt: Prompt, deadline: Deadline, withSchema: boolean): Promise<Completion> {
    const { name, schema, instructions, material } = prompt;
    // No temperature or token limit is sent: reasoning models refuse the first and need room to think.
    const {
      text,
      reasoningText = "",
      finishReason,
      usage,
    } = await generateText({
      model: modelOf(settings, deadline),
      instructions,
      prompt: material,
      // The reply is taken as text, since much can be read from one that the SDK would refuse as JSON.
      output: {
        ...Output.text(),
        ...(withSchema && { responseFormat: Promise.resolve({ type: "json", name, schema }) }),
      },
      maxOutputTokens: settings.LLM_PROVIDER === "anthropic" ? ANTHROPIC.maxOutputTokens : undefined,
      abortSignal: deadline.signal,
    });
    // A schema keeps some reasoning models from closing their thoughts, so the server files the answer under them.
    const isMisfiled = !text.trim() && finishReason === "stop" && reasoningText.trimStart().startsWith("{");
    return {
      text: isMisfiled ? reasoningText : text,
      isCutOff: finishReason === "length",
      usage: { inputTokens: usage.inputTokens ?? 0, outputTokens: usage.outputTokens ?? 0 },
    };
  }

  return (prompt, deadline) => {
    const withSchema = takesSchemas;
    return send(prompt, deadline, withSchema)
      .catch(async (error) => {
        if (!withSchema || !mayBeAboutTheSchema(lastError(error))) throw error;
        const completion = await send(prompt, deadline, false);
        takesSchemas = false;
        return completion;
      })
      .catch((error) => {
        deadline.signal.throwIfAborted();
        throw failureOf(lastError(error));
      });
  };
}
