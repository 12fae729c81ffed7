/** Gives an account one of each thing that has an id. The app must allow loopback webhooks, and its sender must be off. */
export async function furnish(account) {
  const { profile_id } = await account.call("create_creator_profile", { display_name: "Bakery" });
  const { hooks } = await account.call("save_hooks", {
    texts: ["Your sourdough is dense because your kitchen is cold."],
    profile_id,
  });
  const { hook_id } = hooks[0];
  const { outcome } = await account.call("report_outcome", { hook_id, views: 1200, platform: "tiktok" });
  const content = "text,views,date\nThe pan that outlived its owner,900,2026-01-02\n";
  const { import_id } = await account.call("import_outcomes", { content, platform: "youtube", profile_id });
  const { job_id } = await account.call("start_generate_job", { topic: "cold brew coffee" });
  const { prefix } = await account.call("create_key", { name: "second" });
  const { test_delivery_id } = await account.call("set_webhook", { url: "http://127.0.0.1/never-called" });
  return {
    profile_id,
    hook_id,
    outcome_id: outcome.outcome_id,
    import_id,
    job_id,
    prefix,
    delivery_id: test_delivery_id,
  };
}
