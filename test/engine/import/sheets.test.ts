import { describe, expect, test } from "bun:test";
import { zipSync } from "fflate";
import { MAX_FILE_BYTES, MAX_ROWS } from "../../../src/engine/import/post.ts";
import { readFile } from "./read-file.ts";
import { workbook } from "./workbook.ts";

const read = (text, options) => readFile(Buffer.from(text), options);
const withCell = (column, cell, options) =>
  read(column === "views" ? `text;views\nFern;${cell}` : `text;views;${column}\nFern;1;${cell}`, options);

test.each([
  ["commas", 'text,views\n"Ferns, ranked",1234\n'],
  ["semicolons and CRLF", "text;views\r\nFerns, ranked;1.234\r\n"],
  ["tabs and a blank first column", "\ttext\tviews\n\tFerns, ranked\t1,234"],
  [
    "a title, blank rows and header case",
    'My posts, 2026\n\n,\n TEXT , Views\n\n"Ferns, ranked", "1,234"\n,,\nTotal,1234',
  ],
  ["a separator hint and old Mac line ends", "sep=;\rViews;Hook\r1 234;Ferns, ranked"],
  ["German headers", "Text;Aufrufe\nFerns, ranked;1.234"],
  ["UTF-16", Buffer.from("\ufefftext\tviews\r\nFerns, ranked\t1234", "utf16le")],
  [
    "a workbook",
    workbook({
      Notes: [["Read me"]],
      Posts: [
        ["Text", "Views"],
        ["Ferns, ranked", 1234],
      ],
    }),
  ],
])("reads the same from %s", async (_, file) => {
  expect((await read(file)).posts).toMatchObject([{ opening: "Ferns, ranked", views: 1234 }]);
});

test.each([
  ["1,234,567", 1_234_567],
  ["1.234.567", 1_234_567],
  ["12,34,567", 1_234_567],
  ["1’234", 1234],
  ["1.234,0", 1234],
  ["12.0", 12],
  ["1.5E+3", 1500],
  ["1,2K", 1200],
  ["1.234M views", 1_234_000],
  ["１２", 12],
])("%s is %d views", async (cell, views) => {
  expect((await withCell("views", cell)).posts).toMatchObject([{ views }]);
});

test.each([
  ["2026-01-31", "2026-01-31T00:00"],
  ["2026-01-31T10:00:00+02:00", "2026-01-31T08:00"],
  ["31/01/2026", "2026-01-31T00:00"],
  ["1/31/26 3:05 PM", "2026-01-31T15:05"],
  ["02.03.2026", "2026-03-02T00:00"],
  ["2026/1/31", "2026-01-31T00:00"],
  ["31-Jan-26", "2026-01-31T00:00"],
  ["January 31st, 2026", "2026-01-31T00:00"],
  ["3. März 2026", "2026-03-03T00:00"],
  ["20260131", "2026-01-31T00:00"],
  ["46053,5", "2026-01-31T12:00"],
  ["1769817600", "2026-01-31T00:00"],
])("%s is %s", async (cell, time) => {
  expect((await withCell("date", cell)).posts).toMatchObject([{ postedAt: Date.parse(`${time}Z`) }]);
});

test.each([
  ["views", "-5"],
  ["views", "12.5"],
  ["views", "1,23,4"],
  ["views", "about 40"],
  ["views", "1e12"],
  ["date", "2026-02-30"],
  ["date", "July 16"],
  ["retention", "140"],
  ["platform", "myspace"],
  ["url", "javascript:alert(1)"],
])("a row whose %s is %s is skipped, with the value in the reason", async (column, cell) => {
  expect(await withCell(column, cell)).toMatchObject({
    posts: [],
    skipped: [{ row: 2, reason: expect.stringContaining(cell) }],
  });
});

test("blank is unknown, not zero", async () => {
  const file = await read("text,views,likes,retention\nFern,0,n/a,\nMoss,,1,5");
  expect(file.posts).toEqual([{ row: 2, opening: "Fern", textKeys: ["fern"], views: 0 }]);
  expect(file.skipped).toEqual([{ row: 3, reason: "It has no view count." }]);
});

