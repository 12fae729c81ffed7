import { expect, test } from "bun:test";
import { join } from "node:path";
import { workbook } from "../../engine/import/workbook.ts";
import { OWNER_KEY, tempFolder, testApp } from "../../support/test-app.ts";

const youtube = (...rows) => ["Content,Video title,Video publish time,Views", "Total,,,999", ...rows].join("\n");
const FERN = (views) => `fernFERN001,Your fern is thirsty #shorts,"Jan 2, 2026",${views}`;
const MOSS = (views) => `mossMOSS001,Moss needs shade,"Jan 3, 2026",${views}`;

async function setUp() {
  const app = await testApp();
  const { owner } = app;
  return {
    app,
    owner,
    send: (content, fields) => owner.call("import_outcomes", { content, ...fields }),
    save: async (text, fields) => (await owner.call("save_hooks", { texts: [text], ...fields })).hooks[0].hook_id,
    posts: async () =>
      (await owner.call("list_outcomes")).outcomes.map(({ text, views }) => `${text}: ${views}`).sort(),
  };
}

test("stores each opening line as a hook with its outcome, and importing again only updates", async () => {
  const { owner, send, posts } = await setUp();
  const first = await send(youtube(FERN(10), MOSS(20)));
  expect(first).toMatchObject({
    format: "youtube_studio",
    platform: "youtube",
    imported: 2,
    updated: 0,
    skipped: [{ row: 2 }],
  });
  expect(await owner.call("get_hook", { hook_id: first.preview[0].hook_id })).toMatchObject({
    mode: "imported",
    text: "Your fern is thirsty",
    overlay_text: "Your fern is thirsty",
    expires_at: null,
    outcomes: [{ posted_at: "2026-01-02T00:00:00Z", import_id: first.import_id }],
  });

  const second = await send(youtube(MOSS(25), FERN(10).replace("thirsty", "retitled")));
  expect(second).toMatchObject({ imported: 0, updated: 2, preview: [{ matched_by: "url" }, { matched_by: "url" }] });
  expect(await posts()).toEqual(["Moss needs shade: 25", "Your fern is thirsty: 10"]);
  expect((await owner.call("list_hooks")).total).toBe(2);
});

test("a sheet without links never doubles, even where a line repeats or dates are added later", async () => {
  const { send, posts } = await setUp();
  await send("text,views\nFern care,1\nFern care,2\nMoss care,3");
  expect(await send("text,views\nMOSS care!,4\nFern care,5\nFern care,6", { platform: "x" })).toMatchObject({
    imported: 0,
    updated: 3,
  });
  expect(await send("text,views,date\nMoss care,7,2026-01-01\nMoss care,8,2026-01-09")).toMatchObject({
    imported: 1,
    updated: 1,
  });
  expect(await posts()).toEqual(["Fern care: 5", "Fern care: 6", "Moss care: 7", "Moss care: 8"]);
});

test("a dry run gives the same answer and stores nothing", async () => {
  const { app, send } = await setUp();
  const dry = await send(youtube(FERN(10)), { dry_run: true });
  expect(dry).toMatchObject({
    import_id: null,
    imported: 1,
    preview: [{ row: 3, matched_by: "new_hook", hook_id: null }],
  });
  expect(app.rows("select 1 from hooks union all select 1 from outcomes union all select 1 from imports")).toEqual([]);
});

test("a row finds its hook by matches, then by link, then by text", async () => {
  const { owner, send, save } = await setUp();
  const [chosen, linked, worded] = [
    await save("A spoken line"),
    await save("Another spoken line"),
    await save("Moss needs shade."),
  ];
  await save("Your fern is thirsty");
  await owner.call("report_outcome", { hook_id: linked, url: "https://youtu.be/fernFERN001" });

  const content = youtube(FERN(1), MOSS(2), 'ivyIVYivy01,Moss needs shade,"Jan 4, 2026",3');
  const { preview } = await send(content, { matches: [{ row: 5, hook_id: chosen }] });
  expect(preview).toMatchObject([
    { hook_id: linked, matched_by: "url", action: "update", platform: "youtube" },
    { hook_id: worded, matched_by: "text" },
    { hook_id: chosen, matched_by: "matches" },
  ]);
});

test("a later match moves a post to its real hook, and the next import leaves it there", async () => {
  const { send, save, posts } = await setUp();
  const hook_id = await save("What I said on camera");
  await send("text,views\nA caption,1");
  await send("text,views\nA caption,2", { matches: [{ row: 2, hook_id }] });
  await send("text,views\nA caption,3");
  expect(await posts()).toEqual(["What I said on camera: 3"]);
});

test("a post that was reported without its link is not counted again", async () => {
  const { owner, send, save, posts } = await setUp();
  await owner.call("report_outcome", { hook_id: await save("Moss needs shade"), views: 5, platform: "youtube" });
  expect(await send(youtube(MOSS(20)))).toMatchObject({ imported: 0, updated: 1 });
  expect(await posts()).toEqual(["Moss needs shade: 20"]);
});

