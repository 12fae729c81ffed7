import { expect } from "bun:test";
import { parse } from "csv-parse/sync";
import { serveAccount, test, visit } from "./visit.ts";

const LINE = "Your sourdough is dense because your kitchen is cold.";
const FORMULA = "=SUM(A1) is not a budget";

test("search, follow a remix to its original, report an outcome, export and delete", async () => {
  const server = await serveAccount();
  const { hooks } = await server.api("POST /v1/hooks", { texts: [LINE, FORMULA], platform: "tiktok" });
  await server.api("POST /v1/hooks/remix", { hook_id: hooks[0].hook_id, count: 1 });
  const { page, signIn, field, button, sees, row, dialog, audit, downloaded } = await visit(server);
  await signIn("/library");

  await page.getByRole("link", { name: "Original" }).click();
  await dialog.getByText(LINE).waitFor();
  await button("Report an outcome").click();
  await field("Views").fill("12400");
  await audit();
  await button("Report").click();
  await dialog.getByText("Never").waitFor();
  await button("Close").click();
  await row(LINE).filter({ hasText: "12,400" }).filter({ hasText: "Kept" }).waitFor();

  await field("Search hooks").fill("budget");
  await sees(/^1 hook\./);
  const exported = parse(await downloaded("Export CSV"), { bom: true, columns: true });
  expect(exported.map(({ text }) => text)).toEqual([`'${FORMULA}`]);

  await page.getByRole("link", { name: FORMULA }).click();
  await button("Delete").click();
  await button("Delete", page.getByRole("dialog", { name: "Delete this hook?" })).click();
  await sees("No hook matches");
  expect((await server.api("GET /v1/hooks")).total).toBe(2);
});
