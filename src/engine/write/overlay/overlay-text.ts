import { bannedWordCheck } from "../../check/banned-words.ts";
import { isClearlyNotEnglish } from "../../check/language.ts";
import { readLine } from "../../check/line.ts";
import { type Model, predict } from "../../score/model.ts";
import { decodeWeights, shippedWeights } from "../../score/weights.ts";
import { stripLeadIn } from "../sentence/strip-lead-in.ts";
import { withoutDecoration } from "../sentence/without-decoration.ts";
import { say } from "../sentence/words.ts";
import { isWord } from "../topic/dictionary.ts";
import { capitalize } from "../topic/inflect.ts";
import { anyLanguageOverlay, keywords } from "./any-language-overlay.ts";
import { type Candidates, candidatesOf } from "./candidates.ts";
import { exactly, fits } from "./caption.ts";
import { type CaptionFamily, readCaptionFeatures } from "./caption-features.ts";
import stored from "./caption-weights.generated.json" with { type: "json" };
import { underHeading } from "./heading.ts";
import { has } from "./shape.ts";

/** An imported post may run to pages, and its hook is its opening. */
const LONGEST_READ = 400;
const TRAILS_OFF = /(?<=\p{L}) ?(?:\.{3}|…) ?(?=\p{Lu})/gu;
const UNFINISHED_SENTENCE = /(?<=[.?!]) [^.?!]{1,200}$/;
const NOT_LETTERS = /[ \d-]/;
const NAME = /^\p{Lu}/u;
/** A caption with lower log odds of being a good one says less than the topic. */
const LEAST_ODDS = -1;
/** A remix says its point at more length, so the line that it came from often makes the better caption. */
const ORIGINAL_ODDS = 1.5;

let ranker: Model<CaptionFamily> | undefined;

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

  const source = original ? pointOf(original) : "";
  if (fits(asWhole(source)) && isAllowed(source)) return asWhole(source);

  // A topic as it was typed may hold slips that the line has mended.
  const isClean = topic
    .split(NOT_LETTERS)
    .every((each) => point.includes(each) || NAME.test(each) || isWord(each.toLowerCase()));
  const heading = isClean ? topic : "";
  const own = candidatesOf(point, heading);
  const best = [...rated(own), ...(source ? rated(candidatesOf(source, heading), ORIGINAL_ODDS) : [])]
    .sort((a, b) => b.odds - a.odds)
    .find(({ text }) => isAllowed(text));
  if (best && best.odds >= LEAST_ODDS) return best.text;

  const standIn = standIns(heading, own).map(asSubject).find(Boolean);
  const nouns = own.parts.flatMap(({ words }) => words.filter((each) => has(each, "NOUN") && !has(each, "VAGUE")));
  return standIn ?? best?.text ?? keywords(nouns.length > 1 ? say(nouns) : point);
}

/** What the topic can say for a line that has no good caption of its own. */
function standIns(topic: string, { parts }: Candidates): string[] {
  const isStory = parts.some(({ clause }) => clause?.tense === "past");
  const stories = isStory ? exactly("what happened").map(underHeading(topic)) : [];
  const headed = stories.flatMap(({ text }) => (text.includes(":") ? text : []));
  return [...headed, /^\S+$/.test(topic) ? `let's talk about ${topic}` : topic].map(capitalize);
}

function rated(candidates: Candidates, extra = 0): { text: string; odds: number }[] {
  ranker ??= decodeWeights<Model<CaptionFamily>>(stored);
  const model = ranker;
  const odds = readCaptionFeatures(candidates, shippedWeights().lexicon).map((each) => predict(model, each) + extra);
  return candidates.captions.map(({ text }, at) => ({ text, odds: odds[at] ?? 0 }));
}

function pointOf(text: string): string {
  const line = withoutDecoration(text.slice(0, 4 * LONGEST_READ).replace(TRAILS_OFF, ". ")) || text.trim();
  const point = stripLeadIn(line) || line;
  return point.length > LONGEST_READ ? point.slice(0, LONGEST_READ).replace(UNFINISHED_SENTENCE, "") : point;
}

function asWhole(point: string): string {
  return capitalize(point.replace(/(?<![.]|\.\w)\.$/, ""));
}
