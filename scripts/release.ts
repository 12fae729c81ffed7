// Cross-builds release/: `npm run release`, or `npm run release -- linux-arm64` for some platforms only.
import { hash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { $ } from "bun";
import lock from "../package-lock.json" with { type: "json" };
import { compile } from "./compile.ts";
import { thirdPartyNotices } from "./third-party-notices.ts";

/** Each with the package of Bun's own runtime for it. */
const PLATFORMS = {
  "linux-x64": "@oven/bun-linux-x64",
  "linux-arm64": "@oven/bun-linux-aarch64",
  "darwin-arm64": "@oven/bun-darwin-aarch64",
  "windows-x64": "@oven/bun-windows-x64",
} as const;
type Platform = keyof typeof PLATFORMS;

const RELEASE = "release";
const RUNTIMES = "dist/runtimes";

/** Through npm, with its registry and cache, and checked against the lock file. Bun's own download is neither. */
async function fetchRuntime(platform: Platform, extension: string): Promise<string> {
  const name = PLATFORMS[platform];
  const { version, integrity } = lock.packages[`node_modules/${name}`];
  const packed = await $`npm pack ${name}@${version} --prefer-offline --silent --pack-destination ${RUNTIMES}`.text();
  const tarball = readFileSync(`${RUNTIMES}/${packed.trim()}`);
  if (`sha512-${hash("sha512", tarball, "base64")}` !== integrity)
    throw new Error(`${name} differs from the lock file.`);
  await new Bun.Archive(tarball).extract(`${RUNTIMES}/${platform}`);
  return `${RUNTIMES}/${platform}/package/bin/bun${extension}`;
}

const known = Object.keys(PLATFORMS);
const asked = process.argv.length > 2 ? process.argv.slice(2) : known;
if (!asked.every((platform) => known.includes(platform))) {
  console.error(`The platforms are ${known.join(", ")}.`);
  process.exit(2);
}

rmSync(RELEASE, { recursive: true, force: true });
mkdirSync(RUNTIMES, { recursive: true });
const sources: string[] = [];
for (const platform of asked as Platform[]) {
  const extension = platform === "windows-x64" ? ".exe" : "";
  const outfile = `${RELEASE}/vhgengine-${platform}${extension}`;
  const executablePath = await fetchRuntime(platform, extension);
  sources.push(...(await compile({ outfile, target: `bun-${platform}`, executablePath })));
  console.log(`Built ${outfile}`);
}
rmSync(RUNTIMES, { recursive: true });
// The source maps are inside the executables too.
for (const map of new Bun.Glob(`${RELEASE}/**/*.map`).scanSync()) rmSync(map);

writeFileSync(`${RELEASE}/THIRD-PARTY-NOTICES.txt`, thirdPartyNotices(sources));
const files = readdirSync(RELEASE).sort();
const sums = files.map((name) => `${hash("sha256", readFileSync(`${RELEASE}/${name}`))}  ${name}\n`);
writeFileSync(`${RELEASE}/SHA256SUMS`, sums.join(""));
console.log(`Wrote ${RELEASE}/THIRD-PARTY-NOTICES.txt and ${RELEASE}/SHA256SUMS`);
