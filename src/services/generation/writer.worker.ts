import { parentPort } from "node:worker_threads";
import { garbageCollector } from "../../base/garbage-collector.ts";
import { personalModel } from "../../engine/learn/personal-model.ts";
import type { PersonalWeights, ScoreContext } from "../../engine/vocabulary.ts";
import { overlayText } from "../../engine/write/overlay/overlay-text.ts";
import { type RemixOptions, remixLine } from "../../engine/write/remix/remix-line.ts";
import { writeHooks } from "../../engine/write/write-hooks.ts";

const TASKS = {
  write: writeHooks,
  remix: (context: ScoreContext, { text, ...options }: RemixOptions & { text: string }) =>
    remixLine(text, context, options),
  overlay: ({ topic }: ScoreContext, texts: readonly string[]) => texts.map((text) => overlayText(text, { topic })),
};
export type Tasks = typeof TASKS;

export interface WriterRequest {
  task: keyof Tasks;
  /** A personal model holds a function, which cannot cross threads, so it comes as its `weights`. */
  context: ScoreContext;
  weights?: PersonalWeights;
  input: unknown;
}

export type WriterReply = { result: unknown } | { error: unknown };

function answer({ task, context, weights, input }: WriterRequest): WriterReply {
  try {
    return {
      result: TASKS[task]({ ...context, personal: weights && personalModel(weights) } as never, input as never),
    };
  } catch (error) {
    return { error };
  }
}

const tidyUp = garbageCollector({ recent: 8, all: 128 });
parentPort?.on("message", (request: WriterRequest) => {
  parentPort?.postMessage(answer(request));
  tidyUp();
});
