import { cleanUp } from "./clean-up.ts";
import { eventually } from "./eventually.ts";

/** The setting that lets webhooks reach `receiver`. */
export const ALLOW_LOOPBACK = { WEBHOOK_ALLOW: "127.0.0.0/8" };

/** A loopback server that records each request, and answers with what `answer` gives or resolves to. */
export function receiver(answer = (_post) => new Response("ok")) {
  const posts = [];
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(request) {
      const { pathname, search } = new URL(request.url);
      const post = { path: pathname + search, headers: request.headers.toJSON(), body: await request.text() };
      posts.push(post);
      return answer(post);
    },
  });
  const stop = () => void server.stop(true);
  cleanUp(stop);
  return {
    url: `http://127.0.0.1:${server.port}`,
    posts,
    stop,
    /** Resolves with the request of this number, from 1. */
    post: (number) => eventually(() => posts[number - 1]),
  };
}
