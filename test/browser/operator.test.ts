import { expect } from "bun:test";
import { existsSync } from "node:fs";
import { ADMIN_KEY } from "../support/test-app.ts";
import { serveAccount, test, visit } from "./visit.ts";

test("with only the admin key, the operator runs accounts and takes a backup", async () => {
  const server = await serveAccount();
  const { page, open, field, button, row, dialog, audit } = await visit(server);
  await open("/");
  await page.getByRole("link", { name: "Operator sign-in" }).click();
  await field("Admin key").fill(ADMIN_KEY);
  await button("Sign in").click();

  await button("New account").click();
  await field("Name").fill("Paid social");
  await field("Starting credits").fill("10");
  await button("Create account").click();
  const key = await dialog.locator("pre").textContent();
  await button("Done").click();
  const team = row("Paid social");
  await button("Grant credits", team).click();
  await field("Credits").fill("990");
  await button("Grant").click();
  await team.getByText("1,000").waitFor();
  expect((await server.rest(key, "GET /v1/account")).body.credits).toBe(1000);

  await button("Edit", team).click();
  await dialog.getByLabel("Unlimited").check();
  await dialog.getByLabel("Suspended").check();
  await button("Save").click();
  await dialog.waitFor({ state: "detached" });
  await team.filter({ hasText: "Suspended" }).filter({ hasText: "Unlimited" }).waitFor();
  expect((await server.rest(key, "GET /v1/account")).status).toBe(403);

  await button("Take a backup").click();
  expect(existsSync(await page.getByText("Saved on the server").locator("code").textContent())).toBe(true);
  await audit();

  await button("Lock").click();
  await field("Admin key").waitFor();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(ADMIN_KEY);
});
