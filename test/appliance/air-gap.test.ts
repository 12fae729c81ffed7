import { expect } from "bun:test";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, runBinary, serveBinary } from "../support/binary.ts";
import { testNeeding } from "../support/prerequisite.ts";
import { OWNER_KEY, tempFolder } from "../support/test-app.ts";

const ISOLATED = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$0" "$@"'];
const test = testNeeding("a network namespace, and ip from iproute2", [...ISOLATED, "true"]);
const FETCH = "const [, url, init] = process.argv; console.log(await (await fetch(url, JSON.parse(init))).text())";

test("with loopback only, the executable alone writes, scores, learns and serves its pages", async () => {
  const folder = tempFolder();
  const carriedIn = join(folder, "vhgengine");
  copyFileSync(BINARY, carriedIn);
  const { url, pid, log } = await serveBinary({}, ["env", "-C", folder, ...ISOLATED, carriedIn]);

  async function inside(...args) {
    const command = ["nsenter", `--target=${pid}`, "--user", "--net", "--preserve-credentials"];
    const { stdout, stderr, code } = await runBinary(args, { API_KEY: OWNER_KEY }, { command });
    expect({ stderr, code }).toEqual({ stderr: "", code: 0 });
    return stdout;
  }
  const call = async (tool, fields = {}) =>
    JSON.parse(await inside(carriedIn, "call", tool, JSON.stringify(fields), "--url", url));
  const request = (path, init = {}) => inside(process.execPath, "-e", FETCH, url + path, JSON.stringify(init));

  // Some kernels put an idle tunnel device into every namespace, so those that are up are listed.
  expect(JSON.parse(await inside("ip", "-json", "link", "show", "up")).flatMap(({ ifname }) => ifname ?? [])).toEqual([
    "lo",
  ]);

  const { hooks } = await call("generate_hooks", { topic: "cast iron care", count: 5 });
  expect(hooks).toHaveLength(5);
  const [{ hook_id }] = hooks;
  expect((await call("remix_hook", { text: "Soap will not ruin your cast iron pan." })).hooks).not.toBeEmpty();
  expect((await call("report_outcome", { hook_id, views: 1200 })).aggregate.count).toBe(1);
  const { job_id } = await call("start_generate_job", { topics: ["cold brew", "knife skills"] });
  expect((await call("wait_for_job", { job_id })).status).toBe("succeeded");

  const params = { name: "score_hook", arguments: { text: hooks[0].text, api_key: OWNER_KEY } };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
  const { result } = JSON.parse(
    await request("/mcp", { method: "POST", headers: { "Content-Type": "application/json" }, body }),
  );
  expect(result.structuredContent.score.total).toBeGreaterThan(0);

  for (const page of ["/", "/docs"]) {
    const needed = (await request(page)).match(/(?<=<(?:script|link|img)\b[^>]*(?:src|href)=")[^"]+/g);
    expect(needed.filter((address) => !address.startsWith("/assets/"))).toEqual([]);
    for (const asset of needed) expect(await request(asset)).not.toStartWith('{"error"');
  }
  expect(log()).not.toMatch(/"level":"(warn|error)"/);
});
