import { stripLeadIn } from "../sentence/strip-lead-in.ts";
import { withoutDecoration } from "../sentence/without-decoration.ts";
import { capitalize } from "../topic/inflect.ts";

/** Words that tie a sentence to the one before, which a hook does not have. */
const SEQUENCE =
  /^(?:(?:and )?then|yes(?=,)|(?:other than|apart from) that|after that|at some point|in the end|eventually|finally|next,|first,|second,|third,|last but not least|for (?:those|anyone)(?: of you)? who(?: \S+){1,4},|meanwhile|as (?:(?:some|most|many) of )?you (?:may |might |all )?know|this time|one day(?= (?:I|we) [a-z]+(?:ed|ew|ought|ook|ot|ent) )|instead(?! of)|as a result|at that point|by then|the next (?:day|morning|week)|that (?:night|day|week|morning)|later(?: on)?|(?:I|we) (?:later |finally |just )?(?:found out|realized|realised|learned|discovered|worked out|noticed) that|(?:I|we) (?:did|ran) the (?:math|maths|numbers),? and|(?:I|we) (?:added|counted|totaled) (?:it|them) (?:all )?(?:up,? )?and),? /i;
const FILLERS: readonly (readonly [RegExp, string])[] = [
  [
    /, (?:like|you know|I mean|honestly|frankly|no joke|I kid you not|believe it or not|by the way|of course|though|please), /gi,
    " ",
  ],
  [/(?<!n't|not)(?<!\ban?) (?:literally|basically|honestly|actually|also|freaking|um+|uh+)(?= )/gi, ""],
  [/ like (?=[$€£]?\d)(?<=\b(?:was|were|is|for|spent|paid|cost|costs|took|takes|made|lost|saved) like )/g, " about "],
  [/(?<!\b(?:or|to|of|the|first|last)) 2 times\b(?! (?:as|more|the|\w+er)\b)/g, " twice"],
  [/(?<=\d ?)gb\b/g, "GB"],
  [/\bx ?ray/g, "X-ray"],
  [/(?<=\b(?:raised|lowered) )it(?= to [$€£])/g, "my price"],
  [/(?<=\$\d{1,4}) and (\d\d) cents\b/g, ".$1"],
  [/(?<=\b(?:quoted|charged) )(?:her|him|them) (?=[$€£]\d)/g, ""],
  [/(?<=\bfrom \d{1,3}% to \d{1,3})(?=[.!]?$|, | (?:in|within|and|was|is|after|when) )/g, "%"],
  [/(?<=\bfrom ([$€£])\d[\d,.]{0,12} (?:an? \w{3,5} )?to )(?=\d)/g, "$1"],
  [/\b(I|we|the|a|and|it) \1\b/gi, "$1"],
  [/(?<=\b(?:an?|my|our) [\d,]{1,5}) (?=(?:minute|hour|day|week|month|year|mile|page) (?!old|ago)[a-z]{3})/gi, "-"],
  [
    /,? (?:and I (?:didn't|did not|never) expect(?:ed)? (?:that|it)(?: at all)?|as well|though|anyway|(?:that kind|that sort) of thing|by the way|if you can believe (?:it|that)|believe it or not|to be honest|honestly|you know|lol|apparently not)(?=[.!]?$)|, (?:too|really|right\?)(?=[.!]?$)/gi,
    "",
  ],
  [
    /, which (?:is|was) (?:\w+ ){0,2}(?:crazy|wild|insane|nuts|ridiculous|great|nice|annoying|embarrassing|funny|a lot)(?=[.!]?$)/gi,
    "",
  ],
];
/** A speaker names the currency once: "paid $4, and it was worth about 300". */
const SUM_WITHOUT_SIGN =
  /(?=\d[\d,]{0,12}(?:\.?$|, | (?:the|in|on|that|last|and|an hour) ))(?<=([$€£])\d.{0,120}\b(?:and(?= \d{1,6} on )|worth|costs?|collect|recover|saved?|earned|owed?|refunded|alone was|(?:sold|sells|listed)(?: \w+){0,3} for|quoted(?: me| us)?|(?:made|paid|cost) (?:me|us)) (?:about |around |over |nearly )?)/;
/** Words reported after a comma, up to whatever the speaker did next: "he said, oh good, I was worried". */
const SPOKEN_WORDS =
  /(?<=\b(?:said|whispered|the same (?:sentence|thing|words))), (?!and |but |so |which )([^"]{12,120}?)(?:[.!]?$|,(?= and (?:I|we) [a-z]+ed\b))/;
const MOST_LEAD_INS = 3;

/** A spoken sentence as it would be written: no lead-in and no filler. */
export function tidySentence(sentence: string): string {
  let text = withoutDecoration(sentence);
  for (let round = 0; round < MOST_LEAD_INS; round++) text = stripLeadIn(text).replace(SEQUENCE, "");
  return FILLERS.reduce((tidy, [filler, rest]) => tidy.replace(filler, rest), text)
    .replace(SUM_WITHOUT_SIGN, "$1")
    .replace(SPOKEN_WORDS, (said, words: string) => `, "${capitalize(words)}${said.endsWith(",") ? "," : "."}"`)
    .trim();
}
