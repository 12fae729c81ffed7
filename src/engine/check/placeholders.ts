import type { Flag } from "../vocabulary.ts";

const BLANK =
  /\[[^[\]]{1,60}\]|\{\{?[^{}]{1,60}\}\}?|<[a-z][a-z _-]{1,40}>|_{3,}|[$€£]x+\b|\bx+ ?%|\bx{2,3}\b(?= [a-z])|(?<=\b(?:in|for|after|lost|saved|made) )[xn] (?:days|weeks|months|years|hours|minutes|pounds|dollars|steps)\b|\b(?:tbd|lorem ipsum)\b|\b(?:insert|your) (?:topic|niche|product|name|number|keyword) here\b|\(insert [^()]{1,40}\)/gi;
/** Brackets that label a post or mark an edit to a quotation. */
const LABEL = /^\[(?:video|watch|nsfw|oc|sic|update|infographic|photos?|audio|ad|part \d+|\d[\d x×]*|\.{3})\]$/i;

/** Blanks left for someone to fill: "[topic]", "{name}", "X%", "___". */
export function placeholderFlags(text: string): Flag[] {
  return (text.match(BLANK) ?? [])
    .filter((quote) => !LABEL.test(quote))
    .map((quote) => ({ code: "placeholder", message: "This is a blank to fill. Put the real words in.", quote }));
}
