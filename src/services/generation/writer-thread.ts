import type { Worker } from "node:worker_threads";
import type { Tasks, WriterReply, WriterRequest } from "./writer.worker.ts";

export type WriterThread = <Task extends keyof Tasks>(
  task: Task,
  ...given: Parameters<Tasks[Task]>
) => Promise<ReturnType<Tasks[Task]>>;

/**
 * Runs the built-in writer on a thread of its own, one task after another, so that no other call waits while it loads
 * its grammar or writes. The thread starts with the first task, and again after it has died.
 */
export function createWriterThread(file: URL): WriterThread {
  const waiting: Array<PromiseWithResolvers<never>> = [];
  let thread: Promise<Worker> | undefined;

  async function start(): Promise<Worker> {
    const { Worker } = await import("node:worker_threads");
    const worker = new Worker(file);
    let fault: unknown = new Error("The writer's thread ended.");
    worker.on("message", (reply: WriterReply) => {
      const asker = waiting.shift();
      if (waiting.length === 0) worker.unref();
      if ("error" in reply) asker?.reject(reply.error);
      else asker?.resolve(reply.result as never);
    });
    worker.on("error", (error) => {
      fault = error;
    });
    worker.on("exit", () => {
      thread = undefined;
      for (const asker of waiting.splice(0)) asker.reject(fault);
    });
    return worker;
  }

  return async (task, ...[{ personal, ...context }, input]) => {
    thread ??= start();
    const worker = await thread;
    const asker = Promise.withResolvers<never>();
    worker.postMessage({ task, context, weights: personal?.weights, input } satisfies WriterRequest);
    worker.ref();
    waiting.push(asker);
    return asker.promise;
  };
}
