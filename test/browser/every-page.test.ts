import { expect } from "bun:test";
import { CATALOG } from "../../src/operations/catalog.ts";
import { history, MARKUP, PHONE, serveAccount, test, visit } from "./visit.ts";

const PAGES = ["Library", "Results", "Jobs", "Profiles", "Connect", "Keys", "Usage", "Webhook", "Operator", "Studio"];
const UNBROKEN = "W".repeat(100);

async function tour({ page, audit }, reach = async () => {}) {
  for (const name of PAGES) {
    await reach(name);
    await page.getByRole("navigation").getByRole("link", { name, exact: true }).press("Enter");
    await page.getByRole("heading", { name, level: 1 }).waitFor();
    await audit();
  }
}

test("every page of an empty account is sound, wide and light", async () => {
  const browser = await visit(await serveAccount());
  await browser.signIn();
  await tour(browser);
});

test("every page is sound on a phone in the dark, with awkward text", async () => {
  const server = await serveAccount();
  await server.api("POST /v1/outcomes/import", { content: history(40) });
  await server.api("POST /v1/hooks", { texts: [MARKUP, UNBROKEN, "لماذا خبزك ثقيل؟"] });
  await server.api("POST /v1/jobs", { topic: MARKUP });
  await server.api("POST /v1/profiles", { display_name: UNBROKEN });
  await server.api("POST /v1/keys", { name: UNBROKEN });
  const browser = await visit(server, { ...PHONE, colorScheme: "dark" });
  const { page, signIn, field, button } = browser;
  await signIn();
  await field("Score my own").check();
  await field("Your lines").fill(`${MARKUP}\n${UNBROKEN}`);
  await button("Score lines").click();
  await page.getByRole("article").nth(1).waitFor();
  const inBar = ["Studio", "Library", "Results", "Jobs"];
  await tour(browser, (name) => inBar.includes(name) || button("More").click());
});

test("a page that fails to load says why, and loads on request", async () => {
  const { page, signIn, button, sees, expectRefusal } = await visit(await serveAccount());
  expectRefusal("502");
  await page.route("**/v1/jobs?*", (route) => route.fulfill({ status: 502, body: "A proxy's own page" }));
  await signIn("/jobs");
  await sees("The server did not answer");
  await page.unrouteAll();
  await button("Try again").click();
  await sees("No jobs yet");
});

test("/docs needs no key, lists every operation and opens the one in its address", async () => {
  const server = await serveAccount();
  const { page, field, sees, audit } = await visit(server);
  await page.goto(`${server.url}/docs#generate_hooks`);
  await sees(`curl -X POST ${server.url}/v1/hooks/generate`);
  await sees("string · required · 3 to 200 characters");
  expect(await page.locator(".endpoint").count()).toBe(CATALOG.length);
  await audit();
  await field("Search the operations").fill("cancel");
  await page.locator("#generate_hooks").waitFor({ state: "detached" });
  await sees("/v1/jobs/{job_id}/cancel");
});
