import { anyOf, rewrites } from "./notation.ts";

/** Never part of a subject, wherever it stands. */
export const CHATTER = anyOf(String.raw`(?<![\w'-])(?:…)(?![\w'-])\.?`)`
  lo+lz?, lmf?ao, rofl, omf?g, wt[fh], tbh, idk, imh?o, ngl, smh, frfr, btw, fyi, asf, (?<!an )(?-i:tf|idc|fr|rn|af), asap, ftw, fml,
  istg, iykyk, jk, ikr, eli5, tldr, (?:low|high)key, (?-i:sm), deadass, no cap, bruh, pl[sz], thx, tysm, (?:ha){2,9}h?, hehe, ugh,
  (?<!(?:to|say) )please, ahh?, umm?, hmm?, brr?, oof, yikes, yay, welp, meh, y'?all, etc, kinda, sorta, freaking(?! out), damn,
  (?:and|n|&) (?:stuff|shit|all that|whatnot), or (?:whatever|something|smth|sth)`;

/** What people say before they get to the subject. */
export const LEAD_IN = anyOf("^(?:(?:…)[,!:]? ){1,9}")`
  ok, okay, so(?: like)?(?! much| many| tired| you), but, and, uh, (?:hey|hi)(?: guys| all|(?=[,!]| (?:I|so|how|why|what|can) )), yo(?! yo), bro(?! split), besties?, wait(?=[,!]| wh| how),
  (?:guys|help)(?=[,!:]| (?:I|my|how|why|what|help) ), basically, literally, honestly, apparently, pov(?=:| (?:you|my|I|when|it)), psa(?=:| you| your),
  (?:grwm|get ready with me)(?: for| while)?, story ?time(?! (?:ideas|for|at|with) )(?: about| of| on)?, (?:real talk|fun fact|life hack|rant)(?=:| (?!for|about|on)\S+ \S+ \S),
  (?:my )?(?:hot take|unpopular opinion)(?! on), (?:quick|dumb|random|serious) question(?: about)?,
  (?:a |mini )?rant (?:about|on), (?:friendly )?reminder(?: that|(?=:)), (?:pt|part|ep) ?\d(?: of)?, (?:your |my )?thoughts on,
  (?:(?:can|could) )?(?:someone|somebody|anyone|(?<=(?:can|could) )you) (?:explain|tell me), (?:does )?any(?:one|body) know,
  (?:(?:I )?need (?:some )?|any )(?:help|advice|tips) (?:with|on|about|for), help with, going to(?= start| try| learn| quit),
  (?:does )?any(?:one|body) else (?:hate|love|struggle with|struggling with|tired of), (?:an? |some )?(?:hooks?|something|smth) about, an? (?:video|post|reel) on,
  (?:write|make|give|gimme|(?:I )?(?:need|want))(?: me)? (?:an? |some )?(?:hooks?|video|post|reel|ideas|something|content) (?:for|about|on),
  (?:an? )?(?:video|post|reel|tiktok|short|content|let'?s talk|I (?:want|need) to talk|all|the truth|(?:everything you need|what) to know) about`;

/** What people add after it. It goes only after a word that can end a phrase: "asking for help" keeps its "help". */
export const SIGN_OFF = anyOf(String.raw`[,:]? (?:…)\??$`)`
  (?:send |(?:I )?need |someone )help, (?<!(?:self|get|getting|hiring|really|actually|not|n't) |^(?:does|do|can|will|did)\b.{0,60})help(?: me| needed)?, I'm (?:obsessed|begging|screaming),
  any (?:tips|advice|ideas|recommendations|thoughts), (?:advice|tips) (?:needed|wanted|welcome), (?<!(?:giving|say|saying) )thanks,
  (?<=\b(?:keeps?|won't|so) .{3,40})why, bro, dude, fam, yo, yeah, though, oops, sigh, yum, you guys, I (?:guess|think|swear|can't|cannot|beg), or (?:nah|what|not),
  let'?s goo?, for real, safety first, anyone(?: else)?, (?:pt|part|ep|episode)\.? ?\d+, explained simply, (?:explained )?like I'?m (?:5|five), made (?:easy|simple),
  (?<=\w \w{1,20} )(?<!(?<!as )\b(?:an?|the|your) (?:\S{1,20} ){1,2})(?:vibes|vlog|inspo|rant|(?<!(?:th|st|nd|ed) )edition|reality check|tut|grwm|asmr|(?<!(?:is|are|so|and) )satisfying),
  (?<!\b(?:is|are|was|feels?|tastes?|looks?|smells?|why|how|my|I)\b.{0,60})(?:so (?:good|easy|cute|fun|hard|bad|annoying|confusing)|honestly|literally),
  (?<=(?:clean|cook|study|shop|pack|thrift|clean out|routine|reset|day) )with me,
  (?<=s )(?:that )?(?:you need(?: to (?:know|try))?|(?:nobody|no one) (?:tells you|talks about)(?: about)?)`;

