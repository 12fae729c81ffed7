import type { Slots } from "../patterns/fill-pattern.ts";
import { isPlural } from "../sentence/lexicon.ts";
import { addressOf } from "../topic/address-of.ts";

const LONGEST_GROUP = 3;

/** The audience as a line can work it in: `viewers` is "home cooks", and `condition` is "if you have a wood stove". */
export function audienceSlots(audience: string, topic: string): Slots {
  const address = addressOf(audience) ?? "";
  if (repeatsWordOf(topic, address)) return {};
  if (address.startsWith("if ")) return { condition: address };
  const group = address.split(" ");
  return group.length <= LONGEST_GROUP && isPlural(group.at(-1) ?? "") ? { viewers: address } : {};
}

/** "Beekeepers" need no calling out in a line on beekeepers. */
export function repeatsWordOf(text: string, address: string): boolean {
  const words = address.toLowerCase().split(" ");
  return words.some(
    (word) => word.length > 4 && !word.includes("'") && text.toLowerCase().includes(word.replace(/s$/, "")),
  );
}
