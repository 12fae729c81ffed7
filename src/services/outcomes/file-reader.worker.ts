import { parentPort, workerData } from "node:worker_threads";
import { UnreadableFile } from "../../engine/import/post.ts";
import { readPosts } from "../../engine/import/read-posts.ts";
import { pacer } from "./pacer.ts";
import type { ReaderReply, ReaderTask } from "./read-file.ts";

const { bytes, options }: ReaderTask = workerData;

function answer(reply: ReaderReply, handedOver: Uint8Array<ArrayBuffer>[] = []): void {
  parentPort?.postMessage(
    reply,
    handedOver.map(({ buffer }) => buffer),
  );
}

try {
  const { posts, skipped, ...file } = await readPosts(bytes, options, pacer());
  answer({ ...file, posts: posts.packed, skipped: skipped.packed }, [...posts.packed.pages, ...skipped.packed.pages]);
} catch (error) {
  if (!(error instanceof UnreadableFile)) throw error;
  answer({ refusal: error.message, tooLarge: error.tooLarge });
}
