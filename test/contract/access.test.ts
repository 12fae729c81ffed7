import { expect, test } from "bun:test";
import { CATALOG } from "../../src/operations/catalog.ts";
import { needsKey } from "../../src/operations/define.ts";
import { furnish } from "../support/furnish.ts";
import { ALLOW_LOOPBACK } from "../support/receiver.ts";
import { ADMIN_KEY, testApp } from "../support/test-app.ts";

const cases = (operations) => operations.map((operation) => [operation.name, operation]);

test.each(cases(CATALOG.filter(({ access }) => access !== "public")))(
  "%s refuses no key, and the wrong kind",
  async (name, { access, example }) => {
    const t = await testApp();
    const wrongKind = access === "operator" ? t.owner.key : ADMIN_KEY;
    for (const key of [undefined, "vhg_sk_unknown", wrongKind]) {
      expect((await t.as(key).refusal(name, example)).code).toBe("unauthorized");
    }
  },
);

test.each(cases(CATALOG.filter(({ access }) => access === "spend" || access === "admin")))(
  "%s refuses every other scope",
  async (name, { access, example }) => {
    const t = await testApp();
    const scopes = ["read", access === "spend" ? "admin" : "spend"];
    const { api_key } = await t.owner.call("create_key", { scopes });
    expect(await t.as(api_key).refusal(name, example)).toMatchObject({
      code: "forbidden",
      details: { required_scope: access },
    });
  },
);

const ID_FIELDS = ["hook_id", "job_id", "prefix", "profile_id", "delivery_id", "outcome_id", "import_id"];
const ALTERNATIVES = ["text", "hook_id", "outcome_id", "import_id"];
const takingIds = CATALOG.filter(({ access }) => needsKey(access)).flatMap((operation) =>
  ID_FIELDS.filter((field) => field in operation.input.shape).map((field) => [operation.name, field, operation]),
);

test.each(takingIds)(
  "%s answers another account's %s exactly as an unknown one",
  async (name, field, { example, effect }) => {
    const t = await testApp(ALLOW_LOOPBACK);
    const [mine, theirs] = [await t.signup(), await t.signup()];
    const [own, foreign] = [await furnish(mine), await furnish(theirs)];
    const fields = Object.fromEntries(Object.entries(example).map(([key, value]) => [key, own[key] ?? value]));
    if (ALTERNATIVES.includes(field)) for (const other of ALTERNATIVES) delete fields[other];

    const answers = [];
    for (const id of [foreign[field], "no_such_thing"]) {
      const { error, ...reply } = await mine.attempt(name, { ...fields, [field]: id });
      answers.push(error ? { ...error, request_id: "" } : JSON.parse(JSON.stringify(reply).replaceAll(id, "")));
    }
    expect(foreign[field]).toBeString();
    expect(answers[0]).toEqual(answers[1]);
    // A list's filter may match nothing; anything else is refused.
    if (effect === "reads" && !answers[0].code) expect(answers[0].total).toBe(0);
    else expect(answers[0].code).toBe("not_found");
  },
);

test("a suspended account is forbidden until it is resumed", async () => {
  const t = await testApp();
  const account = await t.signup();
  await t.operator.call("admin_update_account", { account_id: account.id, suspended: true });
  expect(await account.refusal("get_account")).toMatchObject({ code: "forbidden", details: { reason: "suspended" } });
  await t.operator.call("admin_update_account", { account_id: account.id, suspended: false });
  expect((await account.call("get_account")).credits).toBe(500);
});
