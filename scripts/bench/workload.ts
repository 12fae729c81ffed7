import type { Work } from "./load.ts";

const words = (list: string): string[] => list.split(", ");

const KINDS = words(
  "cheap, used, homemade, electric, vintage, portable, wooden, budget, custom, frozen, organic, outdoor, small, heavy, foldable, secondhand, modern, seasonal, wireless, handmade, ceramic, leather, solar",
);
const THINGS = words(
  "bikes, desks, tents, pans, cameras, boots, lamps, ovens, kayaks, guitars, fences, printers, backpacks, mattresses, knives, heaters, speakers, sofas, drills, planters, watches, scooters, blenders, rugs, ladders, mirrors, tables, jackets, chairs",
);
const PLACES = words(
  "Lisbon, Ohio, Kyoto, Leeds, Texas, Berlin, Oslo, Dublin, Denver, Sydney, Toronto, Madrid, Austin, Prague, Boston, Seoul, Perth, Milan, Vienna, Chicago, Glasgow, Naples, Quebec, Lyon, Porto, Miami, Zurich, Osaka, Bristol, Maine, Utah",
);
const TOPICS = words(
  "% in @, how to choose % in @, buying % in @, why are % so expensive in @, repairing % in @, 5 mistakes people make with % in @, % are overrated in @",
);
const LINES = [
  "I spent $# on % in @ and regret all of it.",
  "Why do % fail after # days in @?",
  "Stop buying % until you have checked these # parts.",
  "Your % wear out because @ gets # hours of rain.",
  "Nobody in @ told me that % cost $# a year to keep.",
];

let lines = 0;
let topics = 0;

/** The lists' lengths share no factor, so no topic comes again for 144,739 topics, and no line ever does. */
function fill(patterns: string[], turn: number): string {
  const pick = (list: string[]): string => list[turn % list.length] ?? "";
  return pick(patterns)
    .replace("%", `${pick(KINDS)} ${pick(THINGS)}`)
    .replace("@", pick(PLACES))
    .replace("#", String(turn));
}

export const nextTopic = (): string => fill(TOPICS, ++topics);
export const nextLine = (): string => fill(LINES, ++lines);

function toolCall(name: string, _meta?: object): ReturnType<Work["next"]> {
  return [
    "POST /mcp",
    { jsonrpc: "2.0", id: lines, method: "tools/call", params: { name, arguments: { text: nextLine() }, _meta } },
  ];
}

const NEWEST = {
  meta: { "io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {} },
  headers: "MCP-Protocol-Version: 2026-07-28\r\nMcp-Method: tools/call\r\nMcp-Name: score_hook\r\n",
};

export const WORK = {
  bare: { next: () => ["GET /"], expected: '"ok"' },
  echo: { next: () => toolCall("echo"), expected: '"type":"text"' },
  account: { next: () => ["GET /v1/account"], expected: '"unlimited":false' },
  score: { next: () => ["POST /v1/hooks/score", { text: nextLine() }], expected: '"credits_charged":1,' },
  mcpScore: { next: () => toolCall("score_hook"), expected: '"credits_charged":1,' },
  // A call in the newest revision goes through the SDK's own server.
  mcpScoreBySdk: {
    next: () => toolCall("score_hook", NEWEST.meta),
    headers: NEWEST.headers,
    expected: '"credits_charged":1,',
  },
  generate: {
    next: () => ["POST /v1/hooks/generate", { topic: nextTopic(), count: 10 }],
    expected: '"credits_charged":10,',
  },
} satisfies Record<string, Work>;
