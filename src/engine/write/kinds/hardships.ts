/** A sensitive subject. A line with no slot must be true to every topic that the cue matches, or else be a spare. */
export interface Hardship {
  cue: RegExp;
  /** Completes "If you're ... it". */
  verb: string;
  /** What to call it where the topic has no fit word for it. */
  name?: string;
  /** Set where it weighs on any topic at all for those who live with it. */
  isGrave?: true;
  patterns: string;
}

/** Figures of speech and harmless uses of the cue words. */
export const NOT_HARDSHIP =
  /\b(?:(?:cach(?:e|ing)|pod),? evictions?|(?:tech|technical|sleep|design|national) debt|debt[- ]to[- ](?:income|equity)|debt (?:snowball|avalanche|ceiling)|bully (?:sticks?|breeds?)|addictive|redundant (?:code|data|systems?|servers?)|orphan (?:pages?|records?)|lonely planet|funeral potatoes|depression[- ](?:glass|era)|anxiety in (?:dog|cat|pet)s|stroke order|death of (?:the (?:author|office|mall|\w+ industry)|\w+ \w+ing|seo|email|retail)|black death|death cleaning|unemployment rate|sober curious|(?:crow|elephant|viking) funerals?|chain of custody|self[- ]custody|great depression|(?:sourdough|server|app|deal|startup|project|campaign|battery|car|phone|laptop|(?:house)?plant|garden|herb|flower|seedling|hedge|lawn|grass|starter|engine|fish|tree|succulent|tomato|basil|orchid|seo|email|blogging|retail|radio|cinema)\w* (?:\w+ ){0,2}(?:died|dies|dying)|dying (?:\w+ )?(?:plant|lawn|hair|fabric|yarn|eggs?|art|battery|industry|tree)\w*|death (?:metal|valley|star|by \w+)|cancer (?:zodiac|season|moon|rising)|(?:swim\w*|golf|putting|brush|tennis|back|breast|two|four) ?stroke|stroke (?:rate|technique|play)|(?:coffee|caffeine|shopping|sugar|phone|screen|plant|book) addict\w*|(?:price|console|browser|format|star|bidding|streaming|tug of) wars?|(?:dog|puppy|cat|test|exam|range|interview|presentation|stage|gym|math|travel) anxiety|separation anxiety|(?:api|policy|promo|coupon) abuse)\b/g;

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
  String.raw`(?:scan|mri|mammogram|pathology) results|found a lump|treatments? (?:stops?|stopped|isn't|doesn't|didn't|fail)\w*|bad news from the doctor|walking on eggshells|alcoholi\w+|addict\w+|nobody (?:came to|showed up|remembered)|(?:scared|afraid) (?:to go home|of (?:my|your) (?:husband|wife|partner|boyfriend|dad|mom))|alone (?:after|since)|after \w+ years (?:of marriage|together)|cooking for one (?:after|again|now)|(?:like|being) a (?:burden|failure)|having no friends|crying every|won't let me see|rehoming|can't get out of bed|(?:don't|not) want\w* to be here`,
].join("|");

/** No line here may say what has happened, because the topic has not. */
export const UNNAMED: Hardship = {
  cue: new RegExp(String.raw`\b(?:${UNSPOKEN})\b`),
  verb: "facing",
  patterns: `
reassurance | It's okay if you can't always explain what {topic} [is|are] like. | hard to explain
callout | If you're {facing}, you can take it slowly. | take it slowly
question | When you're {facing}, who checks on you? | who checks on you?
reassurance | When {situation}, you don't have to pretend it doesn't hurt. | when {situation}`,
};

