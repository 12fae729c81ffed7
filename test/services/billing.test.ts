import { expect, test } from "bun:test";
import { createHmac } from "node:crypto";
import { DAY, MINUTE, SECOND } from "../../src/base/clock.ts";
import { expire } from "../../src/services/upkeep/expire.ts";
import { receiver } from "../support/receiver.ts";
import { fakeClock, testApp } from "../support/test-app.ts";

const SECRET = "whsec_for_tests";
const ORDER = { pack: 1000, idempotency_key: "top-up" };
const PAID = ["completed", "paid"];
const UNPAID = ["completed", "unpaid"];
const CLEARED = ["async_payment_succeeded", "paid"];
const BOUNCED = ["async_payment_failed", "unpaid"];
const EXPIRED = ["expired", "unpaid"];

/** A server whose Stripe is a loopback stand-in. `interfere` may answer in its place. */
async function withStripe(interfere = () => undefined) {
  const clock = fakeClock();
  const stripe = receiver(async () => {
    const id = `cs_${stripe.posts.length}`;
    const session = { id, url: `https://checkout.example/${id}`, expires_at: (clock.now() + DAY) / SECOND };
    return (await interfere()) ?? Response.json(session, { headers: { "Request-Id": `req_${id}` } });
  });
  const settings = { STRIPE_SECRET_KEY: "sk_test_key", STRIPE_WEBHOOK_SECRET: SECRET, STRIPE_API_URL: stripe.url };
  const app = await testApp(settings, clock);
  const user = await app.signup();

  function notify([type, payment_status], { id = "cs_1", secret = SECRET, age = 0, change = (body) => body } = {}) {
    const object = { id, payment_status, amount_total: 999_999, metadata: { credits: "999999" } };
    const body = JSON.stringify({ id: crypto.randomUUID(), type: `checkout.session.${type}`, data: { object } });
    const time = (clock.now() - age) / SECOND;
    const signature = `t=${time},v1=${createHmac("sha256", secret).update(`${time}.${body}`).digest("hex")}`;
    const init = { method: "POST", headers: { "Stripe-Signature": signature }, body: change(body) };
    return app.request("/v1/stripe/webhook", init);
  }
  return { ...app, user, stripe, notify, credits: async (who = user) => (await who.call("get_account")).credits };
}

test("payments are off until both secrets are set", async () => {
  const { owner, request } = await testApp({ STRIPE_WEBHOOK_SECRET: SECRET });
  expect((await owner.refusal("create_checkout", ORDER)).code).toBe("payments_disabled");
  expect((await request("/v1/stripe/webhook", { method: "POST", body: "{}" })).status).toBe(503);
});

test("a checkout asks Stripe once for the pack's price, grants nothing yet, and sends no telemetry", async () => {
  const { user, stripe, clock, credits } = await withStripe();
  const fields = { ...ORDER, success_url: "https://shop.example/thanks?id={CHECKOUT_SESSION_ID}" };
  const order = await user.call("create_checkout", fields);
  expect(order).toMatchObject({ checkout_url: "https://checkout.example/cs_1", order_state: "open", usd_cents: 1000 });
  expect(await user.call("create_checkout", fields)).toEqual({ ...order, replayed: true });
  expect((await user.refusal("create_checkout", { ...fields, pack: 500 })).code).toBe("idempotency_conflict");
  expect((await user.refusal("create_checkout", { pack: 7, idempotency_key: "b" })).details.field).toBe("pack");
  expect(await credits()).toBe(500);

  expect(stripe.posts).toHaveLength(1);
  const [{ path, headers, body }] = stripe.posts;
  expect([path, headers.authorization]).toEqual(["/v1/checkout/sessions", "Bearer sk_test_key"]);
  expect(JSON.stringify(headers)).not.toMatch(/telemetry|platform/);
  expect(Object.fromEntries(new URLSearchParams(body))).toMatchObject({
    mode: "payment",
    client_reference_id: order.order_id,
    success_url: fields.success_url,
    "line_items[0][price_data][unit_amount]": "1000",
  });
  clock.advance(DAY);
  expect((await user.call("create_checkout", fields)).order_state).toBe("expired");
});

