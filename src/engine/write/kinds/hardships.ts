/** A sensitive subject. A line with no slot must be true to every topic that the cue matches, or else be a spare. */
export interface Hardship {
  cue: RegExp;
  /** Completes "If you're ... it". */
  verb: string;
  /** What to call it where the topic has no fit word for it. */
  name?: string;
  patterns: string;
}

/** Figures of speech and harmless uses of the cue words. */
export const NOT_HARDSHIP =
  /\b(?:(?:cach(?:e|ing)|pod),? evictions?|(?:tech|technical|sleep|design|national) debt|debt[- ]to[- ](?:income|equity)|bully sticks?|black death|death cleaning|unemployment rate|sober curious|(?:crow|elephant|viking) funerals?|chain of custody|self[- ]custody|great depression|(?:battery|car|phone|laptop|plant|lawn|grass|starter|engine|fish|tree|succulent|tomato|basil|orchid|seo|email|blogging|retail|radio|cinema)\w* (?:\w+ ){0,2}(?:died|dies|dying)|dying (?:\w+ )?(?:plant|lawn|hair|art|battery|industry|tree)\w*|death (?:metal|valley|star|by \w+)|cancer (?:zodiac|season|moon|rising)|(?:swim\w*|golf|putting|brush|tennis|back|breast|two|four) ?stroke|stroke (?:rate|technique|play)|(?:coffee|caffeine|shopping|sugar|phone|screen|plant|book) addict\w*|(?:price|console|browser|format|star|bidding|streaming|tug of) wars?|(?:dog|puppy|cat|test|exam|range|interview|presentation|stage|gym|math|travel) anxiety|separation anxiety|(?:api|policy|promo|coupon) abuse)\b/g;

export const RELATIVE =
  "mom|mum|dad|mother|father|parents?|child|son|daughter|husband|wife|partner|spouse|brother|sister|sibling|twin|grand\\w+|nana|loved one|best friend|baby|someone";

const LOVED_ONE = `(?:${RELATIVE}|friend|kids?|family|him|her)`;

/** Hardship that is put indirectly: what is left behind, what someone no longer does, news that has to be broken. */
const UNSPOKEN = [
  String.raw`(?:pack|clear|clean|sort|empty|sell|go)\w* (?:up |out |through )?(?:my|your|our|an?) (?:late )?(?:mom|mum|dad|mother|father|parent|grand\w+|husband|wife)s?'s? (?:house|home|things|stuff|clothes|closet|room)`,
  String.raw`${LOVED_ONE} (?:who )?(?:doesn't|don't|no longer|can't|won't|stop\w+) (?:remember|recogni[sz]|know|speak|talk|call|visit|com\w+ home)\w*(?: (?:to )?(?:me|you|us|my name|your name|who \w+ \w+))?(?: anymore)?$`,
  String.raw`${LOVED_ONE} (?:forg[eo]t\w* (?:my|your) name|would have (?:been|turned)|(?:is|got|gets|being) (?:very |really |seriously )(?:sick|ill)|(?:is |are )?getting worse|(?:can't|can no longer) live alone|walked out|moved out|never came home)`,
  String.raw`tell\w* (?:\w+ ){1,3}(?:i'm|you're|i am|we're|\w+ is) (?:sick|ill|leaving|separating|splitting|not coming|gone)`,
  String.raw`(?:say\w* goodbye to|last (?:\w+ ){1,2}(?:with|from)) (?:my |your |our |an? )?(?:old )?(?:${LOVED_ONE}|dog|cat|pet)`,
  String.raw`(?:not (?:speaking|talking) to|cut\w* off|cut\w* ties with) (?:my |your |an? )?${LOVED_ONE}|(?:${RELATIVE})'s voicemails?|(?:his|her) side of the bed`,
  "empty (?:chair|seat|crib|nursery|side of the bed)|rainbow bridge|no heartbeat|due date that|another negative (?:pregnancy )?test",
  String.raw`(?:scan|mri|mammogram|pathology) results|found a lump|treatments? (?:stops?|stopped|isn't|doesn't|didn't|fail)\w*|bad news from the doctor|walking on eggshells|alcoholi\w+|addict\w+|nobody (?:came to|showed up|remembered)|(?:scared|afraid) (?:to go home|of (?:my|your) (?:husband|wife|partner|boyfriend|dad|mom))|alone (?:after|since|for the first time)|after \w+ years (?:of marriage|together)|cooking for one (?:after|again|now)|(?:like|being) a burden|can't get out of bed|(?:don't|not) want\w* to be here`,
].join("|");