/** Hashtags that name a feed and not a subject. */
export const FEED_TAG = /^(?:fyp\w*|foryou\w*|viral\w*|trending|explore\w*|reels?|shorts|\w+(?:tok|gram|tube))$/i;

/** Clippings and spellings that are meant as typed, so that no slip explains them. */
export const SHORTHAND: ReadonlyMap<string, string> = new Map(
  `&=and, +=and, @=at, w/=with, w/o=without, w/out=without, vs.=vs, versus=vs, abt=about, acct=account, alot=a lot,
  appt=appointment, apt=apartment, b4=before, bc=because, bday=birthday, bf=boyfriend, bff=best friend, biz=business,
  bizness=business, cheep=cheap, chilli=chili, convo=conversation, convos=conversations, coz=because, cuz=because,
  donts=don'ts, expresso=espresso, ez=easy, fav=favorite, fave=favorite, faves=favorites, fb=Facebook, frist=first, gf=girlfriend, gonna=going to,
  gotta=have to, govt=government, gud=good, highschool=high school, howto=how to, hrs=hours, hte=the, hubby=husband,
  hax=hacks, hw=how, i=I, i'm=I'm, i've=I've, ig=Instagram, insta=Instagram, knifes=knives, leafs=leaves, lil=little, luv=love, mgmt=management, mins=minutes,
  n=and, nite=night, newbs=beginners, noob=beginner, noobs=beginners, outta=out of, pics=photos, photog=photographer, ppl=people,
  ppls=people's, practise=practice, probs=problems, r=are, recs=recommendations, rly=really, shud=should, szn=season, teh=the, tho=though,
  thru=through, tix=tickets, tmrw=tomorrow, tshirt=T-shirt, tshirts=T-shirts, tryna=trying to, u=you, ur=your, urself=yourself, vacay=vacation, vid=video,
  vids=videos, w=with, wanna=want to, wat=what, wats=what's, wen=when, wk=week, wks=weeks, wknd=weekend, wut=what,
  wrk=work, xray=X-ray, xrays=X-rays, y=why, yr=year, yrs=years, yt=YouTube`
    .split(/,\s+/)
    .map((entry) => entry.split("=") as [string, string]),
);

const MEASURE = String.raw`(?:sec(?:ond)?|min(?:ute)?|hour|day|week|month|year|time|step|wheel|ingredient|bedroom|player|dollar|pound|mile|inch|lb|am|pm|pro|vs|and|or|to)s?\b|\d`;
const BEFORE_A_COUNT = String.raw`top|big|feeding|managing|juggling|using|keeping|making|type|stage|level|grade|season|zone|day|week|part|phase|age|size|gen|these|the|your|our|with|for|and|over|after|only|first|best|last|has|have|having|had|got|made|lost|raising|\w{2,20}[^e]ed|[A-Z]\w{1,20}(?= 4 (?:review|tips|guide|mods|cheats))`;

