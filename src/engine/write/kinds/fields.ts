/**
 * A walk of life. Its lines bring that life's scenes to a topic of any shape: a thing (`topic`), an activity (`do`), a
 * comparison (`pair`), "why does my ..." (`problem`), "should I ..." (`decide`) or a list
 * (`mistakes`, `tips`).
 */
export interface Field {
  /** Words that point to it, besides the terms of its kinds. */
  cues: string;
  patterns: string;
}

export const FIELDS = {
  food: {
    cues: `cook, cooking, bake, baking, kitchen, dinner, lunch, breakfast, meal, recipe, food, flavor, oven, grill,
      snack, vegan, vegetarian, egg, dessert, homemade, cuisine, veal, poultry, vegetable`,
    patterns: `
contrarian | If {problem}, change one thing at a time until you find the cause. | one change at a time
mistake | If {problem}, the cause may not be where you're looking. | look for the real cause
list | {mistakes}, and the small kitchen habits that prevent them. | kitchen habits that help
callout | {tips}, for days when you're short on time and energy. | tips for low-energy days`,
  },
  fitness: {
    cues: `gym, plyometrics, superset, drop set, isometrics, eccentric, sprint, training, workout, muscle, lifting,
      strength, fitness, runner, exercise, reps, athlete, hypertrophy, endurance, barbell, dumbbell, treadmill`,
    patterns: `
how_to | How to {do} without overcomplicating it. | keep it simple
question | Trying to {do} and not getting anywhere? Check this before you push harder. | check before pushing harder
question | {pair}: which one will you stick with when the motivation's gone? | which will you stick with?
comparison | {vs}: which gives you more for the hours you really have? | best use of your hours
contrarian | If {problem}, pushing harder may be exactly the wrong fix. | don't just push harder
question | Should you {decide}? It depends on what you're training for, so start there. | what are you training for?
list | {mistakes}, and why they feel like working hard. | mistakes that feel like effort
callout | {tips}, for days when you almost skip it. | tips for low-motivation days`,
  },
  health: {
    cues: `health, doctor, blood, hormone, gut, diet, nutrition, calories, teeth, tooth, gums, immune, dentist, knee,
      back pain, neck, shoulder, hip, feet, foot, ankle, wrist, stomach, eyes, joints, hurt, wake up, asleep, awake,
      tired, dizzy, bloated, sore, hungry`,
    patterns: `
how_to | How to {do}, without the guesswork. | skip the guesswork
warning | Be wary of advice on {topic} that ends with a discount code. | beware the discount code
question | {pair}: which one suits you, and how would you know? | which one suits you?
contrarian | If {problem}, don't just decide that's your life now. | don't just live with it
list | If {problem}, here's what to try first and when to get it checked. | when to get checked
warning | Before you {decide}, take these questions to your doctor. | ask your doctor this
callout | {tips}, and how to tell if they're helping. | how to tell what helps`,
  },
  beauty: {
    cues: "skin, hair, makeup, beauty, nails, lashes, brows, beard, pores, salon, scalp",
    patterns: `
question | {pair}: which one suits your routine? | which suits your routine?
contrarian | If {problem}, another product may be the last thing you need. | skip the new product
list | {mistakes} that no product can make up for. | mistakes no product fixes`,
  },
  style: {
    cues: "outfit, fashion, clothes, clothing, closet, wear, menswear, streetwear",
    patterns: `
question | {pair}: which one will you really reach for? | which will you reach for?
callout | {tips}, using what's already in your closet. | shop your own closet`,
  },
  money: {
    cues: `money, bond, stock, fund, loan, lender, wage, inheritance, tax, invest, investing, investor, retirement,
      retire, credit, savings, income, finance, financial, wealth, bank, interest, paycheck, rent, renting, leasing,
      bills, inflation, frugal, broke, cash, rich`,
    patterns: `
how_to | How to {do}, for people who'd rather not think about money. | for the money-averse
warning | Before you take advice on {topic}, ask how that person gets paid. | who profits from the advice?
challenge | Run your own numbers on {topic} before you trust anyone's rule of thumb. | run your own numbers
comparison | {vs}: run the numbers for a bad year before you choose. | run the bad-year numbers
warning | {pair}? The one that looks better today may not be better in the end. | better today, or overall?
challenge | If {problem}, get the real numbers in front of you first. | start with the real numbers
comparison | Should you {decide}? The spreadsheet and your peace of mind may disagree. | math vs peace of mind
list | {mistakes}, and what each one quietly costs you. | what each mistake costs
callout | {tips}, and not one is "skip the coffee." | money tips, coffee included`,
  },
  business: {
    cues: `business, startup, founder, customer, client, revenue, profit, pricing, freelance, freelancer, entrepreneur,
      SaaS, B2B, invoice, supplier, inventory, Airbnb, wholesale, retail, landlord`,
    patterns: `
how_to | How to {do} when you're also the one doing everything else. | for the one-person business
comparison | {pair}? Decide based on the day something goes wrong. | plan for the bad day
question | {pair}: which fits the business you have, and which fits the one in your head? | which fits your business?
contrarian | If {problem}, find the cause before you throw money at it. | diagnose before you spend
question | Should you {decide}? Ask what it does to your worst month. | test your worst month
warning | {mistakes}, and what each one costs the business. | what each mistake costs
callout | {tips}, for when you're the whole team. | tips for teams of one`,
  },
  marketing: {
    cues: `marketing, social, review, booking, referral, signup, download, listener, member, donor, patient, clients, customers,
      brand, audience, followers, content, ads, leads, sales, conversion, engagement, subscribers, views, algorithm,
      funnel, creator, influencer, traffic, posts, emails`,
    patterns: `
how_to | How to {do} without copying what everyone else does. | stop copying everyone else
question | [Is|Are] {topic} getting you results, or just keeping you busy? | results or busywork?
comparison | {pair}? Follow each one all the way to a paying customer. | which one brings customers?
contrarian | If {problem}, look at it the way a stranger would. | look with a stranger's eyes
list | {mistakes}, and why they're easy to blame on bad luck. | mistakes, not bad luck
callout | {tips}, with no ad budget required. | no ad budget needed`,
  },
  work: {
    cues: `job, staff, direct report, new hire, interview, intern, career, boss, manager, coworker, colleague, office,
      workplace, employee, team, leader, recruiter, corporate, remote, HR, at work, executive, candidate, stakeholder`,
    patterns: `
curiosity_gap | What nobody explains about {topic} until something goes wrong. | what nobody explains at work
curiosity_gap | If {problem}, work out which part is in your control. | what's in your control?
question | Should you {decide}? Picture the Monday after. | picture the Monday after
warning | {mistakes}, and nobody at work will point them out. | mistakes coworkers won't mention
callout | {tips} that you can use before Friday. | tips to use this week`,
  },
  engineering: {
    cues: `code, rate limiting, idempotency, webhook, schema, indexing, compiler, linter, ORM, embeddings,
      authentication, concurrency, dependency, type safety, API, coding, developer, software, programming, database,
      server, backend, frontend, deploy, production, cloud, engineer, devops, latency, bug, query, queries, framework`,
    patterns: `
warning | The docs make {topic} look easy. Production has other ideas. | easy until production
how_to | How to {do} without leaving a mess for the next developer. | spare the next developer
question | {pair}: which one do you want to be debugging in the middle of the night? | which would you debug?
contrarian | Skip the benchmarks. {vs} comes down to who has to maintain it. | who has to maintain it?
contrarian | If {problem}, reproduce it before you rewrite anything. | reproduce before you rewrite
question | Should you {decide}? First name the problem it solves. | name the problem first
warning | {mistakes} that sail straight through code review. | mistakes that pass code review`,
  },
  tech: {
    cues: "tech, gadget, gaming, USB, computer, wifi, Wi-Fi, digital, internet, battery, Bluetooth, Mac",
    patterns: `
comparison | {vs}: forget the spec sheet. Which is less annoying to live with? | which annoys you less?
warning | If {problem}, don't buy anything new until you've checked this. | check before you replace`,
  },
  home: {
    cues: `house, apartment, bedroom, bathroom, basement, attic, floor, DIY, homeowner, renter, furniture, decor,
      shower, sink, faucet, drain, paint, carpet, pipe, ceiling`,
    patterns: `
how_to | How to {do} without it taking over your weekend. | keep your weekend
comparison | {pair}? Start with the job you need it to do. | start with the job
list | If {problem}, check these things before you pay anyone. | check before you pay
warning | {mistakes}, from easy to undo to expensive to fix. | easy fixes to costly ones
callout | {tips} that won't eat your weekend. | keep your weekend`,
  },
  garden: {
    cues: `garden, irrigation, crop, companion planting, no-dig, xeriscaping, cold frame, aeration, overseeding,
      trellis, peat, planter, hedge, bulbs, sod, turf, clover, soil, plant, seeds, seedling, yard, backyard, balcony,
      harvest, leaves, watering, flowers, tree, shrub, perennials`,
    patterns: `
curiosity_gap | Here's the lesson about {topic} that tends to arrive a season too late. | learned a season late
comparison | {pair}? Choose for the conditions you really have. | choose for your conditions
contrarian | If {problem}, take a closer look before you try a cure. | look before you treat
mistake | {mistakes}, all made with the best of intentions. | well-meant gardening mistakes`,
  },
  cars: {
    cues: "car, auto, diesel, tire, brake, driving, driver, engine, dealership, mechanic, vehicle, mileage",
    patterns: `
callout | You don't have to be a car person to understand {topic}. | for non-car people
comparison | {pair}? Compare what they cost to keep, then what they cost to buy. | the cost to keep
warning | If {problem}, know what to ask before you pay for a repair. | ask before the repair
list | {mistakes}, and what each one does to the bill. | what each mistake costs`,
  },
  parenting: {
    cues: `baby, babies, toddler, newborn, kid, child, children, teen, teenager, parenting, new parent, new mom,
      new dad, pregnant, postpartum, preschooler, youth, infant, diaper, son, daughter`,
    patterns: `
how_to | How to {do} when you're already running on empty. | for worn-out parents
reassurance | The parenting books have plenty to say about {topic}. Your kid didn't read them. | kids don't read the books
callout | If everyone in your family has an opinion on {topic}, here's how to find your own. | find your own answer
question | {pair}: which one works for your family on a hard day? | which suits your family?
reassurance | {pair}? You're a good parent either way. Here's how to pick. | good parent either way
reassurance | If {problem}, it doesn't mean you did something wrong. | parents, skip the guilt
contrarian | Should you {decide}? Start with your own kid, not the group chat. | start with your kid
reassurance | {mistakes}, made by loving, exhausted people. | mistakes loving parents make
callout | {tips}, for days with no energy to spare. | tips for tired parents`,
  },
  pets: {
    cues: "dog, puppy, cat, kitten, pet, vet, leash, litter, aquarium, horse, canine, feline, reptile",
    patterns: `
list | What pet owners wish they'd known sooner about {topic}. | what owners learn too late
question | {pair}: are you choosing for your pet, or for you? | best for pet or owner?
contrarian | If {problem}, here's what to watch for and when to call the vet. | when to call the vet
mistake | {mistakes}, all made out of love. | well-meant pet owner mistakes`,
  },
  relationships: {
    cues: `dating, relationship, partner, marriage, friend, friendship, boyfriend, girlfriend, husband, wife, couple,
      in-laws, roommate, neighbor`,
    patterns: `
how_to | How to {do} and still feel like yourself. | stay yourself
curiosity_gap | The conversation about {topic} that's easier to have early. | have this talk early
question | Should you {decide}? What would you tell your best friend? | take your own advice
contrarian | If {problem}, stop guessing and ask this instead. | stop guessing, ask`,
  },
  study: {
    cues: "study, test, quiz, studying, student, college, university, exam, grades, school, semester, campus",
    patterns: `
comparison | {pair}? Start with how you learn best and where you're headed. | start with your goal
mistake | {mistakes} that feel exactly like hard work. | mistakes that feel productive
callout | {tips}, for when the deadline is closer than you'd like. | tips for a close deadline`,
  },
  teaching: {
    cues: "classroom, teacher, teaching, teach, curriculum, homeschool, grading",
    patterns: `
curiosity_gap | The veteran down the hall knows this about {topic}. Now you do too. | what veteran teachers know
callout | {tips} that won't add to your Sunday night. | tips with no extra prep`,
  },
  travel: {
    cues: "travel, traveling, travelling, trip, flight, airport, airline, hotel, vacation, abroad, tourist, passport",
    patterns: `
how_to | How to {do} without the stress following you on the trip. | travel with less stress
curiosity_gap | What to sort out about {topic} while you're still at home. | sort out before you leave
comparison | {pair}? It depends on the kind of trip you want. | what kind of trip?
warning | {mistakes}, and how to avoid them before you leave home. | avoid these before you leave`,
  },
  creative: {
    cues: "art, artist, design, designer, photo, music, song, writer, novel, craft, sketch, yarn, font",
    patterns: `
contrarian | If {problem}, don't decide you have no talent. | talent isn't the problem
list | {mistakes} that quietly say "beginner." | beginner giveaways`,
  },
  mind: {
    cues: `productivity, consistency, multitasking, routine, focus, motivation, habit, mindset, discipline, stress,
      confidence, goals, procrastinate, willpower, happiness, lazy`,
    patterns: `
how_to | How to {do} on the days you don't feel like it. | for low-motivation days
question | You've read plenty about {topic}. What have you tried? | less reading, more trying
reassurance | If {problem}, blaming yourself is the least useful explanation. | skip the self-blame
callout | {tips}, for the days you don't feel like it. | for low-motivation days`,
  },
} as const satisfies Record<string, Field>;

export type FieldId = keyof typeof FIELDS;

/** Their words keep their sense after any other: "newborn photography", "dog insurance". */
export const PLAIN_SPOKEN: readonly FieldId[] = ["money", "business", "marketing", "creative", "travel"];

/** A word means the same throughout each of these groups: "protein pancakes", "customer onboarding". */
export const NEIGHBORS: readonly (readonly FieldId[])[] = [
  ["food", "health", "fitness"],
  ["health", "beauty", "mind"],
  ["beauty", "style"],
  ["money", "business", "marketing", "work"],
  ["work", "engineering", "tech"],
  ["work", "mind", "study"],
  ["study", "teaching", "parenting"],
  ["home", "garden"],
  ["home", "tech"],
  ["home", "food"],
];

/** These borrow the names of objects for ideas. */
export const ABSTRACT: readonly FieldId[] = ["money", "business", "marketing", "work", "engineering", "mind"];