/** The first that matches applies, so the gravest and the most particular come first. */
export const HARDSHIPS: readonly Hardship[] = [
  {
    cue: /\b(?:(?<!to |by |'s )suicid\w*(?! loss)|self[- ]harm\w*|kill(?:ing)? (?:my|your|him|her)self|want(?:ing)? to die|(?<!to an |of an |from an |'s )overdos\w+)/,
    verb: "affected by",
    patterns: `
reassurance | If {issue} [has|have] touched your life, you don't have to face that alone. | you're not alone in this
how_to | How to start a conversation about {topic}, even if your voice shakes. | starting the conversation
bold_claim | It's okay to talk about {topic}, and it's okay to ask for help today. | help is okay today
question | Is there one person you could talk to about {topic}? | one person to tell`,
  },
  {
    cue: /\b(?:miscarr\w+|stillb\w+|(?:pregnancy|baby|infant) loss|infertil\w+|ivf|ectopic|abortion|nicu|preemie|premature (?:baby|birth)|childless\w*|trying to conceive|rainbow baby|sids|fertility treatment)/,
    verb: "going through",
    patterns: `
callout | If you're {facing} and acting fine for everyone else, this is for you. | no need to act fine
reassurance | Whatever {topic} [looks|look] like for you, you don't owe anyone a brave face. | no brave face owed
contrarian | Nothing that starts with "at least" belongs in a conversation about {topic}. | no more "at least"
curiosity_gap | {topic} can be the biggest thing in your life while almost nobody knows. | when almost nobody knows

reassurance | When you're {facing}, you can be happy for someone else and still hurt. | both can be true
how_to | What to say when people ask about kids and you're {facing}. | when people ask`,
  },
  {
    cue: /\b(?:pet loss|(?:los\w+|death of|griev\w+|put\w*(?: down)?) (?:an? |my |your |our )?(?:\w+ )?(?:pet|dog|cat|horse)\b(?! (?:on|in|to bed|hair))|(?:dog|cat|pet) (?:died|passed|is dying|euthanasia))/,
    verb: "grieving",
    patterns: `
reassurance | They were never "just a pet," and you don't have to grieve like they were. | never just a pet
relatable | After you lose a pet, you still listen for them when you open the door. | you still listen for them
callout | If you're {facing}, it hurts this much because they matter this much. | because they matter
question | After losing a pet, what do you do with the part of the day that was theirs? | their part of the day
how_to | How to get through {topic} when the world expects you back tomorrow. | when the world won't wait`,
  },
  {
    cue: /\b(?:funerals?|eulog\w+|obituar\w+|memorial service|condolences?|sympathy card|cremation|wake etiquette)\b/,
    verb: "facing",
    patterns: `
reassurance | {topic} [doesn't|don't] have to be perfect. Coming from you is what counts. | it needn't be perfect
how_to | How to {do} when you can barely think straight. | when you can't think
callout | Nobody feels ready for {topic}. If it's fallen to you, start here. | if it's fallen to you
list | {topic}: what matters, and what you can let go of. | what you can let go
how_to | Not sure {embedded}? Here's a simple answer, so you have one less thing to think about. | one less thing
reassurance | If you're worrying about {embedded}, being there matters more. | being there matters more
question | {q}? It's a small question on a hard day, and it's fine to ask. | it's fine to ask
contrarian | You don't need grand words or gestures for {topic}. Small and true is enough. | small and true`,
  },
  {
    // The person is still alive, so no line may speak of them as gone.
    cue: /\b(?:hospice|dying|end[- ]of[- ]life|deathbed|anticipatory grief|(?:weeks|months) to live)\b/,
    verb: "facing",
    patterns: `
reassurance | Near the end, you don't need the right words. Being in the room can be enough. | being there can be enough
callout | If you're {facing}, you can take it one hour at a time. | one hour at a time
list | The questions about {topic} that feel too hard to ask, answered gently. | hard questions, answered gently
question | What do you say when there isn't much time left? | when time is short
bold_claim | Grief can start before the goodbye, and there's nothing wrong with that. | grief can start early`,
  },
  {
    cue: new RegExp(
      String.raw`\b(?:grie[fv]\w*|suicide|overdose|bereave\w*|widow(?:ed|er|hood|s)?|orphan\w*|(?:mother|father)less|mourning|died|dies|death|passed away|in memory of|scattering \w*\s?ashes|(?:los[eist]\w*|loss of|burying|missing|miss|my late) (?:an? |my |your |our )?(?:\w+ )?(?:${RELATIVE})|(?:first|life|year|day|christmas|holidays?|birthday|wedding|married|growing up)\b[^,]{0,30} without (?:my |your |our |a )?(?:${RELATIVE}|him|her)(?=$|,)|(?:${RELATIVE})(?:'s (?:grave|ashes|passing|last|belongings)| passed$| is gone))\b`,
    ),
    verb: "living with",
    name: "grief",
    patterns: `
reassurance | There's no right way to get through {topic}. Reaching the end of the day is enough. | getting through is enough
callout | If you're {facing}, you can do as much or as little as you need. | as little as you need
relatable | Grief is reaching for your phone to tell them something, and then remembering. | and then you remember
contrarian | Grief doesn't mean leaving someone you love behind. You can bring them with you. | bring them with you
question | What do you do with grief once everyone else has gone back to normal? | when everyone moves on
bold_claim | You can laugh and miss them in the same minute. Grief has room for both. | room for both
myth | Grief doesn't keep to a schedule, and you're not behind. | you're not behind`,
  },
  {
    cue: /\b(?:abus\w+|domestic violence|assault\w*|rape|harass\w+|stalk(?:er|ing|ed)|coercive|gaslight\w*|narcissist\w*|traffick\w+|bull(?:y|ied|ying|ies)|(?:toxic|controlling|violent|unsafe|manipulative) (?:relationship|marriage|partner|husband|wife|boyfriend|girlfriend|parent|family|ex|mother|father)\w*|estrange\w*|no contact|racism|molest\w+|incest|sexual violence|childhood neglect|restraining order|hate crimes?|discrimination)\b/,
    verb: "living with",
    patterns: `
reassurance | With {topic}, it doesn't have to be "bad enough" for you to deserve support. | you deserve support
callout | If you're {facing}, you get to go at the pace that keeps you safe. | at your own pace
bold_claim | If you're {facing}, the way you've been treated is not your fault. | it's not your fault
question | Why [is|are] {topic} so hard to explain to people who haven't been there? | so hard to explain
contrarian | If you're {facing}, you don't have to convince anyone before you protect yourself. | you can protect yourself
how_to | How to keep trusting your own judgment through {topic}. | trusting yourself`,
  },
  {
    cue: /\b(?:caregiv\w+|carers?|dementia|alzheimer\w*|(?:caring for|care of|looking after) (?:an? |my |your )?(?:aging|ageing|elderly|sick|disabled|parent|mom|mum|dad|mother|father)|nursing home|assisted living|care home|memory care)/,
    verb: "facing",
    patterns: `
reassurance | You can love someone completely and still be worn out by caring for them. | love and exhaustion together
question | When you're {facing}, who's asking how you are? | who asks about you?
callout | If you're {facing} and feel guilty for wanting a break, this is for you. | you can want a break
curiosity_gap | Some of the hardest parts of {topic} are the ones nobody else sees. | the parts nobody sees
how_to | How to ask for real help with {topic}, when everyone says "let me know." | asking for real help`,
  },
  {
    cue: /\b(?:(?<!'s )(?:addict|alcoholi)\w*\b(?! (?:parent|mom|mum|dad|mother|father|husband|wife|partner|son|daughter))|sober|sobriety|(?:days?|months?|years?) clean|relaps\w+|(?<!knee |injury |shoulder |acl |house )rehab|opioids?|fentanyl|substance (?:use|misuse)|(?:drinking|gambling) problem|in recovery|heroin|meth|cocaine|withdrawal symptoms|aa meetings?|drinks? too much)\b/,
    verb: "working through",
    patterns: `
callout | If you're {facing} and today is harder than yesterday, start here. | for the harder days
curiosity_gap | The part of {topic} that happens on an ordinary Tuesday, with nobody clapping. | the ordinary days
how_to | How to talk about {topic} without telling your whole story. | share only what you want

reassurance | You don't have to hit rock bottom to deserve help. | no rock bottom required
contrarian | A hard day in recovery doesn't erase the days before it. | those days still count`,
  },
  {
    cue: /\b(?:eating disorders?|anorexi\w+|bulimi\w+|binge eating|body dysmorph\w+|depress(?:ion|ed|ive)|anxiety|panic (?:attacks?|disorder)|c?ptsd|trauma\w*|bipolar|ocd|schizo\w+|psychosis|mental (?:illness|breakdown)|loneliness|antidepressants?|intrusive thoughts|postpartum rage|baby blues|lonely|hopeless\w*|worthless\w*|agoraphobia|bpd|dissociat\w+|psych ward|nervous breakdown|self[- ](?:hatred|loathing)|hoarding)\b/,
    verb: "living with",
    patterns: `
callout | If you're {facing} and everyone thinks you're fine, this is for you. | when you look fine
reassurance | You don't have to be at your worst to deserve help with {topic}. | you deserve help now
how_to | How to explain {topic} to someone who loves you and doesn't get it. | helping them understand
comparison | What {topic} [looks|look] like from the outside, and how [it feels|they feel] from the inside. | outside and inside
contrarian | Struggling with {topic} doesn't mean you aren't trying hard enough. | you are trying
list | Small things that can help with {topic} on days when big things are too much. | small things for hard days`,
  },
  {
    cue: /\b(?:cancer|chemo\w*|tumou?rs?|leuk[ae]+mia|(?:lymph|melan|sarc|myel|carcin|blast)oma|cystic fibrosis|sickle cell|cerebral palsy|muscular dystrophy|brain injury|sepsis|aneurysm|als|mastectomy|radiation therapy|terminal(?:ly)? (?:ill|diag)\w*|chronic (?:illness|pain|fatigue|migraines?|disease|conditions?)|(?<!car )diagnos(?:is|ed)|multiple sclerosis|parkinson'?s(?! law)|lupus|crohn\w*|endometriosis|fibromyalgia|long covid|hiv|dialysis|(?:kidney|heart|liver|organ) (?:transplant|failure|attack|disease|surgery)|stroke|epilepsy|type 1 diabetes|amputat\w+|paraly[sz]ed|disabilit(?:y|ies)(?! insurance)|autoimmune|palliative|icu|stage (?:3|4|iii|iv)|biopsy|remission|oncolog\w+|(?:sick|ill) (?:child|kid|baby|parent)|in (?:the )?hospital|wheelchair|going (?:blind|deaf)|los[eit]\w* (?:my|your|his|her) (?:sight|vision|hearing|leg|arm)|spinal cord|life support|me\/cfs|rare disease)\b/,
    verb: "facing",
    patterns: `
reassurance | If you're {facing}, you don't have to be brave for everyone else. | no need to be brave
list | The questions about {topic} that you only think of after the appointment. | questions for next time
how_to | What to tell people who ask how to help when you're {facing}. | when they ask to help
curiosity_gap | The part of {topic} that isn't in the pamphlet. | not in the pamphlet
contrarian | When you're {facing}, you don't owe it to anyone to be inspiring. | no need to inspire anyone
question | How do you plan a week around {topic} when you don't know how you'll feel? | planning around the unknown`,
  },
  {
    cue: /\bmental (?:health|wellbeing|well-being)\b/,
    verb: "thinking about",
    patterns: `
reassurance | You don't have to wait for a crisis to take {topic} seriously. | no crisis required
question | When did you last give an honest answer to "how are you?" | how are you, really?
contrarian | "Reach out" is hard advice to follow. Here's a smaller first step with {topic}. | a smaller first step
callout | If you look after everyone else first, this one's about you and {topic}. | this one's about you
list | The ordinary, unglamorous things that help with {topic}. | the ordinary things`,
  },
  {
    cue: /\b(?:bankrupt\w*|debts?|foreclos\w+|evict\w+|homeless\w*|medical bills?|poverty|paycheck to paycheck|collections? (?:calls|agenc\w+)|garnish\w+ wages|wage garnish\w+|los[eit]\w* (?:my|your|our) (?:home|house|savings|business)(?! (?:in|to) (?:an?|the) )|(?:got|being|getting) scammed|living in (?:my|your|a) car|repossess\w+|food (?:stamps|insecurity)|can't (?:afford|pay) (?:the |my )?(?:rent|bills|food))\b/,
    verb: "dealing with",
    patterns: `
reassurance | {topic} [says|say] nothing about your worth as a person. | not a measure of you
callout | If you're {facing} and afraid to open the mail, start here. | afraid to open the mail?
list | {topic}: what happens first, what comes next, and what to ask. | what happens first
question | What does life look like on the other side of {topic}? | the other side
contrarian | {topic} [is|are] hard enough without the shame. You can put that part down. | put the shame down
how_to | If you're {facing}, you can start with just one envelope. | just one envelope`,
  },
  {
    cue: /\b(?:divorc\w+|break ?ups?|custody|infidelity|cheated on|affair|heartbreak|broke up|dumped|cheating (?:husband|wife|partner|spouse)|(?:husband|wife|partner) (?:left|cheated)|marriage (?:is )?end\w*|separat(?:ion|ing) from)\b/,
    verb: "going through",
    patterns: `
reassurance | When you're {facing}, it's okay to miss the life you planned. | you can still miss it
callout | If you're {facing} and tired of explaining it, you don't have to here. | no explaining needed
curiosity_gap | With {topic}, it's the ordinary moments that catch you off guard. | the ordinary moments
how_to | How to get through {topic} on the days you can't think past dinner. | just get to dinner
question | When you're {facing}, who do you get to be honest with? | who can you tell?`,
  },
  {
    cue: /\b(?:laid off|layoffs?|job loss|los[eit]\w* (?:my|your|a) job|(?:got|getting|being|was) fired|redundan(?:cy|t)|unemploy\w+)\b/,
    verb: "facing",
    patterns: `
reassurance | Losing a job can take your routine overnight. It doesn't take what you're good at. | your skills are still yours
list | {topic}: what to handle this week, and what can wait. | this week vs later
callout | If you're {facing} and mornings feel strange now, start here. | when mornings feel strange

contrarian | After losing a job, you don't have to post that you're grateful. You can be upset. | you can be upset
how_to | How to answer "so, what do you do?" when you've just lost your job. | answering "what do you do?"`,
  },
  {
    cue: /\b(?:coming out (?:to|as|at|later)|come out (?:to|as)|gender (?:transition|dysphoria|identity)|transgender|homophobia|transphobia|leaving (?:the |a |my |your )?(?:church|religion|faith|cult)|foster care|being adopted|undocumented|asylum)\b/,
    verb: "living with",
    patterns: `
reassurance | You get to choose the timing, the words and the audience for {topic}. | your timing, your words
callout | If you're {facing}, your safety comes before anyone's curiosity. | your safety comes first
how_to | How to {do} at your own pace. | at your own pace
question | Who do you want in your corner through {topic}? | who's in your corner?
contrarian | When you're {facing}, other people's reactions aren't yours to manage. | not yours to manage`,
  },
  {
    cue: /\b(?:genocide|refugees?|(?:school|mass) shootings?|terroris\w+|war in|war zone|deport\w+|incarcerat\w+|(?:in|from|after|out of) (?:prison|jail)|(?:husband|wife|son|daughter|dad|mom)'s deployment|(?:after|since) (?:the|my|his|her|our) (?:accident|crash|fire|flood|attack)|house fire|los[eit]\w* [^,]{1,30} (?:in|to) (?:an?|the) (?:fire|wildfire|flood|storm|hurricane)|cull\w* (?:the|our|my|your) (?:herd|flock)|(?:surviv\w+|after|victims? of) (?:an? |the )?(?:wildfire|hurricane|earthquake|flood|car (?:crash|accident)))\b/,
    verb: "living through",
    patterns: `
bold_claim | Behind every headline about {topic} is someone's ordinary life. | behind the headlines
question | What do the people closest to {topic} need the rest of us to hear? | what we need to hear
how_to | How to stay informed about {topic} without going numb. | informed, not numb`,
  },
  {
    // No line here may say what has happened, because the topic has not.
    cue: new RegExp(String.raw`\b(?:${UNSPOKEN})\b`),
    verb: "facing",
    patterns: `
reassurance | It's okay if {topic} [is|are] harder than you can explain. | it's okay that it's hard
callout | If you're {facing}, you can take it slowly. | you can take it slowly
reassurance | You don't have to go through {topic} on your own. | you needn't do it alone
question | When you're {facing}, who checks on you? | who checks on you?
reassurance | When {situation}, you don't have to pretend it doesn't hurt. | no need to pretend`,
  },
];
