/** Real words that the dictionary lacks, so that they are neither respelled nor taken for names. */
export const MODERN_WORDS = `
  adulting, battery life, shelf life, half-life, aesthetic, autoscaling, backlink, biohacking, bootcamp, chatbot,
  cofounder, coworking, crypto, deload, doomscrolling, dupe, fintech, gamification, glamping, hustle, influencer,
  livestream, mindset, monetization, neurodivergent, onboarding, offboarding, paywall, playlist, preworkout, repot,
  reseller, trans, nonbinary, virality, stimming, reparenting, infertility, bankruptcy, addiction, depression,
  grieving, roadmap, selfie, situationship, solopreneur, streaming, timeboxing, unboxing, upsell, upskilling, vlog,
  webinar, workflow, chemo, perimenopause, postpartum, neurodiversity`;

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
  medicaid, bitcoin, ai, thanksgiving, christmas, halloween, android, tinder, kindle, tesla, botox, bluetooth, roth,
  zealand, york, vegas, gen, tv, pc, ev, rv`;

/** Verbs that open one kind of activity but are borrowed by others. */
export const FIGURATIVE_VERBS = `
  grow, plant, prune, lead, hang, paint, draw, shoot, record, pack, visit, fly, date, smoke, lift, deploy, focus, argue, study, grade`;

/** Terms whose sense changes after another word: "carbon fiber", "chicken stock", "dog walking". */
export const ONLY_ALONE = `
  acrylics, agency, algorithms, amp, application, architecture, backup, bag, bat, beans, bear, belt, bill, bio, biting,
  blender, blueprint, bond, book, braces, bridge, bun, butter, calibration, castle, chair, channel, charger, chart,
  check-in, chewing, clamp, cleaner, cleaning, climbing, clutch, coaching, coat, commission, company, comparison,
  composition, contrast, controller, credit, crunch, curls, dates, demo, desk, dip, diversity, dock, drama, dream,
  drill, dryer, equity, essay, essence, exercise, exposure, extensions, fan, fasting, feedback, fiber, fibre, fiction,
  final, fine, finisher, flats, flying, focus, fraction, framing, gear, generator, gold, grinder, grounding, habit,
  hammer, harmony, hat, highlights, hunting, hybrid, interview, iron, jam, language, leak, lease, lens, lifting,
  listing, logging, major, maker, management, memory, mixer, mixing, monitor, monitoring, moving, niche, noise, nuts,
  oak, organization, oven, overhead, packing, paddle, paint, pan, parking, partnership, party, phone, pie, plank,
  planner, plant, pointers, portfolio, pose, promotion, prompt, protein, raise, rates, reading, recall, records,
  referrals, report, resolution, retention, returns, revolution, rhythm, rice, roast, rose, routine, row, rowing,
  running, runway, sake, sales, salt, sampling, saving, saw, scratching, scrubs, seal, seating chart, security, serve,
  shrug, silver, sleep, slider, smoker, snatch, space, speaker, spinning, storage, stout, stove, suit, suspension,
  sync, tablet, tart, testing, tools, toy, trading, traffic, transitions, transmission, trip, turnover, ultra,
  undertones, vacuum, vest, walking, watch, weather, worksheet, workshop, wrap`;

/** Actions that count only where the rest of the phrase is in their kind's field: "get more clients", not "get more sleep". */
export const AMBIGUOUS_ACTIONS = `
  get more, get your first, attract, onboard, manage, coach, motivate, train a, train an, train your, introduce a,
  pass, convert, migrate, install`;

/** Nouns of no kind that take "a". Most are hardships, of which only gentle lines may speak. */
export const OTHER_COUNTABLE = `
  phishing email, waitlist, deadline, invoice, miscarriage, stillbirth, ectopic pregnancy, abortion, divorce, breakup, affair, stroke, heart attack, panic attack,
  eating disorder, relapse, overdose, diagnosis, layoff, eviction, foreclosure, funeral, eulogy, mastectomy`;
