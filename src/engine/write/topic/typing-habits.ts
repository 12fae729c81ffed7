const anyOf = (list: string): string => `(?:${list.trim().split(/,\s+/).join("|")})`;

/** Never part of a subject, wherever it stands. */
export const CHATTER = new RegExp(
  String.raw`(?<![\w'-])${anyOf(`lo+l+z?, lmf?ao+, rofl, omf?g+, wt[fh], tbh, idk, idc, imh?o, ngl, smh, fr, frfr, rn, btw, fyi, af, asf,
    asap, ftw, fml, istg, iykyk, jk, ikr, eli5, tl;?dr, (?:low|high)key, deadass, no cap, bruh+, pl[sz]+, please+, thx, tysm, (?:ha){2,}h?,
    (?:he){2,}, u+gh+, a+h{2,}, u+m{2,}, hm+, oof, yikes, yay+, welp, meh, y'?all, etc, (?:and|n|&) (?:stuff|shit|all that|whatnot),
    or (?:whatever|something|smth|sth), kinda, sorta, freak(?:ing?|en)(?! out), friggin, damn`)}(?![\w'-])\.?`,
  "gi",
);

/** What people say before they get to the subject. */
export const LEAD_IN = new RegExp(
  `^(?:${anyOf(`ok, okay, so(?: like)?(?= (?!much|many|tired|you)), um, uh, hey, hi, yo(?! yo), bro(?! split), sis, besties?, guys(?=[,!]| (?:I|my|how|why|what|help) ),
    help(?=[,!:]| (?:I|my|how|why|what) ), basically, literally, honestly, apparently, pov, psa(?! (?:\\d|grad|test|level)), grwm(?: for| to| while)?,
    story ?time(?! (?:ideas|for|at|with) )(?: about| of| on)?, (?:my )?(?:hot take|unpopular opinion)(?! on)(?: but)?, real talk, fun fact, life hack,
    (?:quick|dumb|random|serious) question(?: about| but)?, (?:a |mini )?rant(?: about| on)?, (?:friendly )?reminder(?: that|(?=:)), (?:pt|part|ep) ?\\d+(?: of)?,
    (?:can|could) (?:someone|somebody|anyone|you) (?:explain|tell me), (?:does )?any(?:one|body) know, (?:your |my )?thoughts on,
    (?:I )?need (?:some )?(?:help|advice|tips) (?:with|on|about), (?:any )?(?:help|advice) (?:with|about),
    (?:(?:write|make|give|gimme|(?:I )?need|(?:I )?want)(?: me)? )?(?:an? |some )?(?:hooks?|video|vid|post|reel|tiktok|short|something|smth|content) (?:about|abt|on),
    (?:(?:write|make|give|gimme|(?:I )?need|(?:I )?want)(?: me)? )(?:an? |some )?(?:hooks?|vid|video|post|reel|ideas) for,
    (?:let'?s talk|I (?:want|need) to talk|talking|all|the truth|everything you need to know|what to know) about`)}[,!:]? )+`,
  "i",
);

/** What people add after it. It goes only after a word that can end a phrase: "asking for help" keeps its "help". */
export const SIGN_OFF = new RegExp(
  `[,:]? ${anyOf(`(?:send |(?:I )?need |someone )help, (?<!(?:self|get|getting|hiring|really|actually|not|n't) )(?<= .+)help(?: me| needed)?, any (?:tips|advice|ideas|recs|thoughts),
    (?:advice|tips) (?:needed|wanted|welcome), (?<!(?:giving|say|saying) )thanks, (?<= .+)(?:bro|dude|fam|besties?|ya|yo|yeah|though|oops|sigh), (?:you|hey) guys,
    I (?:guess|think|swear|can't|cannot|beg|give up), I'm (?:crying|dying|dead|done|begging|obsessed|lost|so \\w+), you know, or (?:nah|what), let'?s goo?,
    (?<=\\w{3} \\w+ )(?:vibes|vlog|inspo|rant|edition|era|check in|tut|pov|grwm|type beat), (?:pt|part|ep|episode)\\.? ?\\d+, (?:explained )?like I'?m (?:5|five),
    (?<!(?:is|are|was|feels?|tastes?|looks?|smells?|why|how)\\b.*)so (?:good|easy|cute|fun|yummy|hard|bad|annoying|confusing|worth it), yum+, made (?:easy|simple),
    for real, (?<!(?:is|are|was)\\b.*)(?:honestly|literally|seriously|basically|apparently), (?<=s )(?:that )?(?:you need(?: to (?:know|try))?|(?:nobody|no one) (?:tells you|talks about)(?: about)?)`)}\\??$`,
  "i",
);

/** Hashtags that name a feed and not a subject. */
export const FEED_TAG = /^(?:fyp\w*|foryou\w*|viral\w*|trending|explore\w*|reels?|shorts|\w+(?:tok|gram|tube))$/i;

/** Clippings and spellings that are meant as typed, so that no slip explains them. */
export const SHORTHAND: ReadonlyMap<string, string> = new Map(
  `&=and, +=and, @=at, w/=with, w/o=without, w/out=without, vs.=vs, versus=vs, abt=about, acct=account, alot=a lot, appt=appointment,
  appts=appointments, apt=apartment, b4=before, bc=because, bday=birthday, bf=boyfriend, bff=best friend, biz=business, bizness=business, bldg=building,
  cheep=cheap, chilli=chili, convo=conversation, convos=conversations, coz=because, cuz=because, da=the, dat=that, diff=different, donts=don'ts,
  esp=especially, ez=easy, fav=favorite, fave=favorite, favs=favorites, faves=favorites, fb=Facebook, gf=girlfriend, gonna=going to, gotta=have to,
  govt=government, gr8=great, gud=good, hte=the, howto=how to, hr=HR, hrs=hours, hubby=husband, hw=how, i=I, i'm=I'm, i've=I've, ig=Instagram, insta=Instagram,
  lil=little, luv=love, mgmt=management, mins=minutes, n=and, newbs=beginners, nite=night, noob=beginner, noobs=beginners, pic=photo, pics=photos,
  photog=photographer, ppl=people, practise=practice, prob=problem, probs=problems, r=are, recs=recommendations, rly=really, shud=should, sm=so much,
  teh=the, tho=though, thru=through, tix=tickets, tmrw=tomorrow, tryna=trying to, u=you, ur=your, urself=yourself, vacay=vacation, vid=video, vids=videos,
  w=with, wanna=want to, wat=what, wats=what's, wen=when, wk=week, wks=weeks, wknd=weekend, wut=what, y=why, yr=year, yrs=years, yt=YouTube`
    .split(/,\s+/)
    .map((entry) => entry.split("=") as [string, string]),
);

const MEASURE =
  "(?:sec|min|hour|day|week|month|year|yr|time|step|wheel|ingredient|bedroom|player|mile|inch|lb|am|pm|pro|vs|and|or|to)(?:ond|ute)?s?\\b|\\d";
const NUMBERED =
  "top|type|stage|level|grade|season|zone|day|week|part|phase|age|size|gen|sims|these|those|the|my|your|our|with|for|of|in|on|and|or|to|at|under|over|after|only|first|best|last|has|have|having|had|got|made|lost|raising|\\w{2,20}ed";

/** Slips that a spelling check cannot see, because each word is a real one. */
export const SLIPS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`(?<=[a-z]{3})(?<!\\b(?:${NUMBERED}|i?[A-Z]\\w{1,20})) 4 (?!${MEASURE})`, "g"), " for "],
  [
    new RegExp(
      `\\b(how|ways?|things|stuff|places|wh(?:at|ere|en)|tips|trying|learning|going|moving|back|guide|want|need|time) (?:2|too(?! (?:much|many|fast|hard|late|early)))(?= (?!${MEASURE}))`,
      "gi",
    ),
    "$1 to",
  ],
  [/(?<=\bto (?:get|teach|train|convince) (?:(?:an?|my|your) )?[a-z]+ )2\b/g, "to"],
  [/(?<=\S )(?<!\b(?:to|I|we|you|they|doctors|experts|not|n't) )advise\b|^advise(?= (?:for|on) )/gi, "advice"],
  [/\b1st(?! (?:grade|place|birthday|gen))/g, "first"],
  [/\blast min\b/g, "last minute"],
  [/\bloos(ing|(?<=\b(?:how|ways?|trying) to loos)e|e(?= (?:weight|fat|belly|money|\d)))\b/gi, "los$1"],
  [/(?<=\b(?:weight|hair|fat) )loo?se\b/gi, "loss"],
  [/(?<=^|\b(?:why|how|what) )dose(?= (?!of |for )\S+ \S)/gi, "does"],
  [/(?<=\b(?:healthy|easy|vegan|keto|bake|free|chocolate|protein) )desert|desert(?=s? recipe)/gi, "dessert"],
  [
    /\bcollage(?= (?:student|essay|app|life|dorm|major|class|fresh|room|budget|debt|football|tuition))|(?<=\b(?:in|after|to|community) )collage\b/gi,
    "college",
  ],
  [
    /\b(restaurant|takeout|diner|bakery|cafe|new york|korean) (style)\b|\b(must) (haves)\b|^(must) (have)\b/gi,
    "$1$3$5-$2$4$6",
  ],
  [
    /\b(first(?= time)|last(?= minute)|(?:full|part)(?= time)|no(?= (?:bake|sew|knead|cook|dig|code|spend|drill) )) (\w+)(?= (?!(?:with|for|in|on|at|as|and|or|vs|to|is|I|you|my|an?|the|\w+ing)\b)[a-z])/g,
    "$1-$2",
  ],
  [/\b(home|hand) (made|grown)\b|\b(sour) (dough)\b/gi, "$1$2$3$4"],
  [/\b(men|women|children)s\b/gi, "$1's"],
  [/(?<=\b(?:on|off|from|[Ff]acebook) )marketplace\b/g, "Marketplace"],
  [
    /(?<!vitamin|type|series|hep|grade|and|an?)(^| )a (?=(?!one|once|eu|and |or |is |in |on |at )[aeio][a-z])/g,
    "$1an ",
  ],
  [/^(after|without) (?!effects|hours|dark|party)(?=(?:(?:an?|the|my|your) (?:\S+ )?)?\S+$)/i, "life $1 "],
  [/(?<=\S )story ?time$/i, "stories"],
  [/\${2,}/g, "money"],
];

export const FIRST_PERSON = /^(?:I(?! bonds?\b)|we|my|our)\b/;

/** "Nobody came to my birthday" is as much the creator's own as "I quit". */
export const isOwnStory = (statement: string): boolean =>
  FIRST_PERSON.test(statement) || /\b(?:my|me)\b/.test(statement);

export const HOW_TO =
  /^(?:how (?:to|(?:do|can|should) (?:I|you|we)(?: even| actually)?)|(?:what's |what is )?(?:the )?\w+ way to|(?:tips|tricks|steps) (?:to|on how to)|(?:I'm )?trying to|(?:I )?(?:want|need) to) (.+?)\??$/;

/** What people add for a search box: "gravel bike 2025", "crispy tofu every time". */
const SEARCH_WORDS =
  /(?<=\S \S{1,30})(?<! (?:in|of|for|since|by|until|before|after|to|vs|and|know|knowing|is|your|on|about))(?: 202\d(?= under | for |$)| (?:reddit|near me|step by step|that (?:actually |really )?works?|(?:before and after|dos and don'ts|the (?:right|easy) way))$)|(?<=^(?:perfect|crispy|fluffy|juicy|tender) .{1,60}) every time$/g;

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
  /^(?:(?:a |the )?(?:beginner'?s'? |complete |ultimate |quick )?(?:guide|intro|introduction) to|(?:tips|advice|hacks) (?:for|on)(?= \w+ing)|(?:the )?(?:basics|importance|benefits|power|art) of|getting started with|understanding|(?:the )?best(?! (?:man|friend|practices|time|way))|top(?! \d)|easy|simple|quick|beginner) | (?:tips and tricks|tips|tricks|hacks|advice|basics|101|explained|tutorial|guide|secrets|best practices|help|stuff|for dummies)(?= for | on | at | with |$)|(?<= (?:on|for|with|at|in) .{1,40}) ideas$/g;