test("a percentage may have a decimal comma or a sign, or be a spreadsheet's fraction", async () => {
  expect((await withCell("Skip rate", "41,958 %")).posts).toMatchObject([
    { retentionPct: 41.958, retentionMetric: "skip_rate" },
  ]);
  const file = await read(
    workbook({
      Posts: [
        ["text", "views", "retention"],
        ["Fern", 5, 0.415],
      ],
    }),
  );
  expect(file).toMatchObject({ posts: [{ retentionPct: 41.5 }], notes: [expect.stringContaining("fractions")] });
});

test("an unquoted separator inside a value is not read as the next column", async () => {
  expect((await read("text,views\nFern,1,234")).skipped).toEqual([
    { row: 2, reason: expect.stringContaining("more cells") },
  ]);
});

test("rows are numbered as a spreadsheet shows them", async () => {
  const { posts } = await read('text,views\n\n"Fern\nand more",1\nMoss,2');
  expect(posts.map(({ row }) => row)).toEqual([3, 4]);
});

test("of two rows for one post, the larger running total stays", async () => {
  const file = await read("url,views\nhttps://x.com/a/status/1,5\nhttps://twitter.com/a/status/1,9");
  expect(file).toMatchObject({ posts: [{ views: 9 }], skipped: [{ row: 2, reason: "It is the same post as row 3." }] });
});

describe("a date that can be read two ways", () => {
  const dates = (...cells) => `text,views,date\n${cells.map((cell) => `Fern,1,${cell}`).join("\n")}`;

  test("is settled by another row or by the caller", async () => {
    expect((await read(dates("01/02/2026", "25/02/2026"))).posts[0].postedAt).toBe(Date.UTC(2026, 1, 1));
    expect((await read(dates("01/02/2026"), { dateOrder: "month_first" })).posts[0].postedAt).toBe(
      Date.UTC(2026, 0, 2),
    );
  });

  test("is otherwise refused, with the row, the value and the fix", async () => {
    await expect(read(dates("01/02/2026"))).rejects.toThrow(/"01\/02\/2026" in row 2 is ambiguous.*date_order/);
    await expect(read(dates("25/02/2026", "02/25/2026"))).rejects.toThrow(/row 2 has the day first.*row 3/);
  });
});

test.each([
  ["an empty file", "", /empty/],
  ["a header alone", "text,views\n", /no rows/],
  ["no views", "text;likes\nFern;3", /no column of views.*"text", "likes"/],
  ["two columns of views", "text,views,Views\nFern,1,2", /Two columns are named "views"/],
  ["a file cut inside a quote", 'text,views\nFern,1\n"Moss', /after row 2 is never closed/],
  ["another encoding", Buffer.from("text,views\nCafé,1", "latin1"), /Row 2 is not UTF-8/],
  ["a picture", Buffer.from([0x89, 0x50, 0, 0, 1]), /neither UTF-8 text nor/],
  ["a zip of other files", zipSync({ "notes.txt": Buffer.from("a") }), /holds no CSV/],
  [
    "half a workbook",
    workbook({
      Posts: [
        ["text", "views"],
        ["Fern", 1],
      ],
    }).subarray(0, 330),
    /damaged/,
  ],
])("refuses %s", async (_, file, message) => {
  await expect(read(file)).rejects.toThrow(message);
});

test.each([
  ["bytes", () => Buffer.alloc(MAX_FILE_BYTES + 1)],
  ["rows", () => `text,views\n${"a,1\n".repeat(MAX_ROWS + 1)}`],
  ["unpacked bytes", () => workbook({ Posts: " ".repeat(MAX_FILE_BYTES) })],
  ["cells", () => workbook({ Posts: '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>' })],
])(
  "refuses too many %s",
  async (_, file) => {
    await expect(read(file())).rejects.toMatchObject({ tooLarge: true });
  },
  30_000,
);
