import { test } from "bun:test";

/** `test`, if `command` succeeds here. If not, the test says that it was skipped; with CI set, it fails. */
export function testNeeding(what, command) {
  if (Bun.which(command[0]) && Bun.spawnSync(command).success) return test;
  if (!process.env.CI) return (name, body) => test.skip(`${name} (skipped: it needs ${what})`, body);
  return (name) =>
    test(name, () => {
      throw new Error(`This test needs ${what}: \`${command.join(" ")}\` failed.`);
    });
}