test("a duplicate waits its turn, and a failure at Stripe frees the key and tells nothing of the operator's", async () => {
  const refusal = Promise.withResolvers();
  const answers = [refusal.promise];
  const { user, stripe, logs } = await withStripe(() => answers.pop());
  const first = user.refusal("create_checkout", ORDER);
  await stripe.post(1);
  expect((await user.refusal("create_checkout", ORDER)).details.reason).toBe("in_progress");
  refusal.resolve(Response.json({ error: { message: "Invalid API Key: sk_test_key" } }, { status: 401 }));
  expect(await first).toMatchObject({ code: "configuration_unavailable", details: { reason: "stripe_failed" } });
  expect(JSON.stringify(await first) + logs()).not.toContain("sk_test_key");
  expect(logs()).toContain('"status_code":401');
  expect(await user.call("create_checkout", ORDER)).toMatchObject({ order_state: "open", replayed: false });
});

test.each([
  [[PAID, PAID, CLEARED], "paid", 1500],
  [[UNPAID], "processing", 500],
  [[UNPAID, CLEARED, CLEARED], "paid", 1500],
  [[CLEARED, UNPAID, EXPIRED, BOUNCED], "paid", 1500],
  [[BOUNCED, UNPAID], "failed", 500],
  [[EXPIRED], "expired", 500],
  [[EXPIRED, PAID], "paid", 1500],
  [[["unheard_of", "paid"]], "open", 500],
])("the events %j leave the order %s and %d credits", async (events, state, balance) => {
  const { user, notify, credits } = await withStripe();
  await user.call("create_checkout", ORDER);
  for (const event of events) expect((await notify(event)).status).toBe(200);
  expect((await user.call("create_checkout", ORDER)).order_state).toBe(state);
  expect(await credits()).toBe(balance);
});

test("events that arrive together grant once, and to the account that ordered", async () => {
  const { user, signup, notify, credits } = await withStripe();
  const other = await signup();
  await user.call("create_checkout", ORDER);
  await other.call("create_checkout", ORDER);
  await Promise.all([PAID, CLEARED, PAID, CLEARED].map((event) => notify(event)));
  expect([await credits(), await credits(other)]).toEqual([1500, 500]);
  expect((await user.call("get_usage")).recent).toMatchObject([{ kind: "purchase", delta: 1000 }, { kind: "grant" }]);
});

test("a forged, changed, stale, oversized or foreign event grants nothing", async () => {
  const { user, notify, request, credits } = await withStripe();
  await user.call("create_checkout", ORDER);
  const replies = await Promise.all([
    request("/v1/stripe/webhook", { method: "POST", body: "{}" }),
    notify(PAID, { secret: "whsec_other" }),
    notify(UNPAID, { change: (body) => body.replace("unpaid", "paid") }),
    notify(PAID, { age: 6 * MINUTE }),
    notify(PAID, { change: (body) => body + " ".repeat(2 ** 20) }),
    notify(PAID, { id: "cs_of_another_shop" }),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([400, 400, 400, 400, 413, 200]);
  expect(await credits()).toBe(500);
});

test("a slow payment is honoured weeks later, and only unpaid orders are ever pruned", async () => {
  const { user, services, clock, notify, rows, credits } = await withStripe();
  await user.call("create_checkout", ORDER);
  await user.call("create_checkout", { ...ORDER, idempotency_key: "abandoned" });
  clock.advance(89 * DAY);
  await expire(services);
  await notify(CLEARED);
  expect(await credits()).toBe(1500);
  clock.advance(DAY);
  await expire(services);
  expect(rows("select checkout_id from orders")).toEqual([{ checkout_id: "cs_1" }]);
});
