import {
  BAD_NEWS,
  HARMS,
  NEEDLESS,
  NEWS,
  NO_CURE,
  NO_NEED,
  NO_REPLACEMENT,
  NOT_THE_SAME,
  NOT_TO_BLAME,
  NOT_WHAT_YOU_THINK,
  OUTRANKS,
  OVERRATED,
  PERMISSION,
  POINTLESS,
  THE_BEST,
  UNDERRATED,
} from "./claims.ts";

export interface ClaimFrame {
  /** Tried on the whole claim. Each named group becomes a slot. */
  match: RegExp;
  patterns: string;
}

/** "Open offices kill focus", "your phone is ruining your sleep". */
const HARMING = "(?:(?:is|are) )?(?:kill|ruin|hurt|destroy|wreck|damage?|undermine?)(?:s|ing)?";
const CAUSE_AND_HARM = new RegExp(
  String.raw`^(?=(?:(?!(?:most|not|never|can|will|you|more|nothing|\S+n't|\S+ly) )\S+ ){1,4}?${HARMING} )(?<cause>.+?) ${HARMING} (?<effect>(?:your )?(?!you$|more )\S+(?: \S+)?)$`,
);

/** The first frame that matches applies. */
export const CLAIM_FRAMES: readonly ClaimFrame[] = [
  { match: /^you don't need (?<needless>(?!to ).{1,60}?)(?: to (?<goal>.{1,80}))?$/, patterns: NO_NEED },
  { match: /^(?:it's (?:okay|ok|fine) to|you're allowed to) (?<allowed>.+)/, patterns: PERMISSION },
  {
    match:
      /^(?<winner>(?:(?!not|n't|never).)+ (?:matters? more|(?:is|are|works?) better|(?:is|are) more (?:important|useful|valuable)|teach(?:es)? you more)) than (?<loser>(?!you |it |most |ever|.* ones?$).+)/,
    patterns: OUTRANKS,
  },
  { match: /(?: do(?:es)?n't need|^nobody needs) (?<needless>(?!to )[^,;.]{1,60})$/, patterns: NEEDLESS },
  { match: /^\S+(?: \S+){0,2} beats? (?<loser>(?!.* ones?$)\S+(?: \S+){0,2})$/, patterns: OUTRANKS },
  {
    match:
      /^(?!your? ).+ (?:(?:is|are) (?:dropping|falling|rising|changing|ending|closing|going (?:up|down|away))|(?:just )?(?:raised|changed|launched|banned|announced))\b/,
    patterns: NEWS,
  },
  { match: /^(?<cause>.+) (?:is|are) (?:\w+ )?underrated$/, patterns: UNDERRATED },
  { match: /^(?<cause>.+) (?:is|are) (?:\w+ )?over(?:rated|hyped)$/, patterns: OVERRATED },
  { match: /^(?!most )(?<cause>.+) (?:is|are) (?:an? (?:\w+ )?waste of \w+|pointless|useless)$/, patterns: POINTLESS },
  { match: /^(?<cause>\S+) (?:won't|will never|can't) replace (?<effect>\S+(?: \S+)?s)$/, patterns: NO_REPLACEMENT },
  {
    match: /^(?<left>\S+(?: \S+)?) (?:is not|isn't) the same (?:thing )?as (?<right>\S+(?: \S+)?)$/,
    patterns: NOT_THE_SAME,
  },
  { match: /^the best (?<left>\S+(?: \S+)?) is (?<right>(?:an?|the) .+)/, patterns: THE_BEST },
  {
    match: /^(?!you |most )[^,]{1,40} (?<helper>did|does|is)(?:n't| not) (?:kill|ruin|caus|break|destroy|hurt|wreck)/,
    patterns: NOT_TO_BLAME,
  },
  {
    match:
      /^(?!you |most )[^,]{1,40} (?:won't|will not|will never) (?:(?<goal>(?:fix|save|solve|cure) (?!you$).+)|get you |make you )/,
    patterns: NO_CURE,
  },
  { match: CAUSE_AND_HARM, patterns: HARMS },
  {
    match: /^your .* (?:isn't|aren't|is not|are not) the (?:problem|issue)$|^you're not /,
    patterns: NOT_WHAT_YOU_THINK,
  },
  {
    match:
      /^(?!.*(?:n't|\b(?:not|should|never too|because)\b))(?:(?:nobody|no one) (?:reads|opens|uses|watches|remembers) |.* (?:too \w+|fail|wrong|broken|costing you|wast(?:e|es|ing)|ruin(?:s|ing)?|killing)\b)/,
    patterns: BAD_NEWS,
  },
];
