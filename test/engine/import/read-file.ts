import { readPosts } from "../../../src/engine/import/read-posts.ts";

/** The file as it is read, with its lists as arrays. */
export async function readFile(bytes, options) {
  const file = await readPosts(bytes, options);
  return { ...file, posts: [...file.posts], skipped: [...file.skipped] };
}
