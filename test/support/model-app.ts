import { modelServer } from "./model-server.ts";
import { testApp } from "./test-app.ts";

/** The product with a loopback model, and a metered user whose briefs default to three `smart` hooks on sourdough. */
export async function modelApp(answer = undefined, settings = {}) {
  const model = await modelServer(answer);
  const app = await testApp({ ...model.settings, ...settings });
  const user = await app.signup();
  const { credits: start } = await user.call("get_account");
  return {
    model,
    app,
    user,
    /** Gives the reply, or `{ error }`. */
    generate: (brief = {}) =>
      user.attempt("generate_hooks", { topic: "sourdough bread", mode: "smart", count: 3, ...brief }),
    /** What the account has paid, and the holds that are open. */
    books: async () => ({
      paid: start - (await user.call("get_account")).credits,
      holds: app.rows("select * from holds").length,
    }),
  };
}

export const textsOf = ({ hooks }) => hooks.map(({ text }) => text);
