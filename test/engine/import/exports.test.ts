import { expect, test } from "bun:test";
import { zipSync } from "fflate";
import { identifyByUrl } from "../../../src/engine/import/identify-post.ts";
import { readFile } from "./read-file.ts";
import { workbook } from "./workbook.ts";

const read = (lines, options) => readFile(Buffer.from(lines.join("\n")), options);
const rowsOf = ({ skipped }) => skipped.map(({ row }) => row);

test("YouTube: any column order, no total or footer, the title without its hashtags", async () => {
  const file = await read([
    "Views,Impressions,Stayed to watch (%),Video title,Content,Video publish time",
    "900,50,40,,Total,",
    '850,40,61.5,Repot  a fern in a minute 🌿 #shorts #plants,abcDEF_-123,"Mar 4, 2026"',
    '50,10,,My #1 rule for moss,abcDEF_-124,"Mar 5, 2026"',
    "Showing top 500 results",
  ]);
  expect(file.format).toBe("youtube_studio");
  expect(file.posts).toMatchObject([
    {
      row: 3,
      key: "youtube:abcDEF_-123",
      opening: "Repot a fern in a minute 🌿",
      views: 850,
      retentionPct: 61.5,
      retentionMetric: "stayed_to_watch",
      postedAt: Date.UTC(2026, 2, 4),
    },
    { opening: "My #1 rule for moss" },
  ]);
  expect(file.posts[1].retentionPct).toBeUndefined();
  expect(rowsOf(file)).toEqual([2, 5]);
});

