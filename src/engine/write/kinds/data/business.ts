import type { Kind } from "../kind.ts";

const BUSINESS_LINES = `
warning | Don't order the logo yet. To {do}, get one stranger to pay you. | get paid before the logo
contrarian | You don't need a brilliant idea to {do}. You need a customer. | a customer beats an idea
how_to | How to {do} without betting everything on it. | start without betting everything
mistake | When you {do}, the fun tasks are the ones that don't matter yet. | skip the fun tasks
question | Want to {do}? Who's already paying someone else for this? | who's already paying?
curiosity_gap | The part of running {one} that makes the money is rarely the part people film. | where the money's made
mistake | Being the cheapest is the most exhausting way to run {one}. | cheapest is the hardest way
list | Here are the costs of running {one} that never make it into the daydream. | the costs nobody pictures
warning | Before you design a logo for your {unit}, find out who will pay. | get paid before the logo
question | Your {unit} can be busy every day and still lose money. Would you know? | busy or profitable?
challenge | Work out what your {unit} pays you per hour. Count all the hours. | your real hourly rate
callout | If you daydream about starting {one}, run these numbers first. | run the numbers first
how_to | How to test the idea for {one} before you bet everything on it. | test the idea first`;

const METRIC_LINES = `
mistake | An average can hide the real story on {x}. | averages hide the story
question | If your {unit} changed tomorrow, could anyone on your team say why? | could you explain a change?
warning | {x} can look fine on a slide and still be hiding bad news. | good numbers hide trouble
challenge | Ask two people on your team how you measure {x}. Do the answers match? | does everyone measure it alike?
contrarian | A dashboard can't tell you the whole story on {x}. Go and ask people. | look past the dashboard
how_to | How to go from reporting on {x} to doing something about [it|them]. | from reporting to acting`;

