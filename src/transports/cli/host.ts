import { newId } from "../../base/ids.ts";
import type { Environment, Settings } from "../../base/settings.ts";
import type { Origin } from "../../services/call.ts";
import type { App } from "../../services/services.ts";

/** What the process lends its commands. */
export interface Host {
  env: Environment;
  openApp(settings: Settings): Promise<App>;
  /** Takes over SIGTERM and SIGINT, and resolves at the first. */
  stopSignal(): Promise<void>;
}

export function localOrigin(transport: "cli" | "stdio", settings: Settings, localOwner: boolean): Origin {
  return {
    requestId: newId("req"),
    transport,
    bearer: settings.API_KEY,
    localOwner,
    address: () => "local",
    baseUrl: () => "",
  };
}

/** Opens the data for the length of `use`. */
export async function withApp<Result>(
  host: Host,
  settings: Settings,
  use: (app: App) => Promise<Result>,
): Promise<Result> {
  const app = await host.openApp(settings);
  try {
    return await use(app);
  } finally {
    await app.drain();
    app.close();
  }
}
