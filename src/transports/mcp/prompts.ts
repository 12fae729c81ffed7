import { type GetPromptResult, type Prompt, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import * as z from "zod";
import { AppError } from "../../base/errors.ts";
import { ARCHETYPES } from "../../engine/write/archetypes.ts";
import { text } from "../../operations/fields/basic.ts";
import { briefFields, hookText } from "../../operations/fields/brief.ts";
import { jsonSchemaOf } from "../../operations/json-schema.ts";
import { isRecord, parseInput } from "../../operations/parse-input.ts";
import { describeArchetypes, fillPrompt, type PromptName } from "../../services/model-writing/prompt-files.ts";

const { topic, platform, script, profile_id, count, audience, stance, style, language } = briefFields;
// A prompt's arguments can only be text.
const facts = text(1, 10_000)
  .transform((lines) =>
    lines
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean),
  )
  .optional()
  .describe("Statements that the creator vouches for, one a line.");
const context = { platform, facts, script, profile_id };

const PROMPTS: ReadonlyArray<Omit<Prompt, "arguments"> & { file: PromptName; input: z.ZodObject }> = [
  {
    name: "write_hooks",
    title: "Write hooks yourself",
    description: "You draft the hooks, then score, revise and save them here. The server needs no model of its own.",
    file: "agent-write",
    input: z.strictObject({ topic, ...context, count, audience, stance, style, language }),
  },
  {
    name: "improve_hook",
    title: "Improve a hook",
    description: "You find what holds one line back, draft better versions, then score and save the best.",
    file: "agent-improve",
    input: z.strictObject({ text: hookText.describe("The line to improve."), topic: topic.optional(), ...context }),
  },
];

export function listPrompts(): Prompt[] {
  return PROMPTS.map(({ name, title, description, input }) => {
    const { properties = {}, required = [] } = jsonSchemaOf(input);
    const fields = Object.entries(properties).map(([field, schema]) => ({
      name: field,
      description: schema.description,
      required: required.includes(field),
    }));
    return { name, title, description, arguments: fields };
  });
}

function readBrief(input: z.ZodObject, sent: unknown): object {
  // A client's form sends the fields that were left blank too.
  const filled = isRecord(sent) ? Object.fromEntries(Object.entries(sent).filter(([, value]) => value !== "")) : sent;
  try {
    return parseInput(input, filled);
  } catch (error) {
    throw error instanceof AppError ? new ProtocolError(ProtocolErrorCode.InvalidParams, error.message) : error;
  }
}

export function getPrompt(asked: unknown, sent: unknown): GetPromptResult {
  const prompt = PROMPTS.find(({ name }) => name === asked);
  if (!prompt) {
    const message = `There is no such prompt. There are ${PROMPTS.map(({ name }) => name).join(" and ")}.`;
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
  }
  const instructions = fillPrompt(["craft", prompt.file], { archetypes: describeArchetypes(ARCHETYPES) });
  const brief = JSON.stringify(readBrief(prompt.input, sent));
  return {
    description: prompt.description,
    messages: [{ role: "user", content: { type: "text", text: `${instructions}\n\nThe brief:\n${brief}` } }],
  };
}
