import type { Kind } from "../kind.ts";

/** Broad kinds: known by a general head noun such as "method", "law" or "problem". */
export const EVERYDAY: readonly Kind[] = [
  {
    verbs: "use, try, follow, apply",
    countable: `the method, the technique, the rule, the framework, the principle, the matrix, the protocol,
      the strategy, the approach, the challenge, the system, the model`,
    patterns: `
question | {x} [sounds|sound] neat. [Does it|Do they] hold up in real life? | does it survive real life?
list | {topic}: when [it works|they work], when [it doesn't|they don't], and how to tell. | when it works, when not
mistake | It's easy to follow {x} to the letter and miss the point. | don't miss the point
challenge | Try {x} for yourself before you decide what you think. | try before you judge
contrarian | You don't have to follow {x} perfectly. Keep the useful bit. | keep the useful bit
callout | If you tried {x} and quietly dropped [it|them], look at where it broke. | tried it, then dropped it?
how_to | {x}, with a real example instead of a diagram. | a real example
myth | [Is|Are] {x} popular because [it works|they work], or because [it's|they're] easy to remember? | useful or just catchy?`,
  },
  {
    unchosen: true,
    countable: "effect, bias, fallacy, paradox, offside rule, theory, illusion, dilemma",
    names: "Parkinson's law, Murphy's law, Occam's razor",
    patterns: `
bold_claim | Once you know about {x}, you'll start looking for [it|them] everywhere. | learn to spot it
myth | {x} [gets|get] quoted a lot. Here's what the quotes leave out. | what the summaries leave out
question | You've heard of {x}. Would you recognize [it|them] in real life? | would you recognize it?
how_to | {x}, explained with an everyday example. | an everyday example
challenge | Explain {x} without using the name. Harder than it sounds. | explain it plainly
curiosity_gap | Knowing about {x} is one thing. What do you do differently? | what would you do differently?`,
  },
  {
    unchosen: true,
    countable: "law, regulation, fine, parking ticket, speeding ticket, lawsuit, security deposit, easement",
    uncountable: `zoning, rights, copyright, fair use, compliance, liability, jury duty, rent control, eminent domain,
      parking minimums, building codes, tenant rights, terms of service, right to repair`,
    names: "GDPR, HIPAA, OSHA, FMLA, SOC 2",
    patterns: `
bold_claim | {many} [is|are] boring right up until the day [it's|they're] your problem. | boring until it's your problem
how_to | {many}, translated out of legalese. | explained without legalese
myth | What everyone "knows" about {many} vs what's really written down. | hearsay vs what's written
warning | Don't learn about {many} from the person on the other side of the argument. | don't rely on their version
question | Would you know where you stand on {many} if [it|they] came up tomorrow? | know where you stand?
list | {many}: what to know, what to keep in writing, and when to get advice. | what to keep in writing`,
  },
  {
    field: "money",
    verbs: "apply for, claim, sign up for, enroll in, get",
    uncountable: `loan forgiveness, Medicare, Medicaid, COBRA, Social Security, Universal Credit, SNAP, FEMA,
      VA benefits, open enrollment, workers comp, the GI Bill, PSLF, FHA`,
    patterns: `
warning | With {x}, find out your deadlines before you find out anything else. | know your deadlines
question | Do you know what {x} [covers|cover], or are you assuming? | do you know what's covered?
how_to | {x}, explained without the alphabet soup. | explained without acronyms
mistake | What was right for your neighbor with {x} could be wrong for you. | your neighbor's case isn't yours
list | What to ask about {x} before you sign or send anything. | ask before you sign
callout | If the letters about {x} are piling up unread, start with this. | letters piling up?`,
  },
  {
    unchosen: true,
    countable: `roundabout, bike lane, suburb, skyscraper, shipping container, lighthouse, power grid, supply chain,
      data center, landfill, subway, sewer, dam, bridge, wind turbine, election`,
    uncountable: `public transit, public transport, high-speed rail, traffic, parking, urban planning, renewable energy,
      nuclear power, desalination, electric grids, container shipping, walkable cities, recycling, air traffic control,
      the electoral college, ranked choice voting, gerrymandering, local government, the postal service, tap water,
      time zones, daylight saving time, logistics`,
    patterns: `
curiosity_gap | It's easy to take {many} for granted. Look at what goes on behind the scenes. | behind the scenes
question | Why [does|do] {many} work the way [it does|they do], and who decided? | who decided, and why?
myth | Everyone has an opinion on {many}. Fewer could tell you how [it works|they work]. | how it really works
how_to | {many}, explained so you could explain [it|them] to a friend. | explained in plain words
question | If you could redesign {many} from scratch, what would you change? | what would you redesign?
challenge | Picture the world without {many}. What changes first? | imagine going without`,
  },
  {
    unchosen: true,
    verbs: "understand",
    uncountable: "climate change, microplastics, fast fashion",
    patterns: `
question | What do we really know about {many}, and how do we know it? | how do we know?
list | {many}: what's settled, and what's still being worked out. | what's settled, what isn't
how_to | {many}, explained without the jargon or the doom. | explained without the doom
myth | Which claims about {many} hold up when you check the source? | which claims hold up?
callout | If the headlines about {many} make you want to look away, start here. | past the scary headlines
comparison | {many}: what you can change yourself vs what takes everyone. | what can one person change?`,
  },
  {
    unchosen: true,
    countable: `tide pool, heron, hawk, eagle, falcon, woodpecker, raven, pelican, seal, sea turtle, orca, manatee,
      bison, moose, deer, opossum, skunk, capybara, sloth, lizard, salamander, beetle, dragonfly, cicada, caterpillar,
      earthworm, snail, bumblebee, redwood, mangrove, desert, cave, swamp, rainforest, meteor shower, constellation,
      bat, bird, hummingbird, butterfly, firefly, frog, beaver, otter, raccoon, squirrel, coyote, fox, bear, snake,
      jellyfish, pollinator, wetland, wildflower, fossil, axolotl, pigeon, elephant, dolphin, penguin`,
    uncountable: "moss, lichen, wildlife, insects, plankton, kelp, old-growth forests, weather",
    patterns: `
curiosity_gap | There's far more going on with {many} than you see at a glance. | look a little closer
how_to | What to look for next time you come across {many}. | what to look for
myth | How much of what you learned about {many} as a kid holds up? | do childhood facts hold up?
question | How much could you really say about {many}? A sentence? | what do you really know?
bold_claim | Give {many} one minute of real attention and see what you've been missing. | worth a closer look
challenge | Think of the best fact you know about {many}. Now let's beat it. | let's top your best fact`,
  },
  {
    verbs: "hire, choose, find, pick, work with",
    countable: `financial advisor, financial adviser, wedding photographer, contractor, property manager, doctor,
      pediatrician, dermatologist, lawyer, attorney, accountant, realtor, real estate agent, personal trainer, plumber,
      electrician, roofer, tattoo artist, barber, hairdresser, dog trainer, groomer, virtual assistant, consultant,
      caterer, architect, bookkeeper, business coach, life coach, financial planner, mover, dog sitter, cleaner,
      mortgage broker, wedding planner, mechanic, dentist, vet`,
    patterns: `
list | What to ask {one} before any money changes hands. | ask before you pay
warning | The time to spot a bad {unit} is before you're too far in to leave. | spot a bad one early
question | Is your {unit} good, or just likable? | good, or just likable?
mistake | Picking {one} on price alone can get expensive. | cheapest can get expensive
how_to | How to judge {one} when you don't know enough to judge the work. | judging without being an expert
curiosity_gap | Ask {one} about a job that went wrong. The answer tells you plenty. | ask about their worst job`,
  },
  {
    unchosen: true,
    countable: `introvert, extrovert, empath, night owl, attachment style, love language, birth chart, personality test,
      personality type, zodiac sign, horoscope, eldest daughter, only child`,
    uncountable: "astrology, tarot cards, tarot, numerology, Mercury retrograde, the Enneagram, MBTI, human design",
    patterns: `
myth | The internet's version of {many} is a caricature. Here's the fuller picture. | beyond the internet caricature
question | Why does talk about {many} feel so personal? | why so personal?
curiosity_gap | The part about {many} that doesn't fit in a meme. | what the memes leave out
callout | If all you know about {many} came from memes, start here. | beyond the memes
list | {many}: what's useful, what's just fun, and what to take with a grain of salt. | useful or just fun?
comparison | {many}: the stereotype vs the real thing. | stereotype vs reality`,
  },
  {
    unchosen: true,
    verbs: "deal with, handle, avoid, prevent, reduce, stop, fix, solve, manage",
    countable: `problem, error, failure, delay, shortage, complaint, chargeback, no-show, bottleneck, dispute,
      late payment, bad review, difficult client, difficult customer, difficult coworker, bad boss, micromanager,
      power outage, flat tire, plateau, slump, rut`,
    uncountable: `scope creep, unpaid invoices, late invoices, returns, refunds, stockouts, food waste, employee theft,
      turnover, absenteeism, office politics, gossip, spam, waste, pollution, noise, damage, shoplifting, theft,
      downtime, cancellations, interruptions, misinformation, plagiarism, cheating, jet lag, hangovers, blisters,
      sunburn, drama, cart abandonment, overspending, impulse buying, micromanagement`,
    patterns: `
curiosity_gap | By the time you notice {many}, the cause may be a few steps back. | trace the cause back
question | Are you dealing with {many}, or just getting used to [it|them]? | fixed, or just tolerated?
list | {many}: what you can prevent, and what you can only plan for. | what can you prevent?
mistake | With {many}, the quick fix can be the reason for the next round. | quick fixes can backfire
how_to | How to handle {many} before [it ruins|they ruin] your whole week. | act before your week's ruined
callout | If you're sick of {many}, stop treating each time as a one-off. | look for the pattern
warning | Decide how you'll deal with {many} now, while you're calm. | plan your response while calm`,
  },
  {
    unchosen: true,
    verbs: "use",
    countable: "semicolon, apostrophe, Oxford comma, em dash, comma, adverb, idiom, subjunctive",
    uncountable: `grammar, punctuation, spelling, passive voice, slang, vocabulary, pronunciation, handwriting, cursive,
      etiquette, table manners`,
    patterns: `
callout | If you've been quietly faking it with {many}, you have plenty of company. | faking it? you're not alone
myth | Which rules about {many} are real, and which did a teacher just prefer? | real rule or preference?
how_to | {x}, explained without a single term you'd have to look up. | explained without jargon
challenge | Think you've got {many} down? Try this one. | test yourself on this
question | Why [does|do] {x} make smart people so nervous? | why smart people get nervous
contrarian | Before you memorize rules about {many}, get one good example. | examples before rules`,
  },
  {
    unchosen: true,
    verbs: "read, understand",
    countable: `food label, nutrition label, ingredient list, expiration date, pay stub, payslip, balance sheet,
      income statement, bank statement, lab result, wine label, inspection report, lease agreement, privacy policy`,
    uncountable: "fine print",
    patterns: `
how_to | How to read {one} without your eyes glazing over. | how to read yours
curiosity_gap | The most useful part of {one} may not be the part you look at first. | the part you're overlooking
callout | If you glance at {many} and hope for the best, learn where to look. | learn where to look
challenge | Grab {one} and follow along. Can you explain every line? | can you explain every line?
warning | {x} can be perfectly accurate and still give you the wrong idea. | accurate can still mislead
list | {many}: what to check every time, and what to ignore. | what to check every time`,
  },
  {
    uncountable: "must-haves, essentials, staples, supplies, accessories, upgrades",
    patterns: `
list | {many}: what you'll use every week, and what'll gather dust. | what you'll really use
contrarian | Most lists of {many} are too long. Start with these. | you need a shorter list
warning | Before you fill a cart with {many}, wait and see what you really miss. | wait before you buy
curiosity_gap | The best {bare} are the boring ones you'd never think to buy. | the boring ones win
comparison | {many}: what to buy well, and what to buy cheap. | where to spend or save
question | Which {bare} would you replace the same day if you lost them? | which would you rebuy?`,
  },
];
