import { describes, isTerm, splitAtBreak, unitsOf } from "./garbled.ts";
import { rewrites, rewritten } from "./notation.ts";
import { isActivity } from "./read-activity.ts";
import { QUALITY } from "./word-classes.ts";

export interface Keywords {
  /** With the keywords that describe it worked in: "cheap meal prep for students". */
  subject: string;
  /** The subject alone. */
  core: string;
  /** The other things named. */
  aspects: string[];
  /** The words as typed, where the commas between them are only a guess. */
  pile?: string;
}

const LONGEST_KEYWORD = 4;
const MOST_ASPECTS = 3;
const ABOUT_THE_POST =
  /^(?:tips|tricks|hacks|advice|basics|tutorial|guide|checklist|help|ideas|explained|101|202\d|first (?:year|time))$/;
/** Keywords that say for whom, where or when, and the phrase that says so. */
const CIRCUMSTANCES = rewrites`
  ^(?:(beginner|student|senior|couple|renter|teen|mom|dad|introvert|adult)s?)$ => "for $1s"
  ^(?:women|men|families|(?:oily|dry|sensitive) skin)$ => "for $&"
  ^(?:kids|toddlers|no \w+)$ => "with $&"
  ^(?:winter|spring|summer|fall|autumn|small spaces)$ => "in $&"
  ^(?:rain|snow|morning)$ => "in the $&"
  ^small (?:space|apartment|kitchen|yard|room|shop|garden|bathroom|town|office)$ => "in a $&"
  ^(?:home|night)$ => "at $&"
  ^(?:low|tight|small) budget$ => "on a $&"`;
const NO_KEYWORD = /^(?:not|but|I|is|are|why|how) | (?:is|are) /;

const isCircumstance = (keyword: string): boolean => rewritten(keyword, CIRCUMSTANCES) !== keyword;

/** Reads a list of keywords. One that has no commas counts only where it `mayBePile`, being no sentence or title. */
export function readKeywords(topic: string, mayBePile: () => boolean): Keywords | undefined {
  const typed = topic.split(/,(?!\d{3}\b)|[;|]| \/ /).flatMap((part) => part.trim().replace(/^and /, "") || []);
  const [sure, loose] = splitAtBreak(topic);
  const pile = typed.length < 2 && loose && sure.includes(" ") && mayBePile() ? topic : undefined;
  const parts = pile ? [sure, ...unitsOf(loose.split(" "))] : typed;
  const isKeyword = (part: string): boolean => part.split(" ").length <= LONGEST_KEYWORD && !NO_KEYWORD.test(part);
  if (parts.length < 2 || !parts.every(isKeyword)) return undefined;

  const pair = parts.slice(0, 2).join(" ");
  const [core = "", ...rest] = isTerm(pair) ? [pair, ...parts.slice(2)] : parts;
  const takesQuality = !describes(core.split(" ", 1)[0] ?? "") && (isTerm(core) || !isActivity(core));
  const quality = takesQuality ? rest.find((keyword) => QUALITY.test(keyword) && !isCircumstance(keyword)) : undefined;
  const phrases = rest.filter(isCircumstance).map((keyword) => rewritten(keyword, CIRCUMSTANCES));
  const circumstances = new Map(phrases.map((phrase) => [phrase.split(" ", 1)[0], phrase])).values();
  const isAspect = (keyword: string): boolean =>
    !QUALITY.test(keyword) && !describes(keyword) && !isCircumstance(keyword) && !ABOUT_THE_POST.test(keyword);
  const subject = [quality ?? [], core, ...circumstances.take(2)].flat().join(" ");
  return { subject, core, pile, aspects: rest.filter(isAspect).slice(0, MOST_ASPECTS) };
}
