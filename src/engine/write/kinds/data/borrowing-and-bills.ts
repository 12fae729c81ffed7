import type { Kind } from "../kind.ts";
import { BENEFIT_LINES } from "./families.ts";
import { MONEY_PARTS } from "./parts.ts";

const LOAN_LINES = `
warning | Before you sign for {one}, look past the monthly payment to the total. | look at the total
question | Do you know what your {unit} will cost by the time it's paid off? | know the total cost?
curiosity_gap | With {one}, the line that matters most may be the one you skim. | don't skim the terms
mistake | Being approved for {one} and being able to afford it are different things. | approved doesn't mean affordable
how_to | How to compare {many} when every offer is built to look cheapest. | compare offers properly
challenge | Do you know what {one} really [costs|cost] you? No looking. | know the real cost
list | What to ask about {one} while they still want your business. | ask before you sign
comparison | {vs}: compare the total you'll repay, not the monthly payment. | compare total repayments`;

const TAX_LINES = `
warning | The worst time to learn how to {do} is deadline week. | not deadline week
mistake | When you {do}, the expensive mistake is the record you didn't keep. | missing records cost you
how_to | How to {do} without a weekend of dread. | skip the dread
question | Need to {do}? Here's what to gather before you open anything. | what to gather first
myth | That viral trick to {do}: would you repeat it to an auditor? | is that tip audit-proof?
question | Are you overpaying because you've never looked into {many}? | boredom costs you money
warning | The worst time to learn about {many} is the week of the deadline. | don't wait for deadline week
myth | Heard a clever tip about {many}? Ask if you'd repeat it to an auditor. | is that online tip audit-proof?
callout | Confused by {many}? Start with the part that affects you. | start with your part
mistake | With {many}, the expensive mistake is the record you didn't keep. | missing records can cost you`;

