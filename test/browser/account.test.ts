import { expect } from "bun:test";
import { runBinary } from "../support/binary.ts";
import { ALLOW_LOOPBACK, receiver } from "../support/receiver.ts";
import { serveAccount, test, visit } from "./visit.ts";

test("a key is shown once, works within its scopes, and stops when it is revoked", async () => {
  const server = await serveAccount();
  const { page, signIn, field, button, row, dialog, audit } = await visit(server);
  await signIn("/keys");
  await button("New key").click();
  await field("Name").fill("Scheduler");
  await field("Daily cap").fill("40");
  await audit();
  await button("Create key").click();
  const key = await dialog.locator("pre").textContent();
  await button("Done").click();
  await row("Scheduler").getByText("0 of 40").waitFor();
  expect(await page.content()).not.toContain(key);
  expect((await server.rest(key, "GET /v1/account")).body.scopes).toEqual(["read", "spend"]);

  await button("Revoke", row("Scheduler")).click();
  await button("Revoke", dialog).click();
  await row("Scheduler").getByText("Revoked").waitFor();
  expect((await server.rest(key, "GET /v1/account")).status).toBe(401);
});

test("a profile is made, written with, and not saved over a colleague's change", async () => {
  const server = await serveAccount();
  const { page, signIn, open, field, button, sees, dialog, expectRefusal } = await visit(server);
  await signIn("/profiles");
  await button("New profile").click();
  await field("Name").fill("Maya");
  await field("Words to avoid").fill("hack\ngame-changer");
  await button("Create profile").click();
  await button("Write").click();
  await field("Topic").fill("cold brew coffee");
  await button("Write hooks").click();
  await page.getByRole("article").nth(4).waitFor();
  const [{ profile_id }] = (await server.api("GET /v1/profiles")).profiles;
  expect((await server.api(`GET /v1/hooks?profile_id=${profile_id}`)).total).toBe(5);

  await open("/profiles");
  await page.getByRole("heading", { name: "Profiles", exact: true }).waitFor();
  await button("Edit").click();
  expect(await field("Words to avoid").inputValue()).toBe("hack\ngame-changer");
  await field("Style").fill("dry");
  await server.api(`PUT /v1/profiles/${profile_id}`, { display_name: "Maya R", expected_version: 1 });
  expectRefusal("409");
  await button("Save").click();
  await sees("Someone changed this profile");
  expect(await field("Style").inputValue()).toBe("dry");
  await button("Cancel").click();

  await sees("Maya R");
  await button("Delete").click();
  await button("Delete", dialog).click();
  await sees("No profiles yet");
});

test("a webhook is set, and a dead delivery is sent again", async () => {
  const answers = [410, 200];
  const { url } = receiver(() => new Response("", { status: answers.shift() }));
  const { signIn, field, button, row, dialog, audit } = await visit(await serveAccount(ALLOW_LOOPBACK));
  await signIn("/webhook");
  await button("Set a webhook").click();
  await field("Address").fill(url);
  await button("Save and send a test").click();
  await dialog.getByText("whsec_").waitFor();
  await button("Done").click();
  await button("Redrive").click();
  await row("webhook.test").getByText("Delivered").waitFor();
  expect(answers).toEqual([]);
  await audit();
});

test("usage is filtered by tag and exported", async () => {
  const server = await serveAccount();
  await server.api("POST /v1/hooks/generate", { topic: "cold brew coffee", count: 3, tags: ["spring"] });
  await server.api("POST /v1/hooks/score", { text: "Your oven is lying to you" });
  const { signIn, field, sees, downloaded } = await visit(server);
  await signIn("/usage");
  await sees("4 credits in the last 30 days");
  await field("Filter by tag").fill("spring");
  await sees("3 credits in the last 30 days");
  expect(JSON.parse(await downloaded("Everything as JSON")).hooks).toHaveLength(3);
});

test("buying credits leads to the checkout for the chosen pack", async () => {
  const stripe = receiver(() => Response.json({ id: "cs_1", url: `${server.url}/docs`, expires_at: 2e9 }));
  const server = await serveAccount({
    STRIPE_SECRET_KEY: "sk_test",
    STRIPE_WEBHOOK_SECRET: "whsec_test",
    STRIPE_API_URL: stripe.url,
  });
  const { page, signIn, field, button } = await visit(server);
  await signIn("/usage");
  await button("Buy credits").click();
  await field("Pack").selectOption({ label: "2,500 credits for $25.00" });
  await button("Go to Stripe").click();
  await page.waitForURL("**/docs");
  const order = new URLSearchParams(stripe.posts[0].body);
  expect(order.get("line_items[0][price_data][unit_amount]")).toBe("2500");
  expect(order.get("success_url")).toBe(`${server.url}/#/usage`);
});

test("the account is deleted only once the word is typed", async () => {
  const server = await serveAccount();
  const { signIn, field, button, sees, dialog, expectRefusal } = await visit(server);
  await signIn("/usage");
  await button("Delete account").click();
  await button("Delete account", dialog).click();
  await field("Type delete to confirm").fill("delete");
  await server.api("GET /v1/account");
  expectRefusal("401");
  await button("Delete account", dialog).click();
  await sees("The account is deleted");
  expect((await server.rest(server.key, "GET /v1/account")).status).toBe(401);
});

test("Connect shows what the command prints, with the key only on request", async () => {
  const server = await serveAccount();
  const { page, signIn, field } = await visit(server);
  await signIn("/connect");
  await field("Cursor").check();
  const snippet = page.locator("pre").first();
  const command = ["connect", "cursor", "--url", server.url];
  expect(`${await snippet.textContent()}\n`).toBe((await runBinary(command)).stdout);
  await field("Fill in the key that I signed in with").check();
  expect(`${await snippet.textContent()}\n`).toBe((await runBinary(command, { API_KEY: server.key })).stdout);
});
