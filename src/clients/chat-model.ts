import pLimit from "p-limit";
import { type Clock, SECOND } from "../base/clock.ts";
import { lazy } from "../base/lazy.ts";
import type { Log } from "../base/log.ts";
import { raceAbort } from "../base/race-abort.ts";
import type { Settings } from "../base/settings.ts";
import type { Completion, Prompt } from "./chat-provider.ts";
import { ModelFailure, onlyModelFailure } from "./model-failure.ts";

/** The model, for the length of one brief. */
export interface Consultation {
  ask(prompt: Prompt): Promise<Completion>;
  contextTokens: number;
  /** Collects what the caller should be told. */
  notes: Set<string>;
}

/** Runs `work` under one deadline, which covers its calls, their retries and their waits for a free place. */
export type Consult = <Result>(
  work: (model: Consultation) => Promise<Result>,
  limits?: { signal?: AbortSignal; atMostMs?: number },
) => Promise<Result>;

/** Since this process started. */
interface ModelHealth {
  inFlight: number;
  waiting: number;
  lastSuccessAt?: number;
  lastFailure?: { at: number; cause: string };
}

export interface ChatModel {
  consult: Consult;
  /** For the briefs of one batch. Each waits its turn before its deadline starts, and leaves room for single calls. */
  forBatch(): Consult;
  health(): ModelHealth;
}

/** After this many briefs in a row without an answer, the rest of a batch does not wait out a deadline each. */
const SILENCES_BEFORE_GIVING_UP = 3;
/** Shorter keys are stand-ins such as "ollama", which a hook may well say. */
const SHORTEST_REAL_KEY = 8;

const anyOf = (...signals: Array<AbortSignal | undefined>): AbortSignal =>
  AbortSignal.any(signals.filter((signal) => signal !== undefined));

export function createChatModel(
  settings: Settings,
  clock: Clock,
  log: Log,
  onUsage: (usage: Completion["usage"]) => void,
): ChatModel {
  // The AI SDK takes longer to load than the rest of the program does to start.
  const loadProvider = lazy(async () => (await import("./chat-provider.ts")).createProvider(settings));
  const calls = pLimit(settings.LLM_CONCURRENCY);
  const batchTurns = pLimit(settings.LLM_CONCURRENCY);
  const latest: Pick<ModelHealth, "lastSuccessAt" | "lastFailure"> = {};
  const { LLM_API_KEY: key = "" } = settings;

  /** llama.cpp's parallel calls share one context, and it answers 500 when together they overflow it. */
  async function inTurn(call: () => Promise<Completion>): Promise<Completion> {
    const mayShare = calls.concurrency > 1;
    try {
      return await calls(call);
    } catch (error) {
      const { reason, details } = onlyModelFailure(error);
      if (!mayShare || reason !== "context_too_small" || details.status !== 500) throw error;
      if (calls.concurrency > 1) log.warn("model_calls_serialized");
      calls.concurrency = 1;
      batchTurns.concurrency = 1;
      return calls(call);
    }
  }

  const consult: Consult = async (work, { signal: outer, atMostMs = Number.POSITIVE_INFINITY } = {}) => {
    const complete = await loadProvider();
    const ms = Math.min(atMostMs, settings.LLM_TIMEOUT_SECONDS * SECOND);
    const endsAt = clock.now() + ms;
    const timeout = new AbortController();
    // Where time runs out between retries, the cause is what is being retried.
    let refusal: ModelFailure | undefined;
    const onRefusal = (failure?: ModelFailure): void => {
      refusal = failure;
    };
    const timer = setTimeout(() => timeout.abort(refusal ?? new ModelFailure("timeout")), ms);
    const signal = anyOf(outer, timeout.signal);

    async function call(prompt: Prompt): Promise<Completion> {
      signal.throwIfAborted();
      const completion = await complete(prompt, { signal, onRefusal, msLeft: () => endsAt - clock.now() });
      onUsage(completion.usage);
      const text = key.length < SHORTEST_REAL_KEY ? completion.text : completion.text.replaceAll(key, "[key]");
      return { ...completion, text };
    }

    try {
      const result = await work({
        ask: (prompt) =>
          raceAbort(
            inTurn(() => call(prompt)),
            signal,
          ),
        contextTokens: settings.LLM_CONTEXT_TOKENS,
        notes: new Set(),
      });
      latest.lastSuccessAt = clock.now();
      return result;
    } catch (error) {
      if (error instanceof ModelFailure) {
        latest.lastFailure = { at: clock.now(), cause: error.summary };
        log.warn("model_failed", { reason: error.reason, cause: error.summary });
      }
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };

  function forBatch(): Consult {
    const givenUp = new AbortController();
    let silences = 0;
    return async (work, limits) => {
      const signal = anyOf(limits?.signal, givenUp.signal);
      try {
        const turn = batchTurns(() => {
          signal.throwIfAborted();
          return consult(work, { ...limits, signal });
        });
        const result = await raceAbort(turn, signal);
        silences = 0;
        return result;
      } catch (error) {
        const isSilence = error instanceof ModelFailure && ["timeout", "unreachable"].includes(error.reason);
        silences = isSilence ? silences + 1 : 0;
        if (silences >= SILENCES_BEFORE_GIVING_UP) givenUp.abort(error);
        throw error;
      }
    };
  }

  return { consult, forBatch, health: () => ({ inFlight: calls.activeCount, waiting: calls.pendingCount, ...latest }) };
}