export const BORROWING_AND_BILLS: readonly Kind[] = [
  {
    field: "money",
    verbs: "get, take out, choose, use, apply for",
    countable: `auto loan, payday loan, bridge loan, loan, car lease, HELOC, line of credit, balance transfer,
      overdraft, payment plan, cash advance, personal loan, merchant cash advance`,
    uncountable: "buy now pay later, financing, Klarna, Afterpay, seller financing, equipment financing, car finance",
    parts: MONEY_PARTS,
    patterns: LOAN_LINES,
  },
  {
    field: "money",
    verbs: "get, choose, apply for, shop for",
    countable: "mortgage, home loan, FHA loan, VA loan, fixed-rate mortgage, adjustable-rate mortgage, ARM loan",
    family: LOAN_LINES,
    parts: MONEY_PARTS,
    patterns: `
mistake | You compared prices on a toaster. Don't take the first {unit} offer you get. | don't take the first offer
warning | The bank may approve you for a bigger {unit} than you'll enjoy paying. | approved isn't affordable
challenge | Look at how much of your first {mod} payment is interest. Sit down first. | how much is interest?`,
  },
  {
    field: "money",
    verbs: "use, choose, get, apply for, pick",
    countable: "credit card, store card, rewards card, travel credit card, secured card",
    parts: MONEY_PARTS,
    patterns: `
warning | The minimum payment on your {unit} can keep you paying for years. | the minimum is a trap
myth | You don't need to carry a balance on {one} to build credit. | no balance needed
question | Are the rewards on your {unit} worth more than the interest you're paying? | do rewards beat interest?
challenge | What's the interest rate on your {unit}? No looking. | know your rate?
contrarian | Treat your {unit} like a debit card: spend only what you already have. | use it like debit`,
  },
  {
    field: "money",
    verbs: "get, take out",
    countable: "student loan",
    family: LOAN_LINES,
    parts: MONEY_PARTS,
    patterns: `
challenge | Do you know the rate on all of your {bare}, or just the scary total? | know each rate?
question | Paying your {bare} every month and the balance won't move? Here's why. | why the balance won't move
callout | If you haven't logged in to look at your {bare} lately, let's do it together. | let's look together`,
  },
  {
    field: "money",
    verbs: "build, improve, raise, fix, boost, check, repair, increase",
    countable: "credit score, credit report, FICO score, credit rating, credit file",
    uncountable: "credit, credit history, business credit",
    parts: MONEY_PARTS,
    patterns: `
myth | Checking your own {unit} doesn't hurt it. Here's what does. | checking doesn't hurt it
mistake | Closing that old card could ding your {unit}. | think before closing that card
question | Your {unit} changed and you have no idea why. Where do you look first? | why did it change?
warning | Check your {unit} before a lender does. | check before a lender does
how_to | How to work on your {unit} without paying anyone to "fix" it. | improve without paying anyone
mistake | Some moves feel responsible and still hurt your {unit}. | sensible moves that can hurt
callout | If you avoid looking at your {unit}, let's look together. | avoiding yours? let's look`,
  },
  {
    field: "money",
    verbs: "file, do, pay, lower, reduce, claim, prepare",
    actions: `file taxes, do taxes, do your taxes, file your taxes, pay taxes, pay quarterly, lower your taxes,
      pay less tax`,
    countable: "tax credit, tax refund, 1031 exchange, standard deduction, mileage deduction, tax bill, tax return",
    uncountable: `taxes, tax, capital gains, tax season, VAT, tax planning, tax prep, tax filing, withholding,
      quarterly estimates, cost segregation, tax strategy`,
    parts: MONEY_PARTS,
    patterns: TAX_LINES,
  },
  {
    field: "money",
    verbs: "claim, track",
    countable: "write-off, tax write-off, tax deduction, business expense, home office deduction",
    family: TAX_LINES,
    patterns: `
myth | {one} doesn't make anything free. Here's what it really saves you. | it doesn't mean free
mistake | Spending money just to get {one} still leaves you with less money. | you still spent the money`,
  },
  {
    field: "money",
    unchosen: true,
    countable: "tax bracket, marginal tax rate",
    family: TAX_LINES,
    patterns: `
myth | A higher {unit} doesn't mean all your income gets taxed more. | only the top slice
warning | Scared a raise will cost you because of {many}? Do the math first. | don't fear the raise
how_to | Picture a row of buckets, and {many} finally make sense. | think of buckets`,
  },
  {
    field: "business",
    verbs: "do, set up, learn",
    uncountable: `bookkeeping, accounting, payroll, expense tracking, receipts, reconciliation, job costing,
      accounts payable, month-end close, ~bookkeeping, ~accounting, ~finances`,
    patterns: `
callout | If your system for {many} is a shoebox and hope, start with one habit. | beyond the shoebox
mistake | Every week you put off {many} makes the job bigger. | it grows while you wait
relatable | You started a business to do what you love. Now you do {many} on Sundays. | there go your Sundays
warning | The mess in your {unit} stays invisible right up until tax time. | invisible until tax time
question | If someone asked to see your {unit} today, how fast would you panic? | could you show it today?
how_to | How to get {many} down to one short sitting a week. | one short sitting weekly`,
  },
  {
    field: "money",
    verbs: "lower, cut, reduce, save on, save money on, save",
    countable: "bill, subscription, phone plan",
    uncountable: `groceries, rent, utilities, tuition, gas prices, streaming services, streaming subscriptions,
      bank fees, gym memberships, car payments, takeout, food delivery, eating out, living expenses, energy costs, fees,
      Airbnb fees, ticket fees, ATM fees, delivery fees, HOA fees, software subscriptions, heating costs, late fees,
      road tolls, subscription fees, service fees, museum memberships, club memberships, college textbooks, textbooks,
      service charges, HOA fines, library fines`,
    patterns: `
challenge | Guess what you spend on {many} in a year. Now go and look. | guess your spending, then check
question | When did you last question what you pay for {many}? | when did you last compare?
how_to | How to spend less on {many} without making it a second job. | spend less without the hassle
relatable | You saw what you paid for {many} and checked whether it was a mistake. | that total can't be right`,
  },
  {
    field: "money",
    unchosen: true,
    verbs: "lower, cut, reduce, read, understand",
    countable: `cloud bill, AWS bill, electric bill, energy bill, electricity bill, phone bill, heating bill,
      water bill, vet bill, utility bill, grocery bill, internet bill, cable bill, gas bill, power bill`,
    patterns: `
challenge | Pull up your last {unit}. Can you explain every line? | explain every line
question | When did you last question your {unit} instead of just paying it? | stop just paying it
how_to | How to lower your {unit}, starting with the biggest line. | start with the biggest line
relatable | You saw your {unit} and checked whether it was a mistake. | is that a mistake?
curiosity_gap | Part of your {unit} may be paying for something you never use. | paying for nothing?
mistake | Your {unit} can creep up so slowly that you never notice. | the slow creep`,
  },
  {
    field: "money",
    verbs: "apply for, claim, sign up for, enroll in, get",
    uncountable: `loan forgiveness, Medicaid, Social Security, Universal Credit, SNAP, FEMA, VA benefits,
      open enrollment, workers comp, the GI Bill, PSLF, FHA, disability benefits, unemployment benefits, child benefit,
      Section 8, WIC, SSDI, SSI, Obamacare, the Affordable Care Act, the state pension, housing benefit,
      survivor benefits, spousal benefits, income-driven repayment, COBRA`,
    parts: MONEY_PARTS,
    patterns: BENEFIT_LINES,
  },
  {
    unchosen: true,
    names: `the IRS, the FDA, the TSA, HMRC, the DMV, the FAA, the EPA, the FTC, the SEC, the CDC, the USDA, the NHS,
      NASA, the FBI, NATO, the United Nations, the IMF, the World Bank`,
    patterns: `
question | Everyone has an opinion on {x}. Could you say how it really works? | how it really works
myth | Here's what people assume {x} can do, and what it really can. | what it can really do
curiosity_gap | One fact about {x} makes a lot of headlines easier to understand. | decode the headlines
callout | If all you know about {x} came from the news, start here. | beyond the news
how_to | {x}, explained without the official language. | no official language`,
  },
  {
    verbs: "fill out, file, complete, submit, apply for, get, win",
    countable: "scholarship, grant, bursary, fellowship",
    uncountable: "financial aid, student aid, student finance",
    names: "the CSS Profile, the Pell Grant, the FAFSA",
    patterns: `
myth | Skipping {x} because you think you won't qualify? Check before you decide. | don't rule yourself out
warning | Applying for {x}? Check the boring parts twice before you hit submit. | check before you submit
callout | If you keep putting off applying for {x}, here's what to gather first. | what to gather first
question | Don't wait until the deadline to think about {x}. | what waiting could cost
mistake | One wrong box on the form can hold up {x}. Know where to slow down. | one error can delay money
how_to | How to apply for {x} without losing a whole weekend. | get the forms done faster
curiosity_gap | You applied for {x}. Here's what to watch for next. | what happens after you apply
relatable | You sat down to apply for {x}, read the first question, and closed the laptop. | gave up at question one?`,
  },
  {
    field: "money",
    verbs: "shop at",
    names: `Costco, Aldi, Lidl, IKEA, Trader Joe's, Walmart, Target, Sephora, Temu, Shein, Whole Foods, Sam's Club,
      Home Depot, Dollar Tree, Amazon Prime, Prime Day, Kroger, Publix, Tesco, Sainsbury's, Lowe's, Harbor Freight,
      TJ Maxx, HomeGoods, Marshalls, Ulta, Primark, Zara, Uniqlo, Wayfair, AliExpress, Dollar General, Five Below,
      Hobby Lobby, Best Buy, Daiso, Goodwill, Amazon, Lululemon, Walgreens, CVS, Menards, Wegmans, Old Navy, REI,
      Decathlon, Nordstrom, Muji, Tractor Supply`,
    patterns: `
how_to | How to shop at {x} and end up with only what you meant to buy. | buy only what you planned
relatable | You only needed one thing from {x}. Now explain that receipt. | went in for one thing
list | What's worth buying at {x}, and what only looks like a deal. | real deal or not?
question | Is {x} saving you money, or just making spending feel smart? | saving, or just spending more?
challenge | Look at your last {x} haul. How much of it did you use? | did you use your haul?
curiosity_gap | {x} is very good at getting you to buy more. Here's how to catch it happening. | notice the nudges to spend`,
  },
  {
    unchosen: true,
    names: `Nike, Starbucks, McDonald's, Chipotle, Apple, Google, Disney, Nintendo, Microsoft, Meta, Nvidia, Boeing,
      Coca-Cola, Pepsi, Adidas, Red Bull, Rolex, Louis Vuitton, Chanel, Chick-fil-A, Domino's, Taco Bell, Blockbuster,
      Kodak, Nokia, WeWork, Enron, Sears, SpaceX, OpenAI, Sony, Samsung, Intel, IBM, FedEx, Planet Fitness,
      Liquid Death, Ben & Jerry's, In-N-Out, Waffle House`,
    patterns: `
curiosity_gap | One decision shaped {x} more than anything you've seen in an ad. | the decision behind it
question | What was {x} really selling all along? | what's really being sold?
myth | The story everyone tells about {x} leaves out the most useful part. | what the story skips
contrarian | People love to learn the wrong lesson from {x}. | the wrong lesson
callout | You know the name {x}. Do you know the business behind it? | the business behind it
challenge | Think you know {x}? Follow the money and see. | follow the money`,
  },
  {
    countable: `garage sale, yard sale, estate sale, thrift store, charity shop, flea market, car boot sale,
      consignment store, antique mall`,
    patterns: `
curiosity_gap | Here's what the regulars stop for at {many}, and what they walk past. | what regulars stop for
question | Is it a bargain, or is it just cheap? Ask that at every {unit}. | bargain or just cheap?
mistake | "It's so cheap" is how {many} fill your house with junk. | cheap finds become clutter
warning | Check these things before you buy anything at {one}. | check before you buy
callout | If you always come home from {topic} empty-handed, change where you look. | always leaving empty-handed?`,
  },
  {
    field: "money",
    actions: "pay off, pay down, pay back",
    patterns: `
mistake | If your plan to {do} has no room for a bad month, it won't last. | leave room for bad months
curiosity_gap | When you {do}, where the extra payment goes matters. | aim the extra payment
how_to | How to {do} and still have a life. | repay and still live
question | Trying to {do}? Do you know where each payment really goes? | where each payment goes
curiosity_gap | The hardest stretch of {doing} can be the middle, when nothing seems to move. | when the balance barely moves
reassurance | You don't have to {do} all at once. You need a payment you can keep making. | steady payments count
challenge | Want to {do}? Start by writing down the real total. | write down the total`,
  },
  {
    actions: `shop for, buy a, buy an, buy your, buy used, buy vintage, buy the, buy land, buy furniture, buy art,
      buy jewelry`,
    patterns: `
curiosity_gap | How to {do} when the seller knows more than you do. | know what the seller knows
question | About to {do}? Ask this question before any money moves. | ask before you pay
warning | Before you {do}, decide what would make you walk away. | know your dealbreaker
list | What to check when you {do}, in the order you should check it. | what to check first
mistake | The easiest time to overpay for {object} is when you're in a hurry. | hurrying makes you overpay`,
  },
  {
    field: "money",
    actions: "refinance",
    uncountable: "refinancing, loan consolidation, remortgaging",
    patterns: `
contrarian | Don't {do} because of a headline. Run your own numbers. | run your own numbers
mistake | A lower payment doesn't mean {topic} saved you anything. | lower payment, bigger total?
question | How long until {topic} [pays|pay] for [itself|themselves]? Count the fees. | find your break-even month
warning | {topic} can quietly restart the clock on what you owe. | don't restart the clock
contrarian | Don't start {topic} because of a headline. Start with your own numbers. | run your own numbers
how_to | How to tell if {topic} [is|are] worth it on the back of an envelope. | the envelope math
mistake | When you {do}, a lower payment can still cost you more. | lower payment, bigger total?
question | Before you {do}, how many months until it pays back the fees? | find your break-even month`,
  },
  {
    field: "money",
    unchosen: true,
    verbs: "fill out, file, read",
    countable: "W-2, W-4, W-9, 1099, 1040, Schedule C, tax form, K-1",
    patterns: `
question | You've seen {one}. Do you know what it's telling the government? | what does it really say?
mistake | One wrong box on {one} can follow you all the way to tax day. | one wrong box
how_to | {one} only has a few parts that matter. Here they are. | the parts that matter
callout | If you guessed your way through {one}, it's worth a second look. | guessed your way through?
warning | Don't put {one} in a drawer until you've checked it. | check it first`,
  },
  {
    verbs: "start, go",
    actions: "thrift, shop secondhand, buy secondhand clothes",
    uncountable: "thrifting, secondhand shopping, vintage shopping, thrift shopping",
    patterns: `
curiosity_gap | People who are good at {topic} shop with their hands. Feel the fabric first. | shop with your hands
challenge | When you {do}, ask one question: would I want this at full price? | the full-price test
callout | If you {do} and always leave empty-handed, try the other sections. | try the other sections
mistake | The easiest mistake in {topic} is buying it just because it's cheap. | cheap isn't a reason
callout | If you always come home from {topic} empty-handed, try a different section. | try the other sections
challenge | Would you want it at full price? That's the only test you need for {topic}. | the full-price test
relatable | You took up {topic} to save money, and now you need another closet. | now you need another closet
how_to | How to {do} without digging through everything. | find more, dig less
mistake | When you {do}, "it's only a few dollars" is the trap. | cheap isn't a reason`,
  },
  {
    verbs: "buy at, bid at",
    countable: "auction, storage auction",
    patterns: `
warning | Pick your top number before {one} starts. You won't think straight after. | set your limit first
mistake | The winning bid may not be the final price at {one}. Check the fees. | the bid isn't the price
curiosity_gap | The regulars at {many} do their real work before the bidding. | the work comes before bidding
question | Did you win at {one}, or did you just pay more than everyone else would? | did you really win?
callout | First {unit}? Go once and don't bid on anything. | go once, don't bid`,
  },
];
