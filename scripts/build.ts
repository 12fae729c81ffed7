import "./build-ui.ts";

const result = await Bun.build({
  entrypoints: ["src/main.ts", "src/services/backups/backup.worker.ts", "src/services/outcomes/file-reader.worker.ts"],
  // Without the two `false`s the binary would read .env and run preload scripts from whatever folder it starts in.
  compile: { outfile: "vhgengine", autoloadDotenv: false, autoloadBunfig: false },
  minify: true,
  bytecode: true,
  format: "esm",
  sourcemap: "linked",
});
console.log(`Built ${result.outputs[0]?.path}`);