export const BUSINESS: readonly Kind[] = [
  {
    field: "business",
    verbs: "start, run, open, launch, own, grow, build, buy",
    actions: "start a business, start your own, go into business",
    countable: `business, startup, car wash, gym franchise, dental practice, law firm, yoga studio, photography studio,
      daycare center, subscription box, bed and breakfast, barbershop, salon, agency, franchise, laundromat,
      marketing agency, design agency, creative agency, vending machine, side hustle, side project, online store,
      boutique, brewery, clothing brand, private practice, Etsy shop, pub, wine bar, bookstore, bookshop, flower shop,
      gift shop, sticker shop, print shop, auto shop, repair shop, tattoo shop, pet store, med spa, day spa,
      nail studio, pilates studio, dance studio, clinic, storage facility, flower farm, photo booth, lemonade stand,
      ATM route, vending route, consultancy, coaching practice, therapy practice, solo practice, online shop,
      Shopify store, skincare brand, micro SaaS, side gig, side business, ~shop, ~store, ~studio, dog daycare business,
      car rental business, printing business, sign shop, machine shop, bike shop, toy store, record store, game store,
      hardware store, convenience store, liquor store, gas station, garden center, plant nursery, plant shop, winery,
      distillery, roastery, taproom, escape room business, climbing gym, martial arts school, music school,
      tutoring center, driving school, wedding venue business, event venue, RV park, glamping site, motel,
      boutique hotel, coworking space, recording studio, tattoo studio, lash studio, salon suite, veterinary practice,
      accounting firm, bookkeeping firm, staffing agency, recruiting firm, MSP, dev shop, productized service,
      newsletter business, jewelry brand, candle brand, coffee brand, DTC brand, merch line, software company,
      small business, dog grooming business, bike repair shop, farm shop, yarn shop, laundry business, mobile business`,
    patterns: BUSINESS_LINES,
  },
  {
    field: "business",
    verbs: "start, run, grow",
    countable: `cleaning business, pressure washing business, lawn care business, landscaping business,
      detailing business, handyman business, plumbing business, HVAC business, roofing business, painting business,
      contracting business, construction business, grooming business, moving business, roofing company,
      cleaning company, construction company, service business, home service business, junk removal business,
      window cleaning business`,
    uncountable: `junk removal, mobile detailing, dog walking, pet sitting, snow removal, pool service, mobile grooming,
      tree service`,
    patterns: `
mistake | Running {one}? A price that leaves out the driving is losing you money. | charge for the driving
question | Running {one}, booked solid and still broke? Look at your prices. | booked solid, still broke?
curiosity_gap | With {one}, your next customer may live next door to your last one. | knock next door
contrarian | Don't buy a pile of gear for {one} until the jobs are booked. | jobs first, gear later
bold_claim | The cheapest marketing for {one} is picking up the phone. | answer the phone`,
  },
  {
    field: "business",
    verbs: "start, run, open, own, launch",
    countable: `food truck, food cart, coffee cart, food stall, restaurant, cafe, coffee shop, bakery, pizzeria,
      food trailer, ghost kitchen, micro bakery, home bakery, cottage bakery, juice bar, ice cream shop,
      catering business, food business, baking business, cat cafe`,
    family: BUSINESS_LINES,
    patterns: `
myth | {one} can sell out every day and still lose money. | sold out, still losing money
question | Do you know what your best seller really costs your {unit} to make? | cost your best seller
contrarian | A shorter menu can be the best thing for {one}. | cut the menu
warning | Great food won't save {one} from bad math. | great food, bad math`,
  },
  {
    field: "business",
    verbs: "start, get into",
    actions: "freelance, go freelance, start freelancing",
    uncountable: "freelancing, freelance writing, consulting, ghostwriting, self-employment, solopreneurship",
    family: BUSINESS_LINES,
    patterns: `
how_to | How to {do} without spending every month in a panic. | skip the monthly panic
curiosity_gap | The hardest part of {doing} is finding work while you're busy doing work. | pitch while you're busy
question | Ready to {do}? How many slow months could you survive? | how many slow months?
relatable | You got into {topic} to escape your boss, and now you have several. | now you have several bosses
mistake | In {topic}, the time to look for clients is when you're too busy to. | pitch while you're busy
warning | Your old hourly wage is a terrible guide to pricing in {topic}. | don't charge your old wage
warning | Before you {do}, get one client while you still have a paycheck. | one client before quitting
mistake | When you {do}, your old hourly wage is the wrong price. | don't charge your old wage`,
  },
  {
    field: "business",
    verbs: "raise, get, write, build, find",
    actions: "raise capital, pitch investors",
    countable: "pitch deck, seed round, business plan, MVP, product launch, Series A, investor pitch, pre-seed round",
    uncountable: `venture capital, bootstrapping, product-market fit, angel investors, startup funding, seed funding,
      startup ideas, business ideas, startup fundraising, raising capital`,
    patterns: `
how_to | How to {do} when you don't know a single person with money. | no network needed
warning | Before you {do}, know exactly what the money is for. | know what it's for
contrarian | Famous startups are a terrible guide to {topic}. You only hear from survivors. | you only hear from survivors
curiosity_gap | Everyone announces the win. Here's the messy truth about {topic}. | what announcements leave out
challenge | Before you worry about {topic}, can you say what you do in one sentence? | say it in one sentence
mistake | With {topic}, "this is really interesting" is the easiest no to mistake for a yes. | "interesting" isn't a yes`,
  },
  {
    field: "business",
    unchosen: true,
    verbs: "reduce, improve, increase, track, measure, lower, calculate, boost, manage",
    uncountable: `retention, profit margins, margins, revenue, profit, conversion rate, open rates, click-through rate,
      bounce rate, attribution, customer acquisition cost, lifetime value, unit economics, EBITDA, break-even point,
      cost per lead, average order value, time to hire, burn rate, food cost, labor cost, overhead, inventory turnover,
      sales pipeline, win rate, gross margin, utilization, NPS, CAC, LTV, ARR, MRR, ROAS, net revenue retention,
      payback period, activation rate, sales cycle, deal size, close rate, pipeline coverage, customer satisfaction,
      CSAT, cost per click, cost of goods, COGS, runway, no-show rate, occupancy rate, return rate, engagement rate,
      watch time, email deliverability, deliverability, employee turnover, attrition, ROI, time to value, metrics,
      shrinkage, ~metrics, ~rate, ~margins, ~KPIs, brand loyalty, sales forecasts, forecast accuracy,
      net promoter score, days sales outstanding, revenue per employee, first response time, fill rate, brand awareness,
      refund rate`,
    patterns: METRIC_LINES,
  },
  {
    field: "business",
    unchosen: true,
    verbs: "reduce, improve, lower, prevent, fix",
    uncountable: `churn, customer retention, user retention, client retention, customer success, renewals,
      customer loyalty, churn rate`,
    family: METRIC_LINES,
    patterns: `
bold_claim | Customers can check out long before they cancel. That's where {topic} [is|are] decided. | they leave before canceling
warning | For {topic}, worry less about the customer who complains and more about the quiet one. | watch the quiet customer
contrarian | A discount at the exit won't fix {topic}. Look at their first week. | look at week one`,
  },
  {
    field: "business",
    unchosen: true,
    verbs: "manage, improve, fix, forecast",
    actions: "get paid on time, get paid faster, chase invoices, chase unpaid, get clients to pay",
    uncountable: `cash flow, working capital, accounts receivable, unpaid invoices, late invoices, payment terms,
      late payments, net 30, net terms`,
    patterns: `
mistake | If you want to {do}, stop sending the invoice a week late. | invoice the same day
reassurance | You're not being rude when you {do}. You did the work. | asking isn't rude
question | Trying to {do}? How easy have you made it to pay you? | make paying easy
bold_claim | Get {topic} wrong and you can be profitable and still miss payroll. | profitable and still broke
contrarian | Selling more won't always fix a problem with {topic}. It can make things tighter. | more sales won't fix it
challenge | If nobody paid you next month, how long would you last? Let's talk {topic}. | how long would you last?
relatable | You didn't start a business to lie awake over {topic}. | lying awake over money
mistake | If you're not watching {topic}, you may be your customers' free bank. | you're their free bank
how_to | How to {do} without writing "just checking in" ever again. | no more "just checking in"
contrarian | The time to make sure you {do} is before the work starts. | settle it before starting`,
  },
  {
    field: "business",
    verbs: "manage, improve, handle, set up",
    uncountable: `shipping, fulfillment, order fulfillment, warehousing, inventory, inventory management, stock control,
      purchase orders, procurement, sourcing, product sourcing, suppliers, supplier management, vendor management,
      wholesale accounts, minimum order quantities, lead times, staff scheduling, shift scheduling, dispatching,
      route planning, last-mile delivery, logistics, supply chain management, demand planning, quality control,
      change orders, appointment scheduling, client intake, customer onboarding, client onboarding, returns management,
      3PL, custom orders, bulk orders, rush orders, preorder management, order packing, shipping labels,
      international shipping, customs paperwork, cold chain, cycle counts, stocktaking, safety stock, SKUs, barcoding,
      kitting, job scheduling, crew scheduling, fleet management, equipment maintenance, punch lists, submittals,
      permitting, subcontracting, booking systems, table turnover, prep lists, portion costing, menu engineering,
      tip pooling, loss prevention, merchandising, visual merchandising, front desk operations, patient intake,
      prior authorizations, insurance billing, claims processing`,
    patterns: `
bold_claim | Nobody notices {topic} until something goes wrong, and then everybody does. | invisible until it breaks
question | If the one person who handles your {unit} took a month off, what would happen? | what if they left?
curiosity_gap | Your margin can leak out through {topic} a little at a time. | where your margin leaks
contrarian | New software won't fix {topic}. Write down what really happens first. | map it before buying software
mistake | The way you handle {topic} worked when you were small. That's the trap. | it worked when small`,
  },
  {
    field: "business",
    verbs: "start, try, get into",
    uncountable: `side income, passive income, gig work, rideshare driving, delivery driving, indie hacking,
      franchising, wholesaling, private label, retail arbitrage, reselling, dropshipping, print on demand,
      affiliate marketing, house flipping, furniture flipping, Amazon FBA, party rentals, dumpster rentals,
      car flipping, sneaker reselling, land flipping, rental arbitrage`,
    patterns: `
myth | Those income screenshots from {topic} never show the costs. | screenshots hide the costs
challenge | Work out what {topic} [pays|pay] per hour. Count all the hours. | your real hourly rate
question | If {topic} [is|are] so easy, why is everyone selling a course on it? | why sell a course?
warning | Don't quit your job for {topic} until you've seen a slow month. | see a slow month first
curiosity_gap | Doing well at {topic} takes a boring skill that never makes the video. | the boring skill that pays
how_to | How to test {topic} without betting your savings. | test it cheaply first
list | These are the costs of {topic} that nobody puts in the video. | the costs nobody films`,
  },
  {
    field: "business",
    unchosen: true,
    verbs: "send, write",
    countable: "invoice",
    uncountable: "invoicing",
    patterns: `
mistake | The later you send {one}, the later you get paid. | send it the same day
question | Does your {unit} make it easy to pay you, or easy to put off? | easy to pay?
relatable | You did the work in a day and you've been avoiding the {unit} for a week. | avoiding it all week
contrarian | "Due on receipt" is easy to ignore. Put a date on your {unit}. | put a date on it
how_to | How to follow up on {one} without apologizing. | follow up, don't apologize`,
  },
];
