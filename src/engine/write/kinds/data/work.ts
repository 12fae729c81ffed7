import type { Kind } from "../kind.ts";

export const WORK: readonly Kind[] = [
  {
    field: "work",
    verbs: "write, fix, improve, update, build, make, tailor, optimize",
    countable: `resume, résumé, CV, cover letter, LinkedIn profile, personal statement, college essay, design portfolio,
      job application`,
    patterns: `
question | Does your {unit} say what you did, or just what you were there for? | achievements, or just duties?
challenge | Hand your {unit} to a friend for one quick skim. What do they remember? | what survives a quick skim?
mistake | The line you're proudest of in your {unit} may be the one they skip. | your proudest line, skipped?
callout | If your {unit} keeps getting silence, look at the top before you rewrite the rest. | no replies? fix the top
contrarian | Stop adding to your {unit}. Start cutting. | cut, don't add
how_to | How to write {one} that sounds like a person worth meeting. | sound like a person
warning | Don't send your {unit} if someone else could put their name on it. | could anyone have written yours?
comparison | What you wrote in your {unit} vs what a tired reader sees. | what a tired reader sees`,
  },
  {
    field: "work",
    verbs: "prepare for, ace, nail, pass, answer, prep for",
    actions: `get a job, find a job, land a job, get hired, get your first job, apply for jobs, job hunt,
      get an internship, find a remote job, get a remote job, interview for, land your first job`,
    countable: `interview, job search, job interview, coding interview, technical interview, behavioral interview,
      phone screen, panel interview, video interview, case interview, interview question, internship`,
    uncountable: `job hunting, job boards, job referrals, job postings, recruiters, career fairs, take-home assignments,
      interviewing`,
    patterns: `
contrarian | With {topic}, sounding perfect is less useful than being easy to remember. | memorable beats perfect
question | {topic}: what are they really trying to find out about you? | what they really want
mistake | With {topic}, the safe answer can be the forgettable one. | safe answers get forgotten
callout | If {topic} [keeps|keep] ending in silence, find the step where you lose them. | find where you lose them
how_to | How to get through {topic} without turning into a corporate robot. | don't sound like a robot
curiosity_gap | {topic} [looks|look] very different from the other side of the table. | the hiring side's view
reassurance | Being bad at {topic} doesn't mean you'd be bad at the job. | not a measure of you`,
  },
  {
    field: "work",
    verbs: "run, lead, hold, do, improve",
    countable: `meeting, standup, stand-up, one-on-one, 1:1, retro, retrospective, all-hands, offsite, brainstorm,
      workshop, town hall, kickoff`,
    patterns: `
question | If you canceled your {many} for a month, who would notice? | if canceled, who would notice?
challenge | Name one decision that came out of your last {unit}. | did yours decide anything?
bold_claim | If the real conversation starts after your {unit} ends, that's the problem. | real talk only happens afterward?
how_to | How to run {one} that people would attend if it were optional. | make it worth attending
mistake | If one person does all the talking in your {unit}, it could have been a document. | one talker? send a document
contrarian | A better agenda won't save your {unit}. A clear reason to be there might. | purpose before agenda
relatable | Your {unit} just ended and nobody's sure what was decided. | so what was decided?`,
  },
  {
    field: "work",
    verbs: "run, do, write, set, give, improve, fix, conduct",
    countable: `performance review, annual review, appraisal, OKR, KPI, engagement survey, exit interview,
      stay interview, 360 review, employee handbook, employee survey, career ladder, org chart,
      daily check-in, timesheet, expense report, budget review, QBR, performance improvement plan, self-evaluation,
      roadmap, job description, SOP, training program`,
    uncountable: `onboarding, goal setting, performance management, agile, scrum, sprint planning, Kanban, invoicing,
      purchase orders, procurement, budgeting season, annual planning, strategic planning, quarterly planning,
      compliance training, employee recognition, knowledge transfer, handoffs, team building, time tracking,
      succession planning, change management, project management, documentation`,
    patterns: `
question | If {many} became optional tomorrow, would your team still bother? | if optional, would anyone bother?
comparison | What {many} [is|are] supposed to do vs what [it does|they do] to people. | the intent vs the effect
challenge | Name one thing that got better because of {many}. Take your time. | what has actually improved?
contrarian | A new template won't fix {many}. An honest conversation might. | a new template won't help
how_to | How to make {many} useful to the people on the receiving end. | make the process useful
mistake | {many} [goes|go] wrong when finishing the process becomes the goal. | ticking boxes misses the point
callout | If your team goes quiet when {many} [comes|come] up, that's your feedback. | your team's silence is feedback
question | What behavior [does|do] {many} really reward? Your team may already know. | what really gets rewarded?`,
  },
  {
    field: "work",
    verbs: "build, make, design, create, present",
    countable: `dashboard, status report, status update, weekly report, quarterly report, board report, report,
      slide deck, presentation, spreadsheet`,
    uncountable: "data visualization, analytics, reporting",
    patterns: `
question | What decision is your {unit} supposed to help someone make? | what decision does yours support?
challenge | If you stopped sharing your {unit}, who would ask for it? | would anyone miss yours?
contrarian | Your {unit} doesn't need more detail. It needs a point. | less detail, clearer point
mistake | You can build exactly the {unit} they asked for and still have nobody use it. | requested, then never used
how_to | How to build {one} that a busy person understands at a glance. | clear at a glance`,
  },
  {
    field: "work",
    countable: "work week, workweek, open office, hiring freeze, reorg, sabbatical",
    uncountable: `remote work, hybrid work, working from home, return to office, unlimited PTO, pay transparency,
      salary transparency, parental leave, flexible hours, async work, hot desking, quiet quitting, RTO`,
    patterns: `
question | Who [does|do] {topic} really work for, and who quietly pays? | who benefits, who pays?
comparison | {topic}: the announcement vs the reality a year in. | the announcement vs reality
bold_claim | {topic} can expose management problems you already had. | a test of your management
contrarian | The argument about {topic} may really be an argument about trust. | really an argument about trust?
warning | Before you take a position on {topic}, ask the people [it lands|they land] on. | ask the people affected
challenge | How would you know if {topic} were helping or hurting? Name the measure. | how would you measure success?
mistake | Copying another company's approach to {topic} means copying problems you can't see. | don't copy other companies
list | {topic}: what gets better, what gets harder, and what doesn't change at all. | what improves, what gets harder`,
  },
  {
    field: "work",
    unchosen: true,
    verbs: "improve, build",
    uncountable: `company culture, work-life balance, employee retention, employee engagement, psychological safety,
      diversity`,
    patterns: `
comparison | {topic}: what the careers page says vs what a normal week shows. | careers page vs daily reality
question | Would your newest hire describe {topic} the way your leaders do? | would new hires agree?
contrarian | Another slogan won't improve {topic}. Look at what gets rewarded. | slogans won't fix it
challenge | Name one thing your company changed this year for {topic}. | what has actually changed?
mistake | Asking people about {topic} and then changing nothing is a message too. | don't ask, then do nothing
how_to | How to work on {topic} when you only run one team. | what one manager can do`,
  },
  {
    field: "work",
    actions: `manage, lead, delegate, give feedback, motivate, mentor, coach, build a team, onboard, run a team,
      become a manager, be a manager`,
    verbs: "give, improve",
    uncountable: `leadership, management, delegation, feedback, mentoring, mentorship, coaching, managing up,
      accountability, teamwork, decision making, emotional intelligence, conflict resolution`,
    patterns: `
question | You think you're good at {topic}. Would your team say so? | good? would your team agree?
mistake | When you {do}, being vague feels kind and costs your team more. | being vague isn't kind
callout | Got promoted and left to work out how to {do}? Start here. | promoted, but never trained?
question | You think you know how to {do}. Would your team agree? | good? would your team agree?
mistake | With {topic}, staying vague feels kind and can cost your team. | being vague isn't kind
callout | If you got promoted and were left to work out {topic} alone, start here. | promoted, but never trained?
bold_claim | {topic} can come down to the conversation you've been putting off. | the conversation you're avoiding
how_to | How to {do} without becoming the boss you used to complain about. | don't become your worst boss
contrarian | You don't need another framework for {topic}. You need to say the plain thing sooner. | speak plainly, and sooner
comparison | {topic} in the books vs {topic} with a real person across the table. | the books vs real people`,
  },
  {
    field: "work",
    actions: "hire, recruit, outsource, interview candidates, screen candidates",
    uncountable:
      "hiring, recruiting, recruitment, reference checks, background checks, candidate experience, talent acquisition",
    patterns: `
question | {topic}: are you picking who'll do the job best, or who interviews best? | best worker or best talker?
question | Ready to {do}? Could you describe the job in one sentence? | the job in one sentence
contrarian | When you {do}, trust their past work over a great feeling. | trust work over gut feeling
warning | Before you {do}, write down what a good result looks like. | define a good result first
mistake | In {topic}, the expensive mistake can come before you meet anyone. | mistakes start before the interview
contrarian | "Great gut feeling" is not a process for {topic}. | gut feeling isn't a process
how_to | How to {do} without falling for a great talker. | see past a smooth talker
challenge | Would you get through your own process for {topic}? Would you want to? | try your own process`,
  },
  {
    field: "work",
    actions: `negotiate, ask for a raise, ask for a promotion, ask for more, get a raise, get promoted, get a promotion,
      haggle, renegotiate`,
    uncountable: "negotiation, negotiating",
    patterns: `
how_to | How to {do} without apologizing halfway through the sentence. | ask without apologizing
question | {topic}: do you know what you'll say when they say no? | ready if they say no?
warning | Before you {do}, know what you'd say yes to. | know what you'd accept
mistake | With {topic}, the costly moment is the silence you rush to fill. | don't fill the silence
curiosity_gap | {topic} can be won or lost before the conversation starts. | win it in the preparation
callout | If the thought of {topic} makes your stomach drop, get your first sentence ready. | prepare your first sentence
contrarian | When you {do}, a good question beats a good speech. | good questions beat speeches
warning | Don't go into {topic} without knowing when you'd walk away. | know when you'd walk away
challenge | Before you {do}, say what you want out loud until it stops sounding rude. | rehearse the ask out loud`,
  },
  {
    field: "work",
    unchosen: true,
    verbs: "become, be, work as, get into, break into",
    actions: "become a, become an, work as",
    uncountable: `nursing, product management, data science, consulting, the trades, investment banking, UX design,
      tech sales`,
    patterns: `
question | You like the idea of {topic}. Would you like an ordinary workday? | would you enjoy ordinary days?
list | {topic}: what it takes, what it costs, and what the first year is like. | the honest first year
warning | Before you set out to {do}, talk to someone who's done it. | ask someone who's done it
comparison | {topic}: the job you picture vs the job you'd be doing. | pictured vs actual
how_to | How to find out if you'd like {doing} before you bet years on it. | test the career before committing
curiosity_gap | The part of {topic} that never makes it into the day-in-the-life videos. | what career videos leave out`,
  },
  {
    field: "work",
    actions: `quit your job, change careers, switch careers, leave your job, resign, go freelance, go back to school,
      change jobs, switch jobs, leave corporate, quit corporate, return to work, go back to work, leave teaching,
      leave nursing, leave academia, quit teaching, leave tech`,
    countable: "career change, career break, career pivot, career gap",
    uncountable: "job hopping",
    patterns: `
question | {topic}: are you moving toward something, or just away from Monday? | moving toward, or running away?
callout | If you spend Sunday nights planning to {do}, put a date on it. | set a date to act
warning | Before you {do}, work out how many months you can afford to be wrong. | how long will savings last?
callout | If you rehearse {topic} in your head every Sunday night, make a plan instead. | from daydream to plan
reassurance | {topic} [doesn't|don't] erase everything you've already learned. | your experience still counts
how_to | How to test {topic} before you tell your boss anything. | test before telling your boss
comparison | The risk of {topic} vs the risk of staying exactly where you are. | staying is a risk too`,
  },
  {
    actions: `speak, present, network, give a speech, give a presentation, give a toast, make small talk,
      start a conversation, tell a story, introduce yourself`,
    verbs: "get better at, improve, improve at",
    countable: "elevator pitch",
    uncountable: `public speaking, networking, small talk, storytelling, body language, communication, active listening,
      charisma, presenting, persuasion`,
    patterns: `
callout | If {topic} [makes|make] your mind go blank, prepare only your first sentence. | prepare just your first sentence
contrarian | You don't need more confidence for {topic}. You need to stop watching yourself. | stop watching yourself
mistake | With {topic}, trying to sound impressive is the fastest way to lose people. | stop trying to impress
how_to | How to handle {topic} without turning into someone else. | do it as yourself
relatable | The worst part of {topic} is replaying one sentence all night afterward. | still replaying that one sentence?
question | What do people who seem natural at {topic} do that you can copy? | what to copy from naturals
how_to | How to {do} when you'd rather be anywhere else. | for when you dread it
contrarian | You don't have to be outgoing to {do}. You have to be prepared. | preparation beats charisma
reassurance | You can be nervous and still be good at {topic}. | nervous doesn't mean bad`,
  },
  {
    field: "business",
    verbs: "start, run, open, launch, own, grow, scale, build, buy, flip",
    actions: "start a business, start your own, go into business",
    countable: `business, startup, food truck, car wash, food cart, coffee cart, food stall, gym franchise,
      dental practice, law firm, yoga studio, photography studio, daycare center, subscription box, pop-up shop,
      farm stand, bed and breakfast, restaurant, cafe, coffee shop, bakery, barbershop, salon, agency, franchise,
      laundromat, marketing agency, design agency, creative agency, vending machine, side hustle, side project,
      online store, boutique, brewery, clothing brand, company, short-term rental, market stall, private practice,
      Etsy shop`,
    uncountable: `freelancing, dropshipping, print on demand, reselling, entrepreneurship, self-employment,
      affiliate marketing, ecommerce, e-commerce, house flipping, catering, Amazon FBA, Airbnb hosting`,
    patterns: `
question | Your {unit} can be busy every day and still lose money. Would you know? | busy or profitable?
warning | Before you spend a dollar on {one}, find one stranger who'll pay you. | find a paying customer first
mistake | With {topic}, being the cheapest is the most tiring way to compete. | cheapest is the hardest way
comparison | {topic}: what comes in vs what you get to keep. | revenue vs take-home
challenge | Work out what your {unit} pays you per hour. Count all the hours. | your real hourly rate
curiosity_gap | The part of {one} that makes the money may not be the part you'd film. | where the money's really made
contrarian | Your {unit} doesn't need a better logo. It needs customers who come back. | repeat customers before logos
callout | If you daydream about {one} at your day job, run these numbers first. | run the numbers first
list | The costs of {one} that never make it into the daydream. | the hidden costs
how_to | How to test the idea for {one} before you quit anything. | test before you quit`,
  },
  {
    field: "business",
    verbs: "form, set up, start, sign, write, read, get",
    countable: `LLC, sole proprietorship, S corp, C corp, corporation, partnership, limited company, sole trader,
      contract, NDA, non-compete, term sheet, agreement`,
    patterns: `
question | What does {one} protect you from, and where are you still exposed? | where are you still exposed?
warning | Before you sign anything for {one}, picture the day things go wrong. | plan for things going wrong
myth | What people think {one} does vs what it says on paper. | assumptions vs the paperwork
how_to | {many}, explained without the billable hours. | explained in plain English
list | What to ask a professional about {one}, so the hour is worth paying for. | questions for your adviser
mistake | Copying someone else's {unit} setup means copying their situation too. | don't copy someone else's
question | {pair}: if someone sues, what's on the line? | what's at risk if sued?
myth | {pair}? Don't choose on a tax tip from a stranger. | don't trust strangers' tax tips
comparison | {vs}: what does the extra paperwork buy you? | is the paperwork worth it?`,
  },
  {
    field: "business",
    verbs: "set, raise, fix",
    actions: `price, raise your prices, raise prices, raise your rates, set your rates, set prices, charge more,
      charge for, charge what`,
    uncountable: `pricing, rates, discounts, discounting, pricing strategy, price increases, free trials, freemium,
      tiered pricing, surge pricing, hourly billing`,
    patterns: `
question | {topic}: did you work out your number, or just pick one that felt polite? | calculated, or just polite?
bold_claim | If nobody ever pushes back on your price, rethink {topic}. | no pushback? rethink your price
how_to | How to {do} without a paragraph of apology. | name your price, don't apologize
mistake | If you {do} by copying competitors, you're trusting that they did the math. | don't just copy competitors' prices
warning | Before you {do}, count your own hours as a cost. | your hours are a cost
mistake | Basing {topic} on your competitors assumes they did the math. | don't just copy competitors' prices
challenge | Say your price out loud, then stop talking. That's the hard part of {topic}. | state your price, then stop
callout | Fully booked and still short on cash? Look at {topic}. | fully booked but broke?`,
  },
  {
    field: "business",
    verbs: "raise, get, pitch, write, build, find",
    actions: "raise money, raise capital, fundraise, pitch investors, validate",
    countable: "pitch deck, seed round, business plan, MVP, product launch",
    uncountable: `fundraising, venture capital, bootstrapping, crowdfunding, product-market fit, angel investors,
      customer discovery, user interviews, customer interviews, user research, usability testing, beta testing,
      customer feedback, market research`,
    patterns: `
question | {topic}: are you hearing real interest, or just polite people? | real interest or just politeness?
mistake | With {topic}, "this is really interesting" is the easiest no to mistake for a yes. | "interesting" isn't a yes
comparison | {topic} in the founder's announcement vs {topic} in the months before it. | what founders' announcements leave out
warning | Whatever stage you're at with {topic}, keep talking to customers. | keep talking to customers
how_to | How to approach {topic} when you have no network and no track record. | no network needed
contrarian | Stop studying how the famous startups handled {topic}. You aren't hearing from the rest. | famous startups aren't the norm`,
  },
  {
    field: "business",
    unchosen: true,
    verbs: "reduce, improve, increase, track, measure, lower, calculate, boost, manage",
    uncountable: `churn, customer retention, user retention, retention, cash flow, profit margins, margins, revenue,
      profit, conversion rate, open rates, click-through rate, bounce rate, attribution, customer acquisition cost,
      lifetime value, unit economics, EBITDA, break-even point, cost per lead, average order value, time to hire,
      burn rate, food cost, labor cost, overhead, inventory turnover, inventory, sales pipeline, win rate, quota,
      gross margin, working capital, accounts receivable, utilization, forecasting, NPS, CAC, LTV, ARR, MRR, ROAS`,
    patterns: `
question | If your {unit} changed tomorrow, could anyone on your team say why? | could you explain a change?
warning | Your {unit} can look healthy while the business underneath isn't. | good numbers can hide trouble
curiosity_gap | By the time a change in {x} reaches a report, the cause may be old news. | reports show problems late
challenge | Ask your team to define {x}, separately. Compare the answers. | does everyone define it alike?
contrarian | Stop staring at {x}. Go talk to the people behind the number. | ask people, not just dashboards
mistake | An average can hide your real {unit} problem. | averages can hide problems
how_to | How to turn {x} from a number you report into one you act on. | from reporting to acting`,
  },
  {
    field: "marketing",
    verbs: "write, send, do, make, run, improve",
    actions: `cold call, cold email, prospect, follow up, sell to, close more, close deals, close a deal,
      handle objections, upsell`,
    countable: `cold email, cold call, cold DM, sales call, discovery call, sales pitch, demo, follow-up, sales email,
      sales demo, product demo, subject line`,
    uncountable: `cold calling, B2B sales, door-to-door sales, cold outreach, outreach, prospecting, outbound, sales,
      objection handling, lead generation`,
    patterns: `
challenge | Be honest: would you respond to your own {unit}? | would you reply to yours?
mistake | If your {unit} [opens|open] by talking about you, that may be where you lose them. | open with them, not you
contrarian | More volume won't fix {topic}. A better reason to reply will. | relevance beats volume
question | Getting silence from {topic}? Look at your first sentence. | check your first sentence
how_to | How to approach {topic} without sounding like a script. | don't sound scripted
comparison | {topic}: what you say vs what the buyer hears. | what the buyer really hears
callout | If {topic} [makes|make] you feel pushy, you may be asking for too much too soon. | asking too much, too soon?`,
  },
  {
    field: "marketing",
    verbs: "do, run, use, start, improve",
    actions: "market, advertise, promote, rank",
    uncountable: `marketing, advertising, ads, branding, personal branding, personal brand, copywriting, retargeting,
      QR codes, loyalty cards, sales funnels, marketing funnels, promo codes, affiliate programs, referral programs,
      remarketing, influencers, public relations, press releases, direct mail, flyers, billboards, giveaways,
      testimonials, social proof, A/B testing, A/B tests, funnels, drip campaigns, email sequences, segmentation,
      personas, thought leadership, community building, rebranding, online reviews, Google reviews, positioning,
      content strategy, social media, link building, backlinks, keyword research, referrals, word of mouth,
      sponsorships, brand deals, trade shows, webinars, customer service, customer experience, loyalty programs, SEO,
      PPC, UGC`,
    patterns: `
question | Can you name one customer you got from {topic}? | has it won one customer?
mistake | Trying to {do}? Check that people understand the offer first. | make the offer clear first
how_to | How to {do} with a small budget and no team. | small budget, no team
question | Before you {do}, can you say who it's for in one breath? | who is it for?
mistake | {topic} can't rescue an offer that people don't understand. | make the offer clear first
contrarian | Stop copying how big brands do {topic}. You don't have their problem. | stop copying big brands
callout | If {topic} [feels|feel] like shouting into an empty room, check who you're talking to. | shouting into the void?
warning | Before you pay anyone for {topic}, agree on what "working" means. | agree on results before paying
how_to | How to approach {topic} with a small budget and no team. | small budget, no team
comparison | {topic} that [looks|look] good in a report vs {topic} that [pays|pay] the bills. | looks good, or pays bills?
myth | Which {mod} rules still hold, and which are left over from years ago? | which rules still hold?`,
  },
  {
    field: "marketing",
    verbs: "write, build, design, make, create, improve, fix, optimize",
    countable: `landing page, business card, brochure, media kit, one-pager, trade show booth, error message,
      signup form, onboarding flow, FAQ page, about page, menu design, packaging design, welcome email, storefront,
      website, homepage, sales page, product page, pricing page, logo, thumbnail, headline, bio, case study,
      lead magnet, listing, product description, checkout, call to action, Google Business Profile`,
    patterns: `
challenge | Show your {unit} to a stranger for a moment. Can they say what's in it for them? | would a stranger get it?
question | Is your {unit} made for your customer, or for you? | for your customer, or you?
mistake | Trying to be clever is an easy way to make {one} unclear. | clear beats clever
contrarian | Don't redo your {unit} until you know where it loses people. | find the problem before redesigning
how_to | How to improve your {unit} by deleting things. | improve by deleting
callout | If people see your {unit} and move on, look at what they notice first. | what do people notice first?
comparison | What you think your {unit} says vs what a stranger gets from it. | what strangers really take away`,
  },
  {
    field: "marketing",
    verbs: "start, grow, launch, make, create, monetize, post on, grow on, use, write, sell",
    actions: "go viral, grow on, post, create content, build an audience, grow an audience, grow your audience",
    countable: `podcast, YouTube channel, newsletter, blog, channel, email list, online course, digital product, vlog,
      carousel`,
    uncountable: "content creation, blogging, podcasting, vlogging, short-form video, livestreaming",
    names: `TikTok, Instagram, YouTube, LinkedIn, Pinterest, Facebook, Twitter, Threads, Reddit, Twitch, Substack,
      Patreon, Reels, Shorts, Snapchat, Bluesky`,
    patterns: `
question | {topic}: why would a stranger come back a second time? | why would strangers come back?
question | Want to {do}? Who exactly is it for? | who is it for?
warning | Before you {do}, make sure you'd still enjoy it with nobody watching. | still fun with no audience?
contrarian | To {do}, study what's already worked for you before you make anything new. | study what already worked
contrarian | Before you blame the algorithm, look at {topic} the way a stranger would. | before you blame the algorithm
callout | If you're putting hours into {topic} and hearing nothing back, change this first. | hours of work, no response?
mistake | With {topic}, trying to be for everyone is how you end up for no one. | don't aim at everyone
how_to | How to keep going with {topic} while almost nobody is watching. | keep going without an audience
warning | Don't buy any gear for {topic} until you've published with what you have. | publish before buying gear
relatable | You said you wouldn't obsess over {topic}. You just refreshed your stats again. | refreshing your stats again?
myth | Which advice about {topic} only works if you're already big? | does big-account advice fit you?`,
  },
  {
    field: "marketing",
    actions: `get more, get clients, get your first, get subscribers, get bookings, get sales, get views, get noticed,
      get repeat, get customers, get your first client, get your first customer, find clients, find customers, attract,
      land clients, win clients, get reviews, get referrals, get leads, get followers, book more, increase sales,
      sell more`,
    patterns: `
question | Want to {do}? Look at where the last few came from. | repeat what already worked
how_to | How to {do} without begging or bribing anyone. | no begging, no bribes
mistake | If you're trying to {do}, count the steps you make people take. | fewer steps to say yes
contrarian | You don't need a bigger budget to {do}. Start with people who already like you. | start with your fans
callout | Hate promoting yourself? Here's how to {do} anyway. | no self-promotion required
bold_claim | Hoping is not a way to {do}. A routine is. | a routine beats hoping
curiosity_gap | To {do}, give people one clear reason to say yes. | one clear reason for yes`,
  },
  {
    field: "business",
    actions: "sell, flip, resell, make money",
    verbs: "sell on, start on",
    names: "Etsy, eBay, Shopify, Depop, Vinted, Poshmark, Upwork, Fiverr, Facebook Marketplace, TikTok Shop, Gumroad",
    patterns: `
question | {topic}: after the fees and your time, what do you really keep? | what's left after fees?
mistake | Trying to {do}? Check everything else before you cut the price. | don't cut the price first
callout | If you want to {do}, start with what makes a buyer hesitate. | why buyers hesitate
challenge | Look at {topic} as the buyer. Would you pick you? | would you buy from you?
mistake | With {topic}, check everything else before you drop the price. | don't cut the price first
callout | Lots of looks and no buyers? Rethink how you approach {topic}. | views but no buyers?
how_to | How to {do} without racing everyone to the lowest price. | sell without being the cheapest
myth | {topic}: what the success stories leave out. | what success stories leave out`,
  },
  {
    verbs: "write, give, deliver, make, start",
    countable: "speech, wedding toast, keynote, TED talk, conference talk",
    uncountable: "vows",
    patterns: `
mistake | One of the best things you can do for your {unit} is make [it|them] shorter. | shorter is better
callout | Staring at a blank page for your {unit}? Start with one true story. | start with one story
how_to | How to open {one} without a long windup. | skip the long windup
challenge | Read your {unit} out loud. Cut every line you'd never say to a friend. | read aloud, then cut
contrarian | Your {unit} [doesn't|don't] need to be clever. [It needs|They need] to be specific. | specific beats clever
question | What's the one line from your {unit} that people will repeat on the way home? | which line will they repeat?`,
  },
  {
    field: "work",
    verbs: "get, understand, use",
    countable: `raise, pay raise, promotion, bonus, job offer, offer letter, counteroffer, probation period,
      notice period, salary range, salary band, sick day, benefits package, severance package, job title`,
    uncountable: `overtime, overtime pay, equity compensation, health benefits, tuition reimbursement,
      relocation packages, signing bonuses, severance, severance pay, paid time off, PTO, commission, sick leave,
      vacation days, employee benefits, salary, per diem`,
    patterns: `
question | Do you know how {many} really [works|work] where you are, or are you assuming? | do you know the rules?
warning | With {many}, if it isn't in writing, don't count on it. | get promises in writing
curiosity_gap | What your employer knows about {many} that you've never thought to ask. | what to ask your employer
how_to | How to ask about {many} without feeling like a troublemaker. | ask without the guilt
mistake | Staying quiet about {many} to seem easygoing can get expensive. | staying quiet can cost you
callout | If you skimmed the part about {many} when you signed, go back and read it. | reread what you signed`,
  },
  {
    verbs: "write, send, draft, reply to",
    countable: "letter, email, thank-you note, out-of-office message, apology email, Slack message",
    patterns: `
contrarian | Your {unit} can be a lot shorter. Start by cutting the windup. | cut the windup
callout | If you keep rewriting your {unit}, stop and try this. | stop rewriting it
challenge | Before you send your {unit}, read it as the person getting it. | read as the recipient first
how_to | How to write {one} that's polite and still says the thing. | polite and clear
mistake | The line you most want to put in your {unit} may be the one to leave out. | the line to leave out
question | If they only read the first sentence of your {unit}, would they get it? | is your first sentence enough?`,
  },
];
