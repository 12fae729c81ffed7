// The words that tell one sense of a topic's shape from another.

/** Things that happen to a person, which nobody sets out to do. */
export const BEFALLS =
  /^(?:be|feel|turn|have|wake(?! up early)|inherit|struggle|fail|miss|forget|outgrow|overthink|procrastinate|grow up|go through|live with|(?:co-)?parent|raise (?:\S+ ){0,2}(?:kids?|child|children|teens?|twins|boys|girls)|lose (?!weight|\w+ fat|fat|\d)|get (?:\w+ed|older|stuck|sick))\b/;

export const TAIL =
  / (?:for|as|on|in|at|with|without|when|while|after|before|from|using|so|if|by) (?=\S+)(?!.* (?:of|to) )/g;

export const FOR_SOMEONE_ELSE =
  /\b(?:support|help|comfort|talk|lov|be there)\w* (?:to |for )?(?:an? |your |my )?(?:\w+ )?(?:someone|friend|partner|loved one|spouse|child|kid|teen|parent|coworker|colleague)|\bwhat (?:not )?to say\b|\b(?:friend|partner|husband|wife|son|daughter|teen)(?:'s| has| is| with) (?!death|funeral|dead|gone)/;

export const ONLY_A_HEADING = /^\d|^[^,]{1,25}, (?!and |but |so )|^(?:signs|things|myths|ways) /;

export const BESIDE_THE_HARDSHIP =
  /^your \w+'s |(?:recovery|awareness|support|prevention|care|treatment|signs|symptoms|antidepressants?|medications?|therapy|sobriety)$/;

export const NOUN_ENDING =
  /(?:ion|ety|ism|disorders?|grief|cancer|chemo|ia|ility|ence|orce|osure|ptcy|debt|abuse|ness|iage|trauma|ptsd|ocd|ivf|attacks?|loss|birth|harm|pain|offs)$/;

export const COUNTED = /^(?:the |my |top ){0,2}([2-9]|[1-4]\d|50|three|four|five|six|seven|eight|nine|ten) (.+)$/;

export const MEASURE =
  /^(?:second|minute|min|hour|day|night|week|month|year|mile|km|pound|lb|kg|gram|lit(?:er|re)|cup|gallon|ounce|acre|inch(?:es)?|dollar|percent|am|pm|ingredient|step|figure|star|bedroom)s?$/i;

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
  /^(?!(?:most|many|people|every\w*|nobody|you|they|we|companies|prices|AI|\w+ing(?! machine)) )(?:\S+ ){1,3}(?:keeps? \w+ing\b.*|won't (?!make|save|fix|solve|replace|take|help|get you|matter)\w+(?: (?!you)\S+){0,3}|stopped \w+ing\b.*|(?:is|are)(?:n't| not) \w+ing|(?:smells?|tastes?) (?:like|bad|weird|off|funny|sour|bitter|burnt)\b.*|(?:hurts?|leaks?|squeaks?|shakes?|cracks?|dies|drains|runs) (?:when|after|(?:at|all) night|constantly|fast|slow|hot)\b.*|has (?:\w+ )?(?:patches|spots|holes|cracks|mold|bugs|fleas|stains)\b.*|smells|stinks|squeaks|doubled|tripled|(?:came|comes?|turned|turns?) out .+|(?:went (?:up|down)|dropped|died|broke|crashed|froze|cracked|shrank|got \w+ed)\b.*)$/;

const SUFFERER = String.raw`(?:(?!(?:is|are|am|was|were|keeps?|stopped|for|of|and|to|from|about|with|without|on|in|after|before|when|while|I|I'm|you|you're|we) )\S+ )`;
const BREAKDOWN = String.raw`not (?:\w+ing|cold|hot|warm)\b.*|making .*(?:noise|sound)s?\b.*|(?:turning (?:yellow|brown|black|green|white)|(?:leaking|dying|falling|peeling|draining|sticking|coming) (?:on|in|at|out|off|up|apart|from|to|after|when|fast|water|oil)|blowing (?:warm|hot|cold))\b.*|\w+ing too \w+|(?:overflowing|shedding|sagging|rattling|dripping|wilting|drooping|leaking|overheating|flickering|beeping|squeaking)(?: (?:when|while|after|at) .+)?|dying|(?<=\S \S{1,20} )(?:low|high)|full|stuck|clogged|too \w+|(?:so |really |very )?(?:slow|loud|noisy|dense|gummy|soggy|cloudy|wobbly|blurry|scared|afraid)(?: (?:upstairs|downstairs|(?:of|in|on|at|after|when) .+))?`;
const MISBEHAVIOR = String.raw`(?<=\b(?:dog|puppy|cat|kitten|baby|newborn|toddler|kid|child|teen) )(?:pee|poop|pull|bark|wak|refus|throw|bit|chew|scratch|jump|hitt|cry|scream|eat|digg|whin|fight|climb|lick|meow)ing (?!tips|for |schedule|habits|post|toys?|frame)\S.*`;

/** A fault typed with no "is": "tomato leaves turning yellow", "laptop not charging", "dog pulling on the leash". */
export const CLIPPED_FAULT = new RegExp(
  String.raw`^(?!(?:how|why|what|when|stop|not|never|\w+ing) )(${SUFFERER}{1,4}?)(${BREAKDOWN}|${MISBEHAVIOR})$`,
);

/** With no object, "bloating after meals" may be a deed or a symptom, and only general lines are true to both. */
export const ONLY_A_SETTING = /^\S+ (?:after|before|during|while|when|at night|in (?:the morning|bed|your sleep))\b/;

/** Steps that a person weighs before taking. Nobody is "thinking about" freezing bread. */
export const LARGE_STEP =
  /^(?:start|become|move|live|open|buy|own|learn|switch|go|quit|leave|adopt|foster|build|homeschool|travel|rent|retire|work (?:from|remote\w*|abroad)|join|hire|launch|downsize|renovate|study|take a|get an?(?!.* to )|run an?|raise|keep (?:bees|chickens)|date|marry)\b/;

/** A deed is a choice only where its verb or a trial period says so. "I dropped my phone" is none. */
export const WILLED =
  /^(?:quit|stopped|started|tried|tested|deleted|sold|bought|switched|moved|gave up|left|cancell?ed|built|made|paid off|saved|ran|read|wrote|learned|took|went|became|opened|joined|hired|fired|closed|adopted|replaced|swapped|ditched|turned|tracked|asked|cut (?!my)|grew|earned|doubled|finished|passed|landed|won|retired|visited|launched|lived|raised|lowered|banned|removed|scrapped|killed (?=our)\w+|dropped (?!my|our|the|an?\b))\b(?!.*\b(?:wrong|mistake|accident|too)\b)|\b(?:every (?:day|morning|night|week)|for (?:an?|one|\d+|two|three|six) (?:whole )?(?:day|week|month|year)s?)\b/;

/** A tail that names the viewer's own business or role: "for a dental clinic", "as a freelancer". */
export const OWN_TRADE =
  /^ (?:as an?(?= (?:\S+ )?\S+(?:er|or|ist|ian|ent|nurse|mom|dad|introvert|coach)$)|for (?:an?|your)(?= (?:\S+ )?\S*(?:clinic|shop|salon|studio|agency|business|restaurant|nonprofit|startup|gym|bakery|firm|company|cafe)$)) (.+)/;

export const FEELING =
  /^(?!road |air )(?:[a-z]+ ){0,2}(?:rage|guilt|shame|envy|jealousy|resentment|exhaustion|dread|sadness|homesickness|regret|anger|despair|numbness|emptiness)$/;