/** The first that matches applies, so the gravest and the most particular come first. */
export const HARDSHIPS: readonly Hardship[] = [
  {
    cue: /\b(?:(?<!to |by |'s )suicid\w*(?! loss)|self[- ]harm\w*|kill(?:ing)? (?:my|your|him|her)self|want(?:ing)? to die|(?<!to an |of an |from an |'s )overdos\w+)/,
    verb: "affected by",
    isGrave: true,
    patterns: `
reassurance | If {issue} [has|have] touched your life, you don't have to face that alone. | you're not alone
how_to | How to start a conversation about {issue}, even if your voice shakes. | starting the conversation
bold_claim | It's okay to talk about {topic}, and it's okay to ask for help today. | help is okay
question | Is there one person you could talk to about {issue}? | tell one person`,
  },
  {
    cue: /\b(?:miscarr\w+|stillb\w+|(?:pregnancy|baby|infant) loss|infertil\w+|ivf|ectopic|abortion|nicu|preemie|premature (?:baby|birth)|childless\w*|trying to conceive|rainbow baby|sids|fertility treatment|embryo|(?:failed|for) adoption|(?:can't|able to) have (?:kids|children|a baby)|termination for|recurrent loss|due date after|end\w* (?:an?|my|your|the) pregnancy)/,
    verb: "going through",
    isGrave: true,
    patterns: `
callout | If you're {facing} and acting fine for everyone else, this is for you. | no brave face needed
contrarian | Nothing that starts with "at least" belongs in a conversation about {topic}. | no "at least"
curiosity_gap | {issue} can be the biggest thing in your life while almost nobody knows. | when nobody knows
reassurance | When you're {facing}, you can be happy for someone else and still hurt. | both can be true`,
  },
  {
    cue: /\b(?:pet loss|(?:los\w+|death of|griev\w+|put\w*(?: down)?) (?:an? |my |your |our )?(?:\w+ )?(?:pet|dog|cat|horse)\b(?! (?:on|in|to bed|hair))|time for (?:my|your|our) (?:old )?(?:dog|cat)|(?:dog|cat|pet) (?:died|passed|is dying|euthanasia))/,
    verb: "grieving",
    patterns: `
reassurance | They were never "just a pet," and you don't have to grieve like they were. | never just a pet
bold_claim | Saying goodbye to a pet hurts this much because they're family. | pets are family
relatable | After you lose a pet, you still listen for them when you open the door. | after losing a pet
question | After losing a pet, what do you do with the part of the day that was theirs? | after losing a pet`,
  },
  {
    cue: /\b(?:funerals?|eulog\w+|obituar\w+|memorial service|condolences?|sympathy card|cremation|wake etiquette)\b/,
    verb: "facing",
    patterns: `
callout | Nobody feels ready for {topic}. If it's fallen to you, start here. | where to start
how_to | How to {do} when you can barely think straight. | how to {do}
list | {topic}: what matters, and what you can let go of. | what matters most
how_to | Not sure {embedded}? Here's a simple answer, so you have one less thing to think about. | {embedded}
reassurance | It's okay not to know much about {topic}. Almost nobody does until they have to. | a gentle guide`,
  },
  {
    // The person is still alive, so no line may speak of them as gone.
    cue: /\b(?:hospice|dying|end[- ]of[- ]life|deathbed|anticipatory grief|dnr|euthanasia|life-limiting|(?:weeks|months) to live)\b/,
    verb: "facing",
    patterns: `
reassurance | Near the end, you don't need the right words. Being in the room can be enough. | being there can be enough
callout | If you're {facing}, you can take it one hour at a time. | hour by hour
list | The questions about {topic} that feel too hard to ask, answered gently. | hard questions, answered
question | What do you say when there isn't much time left? | when time is short
bold_claim | Grief can start before the goodbye, and there's nothing wrong with that. | grief can start early`,
  },
  {
    cue: new RegExp(
      String.raw`\b(?:grie[fv]\w*|suicide|overdose|bereave\w*|widow(?:ed|ers?|hood|s)?|orphan\w*|(?:mother|father)less|mourning|(?:after|with|of|through) (?:a )?loss$|(?:was|were) (?:murdered|killed)|killed (?:by|in) an?|visit\w* (?:\S+ ){1,2}grave|survivor'?s? guilt|died|dies|death|passed away|in memory of|scattering \w*\s?ashes|(?:los[eist]\w*|loss of|burying|missing|miss|my late) (?:an? |my |your |our )?(?:\w+ )?(?:${RELATIVE})|(?:first|life|year|day|christmas|holidays?|birthday|wedding|married|growing up)\b[^,]{0,30} without (?:my |your |our |a )?(?:${RELATIVE}|him|her)(?=$|,)|(?:${RELATIVE})(?:'s (?:grave|ashes|passing|last|belongings)| passed$| is gone))\b`,
    ),
    verb: "living with",
    name: "grief",
    isGrave: true,
    patterns: `
reassurance | There's no right way to get through {topic}. Reaching the end of the day is enough. | getting through is enough
callout | If you're {facing}, nobody else gets to set the pace. | your own pace
relatable | Grief is reaching for your phone to tell them something, and then remembering. | grief, and then remembering
question | What do you do with grief once everyone else has gone back to normal? | grief, after everyone moves on
bold_claim | You can laugh and miss them in the same minute. Grief has room for both. | grief has room for both
myth | Grief doesn't keep to a schedule, and you're not behind. | grief has no schedule

contrarian | Grief doesn't mean leaving someone you love behind. You can bring them with you. | bring them with you`,
  },
  {
    cue: /\b(?:abus\w+|domestic violence|assault\w*|rape|harass\w+|stalk(?:er|ing|ed)|coercive|gaslight\w*|narcissist\w*|traffick\w+|bull(?:y|ied|ying|ies)|(?:toxic|controlling|violent|unsafe|manipulative) (?:relationship|marriage|partner|husband|wife|boyfriend|girlfriend|parent|family|ex|mother|father)\w*|estrange\w*|no contact|racism|molest\w+|being groomed|violent home|disowned|parental alienation|incest|sexual violence|childhood neglect|restraining order|hate crimes?|discrimination)\b/,
    verb: "living with",
    patterns: `
reassurance | If you're {facing}, it doesn't have to be "bad enough" for you to deserve support. | you deserve support
callout | If you're {facing}, you get to go at the pace that feels safe. | your own pace
bold_claim | If you're {facing}, the way you've been treated is not your fault. | not your fault
question | Why [is|are] {topic} so hard to explain to people who haven't been there? | hard to explain
contrarian | If you're {facing}, you don't have to convince anyone before you protect yourself. | protect yourself first`,
  },
  {
    cue: /\b(?:caregiv\w+|carers?|dementia|alzheimer\w*|(?:caring for|care of|looking after) (?:an? |my |your )?(?:aging|ageing|elderly|sick|disabled|parent|mom|mum|dad|mother|father)|nursing home|assisted living|care home|memory care)/,
    verb: "facing",
    patterns: `
reassurance | You can love someone completely and still be worn out by caring for them. | caring for someone is exhausting
question | You spend all day caring for someone else. Who's asking how you are? | who cares for the caregiver?
callout | If you're caring for someone and feel guilty for wanting a break, this is for you. | caregivers need breaks too
curiosity_gap | Some of the hardest parts of {topic} are the ones nobody else sees. | the unseen parts
how_to | How to ask for real help with {issue}, when everyone says "let me know." | asking for help`,
  },
  {
    cue: /\b(?:(?<!'s )(?:addict|alcoholi)\w*\b(?! (?:parent|mom|mum|dad|mother|father|husband|wife|partner|son|daughter))|sober|sobriety|(?:days?|months?|years?) clean|relaps\w+|(?<!knee |injury |shoulder |acl |house )rehab|opioids?|fentanyl|substance (?:use|misuse)|drinking problem|(?<='s )drinking|gambling|dui|\w+ dependence|in recovery|heroin|meth|cocaine|withdrawal symptoms|aa meetings?|drinks? too much)\b/,
    verb: "working through",
    patterns: `
callout | If you're {facing} and today is harder than yesterday, start here. | for harder days
reassurance | You don't have to hit rock bottom to deserve help with {issue}. | you deserve help
how_to | How to talk about {issue} without telling your whole story. | share what you want
bold_claim | There's no shame in talking about {topic}. | no shame here

contrarian | A hard day in recovery doesn't erase the days before it. | those days still count`,
  },
  {
    cue: /\b(?:eating disorders?|anorexi\w+|bulimi\w+|binge eating|body dysmorph\w+|depress(?:ion|ed|ive)|anxiety|panic (?:attacks?|disorder)|c?ptsd|trauma\w*|bipolar|ocd|schizo\w+|psychosis|mental (?:illness|breakdown)|loneliness|antidepressants?|intrusive thoughts|postpartum rage|baby blues|lonely|hopeless\w*|worthless\w*|agoraphobia|bpd|dissociat\w+|psych(?:iatric)? (?:ward|hold)|flashbacks|moral injury|nervous breakdown|self[- ](?:hatred|loathing)|hoarding)\b/,
    verb: "living with",
    patterns: `
callout | If you're {facing} and everyone thinks you're fine, this is for you. | when you look fine
reassurance | You don't have to be at your worst to deserve help with {issue}. | you deserve help
how_to | How to explain {issue} to someone who loves you and doesn't get it. | helping them understand
comparison | What {issue} [looks|look] like from the outside, and how [it feels|they feel] from the inside. | outside vs inside
contrarian | Struggling with {issue} doesn't mean you aren't trying hard enough. | you are trying
list | Small things that can help with {issue} on days when big things are too much. | small things help`,
  },
  {
    cue: /\b(?:cancer|chemo\w*|tumou?rs?|leuk[ae]+mia|(?:lymph|melan|sarc|myel|carcin|blast)oma|cystic fibrosis|sickle cell|cerebral palsy|muscular dystrophy|brain injury|sepsis|aneurysm|als|mastectomy|radiation therapy|terminal(?:ly)? (?:ill|diag)\w*|chronic (?:illness|pain|fatigue|migraines?|disease|conditions?)|(?<!car )diagnos(?:is|ed)|multiple sclerosis|parkinson'?s(?! law)|lupus|crohn\w*|endometriosis|fibromyalgia|long covid|hiv|dialysis|(?:kidney|heart|liver|organ) (?:transplant|failure|attack|disease|surgery)|stroke|epilepsy|type 1 diabetes|amputat\w+|paraly[sz]ed|disabilit(?:y|ies)(?! insurance)|autoimmune|palliative|icu|stage (?:3|4|iii|iv)|biopsy|remission|oncolog\w+|(?:sick|ill) (?:child|kid|baby|parent)|in (?:the )?hospital|wheelchair|going (?:blind|deaf)|los[eit]\w* (?:my|your|his|her) (?:sight|vision|hearing|leg|arm)|spinal cord|life support|me\/cfs|rare disease|(?:with|have|has) ms|motor neuron\w*|huntington'?s|down syndrome|heart (?:condition|defect)|brain bleed|hysterectomy|stoma|ostomy|chronic lyme|transplant (?:wait|list)\w*)\b/,
    verb: "facing",
    patterns: `
reassurance | If you're {facing}, you don't have to be brave for everyone else. | no brave face needed
list | The questions about {issue} that you only think of after the appointment. | questions to ask
how_to | When you're {facing} and people ask how to help, here's what you can tell them. | accepting help
curiosity_gap | Here's what the pamphlets leave out about {topic}. | beyond the pamphlet
contrarian | When you're {facing}, you don't owe it to anyone to be inspiring. | no inspiration owed`,
  },
  {
    cue: /\bmental (?:health|wellbeing|well-being)\b/,
    verb: "thinking about",
    patterns: `
reassurance | You don't have to wait for a crisis to take {topic} seriously. | no crisis required
question | When did you last have an honest conversation about {topic}? | an honest conversation
contrarian | When it comes to {topic}, "just reach out" is hard advice to follow. Here's a smaller step. | a smaller step
list | The ordinary, unglamorous things that help with {topic}. | the ordinary things`,
  },
  {
    cue: /\b(?:bankrupt\w*|debts?|foreclos\w+|evict\w+|homeless\w*|medical bills?|poverty|paycheck to paycheck|collections? (?:calls|agenc\w+)|garnish\w+ wages|wage garnish\w+|los[eit]\w* (?:my|your|our|the family) (?:home|house|savings|business|farm)(?! (?:in|to) (?:an?|the) )|(?:got|being|getting) scammed|living in (?:my|your|a) (?:car|shelter)|repossess\w+|food (?:stamps|insecurity)|can't (?:afford|pay) (?:the |my )?(?:rent|bills|food|insulin|medication))\b/,
    verb: "dealing with",
    patterns: `
reassurance | If you're {facing}, that says nothing about your worth as a person. | it doesn't define you
callout | If you're {facing} and afraid to look at the numbers, start here. | where to start
question | What does life look like on the other side of {issue}? | the other side
contrarian | {issue} [is|are] hard enough without the shame. You can put that part down. | no shame here
how_to | If you're {facing}, here's one small thing you can do today. | one small step`,
  },
  {
    cue: /\b(?:divorc\w+|break ?ups?|custody|infidelity|cheated on|affair|heartbreak|broke up|dumped|cheating (?:husband|wife|partner|spouse)|(?:husband|wife|partner) (?:left|cheated)|s?he left me|broken engagement|call\w* off (?:the|my|our|a) (?:wedding|engagement)|marriage (?:is )?end\w*|separat(?:ion|ing) from)\b/,
    verb: "going through",
    patterns: `
reassurance | When you're {facing}, it's okay to miss the life you planned. | missing what you planned
callout | If you're {facing} and tired of explaining yourself, you don't have to here. | no explaining needed
curiosity_gap | With {issue}, it's the ordinary moments that catch you off guard. | the ordinary moments
how_to | How to get through {topic} on the days you can't think past dinner. | getting through today
question | When you're {facing}, who do you get to be honest with? | who can you tell?`,
  },
  {
    cue: /\b(?:laid off|layoffs?|job loss|los[eit]\w* (?:my|your|a) job|(?:got|getting|being|was) fired|redundan(?:cy|t)|unemploy\w+)\b/,
    verb: "facing",
    patterns: `
reassurance | Losing a job can take your routine overnight. It doesn't take what you're good at. | job gone, skills still yours
list | {topic}: what to handle this week, and what can wait. | what comes first
contrarian | After losing a job, you don't have to post that you're grateful. You can be upset. | job loss: you can be upset
how_to | How to answer "so, what do you do?" when you've just lost your job. | answering "what do you do?"`,
  },
  {
    cue: /\b(?:coming out (?:to|as|at|later)|come out (?:to|as)|gender (?:transition|dysphoria|identity)|transgender|homophobia|transphobia|leaving (?:the |a |my |your )?(?:church|religion|faith|cult)|foster care|being adopted|undocumented|asylum)\b/,
    verb: "living with",
    patterns: `
reassurance | You get to choose who hears about {topic}, and when. | your story, your timing
callout | If you're {facing}, your safety comes before anyone's curiosity. | safety comes first
how_to | How to {do} at your own pace. | your own pace
contrarian | When you're {facing}, other people's reactions aren't yours to manage. | not yours to manage`,
  },
  {
    cue: /\b(?:genocide|refugees?|(?:school|mass) shootings?|terroris\w+|surviving a shooting|fleeing|wrongful conviction|missing person|war in|war zone|deport\w+|incarcerat\w+|(?:in|from|after|out of) (?:prison|jail)|(?:husband|wife|son|daughter|dad|mom)'s deployment|(?:after|since) (?:the|my|his|her|our) (?:accident|crash|fire|flood|attack)|house fire|los[eit]\w* [^,]{1,30} (?:in|to) (?:an?|the) (?:fire|wildfire|flood|storm|hurricane)|cull\w* (?:the|our|my|your) (?:herd|flock)|(?:surviv\w+|after|victims? of) (?:an? |the )?(?:wildfire|hurricane|earthquake|flood|car (?:crash|accident)))\b/,
    verb: "living through",
    patterns: `
bold_claim | Unless you've lived it, there's a lot you don't see about {topic}. | the unseen part
reassurance | If you're {facing}, it's okay not to be okay yet. | take your time`,
  },
  UNNAMED,
];
