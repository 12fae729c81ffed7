// Installs what is missing and writes ./vhgengine. package.json runs this as `prebuild` and leaves `build` empty,
// because `npm install -g GIT_URL` breaks on any package that has a build script. `bun run build` finds it by its name.
import "./scripts/install-missing.mjs";
import { execSync } from "node:child_process";

execSync(`"${process.versions.bun ? process.execPath : "bun"}" scripts/build.ts`, { stdio: "inherit" });
