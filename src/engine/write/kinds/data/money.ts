import type { Kind } from "../kind.ts";

export const MONEY: readonly Kind[] = [
  {
    field: "money",
    verbs: "open, use, start, max out, choose",
    countable: `Roth IRA, IRA, 401k, 401(k), 403b, HSA, FSA, ISA, SIPP, TFSA, RRSP, 529 plan, pension, savings account,
      brokerage account, checking account, retirement account, annuity, HYSA`,
    uncountable: "superannuation",
    patterns: `
question | You have {one}. Do you know what the money in it is doing? | what's your money doing?
mistake | Opening {one} feels like the finish line. It's the step after that counts. | opening is only step one
how_to | {many}, explained the way someone should have when you got your first paycheck. | explained for total beginners
warning | Before you put money in {one}, know the rules for getting it back out. | know the withdrawal rules first
callout | If "sort out {one}" has been on your list all year, let's do it now. | stop putting this off
challenge | Do you know what your {unit} costs you in fees? Log in and look. | find your fees
list | Who {one} is great for, and who should do something else first. | who it's really for
myth | Think you don't earn enough to bother with {one}? Check that before you wait. | think you earn too little?
comparison | Starting {one} now vs "when things settle down": what does waiting cost? | the cost of waiting
question | {pair}: which one should get your next dollar? | which to fund first?
comparison | {vs}: start with when you'll need the money, and how it's taxed. | compare access and tax`,
  },
  {
    field: "money",
    verbs: "buy, invest in, trade, pick, start",
    actions: "invest, start investing, build wealth, retire, day trade, trade options, trade stocks, trade crypto",
    countable: `index fund, dividend stock, municipal bond, corporate bond, government bond, treasury bond, Treasury,
      certificate of deposit, stablecoin, meme coin, robo-advisor, penny stock, individual stock, savings bond, I bond,
      target date fund, CD ladder, money market fund, mutual fund, ETF, REIT, bond, stock, dividend, rental property,
      portfolio, NFT`,
    uncountable: `investing, crypto, cryptocurrency, gold, real estate, day trading, options trading, trading, forex,
      the stock market, dollar cost averaging, treasury bills, Bitcoin, Ethereum, the S&P 500`,
    patterns: `
question | {topic} [is|are] easy to love on the way up. What's your plan for the way down? | have a plan for drops
warning | Before you {do}, decide what you'll do on the first terrible day. | plan for the drop
how_to | How to {do} without worrying about it every day. | skip the daily worry
contrarian | Want to {do}? Make it as boring as you can. | make it boring
challenge | Explain how you'd make money from {topic} in one sentence. Can't? Don't start yet. | understand before you invest
warning | Before you put a dollar into {topic}, find out who gets paid either way. | who profits either way?
mistake | With {topic}, a day of panic can undo years of patience. | panic can cost you years
myth | You hear about the wins with {topic}. What happened to everyone who went quiet? | you only hear from winners
callout | If {topic} [feels|feel] like a club you missed the intro to, here's the intro. | the intro you missed
contrarian | If {topic} [feels|feel] exciting, slow down. | feeling excited? slow down
list | {topic}: what you can control, and what you only think you can. | what you can control
how_to | How to approach {topic} without checking your phone every hour. | stop checking hourly
question | {pair}: which one could you hold through a terrible year? | which could you hold?`,
  },
  {
    field: "money",
    verbs: "get, take out, choose, use, apply for, refinance",
    countable: `mortgage, auto loan, payday loan, reverse mortgage, bridge loan, store card, loan, credit card,
      car lease, HELOC, line of credit, balance transfer, overdraft, payment plan`,
    uncountable: "refinancing, buy now pay later, financing, Klarna, Afterpay",
    patterns: `
warning | Before you sign for {one}, look past the monthly payment to the total. | look at the total
question | Do you know what your {unit} will cost by the time it's paid off? | know the total cost?
curiosity_gap | The most important line in the terms of {one} may be the one you skim. | don't skim the terms
mistake | Being approved for {one} and being able to afford it are different things. | approved doesn't mean affordable
how_to | How to compare {many} when every offer is built to look cheapest. | compare offers properly
challenge | What's the interest rate on your {unit}? No looking. | know your rate?
list | What to ask about {one} while they still want your business. | ask before you sign
myth | {many}: what helps you, and what just helps the lender? | helping you, or the lender?
comparison | {vs}: compare the total you'll repay, not the monthly payment. | compare total repayments`,
  },
  {
    field: "money",
    verbs: "buy, choose, get, pick",
    countable: "warranty, insurance policy, umbrella policy, health plan",
    uncountable: "insurance",
    patterns: `
question | You pay for {x}. Do you know what [it won't|they won't] cover? | what isn't covered?
warning | The worst time to read the fine print on {x} is the day you need [it|them]. | read the fine print now
how_to | How to read {x} backward, starting with the exclusions. | start with the exclusions
comparison | Cheap {bare} vs good coverage: know which you have before you need to claim. | cheap vs good coverage
mistake | Pick {x} on price alone and the surprise may come when you claim. | don't choose on price alone
callout | If your {unit} [renews|renew] every year without you looking, look this year. | look before it renews
list | What to ask about {x} before you say yes to anything. | ask before you agree
challenge | Could you say what you'd pay out of pocket with your {unit}? Go check. | know your out-of-pocket cost?`,
  },
  {
    field: "study",
    verbs: "fill out, file, complete, submit, apply for, get, win",
    countable: "scholarship, grant, bursary",
    uncountable: "financial aid, student aid, student finance",
    names: "the FAFSA, the CSS Profile, the Pell Grant",
    patterns: `
myth | Skipping {x} because you think you won't qualify? Check before you decide that. | don't rule yourself out
warning | With {x}, don't hit submit until you've checked the boring parts twice. | check before you submit
callout | If you're putting off {x} because of the forms, here's what to gather first. | what to gather first
question | What could waiting until the deadline on {x} cost you? | what waiting could cost
mistake | One wrong box on {x} can hold up your money. Know where to slow down. | one error can delay money
how_to | How to get through the forms for {x} without losing a whole weekend. | get the forms done faster
curiosity_gap | You sent in the forms for {x}. Here's what to watch for next. | what happens after you apply
relatable | You opened the form for {x}, read the first question, and closed the laptop. | gave up at question one?`,
  },
  {
    verbs: "apply for, get, renew, fill out, file, submit, register, write, make",
    actions: "apply for, renew, register, file for, fill out",
    countable: `visa, work permit, loan application, visa application, ESTA, name change, building permit, 1040,
      FOIA request, passport, permit, license, licence, application, green card, trademark, patent, tax return,
      insurance claim`,
    uncountable: "citizenship, probate, paperwork, small claims court, Global Entry, TSA PreCheck, the Common App",
    patterns: `
warning | With {topic}, one skimmed detail can send you back to the start. | one missed detail means restarting
warning | Before you {do}, gather every document. Halfway through is a bad time to go looking. | gather your documents first
how_to | How to {do} and only have to do it once. | get it right first time
list | {topic}: what to gather before you open a single form. | what to gather first
callout | If you've been putting off {topic} because of the paperwork, do just the first step. | take just the first step
question | How early should you start on {topic}? Work backward from the deadline. | work back from the deadline
how_to | {topic}, translated from official language into English. | in plain English
mistake | With {topic}, rushing the forms can be what slows everything down. | rushing can cause delays
relatable | You went to the official site about {topic} and left with more questions. | official site left you confused?`,
  },
  {
    field: "money",
    verbs: "file, do, pay, lower, reduce, claim",
    countable: "tax deduction, tax credit, tax bracket, tax refund, write-off, W-2, W-4, 1099",
    uncountable: "taxes, tax, capital gains, bookkeeping, accounting, payroll, tax season, VAT",
    patterns: `
warning | The worst time to learn about {many} is the week of the deadline. | don't wait for deadline week
myth | That tip about {many} from your feed: would you repeat it to an auditor? | is that online tip audit-proof?
how_to | {many}, explained without making you feel like you missed a class. | explained from scratch
question | Are you overpaying because {many} [is|are] too boring to look into? | is boredom costing you money?
callout | If your system for {many} is a shoebox and hope, start with one habit. | a better system than shoeboxes
list | {many}: what to keep, what to track, and when to call an accountant. | what to keep and track
mistake | With {many}, the expensive mistake is the record you didn't keep. | missing records can cost you`,
  },
  {
    field: "money",
    verbs: "make, build, start, stick to, create, use",
    actions: `budget, save money, save on, shop on a budget, save for, save up, spend less, cut costs, cut spending,
      cut your bills, stop overspending, stop living paycheck, manage money, manage your money, afford, live on one,
      live on a budget, live on less, save your first`,
    countable: "budget, no-spend challenge, no-buy year",
    uncountable: `budgeting, saving, savings, cash stuffing, frugal living, personal finance, financial independence,
      early retirement, retirement, retirement planning, the 50/30/20 rule, YNAB`,
    patterns: `
question | {topic} [works|work] on paper. What happens the month the car breaks down? | can it survive surprise bills?
mistake | Trying to {do}? Don't plan for a month where nothing goes wrong. | plan for surprise costs
challenge | Want to {do}? Guess what you spent last month, then look. | guess your spending, then check
challenge | Before you get serious about {topic}, guess what you spent last month. Then look. | guess your spending, then look
contrarian | With {topic}, the big bills matter more than the coffee. | big bills before coffee
callout | If {topic} [sounds|sound] like advice for people with money left over, start smaller. | no spare money? start smaller
mistake | The mistake with {topic} is planning for a month where nothing goes wrong. | plan for surprise costs
how_to | How to {do} without canceling everything you enjoy. | save without cutting all fun
relatable | You got serious about {topic} on payday. It's now the week after payday. | good intentions, one week later
bold_claim | {topic} [gets|get] easier when it stops depending on your willpower. | stop relying on willpower`,
  },
  {
    field: "money",
    verbs: "lower, cut, reduce, save on, save money on",
    countable: "bill, subscription, phone plan",
    uncountable: `groceries, grocery shopping, electric bills, energy bills, electricity bills, phone bills,
      heating bills, water bills, vet bills, utility bills, grocery bills, rent, utilities, fees, tuition, gas prices`,
    patterns: `
challenge | Guess what you spent on {many} last month. Now go and look. | guess your spending, then check
question | When did you last question what you pay for {many}? | when did you last compare?
how_to | How to spend less on {many} without making it a second job. | spend less without the hassle
mistake | Paying for {many} on autopilot is how the price creeps up. | autopay can hide price creep
list | {many}: where you can cut, and where it isn't worth the misery. | where to cut
relatable | You saw the total for {many} and checked whether it was a mistake. | that total can't be right`,
  },
  {
    field: "money",
    verbs: "build, improve, raise, fix, boost, check, repair",
    countable: "credit score, credit report",
    uncountable: "credit, credit history, credit utilization",
    patterns: `
myth | Which advice about your {unit} is real, and which is costing you interest? | real advice or myth?
question | Your {unit} changed and you have no idea why. Where do you look first? | why did it change?
warning | Check your {unit} before a lender does. | check before a lender does
how_to | How to work on your {unit} without paying anyone to "fix" it. | improve without paying anyone
mistake | Some moves feel responsible and still hurt your {unit}. | sensible moves that can hurt
callout | If you avoid looking at your {unit}, let's look together. | avoiding yours? let's look`,
  },
  {
    field: "money",
    unchosen: true,
    countable: "recession, tariff, interest rate, exchange rate, stock option, RSU",
    uncountable: `inflation, lifestyle creep, shrinkflation, opportunity cost, amortization, escrow, home equity,
      mortgage rates, diversification, the yield curve, the Fed, short selling, private equity, APR, GDP,
      compound interest, the economy, the housing market, minimum wage, net worth, passive income, equity, depreciation,
      Roth conversions, tax-loss harvesting, rebalancing, expense ratios, vesting, dividend yield, liquidity, leverage,
      credit freezes, cost of living, house prices, supply and demand`,
    patterns: `
how_to | {many}, explained with your own wallet as the example. | explained with your own money
question | What [does|do] {many} mean for your own money? | what it means for you
callout | If you nod along when {many} [comes|come] up and look it up later, this is later. | stop nodding, start understanding
myth | You keep hearing about {many}. Could you explain how [it works|they work]? | how it really works
curiosity_gap | {many}: who benefits, who pays, and where do you stand? | who benefits, who pays?
contrarian | Skip the hot takes on {many}. Start with your own numbers. | start with your own numbers`,
  },
  {
    field: "money",
    actions: `buy a house, buy a home, buy your first home, buy your first house, buy a condo, rent an apartment,
      find an apartment, rent your first`,
    countable: "home inspection, condo, HOA, lease, fixer-upper, starter home, first home, first apartment",
    uncountable: `house hunting, apartment hunting, home buying, homeownership, closing costs, open houses,
      home staging, home appraisals, earnest money, bidding wars, pre-approval, renting`,
    patterns: `
warning | {topic}: do the math before you fall in love with the kitchen. | run the numbers first
question | {topic}: what costs should you be ready for? | which costs should you expect?
list | {topic}: the questions to ask while you can still walk away. | ask before you're committed
mistake | With {topic}, feeling rushed can lead to expensive mistakes. | don't get rushed
curiosity_gap | {topic}: what the listing won't tell you. | what the listing leaves out
callout | If everyone involved in {topic} seems to know the rules but you, start here. | the rules, for first-timers`,
  },
  {
    actions: "buy, shop for, shop, rent, lease",
    patterns: `
warning | Before you {do}, decide what would make you walk away. | know your dealbreaker
list | What to check when you {do}, in the order you should check it. | what to check first
mistake | The easiest time to overpay for {object} is when you're in a hurry. | hurrying makes you overpay
how_to | How to {do} without relying on the sales pitch. | ignore the sales pitch
question | About to {do}? Know what you're really paying for. | know what you're paying for
comparison | When you {do}, know where to pay more and where cheap is fine. | where to pay more`,
  },
  {
    field: "money",
    verbs: "shop at",
    names: `Costco, Aldi, Lidl, IKEA, Trader Joe's, Walmart, Target, Sephora, Temu, Shein, Whole Foods, Sam's Club,
      Home Depot, Dollar Tree, Amazon Prime, Prime Day`,
    patterns: `
list | What's worth buying at {x}, and what only looks like a deal. | real deal or not?
question | Is {x} saving you money, or just making spending feel smart? | saving, or just spending more?
relatable | You went to {x} for one thing. Now explain that receipt. | went in for one thing
how_to | How to get out of {x} with only what you came for. | buy only what you planned
challenge | Look at your last {x} haul. How much of it did you use? | did you use your haul?
curiosity_gap | {x} is very good at getting you to buy more. Here's how to catch it happening. | notice the nudges to spend`,
  },
  {
    field: "money",
    verbs: "build, start, save, save for",
    countable: "emergency fund, sinking fund, down payment, rainy day fund, college fund, house deposit",
    patterns: `
question | How big does your {unit} need to be? Start from your life, not a rule of thumb. | how big is enough?
callout | If the target for {one} is so big you haven't started, pick a smaller first one. | pick a smaller target
how_to | How to build {one} when there's nothing left at the end of the month. | saving with nothing left over
mistake | Keep your {unit} next to your spending money and it's easy to dip into. | separate it from spending money
contrarian | Don't wait for a raise to start {one}. | don't wait for a raise
reassurance | A small {unit} still counts. | a small start still counts`,
  },
  {
    verbs: "write, make, set up, get",
    countable: "will, living trust, power of attorney, prenup, advance directive, beneficiary form",
    uncountable: "estate planning",
    patterns: `
question | Without {one}, what happens by default? Find out if you like the answer. | what happens without one?
myth | Think {many} [is|are] only for rich people? Look at what you'd leave unsettled. | only for the rich?
callout | If {one} [has|have] been on your list for years, start with one conversation. | start with one talk
bold_claim | {x} can be an awkward afternoon now, instead of an awful argument later. | awkward now, easier later
how_to | How to bring up {many} without ruining dinner. | raise it without a fight
list | What to decide about {one} before you start paying a lawyer. | decide before paying a lawyer`,
  },
  {
    field: "money",
    verbs: "use, earn, maximize",
    uncountable: `points and miles, airline miles, travel hacking, credit card points, hotel points, travel points,
      rewards, cash back, cashback, coupons, couponing, gift cards, airline status`,
    patterns: `
question | [Is|Are] {x} saving you money, or giving you a reason to spend it? | saving, or just spending more?
mistake | Getting {x} is the easy half. Using [it|them] well is the skill. | the skill is in redeeming
callout | Sitting on {x} you've never used? Find out what that's worth today. | unused? check the value
how_to | How to get the best out of {x} without making it a hobby. | get value without the hassle
warning | Before you chase {x}, work out what the chase is costing you. | is the chase worth it?
myth | What the bragging posts about {x} leave out. | what bragging posts leave out`,
  },
  {
    actions: "thrift, source, shop secondhand, buy secondhand",
    countable: "garage sale, yard sale, estate sale, thrift store, charity shop, flea market, auction, outlet mall",
    uncountable: "thrifting, secondhand shopping",
    patterns: `
curiosity_gap | {topic}: what regulars look for that you might walk past. | what regulars look for
question | {topic}: is it a bargain, or is it just cheap? | bargain or just cheap?
mistake | With {topic}, "it's only a few dollars" is how you end up with clutter. | cheap finds can become clutter
list | {topic}: what to grab, what to check twice, and what to leave. | what to grab or leave
callout | If you always come home from {topic} empty-handed, change how you look. | always leaving empty-handed?
how_to | How to {do} without digging through everything. | find more, dig less`,
  },
];
