import { FIELDS, type Field, type FieldId } from "../kinds/fields.ts";
import { findField } from "../kinds/lexicon.ts";
import type { Slots } from "../patterns/fill-pattern.ts";
import { SCENES } from "../patterns/scenes.ts";
import { isPlural } from "../sentence/lexicon.ts";
import { addressOf } from "../topic/address-of.ts";

const LONGEST_GROUP = 3;

/** The topic's field, where none of its words points to another: "wool dryer balls" has none. */
export function agreedField(text: string): Field | undefined {
  const words = text.split(" ");
  const [field, rival] = new Set(words.flatMap((_, at) => findField(words.slice(at).join(" ")) ?? []));
  return rival ? undefined : field;
}

/** The slots that every shape shares: who is watching, and what is at stake for them. */
export function sceneOf(topic: string, audience: string): Slots {
  const field = agreedField(topic);
  const id = (Object.keys(FIELDS) as FieldId[]).find((each) => FIELDS[each] === field);
  const scene = id && SCENES[id];
  if (!audience) return { ...scene };
  const group = addressOf(audience)?.split(" ") ?? [];
  const isGroup = group.length <= LONGEST_GROUP && isPlural(group.at(-1) ?? "") && group[0] !== "if";
  const viewers = isGroup ? group.join(" ") : undefined;
  return { ...scene, viewers, audience: viewers };
}
