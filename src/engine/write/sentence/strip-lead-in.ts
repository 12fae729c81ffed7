const GREETING =
  /^(?:(?:hey|hi|hello|yo|what's up|good (?:morning|afternoon|evening))(?: there| guys| everyone| everybody| all| y'all| friends| folks| team| fam)?\b|welcome (?:back )?(?:to (?:my|the|our) \w+|back)|it's me again)[,.!]* */i;

/** Words that lead up to the point and add nothing to it. Each is tried again after any one matches. */
const LEAD_INS: readonly RegExp[] = [
  GREETING,
  /^(?:and|but|so(?! (?:many|much|far|few|on)\b)|okay|ok|um+|uh+|anyway|anyways|alright|honestly|basically|actually|seriously|plus|also|oh|yeah|literally|obviously|of course|in fact|by the way|to be honest|believe it or not|funnily enough|long story short|for what it's worth|for context|I mean)\b[,.!]? /i,
  /^(?:girl|girlies|bro|bruh|bestie|besties|babe|sis|dude|y'all|omg|ngl|tbh|lowkey|fyi|btw)[,!]? (?=(?:I|you|your|ur|u|this|that|stop|don't|if|my|we|the)\b)/i,
  /^(?:well|look|listen|now|right|like|you know|see|guys|still|however|meanwhile|again), /i,
  /^(?:(?:here's |and )?the (?:\w+ )?(?:thing|kicker|truth|(?<=crazy |wild |best |funny |weird )part)(?:(?: is| was)(?: that|[,:])|[:.])|(?:it )?turn(?:s|ed) out,?(?: that)?|guess what[,?]|get this[,:]) /i,
  /^(?:the )?(?:(?:big|main|first|second|third|last) (?:one|thing)|thing) is (?=(?:I|we|you|get|bring|always|never|don't)\b)/i,
  /^here's the (?:\w+ )?(?:thing|part|deal),? (?=the |i |we |my |most |you)/i,
  /^(?:stop scrolling|wait|listen up|hear me out|attention|watch this|quick (?:one|question))[!.,:]+(?: |$)/i,
  /^(?:I'm [A-Z]\w+|[Mm]y name is \w+|[Hh]appy \w+day)(?:[,.!] |[.!]$| and )/,
  /^(?:(?:just )?(?:a|some|a few) (?:quick )?(?:notes?|thoughts?|words?) (?:on|about)|the world of) /i,
  /^(?:I (?:just |recently )?(?:found out|learned|learnt|realized) that|TIL(?: that)?) /,
  /^sorry,? but /i,
  /^tell me why (?=I |my )/i,
  /^(?:I was today years old when I|just) (?:found out|learned|realized) (?:that )?(?=(?:I|you|my|your)\b)/i,
  /^(?:fun fact|pro tip|quick tip|hot take|unpopular opinion|reminder|psa|real talk|be honest|story ?time|note|tip|fact|true story)[:,!.] /i,
  /^(?:did you know|what if I told you|let me tell you|I (?:just )?want(?:ed)? to say|I'm here to tell you|(?:a lot of|most) people don't (?:know|realize) (?=that))(?: that|,)? (?=\S+ \S+ \S)/i,
  /^(?:in (?:this|today's) (?:video|post|episode|thread|reel)|today),? (?=(?:I|we)(?:'m|'re|'ll| am| are| will| want| wanted| wanna)\b|let's)/i,
  /^(?:(?:I|we)(?:'m|'re| am| are) (?:going to|gonna)|(?:I|we)(?:'ll| will)|(?:I|we) (?:just )?(?:want(?:ed)? to|wanna)|let's|let me) (?:be )?(?:quickly )?(?:show(?:ing)? you|tell(?:ing)? you(?: about)?|teach(?:ing)? you(?: about)?|talk(?:ing)?(?: to you)?(?: about)?|shar(?:e|ing)(?: with you)?|explain(?:ing)?|look(?:ing)? at|go(?:ing)? over|break(?:ing)? down|discuss(?:ing)?|div(?:e|ing) into|walk you through) /i,
  /^(?:I'm|we're|I am|we are) (?:talking about|looking at|sharing|showing you) (?=\S)/i,
];
const MOST_LEAD_INS = 8;

/** The sentence from where its point starts. It may be empty. */
export function stripLeadIn(sentence: string): string {
  let text = sentence.replace(/[‘’]/g, "'").trim();
  for (let round = 0; round < MOST_LEAD_INS; round++) {
    const leadIn = LEAD_INS.find((pattern) => pattern.test(text));
    if (!leadIn) break;
    const asksAndTells = /^(?:did you know|what if I told)/i.test(text);
    text = text.replace(leadIn, "");
    if (asksAndTells) text = text.replace(/\?$/, ".");
  }
  return text;
}
