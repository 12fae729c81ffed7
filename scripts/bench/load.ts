import { connect } from "node:net";
import { quantile } from "simple-statistics";

export const CONNECTIONS = 32;

export interface Work {
  /** The next request: its method and path, and its JSON body. */
  next(): [route: string, body?: object];
  /** More header lines, each with its line end. */
  headers?: string;
  /** Text that every right reply holds. */
  expected: string;
}

export interface Target {
  port: number;
  key?: string;
}

export interface Measured {
  calls: number;
  perSecond: number;
  medianMs: number;
  p99Ms: number;
}

function encode({ port, key }: Target, { next, headers: more = "" }: Work): string {
  const [route, body] = next();
  const json = body ? JSON.stringify(body) : "";
  const content = body ? `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(json)}\r\n` : "";
  const headers = `Host: 127.0.0.1:${port}\r\nAuthorization: Bearer ${key}\r\nAccept: application/json, text/event-stream`;
  return `${route} HTTP/1.1\r\n${headers}\r\n${more}${content}\r\n${json}`;
}

/** On a plain socket: an HTTP client costs more than a bare route does, and would flatter every ratio. */
function callUntil(target: Target, work: Work, isOver: () => boolean, times: number[]): Promise<void> {
  return new Promise((resolve, reject) => {
    const socket = connect({ host: "127.0.0.1", port: target.port, noDelay: true }, send);
    let reply = "";
    let sentAt = 0;
    function send(): void {
      const request = encode(target, work);
      reply = "";
      sentAt = performance.now();
      socket.write(request);
    }
    socket.on("error", reject).on("close", () => reject(new Error("The server closed a connection.")));
    socket.on("data", (bytes) => {
      reply += bytes.toString("latin1");
      const length = /content-length: (\d+)/i.exec(reply)?.[1];
      if (!length || reply.length < reply.indexOf("\r\n\r\n") + 4 + Number(length)) return;
      times.push(performance.now() - sentAt);
      if (!reply.startsWith("HTTP/1.1 200") || !reply.includes(work.expected)) {
        socket.destroy(new Error(`A wrong reply: ${reply.slice(0, 900)}`));
      } else if (isOver()) {
        resolve();
        socket.destroy();
      } else send();
    });
  });
}

/** Keeps each connection busy until `over` settles, and checks every reply. */
export async function load(
  target: Target,
  work: Work,
  over: Promise<unknown>,
  connections = CONNECTIONS,
): Promise<Measured> {
  let isOver = false;
  const ended = over.finally(() => {
    isOver = true;
  });
  const times: number[] = [];
  const began = performance.now();
  await Promise.all([
    ended,
    ...Array.from({ length: connections }, () => callUntil(target, work, () => isOver, times)),
  ]);
  const perSecond = (1000 * times.length) / (performance.now() - began);
  return { calls: times.length, perSecond, medianMs: quantile(times, 0.5), p99Ms: quantile(times, 0.99) };
}
