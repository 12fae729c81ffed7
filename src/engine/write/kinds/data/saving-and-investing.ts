import type { Kind } from "../kind.ts";
import { RAISE_LINES } from "./families.ts";
import { MONEY_PARTS } from "./parts.ts";

const ACCOUNT_LINES = `
mistake | Opening {one} is the easy part. The next step is the one people miss. | opening is only step one
question | You have {one}. Do you know what the money in it is doing? | what's your money doing?
warning | Before you put money in {one}, know the rules for getting it back out. | know the withdrawal rules first
callout | If "sort out {one}" has been on your list all year, let's do it now. | stop putting this off
challenge | Do you know what your {unit} costs you in fees? Log in and look. | find your fees
myth | Think you don't earn enough to bother with {one}? Check that before you wait. | think you earn too little?
comparison | Starting {one} now vs "when things settle down": what does waiting cost? | the cost of waiting
question | {pair}: which one should get your next dollar? | which to fund first?
comparison | {vs}: start with when you'll need the money, and how it's taxed. | compare access and tax`;

const INVESTMENT_LINES = `
contrarian | You don't need excitement to {do}. You need a plan. | a plan beats excitement
myth | You don't need to be rich to {do}. | you needn't be rich
mistake | Before you {do}, work out when you'll need the money back. | when will you need it?
mistake | If you put money in {topic}, one bad week of nerves can undo years of patience. | nerves undo patience
challenge | If you can't explain {topic} in one sentence, don't put money in yet. | understand it before you buy
question | {topic} [is|are] easy to love when prices rise. What's your plan for when they fall? | have a plan for drops
warning | Before you {do}, decide what you'll do on the first terrible day. | plan for the drop
how_to | How to {do} without worrying about it every day. | skip the daily worry
callout | If {topic} [feels|feel] like a club you missed the intro to, here's the intro. | the intro you missed
question | {pair}: which one could you hold through a terrible year? | which could you hold?
question | Before you put money in {topic}, do you know what it really costs? | what does it cost?`;

const MONEY_IDEA_LINES = `
curiosity_gap | {many} can sound abstract until it's your money. | until it's your money
contrarian | Skip the hot takes on {many}. Ask what changes for your money. | what changes for you?
how_to | Here's how to make sense of {many} without the jargon. | without the jargon
challenge | Could you explain {many} to a friend without saying "basically"? | explain it without "basically"
question | What [does|do] {many} mean for your own money? | what it means for you
callout | If you nod along when {many} [comes|come] up and look [it|them] up later, this is later. | stop nodding, start understanding`;

