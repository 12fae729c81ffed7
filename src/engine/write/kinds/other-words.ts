/** Real words that the dictionary lacks, so that they are neither respelled nor taken for names. */
export const MODERN_WORDS = `
  adulting, battery life, shelf life, half-life, aesthetic, autoscaling, backlink, biohacking, bootcamp, chatbot,
  cofounder, coworking, crypto, deload, doomscrolling, dupe, fintech, gamification, glamping, hustle, influencer,
  livestream, mindset, monetization, neurodivergent, onboarding, offboarding, paywall, playlist, preworkout, repot,
  reseller, trans, nonbinary, virality, stimming, reparenting, infertility, bankruptcy, addiction, depression,
  grieving, roadmap, selfie, situationship, solopreneur, streaming, timeboxing, unboxing, upsell, upskilling, vlog,
  webinar, workflow, chemo, perimenopause, postpartum, neurodiversity, blood drawing, breast milk, play dough,
  third-party cookies, browser cookies, hate speech, price hikes, rate hikes, food deserts, side effects`;

/** Names of no particular kind, listed for their casing. */
export const OTHER_NAMES = `
  Google, Apple, Amazon, Microsoft, Meta, Nike, Disney, Airbnb, Vrbo, Starbucks, McDonald's, LEGO, Crocs, NASA,
  Christmas, Thanksgiving, Halloween, Easter, Diwali, Hanukkah, Black Friday, Mother's Day, Father's Day,
  Valentine's Day, Gen Z, Gen X, ADHD, OCD, PTSD, CPTSD, IVF, NICU, ICU, HIV, MS, BPD, Alzheimer's, Parkinson's,
  Crohn's, COVID, CEO, CFO, CTO, HR, B2B, B2C, SaaS, DIY, ROI, UX, UI, PR, the IRS, HMRC, the NHS, the FDA, the NBA,
  the NFL, the EU, TV, USB, GPS, PDF, BBQ, HVAC, WFH, DEI, UGC, FBA, ASMR, Wi-Fi, WiFi, Bluetooth, Mediterranean,
  Romanian, Bulgarian, Turkish, Dutch, Greek, Thai, Indian, Mexican, American, British, Nordic, Swedish, Roth, Monday,
  Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday`;

/** A name that is also a word ("slack", "turkey") counts only when capitalized or typed alone. These always count. */
export const NAMES_BEFORE_WORDS = `
  google, amazon, excel, python, notion, java, japan, china, french, english, german, dutch, thai, greek, medicare,
  medicaid, bitcoin, ai, thanksgiving, christmas, halloween, android, renaissance, tinder, kindle, tesla, botox, bluetooth, roth,
  vegas, gen, tv, pc, ev, rv`;

/** A name of several words counts however it is typed, except for these. */
export const PHRASES_BEFORE_NAMES = `
  whole foods, best buy, one piece, final cut, after effects, follow up boss, too good to go, capture one, help scout,
  vitamin a, series a, schedule c, world war i, real id, i bonds`;

/** A kind's lines assume a thing in its usual state, and not "leftover chicken" or "canned cocktails". */
export const CHANGED_STATES = `
  leftover, expired, stale, burnt, broken, dead, lost, stolen, fake, moldy, spoiled, unused, unwanted, missing, canned,
  pickled, frozen, instant, powdered, candied, jarred, bottled, store-bought, artificial`;

/** Verbs that open one kind of activity but are borrowed by others. */
export const FIGURATIVE_VERBS = `
  grow, plant, prune, hang, deploy, argue, freeze, water, slice, peel, boil, roast`;

/** Objects that turn a verb of handiwork into a figure of speech. */
export const INTANGIBLES = `
  trust, relationship, friendship, marriage, reputation, balance, faith, hope, energy, data, files, photos, passwords,
  duplicates, account, background, barriers, friction, memories, access, sleep, health, name, list, software, app,
  memory, skills, backup, backlog, essay, yourself, inbox`;

