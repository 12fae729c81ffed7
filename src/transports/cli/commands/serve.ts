import { setTimeout as pause } from "node:timers/promises";
import type { Command } from "commander";
import { SECOND } from "../../../base/clock.ts";
import { AppError, invalidField } from "../../../base/errors.ts";
import { type Listener, type ListenOptions, runtime } from "../../../base/runtime/runtime.ts";
import { readSettings, type Settings, settingsSchema } from "../../../base/settings.ts";
import { VERSION } from "../../../base/version.ts";
import { createHttpApp } from "../../http/http-app.ts";
import { type Host, withApp } from "../host.ts";

type Answer = ListenOptions["fetch"];

/** Time for the last replies to leave, once the work behind them has ended. */
const LAST_REPLIES_MS = SECOND;

function listen({ HOST, PORT }: Settings, fetch: Answer): Listener {
  try {
    return runtime.listen({ host: HOST, port: PORT, fetch });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const problems: Record<string, string> = {
      EADDRINUSE: `Port ${PORT} is already in use on ${HOST}. Stop what listens there, or choose another with --port.`,
      EACCES: `This user may not listen on port ${PORT}. Choose one above 1023 with --port, and put a proxy in front.`,
    };
    const other = `Cannot listen on ${HOST} (${message}). Give --host or VHGENGINE_HOST an address of this machine, or 0.0.0.0.`;
    throw new AppError("configuration_unavailable", problems[String(code)] ?? other);
  }
}

async function serve(host: Host, settings: Settings): Promise<void> {
  // The port is taken first, so that a start which cannot have it leaves the data alone. Early requests wait.
  const opened = Promise.withResolvers<Answer>();
  let answer: Answer = async (request, connection) => (await opened.promise)(request, connection);
  const listener = listen(settings, (request, connection) => answer(request, connection));

  await withApp(host, settings, async (app) => {
    const stopSignal = host.stopSignal();
    const { log } = app.services;
    await app.startWorkers();
    await app.startUpkeep();
    answer = createHttpApp(app.services).fetch;
    opened.resolve(answer);
    const name = /^[^[]*:/.test(settings.HOST) ? `[${settings.HOST}]` : settings.HOST;
    log.info("listening", { url: `http://${name}:${listener.port}`, version: VERSION, data_dir: settings.DATA_DIR });
    log.flush();

    await stopSignal;
    log.info("stopping");
    const answered = listener.stop();
    await app.drain();
    await Promise.race([answered, pause(LAST_REPLIES_MS)]);
  });
}

export function serveCommand(program: Command, host: Host): void {
  program
    .command("serve")
    .description("serve MCP, REST and the web UI, and run jobs and schedules")
    .option("--port <number>", "the port (default 8787)")
    .option("--host <address>", "the address to listen on (default 127.0.0.1)")
    .action(({ port, host: address }: { port?: string; host?: string }) => {
      if (port && !settingsSchema.shape.PORT.safeParse(port).success) {
        throw invalidField("--port", "must be a whole number from 0 to 65535.");
      }
      const flags = { ...(port && { VHGENGINE_PORT: port }), ...(address && { VHGENGINE_HOST: address }) };
      return serve(host, readSettings({ ...host.env, ...flags }));
    });
}
