import { expect } from "bun:test";
import { modelServer } from "../support/model-server.ts";
import { MARKUP, serveAccount, test, visit } from "./visit.ts";

test("write, copy, remix, edit and compare, each at the price shown", async () => {
  const server = await serveAccount();
  const { page, signIn, field, button, sees, dialog, audit } = await visit(server);
  await signIn();
  await field("Topic").fill("why sourdough comes out dense");
  await button("Facts and script").click();
  await field("Facts").fill("My first 9 loaves were dense because my kitchen was cold");
  await sees("Up to 5 credits");
  await button("Write hooks").click();
  await sees("495 credits");

  const cards = page.getByRole("article");
  const { hooks } = await server.api("GET /v1/hooks");
  const shown = await cards.locator(".hook-text").allTextContents();
  expect(shown.toSorted()).toEqual(hooks.map(({ text }) => text).toSorted());
  expect(await cards.locator("mark").count()).toBeGreaterThan(0);
  await button("Copy", cards.first()).click();
  await sees("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(shown[0]);

  const fromFacts = cards.filter({ hasText: "9 loaves" }).first();
  await button("Remix 3 credits", fromFacts).click();
  await button("Remix again 3 credits").waitFor();
  const remixes = (await server.api("GET /v1/hooks?mode=remix")).hooks;
  expect(remixes.length).toBeGreaterThan(0);
  expect(await cards.count()).toBe(5 + remixes.length);

  await button("Edit", cards.first()).click();
  await field("Your version").fill("Hey guys, 97% of bakers get this wrong");
  await button("Rescore for 1 credit").click();
  await cards.nth(1).getByText("Check this claim").waitFor();
  await sees(`${494 - remixes.length} credits`);
  await button("Why", cards.nth(1)).click();
  await field("Compare", cards.nth(0)).check();
  await field("Compare", cards.nth(1)).check();
  await audit();

  await button("Compare").click();
  await dialog.getByText("Line A leads").waitFor();
  await audit();
  await page.keyboard.press("Escape");
  await page.locator("button:focus", { hasText: "Compare" }).waitFor();

  await page.reload();
  await cards.nth(5 + remixes.length).waitFor();
});

test("a line with HTML in it is shown as it was typed, and a long one shows where it folds", async () => {
  const server = await serveAccount();
  const { page, signIn, open, field, button, sees, dialog } = await visit(server);
  const long = "Bread needs warmth ".repeat(7).trim();
  await signIn();
  await field("Score my own").check();
  await field("Your lines").fill(`${MARKUP}\n\n${long}`);
  await sees(/^2 credits/);
  await page.keyboard.press("Control+Enter");
  await page.getByRole("article").filter({ hasText: "needs warmth" }).hover();
  expect(await page.locator(".hook-text").allTextContents()).toContain(MARKUP);
  await page
    .getByRole("figure")
    .getByText(`${long.slice(0, 100)}… more`)
    .waitFor();

  await open("/library");
  await page.getByRole("link", { name: MARKUP }).click();
  expect(await dialog.locator(".hook-text").textContent()).toBe(MARKUP);
  await button("Preview").click();
  await dialog.getByText(MARKUP).waitFor();
  expect(await page.locator("main img").count()).toBe(0);
});

test("a flagged claim is cleared by adding the fact and rescoring, and copying works over plain HTTP", async () => {
  const { page, signIn, field, button, sees } = await visit(await serveAccount());
  await page.addInitScript(() => {
    Object.defineProperty(globalThis, "isSecureContext", { value: false });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  const line = "I burned 14 loaves before one came out right";
  await signIn();
  await field("Score my own").check();
  await field("Your lines").fill(line);
  await button("Score lines").click();
  await sees("Check this claim");

  await button("Copy").click();
  await button("Facts and script").click();
  await field("Facts").press("ControlOrMeta+V");
  expect(await field("Facts").inputValue()).toBe(line);
  await button("Edit").click();
  await button("Rescore for 1 credit").click();
  const rescored = page.getByRole("article").nth(1);
  await rescored.getByText("From your facts").waitFor();
  expect(await rescored.textContent()).not.toContain("Check this claim");
});

test("a slow call shows its stage, and its hooks arrive after a reload", async () => {
  const model = await modelServer();
  const { page, signIn, field, button, sees } = await visit(await serveAccount(model.settings));
  await signIn();
  await field("Topic").fill("sourdough bread");
  await sees("Up to 10 credits");
  await field("Writer").selectOption("research");
  await sees("Up to 30 credits");
  model.hold();
  await button("Write hooks").click();
  await sees("Studying the brief");
  await page.reload();
  await sees("Studying the brief");
  model.release();
  await page.getByRole("article").nth(4).waitFor();
  await sees("470 credits");
});

test("trying again after a lost reply pays once, and too few credits are explained", async () => {
  const server = await serveAccount({}, 7);
  const { page, signIn, field, button, sees, expectRefusal } = await visit(server);
  expectRefusal("ERR_CONNECTION_RESET");
  expectRefusal("402");
  await signIn();
  await page.route("**/v1/hooks/generate", (route) => route.fetch().then(() => route.abort("connectionreset")), {
    times: 1,
  });
  await field("Topic").fill("cold brew coffee");
  await button("Write hooks").click();
  await sees("The server did not answer");
  await button("Write hooks").click();
  await page.getByRole("article").nth(4).waitFor();
  expect((await server.api("GET /v1/account")).credits).toBe(2);

  await button("Write hooks").click();
  await page.getByRole("alert").getByRole("link", { name: "See usage" }).waitFor();
  expect(await page.getByRole("article").count()).toBe(5);
});
