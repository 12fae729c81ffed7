type Signal = readonly [RegExp, number];

/** "A meter costs $15" is advice, and no part of the story. */
export const PRICE_TAG = /^an? (?:\S+ ){1,3}(?:is|costs) \p{Sc}\S+$/iu;

/** Signs that a sentence sets one thing against another, or against what a listener expects. */
export const TENSIONS: readonly Signal[] = [
  [
    /\d (?:out )?(?:of|in) (?:[a-z]+ )?\d|\d of (?:them|those)\b|\bfrom \S{1,12} (?:\w+ ){0,3}to \S?\d|\b(?:thirds?|quarters|fifths?|tenth) of|\bout of \d\b/i,
    2,
  ],
  [
    /\b(?:than|the same (?:number|amount|\w+ as)|exactly the same|twice(?! a)|half (?:of|the|as|my|our)|doubled?|tripled?|\w{3,5}fold|halved|\d times|beats?|outsold|sold out|extra (?:hours?|days?)|más de|mais do que|plus que|mehr als)\b/i,
    1.5,
  ],
  [
    /\b(?:only|(?:and|but) all (?:I|we)|alone|not (?:one|once)|a single|never|nobody|no one|no \w+ (?:has |had )?ever|none|nothing(?! special| fancy| crazy| exciting)|zero|entire|every single)\b/i,
    1.25,
  ],
  [
    /\b(?:the whole time|all along|already|in (?:an|one|a single) (?:hour|day|night|week)|without|even|wrong|instead of|for free|used to|anymore|refus\w+|promised|supposed to|unable)\b|n't\b|, not /i,
    0.75,
  ],
  [/\d.{0,60} and (?:kept|got|closed|used|wore|sold|finished) \S?\d/i, 1.25],
  [
    /\b(?:allerg\w+|hospital|surgery|ambulance|sued|fined|lawsuit|police|caught fire|flooded|stolen|banned|accident)\b/i,
    0.75,
  ],
  [/\bcan (?:add|cost|cut|double|raise|save|kill)\b|\btoo (?:small|big|long|short|late|early|much|many)\b/i, 1],
  [/\b(?:voicemails?|handwriting|last words|I was the one)\b/i, 1.5],
  [/, (?:and|but|while) (?:the ones|those) (?:who|that|with)\b/i, 2],
  [/\bcouldn't (?!believe|be )|\bcan't even\b/i, 0.75],
  [/\S (?:but|yet) \S|\bstill\b(?<!^(?:we|I) (?:do )?still)/i, 0.75],
  [/\b(?:best|worst|(?:the|our|my) (?:\w{3,}est|most \w+)|most of|worth)\b/i, 1],
  [
    /\b(?:lost|losing|costing|saved|wast(?:ed|ing)|quit|stopped|fired|failed|killed|dropped|fell|cut|threw|missed|forgot|broke|died|took \d\S* \w+ off|(?:paid|made|cost|booked|earned|got|won) (?:me|us) \S?\d\S*)\b/i,
    1,
  ],
  [
    /\b(?:(?:finally|actually) work(?:ed|s)|that (?:finally )?(?:worked|fixed|changed)|what (?:finally )?(?:worked|fixed)|(?:real|whole|actual) (?:reason|problem|cause)|turned out)\b/i,
    2,
  ],
];

