import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createApp } from "../../src/app.ts";
import { runtime } from "../../src/base/runtime/runtime.ts";
import { readSettings } from "../../src/base/settings.ts";
import { CATALOG } from "../../src/operations/catalog.ts";
import { invoke } from "../../src/operations/invoke.ts";
import { localOrigin } from "../../src/transports/cli/host.ts";
import { createHttpApp } from "../../src/transports/http/http-app.ts";
import { cleanUp } from "./clean-up.ts";

export const ADMIN_KEY = "admin-key-for-tests";
export const OWNER_KEY = "vhg_sk_owner-key-for-tests";

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "vhgengine-"));
  cleanUp(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fakeClock(start = Date.UTC(2026, 0, 15, 12)) {
  let now = start;
  return {
    now: () => now,
    advance(ms) {
      now += ms;
    },
  };
}

/** Settings, named without their prefix, as environment variables. */
export function environment(settings = {}) {
  const all = { ADMIN_KEY, OWNER_KEY, RATE_LIMIT: 0, DATA_DIR: settings.DATA_DIR ?? tempFolder(), ...settings };
  return Object.fromEntries(Object.entries(all).map(([name, value]) => [`VHGENGINE_${name}`, String(value)]));
}

/** The whole product in this process, on real SQLite and a fake clock. It is closed after the test. No worker runs until asked. */
export async function testApp(settings = {}, clock = fakeClock()) {
  const logged = [];
  const app = await createApp(readSettings(environment(settings)), { clock, write: (text) => logged.push(text) });
  const { services } = app;
  const http = createHttpApp(services);
  let closed = false;
  const close = async () => {
    if (closed) return;
    closed = true;
    await app.drain();
    app.close();
  };
  cleanUp(close);

  /** Gives the reply, or `{ error }`. Every reply is checked against its operation's output schema. */
  async function attempt(key, name, fields = {}, transport = "rest") {
    const operation = CATALOG.find((one) => one.name === name);
    const origin = { ...localOrigin("cli", services.settings, false), transport, bearer: key };
    const outcome = await invoke(services, operation, origin, () => fields);
    if (outcome.error) return { error: outcome.error.body(origin.requestId), refused: true };
    const reply = JSON.parse(JSON.stringify(outcome.reply));
    if (!("chunks" in outcome.reply)) operation.output.strict().parse(reply);
    return reply;
  }

  /** `call` throws on a refusal; `refusal` throws on anything else, and gives the error's body. */
  function as(key) {
    return {
      key,
      attempt: (name, fields, transport) => attempt(key, name, fields, transport),
      async call(name, fields, transport) {
        const reply = await attempt(key, name, fields, transport);
        if (reply.refused) throw new Error(`${name} was refused: ${JSON.stringify(reply.error)}\n${logs()}`);
        return reply;
      },
      async refusal(name, fields, transport) {
        const reply = await attempt(key, name, fields, transport);
        if (!reply.refused) throw new Error(`${name} was not refused: ${JSON.stringify(reply)}`);
        return reply.error;
      },
    };
  }

  function logs() {
    services.log.flush();
    return logged.join("");
  }

  return {
    app,
    services,
    clock,
    close,
    as,
    logs,
    owner: as(OWNER_KEY),
    operator: as(ADMIN_KEY),
    /** A new metered account. */
    async signup() {
      const { api_key, account_id } = await as(undefined).call("signup", { admin_key: ADMIN_KEY });
      return { ...as(api_key), id: account_id };
    },
    rows: (query) => services.store.db.all(query),
    /** An HTTP request without a socket. */
    request: (path, init, address = "192.0.2.1") => http.request(path, init, { address: () => address, keepOpen() {} }),
    /** Serves on a real loopback socket, and gives the address. */
    listen() {
      const listener = runtime.listen({ host: "127.0.0.1", port: 0, fetch: http.fetch });
      cleanUp(() => void listener.stop());
      return `http://127.0.0.1:${listener.port}`;
    },
  };
}
