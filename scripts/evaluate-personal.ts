// Reports how the general and the personal score order each real account's later posts.
// Usage: bun scripts/evaluate-personal.ts DATA_FOLDER   (the folder that holds account-histories.csv)
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import type { Pause } from "../src/engine/learn/history.ts";
import { measurePosts } from "../src/engine/learn/measure-posts.ts";
import { pairAccuracy } from "../src/engine/learn/pair-accuracy.ts";
import { personalModel } from "../src/engine/learn/personal-model.ts";
import { scorePosts } from "../src/engine/learn/study-history.ts";
import { trainPersonal } from "../src/engine/learn/train-personal.ts";

type Row = Record<"account" | "posted_at" | "text" | "outcome", string>;

const EARLIER_SHARE = 0.7;
const never: Pause = () => undefined;
const percent = (share?: number): string => (share === undefined ? "-" : `${(share * 100).toFixed(1)}%`);

/** Trains on the earlier posts alone, as the product would have on that day, and scores the later ones. */
async function evaluate(account: string, rows: Row[]): Promise<(string | number)[]> {
  const platform = account.startsWith("reddit") ? "other" : "youtube";
  const history = rows
    .map(({ text, posted_at, outcome }) => ({
      hookId: text,
      text,
      time: Date.parse(posted_at),
      views: Number(outcome),
    }))
    .sort((a, b) => a.time - b.time);
  const cut = history[Math.floor(history.length * EARLIER_SHARE)]?.time ?? 0;
  const score = async (posts: typeof history): ReturnType<typeof scorePosts> =>
    scorePosts((await measurePosts(posts, never)).posts, platform, never);

  const { weights } = await trainPersonal(await score(history.filter(({ time }) => time < cut)), never);
  const later = await score(history.filter(({ time }) => time >= cut));
  const model = weights && personalModel(weights);
  const accuracy = async (points: (text: string, general: number) => number): Promise<string> => {
    const ranked = later.map((post) => ({ ...post, score: post.general + points(post.text, post.general) }));
    const result = await pairAccuracy(ranked, never);
    return `${percent(result?.value)} ± ${((result?.margin ?? 0) * 100).toFixed(1)}`;
  };
  const all = await trainPersonal(await score(history), never);
  return [
    account,
    history.length,
    await accuracy(() => 0),
    model ? await accuracy(model.points) : "off",
    percent(all.baseAccuracy),
    percent(all.accuracy),
    all.weights ? "on" : "off",
  ];
}

const folder = process.argv[2];
if (!folder) throw new Error("Give the folder that holds account-histories.csv.");
const rows: Row[] = parse(readFileSync(join(folder, "account-histories.csv")), { columns: true });
console.log("| account | posts | last 30%: general | personal | backtest: general | personal | model |");
console.log("|---|---|---|---|---|---|---|");
for (const [account, posts] of Map.groupBy(rows, (row) => row.account)) {
  console.log(`| ${(await evaluate(account, posts)).join(" | ")} |`);
}