/** Slips that a spelling check cannot see, because each word is a real one. */
export const SLIPS = rewrites`
  (?<=[a-z]{3})(?<!\b(?:${BEFORE_A_COUNT}|iPhone|Sims|Fallout|Diablo)) 4(?= (?!${MEASURE})) => " for" e.g. prep 4 work
  \b(how(?: much| long| often)?|ways?|things|stuff|places|wh(?:at|ere|en)|tips|try|trying|learn|learning|going|moving|back|guide|want|need) (?:2|(?<=\b(?:how|ways?|what|where) )too)(?= (?!much|many|${MEASURE})) => "$1 to" e.g. how 2 cook
  (?<=[a-z] )(?<!(?:type|zone|top) )2(?= (?:eat|get|make|do|be|go|stop|save|lose|buy|try|keep|learn|listen|use|wear|your|my|the)\b)|(?<=how )2$ => "to" e.g. get kids 2 eat
  (?<=\S )(?<!\b(?:to|I|we|you|they|doctors|experts|not|n't) )advise\b(?! clients)|^advise(?= for| on) => "advice" e.g. dating advise
  \b1st(?! (?:grade|place|birthday|gen)) => "first" e.g. 1st job
  \bto(?= (?:early|late|much|fast|soon|big|small|hot|long|often|tight|loose|salty|loud|high|expensive)\??$) => "too" e.g. planting to early
  ^raisin(?= (?!bread|bran|cookie|cake|toast|oat|scone|bagel)) => "raising" e.g. raisin quail
  \bSkool(?= (?:bus|lunch|year|day|run|supplies|teacher)) => "school" e.g. skool bus
  \blast min(?:uet)?\b => "last minute" e.g. last min gifts
  \bloos(ing|(?<=\b(?:how|ways?|trying) to loos)e|e(?= (?:weight|fat|belly|money|\d)))\b => "los$1" e.g. loose weight
  (?<=\b(?:weight|hair|fat) )loo?se\b => "loss" e.g. weight lose
  (?<=^|\b(?:why|how|what) )dose(?= (?!of |for |response )\S+ \S) => "does" e.g. why dose it hurt
  (?<=\bwish (?:I|you|we) )new\b => "knew" e.g. I wish I new
  (?<=\b(?:healthy|easy|vegan|keto|bake|free|chocolate|protein|friendly) )desert|desert(?=s? recipe) => "dessert" e.g. vegan deserts
  \bcollage(?= (?:student|essay|app|life|dorm|even|worth|major|fresh|budget|debt))|(?<=\b(?:in|after|to|community) )collage\b => "college" e.g. collage dorm
  \b(restaurant|takeout|diner|bakery|cafe|New York|Korean|^must|must(?= haves)) (style|haves?)\b => "$1-$2" e.g. diner style
  \b(first(?= time)|last(?= minute)|(?:full|part)(?= time)|no(?= (?:bake|sew|knead|cook|dig|code|spend|drill) )) (\w+)(?= (?!(?:with|for|in|on|at|as|and|or|vs|to|is|I|you|my|an?|the|\w+ing)\b)[a-z]) => "$1-$2" e.g. no bake bars
  \b(men|women|children|(?:mother|father|[Vv]alentine)(?=s day)|(?:master|bachelor)(?=s degree)|driver(?=s (?:licen|test(?! drive)|ed\b))|writer(?=s block)|(?<=trader )joe|[Mm]cdonald|[Aa]lzheimer|[Pp]arkinson|[Cc]rohn)s\b => "$1's" e.g. mens shoes
  (?<=\ba )(wom|m)en(?= |$)(?! \w+s\b) => "$1an" e.g. as a women
  \b(home|hand) (made|grown)\b|\b(sour|air|kettle|in|out) (dough|bnb|bells?|doors)\b => "$1$2$3$4" e.g. home made
  (?<=\b(?:on|off|from|Facebook) )marketplace\b => "Marketplace" e.g. selling on marketplace
  (?<=\bthe )us\b => "US" e.g. in the us
  (?<=^| )(?<!(?:vitamin|type|series|hep|grade|and|an?) )a(?= (?!one|once|[Ee]u|(?:and|or|is|in|on|at) )[aeioAEIO][a-z]) => "an" e.g. a adult
  ^(after|without) (?!effects|hours|dark|party)(?=(?:(?:an?|the|my|your) (?:\S+ )?)?\S+$) => "life $1 " e.g. after college
  (?<=^(?!my |\w+ing )(?!.{0,60} (?:from|for|with|the|and) )(?:[a-z]\w{2,20} ){1,3})story ?time$ => "stories" e.g. waitress storytime
  \sstory ?time$ => "" e.g. quitting my job storytime
  (?<=\S )tips and tricks$ => "tips" e.g. hiking tips and tricks
  (?<=^(?!(?:how|why|is|are)\b)(?!.{0,60}\b(?:is|are|was|be|gets?|feels?|\w{0,3}(?:work|try|mak|hitt|play|sleep|look|train|study|too|so)\w{0,3})\b)\w+ing .{3,60}) (?:hard|confusing|scary|stressful|exhausting|rough)$ => "" e.g. learning kanji hard
  ^your(?= an? )|(?<=\b(?:when|if|why|signs|because|think) )your(?= (?:broke|tired|bored|sick|not|too|so|an?|the|always|still|in|on|at|(?:be|go|do|try|feel|gett|mak)ing)\b) => "you're" e.g. when your broke
  (?<=\b(?:be|more|feel|look) )confidant\b => "confident" e.g. more confidant
  (?<=\b(?:brush|clean|do|eat|make|keep|get|with|in|on|for|to) )there(?= (?:own|teeth|kids?|homework|room|hair|money|food|phones?)\b) => "their" e.g. brush there teeth
  (?<=\b(?:own|baby|old|thrifted|work|workout|selling|folding) )cloths\b => "clothes" e.g. baby cloths
  (?<=^(?:\w+ing (?:an?|the|your)|how to) .{3,60}) DIY$ => " yourself" e.g. tiling a shower DIY
  (?<=\b(?:get|teach)(?:ting|ing)? (?:(?:an?|my|your) )?(?:dog|cat|puppy|baby|toddler|kids?|teen)) (?=(?:stop|sleep|eat|listen|ride|read|sit|come|swim|nap) ?\b(?! train| schedule| regression)) => " to " e.g. get dog stop barking
  (?<=\b(?:stains?|gum|smell|hair|wax) out) (?=(?:carpet|clothes|hair|couch)\b) => " of " e.g. stains out carpet
  [$]{2,9} => "money" e.g. saving $$`;

