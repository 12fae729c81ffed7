import { expect, test } from "bun:test";
import { parse } from "csv-parse/sync";
import { exportUsage } from "../../src/operations/exports/export-usage.ts";
import { SECTION_NAMES } from "../../src/operations/exports/sections.ts";
import { MCP_REPLY_CHARACTERS } from "../../src/operations/hooks/generation-view.ts";
import { ADMIN_KEY, testApp } from "../support/test-app.ts";

/** An account with one row in each section, made by its first key under the tag "launch". */
async function withData() {
  const app = await testApp({ SIGNUP_CREDITS: 5000 });
  const { api_key } = await app.as().call("signup", { admin_key: ADMIN_KEY, email: "maker@example.com" });
  const user = app.as(api_key);
  await app.owner.call("save_hooks", { texts: ["A line of another account"], tags: ["launch"] });
  await user.call("create_creator_profile", { display_name: "Bakery", facts: ["Open since 1998", "Rye only"] });
  await app.app.startWorkers();
  const { job_id } = await user.call("start_generate_job", { topic: "sourdough", count: 1, tags: ["launch"] });
  const [hook] = (await user.call("wait_for_job", { job_id })).result.hooks;
  await user.call("report_outcome", { hook_id: hook.hook_id, views: 1200 });

  const download = (query = "", key = api_key) =>
    app.request(`/v1/usage/export?${query}`, { headers: { Authorization: `Bearer ${key}` } });
  const json = async (query, key) => exportUsage.output.strict().parse(await (await download(query, key)).json());
  const saveMany = (calls) =>
    Promise.all(
      Array.from({ length: calls }, (_, call) =>
        user.call("save_hooks", { texts: Array.from({ length: 25 }, (_, line) => `Line ${call} and ${line}`) }),
      ),
    );
  return { ...app, user, hook, download, json, saveMany };
}

const sizes = (whole) => SECTION_NAMES.map((name) => whole[name].length);

test("REST streams every row of the account once, newest first, and the local CLI gives the same", async () => {
  const { user, hook, json, saveMany } = await withData();
  await saveMany(20);
  const whole = await json();
  expect(sizes(whole)).toEqual([22, 501, 1, 1, 1]);
  expect(new Set(whole.hooks.map((row) => row.hook_id)).size).toBe(501);
  expect(whole.hooks.at(-1)).toMatchObject({ hook_id: hook.hook_id, text: hook.text, score_total: hook.score.total });
  expect(whole.outcomes).toMatchObject([{ text: hook.text, views: 1200 }]);
  expect(whole.events.reduce((sum, { delta }) => sum + delta, 0)).toBe(whole.account.credits);
  expect(await user.call("export_usage", {}, "cli")).toEqual(whole);
});

test("tag, key and section narrow it, and only an admin key sees the email", async () => {
  const { user, as, json, saveMany } = await withData();
  await saveMany(10);
  const { api_key, prefix } = await user.call("create_key", { scopes: ["spend"] });
  await as(api_key).call("save_hooks", { texts: ["One line", "Another line"] });
  expect(sizes(await json("tag=launch"))).toEqual([1, 1, 1, 1, 1]);
  expect(sizes(await json(`key_prefix=${prefix}`))).toEqual([1, 2, 0, 0, 1]);
  expect(sizes(await json(`key_prefix=${prefix}&tag=launch`))).toEqual([0, 0, 0, 0, 1]);
  expect(sizes(await json("section=jobs"))).toEqual([0, 0, 0, 1, 0]);
  expect((await json()).account.email).toBe("maker@example.com");
  expect((await json("", api_key)).account.email).toBe("m***@example.com");
});

test("in CSV a user's text stays text, and numbers stay numbers", async () => {
  const { user, download } = await withData();
  const formulas = ["=1+1 is the hook", "+44 is the code", "-5 degrees outside", "@you should see this"];
  const plain = 'Café, "crème"\n=second line 🎉';
  await user.call("save_hooks", { texts: [...formulas, plain], tags: ["-minus"] });
  const response = await download("format=csv");
  expect(response.headers.get("content-disposition")).toBe('attachment; filename="vhgengine-export-2026-01-15.csv"');
  const bytes = Buffer.from(await response.arrayBuffer());
  expect(bytes.toString("utf8", 0, 10)).toBe("\ufeffsection");

  const rows = Object.groupBy(parse(bytes, { bom: true, columns: true }), (row) => row.section);
  expect(sizes(rows)).toEqual([3, 6, 1, 1, 1]);
  expect(rows.hooks.map((row) => row.text)).toEqual(expect.arrayContaining([...formulas.map((f) => `'${f}`), plain]));
  expect(rows.events[0]).toMatchObject({ tags: "'-minus", cost: "5", delta: "-5" });
  expect(rows.creator_profiles[0].facts).toBe("Open since 1998; Rye only");
  expect(await (await download("format=csv&section=jobs&tag=none")).text()).toMatch(/^\ufeff?section,job_id,.*\r\n$/);
});

test("MCP gives a part of each section that fits, and says where the rest is", async () => {
  const { user, saveMany } = await withData();
  expect(await user.call("export_usage", {}, "mcp")).not.toHaveProperty("truncated");
  await saveMany(20);
  const part = await user.call("export_usage", {}, "mcp");
  expect(part).toMatchObject({ truncated: ["hooks"], note: expect.stringContaining("/v1/usage/export") });
  expect(sizes(part).every((rows) => rows > 0)).toBe(true);
  const hooksOnly = await user.call("export_usage", { section: "hooks" }, "stdio");
  expect(JSON.stringify(hooksOnly).length).toBeWithin(MCP_REPLY_CHARACTERS * 0.9, MCP_REPLY_CHARACTERS);
  expect((await user.refusal("export_usage", { format: "csv" }, "mcp")).details.field).toBe("format");
});
