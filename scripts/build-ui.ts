// Bundles public/ into one file of compressed assets, which the server imports when a page is first asked for.
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Assets } from "../src/transports/http/assets.ts";

const ROOT = join(import.meta.dir, "..");
const PAGES: Record<string, string> = { "index.html": "/", "docs.html": "/docs" };
const HASHED = "[name]-[hash].[ext]";
const FONTS = ["inter", "bricolage-grotesque"].map((font) =>
  Bun.resolveSync(`@fontsource-variable/${font}/files/${font}-latin-wght-normal.woff2`, ROOT),
);

const { outputs, metafile } = await Bun.build({
  entrypoints: Object.keys(PAGES).map((page) => join(ROOT, "public", page)),
  naming: { chunk: HASHED, asset: HASHED },
  publicPath: "/assets/",
  jsx: { runtime: "automatic", importSource: "preact", development: false },
  define: { "process.env.NODE_ENV": '"production"' },
  // Bun would write the fonts into the style sheet, which the first paint waits for.
  external: ["*.woff2"],
  splitting: true,
  minify: true,
  metafile: true,
});

const assets: Assets = {};
for (const file of [...outputs, ...FONTS.map((path) => Object.assign(Bun.file(path), { path }))]) {
  const name = basename(file.path);
  const gzip = gzipSync(await file.arrayBuffer(), { level: 9 }).toString("base64");
  assets[PAGES[name] ?? `/assets/${name}`] = { type: file.type, gzip };
}
await Bun.write(join(ROOT, "dist/web-ui.json"), JSON.stringify(assets));

/** Every file that went into the pages, for the third-party notices. */
export const UI_SOURCES: string[] = [...Object.keys(metafile?.inputs ?? {}), ...FONTS];
