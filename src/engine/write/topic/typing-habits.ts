export const CHATTER =
  /\b(?:lo+l|lmf?ao|omg|tbh|idk|imo|ngl|smh|fr|rn|btw|lowkey|pl[sz]|please|(?:ha){2,}|ugh+|(?<=\S \S{1,30} \S{1,30} )(?:send help|help(?: me)?(?=!|\?\?)|any (?:tips|advice|ideas)|(?:advice|help) needed)|y'?all|etc|(?:and|n) stuff|or (?:whatever|something|smth))\b\.?/gi;

export const LEAD_IN =
  /^(?:(?:ok|okay|so(?= )|um|hey|help(?=[,!])|basically|literally|honestly)\b[,!]? )*(?:(?:(?:write|make|give me|i need|need) )?(?:a |an |some )?(?:hooks?|video|vid|post|reel|tiktok|short|something|content) (?:about|on) |(?:let's talk|I (?:want|need|wanna) to talk|talking|all|the truth|everything you need to know|what to know) about )?/i;

/** Hashtags that name a feed and not a subject. */
export const FEED_TAG = /^(?:fyp\w*|foryou\w*|viral\w*|trending|explore\w*|reels?|shorts|\w+(?:tok|gram|tube))$/i;

export const SHORTHAND: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "&": "and",
    "+": "and",
    "@": "at",
    "w/": "with",
    "w/o": "without",
    "vs.": "vs",
    versus: "vs",
    abt: "about",
    alzheimers: "Alzheimer's",
    parkinsons: "Parkinson's",
    crohns: "Crohn's",
    ideaz: "ideas",
    practise: "practice",
    hackz: "hacks",
    alot: "a lot",
    b4: "before",
    bc: "because",
    bf: "boyfriend",
    biz: "business",
    bst: "best",
    cheep: "cheap",
    chilli: "chili",
    cuz: "because",
    begginer: "beginner",
    begginers: "beginners",
    calender: "calendar",
    ez: "easy",
    gf: "girlfriend",
    gud: "good",
    homade: "homemade",
    hw: "how",
    i: "I",
    "i'm": "I'm",
    "i've": "I've",
    n: "and",
    nite: "night",
    noobs: "beginners",
    ppl: "people",
    r: "are",
    teh: "the",
    tryna: "trying to",
    wanna: "want to",
    gonna: "going to",
    tho: "though",
    thru: "through",
    overnite: "overnight",
    tipz: "tips",
    u: "you",
    ur: "your",
    w: "with",
    wut: "what",
    y: "why",
    yr: "year",
    yrs: "years",
  }),
);

/** Slips that a spelling check cannot see, because each word is a real one. */
export const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/(?<=\b(?:banana|sourdough|garlic|rye|zucchini) )bred\b/gi, "bread"],
  [/(?<!angkor )\bwat\b(?= [a-z2])/gi, "what"],
  [/(?<=\bhow 2 .{1,40}) 4 /gi, " for "],
  [/\b(how|ways?|things|what|where|tips|trying|learning) (?:2|too)\b/gi, "$1 to"],
  [/(?<=\b(?:biz|business|career|dating|money|need|any|some) )advise\b|(?<=\S )advise(?= lol$|$)/gi, "advice"],
  [/\b1st(?= time\b)/g, "first"],
  [
    /(?<=[a-z]s|prep|workout|food|routine|care|ing) 4 (?!(?:second|minute|hour|day|week|month|year|time|step|wheel|pro|vs|and|or|to)s?\b|\d)/gi,
    " for ",
  ],
  [/(?<=\bto (?:get|teach|train|convince) (?:(?:an?|my|your) )?[a-z]+ )2\b/g, "to"],
  [/\bloos(ing|(?<=\b(?:how|ways?|trying) to loos)e|e(?= (?:weight|fat|belly|money)))\b/gi, "los$1"],
  [/\b(restaurant|takeout|diner|bakery|cafe|[Nn]ew [Yy]ork|[Kk]orean) style\b/g, "$1-style"],
  [
    /\bfirst time (?=[a-z]+ ?(?:buyers?|moms?|dads?|parents?|hosts?|managers?|founders?|owners?)|buyers?|moms?|dads?|parents?|managers?)/g,
    "first-time ",
  ],
  [/\b(home|hand) (made|grown)\b|\b(sour) (dough)\b/gi, "$1$2$3$4"],
  [/\bcollage(?= (?:student|essay|app|life|dorm))/gi, "college"],
  [/\bmust (haves)\b|^must (have)\b/g, "must-$1$2"],
  [/^(after|without) (?!effects|hours|dark|party)(?=(?:(?:an?|the|my|your) (?:\S+ )?)?\S+$)/i, "life $1 "],
  [/\${2,}/g, "money"],
  [/\b(?!grammys|emmys|tonys)([a-z]+[^aeou\W])ys\b/g, "$1ies"],
  [/([a-z])\1{2,12}\b/g, "$1"],
];

