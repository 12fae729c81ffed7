import { once } from "node:events";
import { MINUTE } from "../../base/clock.ts";
import { AppError } from "../../base/errors.ts";
import { inTurn } from "../../base/in-turn.ts";
import { runtime } from "../../base/runtime/runtime.ts";
import { type Packed, PackedList } from "../../engine/import/packed-list.ts";
import type { PostFile, ReadOptions } from "../../engine/import/post.ts";
import type { Services } from "../services.ts";

const LARGE_FILE_BYTES = 2 ** 20;

export interface ReaderTask {
  bytes: Uint8Array;
  options: ReadOptions;
}

export type ReaderReply =
  { format: string; notes: string[]; posts: Packed; skipped: Packed } | { refusal: string; tooLarge: boolean };

/** Reads a file on a thread of its own, since the parsers do not pause. One at a time, to bound the memory. */
export async function readFile({ fileReader }: Services, task: ReaderTask): Promise<PostFile> {
  const reply = await inTurn("file reader", async (): Promise<ReaderReply> => {
    // What an earlier import left would otherwise still be there at this one's peak.
    if (task.bytes.length > LARGE_FILE_BYTES) runtime.collectGarbage("all");
    const { Worker } = await import("node:worker_threads");
    const deadline = AbortSignal.timeout(MINUTE);
    const worker = new Worker(fileReader, { workerData: task });
    try {
      return (await once(worker, "message", { signal: deadline }))[0];
    } catch (error) {
      if (!deadline.aborted) throw error;
      return {
        refusal: "The file took more than a minute to read. Save its table as CSV, or split it.",
        tooLarge: true,
      };
    } finally {
      await worker.terminate();
    }
  });
  if ("refusal" in reply) {
    throw new AppError("invalid_request", reply.refusal, { reason: reply.tooLarge ? "too_large" : "unreadable_file" });
  }
  return { ...reply, posts: new PackedList(reply.posts), skipped: new PackedList(reply.skipped) };
}
