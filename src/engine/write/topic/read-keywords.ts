import { describes, isTerm, splitAtBreak, unitsOf } from "./garbled.ts";
import { rewritten } from "./notation.ts";
import { isActivity } from "./read-activity.ts";
import { CIRCUMSTANCES, QUALITY } from "./word-classes.ts";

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
const ABOUT_THE_POST = /^(?:tips|tricks|hacks|advice|basics|tutorial|guide|checklist|help|ideas|explained|101|202\d)$/;
const OPENS_NO_KEYWORD = /^(?:not|but|I|is|are|why|how) | (?:is|are) /;

const circumstanceOf = (keyword: string): string | undefined =>
  [rewritten(keyword, CIRCUMSTANCES)].find((phrase) => phrase !== keyword);

/** Puts back the commas of a search such as "meal prep high protein cheap". A well-formed phrase stays whole. */
function cutPile(topic: string): string[] {
  const [sure, rest] = splitAtBreak(topic);
  if (!rest) return [topic];
  const [first = "", ...others] = unitsOf(rest.split(" "));
  return others.length > 0 && (QUALITY.test(first) || ABOUT_THE_POST.test(first))
    ? [sure, first, others.join(" ")]
    : [sure, rest];
}

/** Reads a list of keywords. One that has no commas counts only where it `mayBePile`, being no sentence or title. */
export function readKeywords(topic: string, mayBePile: () => boolean): Keywords | undefined {
  const typed = topic.split(/,(?!\d{3}\b)|[;|]| \/ /).flatMap((part) => part.trim().replace(/^and /, "") || []);
  const parts = typed.length > 1 ? typed : cutPile(topic);
  const areShort = parts.every((part) => part.split(" ").length <= LONGEST_KEYWORD && !OPENS_NO_KEYWORD.test(part));
  if (
    parts.length < 2 ||
    !areShort ||
    (typed.length < 2 && !parts[0]?.includes(" ")) ||
    (typed.length < 2 && !mayBePile())
  )
    return undefined;

  const pair = parts.slice(0, 2).join(" ");
  const [core = "", ...rest] = isTerm(pair) ? [pair, ...parts.slice(2)] : parts;
  const isQuality = (keyword: string): boolean =>
    !circumstanceOf(keyword) && (QUALITY.test(keyword) || keyword.split(" ").every(describes));
  const quality =
    describes(core.split(" ", 1)[0] ?? "") || (isActivity(core) && !isTerm(core))
      ? undefined
      : rest.find((keyword) => QUALITY.test(keyword) && isQuality(keyword));
  const circumstances = new Map(
    rest.flatMap((keyword) => circumstanceOf(keyword) ?? []).map((phrase) => [phrase.split(" ", 1)[0], phrase]),
  );
  return {
    subject: [quality ?? [], core, [...circumstances.values()].slice(0, 2)].flat().join(" "),
    core,
    pile: typed.length > 1 ? undefined : topic,
    aspects: rest
      .filter((keyword) => !isQuality(keyword) && !circumstanceOf(keyword) && !ABOUT_THE_POST.test(keyword))
      .slice(0, MOST_ASPECTS),
  };
}
