import { UI_SOURCES } from "./build-ui.ts";

/** Builds one executable, with the web UI inside, and gives every file that went into it. */
export async function compile(
  output: Pick<Bun.CompileBuildOptions, "outfile" | "target" | "executablePath">,
): Promise<string[]> {
  const { metafile } = await Bun.build({
    // A worker thread's file is an entry point of its own.
    entrypoints: ["src/main.ts", ...new Bun.Glob("src/**/*.worker.ts").scanSync()],
    // Without the two `false`s the binary would read .env and run preload scripts from whatever folder it starts in.
    compile: { ...output, autoloadDotenv: false, autoloadBunfig: false, jitPolicy: 8 },
    // What is imported on first use is then not even read at the start.
    splitting: true,
    minify: true,
    bytecode: true,
    format: "esm",
    sourcemap: "linked",
    metafile: true,
  });
  return [...Object.keys(metafile?.inputs ?? {}), ...UI_SOURCES];
}
