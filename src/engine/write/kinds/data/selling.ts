import type { Kind } from "../kind.ts";
import { SELLER_PARTS } from "./parts.ts";

const OUTREACH_LINES = `
mistake | The biggest mistake with {many} is talking about yourself first. | open with them, not you
curiosity_gap | With {many}, saying less can get you further. | try saying less
question | Struggling with {many}? Ask what the buyer is really thinking. | what's the buyer thinking?
mistake | When you {do}, talking about yourself first is how you lose them. | open with them
how_to | How to {do} without sounding like a script. | don't sound scripted
contrarian | You don't need a better pitch to {do}. You need a better question. | questions beat pitches
curiosity_gap | When you {do}, make it about them and not about you. | make it about them
question | Before you {do}, can you say why they should care today? | why should they care?
how_to | How to approach {topic} without sounding like a script. | don't sound scripted
callout | If {topic} [makes|make] you feel pushy, you may be asking for too much too soon. | asking too much, too soon?`;

export const SELLING: readonly Kind[] = [
  {
    field: "business",
    verbs: "sell at, do, set up, prepare for",
    countable: `market stall, market booth, craft booth, craft fair, vendor market, pop-up shop, farm stand,
      farmers market booth, vendor booth, craft show, artist alley`,
    patterns: `
mistake | If people have to ask your prices at {one}, a lot of them just won't. | show your prices
question | Why does everyone at {one} say "so cute" and keep walking? | "so cute," then they leave
curiosity_gap | At {one}, shoppers decide from across the aisle. Here's what they see. | seen from across the aisle
contrarian | Put less on the table at your next {unit} and see what happens. | put less on the table
challenge | Take out the fee, the gas and your Saturday. What did your {unit} really make? | what did you really make?`,
  },
  {
    field: "business",
    verbs: "set, raise, fix",
    actions: `price, raise your prices, raise prices, raise your rates, set your rates, set prices, charge more,
      charge for, charge what, quote a job, bid a job, estimate a job, charge clients`,
    uncountable: `pricing, pricing strategy, price increases, tiered pricing, hourly billing, value-based pricing,
      usage-based pricing, day rates, quoting, markup, undercharging, menu pricing, bidding jobs, monthly retainers,
      freelance rates, hourly rates, job estimates`,
    patterns: `
question | With {topic}, are you doing the math or just picking a number that feels polite? | calculated, or just polite?
mistake | Copy your competitors on {topic} and you're trusting that they did the math. | did they do the math?
contrarian | Stop asking what you'd pay when you {do}. You're not your customer. | you're not your customer
bold_claim | If nobody ever pushes back on your price, rethink {topic}. | no pushback? rethink your price
how_to | How to {do} without a paragraph of apology. | name your price, don't apologize
mistake | If you {do} by copying competitors, you're trusting that they did the math. | don't just copy competitors' prices
warning | Before you {do}, make sure you've counted every cost. | count every cost
challenge | The hard part of {topic} is saying the number and then staying quiet. | state your price, then stop
callout | Fully booked and still short on cash? Look at {topic}. | fully booked but broke?`,
  },
  {
    field: "marketing",
    verbs: "write, send, do, make, run, improve",
    actions: `cold call, cold email, prospect, sell to, close more, close deals, close a deal, handle objections,
      upsell, follow up with leads, follow up with prospects, follow up on a quote`,
    countable: "cold call, sales call, discovery call, sales pitch, sales demo, product demo, sales follow-up",
    uncountable: `cold calling, B2B sales, door-to-door sales, cold outreach, outreach, prospecting, outbound, sales,
      objection handling, lead generation, social selling, LinkedIn outreach, sales prospecting, appointment setting,
      sales scripts, enterprise sales, SaaS sales, car sales, upselling, cross-selling, sales objections,
      founder-led sales, cold emailing, door knocking, closing deals, consultative selling, sales outreach,
      insurance sales, phone sales`,
    patterns: OUTREACH_LINES,
  },
  {
    field: "marketing",
    verbs: "write, send",
    countable: "cold email, cold DM, sales email, connection request",
    family: OUTREACH_LINES,
    patterns: `
contrarian | Your {unit} may be too long. Cut it until it fits on a phone screen. | fit it on one screen
challenge | Be honest: would you open your own {unit} on a busy Monday? | would you open yours?
mistake | If your {unit} is about you, don't be surprised when nobody replies. | make it about them`,
  },
  {
    field: "business",
    verbs: "improve, handle, deliver",
    actions: `handle complaints, handle angry, deal with angry, respond to negative, respond to bad, respond to a bad,
      respond to a negative`,
    uncountable: "customer service, customer support, customer experience, client experience, client communication",
    patterns: `
curiosity_gap | When you {do}, your real audience is the next customer. | the next customer is reading
contrarian | To {do}, drop "sorry for any inconvenience" and say what you'll do. | say what you'll do
question | Can you {do} without getting defensive? Start with this sentence. | without getting defensive
mistake | "Sorry for any inconvenience" is the laziest sentence in {topic}. | retire that apology
challenge | Contact your own business as a customer. You'll rethink {topic} by lunch. | be your own customer
contrarian | A script won't save you with {topic}. Permission to fix things will. | permission beats a script
question | Who else is watching how you handle {topic}? Your next customer. | your next customer is watching
how_to | How to {do} without groveling or picking a fight. | no groveling, no fighting
mistake | When you {do}, your first draft is the one to delete. | delete the first draft
bold_claim | With {topic}, people remember your reply longer than the problem. | they remember the reply`,
  },
  {
    field: "business",
    verbs: "sell on, start on",
    actions: "sell, resell, flip furniture, flip cars, flip houses, flip thrift",
    names: `Etsy, eBay, Shopify, Depop, Vinted, Poshmark, Upwork, Fiverr, Facebook Marketplace, TikTok Shop, Gumroad,
      Mercari, Whatnot, Redbubble, Printful, Printify, Faire, Amazon KDP, Teachers Pay Teachers, StockX`,
    parts: SELLER_PARTS,
    patterns: `
question | With {topic}, what do you really keep after the fees and your time? | what's left after fees?
mistake | With {topic}, cutting the price is the last thing to try. | don't cut the price first
curiosity_gap | When you {do}, the first impression does most of the work. | first impressions sell
question | You can {do} and still lose money. Do you know your real profit? | know your real profit?
myth | The success stories from {topic} tend to leave out the fees. | what success stories omit
mistake | Trying to {do}? Check everything else before you cut the price. | don't cut the price first
callout | If you want to {do}, start with what makes a buyer hesitate. | why buyers hesitate
challenge | Look at {topic} as the buyer. Would you pick you? | would you buy from you?
callout | Lots of effort and nothing to show for it? Rethink how you approach {topic}. | all effort, no results?
how_to | How to {do} without racing everyone to the lowest price. | sell without being the cheapest`,
  },
  {
    field: "business",
    verbs: "do, run, start, improve",
    actions: "fundraise, raise funds, ask for donations, get donations, get more donors",
    countable: "crowdfunding campaign, Kickstarter campaign, capital campaign, donation page, fundraising appeal",
    uncountable: `fundraising, crowdfunding, Kickstarter, donor retention, donor relations, major gifts,
      monthly giving`,
    patterns: `
mistake | When you {do}, hinting isn't asking. | hinting isn't asking
contrarian | You don't need statistics to {do}. You need one person's story. | one story beats statistics
question | If supporters only hear from you when you need money, how's your {unit} going? | only when you need money?
question | Trying to {do}? When did you last say thank you without asking for more? | say thank you first
curiosity_gap | Success in {topic} is decided long before anyone's asked for money. | decided before the ask
bold_claim | In {topic}, one person's story beats a page of statistics. | one story beats statistics
mistake | The biggest mistake in {topic} is never quite making the ask. | make the ask
contrarian | Strangers won't rescue your {unit}. Start with people who know you. | start with who knows you
how_to | How to {do} without apologizing for asking. | ask without apologizing`,
  },
  {
    field: "business",
    verbs: "offer, use, run",
    uncountable: "discounts, discounting, free trials, freemium, promo codes, flash sales, free shipping",
    patterns: `
warning | {topic} can teach your customers never to pay full price. | training them to wait
question | [Is|Are] {topic} winning you new customers, or just paying the ones you already had? | new customers, or old ones?
challenge | Do the math on {topic}. How much more do you have to sell just to break even? | do the break-even math
contrarian | If people won't buy, {topic} may be hiding the real reason. | hiding the real problem
how_to | How to use {topic} without making your work look cheap. | without looking cheap`,
  },
  {
    field: "business",
    verbs: "do, run",
    actions: `interview customers, talk to customers, talk to users, validate an idea, validate your idea,
      validate a business, validate a startup, validate a product`,
    uncountable: `user research, usability testing, user interviews, customer interviews, customer discovery,
      customer feedback, market research, customer research, product discovery, beta testing, idea validation,
      customer surveys`,
    patterns: `
mistake | "Would you use this?" is the most useless question in {topic}. | never ask "would you?"
bold_claim | In {topic}, what people did last week beats anything they say they'll do. | ask about last week
warning | People may fib to you in {topic}, just to be nice. | they're being nice
question | With {topic}, are you looking for the truth, or for permission? | truth, or permission?
contrarian | Talk less. It's the cheapest way to get more out of {topic}. | talk less
mistake | When you {do}, compliments are the most dangerous answer. | beware the compliments
contrarian | Don't ask your friends when you {do}. They like you too much. | don't ask your friends
how_to | How to {do} without leading people to the answer you want. | don't lead the witness`,
  },
];
