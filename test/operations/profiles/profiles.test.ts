import { expect, test } from "bun:test";
import { VERSIONS_KEPT } from "../../../src/operations/profiles/profile-view.ts";
import { everyRow } from "../../support/every-row.ts";
import { testApp } from "../../support/test-app.ts";

const BAKER = {
  display_name: "Quillfeather Bakery",
  audience: "home bakers",
  style: "laconic",
  facts: ["Our zeppelin oven holds 14 loaves"],
  avoid: ["scrumptious"],
  examples: ["Your marmalade is lying to you."],
};

async function withBaker(settings = {}) {
  const app = await testApp(settings);
  const user = await app.signup();
  const { profile_id } = await user.call("create_creator_profile", { ...BAKER, idempotency_key: "create" });
  const remove = (expected_version) =>
    user.attempt("delete_creator_profile", {
      profile_id,
      expected_version,
      confirm: "delete",
      idempotency_key: "delete",
    });
  return { app, user, profile_id, remove };
}

test("an update replaces the whole profile, and the earlier version stays readable", async () => {
  const { user, profile_id } = await withBaker();
  await user.call("update_creator_profile", { profile_id, expected_version: 1, display_name: "Renamed" });

  const newest = await user.call("get_creator_profile", { profile_id });
  expect(newest).toMatchObject({ version: 2, display_name: "Renamed" });
  expect(newest.facts).toBeUndefined();
  expect(await user.call("get_creator_profile", { profile_id, version: 1 })).toMatchObject(BAKER);
  expect((await user.refusal("get_creator_profile", { profile_id, version: 3 })).code).toBe("not_found");
});

test("of two changes to one version, one wins and the other is told the newest", async () => {
  const { user, profile_id, remove } = await withBaker();
  const replies = await Promise.all(
    ["A", "B"].map((display_name) =>
      user.attempt("update_creator_profile", { profile_id, expected_version: 1, display_name }),
    ),
  );
  expect(replies[0].version).toBe(2);
  expect(replies[1].error).toMatchObject({ code: "conflict", details: { current_version: 2 } });
  expect((await remove(1)).error.code).toBe("conflict");
});

test("creating and deleting replay", async () => {
  const { user, profile_id, remove } = await withBaker();
  const again = await user.call("create_creator_profile", { ...BAKER, idempotency_key: "create" });
  expect(again).toMatchObject({ ...BAKER, profile_id, replayed: true });
  expect(await remove(1)).toMatchObject({ deleted: true, replayed: false });
  expect(await remove(1)).toMatchObject({ deleted: true, replayed: true });
  expect((await user.call("list_creator_profiles")).total).toBe(0);
});

test("the list is the account's own, newest first", async () => {
  const { app, user } = await withBaker();
  await user.call("create_creator_profile", { display_name: "123" });
  await app.owner.call("create_creator_profile", { display_name: "Another account's" });
  const { profiles, total } = await user.call("list_creator_profiles");
  expect(profiles.map(({ display_name }) => display_name)).toEqual(["123", BAKER.display_name]);
  expect(total).toBe(2);
});

test("only the newest versions are kept", async () => {
  const { user, profile_id } = await withBaker();
  for (let version = 1; version <= VERSIONS_KEPT; version++) {
    await user.call("update_creator_profile", { profile_id, expected_version: version, display_name: "Again" });
  }
  expect((await user.refusal("get_creator_profile", { profile_id, version: 1 })).code).toBe("not_found");
  expect((await user.call("get_creator_profile", { profile_id, version: 2 })).version).toBe(2);
});

test("a profile fills what a call leaves out, and the call's own fields win", async () => {
  const { user, profile_id } = await withBaker();
  const codes = async (fields) => {
    const { flags } = await user.call("score_hook", { text: "Scrumptious bread starts cold.", profile_id, ...fields });
    return flags.map(({ code }) => code);
  };
  expect(await codes({})).toContain("banned_word");
  expect(await codes({ avoid: [] })).not.toContain("banned_word");
});

test("deleting leaves none of the profile's text, and keeps its hooks and a brief's own facts", async () => {
  const { app, user, profile_id, remove } = await withBaker();
  const texts = ["Cold kitchens make dense bread."];
  await user.call("save_hooks", { texts, profile_id });
  await user.call("save_hooks", { texts, profile_id, facts: ["The brief's own gondola"] });
  await user.call("update_creator_profile", {
    profile_id,
    expected_version: 1,
    ...BAKER,
    facts: ["A second zeppelin"],
  });
  await remove(2);

  expect(everyRow(app.rows)).not.toMatch(/Quillfeather|zeppelin|scrumptious|marmalade|laconic/);
  expect(everyRow(app.rows)).toContain("gondola");
  expect((await user.call("list_hooks", { profile_id })).total).toBe(2);
});

test("a job that outlasts its profile does not bring the text back", async () => {
  const { app, user, profile_id, remove } = await withBaker();
  const { job_id } = await user.call("start_generate_job", { topic: "sourdough bread", profile_id });
  await remove(1);
  await app.app.startWorkers();
  expect((await user.call("wait_for_job", { job_id })).status).toBe("succeeded");
  expect(everyRow(app.rows)).not.toMatch(/Quillfeather|scrumptious|marmalade|laconic/);
});
