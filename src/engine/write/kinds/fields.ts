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
      snack, vegan, vegetarian, egg, dessert, homemade, cuisine`,
    patterns: `
curiosity_gap | What recipes assume you already know about {topic}. | what recipes assume
contrarian | If {problem}, don't switch recipes yet. Change one thing and go again. | don't switch recipes yet
mistake | If {problem}, the trouble started a few steps before you noticed. | it started earlier
list | {mistakes}, and how each one shows up on the plate. | you can taste them
callout | {tips}, for nights when you can't be bothered. | for can't-be-bothered nights`,
  },
  fitness: {
    cues: `gym, plyometrics, superset, drop set, isometrics, eccentric, sprint, training, workout, muscle, lifting,
      strength, fitness, runner, exercise, reps, athlete, hypertrophy, endurance, barbell, dumbbell, treadmill`,
    patterns: `
how_to | How to {do} without building your whole life around it. | keep your life too
question | Trying to {do} and seeing nothing? Check this before you add more. | check before adding more
myth | What gym lore gets right about {topic}, and what it just makes up. | gym lore or fact?
question | {pair}: which one will you still be doing when the motivation's gone? | which will you stick with?
comparison | {vs}: which gives you more for the hours you really have? | best use of your hours
contrarian | If {problem}, pushing harder may be exactly the wrong fix. | don't just push harder
question | Should you {decide}? It depends on what you're training for, so start there. | what's the goal?
list | {mistakes}, and why they feel like working hard. | they feel like effort
callout | {tips}, for days when you almost skip it. | for almost-skip days`,
  },
  health: {
    cues: `health, doctor, blood, hormone, gut, diet, nutrition, calories, teeth, tooth, gums, immune, dentist, knee,
      back pain, neck, shoulder, hip, feet, foot, ankle, wrist, stomach, eyes, joints, hurt, wake up, asleep, awake,
      tired, dizzy, bloated, sore, hungry`,
    patterns: `
