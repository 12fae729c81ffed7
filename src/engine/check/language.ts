import { type Features, readFeatures } from "../score/features.ts";
import { predict } from "../score/model.ts";
import { shippedWeights, type Weights } from "../score/weights.ts";
import { FOREIGN_WORDS } from "./data/foreign-words.ts";
import { FUNCTION_WORDS } from "./data/grammar-words.ts";
import { type Line, readLine } from "./line.ts";

const LAST_LATIN_LETTER = 0x2af;
/**
 * The log-odds that a line must reach. Grammar words and accents each move it, so that unknown words alone, as in a
 * list of brands, are seldom enough.
 */
const CLEARLY = 1.8;
const ACCENTED = /[À-ɏḀ-ỿ]/;

export function isClearlyNotEnglish(text: string): boolean {
  const line = readLine(text);
  const weights = shippedWeights();
  return isForeign(line, readFeatures(line, weights.lexicon), weights);
}

/** True for another script, and for Latin letters whose spelling and grammar words are not English. */
export function isForeign({ text: written, words }: Line, features: Features, weights: Weights): boolean {
  let [english, foreign, latinWords, latinLetters, otherLetters] = [0, 0, 0, 0, 0];
  for (const { text } of words) {
    if (text.charCodeAt(0) <= 57) continue;
    if (text.charCodeAt(0) > LAST_LATIN_LETTER) {
      otherLetters += text.length;
      continue;
    }
    latinWords++;
    latinLetters += text.length;
    if (FOREIGN_WORDS.has(text)) foreign++;
    else if (text.length > 2 && FUNCTION_WORDS.has(text)) english++;
  }
  if (otherLetters > 0 && otherLetters * (english > 0 ? 1 : 3) > latinLetters) return true;
  // One word may be a dish or a brand, whatever its spelling.
  if (latinWords < 2 || (foreign === 0 && english >= 2) || english > latinWords / 4) return false;
  if (english === 0 && foreign >= 2 && foreign > latinWords / 2) return true;
  return (
    predict(weights.models.foreign, features) + Math.min(foreign, 3) + Number(ACCENTED.test(written)) - english >
    CLEARLY
  );
}
