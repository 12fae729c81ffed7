import { distance } from "fastest-levenshtein";
import { rewrites, rewritten } from "./notation.ts";

// How unlikely it is that someone who meant one word typed another, in the units of a log probability.

const COST = { doubling: 0.5, swap: 1.7, vowel: 2.5, omission: 3, stray: 4.5, other: 6.5, atAnEnd: 1.5, byEar: 2.1 };
/** Someone who spells by ear gets the sound right, so a slip on top of that counts for more. */
const MISHEARD = 1.25;
const NEIGHBORS = { keys: "qwertyuiop asdfghjkl zxcvbnm", sounds: "bp dt fv gk gc mn" };

/** Spellings of one sound, in the order that they apply. A capital is a long vowel. */
const SOUNDS = rewrites`
  ph(?!s) => "f"
  ^[kp](?=[ns])|^w(?=r)|(?<=^w|^r|^sc)h|(?<=m)[bn](?=$|ing|er$)|(?<=in)g$|t(?=ch)|d(?=g|j)|(?<=s)t(?=le|en$) => ""
  (?:ss?|t|sh|c)i?[oa]n(?<=(?:i|sh).n) => "shn"
  x?c(?=[eiy])|z => "s"
  qu => "kw"
  c(?!h) => "k"
  (?<=[aeiou])x => "ks"
  g(?=[eiy])(?!in$) => "j"
  aw => "au"
  eigh|a[iy]|(?<=br|st|gr)ea(?=[kt])|a(?=[^aeiou]es?$) => "A"
  e[ea]|ie|ei|e?y$|(?<=.{2}[tchzsdr])i(?=nes?$)|e(?=[^aeiou]es?$) => "E"
  igh|[iy](?=[^aeiou]es?$) => "I"
  (?<=.{4})a(?=n[kst]e?$|ble$) => "e"
  ower|our => "Or"
  o[aw]|o(?=[^aeiou]es?$) => "O"
  oo|ew|u[ei]|oul(?=d)|ou(?=p)|u(?=[^aeiou]es?$) => "U"
  (?<=.{3})(?:[aeiou]([lrn])|([lr])e)(?=s?$) => "$1$2"
  (?<=..)e$|(?<=.[^s])e(?=s$) => ""
  sh => "ch"
  y => "i"
  (.)\1 => "$1"`;

/** Endings that are dropped in speech, or made by a rule that does not apply. */
const ENDINGS: Record<string, string> = { in: "ing", ieing: "ying", eing: "ing", ys: "ies", fs: "ves", z: "s" };
export const mendEnding = (word: string): string => word.replace(/(?:in|i?eing|[yf]s|z)$/, (it) => ENDINGS[it] ?? it);

/** The same for words that are said alike: "brake" and "break". */
export const soundOf = (word: string): string => rewritten(word, SOUNDS);

const soundsOfWords = new Map<string, string>();
const isVowel = (letter = ""): boolean => "aeiouyAEIOU".includes(letter);

/** The cost of a letter that only one of the two words has. */
function gapCost(word: string, at: number, usual: number): number {
  if (word[at] === word[at - 1] || word.startsWith("ck", at)) return COST.doubling;
  if (word[at] === "e") return COST.vowel - COST.doubling;
  // A letter is likelier to stray or be lost where the word has it twice: "algerbra", "libary".
  const isEasy = isVowel(word[at]) || word.indexOf(word.charAt(at)) !== word.lastIndexOf(word.charAt(at));
  return (isEasy ? usual - 1 : usual) + (at === 0 || at === word.length - 1 ? COST.atAnEnd : 0);
}

function changeCost(typed = "", meant = ""): number {
  if (isVowel(typed) && isVowel(meant)) return COST.vowel;
  const areIn = (row: string): boolean => row.includes(typed + meant) || row.includes(meant + typed);
  return areIn(NEIGHBORS.sounds) ? COST.omission : areIn(NEIGHBORS.keys) ? COST.stray : COST.other;
}

/** The cheapest run of omitted, stray, changed and swapped letters. */
function editCost(typed: string, meant: string): number {
  const width = meant.length + 1;
  const costs: number[] = [0];
  const before = (cell: number, rows: number, columns: number): number => costs[cell - rows * width - columns] ?? 0;
  for (let cell = 1; cell < (typed.length + 1) * width; cell++) {
    const [t, m] = [Math.floor(cell / width) - 1, (cell % width) - 1];
    const atAnEnd = t === 0 || t === typed.length - 1 ? COST.atAnEnd : 0;
    const change = typed[t] === meant[m] ? 0 : changeCost(typed[t], meant[m]) + atAnEnd;
    const areSwapped = t > 0 && m > 0 && typed[t] === meant[m - 1] && typed[t - 1] === meant[m];
    costs[cell] = Math.min(
      t < 0 ? Infinity : before(cell, 1, 0) + gapCost(typed, t, COST.stray),
      m < 0 ? Infinity : before(cell, 0, 1) + gapCost(meant, m, COST.omission),
      t < 0 || m < 0 ? Infinity : before(cell, 1, 1) + change,
      areSwapped ? before(cell, 2, 2) + COST.swap + (t === 1 ? COST.atAnEnd : 0) : Infinity,
    );
  }
  return costs.at(-1) ?? 0;
}

/** A slip of the fingers, of the ear, or of grammar: "wieght", "fawcet", "fishin", "partys", "shelfs". */
export function slipCostsOf(typed: string): (meant: string) => number {
  const [heard, regular] = [soundOf(typed), mendEnding(typed)];
  return (meant) => {
    if (meant === regular) return 0;
    const sound = soundsOfWords.getOrInsertComputed(meant, soundOf);
    return Math.min(
      distance(typed, meant) > Math.max(2, typed.length / 3) ? Infinity : editCost(typed, meant),
      distance(heard, sound) > 1 ? Infinity : COST.byEar + MISHEARD * editCost(heard, sound),
    );
  };
}
