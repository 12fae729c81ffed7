import { parentPort, workerData } from "node:worker_threads";
import { UnreadableFile } from "../../engine/import/post.ts";
import { readPosts } from "../../engine/import/read-posts.ts";
import type { ReaderReply, ReaderTask } from "./read-file.ts";

const ROWS_A_PART = 250;

/** The main thread would have to take one large value in at once; it can parse these a little at a time. */
function inParts(rows: readonly object[]): string[] {
  return Array.from({ length: Math.ceil(rows.length / ROWS_A_PART) }, (_, part) =>
    JSON.stringify(rows.slice(part * ROWS_A_PART, (part + 1) * ROWS_A_PART)),
  );
}

async function answer({ bytes, options }: ReaderTask): Promise<ReaderReply> {
  try {
    const file = await readPosts(bytes, options);
    return { ...file, posts: inParts(file.posts), skipped: inParts(file.skipped) };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return { refusal: error.message, tooLarge: error.tooLarge };
  }
}

parentPort?.postMessage(await answer(workerData));