export const FIRST_PERSON = /^(?:I(?! bonds?\b)|we|my|our)\b/;

/** "Nobody came to my birthday" is as much the creator's own as "I quit". */
export const isOwnStory = (statement: string): boolean =>
  FIRST_PERSON.test(statement) || /\b(?:my|me)\b/.test(statement);

export const HOW_TO =
  /^(?:how (?:to|(?:do|can|should) (?:I|you|we))|(?:what's |what is )?(?:the )?\w+ way to|(?:tips|tricks|steps) (?:to|on how to)|(?:I'm )?trying to|(?:I )?(?:want|need) to) (.+?)\??$/;

/** What people add for a search box: "gravel bike 2025", "crispy tofu every time". */
const SEARCH_WORDS =
  /(?<=\S \S{1,30})(?<! (?:in|of|for|since|by|until|before|after|to|vs|and|know|knowing|is|your|on|about))(?: 202\d(?= under | for |$)| (?:reddit|near me|why\??|what to do\??|how to fix\??|step by step|that actually works?)$)|(?<=^(?:perfect|crispy|fluffy|juicy|tender) .{1,60}) every time$/g;

/** Other ways to put a topic that has a plainer form. */
export const REPHRASINGS: readonly (readonly [RegExp, string])[] = [
  [SEARCH_WORDS, ""],
  [/^life (?=with |without |on )/, "living "],
  [
    /^(pop|follow|pull|push|walk|plug|drop|check) (up|in) (?!(?:with|on|after|an?|the|your|my|for|to|at|and|or|vs)\b)(?=\S)/,
    "$1-$2 ",
  ],
  [/(?<=\banswer(?:ing)? )(tell me about yourself)/, '"$1"'],
  [/\b(\d+) (week|month|year) old(?=s?\b)/, "$1-$2-old"],
  [/(?<=\ban? )(\d+) (minute|hour|day|week|month|year) (?=[a-z]{4})/, "$1-$2 "],
  [
    /^(?:what|things) (?:nobody|no one|they don't) tells? you about |^things to (?:do|see) in |^what's (?:the deal|up) with /,
    "",
  ],
  [/^(?:the )?pros and cons of (.+)|^(.+) pros and cons$/, "is $1$2 worth it"],
  [/^(?:which|what) (.+) (?:should I|to) (?:buy|get)\??$/, "$1"],
  [/^(\$[\d,k]+ (?:\w+ )?\w*[^s\W])$/, "a $1"],
  [/\b(to|do I|do you) know (?=if|whether)/, "$1 tell "],
  [/^when (?=(?:your?|my|an?|the|someone) )/, "what to do when "],
  [/^(?:I )?(?=can't (?:stop|sleep|focus|get|lose|find|keep|stay|save|stick))/, "why I "],
  [
    /^(?=(?:spilled|dropped|forgot|lost|broke|missed|failed) (?:my|an?|.* (?:on|in) (?:my|the)) |accidentally )/,
    "what to do if you ",
  ],
  [/^(?:what's |what is |when's |when is )?(?:the )?(?:best|right) (?:time|age) to /, "when to "],
  [/^first (?=\d+ days|(?:day|week|month|year)s? )/, "your first "],
  [/^(\d+) (minute|hour|day|week|figure|step|ingredient) (?!of )/, "$1-$2 "],
  [/^(?=\d+-day (?:weekend|trip|itinerary) )/, "a "],
];

/** Words about the post and not about its subject. */
export const PACKAGING =
  /^(?:(?:a |the )?(?:beginner'?s'? |complete |ultimate |quick )?(?:guide|intro|introduction) to|(?:tips|advice|hacks) (?:for|on)(?= \w+ing)|(?:the )?(?:basics|importance|benefits|power|art) of|getting started with|understanding|(?:the )?best(?! (?:man|friend|practices|time|way))|top(?! \d)|easy|simple|quick|beginner) | (?:tips and tricks|tips|tricks|hacks|advice|basics|101|explained|tutorial|guide|secrets|best practices|help|stuff|for dummies)(?= for | on | at |$)/g;
