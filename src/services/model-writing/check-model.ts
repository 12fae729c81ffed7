import { onlyModelFailure } from "../../clients/model-failure.ts";
import type { Services } from "../services.ts";
import { askJson } from "./ask-json.ts";
import { draftTask } from "./draft-task.ts";

/** One small real call, since a server's health and model routes answer even to a wrong key. `detail` is safe to show. */
export async function checkModel({
  model,
  settings,
}: Pick<Services, "model" | "settings">): Promise<{ ok: boolean; detail: string }> {
  const began = performance.now();
  const task = draftTask(["check"], { platform: "other" }, 1);
  try {
    await model.consult((consultation) => askJson(consultation, task, { topic: "coffee", platform: "other" }));
    return { ok: true, detail: `${settings.LLM_MODEL} wrote a line in ${Math.round(performance.now() - began)} ms.` };
  } catch (error) {
    const { summary, advice } = onlyModelFailure(error);
    return { ok: false, detail: `${summary} ${advice}` };
  }
}
