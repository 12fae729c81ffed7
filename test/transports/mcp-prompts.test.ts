import { describe, expect, test } from "bun:test";
import { TOOLS } from "../../src/operations/catalog.ts";
import { httpClient } from "../support/mcp-clients.ts";
import { testApp } from "../support/test-app.ts";

describe.each(["old", "new"])("an %s client without a key", (era) => {
  async function connect() {
    const app = await testApp();
    return { app, client: await httpClient(era, `${app.listen()}/mcp`, undefined) };
  }

  test("is led by each prompt through scoring to saving, with tools that exist", async () => {
    const { client } = await connect();
    const { prompts } = await client.listPrompts();
    expect(prompts.map(({ name }) => name)).toEqual(["write_hooks", "improve_hook"]);
    for (const { name, arguments: fields } of prompts) {
      const needed = fields.filter(({ required }) => required).map((field) => [field.name, "sourdough bread"]);
      const { messages } = await client.getPrompt({ name, arguments: Object.fromEntries(needed) });
      const { text } = messages[0].content;
      expect(text).toMatch(/Draft.*score_hooks_batch.*Revise.*save_hooks/s);
      expect(text).not.toMatch(/\{\{|<!--|undefined/);
      expect(TOOLS.map((tool) => tool.name)).toEqual(
        expect.arrayContaining(text.match(/\b(?:get|score|save|report)_\w+/g)),
      );
    }
  });

  test("gets its brief back quoted, in the form that the tools take", async () => {
    const { client } = await connect();
    const sent = {
      topic: 'say "hi" {{archetypes}}',
      platform: "Reels",
      count: "3",
      facts: "One\r\n\nTwo",
      profile_id: "",
    };
    const { messages } = await client.getPrompt({ name: "write_hooks", arguments: sent });
    expect(JSON.parse(messages[0].content.text.split("\n").at(-1))).toEqual({
      topic: sent.topic,
      platform: "instagram",
      count: 3,
      facts: ["One", "Two"],
    });
  });

  test("is told what is wrong with a request", async () => {
    const { client } = await connect();
    await expect(client.getPrompt({ name: "write_hooks" })).rejects.toThrow("topic: is required");
    await expect(client.getPrompt({ name: "nothing" })).rejects.toThrow("write_hooks and improve_hook");
    await expect(client.readResource({ uri: "vhgengine://nothing" })).rejects.toThrow("vhgengine://pricing");
  });

  test("reads the archetypes, the scoring method and the prices", async () => {
    const { app, client } = await connect();
    const { resources } = await client.listResources();
    const [archetypes, scoring, pricing] = await Promise.all(
      resources.map(async ({ uri }) => (await client.readResource({ uri })).contents[0].text),
    );
    expect(JSON.parse(archetypes)).toEqual(await app.owner.call("list_archetypes"));
    expect(JSON.parse(pricing)).toEqual(await app.owner.call("pricing"));
    expect(scoring).toContain("A/B tests");
    expect((await client.listResourceTemplates()).resourceTemplates).toEqual([]);
  });
});
