const setOf = (list: string): ReadonlySet<string> => new Set(list.trim().split(/,\s*/));

/** A name that is also a word ("slack", "turkey") counts only when capitalized or typed alone. These always count. */
export const NAMES_BEFORE_WORDS = setOf(`
  google, amazon, excel, python, notion, java, japan, china, french, english, german, dutch, thai, greek, medicare,
  medicaid, bitcoin, ai, thanksgiving, christmas, halloween, android, renaissance, tinder, kindle, tesla, botox, bluetooth, roth,
  vegas, gen, tv, pc, ev, rv`);

/** A name of several words counts however it is typed, except for these. */
export const PHRASES_BEFORE_NAMES = setOf(`
  whole foods, best buy, one piece, final cut, after effects, follow up boss, too good to go, capture one, help scout,
  vitamin a, series a, schedule c, world war i, real id, i bonds`);

/** A kind's lines assume a thing in its usual state, and not "leftover chicken" or "canned cocktails". */
export const CHANGED_STATES = setOf(`
  leftover, expired, stale, burnt, broken, dead, lost, stolen, fake, moldy, spoiled, unused, unwanted, missing, canned,
  pickled, frozen, instant, powdered, candied, jarred, bottled, store-bought, artificial`);

/** The viewer does not buy, cook or look after what belongs to one of these: "hotel pillows", "playground mulch". */
export const PUBLIC_PLACES = setOf(`
  hotel, hospital, museum, prison, airline, playground, church, stadium, community, public, library, school, barn`);

/** Verbs that open one kind of activity but are borrowed by others. */
export const FIGURATIVE_VERBS = setOf(`
  grow, plant, prune, hang, deploy, argue, freeze, water, slice, peel, boil, roast`);

/** Objects that turn a verb of handiwork into a figure of speech. */
export const INTANGIBLES = setOf(`
  trust, relationship, friendship, marriage, reputation, balance, faith, hope, energy, data, files, photos, passwords,
  duplicates, account, background, barriers, friction, memories, access, sleep, health, name, list, software, app,
  memory, skills, backup, backlog, essay, yourself, inbox`);

/** Terms whose sense changes after another word: "carbon fiber", "chicken stock", "dog walking". */
export const ONLY_ALONE = setOf(`
  accessibility, accountability, acrylics, agency, agility, alerting, algorithms, allowance, alterations, amp,
  analytics, anatomy, anger, appraisal, apprentice, architecture, attribution, automation, baby, backup, bag, barber,
  bat, beans, bear, beard, bedtime, beer, bees, belonging, belt, belting, bill, bio, blowout, blueprint, bolting, bond,
  bonus, book, bouncer, boundaries, braces, brass, budget, bulking, bun, butter, cafe, calves, candles, captions,
  castle, cave, chair, charger, chart, checkout, chemistry, chipping, church, cider, circulation, clamp, classes, clay,
  cleaner, cleaning, climbing, clinic, clouds, clutch, clutter, coat, coding, coins, collecting, commission,
  communication, concentration, conflict, congestion, consistency, copper, cork, cotton, coworkers, crackers, cream,
  credit, crunch, crystals, cupping, curling, curls, cycling, dance, dates, dating, degree, derivative, desert, desk,
  detailing, dialogue, differentiation, discipline, dispatcher, diversity, documentation, drawing, dream, drill, drums,
  dryer, ducks, dust, economics, eggs, election, electricity, endurance, essay, essence, evolution, exercise,
  extensions, faith, fan, fantasy, farming, fasting, fatigue, fear, feedback, fees, fellowship, fiber, fibre, fiction,
  film, fishing, fitness, flats, flexibility, flight, floss, flyer, focus, fog, forecasting, forgiveness, fraction,
  franchise, fridge, frost, galaxy, gaming, gear, generator, glasses, gold, gown, grading, grappling, grass, gravity,
  grilling, grinder, habit, hair, hammer, hat, heels, highlights, hike, history, hobbies, hotel, humidity, hunting,
  hybrid, immunity, inclusion, infinity, inflation, influencers, insulation, intern, interview, interviewing, iron, jab,
  jam, jig, journal, karaoke, kickoff, kitchen, knife, languishing, latching, laundry, layering, leak, lease, leather,
  leftovers, lens, letter, liability, lifting, logic, lumber, management, manifestation, marathon, margins, markers,
  marriage, math, mechanic, memorization, memory, mending, mobility, mold, monitor, mortar, mould, mover, moving, mules,
  nails, naps, neighbors, nerves, networking, newborn, noodle, notebook, nursery, nutrition, nuts, oak, outbound,
  outreach, oven, overhead, packaging, packing, paint, painting, pan, pantry, parking, party, phone, photos, pie, plank,
  planner, plant, plaster, plating, plotting, pointers, polo, posing, positioning, presentation, presenting, primer,
  privacy, produce, programming, promotion, propagation, protein, pumping, putting, puzzle, querying, quoting, racket,
  radiator, rainbow, raise, reading, rebounding, receipts, recital, reconciliation, records, referrals, regulation,
  rejection, relationship, relocation, renewals, reporting, resilience, resort, restoration, retention, retirement,
  retrospective, returns, revision, rhythm, ribs, rice, roaming, rose, routine, rowing, rum, running, runway, sake,
  sales, salt, saving, savings, saw, scalp, scratching, seal, seasoning, seating chart, serve, sewer, shading,
  sharpening, sheep, sheets, shepherd, shipping, shrinkage, shrug, shuffling, siblings, silk, silver, sizes, skin,
  slate, sleep, slider, slugging, smoker, snatch, snow, sod, software, sourcing, space, speech, spinning, sponges,
  spreadsheet, sprinkles, staircase, stamps, staples, statistics, steel, stout, stove, stress, stretches, success, suit,
  supplement, surfing, suspension, swaps, tablet, tailoring, tapering, tart, texting, theft, therapy, thesis, thunder,
  ticks, tools, towing, toy, trading, transmission, traps, trip, tumbler, tuner, ultra, undertones, utilities, vacuum,
  vest, vinyl, viruses, walking, wallet, walnut, washer, watch, waxing, weaning, weather, will, wiring, withholding,
  wool, worksheet, writing`);

/** Actions that count only where the rest of the phrase is in their kind's field: "get more clients", not "get more sleep". */
export const AMBIGUOUS_ACTIONS = setOf(`
  get more, get your first, attract, onboard, manage, coach, motivate, train a, train an, train your, introduce a,
  migrate, install, apply, style, curl, braid, answer, introduce, smoke, steam`);
