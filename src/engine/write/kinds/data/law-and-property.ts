import type { Kind } from "../kind.ts";

const LANDLORD_LINES = `
question | Would your plan for {topic} survive a few months with no rent coming in? | could you survive a vacancy?
myth | {topic} [sounds|sound] passive until the water heater goes at midnight. | passive until something breaks
mistake | With {topic}, the wrong tenant can cost more than an empty month. | wrong tenant, bigger cost
warning | Run the numbers on {topic} with the repairs left in. | count the repairs
question | Thinking about {doing}? What's left after the costs and the empty months? | what's left after costs?
warning | Before you {do}, check that you're allowed to. | check you're allowed
list | What to put in writing before you {do}. | get it in writing
myth | People call {doing} passive income. Let's count the hours. | is the income really passive?
mistake | When you {do}, the wrong person can cost you more than an empty month. | wrong tenant vs empty month`;

export const LAW_AND_PROPERTY: readonly Kind[] = [
  {
    unchosen: true,
    countable: "regulation, easement, traffic stop, class action, plea deal",
    uncountable: `zoning, copyright, fair use, liability, jury duty, rent control, eminent domain, building codes,
      tenant rights, terms of service, right to repair, labor law, employment law, consumer rights, tenancy law,
      squatters' rights, intellectual property, defamation, statute of limitations, arbitration, non-competes,
      Miranda rights, free speech, music licensing, fair housing, lemon law, overtime rules, HOA rules,
      adverse possession, property lines, right of way, short-term rental rules, data protection, the AI Act,
      accessibility law, liens, wrongful termination, at-will employment, small claims court, small claims,
      employee rights, workers' rights, renters' rights, passenger rights, water rights, privacy law, copyright law,
      family law, cottage food laws, zoning laws, traffic laws, labor laws`,
    names: "GDPR, HIPAA, OSHA, FMLA, SOC 2",
    patterns: `
bold_claim | {many} [is|are] boring right up until the day [it's|they're] your problem. | boring until it's your problem
myth | A lot of what people "know" about {many} is secondhand. Check the real rule. | hearsay or the real rule?
warning | Don't learn about {many} from the person on the other side of the argument. | don't rely on their version
question | Would you know where you stand on {many} if [it|they] came up tomorrow? | know where you stand?`,
  },
  {
    unchosen: true,
    verbs: "handle, fight, deal with, file, win",
    countable: `DUI, lawsuit, speeding ticket, traffic ticket, personal injury claim, injury claim, deposition,
      subpoena, cease and desist, demand letter, court date, parking ticket, parking fine, speeding fine`,
    patterns: `
warning | With {one}, what you say early on can follow you for months. | watch what you say first
mistake | Ignoring {one} won't make it go away. | don't ignore it
list | What to write down about {one} today, while you still remember it. | write it down today
myth | TV taught you how {many} [works|work]. Don't count on it. | don't trust the TV version
question | Do you need a lawyer for {one}? Here's how to tell. | do you need a lawyer?
callout | If {one} just landed in your life, find out your deadlines first. | check your deadlines first`,
  },
  {
    verbs: "apply for, get, renew, fill out, file, submit, register",
    actions: `renew, fill out, apply for a visa, apply for a passport, apply for a permit, apply for citizenship,
      apply for a green, apply for a patent, apply for a mortgage, apply for a loan, apply for a grant,
      apply for grants, apply for disability, apply for unemployment, register a, register your, register to,
      file for unemployment`,
    countable: `visa, work permit, loan application, visa application, ESTA, name change, building permit, FOIA request,
      passport, permit, license, licence, green card, trademark, patent, business license, driver's license,
      marriage license, liquor license, food permit, residence permit, work visa, H-1B, REAL ID, birth certificate, EIN,
      insurance claim, property tax appeal, tax appeal, food handler card, seller's permit, resale certificate, DBA,
      contractor license, fishing license, hunting license, parking permit, zoning variance, title transfer,
      car registration, vehicle title, social security card, copyright registration, provisional patent,
      digital nomad visa, student visa, tourist visa, Schengen visa, ETIAS, security clearance`,
    uncountable: "citizenship, probate, the Common App, planning permission, naturalization, dual citizenship",
    patterns: `
mistake | When you {do}, one skimmed box can cost you weeks. | one box costs weeks
callout | Need to {do} and dreading it? The first step takes less time than you think. | quicker than the dread
question | Need to {do}? Check how long it takes before you check anything else. | check the wait first
list | Before you start on the paperwork for {one}, gather these things. | what to gather first
warning | One skimmed line on the form for {one} can send you back to the start. | one line can restart it
mistake | Need {one}? Find out how long it takes before you do anything else. | check the wait first
warning | Before you {do}, gather every document. Halfway through is a bad time to go looking. | gather your documents first
how_to | How to {do} and only have to do it once. | get it right first time
callout | If the paperwork for {one} keeps sliding to next week, do just the first step. | take just the first step
relatable | You went to the official site about {topic} and left with more questions. | official site left you confused?`,
  },
  {
    field: "travel",
    verbs: "get, apply for, renew, use",
    names: "TSA PreCheck, Global Entry, NEXUS, Priority Pass",
    patterns: `
relatable | You're in the long line again, watching the {mod} people stroll past. | still in the long line?
question | How often do you have to fly before {x} pays for itself? | how many flights justify it?
warning | Before you pay for {x}, check whether your credit card already covers it. | your card may cover it
callout | If you keep meaning to get {x} and only remember at the airport, do it now. | do it before the airport
how_to | Getting {x} is less of an ordeal than you think. Here's every step. | easier than you think
mistake | You can pay for {x} and still end up in the regular line. Here's how. | paid, and still waiting?`,
  },
  {
    verbs: "write, make, set up, get",
    countable: `will, living trust, prenup, advance directive, beneficiary form, revocable trust, family trust,
      living will, healthcare proxy, postnup, irrevocable trust`,
    uncountable: "estate planning, power of attorney, wills and trusts, beneficiary designations, guardianship papers",
    patterns: `
question | Without {one}, what happens by default? Find out if you like the answer. | what happens without one?
myth | Think {many} [is|are] only for rich people? Look at what you'd leave unsettled. | only for the rich?
callout | If {one} [has|have] been on your list for years, start with one conversation. | start with one talk
bold_claim | {x} can be an awkward afternoon now, instead of an awful argument later. | awkward now, easier later
how_to | How to bring up {many} without ruining dinner. | raise it without a fight`,
  },
  {
    field: "money",
    unchosen: true,
    uncountable: "alimony, child support, spousal support, wage garnishment, inheritance tax, estate tax, gift tax",
    patterns: `
question | Do you know how {x} is worked out where you live? | how is it worked out?
myth | What happened to your friend with {x} may not apply to you. | your case is different
warning | With {x}, keep a record of everything. | keep every record
how_to | {x}, explained without the legal language. | no legal language
list | Here's what to ask a professional about {x} before you assume anything. | ask before you assume`,
  },
  {
    field: "business",
    verbs: "form, set up, start, sign, write, read, get",
    countable: `contract, NDA, non-compete, term sheet, operating agreement, service agreement, client contract,
      liability waiver, statement of work, retainer agreement, noncompete, non-compete clause, noncompete clause,
      lease agreement, partnership agreement, rental agreement, tenancy agreement, shareholder agreement`,
    patterns: `
warning | Don't wait until something goes wrong to read {one} closely. | read it before trouble
question | What does your {unit} say happens when one of you wants out? | what if someone wants out?
myth | "It's just standard" doesn't mean you can't change {one}. | "standard" is still negotiable
mistake | The clause that hurts you in {one} is the one that looked boring. | beware the boring clause
how_to | How to read {one} when you're not a lawyer. | read it without a lawyer
contrarian | If they said it but it's not in the {unit}, don't count on it. | get it in writing`,
  },
  {
    field: "business",
    verbs: "form, set up, start, get, register, open",
    countable: `LLC, sole proprietorship, S corp, C corp, limited company, sole trader, holding company,
      business structure, business entity`,
    patterns: `
myth | {one} isn't a magic tax trick, whatever that video told you. | no magic tax trick
question | What does {one} protect you from, and where are you still exposed? | where are you still exposed?
warning | Setting up {one} is quick. The yearly paperwork is what people forget. | don't forget the upkeep
mistake | Running your {unit} out of your personal bank account is asking for trouble. | separate the money
callout | If you're setting up {one} because a video told you to, hear this first. | hear this before filing
contrarian | Don't copy your friend's {unit} setup. You don't have their numbers. | don't copy your friend
question | {pair}: if someone sues, what's on the line? | what's at risk if sued?
myth | {pair}? Don't choose on a tax tip from a stranger. | don't trust strangers' tax tips
comparison | {vs}: what does the extra paperwork buy you? | is the paperwork worth it?`,
  },
  {
    actions: `dispute, get a refund, get your deposit, get your security, get a deposit, get compensation,
      file a complaint, break a lease, fight a ticket, fight a parking, fight a speeding, appeal a, appeal an,
      appeal your, get your money back, get out of a lease, get out of a contract, cancel a gym, cancel a contract`,
    patterns: `
how_to | How to {do} without it turning into a long fight. | skip the long fight
warning | Want to {do}? Get your paperwork in one place first. | gather your paperwork
contrarian | Trying to {do}? Calm and specific beats angry and right. | calm beats angry
mistake | Need to {do}? Check your deadline first. | check your deadline
question | Tried to {do} and got a no? That doesn't have to be the end. | a no isn't always final`,
  },
  {
    field: "money",
    side: "customer",
    actions: "buy a house, buy a home, buy your first home, buy your first house, buy a condo",
    countable: `home inspection, condo, fixer-upper, starter home, first home, townhouse, new build, home offer,
      first house, mobile home, manufactured home, modular home, starter house, vacation home, second home,
      co-op apartment, leasehold, home appraisal, house offer`,
    uncountable: `house hunting, home buying, homeownership, closing costs, open houses, earnest money, bidding wars,
      pre-approval, house buying, new construction homes, property viewings, house viewings, conveyancing,
      first-time home buying`,
    patterns: `
question | Who's really on your side when it comes to {topic}? | who's on your side?
warning | With {topic}, do the math before you fall in love with a place. | do the math first
callout | If everyone seems to know the rules of {topic} but you, start here. | the rules, for first-timers
mistake | With {topic}, feeling rushed can get very expensive. | don't get rushed
list | Ask these questions about {topic} while you can still walk away. | ask while you can leave
warning | Before you {do}, find out what the monthly payment leaves out. | what the payment leaves out
mistake | When you {do}, fresh paint is the easiest thing to fall for. | don't fall for fresh paint`,
  },
  {
    field: "money",
    side: "customer",
    verbs: "find, rent",
    actions: "rent an apartment, find an apartment, rent your first, sign a lease",
    countable: `lease, first apartment, apartment tour, rental application, security deposit, rent increase,
      apartment lease`,
    uncountable: "apartment hunting, renting",
    patterns: `
how_to | How to {do} without getting talked into anything. | don't get talked into it
mistake | When you {do}, photograph everything before you unpack. | photograph everything first
mistake | With {topic}, a promise is hard to prove unless it's in writing. | get it in writing
curiosity_gap | Your landlord knows the rules on {topic}. You should too. | know what your landlord knows
how_to | How to handle {topic} without getting talked into anything. | don't get talked into it
warning | Before you {do}, go back and see the street at night. | see the street at night
list | Run the shower and check your signal before you {do}. | test the shower first
question | What can you push back on with {topic}? It's worth asking. | what can you negotiate?`,
  },
  {
    field: "money",
    side: "customer",
    actions: `sell your house, sell your home, sell a house, sell a home, stage a home, stage your home, list your home,
      list your house`,
    uncountable: "home staging, home selling, curb appeal, listing photos, for sale by owner",
    patterns: `
mistake | With {topic}, your memories aren't part of the price. | memories don't add value
challenge | Walk up to your front door like a stranger. That's where {topic} [starts|start]. | arrive like a stranger
contrarian | Want to {do}? Fix what buyers notice before you renovate anything. | fix what buyers notice
mistake | When you {do}, pricing high "to leave room" can backfire. | pricing high can backfire
question | About to {do}? What does it smell like when a stranger walks in? | what do strangers smell?
curiosity_gap | Buyers decide fast. Here's what that means for {topic}. | buyers decide fast`,
  },
  {
    field: "money",
    actions: `sublet, become a landlord, house hack, host on, screen tenants, manage a rental, buy a rental,
      rent out a room, rent out a spare, rent out the spare, rent out your spare, rent out your house,
      rent out your home, rent out a house, rent out a basement, rent out an apartment, rent out a flat,
      rent out a property`,
    uncountable: `house hacking, tenant screening, property management, landlording, rental income, mid-term rentals,
      BRRRR`,
    patterns: LANDLORD_LINES,
  },
  {
    field: "business",
    verbs: "start, run, host, manage",
    countable: "short-term rental, vacation rental, Airbnb listing, holiday let",
    uncountable: "Airbnb hosting",
    family: LANDLORD_LINES,
    patterns: `
curiosity_gap | Guests forgive a lot with {topic}, but never a hair in the shower. | what guests never forgive
challenge | Spend one night as your own guest. You'll see {topic} differently. | be your own guest
warning | Check your local rules on {topic} before you buy a single towel. | rules before towels`,
  },
  {
    field: "home",
    unchosen: true,
    countable: "HOA, homeowners association, condo board, condo association",
    patterns: `
warning | Read the {mod} rules before you fall in love with the house. | read the rules first
question | Do you know what your {unit} can really make you do? | what can they enforce?
curiosity_gap | Your {unit}'s meeting minutes can tell you what the listing won't. | read the meeting minutes
challenge | You pay your {unit} every month. Can you say where it goes? | where do your dues go?
callout | Got a letter from your {unit}? Don't answer it angry. | don't answer angry`,
  },
  {
    side: "customer",
    verbs: "hire, choose, find, pick, work with",
    countable: `financial advisor, financial adviser, wedding photographer, contractor, property manager, lawyer,
      attorney, accountant, realtor, real estate agent, personal trainer, plumber, electrician, roofer, tattoo artist,
      barber, hairdresser, dog trainer, groomer, virtual assistant, consultant, caterer, architect, bookkeeper,
      business coach, life coach, financial planner, mover, dog sitter, cleaner, mortgage broker, wedding planner,
      mechanic, notary, handyman, landscaper, house painter, locksmith, home inspector, interior designer, tax preparer,
      esthetician, hair stylist, hairstylist, nail tech, makeup artist, massage therapist, wedding DJ, florist,
      videographer, photographer, copywriter, ghostwriter, web designer, graphic designer, freelancer, fractional CFO,
      fractional CMO, travel agent, insurance agent, insurance broker, dog walker, pet sitter, farrier, arborist,
      career coach, driving instructor, solicitor, surveyor, welder, carpenter, moving company, subcontractor,
      general contractor, customs broker, freight broker, freight forwarder, business broker, car mechanic,
      auto mechanic, bike mechanic`,
    patterns: `
list | Ask {one} these questions before any money changes hands. | ask before you pay
warning | The time to spot a bad {unit} is before you're too far in to leave. | spot a bad one early
question | Is your {unit} good, or just likable? | good, or just likable?
mistake | Picking {one} on price alone can get expensive. | cheapest can get expensive
how_to | How to judge {one} when you don't know enough to judge the work. | judging without being an expert
curiosity_gap | Before you hire {one}, ask what happens when something goes wrong. | what if it goes wrong?`,
  },
  {
    unchosen: true,
    verbs: "read, understand",
    countable: `food label, nutrition label, ingredient list, expiration date, pay stub, payslip, balance sheet,
      income statement, bank statement, lab result, wine label, inspection report, privacy policy,
      credit card statement, P&L, cash flow statement, loan estimate, explanation of benefits, soil test, seed packet,
      care label, closing disclosure, earnings report, cap table, blueprint, wiring diagram, tide table, trail map,
      topo map, weather forecast, tire sidewall`,
    uncountable: "fine print, terms and conditions",
    patterns: `
how_to | How to read {one} without your eyes glazing over. | how to read yours
curiosity_gap | The most useful part of {one} may not be the part you look at first. | the part you're overlooking
callout | If you glance at {many} and hope for the best, learn where to look. | learn where to look
challenge | Grab {one} and follow along. Can you explain every line? | can you explain every line?
warning | {x} can be perfectly accurate and still give you the wrong idea. | accurate can still mislead`,
  },
];
