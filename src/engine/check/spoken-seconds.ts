import { readLine, UNSPACED } from "./line.ts";

/** Eight words in three seconds, the middle of what guides to short video give. */
const WORDS_A_SECOND = 8 / 3;
/** Scripts written without spaces are timed by character. */
const CHARACTERS_A_WORD = 2.2;

/** How long the text takes to say, to a tenth of a second. */
export function spokenSeconds(text: string): number {
  let words = 0;
  for (const word of readLine(text).words) {
    // "1,850" is said as several words: about one for each digit that is not zero.
    if (word.text.charCodeAt(0) <= 57) words += Math.max(1, word.text.replace(/[^1-9]/g, "").length);
    else words += UNSPACED.test(word.text) ? (word.end - word.start) / CHARACTERS_A_WORD : 1;
  }
  return Math.round((words / WORDS_A_SECOND) * 10) / 10;
}
