import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|third.?party)/i;
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

const read = (path: string): string => readFileSync(path, "utf8").trim();

function packageNotice(folder: string): [title: string, text: string] {
  const { name, version, license, author }: Manifest = JSON.parse(read(join(folder, "package.json")));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((file) => read(join(folder, file.name)));
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, and states no licence.`);
  const by = author ? `, by ${typeof author === "string" ? author : author.name}` : "";
  const declared = `The package has no licence file. It declares the ${license} licence${by}.`;
  return [`${name} ${version}${license ? ` (${license})` : ""}`, texts.join("\n\n") || declared];
}

function scorerCredits(): string {
  const section = read("docs/scoring.md")
    .split(/^## /m)
    .find((text) => text.startsWith("Credits\n"));
  if (!section) throw new Error("docs/scoring.md has no Credits section.");
  return section.slice("Credits".length).trim();
}

/** `sources` are the files that the bundler read, so a package is listed exactly when some of it is shipped. */
export function thirdPartyNotices(sources: readonly string[]): string {
  const folders = new Set(sources.flatMap((path) => PACKAGE_FOLDER.exec(path.replaceAll("\\", "/"))?.[0] ?? []));
  const packages = new Map([...folders].map(packageNotice).sort(([a], [b]) => a.localeCompare(b)));
  const bun = read("node_modules/bun-types/docs/project/license.mdx").replace(/^---.*?---\s*/s, "");
  const notices = [
    ["The data behind the score", scorerCredits()],
    [`Bun ${Bun.version}, the runtime`, bun.replaceAll(/([ -])\1{3,}/g, "$1$1$1")],
    ...packages,
  ];
  const rule = "=".repeat(80);
  const sections = notices.map(([title, text]) => `${rule}\n${title}\n${rule}\n\n${text}\n`);
  return ["The vhgengine executable contains the following work of others.\n", ...sections].join("\n");
}
