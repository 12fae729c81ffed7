import { fits } from "../overlay/caption.ts";

/** What a headline leaves out, in the order that it can best be spared. */
const SPARED = [/ (?:actually|really|just)(?= )/g, /(?<=^|\w )(?:is|are) (?=\w+(?:ed|en|ing) )/, /^(?:the|an?|your) /];

export const fitsOnScreen = (text?: string): text is string => text !== undefined && fits(text);

/** The first of these wordings that fits on screen, whole if any does, and otherwise in the style of a headline. */
export function captionOf(...wordings: (string | undefined)[]): string | undefined {
  let texts = wordings.filter((text) => text !== undefined);
  for (const spared of SPARED) {
    if (texts.some(fitsOnScreen)) break;
    texts = texts.map((text) => text.replace(spared, ""));
  }
  return texts.find(fitsOnScreen);
}
