import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Command } from "commander";
import { SECOND } from "../../../base/clock.ts";
import { AppError } from "../../../base/errors.ts";
import { readSettings } from "../../../base/settings.ts";
import type { Host } from "../host.ts";
import { printLine } from "../print.ts";

const LOOPBACK: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

/** The container's health check, since its image holds no other program. */
export function healthCommand(program: Command, host: Host): void {
  program
    .command("health")
    .description("exit with 0 if the server of these settings answers on this machine")
    .action(async () => {
      const { HOST, PORT } = readSettings(host.env);
      const address = LOOPBACK[HOST] ?? HOST;
      // Not fetch, which would go through a proxy that the operator set for the model.
      const { get } = await import("node:http");
      const request = get({ host: address, port: PORT, path: "/health", signal: AbortSignal.timeout(4 * SECOND) });
      const [response] = (await once(request, "response").catch(() => [])) as [IncomingMessage?];
      if (response?.statusCode !== 200) {
        throw new AppError("configuration_unavailable", `No healthy server answers on ${address}, port ${PORT}.`);
      }
      printLine("ok");
    });
}