export const FIRST_PERSON = /^(?:I(?! bonds?\b)|we|my|our)\b/;

/** "Nobody came to my birthday" is as much the creator's own as "I quit". */
export const isOwnStory = (statement: string): boolean =>
  FIRST_PERSON.test(statement) || /\b(?:my|me)\b/.test(statement);

export const HOW_TO =
  /^(?:how (?:to|(?:do|can|should) (?:I|you|we)(?: even| actually)?)|(?:what's |what is )?(?:the )?\w+ way to|(?:tips|tricks|steps) (?:to|on how to)|(?:I'm )?trying to|(?:I )?(?:want|need) to) (.+?)\??$/;

/** Other ways to put a topic that has a plainer form. */
export const REPHRASINGS = rewrites`
  (?<=\S \S{1,30})(?<! (?:in|of|for|since|by|until|before|after|to|vs|and|know|knowing|is|your|on|about))(?: 202\d(?= under | for |$)| (?:reddit|near me|step by step|that (?:actually |really )?works?|(?<=^\w+ing an? .{1,40} )safety|before and after|dos and don'ts|the (?:right|easy) way|(?:day|night|week) \d|this (?:weekend|week|year))$) => "" e.g. gravel bike 2025
  (?<=^(?:perfect|crispy|fluffy|juicy|tender) .{1,60}) every time$ => "" e.g. crispy tofu every time
  ^life (?=with |without |on ) => "living " e.g. life with twins
  ^(stand(?= up (?:comedy|desk|paddle))|pop|follow|pull|push|walk|plug|drop|check) (up|in) (?!(?:with|on|after|an?|the|your|my|for|to|at|and|or|vs)\b)(?=\S) => "$1-$2 " e.g. pop up shops
  (?<=\banswer(?:ing)? )(tell me about yourself) => ""$1"" e.g. answering tell me about yourself
  \b(\d+) (week|month|year) old(?=s?\b) => "$1-$2-old" e.g. a 2 year old
  (?<=^|\ban? )(\d+) (minute|hour|day|week|(?<!^\d+ )(?:month|year)|figure|step|ingredient) (?=[a-z]{4}|[A-Z]) => "$1-$2 " e.g. 10 minute meals
  ^(?:what|things) (?:nobody|no one|they don't) tells? you about |^things to (?:do|see) in |^what's (?:the deal|up) with\s => "" e.g. things to do in Rome
  ^(?:the )?pros and cons of (.+)|^(.+) pros and cons$ => "is $1$2 worth it" e.g. renting pros and cons
  ^(?:which|what) (.+) (?:should I|to) (?:buy|get)\??$ => "$1" e.g. which tent to buy
  ^(?=\$[\d,k]+ (?:\w+ )?\w*[^s\W]$|\d+-day (?:weekend|trip|itinerary) ) => "a " e.g. $500 wedding
  \b(to|do I|do you) know (?=if|whether) => "$1 tell " e.g. how to know if
  ^when (?=(?:your?|my|an?|the|someone) ) => "what to do when " e.g. when your boss yells
  ^(?:I )?(?=can't (?:stop|sleep|focus|get|lose|find|keep|stay|save|stick)) => "why I " e.g. can't sleep
  ^(?=(?:spilled|dropped|forgot|lost|broke|missed|failed) (?:my|an?|.* (?:on|in) (?:my|the)) |accidentally ) => "what to do if you " e.g. lost my keys
  ^(?:what's |what is |when's |when is )?(?:the )?(?:best|right) (?:time|age) to\s => "when to " e.g. best time to post
  ^first (?=\d+ days|(?:day|week|month|year)s? ) => "your first " e.g. first day at work`;

/** Words about the post and not about its subject. */
export const PACKAGING =
  /^(?:(?:a |the )?(?:beginner'?s'? |complete |ultimate |quick )?(?:guide|intro|introduction) to|(?:tips|advice|hacks) (?:for|on)(?= \w+ing)|(?:the )?(?:basics|importance|benefits|power|art) of|getting started with|understanding|(?:the )?best(?! (?:man|friend|practices|time|way))|top(?! \d)|easy|simple|quick|beginner) |(?<!study|card|magic|dog|skateboard|tour|family|trade)(?: and)? (?:tips and tricks|tips|tricks|hacks|advice|basics|101|explained|tutorial|recommendations|guide|secrets|best practices|help|stuff|for dummies)(?= for | on | at | with |$)|(?<= (?:on|for|with|at|in) .{1,40}) ideas$/g;
