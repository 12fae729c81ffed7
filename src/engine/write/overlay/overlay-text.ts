import { bannedWordCheck } from "../../check/banned-words.ts";
import { isClearlyNotEnglish } from "../../check/language.ts";
import { readLine } from "../../check/line.ts";
import { spellOut } from "../sentence/spell-out.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { stripLeadIn } from "../sentence/strip-lead-in.ts";
import { withoutDecoration } from "../sentence/without-decoration.ts";
import { isWord } from "../topic/dictionary.ts";
import { capitalize } from "../topic/inflect.ts";
import { anyLanguageOverlay, keywords } from "./any-language-overlay.ts";
import { type Caption, fits } from "./caption.ts";
import { lineCaptions, thingCaptions } from "./line-captions.ts";
import { readParts } from "./read-parts.ts";
import { readTokens } from "./read-tokens.ts";

/** An imported post may run to pages, and its hook is its opening. */
const LONGEST_READ = 400;
const TRAILS_OFF = /(?<=\p{L}) ?(?:\.{3}|…) ?(?=\p{Lu})/gu;
const SENTENCE_START = /(?<=[.?!] )(?<!\.m\. )/;
const UNFINISHED = /^'|(?::| because| but)[^.]{1,200}:|\b(?:the|an?|and|but|or|your|my|our|than|because|if)[,.:?]?$/i;
/** A caption with fewer points may say less than the topic, a bare noun phrase or the line that a remix came from. */
const LEAST_POINTS = { overTopic: -1.5, overThing: 1.5, overOriginal: 2 };

export interface OverlayOptions {
  topic?: string;
  avoid?: readonly string[];
  /** The line that this one is a remix of. */
  original?: string;
}

/** The line as it would go on screen: 2 to 7 words that stand by themselves and claim no more than the line does. */
export function overlayText(text: string, { topic = "", avoid = [], original }: OverlayOptions = {}): string {
  const line = withoutDecoration(text.slice(0, 4 * LONGEST_READ).replace(TRAILS_OFF, ". ")) || text.trim();
  const point = (stripLeadIn(line) || line).slice(0, LONGEST_READ);
  const whole = capitalize(point.replace(/(?<![.]|\.\w)\.$/, ""));
  if (fits(whole)) return whole;

  const findBanned = bannedWordCheck(avoid);
  const isAllowed = (caption: string): boolean => avoid.length === 0 || findBanned(readLine(caption)).length === 0;
  const subject = fits(topic) && !topic.includes(",") && isAllowed(topic) ? topic : "";
  if (isClearlyNotEnglish(line)) return anyLanguageOverlay(point, subject);

  const sentences = splitSentences(point);
  if (point.length === LONGEST_READ && sentences.length > 1) sentences.pop();
  const parts = sentences.flatMap((sentence) => readParts(readTokens(stripLeadIn(spellOut(sentence)), topic)));
  const bestOf = (captions: readonly Caption[]): Caption | undefined =>
    captions
      .toSorted((a, b) => b.points - a.points || b.length - a.length)
      .find(({ text }) => fits(text) && !UNFINISHED.test(text) && isAllowed(text));
  const told = bestOf(lineCaptions(parts).flat());
  const best =
    told && told.points >= LEAST_POINTS.overThing ? told : bestOf([told ?? [], ...thingCaptions(parts)].flat());
  const points = best?.points ?? -Infinity;
  if (original && points < LEAST_POINTS.overOriginal) {
    const borrowed = overlayText(original, { topic, avoid });
    if (isAllowed(borrowed)) return borrowed;
  }
  // A topic as it was typed may hold slips that the line has mended.
  const isClean = subject.split(" ").every((each) => line.includes(each) || isWord(each.toLowerCase()));
  if (subject && isClean && points < LEAST_POINTS.overTopic) return capitalize(subject);
  return best ? best.text.split(SENTENCE_START).map(capitalize).join("") : keywords(point);
}
