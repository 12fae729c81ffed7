/** A walk of life. Its lines bring that life's scenes to a topic whose own kind is unknown. */
export interface Field {
  /** Words that point to it, besides the terms of its kinds. */
  cues: string;
  patterns: string;
}

export const FIELDS = {
  food: {
    cues: "cook, cooking, bake, baking, kitchen, dinner, lunch, breakfast, meal, recipe, food, flavor, oven, grill, snack, vegan, vegetarian",
    patterns: `
how_to | How to {do} without dirtying every pan you own. | fewer dirty pans
callout | If you can follow a recipe but {topic} still [trips|trip] you up, start here. | what recipes leave out
curiosity_gap | What recipes assume you already know about {topic}. | what recipes assume
question | Could you {do} on a weeknight, tired and already hungry? | the weeknight test
comparison | {pair}? Taste them side by side before you pick a team. | taste before you pick
question | {pair}: could you tell the difference with your eyes closed? | the eyes-closed test`,
  },
  fitness: {
    cues: "gym, workout, muscle, lifting, strength, fitness, runner, exercise, abs, glutes, reps, athlete, hypertrophy, endurance, marathon, 5k, 10k",
    patterns: `
warning | Before you take advice on {topic} from the loudest person at the gym, hear this. | ignore the loudest lifter
how_to | How to {do} without building your whole life around it. | keep your life too
question | Working hard at {doing} and seeing nothing? Check this before you add more. | check before adding more
contrarian | You don't need more motivation to {do}. You need a plan for your worst week. | plan for your worst week
question | {pair}: which one will you still be doing when the motivation's gone? | which will you stick with?`,
  },
  health: {
    cues: "health, doctor, sleep, blood, hormone, gut, diet, nutrition, calories, weight, posture, teeth, immune, metabolism, cortisol, dentist",
    patterns: `
list | The questions about {topic} worth bringing to your next appointment. | bring these questions
myth | {topic}: what's solid, what's shaky, and what's just selling you something. | solid, shaky or selling?
how_to | How to {do} without overhauling your entire life. | no life overhaul
warning | Be wary of advice on {topic} that ends with a discount code. | beware the discount code
question | {pair}: which one fits your body, and which just has better marketing? | fit vs marketing`,
  },
  beauty: {
    cues: "skin, hair, makeup, beauty, nails, curls, lashes, brows, beard, pores, salon",
    patterns: `
how_to | How to {do} with what's already in your bathroom. | use what you own
contrarian | Before you buy one more product for {topic}, look at your technique. | technique before products
comparison | {topic} with a ring light vs {topic} in your bathroom mirror. | ring light vs real life
question | {pair}: which one still looks good at the end of a long day? | the long-day test`,
  },
  style: {
    cues: "outfit, fashion, clothes, clothing, closet, wear, menswear, streetwear",
    patterns: `
how_to | How to {do} with clothes you already own. | shop your own closet
callout | Full closet, nothing to wear? Let's talk about {topic}. | nothing to wear?
question | {pair}: which one will you really reach for on a rushed morning? | which will you wear?`,
  },
  money: {
    cues: "money, tax, invest, investing, investor, retirement, retire, credit, savings, income, finance, wealth, bank, interest, paycheck, rent, renting, buying, leasing, bills, inflation, frugal",
    patterns: `
how_to | {topic}, explained for people who change the subject when money comes up. | money talk, minus the dread
how_to | How to {do} on the paycheck you have now. | on your current paycheck
warning | Before you take advice on {topic}, ask how that person gets paid. | how are they paid?
challenge | Run your own numbers on {topic} before you trust anyone's rule of thumb. | run your own numbers
comparison | {vs}: run the numbers for a bad year before you choose. | run the bad-year numbers
warning | {pair}? The one that's cheaper today may not be cheaper in the end. | cheaper today, or overall?`,
  },
  business: {
    cues: "business, startup, founder, customer, client, revenue, profit, pricing, freelance, freelancer, freelancing, entrepreneur, ecommerce, SaaS, B2B, churn, invoice, shop, store, supplier, inventory",
    patterns: `
how_to | How to {do} when you're also the one doing everything else. | when you do everything
question | What [is|are] {topic} really doing for your bottom line? | check the bottom line
warning | Be careful taking advice on {topic} from someone whose business is selling advice. | consider the source
comparison | {pair}? Decide based on the day something goes wrong. | plan for the bad day
question | {pair}: which fits the business you have, and which fits the one in your head? | which fits your business?`,
  },
  marketing: {
    cues: "marketing, brand, audience, followers, content, ads, leads, sales, conversion, engagement, subscribers, views, algorithm, funnel, creator, influencer, traffic",
    patterns: `
how_to | How to {do} without sounding like everyone else in the feed. | don't sound like everyone
question | [Is|Are] {topic} bringing you customers, or just keeping you busy? | customers or busywork?
contrarian | Look at {topic} from your customer's side before you spend any more on [it|them]. | see the customer's side
comparison | {pair}? Follow each one all the way to a paying customer. | follow it to the sale`,
  },
  work: {
    cues: "job, career, boss, manager, coworker, colleague, office, workplace, employee, team, leadership, hiring, recruiter, corporate, salary, promotion, remote, HR",
    patterns: `
comparison | What gets said about {topic} in the meeting vs what gets said afterward. | the meeting vs afterward
how_to | How to {do} without making Monday awkward. | without the awkward Monday
question | What would your team say about {topic} if it were really anonymous? | if it were anonymous
curiosity_gap | The unwritten rules of {topic}, written down. | the unwritten rules
comparison | {vs}: picture an ordinary Tuesday in each before you choose. | picture an ordinary Tuesday`,
  },
  engineering: {
    cues: "code, coding, developer, software, programming, database, server, backend, frontend, deploy, production, cloud, engineer, on-call, devops, latency, bug",
    patterns: `
comparison | {topic} in the docs vs {topic} in production. | docs vs production
how_to | How to {do} without leaving a mess for whoever's on call. | spare whoever's on call
question | Could you debug {topic} half asleep, with everyone waiting on you? | could you debug it?
question | {pair}: which one do you want to be debugging in the middle of the night? | which would you debug?
contrarian | Skip the benchmarks. {vs} comes down to who has to maintain it. | who maintains it?`,
  },
  tech: {
    cues: "tech, gadget, computer, wifi, password, privacy, digital, online, internet, battery, screen",
    patterns: `
how_to | {topic}, explained for the person who's the family tech support. | for family tech support
how_to | How to {do} without a single word of jargon. | no jargon needed
comparison | {vs}: forget the spec sheet. Which is less annoying to live with? | which annoys you less?`,
  },
  home: {
    cues: "home, house, apartment, room, bedroom, bathroom, basement, garage, wall, floor, DIY, laundry, homeowner, renter, landlord, plumbing, furniture, decor",
    patterns: `
how_to | How to {do} without losing your whole weekend. | keep your weekend
list | {topic}: what you can handle yourself, and when to call someone. | DIY or call someone?
warning | Before you spend a weekend on {topic}, spend a minute on this. | a minute before the weekend
comparison | {pair}? Think about living with it, long after the install. | think past the install`,
  },
  garden: {
    cues: "garden, soil, seeds, yard, backyard, balcony, weeds, harvest, leaves, watering",
    patterns: `
callout | If you think you just don't have a green thumb, start with {topic}. | no green thumb needed
curiosity_gap | What the plant label doesn't tell you about {topic}. | not on the label
how_to | How to {do} without another trip to the garden center. | skip the garden center
comparison | {pair}? Choose for the gardener you are in August. | choose for August`,
  },
  cars: {
    cues: "car, driving, driver, engine, dealership, mechanic, vehicle, mileage",
    patterns: `
how_to | {topic}, explained so you can stop nodding blankly at your mechanic. | understand your mechanic
how_to | How to {do} when you're not a car person. | for non-car people
comparison | {pair}? Compare what they cost to keep, then what they cost to buy. | the cost to keep`,
  },
  parenting: {
    cues: "baby, toddler, newborn, kid, child, children, teen, teenager, parent, parenting, mom, mum, dad, pregnancy, pregnant, postpartum, daycare, preschooler, diaper, motherhood",
    patterns: `
how_to | How to {do} on a day when nobody has slept. | for no-sleep days
reassurance | {topic} not going like the books said? Your kid didn't read them. | kids don't read the books
callout | If everyone in your family has an opinion on {topic}, here's how to find your own. | find your own answer
question | {pair}: which one can you manage half asleep, with one hand? | the half-asleep test
reassurance | {pair}? You're a good parent either way. Here's how to pick. | good parent either way`,
  },
  pets: {
    cues: "dog, puppy, cat, kitten, pet, vet, leash, litter, aquarium, horse",
    patterns: `
curiosity_gap | {topic} [makes|make] a lot more sense from your pet's point of view. | your pet's point of view
how_to | How to {do} without either of you losing patience. | patience on both ends
list | What to ask your vet about {topic} before you ask the internet. | ask your vet this
question | {pair}: are you choosing for your pet, or for you? | for them or you?`,
  },
  relationships: {
    cues: "dating, date, relationship, partner, marriage, friend, friendship, boyfriend, girlfriend, husband, wife, couple, in-laws, roommate",
    patterns: `
how_to | How to {do} without rehearsing it in the shower for a week. | stop rehearsing it
question | What would you tell your best friend about {topic}? Now, do you do that? | take your own advice
curiosity_gap | The conversation about {topic} that's easier to have early. | have this talk early`,
  },
  study: {
    cues: "study, studying, student, college, university, exam, grades, homework, school, semester, scholarship",
    patterns: `
how_to | How to {do} without pulling an all-nighter. | no all-nighter
curiosity_gap | What orientation should have told you about {topic}. | what orientation skipped
comparison | {pair}? Choose for where you want to be afterward. | choose for what's next`,
  },
  teaching: {
    cues: "classroom, teacher, teaching, lesson, curriculum, homeschool, grading",
    patterns: `
how_to | How to {do} without losing the back row. | keep the back row
comparison | {topic} in the lesson plan vs {topic} on a Friday afternoon. | the plan vs Friday
callout | If teacher training left you to figure out {topic} alone, start here. | what training skipped`,
  },
  travel: {
    cues: "travel, traveling, travelling, trip, flight, airport, hotel, vacation, abroad, itinerary, tourist, packing",
    patterns: `
how_to | How to {do} without needing a vacation afterward. | come home rested
curiosity_gap | What to sort out about {topic} while you're still at home. | sort this out first
comparison | {pair}? It depends on what you want your mornings to look like. | picture your mornings`,
  },
  creative: {
    cues: "art, artist, design, designer, photo, music, song, writer, novel, film, video, craft, paint, sketch",
    patterns: `
how_to | How to {do} when your taste is way ahead of your skills. | when taste outruns skill
contrarian | New gear won't fix {topic} for you. Looking closer might. | gear won't fix it
comparison | {pair}? Pick the one that gets you making things more often. | which gets you making?`,
  },
  mind: {
    cues: "productivity, focus, motivation, habit, mindset, discipline, stress, confidence, goals, routine",
    patterns: `
how_to | How to {do} on the days you don't feel like it. | for the off days
contrarian | You don't need a new personality to handle {topic}. You need a smaller first step. | a smaller first step
question | Is reading about {topic} your favorite way to avoid dealing with [it|them]? | reading or avoiding?`,
  },
} as const satisfies Record<string, Field>;

export type FieldId = keyof typeof FIELDS;
