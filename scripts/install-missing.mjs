// Plain JavaScript: this runs before anything is installed, under Node or Bun.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const { dependencies, devDependencies } = read("package.json");

const isInstalled = ([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && read(manifest).version === version;
};

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  const install = process.versions.bun
    ? `"${process.execPath}" install --no-save`
    : "npm ci --include=dev --loglevel=error";
  execSync(install, { stdio: "inherit" });
}
