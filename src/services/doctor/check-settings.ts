import { closest } from "fastest-levenshtein";
import { type Environment, hasModel, hasPayments, PREFIX, readSettings, settingsSchema } from "../../base/settings.ts";
import { type Finding, ok, warn } from "./finding.ts";

export function checkSettings(env: Environment): Finding {
  const settings = readSettings(env);
  const known = Object.keys(settingsSchema.shape).map((name) => PREFIX + name);
  const doubts = Object.keys(env)
    .filter((name) => name.startsWith(PREFIX) && !known.includes(name))
    .map((name) => `${name} is no setting. Did you mean ${closest(name, known)}?`);
  if (!hasPayments(settings) && (settings.STRIPE_SECRET_KEY || settings.STRIPE_WEBHOOK_SECRET)) {
    doubts.push(`Payments stay off until both ${PREFIX}STRIPE_SECRET_KEY and ${PREFIX}STRIPE_WEBHOOK_SECRET are set.`);
  }
  if (hasModel(settings) && settings.SIGNUP === "open") {
    doubts.push("Signup is open, so strangers can spend the model's budget.");
  }
  return doubts.length > 0 ? warn(doubts.join(" ")) : ok("All are valid.");
}
