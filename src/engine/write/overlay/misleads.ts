import { isNumber } from "../sentence/lexicon.ts";
import type { Caption } from "./caption.ts";

const FORBIDS =
  /(?:^|: )(?:never|don't|do not|stop|quit|avoid) [^.?]{1,200}\.?$|\b(?:should never|shouldn't|must not|is a mistake|a myth)\b/i;
const ANSWERS_NO = /\? (?:don't|stop|that's a mistake)\.$/i;
const VERDICT = /\b(?:never|not?|stop|quit|avoid|mistake|myth|warning)\b|n't\b/i;
/** Two sums or counts that are set against each other. */
const CONTRAST = /[$€£]\d[^$€£]{1,80}(?:\. | and | but )[^$€£]{0,60}[$€£]\d|\d [^.]{1,40} and \d+ (?:on|in|at|with) /;

/** True where a caption shows the thing warned against without the warning, or one side of a contrast as the whole. */
export function misleads({ text, kept }: Caption, line: string): boolean {
  const needsVerdict = ANSWERS_NO.test(line) || FORBIDS.test(line);
  if (needsVerdict && !VERDICT.test(text)) return true;
  return CONTRAST.test(line) && kept.filter(({ key }) => isNumber(key)).length === 1;
}
