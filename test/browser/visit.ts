import { test as anyTest, expect } from "bun:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { serveBinary } from "../support/binary.ts";
import { cleanUp } from "../support/clean-up.ts";
import { ADMIN_KEY } from "../support/test-app.ts";

const executablePath = Bun.which("chromium") ?? Bun.which("chromium-browser") ?? Bun.which("google-chrome");
const skipped = !executablePath && !process.env.CI;
if (skipped) console.log("The browser tests are skipped: there is no chromium on PATH.");

/** Longer than the prefix by which a route names a key. */
const WHOLE_KEY = /vhg_sk_\w{6}/;

let faults = [];
let expected = [];

/** Fails at its end on any console error, alert or request that the page should not make. Where CI is set it is never skipped. */
export function test(name, body) {
  async function watched() {
    [faults, expected] = [[], []];
    await body();
    expect(faults.filter((fault) => !expected.some((text) => fault.includes(text)))).toEqual([]);
  }
  anyTest.skipIf(skipped)(name, watched, 180_000);
}

export const PHONE = { viewport: { width: 360, height: 740 } };
export const MARKUP = '<img src=x onerror="alert(1)"> is why your <b>bread</b> is dense';

/** The compiled binary, with one metered account. */
export async function serveAccount(settings = {}, credits = 500) {
  const server = await serveBinary(settings);
  const { body } = await server.rest(ADMIN_KEY, "POST /v1/admin/accounts", { name: "Corner Bakery", credits });
  async function api(route, fields) {
    const reply = await server.rest(body.api_key, route, fields);
    expect(reply.status, JSON.stringify(reply.body)).toBe(200);
    return reply.body;
  }
  return { ...server, key: body.api_key, api };
}

/** A browser on the server's pages. */
export async function visit(server, options = {}) {
  if (!executablePath) throw new Error("CI is set, and there is no chromium on PATH.");
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  const browser = await chromium.launch({ executablePath, args });
  cleanUp(() => browser.close());
  const page = await browser.newPage({
    viewport: { width: 1360, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });

  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (alert) => faults.push(`alert: ${alert.message()}`) && alert.dismiss());
  page.on("request", (request) => {
    const url = request.url();
    if (new URL(url).origin !== server.url || WHOLE_KEY.test(url)) faults.push(`request: ${url}`);
  });

  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const field = (label, within = page) => within.getByLabel(label, { exact: true });
  return {
    page,
    button,
    field,
    dialog: page.getByRole("dialog").last(),
    row: (text) => page.getByRole("row").filter({ hasText: text }),
    sees: (text) => page.getByText(text).first().waitFor(),
    open: (path) => page.goto(`${server.url}/#${path}`),
    /** A browser logs each refused request as an error. */
    expectRefusal: (text) => expected.push(text),
    async signIn(path = "/", key = server.key) {
      await page.goto(`${server.url}/#${path}`);
      await field("API key").fill(key);
      await page.keyboard.press("Enter");
      await button("Sign out").waitFor();
    },
    async downloaded(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return Bun.file(await download.path()).text();
    },
    /** Once all has loaded: no serious finding by axe, and nothing wider than the screen. */
    async audit() {
      await page.getByRole("status", { name: "Loading" }).first().waitFor({ state: "detached" });
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() =>
        globalThis.axe.run({ preload: false, resultTypes: ["violations"] }),
      );
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(
        serious.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      ).toEqual([]);
      const overflow = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll("dialog")].some(
          (box) => box.scrollWidth > box.clientWidth,
        ),
      );
      expect(overflow, `${page.url()} is wider than the screen`).toBe(false);
    },
  };
}

/** A sheet of posts, where questions did far better than the rest. */
export function history(posts) {
  const rows = Array.from({ length: posts }, (_, at) => {
    const asks = at % 2 === 0;
    const text = asks ? `Why does loaf ${at} come out flat?` : `Loaf ${at} went into a hot oven today`;
    const date = new Date(Date.UTC(2025, 0, 1 + at)).toISOString().slice(0, 10);
    return `${text},${(asks ? 9000 : 1000) + 37 * (at % 11)},${date},tiktok`;
  });
  return ["text,views,date,platform", ...rows].join("\n");
}
