import { readWords } from "../sentence/read-words.ts";
import { say } from "../sentence/words.ts";
import { has, shape, type Token, type Tokens } from "./shape.ts";
import { tagWords } from "./tag-words.ts";

/** How a screen writes what a voice says at more length. */
const SHORT_FORMS: readonly (readonly [RegExp, string])[] = [
  [/(?<=\d) times (?=(?:your|the|my|our|their|its|more|faster|longer|higher)\b)/g, "x "],
  // "9 out of 10" and "19 of my 26" as "9 of 10" and "19 of 26".
  [
    / (?:out of|of (?:the|my|our|those|these|every)) (?=\d|(?:three|four|five|six|seven|eight|nine|ten) )(?<=(?:\d|one|two|three|four|five|six|seven|eight|nine) \w+ (?:\w+ )?)/gi,
    " of ",
  ],
  [/(?<=\d|one|two|three|four|five|six|seven|eight|nine|ten|half|third) of (?:them|those)\b(?! \w+s\b)/g, ""],
  [/(?<=\d) percent\b/g, "%"],
  [/(?<=\d) ([ap]m)\b/gi, "$1"],
  [/\b(do|does|did|is|are|was|were|should) not\b(?! (?:only|just))/gi, "$1n't"],
  [/\b(c)annot\b/gi, "$1an't"],
  [/\b(w)ill not\b/gi, "$1on't"],
  [/\b(I|you|we|they) (?:wi(ll)|woul(d)|a(re|m)) (?=\w)(?!in |on |at |to |and |but |anymore)/gi, "$1'$2$3$4 "],
  [/(?<=\w) (?:that|which|who)(?:'s| is| are) (?=\w{2,20}ing (?:your?|the|my|our|an?) )/g, " "],
  [/\b(?:in order|just) to\b/g, "to"],
  [/\b(what) (?:would happen|happens) if\b/gi, "$1 if"],
  [/\bturned out to be\b/g, "was"],
  [/(?<=\bmost) of your(?= \w+s\b)/gi, ""],
  [/^please /i, ""],
  [/(?<! (?:in|go|went|going)) the wrong way\b/g, " wrong"],
  [/\bturn out to (?=have\b)/g, ""],
  [/\ban average of (?=\S?\d)/g, "about "],
  [/\b(I|he|she|it|(?:one|my|our|an?) \w{1,20}[^s\W]) had been\b/gi, "$1 was"],
  [/\b(we|they) had been\b/gi, "$1 were"],
  [/\bversus\b|\bvs\./g, "vs"],
];
/** An aside in brackets can go, unless it holds a figure or a denial. */
const SPARE_ASIDE = /^\((?!.{0,120}(?:\d|not|n't))/;

/** The parts of a figure that it would be false without, or unreadable: its hedge, its range or total, and its rate. */
const HEDGED = shape(`(only|just)? (about|around|roughly|nearly|almost|over|under|only|just|up to|at (least|most)|
  as (much|many|little|few) as|(more|less|fewer) than) (?=NUM|one|half)`);
const FIGURE = shape("(NUM|one) ((of|or|to) NUM|in NUM (?!TIME)|million|billion|thousand|hundred)?");
/** In "16 rounds over 5 months" and "painted over 3 doors" the "over" is no hedge. */
const PREPOSITION = shape("NUM PLURAL|paint|take|go|knock|hand|turn|look / over");
/** Two figures that are not one range or share: "from 5 to 3", "mile 19 in 3 races". */
const CHANGE = shape("from … / _ to");
const LABELLED = shape("(?!ING)NOUN / NUM in");
const RATE = shape("NUM _{0,2} / (?!GRAMMAR)_ (a|an|per|every) (UNIT|mile|person|head|serving) (?!ago|later|earlier)");
const BARE_RATE = shape("NUM (a|an|per|every) (UNIT|mile|person|head|serving) (?!ago|later|earlier)");

export function readTokens(sentence: string, topic: string): Tokens {
  const short = SHORT_FORMS.reduce((text, [long, form]) => text.replace(long, form), sentence);
  const words = tagWords(readWords(short, topic).filter(({ key }) => !SPARE_ASIDE.test(key)));
  if (!words.some((each) => has(each, "NUM") || each.key === "half")) return words;
  const tokens: Token[] = [];
  for (let from = 0, to = 0; from < words.length; from = to) {
    const head = from + (PREPOSITION.test(words, from) ? 0 : HEDGED.length(words, from));
    const last =
      head + (CHANGE.test(words, head) || LABELLED.test(words, head) ? 0 : Math.max(FIGURE.length(words, head) - 1, 0));
    const hasRate = RATE.test(words, last) || BARE_RATE.test(words, last);
    to = last + (hasRate ? 3 : 1);
    const fused = words.slice(from, to);
    const main = fused.find((each) => has(each, "NUM")) ?? words[head];
    const tags = `${main?.tags}${hasRate ? "RATE:" : ""}`;
    if (main) tokens.push(to === from + 1 ? main : { ...main, tags, text: say(fused), mark: fused.at(-1)?.mark ?? "" });
  }
  return tokens;
}
