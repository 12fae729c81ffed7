import { expect } from "bun:test";
import { serveAccount, test, visit } from "./visit.ts";

const everythingStored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

test("a wrong key is explained, a right one lasts for the tab, and signing out leaves nothing", async () => {
  const server = await serveAccount();
  const { page, open, field, button, sees, signIn, audit, expectRefusal } = await visit(server);
  expectRefusal("401");
  await open("/");
  await field("API key").fill("vhg_sk_not-a-real-key");
  await button("Sign in").click();
  await sees("This is not a working API key");
  await audit();

  await signIn();
  await field("Topic").fill("a private topic");
  await page.reload();
  await sees("500 credits");
  expect(await field("Topic").inputValue()).toBe("a private topic");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await Promise.all([page.waitForEvent("load"), button("Sign out").click()]);
  await field("API key").waitFor();
  expect(await everythingStored(page)).toBe("[{},{}]");
});

test("a key that is kept on the device is forgotten once it is revoked", async () => {
  const server = await serveAccount();
  const { api_key, prefix } = await server.api("POST /v1/keys", { scopes: ["read"] });
  const { page, open, field, button, sees, expectRefusal } = await visit(server);
  await open("/keys");
  await field("API key").fill(api_key);
  await field("Keep me signed in on this device").check();
  await button("Sign in").click();
  await sees("Your key cannot open this page");
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await sees("Your key cannot open this page");

  expectRefusal("401");
  await server.api(`DELETE /v1/keys/${prefix}`);
  await page.getByRole("link", { name: "Library" }).click();
  await sees("Your key no longer works");
  expect(await everythingStored(page)).not.toContain(api_key);
});
