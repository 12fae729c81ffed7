import * as z from "zod";
import type { Consultation } from "../../clients/chat-model.ts";
import type { Completion, Prompt } from "../../clients/chat-provider.ts";
import { ModelFailure, onlyModelFailure } from "../../clients/model-failure.ts";
import { estimateTokens, type Material, quoteMaterial } from "./quote-material.ts";
import { answerOf, everyPart, readJson, readNumbered } from "./read-reply.ts";

export interface Task<Item> {
  name: string;
  instructions: string;
  /** What a server that can enforce a schema holds the model to. */
  schema: z.ZodObject;
  /** Finds the wanted items among all the parts of a reply, however loosely it kept to the schema. */
  read(parts: unknown[]): Item[];
}

/** Kept free for the longest reply asked for: 32 hooks or verdicts of about 50 tokens. */
export const REPLY_TOKENS = 1700;
const SMALL_ROOM = 700;

/** The parts that fit `schema`, as it reads them. */
export function matching<Item>(schema: z.ZodType<Item>, parts: readonly unknown[]): Item[] {
  return parts.flatMap((part) => schema.safeParse(part).data ?? []);
}

export function oneLine(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

function send(model: Consultation, task: Task<unknown>, material: Material, room: number): Promise<Completion> {
  const { quoted, shortened } = quoteMaterial(material, room);
  if (shortened.includes("script")) model.notes.add("The script is long, so the model read its strongest passages.");
  if (shortened.includes("facts"))
    model.notes.add("Not every fact fitted the model's context. Put the best ones first.");
  const { $schema: _, ...schema } = z.toJSONSchema(task.schema) as Prompt["schema"];
  return model.ask({ name: task.name, instructions: task.instructions, material: quoted, schema });
}

/** Gives at least one item, or fails with the reason why the reply held none. */
export async function askJson<Item>(model: Consultation, task: Task<Item>, material: Material): Promise<Item[]> {
  const room = model.contextTokens - REPLY_TOKENS - estimateTokens(task.instructions);
  const { text, isCutOff } = await send(model, task, material, room).catch((error) => {
    // Tokens are only estimated, so a server that counts more gets one shorter try.
    if (onlyModelFailure(error).reason !== "context_too_small") throw error;
    if (quoteMaterial(material, SMALL_ROOM).shortened.length === 0) throw error;
    return send(model, task, material, SMALL_ROOM);
  });
  const answer = answerOf(text);
  const values = readJson(answer);
  const items = task.read(values.length > 0 ? values.flatMap(everyPart) : [readNumbered(answer, isCutOff)]);
  if (items.length > 0) return items;
  throw new ModelFailure(isCutOff ? "cut_off" : answer ? "unreadable_reply" : "empty_reply");
}
