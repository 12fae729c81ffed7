import { expect } from "bun:test";
import { history, serveAccount, test, visit } from "./visit.ts";

const SPOKEN = "Your oven is lying to you";
const choose = (page, text) =>
  page.locator("[type=file]").setInputFiles({ name: "posts.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("an export is previewed, matched and confirmed, then charted, and can be undone", async () => {
  const server = await serveAccount();
  const { hooks } = await server.api("POST /v1/hooks", { texts: [SPOKEN] });
  const { page, signIn, button, sees, row, dialog, audit } = await visit(server);
  await signIn("/results");
  await sees("Drop in your first analytics export");

  await choose(page, `${history(60)}\nNo views here,,2025-06-01,tiktok`);
  await button("Change", row("Why does loaf 0 ")).click();
  await button(SPOKEN).click();
  await row(SPOKEN).getByText("Your choice").waitFor();
  await dialog.getByText("Why 1 row will be skipped").click();
  await sees("Row 62:");
  await audit();
  expect((await server.api("GET /v1/outcomes")).total).toBe(0);

  await button("Import 60 posts").click();
  await sees("Imported 60 new posts");
  expect((await server.api(`GET /v1/hooks/${hooks[0].hook_id}`)).outcome_summary.max_views).toBe(9000);
  await sees((await server.api("GET /v1/insights")).personal_model.reason);
  const isDrawn = (canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await page.waitForFunction(
    isDrawn,
    await page.getByRole("img", { name: "Angles" }).locator("canvas").elementHandle(),
  );
  await page.getByText("Show the figures").first().click();
  await page.getByRole("table", { name: "Angles" }).getByText("Better").waitFor();
  await audit();

  await button("Undo import").click();
  await button("Undo import", dialog).click();
  await sees("Drop in your first analytics export");
  expect((await server.api("GET /v1/hooks")).total).toBe(1);
});

test("a file that cannot be read says why, and dates that could go either way can be settled", async () => {
  const server = await serveAccount();
  const { page, signIn, field, button, sees, dialog, expectRefusal } = await visit(server, {
    timezoneId: "America/Los_Angeles",
  });
  expectRefusal("400");
  await signIn("/results");
  await choose(page, "");
  await sees("posts.csv is empty");

  await choose(page, `text,views,date\n${SPOKEN},120,03/05/2025`);
  await dialog.getByRole("alert").waitFor();
  await field("Dates such as 03/05/2026").selectOption("day_first");
  await button("Import 1 post").click();
  await sees("more posts to go");
  await sees("May 3, 2025");
  expect((await server.api("GET /v1/outcomes")).outcomes[0].posted_at).toStartWith("2025-05-03");
});