list | The questions worth asking about {topic} before you change anything. | ask these first
myth | {topic}: what's solid, what's shaky, and what's just selling you something. | solid, shaky or selling?
how_to | How to {do} without overhauling your entire life. | no life overhaul
warning | Be wary of advice on {topic} that ends with a discount code. | beware the discount code
question | {pair}: which one suits your body, and which just has better marketing? | fit vs marketing
contrarian | If {problem}, don't just decide that's your life now. | don't just accept it
list | If {problem}, here's what to try first and when to get it checked. | try this, then check
warning | Before you {decide}, take these questions to your doctor. | ask your doctor this
callout | {tips}, and how to tell if they're helping. | is it helping?`,
  },
  beauty: {
    cues: "skin, hair, makeup, beauty, nails, lashes, brows, beard, pores, salon, scalp",
    patterns: `
question | {pair}: which one will you keep up on a tired Tuesday night? | which will you keep up?
contrarian | If {problem}, another product may be the last thing you need. | skip the new product
list | {mistakes} that no product can make up for. | no product fixes these`,
  },
  style: {
    cues: "outfit, fashion, clothes, clothing, closet, wear, menswear, streetwear",
    patterns: `
question | {pair}: which one will you really reach for on a rushed morning? | which will you wear?
callout | {tips}, using what's already in your closet. | shop your own closet`,
  },
  money: {
    cues: `money, bond, stock, fund, loan, lender, wage, inheritance, tax, invest, investing, investor, retirement,
      retire, credit, savings, income, finance, financial, wealth, bank, interest, paycheck, rent, renting, leasing,
      bills, inflation, frugal, broke, cash, rich`,
    patterns: `
how_to | How to {do}, for people who'd rather not think about money. | for the money-averse
warning | Before you take advice on {topic}, ask how that person gets paid. | how are they paid?
challenge | Run your own numbers on {topic} before you trust anyone's rule of thumb. | run your own numbers
comparison | {vs}: run the numbers for a bad year before you choose. | run the bad-year numbers
warning | {pair}? The one that looks better today may not be better in the end. | better today, or overall?
challenge | If {problem}, open last month's statement. The answer's in there. | open the statement
comparison | Should you {decide}? The spreadsheet and your peace of mind may disagree. | math vs peace of mind
list | {mistakes}, and what each one quietly costs you. | what each one costs
callout | {tips}, and not one is "skip the coffee." | keep your coffee`,
  },
  business: {
    cues: `business, startup, founder, customer, client, revenue, profit, pricing, freelance, freelancer, entrepreneur,
      SaaS, B2B, invoice, supplier, inventory, Airbnb, wholesale, retail, landlord`,
    patterns: `
how_to | How to {do} when you're also the one doing everything else. | when you do everything
question | What [is|are] {topic} really doing to your bottom line? | check the bottom line
warning | Be careful taking advice on {topic} from someone whose business is selling advice. | consider the source
comparison | {pair}? Decide based on the day something goes wrong. | plan for the bad day
question | {pair}: which fits the business you have, and which fits the one in your head? | which fits your business?
contrarian | If {problem}, don't cut your price yet. Ask a better question. | don't cut the price yet
question | Should you {decide}? Ask what it does to your worst month. | test your worst month
warning | {mistakes}, and your customers notice before you do. | customers notice first
callout | {tips}, for when you're the whole team. | when you're the team`,
  },
  marketing: {
    cues: `marketing, review, booking, referral, signup, download, listener, member, donor, patient, clients, customers,
      brand, audience, followers, content, ads, leads, sales, conversion, engagement, subscribers, views, algorithm,
      funnel, creator, influencer, traffic, posts, emails`,
    patterns: `
how_to | How to {do} without sounding like everyone else in the feed. | don't sound like everyone
question | [Is|Are] {topic} bringing you customers, or just keeping you busy? | customers or busywork?
contrarian | Look at {topic} from your customer's side before you spend any more on [it|them]. | see the customer's side
comparison | {pair}? Follow each one all the way to a paying customer. | follow it to the sale
contrarian | If {problem}, don't blame the algorithm until you've checked your opening. | check your opening
list | {mistakes} that are easy to blame on the algorithm. | it's not the algorithm
callout | {tips}, with no ad budget required. | no ad budget needed`,
  },
  work: {
    cues: `job, staff, direct report, new hire, interview, intern, career, boss, manager, coworker, colleague, office,
      workplace, employee, team, leader, recruiter, corporate, remote, HR, at work, executive, candidate, stakeholder`,
    patterns: `
how_to | How to {do} without making things awkward at work. | without the awkwardness
curiosity_gap | The unwritten rules of {topic}, written down. | the unwritten rules
comparison | {vs}: picture an ordinary Tuesday in each before you choose. | picture an ordinary Tuesday
curiosity_gap | If {problem}, there may be feedback nobody's giving you. | the feedback you're missing
question | Should you {decide}? Picture the Monday after. | picture the Monday after
warning | {mistakes}, and nobody at work will point them out. | nobody will tell you
callout | {tips} that you can use before Friday. | use them this week`,
  },
  engineering: {
    cues: `code, rate limiting, idempotency, webhook, schema, indexing, compiler, linter, ORM, embeddings,
      authentication, concurrency, dependency, type safety, API, coding, developer, software, programming, database,
      server, backend, frontend, deploy, production, cloud, engineer, devops, latency, bug, query, queries, framework`,
    patterns: `
comparison | {topic} in the docs vs {topic} in production. | docs vs production
how_to | How to {do} without leaving a mess for whoever's on call. | spare whoever's on call
question | {pair}: which one do you want to be debugging in the middle of the night? | which would you debug?
contrarian | Skip the benchmarks. {vs} comes down to who has to maintain it. | who maintains it?
contrarian | If {problem}, measure before you rewrite anything. | measure first
question | Should you {decide}? First name the problem it solves. | name the problem first
warning | {mistakes} that sail straight through code review. | they pass code review`,
  },
  tech: {
    cues: "tech, gadget, computer, wifi, Wi-Fi, digital, internet, battery, Bluetooth, Mac",
    patterns: `
how_to | {topic}, explained for people who just want things to work. | just make it work
comparison | {vs}: forget the spec sheet. Which is less annoying to live with? | which annoys you less?
warning | If {problem}, don't buy anything new until you've checked this. | don't replace it yet`,
  },
  home: {
    cues: `house, apartment, bedroom, bathroom, basement, attic, floor, DIY, homeowner, renter, furniture, decor,
      shower, sink, faucet, drain, paint, carpet, pipe, ceiling`,
    patterns: `
how_to | How to {do}, even if you've never thought of yourself as handy. | no handiness required
comparison | {pair}? Think about living with it, long after the install. | think past the install
question | {pair}: which one will you resent cleaning? | which will you resent?
list | If {problem}, check these things before you pay anyone. | check before you pay
warning | {mistakes}, from a quick fix to calling a pro. | quick fix to costly
callout | {tips} that won't eat your weekend. | keep your weekend`,
  },
  garden: {
    cues: `garden, irrigation, crop, companion planting, no-dig, xeriscaping, cold frame, aeration, overseeding,
      trellis, peat, planter, hedge, bulbs, sod, turf, clover, soil, plant, seeds, seedling, yard, backyard, balcony,
      harvest, leaves, watering, flowers, tree, shrub, perennials`,
    patterns: `
curiosity_gap | What the plant label doesn't tell you about {topic}. | not on the label
comparison | {pair}? Choose for the gardener you are in late summer. | choose for late summer
contrarian | If {problem}, put the watering can down and look first. | look before you water
mistake | {mistakes}, all made with the best of intentions. | made with love`,
  },
  cars: {
    cues: "car, driving, driver, engine, dealership, mechanic, vehicle, mileage",
    patterns: `
how_to | {topic}, explained so you can stop nodding blankly at your mechanic. | understand your mechanic
how_to | How to {do} when you're not a car person. | for non-car people
comparison | {pair}? Compare what they cost to keep, then what they cost to buy. | the cost to keep
warning | If {problem}, know what to ask before you hand over the keys. | before the mechanic
list | {mistakes}, and what each one does to the bill. | what each one costs`,
  },
  parenting: {
    cues: `baby, babies, toddler, newborn, kid, child, children, teen, teenager, parenting, new parent, new mom,
      new dad, pregnant, postpartum, preschooler, diaper, son, daughter`,
    patterns: `
how_to | How to {do} without anyone ending up in tears, including you. | no tears, yours included
reassurance | {topic} not going like the books said? Your kid didn't read them. | kids don't read the books
callout | If everyone in your family has an opinion on {topic}, here's how to find your own. | find your own answer
question | {pair}: which one can you manage half asleep, with one hand? | the half-asleep test
reassurance | {pair}? You're a good parent either way. Here's how to pick. | good parent either way
reassurance | If {problem}, it doesn't mean you did something wrong. | it's not your fault
contrarian | Should you {decide}? Start with your own kid, not the group chat. | start with your kid
reassurance | {mistakes}, made by loving, exhausted people. | loving and exhausted
callout | {tips}, for when you're running on no sleep. | for no-sleep days`,
  },
  pets: {
    cues: "dog, puppy, cat, kitten, pet, vet, leash, litter, aquarium, horse",
    patterns: `
list | What to ask your vet about {topic} before you ask the internet. | ask your vet this
question | {pair}: are you choosing for your pet, or for you? | for them or you?
contrarian | If {problem}, it isn't spite. Work out what it's getting them. | it isn't spite
mistake | {mistakes}, all made out of love. | made out of love`,
  },
  relationships: {
    cues: `dating, relationship, partner, marriage, friend, friendship, boyfriend, girlfriend, husband, wife, couple,
      in-laws, roommate, neighbor`,
    patterns: `
how_to | How to {do} without rehearsing it in the shower for a week. | stop rehearsing it
curiosity_gap | The conversation about {topic} that's easier to have early. | have this talk early
question | Should you {decide}? What would you tell your best friend? | take your own advice
contrarian | If {problem}, stop guessing and ask this instead. | stop guessing, ask`,
  },
  study: {
    cues: "study, test, quiz, studying, student, college, university, exam, grades, school, semester, campus",
    patterns: `
comparison | {pair}? Choose for where you want to be afterward. | choose for what's next
mistake | {mistakes} that feel exactly like hard work. | they feel like work
callout | {tips}, for when the deadline is closer than you'd like. | deadline close?`,
  },
  teaching: {
    cues: "classroom, teacher, teaching, teach, curriculum, homeschool, grading",
    patterns: `
comparison | {topic} in the lesson plan vs {topic} on a Friday afternoon. | the plan vs Friday
callout | {tips} that won't add to your Sunday night. | no extra prep`,
  },
  travel: {
    cues: "travel, traveling, travelling, trip, flight, airport, airline, hotel, vacation, abroad, tourist, passport",
    patterns: `
how_to | How to {do} without needing a vacation afterward. | come home rested
curiosity_gap | What to sort out about {topic} while you're still at home. | sort this out first
comparison | {pair}? It depends on what you want your mornings to look like. | picture your mornings
warning | {mistakes}, and you make most of them before you leave home. | made before you leave`,
  },
  creative: {
    cues: "art, artist, design, designer, photo, music, song, writer, novel, craft, sketch, yarn, font",
    patterns: `
how_to | How to {do}, minus the gatekeeping. | minus the gatekeeping
comparison | {pair}? Pick the one that gets you making things more often. | which gets you making?
contrarian | If {problem}, don't blame your gear yet. | don't blame the gear
list | {mistakes} that quietly say "beginner." | beginner giveaways`,
  },
  mind: {
    cues: `productivity, consistency, multitasking, routine, focus, motivation, habit, mindset, discipline, stress,
      confidence, goals, procrastinate, willpower, happiness, lazy`,
    patterns: `
how_to | How to {do} on the days you don't feel like it. | for the off days
question | Is reading about {topic} your favorite way to avoid dealing with [it|them]? | reading or avoiding?
reassurance | If {problem}, "lazy" is the least useful explanation. | it's not laziness
callout | {tips}, for the days you don't feel like it. | for the off days`,
  },
} as const satisfies Record<string, Field>;

export type FieldId = keyof typeof FIELDS;
