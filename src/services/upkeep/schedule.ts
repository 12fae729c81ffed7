import { Cron } from "croner";
import type { Services } from "../services.ts";

/**
 * Runs `task` on a cron pattern (UTC; "off" is never) and once now, to catch up on what was missed while no server
 * ran. Runs never overlap, and a failure is logged as `<name>_failed`. The result stops it and waits for a run under way.
 */
export function schedule(
  { log }: Services,
  name: string,
  pattern: string,
  task: (isCatchUp: boolean) => Promise<unknown>,
): () => Promise<void> {
  let running: Promise<unknown> | undefined;
  function run(isCatchUp: boolean): void {
    running ??= task(isCatchUp)
      .catch((error) => log.failure(`${name}_failed`, error))
      .finally(() => {
        running = undefined;
      });
  }

  if (pattern === "off") return async () => undefined;
  // An offset, since naming a zone would load the time zone tables at every start.
  const cron = new Cron(pattern, { utcOffset: 0 }, () => run(false));
  run(true);
  return async () => {
    cron.stop();
    await running;
  };
}
