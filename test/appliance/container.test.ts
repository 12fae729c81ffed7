import { expect } from "bun:test";
import { statSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import { BINARY, serveBinary } from "../support/binary.ts";
import { cleanUp } from "../support/clean-up.ts";
import { testNeeding } from "../support/prerequisite.ts";
import { OWNER_KEY, tempFolder } from "../support/test-app.ts";

const ROOT = join(import.meta.dir, "../..");
const BUILD_MS = 180_000;
const test = testNeeding("buildah, as root", ["sh", "-c", 'test "$(id -u)" = 0 && buildah --version']);

test(
  "the image's last stage serves as its own user, on all addresses and PORT, and passes its health check",
  async () => {
    const [stage, storage] = [tempFolder(), tempFolder()];
    const buildah = ["buildah", "--storage-driver=vfs", `--root=${storage}/root`, `--runroot=${storage}/run`];
    // The first stage needs a base image from a registry, so what it would leave is laid out here.
    await $`sh scripts/image-files.sh ${BINARY} ${stage}/image`.cwd(ROOT);
    const options = ["--format=docker", "--isolation=chroot", "--pull-never", `--build-context=build=${stage}`];
    await $`${buildah} build ${options} --tag=image --file=${ROOT}/Containerfile ${tempFolder()}`.quiet();
    const { config } = (await $`${buildah} inspect --type=image image`.json()).Docker;
    expect(config).toMatchObject({ Entrypoint: ["vhgengine"], Cmd: ["serve"] });
    expect(Object.keys(config.Volumes)).toEqual(["/data"]);

    const container = (await $`${buildah} from --pull-never image`.text()).trim();
    cleanUp(() => $`${buildah} rm ${container}`.quiet());
    const run = (port) => [
      ...buildah,
      "run",
      "--isolation=chroot",
      `--env=PORT=${port}`,
      `--env=VHGENGINE_OWNER_KEY=${OWNER_KEY}`,
      container,
    ];
    const { url, log, stop } = await serveBinary({}, [...run(0), ...config.Entrypoint]);
    // Buildah passes SIGTERM on; SIGKILL would leave the server running.
    cleanUp(() => stop("SIGTERM"));
    const { hostname, port } = new URL(url);
    expect([hostname, port === "8787"]).toEqual(["0.0.0.0", false]);
    expect(log()).toContain('"data_dir":"/data"');

    expect(await $`${run(port)} ${config.Healthcheck.Test.slice(1)}`.text()).toBe("ok\n");
    const reply = await fetch(`http://127.0.0.1:${port}/v1/hooks/generate`, {
      method: "POST",
      headers: { Authorization: `Bearer ${OWNER_KEY}` },
      body: JSON.stringify({ topic: "cold brew coffee" }),
    });
    expect((await reply.json()).hooks).toHaveLength(5);
    const [database] = new Bun.Glob("**/vhgengine.db").scanSync({ cwd: storage, absolute: true });
    expect(statSync(database).uid).toBe(65_532);
  },
  BUILD_MS,
);
