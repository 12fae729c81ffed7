import { systemClock } from "../../base/clock.ts";
import { createLog } from "../../base/log.ts";
import { hasModel, type Settings } from "../../base/settings.ts";
import { createChatModel } from "../../clients/chat-model.ts";
import type { Prompt } from "../../clients/chat-provider.ts";
import { ModelFailure } from "../../clients/model-failure.ts";
import { type Finding, ok, skip } from "./finding.ts";

const PROMPT: Prompt = {
  name: "check",
  instructions: 'This is a connection check. Reply with the JSON object {"ready": true} and nothing else.',
  material: JSON.stringify({ question: "Are you ready?" }),
  schema: {
    type: "object",
    properties: { ready: { type: "boolean" } },
    required: ["ready"],
    additionalProperties: false,
  },
};

/** A chat call through the server's own client: a health route or a model list answers even to a wrong key. */
export async function checkModel(settings: Settings): Promise<Finding> {
  if (!hasModel(settings)) return skip("None is set, so hooks are written in instant mode.");
  const ignore = (): void => undefined;
  const model = createChatModel(settings, systemClock, createLog("off", ignore), ignore);
  const began = performance.now();
  const { text } = await model.consult((ask) => ask(PROMPT));
  if (!text.trim()) throw new ModelFailure("empty_reply");
  return ok(`${settings.LLM_MODEL} answered a chat call in ${Math.round(performance.now() - began)} ms.`);
}
