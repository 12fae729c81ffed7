import {
  A_COMPARISON,
  ABOUT_YOU,
  BAD_NEWS,
  GOOD_NEWS,
  HARMS,
  HELPS,
  NEEDLESS,
  NEWS,
  NO_CURE,
  NO_NEED,
  NO_REPLACEMENT,
  NOBODY,
  NOT_THE_SAME,
  NOT_TO_BLAME,
  NOT_WHAT_YOU_THINK,
  OUTRANKS,
  OVERRATED,
  PERMISSION,
  POINTLESS,
  SHOULD,
  THE_BEST,
  UNDERRATED,
} from "./claims.ts";

export interface ClaimFrame {
  /** Tried on the whole claim. Each named group becomes a slot. */
  match: RegExp;
  patterns: string;
}

/** "Open offices kill focus", "your phone is ruining your sleep". */
function causeAndEffect(verbs: string): RegExp {
  const plainWords = String.raw`(?:(?!(?:most|not|never|can|will|you|more|nothing|\S+n't|\S+ly) )\S+ ){1,4}?`;
  const verb = `(?:(?:is|are) )?(?:${verbs.replaceAll(/e\b/g, "e?")})(?:s|ing)?`;
  return new RegExp(
    String.raw`^(?=${plainWords}${verb} )(?<cause>.+?) ${verb} (?<effect>(?:your )?(?!you$|more )\S+(?: \S+)?)$`,
  );
}

/** The first frame that matches applies. */
export const CLAIM_FRAMES: readonly ClaimFrame[] = [
  { match: /^you don't need (?<needless>(?!to ).{1,60}?)(?: to (?<goal>.{1,80}))?$/, patterns: NO_NEED },
  { match: /^(?:it's (?:okay|ok|fine) to|you're allowed to) (?<allowed>.+)/, patterns: PERMISSION },
  {
    match:
      /^(?<winner>(?:(?!not|n't|never).)+ (?:matters? more|(?:is|are|works?) better|(?:is|are) more (?:important|useful|valuable)|teach(?:es)? you more)) than (?<loser>(?!you |it |most |ever).+)/,
    patterns: OUTRANKS,
  },
  { match: /(?: do(?:es)?n't need|^nobody needs) (?<needless>(?!to )[^,;.]{1,60})$/, patterns: NEEDLESS },
  { match: /^\S+(?: \S+){0,2} beats? (?<loser>\S+(?: \S+){0,2})$/, patterns: OUTRANKS },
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
    match: /^(?!your? ).+ (?:is|are) (?:harder|easier|cheaper|safer|faster|slower|riskier|(?:more|less) \w+) than /,
    patterns: A_COMPARISON,
  },
  {
    match: /^(?!you |most )[^,]{1,40} (?<helper>did|does|is)(?:n't| not) (?:kill|ruin|caus|break|destroy|hurt|wreck)/,
    patterns: NOT_TO_BLAME,
  },
  {
    match:
      /^(?!you |most )[^,]{1,40} (?:won't|will not|will never) (?:(?<goal>(?:fix|save|solve|cure) (?!you$).+)|get you |make you )/,
    patterns: NO_CURE,
  },
  { match: causeAndEffect("kill|ruin|hurt|destroy|wreck|damage|undermine"), patterns: HARMS },
  { match: causeAndEffect("improve|boost|build|protect|strengthen"), patterns: HELPS },
  { match: / should(?:n't)? /, patterns: SHOULD },
  { match: /^(?:nobody|no one) (?!(?:ever )?regrets)/, patterns: NOBODY },
  { match: /^your .* (?:isn't|aren't|is not|are not) |^you're not /, patterns: NOT_WHAT_YOU_THINK },
  { match: /^(?:you're|you are) |^your .{0,60}\b(?:is|are|too|hates?|\w+ing)\b/, patterns: ABOUT_YOU },
  {
    match:
      /^(?!.* because |you |good |great |the best )(?!.*\b(?:learn|teach|grow|gain)\w* (?:more|most|better))(?!.*(?:n't|\bnot) ).* (?:never|rarely|fail\w*|kill\w*|wast\w+|ruin\w*|broken|dead|die|dying|overrated|scam|wrong|bad(?= for|$)|worse|too|lies?|lying|hurt\w*|useless|trap|ignor\w+|loses?|losing|destroy\w*|nightmare|terrible|awful|sucks?|boring|exhausting|pointless|costs? (?:more|you)|less (?!is )\w+|drop out|quit|slower|harder|scares?|hates?)\b|^most (?!.* because )/,
    patterns: BAD_NEWS,
  },
  {
    match:
      /\b(?:better|beats?|works?|helps?|matters?|more|saves?|builds?|underrated|wins?|pays? off|faster|easier|enough|the best)\b/,
    patterns: GOOD_NEWS,
  },
];
