import { expect } from "bun:test";
import { modelServer } from "../support/model-server.ts";
import { serveAccount, test, visit } from "./visit.ts";

test("a queued job is cancelled at no charge, while a running one is followed to its hooks", async () => {
  const model = await modelServer();
  const server = await serveAccount({ ...model.settings, WORKERS: 1 });
  const { page, signIn, field, button, sees, row, dialog, audit } = await visit(server);
  model.hold();
  await signIn("/jobs");
  await sees("No jobs yet");
  for (const topics of ["sourdough bread", "bagels\nrye bread"]) {
    await button("New batch").click();
    await field("Topics").fill(topics);
    await button("Start batch").click();
    await model.received();
  }
  await row("sourdough bread").getByRole("progressbar").waitFor();
  await button("Cancel", row("bagels and 1 more topic")).click();
  await row("bagels").getByText("Cancelled").waitFor();
  await audit();

  model.release();
  await row("sourdough bread").getByText("Done").waitFor();
  await page.getByRole("link", { name: "sourdough bread" }).click();
  await dialog.getByText("10 credits").waitFor();
  await audit();
  await button("Open in Studio").click();
  await page.getByRole("article").nth(4).waitFor();
  expect((await server.api("GET /v1/account")).credits).toBe(490);
});
