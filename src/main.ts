import { createApp } from "./app.ts";
import { runCli } from "./transports/cli/run-cli.ts";

// Data files are for their owner only.
process.umask(0o077);

// A reader that stops early, as `head` does, is no error of ours.
process.stdout.on("error", () => undefined);

const exitCode = await runCli(process.argv.slice(2), {
  env: process.env,
  openApp: (settings) =>
    createApp(settings, { write: (text) => process.stderr.write(text), isTerminal: process.stderr.isTTY }),
  stopSignal: () =>
    new Promise((resolve) => {
      for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve());
    }),
});

// Exits once the output is written: an idle connection to a model or a receiver would keep the process alive.
process.stderr.write("", () => process.stdout.end(() => process.exit(exitCode)));
