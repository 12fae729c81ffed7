import { inTurn } from "../../base/in-turn.ts";
import { lazy } from "../../base/lazy.ts";
import { hasModel } from "../../base/settings.ts";
import { onlyModelFailure } from "../../clients/model-failure.ts";
import type { Written } from "../../engine/vocabulary.ts";
import { type Call, isMcp } from "../call.ts";
import type { Receipt } from "../credits/ledger.ts";
import { commitPaid, type Finished, holdCredits, runUnderHold } from "../credits/paid-work.ts";
import { PRICE_PER_REMIX_VARIANT } from "../credits/prices.ts";
import type { Scoring } from "../hooks/scoring.ts";
import { findProfile } from "../profiles/find-profile.ts";
import { storedVariants } from "./earlier-lines.ts";
import { MCP_DEADLINE_MS } from "./generate.ts";

export interface Remix extends Scoring {
  text: string;
  count: number;
  targetArchetype?: string;
}

export type Remixed = Written & { promptVersion?: string };

const loadModelRemixer = lazy(() => import("../model-writing/remix-with-model.ts"));

function byGrammar({ writer, store, accountId }: Call, asked: Remix): Promise<Written> {
  const { text, context, count, targetArchetype, profileId } = asked;
  const exclude = new Set(storedVariants(store.db, { accountId, profileId, topic: context.topic }));
  return writer("remix", context, { text, count, targetArchetype, exclude });
}

async function byModel(call: Call, asked: Remix, signal: AbortSignal): Promise<Remixed> {
  const { text: original, context, profileId, count, targetArchetype } = asked;
  const voice = profileId ? findProfile(call.store.db, call.accountId, profileId)?.voice : undefined;
  const brief = {
    ...context,
    topic: context.topic ?? "",
    original,
    count,
    archetypes: targetArchetype ? [targetArchetype] : undefined,
    style: voice?.style,
    audience: voice?.audience,
    creator: voice?.creator,
    voice_examples: voice?.examples?.filter((example) => example !== original),
  };
  const { remixWithModel } = await loadModelRemixer();
  // A remix cannot become a job, so it must answer before an MCP client gives up.
  const atMostMs = isMcp(call.origin.transport) ? MCP_DEADLINE_MS : undefined;
  call.origin.progress?.("draft", 10);
  try {
    return await call.model.consult((model) => remixWithModel(model, brief), { signal, atMostMs });
  } catch (error) {
    const { summary } = onlyModelFailure(error);
    const written = await byGrammar(call, asked);
    if (written.hooks.length === 0) throw error;
    return { ...written, notes: [`${summary} So this fell back to the built-in remixer.`, ...written.notes] };
  }
}

/** Remixes with the model where there is one, then stores and charges what `finish` makes of the variants. */
export async function remix<Reply extends object>(
  call: Call,
  asked: Remix,
  finish: (remixed: Remixed) => Finished<Reply>,
): Promise<Reply & Receipt> {
  if (!hasModel(call.settings)) {
    // In turn, so that each remix of a line skips the variants that the one before it stored.
    const line = `remix ${call.accountId} ${asked.text}`;
    return inTurn(line, async () => commitPaid(call, finish(await byGrammar(call, asked))));
  }
  const holdId = await holdCredits(call, asked.count * PRICE_PER_REMIX_VARIANT);
  return runUnderHold(call, call, holdId, async (signal) => finish(await byModel(call, asked, signal)));
}
