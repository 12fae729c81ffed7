// The words that tell one sense of a topic's shape from another.

/** Things that happen to a person, which nobody sets out to do. */
export const BEFALLS =
  /^(?:be|feel|turn|have|wake|struggle|fail|miss|forget|outgrow|overthink|procrastinate|grow up|live with|(?:co-)?parent|raise (?:\S+ ){0,2}(?:kids?|child|children|teens?|twins|boys|girls)|lose (?!weight|\w+ fat|fat|\d)|get (?:\w+ed|older|stuck|sick))\b/;

export const TAIL =
  / (?:for|as|on|in|at|with|without|when|while|after|before|from|using|so|if|by) (?=\S+)(?!.* (?:of|to) )/g;

export const FOR_SOMEONE_ELSE =
  /\b(?:support|help|comfort|talk|lov|be there)\w* (?:to |for )?(?:an? |your |my )?(?:\w+ )?(?:someone|friend|partner|loved one|spouse|child|kid|teen|parent|coworker|colleague)|\bwhat (?:not )?to say\b|\b(?:friend|partner|husband|wife|son|daughter|teen)(?:'s| has| is| with) (?!death|funeral|dead|gone)/;

export const ONLY_A_HEADING =
  /^\d|^[^,]{1,25}, (?!and |but |so )|^(?:signs|things|myths|ways) |^(?:why|how|what) (?:I|we) |^when (?:your?|my|an?|the|someone) /;

export const BESIDE_THE_HARDSHIP =
  /^your \w+'s |(?:recovery|awareness|support|prevention|care|treatment|signs|symptoms)$/;

export const NOUN_ENDING =
  /(?:ion|ety|ism|disorders?|grief|cancer|chemo|ia|ility|ence|orce|ptcy|debt|abuse|ness|iage|trauma|ptsd|ocd|ivf|attacks?|loss|birth|harm|pain|offs)$/;

export const COUNTED = /^(?:the |my |top ){0,2}([2-9]|[1-4]\d|50|three|four|five|six|seven|eight|nine|ten) (.+)$/;

export const MEASURE =
  /^(?:second|minute|min|hour|day|night|week|month|year|mile|km|pound|lb|kg|dollar|percent|am|pm|ingredient|step|figure|star|bedroom)s?$/i;

export const INVERTED =
  /^(?:(?:how \w+(?: \S+){0,3}|(?:what|which)(?: \S+){1,4}|\w+) )?(?:am|is|are|was|were|do|does|did|has|have|can|could|should|will|would|won)(?:n?'t)? |^\w+'s /;

export const UNWILLED =
  /^(?:got|was|were|had|lost|failed|felt|broke|missed|forgot|thought|used|wanted|hated|loved|wasted|burned|crashed|realized|found)$/;

export const RESULT =
  /^(?:(?:read|run|write|sell|visit|lose) \d|save|pay off|make [$\d]|earn|grow|win|hit|reach|double|triple|land|finish|pass|retire|learn|build)\b/;

/** "Orchid care" is as good as "orchids". */
export const ASPECT =
  /^(.+) (?:set ?up|care|maintenance|recipe|technique|form|practice|lessons|prep|planning|strateg(?:y|ies)|shopping|review|options|hobby|journey|ownership|collection|supplements?|programs?|class(?:es)?)$/;

/** "Lashes keep falling out" reports a fault, where "most founders keep hiring too late" gives an opinion. */
export const FAULT =
  /^(?!(?:most|many|people|everyone|nobody|you|they|companies|prices) )(?:\S+ ){1,3}(?:keeps? \w+ing(?: \w+)?|won't \w+(?: (?:on|off|up|down|out))?|stopped \w+ing|(?:is|are)(?:n't| not) \w+ing)$/;