export const SAVING_AND_INVESTING: readonly Kind[] = [
  {
    field: "money",
    verbs: "open, use, start, max out, choose",
    countable: `401k, 401(k), 403b, FSA, ISA, 529 plan, pension, retirement account, 457b, 403(b), TSP, solo 401k,
      SEP IRA, RESP, FHSA, lifetime ISA, custodial account, KiwiSaver, ~account`,
    parts: MONEY_PARTS,
    patterns: ACCOUNT_LINES,
  },
  {
    field: "money",
    verbs: "open, use, start, max out, fund",
    countable: `Roth IRA, IRA, brokerage account, stocks and shares ISA, SIPP, TFSA, RRSP, HSA, health savings account,
      individual retirement account`,
    family: ACCOUNT_LINES,
    parts: MONEY_PARTS,
    patterns: `
warning | The money in your {unit} might be sitting there in cash. Go check. | is yours even invested?
myth | {one} isn't an investment. It's the box you put investments in. | it's only the box`,
  },
  {
    field: "money",
    verbs: "open, use, choose",
    countable: `savings account, HYSA, checking account, bank account, money market account, cash ISA,
      certificate of deposit, credit union, online bank, money market fund, savings bond, T-bill, CD ladder,
      bond ladder`,
    uncountable: "high yield savings, I bonds, treasury bills",
    patterns: `
bold_claim | Comparing {many} is dull, and skipping it can cost you. | dull, but worth comparing
warning | With {many}, the headline rate comes with small print. Read it first. | read the rate's small print
question | Do you know what you're giving up with {many}? Check before you commit. | know the trade-off
how_to | How to compare {many} in less time than it takes to order lunch. | compare them over lunch
challenge | Do you know what your money really earns in {many}? Look before you guess. | what does yours earn?`,
  },
  {
    field: "money",
    verbs: "use, open, choose",
    names: `Fidelity, Schwab, Charles Schwab, E*Trade, Webull, Interactive Brokers, Trading 212, Hargreaves Lansdown,
      Wealthsimple, Chime, Ally Bank, Capital One, Wells Fargo, Vanguard, Wealthfront, Betterment, SoFi, Robinhood,
      Revolut, Monzo`,
    patterns: `
question | Do you know what {x} is doing with the money you leave sitting there? | what's your cash doing?
warning | Before you move your money to {x}, read the fee page. | read the fee page
mistake | Opening an account with {x} is the easy part. People miss the next step. | the step people miss
curiosity_gap | How does {x} make money from you? It's worth knowing. | how they make money
callout | If you signed up for {x} and never checked the settings, start here. | check your settings`,
  },
  {
    field: "money",
    verbs: "buy, invest in, pick, start",
    actions: `start investing, build wealth, invest your, invest for, invest with, invest money, invest as, invest.,
      invest in stocks, invest in real, invest in index, invest in gold, invest in bonds, invest in the stock,
      invest in your 20s, invest in your 30s, invest in your 40s, invest in your 50s`,
    countable: `dividend stock, municipal bond, corporate bond, government bond, treasury bond, Treasury, robo-advisor,
      individual stock, REIT, bond, dividend, rental property, IPO, hedge fund, bond fund, duplex, multifamily property,
      investment property, ~stock`,
    uncountable: `investing, gold, real estate, the stock market, stocks, dividend investing, value investing,
      growth stocks, stock picking, angel investing, real estate investing, commodities, silver, precious metals, gilts,
      asset allocation, the Nasdaq, VOO, farmland, mobile home parks, tax liens, private credit, wine investing,
      syndications, fractional shares, index investing, passive investing, dollar cost averaging`,
    patterns: INVESTMENT_LINES,
  },
  {
    field: "money",
    verbs: "buy, invest in, pick, start, choose",
    countable: "index fund, ETF, target date fund, mutual fund",
    uncountable: "the S&P 500",
    family: INVESTMENT_LINES,
    patterns: `
bold_claim | The hardest part of owning {many} can be leaving [it|them] alone. | doing nothing is hard
mistake | That tiny fee on {many} comes out every single year. Have you looked at yours? | check the yearly fee
question | You put money in {many}. Do you know what you actually own? | what do you really own?
contrarian | If {many} [bores|bore] you, good. That's the idea. | boring is the idea`,
  },
  {
    field: "money",
    verbs: "start, learn, try",
    actions: "day trade, trade options, trade stocks, trade crypto, swing trade, trade forex, trade futures",
    countable: "covered call, call option, put option, meme coin, penny stock, meme stock, prop firm",
    uncountable: `day trading, options trading, swing trading, trading, forex, futures trading, technical analysis,
      margin trading, sports betting, copy trading, candlestick patterns`,
    patterns: `
myth | People who teach you how to {do} love to show the wins. Ask about the rest. | ask about the losses
question | Want to {do}? Could you do it with pretend money for a few months first? | try pretend money first
myth | Everyone posts their wins from {topic}. Where are the other screenshots? | where are the losses?
question | If {topic} made them rich, why are they selling you a course? | why sell a course?
warning | The most dangerous thing that can happen with {topic} is winning early. | winning early is dangerous
mistake | Trying to win it back is how a bad day with {topic} becomes a bad year. | don't chase it back
challenge | Add up every result you've had from {topic}, including the ones you don't mention. | count the losses too
warning | Before you {do}, pick the amount you could lose and still sleep. | what can you lose?
mistake | When you {do}, trying to win it back is how a bad day gets worse. | don't chase it back`,
  },
  {
    field: "money",
    verbs: "buy, invest in",
    countable: "stablecoin, NFT, altcoin, crypto wallet",
    uncountable: "crypto, cryptocurrency, Bitcoin, Ethereum, Solana, DeFi, Dogecoin, crypto staking",
    family: INVESTMENT_LINES,
    patterns: `
question | If {topic} crashed tonight, would you still sleep? | could you sleep through it?
warning | There's no undo button with {topic}. Learn that before it costs you. | there's no undo button
relatable | You didn't care about {topic} until someone you know got smug about it. | blame your smug friend`,
  },
  {
    field: "money",
    verbs: "make, build, start, stick to, create, use",
    actions: `budget, shop on a budget, save for, save up, spend less, cut costs, cut spending, cut your bills,
      stop overspending, stop living paycheck, manage money, manage your money, live on one, live on a budget,
      live on less, save your first, save money., save money fast, save money every, save money each, save money as,
      save money when, save money with, save more`,
    countable: `budget, no-spend challenge, no-buy year, family budget, monthly budget, grocery budget,
      household budget, personal budget, weekly budget, student budget, no-spend month, no-buy month,
      subscription audit`,
    uncountable: `budgeting, saving, savings, cash stuffing, frugal living, personal finance, YNAB,
      zero-based budgeting, envelope budgeting, loud budgeting, money management, financial planning, money habits,
      frugality, saving money, cash envelopes`,
    patterns: `
myth | You don't have to give up everything fun to {do}. | keep the fun
bold_claim | {topic} [gets|get] easier once you stop relying on willpower. | stop relying on willpower
challenge | Guess what you spent last month, then look. That gap is where {topic} [starts|start]. | guess, then look
question | Does your plan for {topic} survive the month the car breaks down? | can it survive surprise bills?
mistake | Trying to {do}? Don't plan for a month where nothing goes wrong. | plan for surprise costs
challenge | Want to {do}? Guess what you spent last month, then look. | guess your spending, then check
contrarian | Trying to {do}? The big bills matter more than the coffee. | big bills before coffee
callout | If {topic} [sounds|sound] like advice for people with money left over, start smaller. | no spare money? start smaller
mistake | The mistake with {topic} is planning for a month where nothing goes wrong. | plan for surprise costs
how_to | How to {do} without canceling everything you enjoy. | save without cutting all fun
relatable | You had big plans for {topic} on payday. How's that going? | good intentions, one week later`,
  },
  {
    field: "money",
    verbs: "plan, plan for, save for, prepare for",
    actions: "retire early, retire., retire at, retire on, retire with, retire by, retire comfortably",
    uncountable: `retirement, early retirement, retirement planning, retirement savings, financial independence,
      retirement income, coast FIRE`,
    parts: MONEY_PARTS,
    patterns: `
question | You have an age in mind for {topic}. Do you have a number? | do you have a number?
warning | If you plan to {do}, plan for a terrible first year in the market. | plan for a bad start
callout | If you feel behind on {topic}, the worst move is not looking. | behind? look anyway
mistake | Waiting until you earn more can be an expensive plan for {topic}. | waiting is the expensive plan
warning | Does your plan for {topic} survive a market crash in the first year? | plan for a bad start
question | You want to {do}. Do you know what a year of your life costs? | what does a year cost?
contrarian | Want to {do}? Look at what you spend before what you earn. | start with your spending
curiosity_gap | The math behind {topic} starts with one number: what a year of your life costs. | start with your spending`,
  },
  {
    field: "money",
    verbs: "build, start, save, save for",
    countable: `emergency fund, sinking fund, down payment, rainy day fund, college fund, house deposit, house fund,
      travel fund, cash cushion, nest egg`,
    patterns: `
question | How big does your {unit} need to be? Start from your life, not a rule of thumb. | how big is enough?
callout | If the target for {one} is so big you haven't started, pick a smaller first one. | pick a smaller target
how_to | How to build {one} when there's nothing left at the end of the month. | saving with nothing left over
mistake | Keep your {unit} next to your spending money and it's easy to dip into. | separate it from spending money
contrarian | Don't wait for a raise to start {one}. | don't wait for a raise
reassurance | A small {unit} still counts. | a small start still counts`,
  },
  {
    field: "money",
    unchosen: true,
    countable: "recession, tariff, interest rate, exchange rate, backdoor Roth, reverse mortgage",
    uncountable: `shrinkflation, opportunity cost, amortization, home equity, mortgage rates, diversification,
      the yield curve, the Fed, short selling, private equity, APR, GDP, the economy, the housing market, minimum wage,
      depreciation, Roth conversions, tax-loss harvesting, rebalancing, expense ratios, dividend yield, liquidity,
      cost of living, house prices, supply and demand, sequence of returns risk, interest rates, stagflation, deflation,
      quantitative easing, the national debt, bond yields, bear markets, bull markets, market crashes,
      market volatility, stock buybacks, stock splits, index rebalancing, wealth inequality, universal basic income,
      the gig economy, trade wars, monopolies, capitalism, central banks, generational wealth, housing affordability,
      the job market, egg prices, food prices, cap rates, required minimum distributions, RMDs, PMI, mortgage points,
      negative equity, APY, dynamic pricing, junk fees, seller concessions, insurance deductibles, deductibles, copays,
      coinsurance, Roth conversion ladders, catch-up contributions, contribution limits, capital gains distributions,
      interest charges, loan terms, appraisal gaps, rate locks, buydowns, home values, property values,
      credit utilization, superannuation, salvage titles, rebuilt titles, car depreciation, property assessments,
      homestead exemptions, capital losses, wash sales, cost basis, step-up in basis, tax-deferred growth,
      the wealth gap, wage growth, real wages, the unemployment rate, the consumer price index, CPI, the prime rate,
      rate cuts, currency devaluation, trade deficits, subsidies, price controls, price gouging, rent prices,
      market cap, P/E ratios, earnings season, stock dilution, dilution, valuations, convertible notes,
      liquidation preferences, ESPPs, strike prices, carried interest, sovereign wealth funds, FDIC insurance,
      bank runs, fractional reserve banking, the gold standard, debt-to-income ratio, loan-to-value, grace periods,
      hard inquiries, authorized users, overdraft fees, wire transfers, ACH, interchange fees, merchant fees,
      surge pricing`,
    patterns: MONEY_IDEA_LINES,
  },
  {
    field: "money",
    unchosen: true,
    uncountable: "compound interest, compounding, compound growth",
    patterns: `
curiosity_gap | {x} [looks|look] like nothing for years, and that's when it's tempting to quit. | nothing, nothing, then something
warning | {x} [works|work] just as hard against you as it does for you. | it cuts both ways
question | [Is|Are] {x} working for you right now, or for your bank? | for you, or your bank?
bold_claim | With {x}, time does a lot of the work. | time does the work
challenge | Guess what {x} does to a small monthly habit. Then run the numbers. | guess, then check`,
  },
  {
    field: "money",
    verbs: "use, earn, maximize",
    uncountable: `points and miles, airline miles, travel hacking, credit card points, hotel points, travel points,
      cash back, cashback, airline status, frequent flyer miles, award flights, travel rewards, credit card rewards,
      sign-up bonuses, Avios, hotel upgrades, flight upgrades, hotel status, elite status, credit card churning,
      card churning`,
    patterns: `
question | [Is|Are] {x} saving you money, or giving you a reason to spend it? | saving, or just spending more?
mistake | With {x}, earning is the easy half. Spending well is the skill. | the skill is in redeeming
how_to | How to get the best out of {x} without making it a hobby. | get value without the hassle
warning | Before you chase {x}, work out what the chase is costing you. | is the chase worth it?
myth | What the bragging posts about {x} leave out. | what bragging posts leave out`,
  },
  {
    field: "money",
    verbs: "use, find, stack",
    uncountable: `coupons, couponing, store brands, bank bonuses, gift cards, price matching, rebates, discount codes,
      clearance sales, bulk buying, warehouse clubs, loyalty apps, student discounts`,
    names: "Black Friday, Cyber Monday",
    patterns: `
question | [Is|Are] {x} really saving you money, or just making spending feel smart? | saving, or just spending?
warning | With {x}, check the small print before you count the savings. | check the small print
how_to | How to get the most out of {x} without making it a second job. | not a second job
contrarian | {x} only [saves|save] you money on things you'd have bought anyway. | would you buy it anyway?
curiosity_gap | Here's why businesses love {x} even more than you do. | why businesses love it`,
  },
  {
    field: "money",
    unchosen: true,
    uncountable: "inflation",
    family: MONEY_IDEA_LINES,
    patterns: `
question | If {x} [is|are] coming down, why is nothing getting cheaper? | why isn't it cheaper?
warning | A raise that's smaller than {x} is a pay cut. | is your raise a cut?`,
  },
  {
    field: "money",
    unchosen: true,
    uncountable: "escrow, escrow shortages",
    family: MONEY_IDEA_LINES,
    patterns: `
question | Your rate is fixed, so why did your payment go up? Look at {x}. | why your payment rose`,
  },
  {
    field: "money",
    unchosen: true,
    uncountable: "lifestyle creep, lifestyle inflation",
    family: MONEY_IDEA_LINES,
    patterns: `
question | You earn more than ever. So where does it go? Meet {x}. | where does it go?
curiosity_gap | {x} never [feels|feel] like splurging. It feels like normal. | it just feels normal
how_to | Decide where your next raise goes before {x} does. | plan the raise first`,
  },
  {
    field: "work",
    unchosen: true,
    countable: "RSU, stock option",
    uncountable: "equity compensation, vesting, employee stock options, stock grants",
    family: RAISE_LINES,
    patterns: `
warning | {many} can come with a tax bill you didn't see coming. | the surprise tax bill
question | What happens to your {bare} if you leave next month? | what if you leave?
contrarian | Don't count {many} as money until you can spend [it|them]. | not money yet`,
  },
];
