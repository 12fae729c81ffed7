import { Hono } from "hono";

const app = new Hono().get("/", (c) => c.json({ status: "ok" }));

Bun.serve({ hostname: "127.0.0.1", port: Number(process.env.PORT), fetch: app.fetch });
