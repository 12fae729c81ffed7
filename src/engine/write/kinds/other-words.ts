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
  fiber, fibre, iron, protein, interview, bag, belt, hat, coat, suit, watch, bond, stock, portfolio, gold, trading,
  application, equity, workshop, report, management, coaching, feedback, rates, retention, referrals, sales, channel,
  prompt, container, monitoring, logging, testing, security, cleaning, organization, storage, toy, biting, chewing,
  scratching, recall, party, routine, habit, language, bass, scales, mixing, editing, composition, final, major,
  space, memory, dream, records, exercise, walking, running, spinning, rowing, lifting, wrap, roast, bun, rice, salt,
  nuts, beans, plant, rose, speaker, mouse, monitor, controller, paddle, saw, drill, desk, bridge, cloud, bear, bat,
  fine, bill, bio, listing, demo, partnership, serve, slice, pose, crunch, plank, snatch, gear, tools, leak, estimate,
  incident, backup, vacuum, toast, hybrid, moving, flying, packing, grounding, fasting, saving, credit, fiction, book,
  paint, lighting, traffic, parking, migration, weather, climbing, fencing, highlights, extensions, braces, curls,
  sleep, trip, cleaner, company, lens, phone, charger, lease, revolution, castle, tablet, dryer, stove, oven, blender,
  grinder, pan, pie, tart, essay, fraction, press, row, carry, pistol, dip, seal, maker, fan, chair, mixer, dock,
  hammer, clamp, amp, port, sake, stout, pine, transitions, contrast, exposure, framing, modes, harmony, rhythm,
  perspective, compression, sampling, transmission, suspension, resolution, comparison, planner, noise, drama,
  returns, mole, jam, butter, agency, library, scrubs, flats, vest, twin, raise, commission, sales commission, promotion, overhead,
  smoker, focus, algorithms, pointers, diversity, clutch, generator, dates, oak, seating chart, worksheet, chalk`;

/** Actions that count only where the rest of the phrase is in their kind's field: "get more clients", not "get more sleep". */
export const AMBIGUOUS_ACTIONS = `
  get more, get your first, attract, onboard, manage, coach, motivate, train a, train an, train your, introduce a,
  pass, convert, migrate, install`;

/** Nouns of no kind that take "a". Most are hardships, of which only gentle lines may speak. */
export const OTHER_COUNTABLE = `
  phishing email, waitlist, deadline, invoice, miscarriage, stillbirth, ectopic pregnancy, abortion, divorce, breakup, affair, stroke, heart attack, panic attack,
  eating disorder, relapse, overdose, diagnosis, layoff, eviction, foreclosure, funeral, eulogy, mastectomy`;
