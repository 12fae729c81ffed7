import { bannedWordCheck } from "../../check/banned-words.ts";
import { isClearlyNotEnglish } from "../../check/language.ts";
import { readLine } from "../../check/line.ts";
import { spellOut } from "../sentence/spell-out.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { stripLeadIn } from "../sentence/strip-lead-in.ts";
import { withoutDecoration } from "../sentence/without-decoration.ts";
import { say } from "../sentence/words.ts";
import { isWord } from "../topic/dictionary.ts";
import { capitalize } from "../topic/inflect.ts";
import { anyLanguageOverlay, keywords } from "./any-language-overlay.ts";
import { type Caption, type Captions, exactly, fits, join } from "./caption.ts";
import { lineCaptions } from "./line-captions.ts";
import { type Part, readParts } from "./read-parts.ts";
import { readTokens } from "./read-tokens.ts";
import { has, shape } from "./shape.ts";
import { trim } from "./trim.ts";

/** An imported post may run to pages, and its hook is its opening. */
const LONGEST_READ = 400;
const TRAILS_OFF = /(?<=\p{L}) ?(?:\.{3}|…) ?(?=\p{Lu})/gu;
const SENTENCE_START = /(?<=[.?!] )(?<!\.m\. )/;
const UNFINISHED =
  /^'|(?::| because| but)[^.]{1,200}:|\b(?:the|an?|and|but|or|your|my|our|than|because|if|out of|I|we)[,.:?]?$/i;
/** A caption with fewer points says less than the topic. */
const LEAST_POINTS = -2.5;
/** A remix says its point at more length, so the line that it came from often makes the better caption. */
const POINTS = { original: 2.5, whole: 10 };
/** A topic that can go before a colon. */
const HEADING = shape("(?!WH|SUBJECT|AUX)((?!VERB)_)+$");

export interface OverlayOptions {
  topic?: string;
  avoid?: readonly string[];
  /** The line that this one is a remix of. */
  original?: string;
}

/** The line as it would go on screen: 2 to 7 words that stand by themselves and claim no more than the line does. */
export function overlayText(text: string, { topic = "", avoid = [], original }: OverlayOptions = {}): string {
  const point = pointOf(text);
  if (fits(asWhole(point))) return asWhole(point);

  const findBanned = bannedWordCheck(avoid);
  const isAllowed = (caption: string): boolean => avoid.length === 0 || findBanned(readLine(caption)).length === 0;
  const asSubject = (name: string): string => (fits(name) && !name.includes(",") && isAllowed(name) ? name : "");
  if (isClearlyNotEnglish(point)) return anyLanguageOverlay(point, asSubject(topic));

  const bestOf = (captions: Captions): Caption | undefined =>
    captions
      .toSorted((a, b) => b.points - a.points || b.length - a.length)
      .find(({ text }) => fits(text) && !UNFINISHED.test(text) && isAllowed(text));
  const parts = partsOf(point, topic);
  const best = bestOf([...lineCaptions(parts), ...(original ? borrowed(pointOf(original), topic) : [])]);
  // A topic as it was typed may hold slips that the line has mended.
  const isClean = topic.split(/[ \d]/).every((each) => point.includes(each) || isWord(each.toLowerCase()));
  const subject = asSubject(/^\S+$/.test(topic) ? `let's talk about ${topic}` : topic);
  if (subject && isClean && (best?.points ?? -Infinity) < LEAST_POINTS) return capitalize(subject);
  const nouns = parts.flatMap(({ words }) => words.filter((each) => has(each, "NOUN") && !has(each, "VAGUE")));
  if (!best) return keywords(nouns.length > 1 ? say(nouns) : point);
  const shown = (isClean && bestOf(underHeading(best.text, topic))) || best;
  return shown.text.split(SENTENCE_START).map(capitalize).join("");
}

function pointOf(text: string): string {
  const line = withoutDecoration(text.slice(0, 4 * LONGEST_READ).replace(TRAILS_OFF, ". ")) || text.trim();
  return (stripLeadIn(line) || line).slice(0, LONGEST_READ);
}

function asWhole(point: string): string {
  return capitalize(point.replace(/(?<![.]|\.\w)\.$/, ""));
}

function partsOf(point: string, topic: string): Part[] {
  const sentences = splitSentences(point);
  if (point.length === LONGEST_READ && sentences.length > 1) sentences.pop();
  const tokens = sentences.map((sentence) => readTokens(stripLeadIn(spellOut(sentence)), topic));
  return readParts(tokens, topic);
}

function borrowed(original: string, topic: string): Captions {
  return fits(original)
    ? exactly(asWhole(original), POINTS.whole)
    : join(lineCaptions(partsOf(original, topic)), POINTS.original);
}

/** A caption that names nothing of the topic goes under it, where there is room: "Sunscreen: a third of the dose". */
function underHeading(caption: string, topic: string): Captions {
  const words = readTokens(topic, topic);
  const isNamed = words.some((each) => !has(each, "GRAMMAR") && caption.toLowerCase().includes(each.key.slice(0, 4)));
  if (isNamed || /[:.?,]\s/.test(caption + topic) || !HEADING.test(words)) return [];
  return join(trim(words, { from: 2 }), ":", caption);
}
