import { setTimeout as pause } from "node:timers/promises";
import type { Command } from "commander";
import { SECOND } from "../../../base/clock.ts";
import { runtime } from "../../../base/runtime/runtime.ts";
import { readSettings } from "../../../base/settings.ts";
import { VERSION } from "../../../base/version.ts";
import { createHttpApp } from "../../http/http-app.ts";
import { type Host, withApp } from "../host.ts";

/** Time for the last replies to leave, once the work behind them has ended. */
const LAST_REPLIES_MS = SECOND;

export function serveCommand(program: Command, host: Host): void {
  program
    .command("serve")
    .description("serve MCP, REST and the web UI, and run jobs and schedules")
    .option("--port <number>", "the port (default 8787)")
    .option("--host <address>", "the address to listen on (default 127.0.0.1)")
    .action(async (flags: { port?: string; host?: string }) => {
      const { env } = host;
      const settings = readSettings({
        ...env,
        VHGENGINE_PORT: flags.port ?? env.VHGENGINE_PORT,
        VHGENGINE_HOST: flags.host ?? env.VHGENGINE_HOST,
      });
      const stopSignal = host.stopSignal();
      await withApp(host, settings, async (app) => {
        const { log } = app.services;
        const listener = runtime.listen({
          host: settings.HOST,
          port: settings.PORT,
          fetch: createHttpApp(app.services).fetch,
        });
        await app.startWorkers();
        await app.startUpkeep();
        const name = settings.HOST.includes(":") ? `[${settings.HOST}]` : settings.HOST;
        log.info("listening", {
          url: `http://${name}:${listener.port}`,
          version: VERSION,
          data_dir: settings.DATA_DIR,
        });
        log.flush();

        await stopSignal;
        log.info("stopping");
        const answered = listener.stop();
        await app.drain();
        await Promise.race([answered, pause(LAST_REPLIES_MS)]);
      });
    });
}