/** Each other signal and its points. The words are mostly English; figures, length and place count in any language. */
export const SIGNALS: readonly Signal[] = [
  [/[\p{Sc}円]|\b(?:euros?|pesos|reais|dólares|grand|cents)\b/iu, 1.25],
  [/%|\b(?:por ciento|prozent|pour cent)\b/i, 2],
  [
    /\b(?:found|discovered|there was|c[ao]mes? from|caused|every|because|realized|realised|caught|told (?:me|us)|said|sold|booked|earned|nearly|almost)\b/i,
    0.5,
  ],
  // What somebody said to the speaker's face.
  [
    /\b(?:my|our|an?|one|she|he) (?:\S+ ){0,2}(?:told (?:me|us)|asked (?:me|us) (?:if|why|whether)|said,? ["I]|whispered)/i,
    1,
  ],
  // How people took it, with no word of what "it" was.
  [/^(?:\S+ ){1,3}(?:complained|noticed|minded|cared)(?: for \S+ \w+| at all)?\.?$/i, -3],
  [PRICE_TAG, -2],
  // One small sum with nothing to set it against is only a price.
  [/^[^\d]*\p{Sc}\d\d?(?![\dk]|[,.]\d)(?! an? | per )[^\d]*$/u, -1],
  [/^the \w+ (?:cost|was) (?:me |us )?\p{Sc}\d\d?\.?$/iu, -3],
  // Greetings, channel business and sign-offs.
  [/^(?:hi|hey|hello|yo|hola|bonjour|hallo|good (?:morning|afternoon|evening)|what's (?:up|going on)|morning)\b/i, -8],
  [
    /\b(?:welcome (?:back|to)|subscribe|(?:my|the|this) channel|link(?:ed)? (?:is )?(?:in|below)|the comments|sponsor\w*)\b/i,
    -8,
  ],
  [
    /\b(?:thanks? (?:you )?(?:for|to)|see you|follow (?:me|for|along)|let me know|that's (?:it|all)|bye|my name is)\b|https?:/i,
    -8,
  ],
  [/\b(?:(?:promo|discount|use|my) code|\d% off|giveaway|patreon|merch|sign up|my (?:newsletter|course)|DM me)\b/i, -8],
  [
    /\b(?:(?:this|today's|next|last) (?:video|episode|post|stream)|hope (?:you|this|that)|sorry|\d\S{0,12} (?:subs|subscribers|followers), )/i,
    -8,
  ],
  [
    /\b(?:I'll|we'll|I'm (?:going to|gonna)|(?<!who |they |he |she )wanted to (?:talk|share|say|hop|do|make|give)|(?:thought|figured) I'?d|like (?:most|every)|quick (?:one|update|note)|let's|I (?:have|need) to|of you(?! know))\b/i,
    -4,
  ],
  [
    /\b(?:people (?:\w+ )?ask\w*|today|anyway|other than that|as well|next (?:week|month|time)|at some point\W*$|as I (?:said|mentioned))/i,
    -2,
  ],
  // Background and routine.
  [
    /\b(?:usual|usually|normal|routine|nothing (?:fancy|special|exciting)|(?:about|less|are|is|much) the same|the same (?:things?|old|way)|standard|fine|okay|all right|as always|boring|altogether|lovely)\b/i,
    -1.5,
  ],
  [
    /\b(?:a few(?! \w+ (?:ago|later))|a couple|a bit|a fair bit|a lot of|sort of|kind of|more or less|maybe|pretty|stuff|things|mostly|and so on|of course)\b/i,
    -1,
  ],
  [
    /^(?:so,? )?(?:(?:I|we)(?:'ve| have) been(?! to )|(?:I|we) (?:run|ran|work|own|live|started(?! \w+ing\b)|began)|we're|we've got|I'm|it's been)\b/i,
    -2.5,
  ],
  [/^(?:after that|first,|next,|we still|we do still)|\b(?:also|still (?:need|have))\b/i, -1.25],
  [/(?:^|\. )it (?:only )?(?:costs|takes) (?:about|around|maybe) /i, -2.5],
  [/\?$/, -1.5],
];

/** Figures that date a story or name a thing, and astonish nobody. */
export const BACKGROUND_FIGURE =
  /\b(?:about )?\d{1,2} years (?:ago|now)\b|(?<![$€£])\b(?:19[5-9]|20[0-3])\d\b(?! [a-z]+s\b)|(?<=\d) to \d+(?= (?:year|month|week|day|hour|minute)s)|\b(?:size|number|step|part|episode|page|chapter|room|at|tip|day) \d{1,2}\b(?![,.%]\d|%)|\bQ[1-4]\b/gi;

/** A view that is somebody else's, or no longer the speaker's. */
export const HEARSAY =
  /\b(?:(?:people|every(?:one|body)|they|most \w+|many \w+|some \w+|experts|the internet) (?:\w+ )?(?:thinks?|says?|believes?|assumes?|claims?|swears?|tells? you)|used to (?:say|think|believe)|(?:I|we) (?:always )?(?:thought|assumed|believed)|(?:you've|you have|you) (?:\w+ )?(?:heard|been told)|(?:I was|we were|we're) (?:always )?told|claims? (?:it|that|they|to)|swears|insists|reckons|you(?:'ll| will) (?:\w+ )?hear|supposedly|the (?:myth|usual advice|common advice) is)\b|^myth\b|^(?:\w+ )?\w+s (?:will )?(?:tell you|say|claim)\b/i;
/** A sentence that takes back the one before. */
export const REBUTTAL =
  /^(?:(?:but|and|well|yeah),? )?(?:(?:that|this|it|he|she|they|I|we)(?:'s|'re| is| was| are| were) (?:\w+ )?(?:wrong|false|a myth|a lie|nonsense|rubbish|not true|backwards)|(?:that|this|it) (?:isn't|wasn't) true|(?:it|they|you) (?:\w{2,6}n't|(?:do|does|is|are) not)|there(?:'s| is) no (?:evidence|proof)[^.]{0,20}|nope|wrong|false|not true|(?:total |complete )?(?:myth|nonsense|rubbish))[.!]?$/i;
/** A sentence that tells how the one before came out. */
export const OUTCOME = /^(?:(?:but|and) )?(?:he|she|they|it) (?:still )?(?:lost|won|failed|died|broke|lasted|never)\b/i;

/** How speakers flag that the point is coming, and how they react once it is made. */
export const ANNOUNCEMENT =
  /\b(?:here's (?:the|what)|that one \w+ (?:has|had|[a-z]+ed)|the (?:crazy|wild|best|funny|weird) (?:part|thing)|the kicker|get this|guess what)\b/i;
export const REVEAL = /^(?:(?:and|but|so|well),? )?(?:it )?turn(?:s|ed) out\b/i;
/** Looking into something, which is the step before the finding. */
export const INQUIRY =
  /\b(?:counted|added (?:it|them) (?:all )?up|did the maths?|wrote down|watched it back|(?:into|in) a spreadsheet|sat down with|went (?:back )?through)\b/i;
export const REACTION =
  /^(?:that(?:'s| was| is| hit| changed)|I know|I (?:couldn't believe|cried|felt|was (?:so \w+|shocked|stunned))|(?:I|we) (?:just )?(?:sat|stood|had to (?:go|sit|leave|pull))|no joke|yeah,|crazy|seriously|so now)\b/i;
