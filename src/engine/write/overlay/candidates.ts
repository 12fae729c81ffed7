import { spellOut } from "../sentence/spell-out.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { stripLeadIn } from "../sentence/strip-lead-in.ts";
import { capitalize } from "../topic/inflect.ts";
import { type Caption, type Captions, fits } from "./caption.ts";
import { underHeading } from "./heading.ts";
import { lineCaptions } from "./line-captions.ts";
import { type Part, readParts } from "./read-parts.ts";
import { readTokens } from "./read-tokens.ts";

const SENTENCE_START = /(?<=[.?!] )(?<!\.m\. )/;
const UNFINISHED =
  /^'|(?::| because| but)[^.]{1,200}:|\b(?:the|an?|and|but|or|your|my|our|than|because|if|out of|I|we)[,.:?]?$/i;
/** Two captions that differ only in these are one caption. */
const SLIGHT = /\b(?:the|an?|my|our|your|I|we|have|has|had)\b|'ve\b|[^\w?]/gi;
/** Beyond these, a caption costs time to rate and almost never wins. */
const MOST_CAPTIONS = 10;

/** A line's parts, and the captions that it could have. */
export interface Candidates {
  parts: readonly Part[];
  captions: Captions;
}

export function candidatesOf(line: string, topic: string): Candidates {
  let place = 0;
  const sentences = splitSentences(line).map((sentence) =>
    readTokens(stripLeadIn(spellOut(sentence)), topic).map((token) => ({ ...token, place: place++ })),
  );
  const parts = readParts(sentences, topic);
  const headed = underHeading(topic);
  const best = new Map<string, Caption>();
  for (const caption of lineCaptions(parts).filter(({ text }) => fits(text) && !UNFINISHED.test(text))) {
    const [gist, shown] = [caption.text.replace(SLIGHT, "").toLowerCase(), headed(caption)];
    if (shown.points > (best.get(gist)?.points ?? -Infinity)) best.set(gist, shown);
  }
  const inSentences = (text: string): string => text.split(SENTENCE_START).map(capitalize).join("");
  const likeliest = [...best.values()].sort((a, b) => b.points - a.points).slice(0, MOST_CAPTIONS);
  return { parts, captions: likeliest.map((each) => ({ ...each, text: inSentences(each.text) })) };
}