/** Terms whose sense changes after another word: "carbon fiber", "chicken stock", "dog walking". */
export const ONLY_ALONE = `
  accessibility, accountability, acrylics, agency, agility, alerting, algorithms, allowance, alterations, amp,
  analytics, anatomy, anger, appraisal, apprentice, architecture, attribution, automation, baby, backup, bag, bat,
  beans, bear, beard, bedtime, beer, bees, belonging, belt, belting, bill, bio, blender, blowout, blueprint, bolting,
  bond, bonus, book, bouncer, boundaries, braces, brass, budget, bulking, bun, butter, cafe, calves, candles, captions,
  castle, cave, chair, charger, chart, checkout, chemistry, chipping, church, cider, circulation, clamp, classes,
  cleaner, cleaning, climbing, clinic, clouds, clutch, clutter, coat, coding, coins, commission, communication,
  concentration, conflict, congestion, consistency, copper, cork, cotton, coworkers, crackers, cream, credit, crunch,
  crystals, cupping, curling, curls, cycling, dance, dates, dating, degree, derivative, desert, desk, detailing,
  dialogue, differentiation, discipline, diversity, documentation, drawing, dream, drill, drums, dryer, ducks, dust,
  eggs, election, electricity, endurance, essay, essence, evolution, exercise, extensions, faith, fan, fantasy, fasting,
  fatigue, fear, feedback, fees, fellowship, fiber, fibre, fiction, film, fitness, flats, flexibility, flight, floss,
  flyer, focus, fog, forecasting, forgiveness, fraction, franchise, frost, galaxy, gaming, gear, generator, glasses,
  gold, grading, grappling, grass, gravity, grilling, grinder, habit, hair, hammer, hat, heels, highlights, hike,
  history, hobbies, hotel, humidity, hunting, hybrid, immunity, inclusion, infinity, inflation, influencers, insulation,
  intern, interview, interviewing, iron, jab, jam, jig, journal, kickoff, kitchen, knife, languishing, latching,
  laundry, layering, leak, lease, leather, lens, letter, liability, lifting, logic, lumber, management, manifestation,
  marathon, margins, markers, marriage, math, memorization, memory, mending, mobility, mold, monitor, mortar, mould,
  mover, moving, mules, nails, naps, neighbors, nerves, networking, newborn, noodle, notebook, nursery, nutrition, nuts,
  oak, outbound, outreach, oven, overhead, packing, paint, painting, pan, pantry, parking, party, phone, photos, pie,
  plank, planner, plant, plaster, plating, plotting, pointers, polo, posing, positioning, presentation, presenting,
  primer, privacy, produce, programming, promotion, propagation, protein, pumping, putting, puzzle, querying, quoting,
  racket, radiator, rainbow, raise, reading, rebounding, receipts, recital, reconciliation, records, referrals,
  regulation, rejection, relationship, renewals, reporting, resilience, resort, restoration, retention, retirement,
  retrospective, returns, revision, rhythm, ribs, rice, roaming, rose, routine, rowing, rum, running, runway, sake,
  sales, salt, saving, savings, saw, scalp, scratching, seal, seasoning, seating chart, serve, shading, sharpening,
  sheep, sheets, shepherd, shipping, shrinkage, shrug, shuffling, siblings, silk, silver, sizes, skin, slate, sleep,
  slider, slugging, smoker, snatch, snow, sod, software, sourcing, space, speech, spinning, sponges, spreadsheet,
  sprinkles, staircase, stamps, staples, statistics, steel, stout, stove, stress, stretches, success, suit, supplement,
  surfing, suspension, swaps, tablet, tailoring, tapering, tart, texting, therapy, thesis, thunder, ticks, tools,
  towing, toy, trading, transmission, traps, trip, tumbler, tuner, ultra, undertones, utilities, vacuum, vest, vinyl,
  viruses, walking, wallet, walnut, washer, watch, waxing, weaning, weather, will, wiring, withholding, wool, worksheet,
  writing`;

/** Actions that count only where the rest of the phrase is in their kind's field: "get more clients", not "get more sleep". */
export const AMBIGUOUS_ACTIONS = `
  get more, get your first, attract, onboard, manage, coach, motivate, train a, train an, train your, introduce a,
  migrate, install, apply, style, curl, braid, answer, introduce, smoke, steam`;

/** Nouns of no kind that take "a". Most are hardships, of which only gentle lines may speak. */
export const OTHER_COUNTABLE = `
  smart contract, drain snake, photo album, waitlist, deadline, miscarriage, stillbirth, ectopic pregnancy, abortion,
  divorce, breakup, affair, stroke, heart attack, panic attack, eating disorder, relapse, overdose, diagnosis, layoff,
  eviction, foreclosure, funeral, eulogy, mastectomy`;