test("YouTube: the zip as it is downloaded gives the totals, not the chart's days", async () => {
  const files = {
    "Chart data.csv": "Date,Content,Video title,Views\n2026-03-04,abcDEF_-123,Ferns,2\n2026-03-05,abcDEF_-123,Ferns,3",
    "__MACOSX/._Table data.csv": "text,views\nA hidden twin,1",
    "Table data.csv": "Content,Video title,Views\nTotal,,5\nabcDEF_-123,Ferns,5",
    "Totals.csv": "Date,Views\n2026-03-04,2\n2026-03-05,3",
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
  expect(await readFile(zip)).toMatchObject({ posts: [{ opening: "Ferns", views: 5 }], notes: [] });
});

test("YouTube: translated headers, with soft hyphens", async () => {
  const file = await read([
    "Vi\u00addeo,Vi\u00addeo\u00adtitel,Auf\u00adrufe",
    "Ge\u00adsamt,,70",
    "abcDEF_-123,Moos gießen,70",
  ]);
  expect(file.posts).toMatchObject([{ platform: "youtube", opening: "Moos gießen", views: 70 }]);
});

test("TikTok: the time comes from the video's id, and a caption may be empty or repeat", async () => {
  const id = (BigInt(Date.UTC(2025, 10, 2) / 1000) << 32n) + 5n;
  const row = (caption, n) =>
    `"May 1","${caption}","https://www.tiktok.com/@fern/video/${id + n}","November 2","3","40"`;
  const { posts } = await read([
    '\ufeff"Time","Video title","Video link","Post time","Total likes","Total views"',
    row("Wait. This fern is older than me! Care tips below #fyp", 0n),
    row("Wait. This fern is older than me! Care tips below #fyp", 1n),
    row("", 2n),
  ]);
  expect(posts.map(({ opening }) => opening)).toEqual([
    ...Array(2).fill("Wait. This fern is older than me!"),
    undefined,
  ]);
  expect(posts[0]).toMatchObject({ postedAt: Date.UTC(2025, 10, 2), likes: 3, views: 40 });
});

test("X: long ids stay apart, replies are skipped, entities are decoded", async () => {
  const file = await read([
    "Post id,Date,Post text,Impressions",
    '2000000000000000001,"Mon, Jan 5, 2026",Dr. Moss says soil &amp; light &gt; water. Here is why.,12',
    '2000000000000000002,"Mon, Jan 5, 2026",@fern thanks,3',
    '2000000000000000003,"Mon, Jan 5, 2026",Ferns hate radiators https://t.co/abc,9',
  ]);
  expect(file.posts).toMatchObject([
    { key: "x:2000000000000000001", opening: "Dr. Moss says soil & light > water." },
    { key: "x:2000000000000000003", opening: "Ferns hate radiators" },
  ]);
  expect(file.skipped).toEqual([{ row: 3, reason: expect.stringContaining("reply") }]);
});

test("an id that a spreadsheet has rounded does not merge different posts", async () => {
  const { posts } = await read(["Ad name,Ad ID,Impressions", "Fern one,1.2E+17,5", "Fern two,1.2E+17,6"]);
  expect(posts.map(({ key }) => key)).toEqual([undefined, undefined]);
});

test("Meta Business Suite: the publish time has the month first, and the hook is the first line", async () => {
  const { posts } = await read([
    "Post ID,Account username,Description,Publish time,Permalink,Date,Views",
    '17,fern,"Your fern is thirsty.\nHere is how to tell.",02/03/2026 18:30,https://www.instagram.com/reel/Ab_1/,Lifetime,88',
  ]);
  expect(posts).toMatchObject([
    { platform: "instagram", opening: "Your fern is thirsty.", postedAt: Date.UTC(2026, 1, 3, 18, 30) },
  ]);
});

test("Meta ads: the nameless row is the total, and one name may be two ads", async () => {
  const file = await read([
    "Reporting starts,Ad name,3-second video plays rate per impressions,Impressions,Ad ID",
    "2026-01-01,,30,300,",
    "2026-01-01,Fern,25.125,200,11",
    "2026-01-01,Fern,40,100,12",
  ]);
  expect(file.posts).toMatchObject([{ retentionPct: 25.125, retentionMetric: "three_second_rate" }, { views: 100 }]);
  expect(rowsOf(file)).toEqual([2]);
});

test("LinkedIn: of two tables side by side, each link keeps its own impressions", async () => {
  const link = (n) => `https://www.linkedin.com/feed/update/urn:li:activity:720000000000000000${n}`;
  const file = await readFile(
    workbook({
      ENGAGEMENT: [
        ["Date", "Impressions"],
        ["1/2/2026", 4],
      ],
      "TOP POSTS": [
        ["A note"],
        ["Post URL", "Post publish date", "Engagements", "", "Post URL", "Post publish date", "Impressions"],
        [link(1), "1/2/2026", 9, "", link(2), "3/4/2026", 700],
        [link(2), "3/4/2026", 5, "", link(1), "1/2/2026", 300],
      ],
    }),
  );
  expect(file.posts).toMatchObject([
    { url: link(2), views: 700, postedAt: Date.UTC(2026, 2, 4) },
    { url: link(1), views: 300 },
  ]);
});

test("daily totals are refused with the export to use, in UTF-16 too", async () => {
  const bytes = Buffer.from('\ufeffsep=,\n"Reach"\n"Date","Reach"\n"2026-01-01T00:00:00","5"', "utf16le");
  await expect(readFile(bytes)).rejects.toThrow(/daily totals and no posts.*Insights > Content/);
});

test("one post's figures by day are not taken for its totals", async () => {
  const lines = ["Date,Content,Video title,Views", "2026-01-01,abcDEF_-123,Fern,5", "2026-01-02,abcDEF_-123,Fern,9"];
  await expect(read(lines)).rejects.toThrow(/Rows 2 and 3 .* day by day/);
});

test("a post's link says which platform it is on", async () => {
  const meta = await read(["Post ID,Page ID,Title,Permalink,Views", "1,2,Fern,https://www.facebook.com/reel/77,5"]);
  const own = await read(["Post text,Post link,Impressions", "Fern,https://www.linkedin.com/posts/fern,5"]);
  expect([meta, own].map(({ posts }) => posts[0].platform)).toEqual(["other", "linkedin"]);
});

test("an export keeps its own platform, and says so", async () => {
  const file = await read(["Content,Video title,Views", "abcDEF_-123,Fern,5"], { platform: "tiktok" });
  expect(file).toMatchObject({ posts: [{ platform: "youtube" }], notes: [expect.stringContaining("tiktok")] });
});

test.each([
  [
    "https://youtu.be/abcDEF_-123?si=x",
    "youtube.com/shorts/abcDEF_-123",
    "https://m.youtube.com/watch?t=1&v=abcDEF_-123",
  ],
  ["https://twitter.com/a/status/20?s=1", "https://x.com/b/status/20/photo/1"],
  ["https://instagram.com/p/Ab_1", "https://www.instagram.com/reel/Ab_1/?igsh=z"],
  [
    "https://www.linkedin.com/feed/update/urn:li:activity:7200000000000000001/",
    "https://www.linkedin.com/posts/fern_moss-activity-7200000000000000001-AbCd?utm_source=share",
  ],
  ["https://www.example.com/post/?utm_medium=a", "http://example.com/post#top"],
])("every link to one post gives one key: %s", (...links) => {
  expect(new Set(links.map((link) => identifyByUrl(link).key)).size).toBe(1);
});
