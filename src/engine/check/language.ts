import { FOREIGN_WORDS } from "./data/foreign-words.ts";
import { FUNCTION_WORDS } from "./data/grammar-words.ts";
import { type Line, readLine } from "./line.ts";

export function isClearlyNotEnglish(text: string): boolean {
  return isForeign(readLine(text));
}

export function isForeign({ words }: Line): boolean {
  let [english, foreign, latin, otherScript] = [0, 0, 0, 0];
  for (const { text } of words) {
    if (text.charCodeAt(0) > 0x24f) otherScript += text.length;
    else if (text.charCodeAt(0) > 57) latin += text.length;
    if (FOREIGN_WORDS.has(text)) foreign++;
    else if (FUNCTION_WORDS.has(text) && text.length > 2) english++;
  }
  return otherScript * 2 > latin || (foreign >= 2 && foreign > english * 2 && foreign >= words.length / 4);
}
