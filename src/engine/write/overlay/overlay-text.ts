import { isClearlyNotEnglish } from "../../check/language.ts";
import { isFunctionWord, isNumber } from "../sentence/lexicon.ts";
import { readWords } from "../sentence/read-words.ts";
import { spellOut } from "../sentence/spell-out.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { stripLeadIn } from "../sentence/strip-lead-in.ts";
import { withoutDecoration } from "../sentence/without-decoration.ts";
import { keys, type Word } from "../sentence/words.ts";
import { capitalize } from "../topic/inflect.ts";
import { anyLanguageOverlay } from "./any-language-overlay.ts";
import { type Caption, fits } from "./caption.ts";
import { lineCaptions } from "./line-captions.ts";
import { misleads } from "./misleads.ts";
import { nounCaptions } from "./noun-captions.ts";

/** An imported post may run to pages, and its hook is its opening. */
const LONGEST_READ = 400;
const TRAILS_OFF = /(?<=\p{L}) ?(?:\.{3}|…) ?(?=\p{Lu})/gu;
const UNFINISHED =
  /\b(?:the|an?|and|but|or|with|that|your|my|our|all)\??$|^(?:we|i) (?:did|do|have)[,.]|^sound familiar|^(?:it|that (?:he|she|they|we|i)) |do one thing$| old and \w+$|(?:minute|hour|day|week|month|year)s? doing$/i;
const BANS = /^(?:never|don't) (?:give|feed|mix|put|use|pour|take|eat|drink|store|leave) /;
/** What a caption earns for each word of the line that it keeps. */
const POINTS = { keyFigure: 4, figure: 1.5, topic: 1.25, content: 1 };
/** The first words of a sentence look cut off even when they are complete. */
const MERE_OPENING = 0.7;
/** A caption with fewer points says less than the topic would. */
const SCRAP_BELOW = 3.5;
const FEWEST_IN_A_REMIX = 4;

/**
 * The line as it would go on screen: 2 to 7 words that stand by themselves and claim no more than the line does.
 * A remix that has no whole thought short enough takes the overlay of its `original`.
 */
export function overlayText(text: string, topic = "", original?: string): string {
  const line = withoutDecoration(text.replace(TRAILS_OFF, ". ")) || text.trim();
  const point = stripLeadIn(line) || line;
  const whole = capitalize(point.replace(/(?<![.]|\.\w)\.$/, ""));
  if (fits(whole)) return whole;
  if (isClearlyNotEnglish(line)) return anyLanguageOverlay(line.slice(0, LONGEST_READ), topic);

  const sentences = splitSentences(point.slice(0, LONGEST_READ)).map((sentence) =>
    readWords(stripLeadIn(spellOut(sentence)), topic),
  );
  const worth = pointsFor(sentences.flat(), topic.toLowerCase());
  const best = [
    ...lineCaptions(sentences),
    ...(original ? [] : sentences.flatMap((words) => nounCaptions(words, BANS.test(keys(words))))),
  ]
    .filter(
      (caption) =>
        fits(caption.text) && !UNFINISHED.test(caption.text) && !misleads(caption, point.slice(0, LONGEST_READ)),
    )
    .map((caption) => ({
      text: caption.text,
      points:
        worth(caption) -
        (!caption.text.endsWith("?") && point.toLowerCase().startsWith(`${caption.text.toLowerCase()} `)
          ? MERE_OPENING
          : 0),
    }))
    .reduce((a, b) => (b.points > a.points ? b : a), { text: "", points: Number.NEGATIVE_INFINITY });
  if (original && (best.points < SCRAP_BELOW || best.text.split(" ").length < FEWEST_IN_A_REMIX))
    return overlayText(original, topic);
  if (best.points < SCRAP_BELOW && fits(topic) && !topic.includes(",")) return capitalize(topic);
  return (
    best.text
      .split(/(?<=[.?!] )(?<!\.m\. )/)
      .map(capitalize)
      .join("") || anyLanguageOverlay(point.slice(0, LONGEST_READ), topic)
  );
}

function pointsFor(words: readonly Word[], topic: string): (caption: Caption) => number {
  const figures = words.filter(({ key }) => isNumber(key) && key !== "one" && !topic.includes(key));
  const keyFigure = figures.findLast(({ key }) => /^[$€£¥]\S\S|%/.test(key)) ?? figures[0];
  const worth = new Map<string, number>();
  for (const each of words) {
    const { key } = each;
    if (isFunctionWord(key) || worth.has(key)) continue;
    const kind =
      each === keyFigure
        ? "keyFigure"
        : figures.includes(each)
          ? "figure"
          : key.length > 2 && topic.includes(key)
            ? "topic"
            : "content";
    worth.set(key, POINTS[kind]);
  }
  return ({ kept, form }) =>
    [...new Set(kept.map(({ key }) => key))].reduce((sum, key) => sum + (worth.get(key) ?? 0), form);
}