test("rows without text are taken only where their link was reported", async () => {
  const { owner, save, posts } = await setUp();
  const link = (n) => `https://www.linkedin.com/feed/update/urn:li:activity:720000000000000000${n}`;
  await owner.call("report_outcome", { hook_id: await save("Hire for curiosity"), url: link(1) });
  const rows = [
    ["Post URL", "Post publish date", "Impressions"],
    [link(1), "1/2/2026", 70],
    [link(2), "1/3/2026", 80],
  ];
  const reply = await owner.call("import_outcomes", { content_base64: workbook({ "TOP POSTS": rows }).toBase64() });

  expect(reply).toMatchObject({ updated: 1, skipped: [{ row: 3, reason: expect.stringContaining("report_outcome") }] });
  expect(await posts()).toEqual(["Hire for curiosity: 70"]);
});

test("another account's hook is as unknown as any other", async () => {
  const { app, owner, send, posts } = await setUp();
  const [{ hook_id }] = (await (await app.signup()).call("save_hooks", { texts: ["Moss needs shade"] })).hooks;
  expect(await send(`hook_id,views\n${hook_id},5`)).toMatchObject({ imported: 0, skipped: [{ row: 2 }] });
  const content = youtube(FERN(1), MOSS(2));
  expect((await owner.refusal("import_outcomes", { content, matches: [{ row: 4, hook_id }] })).code).toBe("not_found");
  expect(await posts()).toEqual([]);
  expect((await send(content)).preview[1].matched_by).toBe("new_hook");
});

test("undoing an import removes what it made, restores what it changed and keeps what was reported since", async () => {
  const { app, owner, send, posts } = await setUp();
  await send(youtube(FERN(10)));
  const { import_id, preview } = await send(youtube(FERN(99), MOSS(20), 'ivyIVYivy01,Ivy climbs,"Jan 4, 2026",3'));
  await owner.call("report_outcome", { hook_id: preview[2].hook_id, views: 4 });

  expect((await (await app.signup()).refusal("delete_outcomes", { import_id })).code).toBe("not_found");
  expect(await owner.call("delete_outcomes", { import_id })).toEqual({ deleted: 1, restored: 1, hooks_deleted: 1 });
  expect(await posts()).toEqual(["Ivy climbs: 4", "Your fern is thirsty: 10"]);
  expect((await owner.call("list_hooks")).total).toBe(2);
  expect((await owner.refusal("delete_outcomes", { import_id })).code).toBe("not_found");
});

test("two imports of one file at once store it once", async () => {
  const { send } = await setUp();
  const replies = await Promise.all([send(youtube(FERN(1), MOSS(2))), send(youtube(FERN(1), MOSS(2)))]);
  expect(replies.map(({ imported }) => imported).sort()).toEqual([0, 2]);
});

test("REST takes the file as the body, and only stdio takes a path", async () => {
  const { app, owner } = await setUp();
  const response = await app.request("/v1/outcomes/import?platform=tiktok", {
    method: "POST",
    headers: { Authorization: `Bearer ${OWNER_KEY}`, "Content-Type": "text/csv" },
    body: "text,views\nFern care,1",
  });
  expect(await response.json()).toMatchObject({ imported: 1, platform: "tiktok" });

  const path = join(tempFolder(), "posts.csv");
  await Bun.write(path, youtube(MOSS(2)));
  expect((await owner.call("import_outcomes", { path }, "stdio")).imported).toBe(1);
  for (const transport of ["rest", "mcp"]) {
    expect((await owner.refusal("import_outcomes", { path }, transport)).message).toContain("only over stdio");
  }
  expect((await owner.refusal("import_outcomes", { path: tempFolder() }, "stdio")).details.field).toBe("path");
});

test.each([
  [{}, /exactly one way/],
  [{ content: "a", content_base64: "YQ==" }, /exactly one way/],
  [{ content_base64: "text,views" }, /not base64/],
  [{ content: "Date,Reach\n2026-01-01,4" }, /daily totals/],
  [{ content: "text,views\nFern,1", matches: [{ row: 9, hook_id: "h" }] }, /row 9 is no post/],
])("refuses %j", async (fields, message) => {
  const { owner } = await setUp();
  expect(await owner.refusal("import_outcomes", fields)).toMatchObject({
    code: "invalid_request",
    message: expect.stringMatching(message),
  });
});

test("over MCP a long list of skipped rows is cut, and counted", async () => {
  const { owner } = await setUp();
  const content = `text,views\n${"Fern,many\n".repeat(300)}`;
  const { skipped, skipped_total } = await owner.call("import_outcomes", { content }, "mcp");
  expect([skipped.length, skipped_total]).toEqual([200, 300]);
});
