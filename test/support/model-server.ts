import { createServer } from "node:http";
import { text as readBody } from "node:stream/consumers";
import { cleanUp } from "./clean-up.ts";

export const MODEL_KEY = "sk-model-key-for-tests";

/** Lines that pass every check for any English brief, and differ enough to be returned together. */
export const GOOD_HOOKS = [
  { text: "Is your sourdough dense, or is your kitchen just cold?", archetype: "question" },
  { text: "Stop blaming the starter for a flat loaf.", archetype: "contrarian" },
  { text: "The shaping mistake that feels like being gentle.", archetype: "mistake" },
  { text: "How to tell when dough is ready without a timer.", archetype: "how_to" },
  { text: "Don't slice that bread until it stops crackling.", archetype: "warning" },
  { text: "If your crust goes soft overnight, look at the bag.", archetype: "callout" },
  { text: "Good flavor is decided long before the oven is on.", archetype: "bold_claim" },
  { text: "You're allowed to skip a feeding and still bake well.", archetype: "reassurance" },
];

/** What a capable model would say at each stage. */
export function goodAnswer({ stage, material }) {
  if (stage === "brief") {
    const ideas = ["Temperature matters more than the recipe", "Timers mislead", "Storage ruins good bread"];
    return { tensions: ["They follow the recipe and still fail"], facts: [], angles: ideas };
  }
  if (stage === "judge") {
    return {
      verdicts: material.lines.map(({ id }) => ({ id, reason: `Reason for line ${id}.`, rating: 6, action: "keep" })),
    };
  }
  return { hooks: GOOD_HOOKS };
}

/** An answer that is an HTTP error. Its body quotes the key, as some providers' do. */
export function httpError(status, headers = {}, message = `Provider's own words about ${MODEL_KEY}`) {
  return Response.json({ error: { message, type: "error" } }, { status, headers });
}

/** An answer that closes the connection. */
export const DROP = Symbol("drop");
/** An answer that never comes. */
export const hang = () => new Promise(() => {});

/** An answer with more than content: `message` is merged into the reply's message. */
export function chatReply(message, finishReason = "stop") {
  return Response.json({
    choices: [{ index: 0, message: { role: "assistant", ...message }, finish_reason: finishReason }],
    usage: { prompt_tokens: 100, completion_tokens: 20 },
  });
}

function inProtocol(path, content) {
  if (!path.endsWith("/messages")) return chatReply({ content });
  const usage = { input_tokens: 100, output_tokens: 20 };
  return Response.json({ type: "message", content: [{ type: "text", text: content }], stop_reason: "end_turn", usage });
}

function readRequest({ url: path, headers }, body) {
  const instructions = body.system?.[0].text ?? body.messages[0].content;
  const { content } = body.messages.at(-1);
  const quoted = content[0].text ?? content;
  const stage = instructions.includes('"verdicts"') ? "judge" : instructions.includes('"angles"') ? "brief" : "draft";
  return { path, headers, body, instructions, quoted, stage, material: JSON.parse(quoted) };
}

/**
 * A model on a loopback port, in OpenAI's protocol or Anthropic's. Give `settings` to `testApp` or `serveBinary`.
 * `answer(request, index)` may be slow, and gives the content (text, or a value to send as JSON), a Response or DROP.
 */
export async function modelServer(answer = goodAnswer) {
  const requests = [];
  let arrival = Promise.withResolvers();
  let gate = Promise.withResolvers();
  gate.resolve();

  const server = createServer(async (incoming, outgoing) => {
    const request = readRequest(incoming, JSON.parse(await readBody(incoming)));
    const index = requests.push(request) - 1;
    arrival.resolve();
    arrival = Promise.withResolvers();
    await gate.promise;
    const given = await answer(request, index);
    if (given === DROP) return incoming.socket.destroy();
    const response =
      given instanceof Response
        ? given
        : inProtocol(request.path, typeof given === "string" ? given : JSON.stringify(given));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text());
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  cleanUp(() => {
    server.close();
    server.closeAllConnections();
  });

  return {
    settings: {
      LLM_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
      LLM_MODEL: "test-model",
      LLM_API_KEY: MODEL_KEY,
    },
    requests,
    /** Resolves once this many requests have come in all. */
    async received(count = 1) {
      while (requests.length < count) await arrival.promise;
    },
    /** Requests that come from now on wait for `release`. */
    hold() {
      gate = Promise.withResolvers();
    },
    release: () => gate.resolve(),
  };
}
