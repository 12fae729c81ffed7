import { expect } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import { runBinary, serveBinary } from "../support/binary.ts";
import { testNeeding } from "../support/prerequisite.ts";
import { ADMIN_KEY, tempFolder } from "../support/test-app.ts";

const ROOT = join(import.meta.dir, "../..");
const INSTALL_MS = 300_000;
// Each test installs every dependency from the registry, which is too slow for each local run.
const test = testNeeding("CI=true", ["printenv", "CI"]);

async function pack(folder) {
  return join(folder, (await $`npm pack --silent --pack-destination ${folder}`.cwd(ROOT).text()).trim());
}

/** The tarball's files without the built pages, as a clone has them. */
async function gitUrl(folder) {
  await $`tar -xf ${await pack(folder)} --exclude=package/dist`.cwd(folder);
  const commit = ["-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "all"];
  await $`git init -q && git add . && git ${commit}`.cwd(join(folder, "package")).quiet();
  return `git+file://${folder}/package`;
}

for (const [source, addressOf, flags] of [
  ["a tarball, with scripts turned off", pack, ["--ignore-scripts"]],
  ["a git address", gitUrl, []],
]) {
  test(
    `installed from ${source}, it generates and serves, and runs nothing of the folder that it starts in`,
    async () => {
      const [prefix, elsewhere] = [tempFolder(), tempFolder()];
      await $`npm install --global --prefer-offline --prefix ${prefix} ${flags} ${await addressOf(tempFolder())}`.quiet();
      writeFileSync(join(elsewhere, ".env"), "VHGENGINE_WORKERS=invalid");
      writeFileSync(join(elsewhere, "bunfig.toml"), 'preload = ["./missing.ts"]');
      const command = ["sh", "-c", `cd "${elsewhere}" && exec "$0" "$@"`, join(prefix, "bin/vhgengine")];

      const { stdout } = await runBinary(["generate", "cold brew coffee", "--json"], {}, { command });
      expect(JSON.parse(stdout).hooks).toHaveLength(5);
      expect((await runBinary(["generate", "x"], {}, { command })).code).toBe(2);

      const { url, rest, stop } = await serveBinary({}, command);
      expect(await (await fetch(url)).text()).toStartWith("<!doctype html>");
      expect((await rest(ADMIN_KEY, "POST /v1/admin/backups")).status).toBe(200);
      expect(await stop()).toBe(0);
    },
    INSTALL_MS,
  );
}
