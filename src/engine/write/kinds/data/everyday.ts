import type { Kind } from "../kind.ts";

/** Broad kinds: known by a general head noun ("method", "law") or by an all-purpose verb. */
export const EVERYDAY: readonly Kind[] = [
  {
    verbs: "use, try, follow, apply",
    countable:
      "the method, the technique, the rule, the framework, the principle, the matrix, the protocol, the strategy, the approach, the challenge, the system, the model",
    patterns: `
question | {x} [sounds|sound] neat. [Does it|Do they] survive a messy week? | does it survive real life?
list | {topic}: when [it works|they work], when [it doesn't|they don't], and how to tell. | when it works
mistake | It's easy to follow {x} to the letter and miss the point. | don't miss the point
challenge | Give {x} one honest week before you decide what you think. | one honest week
contrarian | You don't have to follow {x} perfectly. Keep the useful bit. | keep the useful bit
callout | If you tried {x} and quietly dropped [it|them], look at where it broke. | where did it break?
how_to | {x}, with a real example instead of a diagram. | a real example
myth | [Is|Are] {x} popular because [it works|they work], or because [it's|they're] easy to remember? | useful or just catchy?`,
  },
  {
    unchosen: true,
    countable: "effect, bias, fallacy, paradox, offside rule, theory, illusion, dilemma, phenomenon",
    names: "Parkinson's law, Murphy's law, Occam's razor",
    patterns: `
bold_claim | Once you know about {x}, you'll start spotting [it|them] everywhere. | you'll see it everywhere
myth | {x} [gets|get] quoted a lot. Here's what the quotes leave out. | what the quotes omit
question | It's easy to see {x} in other people. Could you see [it|them] in yourself? | spot it in yourself?
how_to | {x}, explained with something that happened to you this week. | an everyday example
challenge | Explain {x} without using the name. Harder than it sounds. | explain it plainly
curiosity_gap | Knowing about {x} is one thing. What do you do with it? | now what?`,
  },
  {
    unchosen: true,
    countable: "law, regulation, fine, parking ticket, speeding ticket, lawsuit, security deposit, easement",
    uncountable:
      "zoning, rights, copyright, fair use, compliance, liability, jury duty, rent control, eminent domain, parking minimums, building codes, tenant rights, overtime, terms of service, right to repair",
    names: "GDPR, HIPAA, OSHA, FMLA, SOC 2",
    patterns: `
bold_claim | {many} [is|are] boring right up until the day [it's|they're] your problem. | boring until it's you
how_to | {many}, translated out of legalese. | no legalese
myth | What everyone "knows" about {many} vs what's really written down. | rumor vs the text
warning | Don't learn about {many} from the person on the other side of the argument. | don't learn it from them
question | Would you know where you stand on {many} if it came up tomorrow? | know where you stand?
list | {many}: what to know, what to keep in writing, and when to get advice. | get it in writing`,
  },
  {
    field: "money",
    verbs: "apply for, claim, sign up for, enroll in, get",
    uncountable:
      "loan forgiveness, Medicare, Medicaid, COBRA, Social Security, Universal Credit, SNAP, FEMA, VA benefits, open enrollment, workers comp, the GI Bill, PSLF, FHA",
    patterns: `
warning | With {x}, find out your deadlines before you find out anything else. | know your deadlines
question | Do you know what {x} [covers|cover], or are you assuming? | know, or assuming?
how_to | {x}, explained without the alphabet soup. | no alphabet soup
mistake | What was right for your neighbor with {x} could be wrong for you. | your case is different
list | What to ask about {x} before you sign or send anything. | ask before you sign
callout | If the letters about {x} are piling up unread, start with this. | letters piling up?`,
  },
  {
    unchosen: true,
    countable:
      "roundabout, bike lane, library, suburb, skyscraper, shipping container, lighthouse, power grid, supply chain, data center, landfill, subway, sewer, dam, bridge, wind turbine, election",
    uncountable:
      "public transit, public transport, high-speed rail, traffic, parking, urban planning, nuclear power, desalination, electric grids, container shipping, walkable cities, recycling, air traffic control, the electoral college, ranked choice voting, gerrymandering, local government, the postal service, tap water, time zones, daylight saving time, logistics",
    patterns: `
curiosity_gap | You've probably never thought hard about {many}. Somebody had to. | somebody designed this
question | Why [does|do] {many} work the way [it does|they do], and who decided? | who decided this?
myth | Everyone has an opinion on {many}. Fewer could tell you how [it works|they work]. | how it really works
how_to | {many}, explained so you'll annoy your friends by pointing it out. | you'll never unsee it
contrarian | The obvious fix for {many} isn't as obvious as it looks. | the not-so-obvious fix
challenge | Picture a week without {many}. What changes first? | what changes first?`,
  },
  {
    unchosen: true,
    countable:
      "tide pool, heron, hawk, eagle, falcon, woodpecker, raven, pelican, seal, sea turtle, orca, manatee, bison, moose, deer, opossum, skunk, capybara, sloth, lizard, salamander, beetle, dragonfly, cicada, caterpillar, earthworm, snail, bumblebee, redwood, mangrove, desert, cave, swamp, rainforest, meteor shower, constellation, bat, bird, hummingbird, butterfly, firefly, frog, beaver, otter, raccoon, squirrel, coyote, fox, bear, snake, jellyfish, pollinator, wetland, wildflower, cloud, fossil, axolotl, pigeon, elephant, dolphin, penguin",
    uncountable: "moss, lichen, wildlife, migration, insects, plankton, kelp, old-growth forests, weather",
    patterns: `
curiosity_gap | There's far more going on with {many} than you see at a glance. | look a little closer
how_to | What to look for next time you come across {many}. | what to look for
myth | Whatever you learned about {many} as a kid, it's time for an update. | time for an update
question | How much could you really say about {many}? A sentence? | what do you really know?
bold_claim | Give {many} one minute of real attention and you won't walk past again. | one minute of attention
challenge | Name one true thing about {many}. Now let's beat it. | beat this fact`,
  },
  {
    verbs: "hire, choose, find, pick, work with",
    countable:
      "financial advisor, financial adviser, wedding photographer, contractor, property manager, bookkeeper, business coach, life coach, mover, dog sitter, cleaner, mortgage broker, wedding planner, mechanic, dentist, vet",
    patterns: `
list | What to ask {one} before any money changes hands. | ask before you pay
warning | The time to spot a bad {unit} is before you're too far in to leave. | spot it early
question | Is your {unit} good, or just likable? | good, or just likable?
mistake | Picking {one} on price alone can get expensive. | cheap gets expensive
how_to | How to judge {one} when you don't know enough to judge the work. | judge without expertise
curiosity_gap | Ask {one} about a job that went wrong. The answer tells you plenty. | ask what went wrong`,
  },
  {
    unchosen: true,
    countable:
      "introvert, extrovert, empath, night owl, attachment style, love language, birth chart, personality test, personality type, zodiac sign, horoscope, eldest daughter, only child",
    uncountable: "astrology, tarot, numerology, Mercury retrograde, the Enneagram, MBTI, human design",
    patterns: `
myth | The internet's version of {many} is a cartoon. Here's the fuller picture. | beyond the cartoon
question | Why does talk about {many} feel so personal? | why so personal?
curiosity_gap | The part about {many} that doesn't fit in a meme. | doesn't fit in a meme
callout | If all you know about {many} came from memes, start here. | beyond the memes
comparison | {many}: the stereotype vs the real thing. | stereotype vs reality`,
  },
  {
    actions: "drive, park, parallel park, reverse park, merge, tow, ride, learn to drive, back up a, drive stick",
    uncountable: "parallel parking, winter driving, towing",
    patterns: `
how_to | How to {do} without your heart rate doing the steering. | stay calm at it
relatable | You can {do} just fine, as long as nobody is watching. | fine until they watch
mistake | When you {do}, where you look matters more than what your hands do. | it's where you look
callout | If you go out of your way to avoid {doing}, give me a minute. | stop avoiding it
contrarian | You don't need more nerve to {do}. You need a routine you can repeat. | routine beats nerve
challenge | Find somewhere empty and {do} until it's boring. | practice until it's boring`,
  },
  {
    actions:
      "get rid of, remove, kill, prevent, fix, unshrink, stop a, stop your, get out, eliminate, treat, cure, relieve",
    patterns: `
mistake | Trying to {do}? The first thing you reach for can make it worse. | don't make it worse
list | How to {do}: what to try first, and what to save as a last resort. | try this first
question | Tried to {do} and ended up back where you started? | back where you started?
myth | Everyone has a trick to {do}. Which ones hold up? | which tricks hold up?
warning | Before you buy anything to {do}, work out what you're dealing with. | diagnose it first
how_to | How to {do} so you aren't doing it again next month. | make it last`,
  },
  {
    actions: "spot, tell if, tell when, tell whether, know if, know when, recognize, detect, check if, avoid, notice",
    patterns: `
how_to | How to {do} while there's still time to do something about it. | while there's still time
challenge | Think you could {do}? Let's find out. | could you tell?
curiosity_gap | If you want to {do}, the obvious clue isn't the useful one. | the useful clue
mistake | A gut feeling isn't enough to {do}. Here's what to check. | don't just trust your gut
list | How to {do}: what to check first, and what's a false alarm. | real sign or false alarm?`,
  },
  {
    actions: "read, understand, decode, interpret, calculate, compare, measure, analyze",
    patterns: `
how_to | How to {do} when nobody ever showed you where to look. | where to look first
contrarian | To {do}, start by knowing what you can ignore. | what you can ignore
callout | If you've been pretending you can {do}, this one's for you. | no more pretending
mistake | When you {do}, the part that jumps out isn't always the part that matters. | look past the obvious
challenge | Could you {do} right now, with someone watching? | could you do it now?`,
  },
  {
    actions:
      "deal with, handle, survive, cope with, get through, get over, recover from, respond to, adjust to, navigate, prepare for, get ready for, work with",
    patterns: `
how_to | How to {do} and still have something left for yourself. | keep something for yourself
mistake | When you're {doing}, your first instinct isn't always on your side. | check your first instinct
list | {doing}: what's in your control, and what to let go. | what you can control
contrarian | "Just relax" is useless advice on how to {do}. Try a plan. | a plan beats "relax"
callout | If you're {doing} and making it up as you go, borrow this plan. | borrow this plan
reassurance | You don't have to {do} gracefully. You just need a next step. | just a next step`,
  },
  {
    actions: "find, search for, look for, get a, land a, land",
    patterns: `
question | Trying to {do}? You may be looking where everyone else is. | look somewhere else
how_to | How to {do} without settling for the first thing that comes along. | don't settle
mistake | Before you try to {do}, get clear on what you'd say no to. | know your no
callout | If you've been trying to {do} for ages, change the approach before you add effort. | change the approach
curiosity_gap | People who {do} quickly do something before they start looking. | before you start looking`,
  },
  {
    actions: "improve, increase, boost, speed up, reduce, lower, cut, strengthen, optimize, double, extend, maximize",
    patterns: `
question | Want to {do}? Do you know where you're starting from? | know your starting point
mistake | Change everything at once to {do} and you'll never know what worked. | one change at a time
list | Ways to {do}, ranked by payoff for the effort. | ranked by payoff
contrarian | To {do}, look at what you could stop doing first. | stop something first
how_to | How to {do} in a way that lasts past the first week. | make it last`,
  },
  {
    actions: "make, build, create, design, set up, assemble, put together, craft",
    patterns: `
mistake | When you {do}, the early shortcut is the one that shows at the end. | shortcuts show later
how_to | How to {do} without getting it wrong the expensive way first. | skip the costly first try
contrarian | Want to {do}? Start with a version so simple it's embarrassing. | start embarrassingly simple
list | What you need to {do}, and what you only think you need. | need vs think you need
warning | Before you {do}, decide what "good enough" looks like. | define good enough
reassurance | Your first try at {doing} only has to exist. The second can be good. | first tries just exist`,
  },
  {
    field: "money",
    actions: "pay off, pay down, pay back",
    patterns: `
how_to | How to {do} and still have a life. | and still have a life
question | Trying to {do}? Do you know where each payment really goes? | where each payment goes
mistake | The plan to {do} that leaves no room for a bad month won't last. | leave room for bad months
curiosity_gap | The hardest stretch of {doing} is the middle, when nothing seems to move. | the long middle
challenge | Want to {do}? Start by writing down the real total. | write down the total`,
  },
  {
    actions:
      "ask for, ask a, ask your, ask someone, request, convince, persuade, email, reach out, approach, get someone",
    patterns: `
how_to | How to {do} and make it easy to say yes. | make yes easy
callout | If you've been putting off {doing} because it's awkward, start with this sentence. | start with this sentence
mistake | When you {do}, being vague feels polite and makes more work for them. | vague isn't polite
contrarian | Stop apologizing when you {do}. Be specific instead. | specific beats sorry
question | About to {do}? Read your message as the busy person getting it. | read it as them
reassurance | You're not being a nuisance when you {do}. | you're not a nuisance`,
  },
  {
    actions:
      "run a, run an, run your, organize a, organize an, lead a, facilitate, moderate, start a, start an, launch, open a",
    patterns: `
curiosity_gap | The real test of {doing} comes after the first burst of enthusiasm. | after the excitement fades
how_to | How to {do} without ending up doing everything yourself. | don't do it all
warning | Before you {do}, decide who it's for and who it isn't. | who is it for?
contrarian | Want to {do}? Make it smaller than you're picturing. | start smaller
question | Thinking about {doing}? What happens on the week you're too busy? | plan for the busy week
list | {doing}: what to settle on day one, and what sorts itself out. | settle this on day one`,
  },
  {
    actions: "keep, maintain, care for, take care of, look after, protect, preserve, store, stay",
    patterns: `
how_to | How to {do} without thinking about it every day. | without daily fuss
mistake | When you're trying to {do}, doing too much can be the problem. | too much can backfire
curiosity_gap | If you want to {do}, learn to spot the first small sign of trouble. | the first sign of trouble
list | How to {do}: what matters, and what's just fuss. | what matters, what's fuss
contrarian | You don't need a complicated routine to {do}. You need one you'll repeat. | simple and repeated`,
  },
  {
    actions:
      "sharpen, tie, fold, whistle, juggle, shuffle, throw a, swim, skate, type, chop, dice, fillet, solder, braid, iron, shave, trim, wrap, pour, breathe",
    patterns: `
how_to | How to {do}, slowed down enough to see what the hands are doing. | slowed right down
mistake | When you {do}, speed is the last thing to add. | speed comes last
question | You can {do}. But can you tell when you've got it right? | how to know it's right
callout | If nobody ever showed you how to {do} properly, here's the part you're missing. | the missing part
contrarian | {doing} is less about force and more about doing it the same way twice. | consistency over force
challenge | Give {doing} a few minutes a day for a week, then compare. | one week, then compare`,
  },
  {
    unchosen: true,
    verbs: "deal with, handle, avoid, prevent, reduce, stop, fix, solve, manage",
    countable:
      "problem, error, failure, delay, shortage, complaint, chargeback, no-show, bottleneck, dispute, late payment, bad review, difficult client, difficult customer, difficult coworker, bad boss, micromanager, power outage, flat tire, plateau, slump, rut",
    uncountable:
      "scope creep, turnover, absenteeism, office politics, gossip, spam, waste, pollution, noise, damage, shoplifting, theft, downtime, cancellations, interruptions, misinformation, plagiarism, cheating, jet lag, hangovers, blisters, sunburn, drama, cart abandonment, overspending, impulse buying",
    patterns: `
curiosity_gap | By the time you notice {many}, the cause is a few steps back. | look further back
question | Are you dealing with {many}, or just getting used to [it|them]? | fixed, or just tolerated?
list | {many}: what you can prevent, and what you can only plan for. | prevent or plan?
mistake | With {many}, the quick fix can be the reason for the next round. | quick fixes backfire
how_to | How to handle {many} before [it ruins|they ruin] your whole week. | before it wrecks your week
callout | If you're sick of {many}, stop treating each time as a one-off. | it's not a one-off
warning | Decide how you'll deal with {many} now, while you're calm. | decide while you're calm`,
  },
  {
    unchosen: true,
    verbs: "use",
    countable: "semicolon, apostrophe, Oxford comma, em dash, comma, adverb, idiom, subjunctive",
    uncountable:
      "grammar, punctuation, spelling, passive voice, slang, vocabulary, pronunciation, handwriting, cursive, etiquette, table manners",
    patterns: `
callout | If you've been quietly faking it with {many}, you have plenty of company. | quietly faking it?
myth | Which rules about {many} are real, and which did a teacher just prefer? | real rule or preference?
how_to | {x}, explained without a single term you'd have to look up. | no technical terms
challenge | Think you've got {many} down? Try this one. | think you've got it?
question | Why [does|do] {x} make smart people so nervous? | why so nervous?
contrarian | You don't need to memorize anything about {many}. You need one good example. | one good example`,
  },
  {
    unchosen: true,
    verbs: "read, understand",
    countable:
      "food label, nutrition label, ingredient list, expiration date, pay stub, payslip, balance sheet, income statement, bank statement, lab result, wine label, inspection report, lease agreement, privacy policy",
    uncountable: "fine print",
    patterns: `
how_to | How to read {one} without your eyes glazing over. | no glazed eyes
curiosity_gap | The most useful part of {one} isn't the part you look at first. | look here instead
callout | If you glance at {many} and hope for the best, learn where to look. | learn where to look
challenge | Grab {one} and follow along. Can you explain every line? | explain every line
warning | {x} can be perfectly accurate and still give you the wrong idea. | accurate, yet misleading
list | {many}: what to check every time, and what to ignore. | check this, skip that`,
  },
  {
    field: "pets",
    actions: "foster, volunteer at, rescue",
    patterns: `
question | "I could never give them back." Is that what's stopping you from {doing}? | could you give them back?
list | {topic}: what it asks of your time, your home and your heart. | time, home, heart
comparison | {topic} in the cute videos vs {topic} at feeding time. | beyond the cute videos
warning | Before you {do}, ask who covers the vet bills. | who covers the vet?
callout | If you've thought about {doing} and talked yourself out of it, hear the full picture. | hear the full picture
curiosity_gap | The hardest day of {doing} is also the whole point. | the goodbye is the point`,
  },
  {
    actions:
      "switch to, switch from, go vegan, go vegetarian, go gluten, go without, go car, go gray, go grey, live without, try, transition to, upgrade to, move from, cancel, delete, ditch, replace",
    patterns: `
curiosity_gap | With {topic}, what you end up missing isn't what you'd expect. | what you'll really miss
how_to | How to {do} without making it all or nothing. | not all or nothing
question | Thinking about {doing}? What's your plan for week two? | plan for week two
list | {topic}: what gets easier, what gets harder, and what stays the same. | easier, harder, the same
warning | Before you {do}, do a trial run. | do a trial run
callout | If you keep almost {doing}, find out what's really holding you back. | what's holding you back?`,
  },
  {
    actions: "plan, schedule, prioritize, track, map out, structure, balance, juggle work",
    patterns: `
mistake | When you {do}, leave room for the thing that always goes wrong. | leave some slack
how_to | How to {do} without a system you'll abandon next week. | a system you'll keep
question | Trying to {do}? Start with what you'd drop if you had to. | what would you drop?
contrarian | You don't need an app to {do}. You need one page. | one page is enough
list | {topic}: what to pin down, and what to leave loose. | pin this, leave that
callout | If {doing} keeps sliding to tomorrow, do the rough version today. | the rough version today`,
  },
  {
    field: "style",
    actions: "wear, dress, style, layer, accessorize",
    patterns: `
how_to | How to {do} without feeling like you're in costume. | not a costume
question | Want to {do}? Start with the fit, before you buy a thing. | start with the fit
mistake | When you {do}, one thing too many is what throws it off. | one thing too many
callout | If you think you can't {do}, you may have only seen it done one way. | there's another way
myth | Which rules on how to {do} can you safely ignore? | rules you can ignore`,
  },
  {
    field: "work",
    actions:
      "work from home, work remotely, work night, work nights, work two, work abroad, commute, work full, work part, work in, work at, work for",
    countable: "night shift, commute",
    uncountable: "shift work",
    patterns: `
comparison | {topic}: what people imagine vs what a normal week looks like. | imagined vs normal
curiosity_gap | The real cost of {topic} shows up outside working hours. | the after-hours cost
how_to | How to {do} and still have a life around it. | and still have a life
question | What do people who last at {topic} do differently? | how people last
list | {topic}: what you get used to, and what you never do. | what you never adjust to
callout | New to {topic}? Sort this out in your first month. | sort this out early`,
  },
];
