import type { Kind } from "../kind.ts";

const MARKETING_LINES = `
contrarian | Big brands can afford to waste money on {topic}. Stop copying them. | stop copying big brands
how_to | How to make {topic} work when the marketing team is you. | when the team is you
question | How would you know if {topic} ever won you a customer? | has it won one customer?
mistake | Trying to {do}? Check that people understand the offer first. | make the offer clear first
how_to | How to {do} with a small budget and no team. | small budget, no team
question | Before you {do}, can you say who it's for in one breath? | who is it for?
mistake | {topic} can't rescue an offer that people don't understand. | make the offer clear first
callout | If {topic} [isn't|aren't] paying off, check who you're talking to. | who are you talking to?
warning | Before you pay anyone for {topic}, agree on what "working" means. | agree on results before paying
myth | Which {mod} rules still hold, and which are left over from years ago? | which rules still hold?`;

export const MARKETING: readonly Kind[] = [
  {
    field: "marketing",
    verbs: "do, run, use, start, improve",
    actions: `market, promote a book, promote an event, promote a podcast, promote your business, promote your music,
      promote your book, promote your podcast, promote your art`,
    uncountable: `marketing, branding, copywriting, QR codes, loyalty cards, sales funnels, marketing funnels,
      affiliate programs, referral programs, influencers, public relations, press releases, direct mail, flyers,
      billboards, giveaways, A/B testing, A/B tests, community building, rebranding, positioning, content strategy,
      social media, trade shows, webinars, loyalty programs, ABM, product-led growth, PLG, demand generation,
      demand gen, go-to-market, GTM, growth hacking, brand strategy, brand voice, brand identity, brand storytelling,
      lead nurturing, lead scoring, marketing strategy, social media strategy, social media management,
      conversion optimization, CRO, employee advocacy, community management, yard signs, door hangers, vehicle branding,
      SMS campaigns, marketing campaigns, marketing plans, lead gen, roofing leads, sales leads, event sponsorship,
      ~campaigns, intent data, marketing attribution, customer journeys, customer journey mapping, buyer personas,
      ideal customer profiles, category design, competitive intelligence, product positioning, lifecycle marketing,
      local advertising, launch strategy, social proof, word of mouth, co-marketing, partner marketing, field marketing,
      guerrilla marketing, newsjacking, podcast guesting, guest posting, digital PR, media relations, press coverage,
      analyst relations, customer advocacy, customer stories, review marketing, geofencing, out-of-home advertising,
      radio ads, TV ads, sampling programs, pop-up events, waitlist marketing, cart recovery, abandoned cart emails,
      win-back campaigns, upsell offers, lead capture, gated content, white papers, content distribution,
      content syndication, dark social, social listening, brand positioning, brand archetypes, sonic branding,
      answer engine optimization, app store optimization, marketing ops, marketing budgets, media planning,
      media buying, incrementality testing, marketing mix modeling, content batching, content planning,
      content repurposing, punch cards, loyalty punch cards, affiliate links, customer personas, referral marketing`,
    patterns: MARKETING_LINES,
  },
  {
    field: "marketing",
    verbs: "do, improve, learn",
    actions: "rank on google, rank higher, rank on, rank for, rank your",
    uncountable: "SEO, keyword research, link building, backlinks, search rankings, Google rankings, organic traffic",
    family: MARKETING_LINES,
    patterns: `
contrarian | You don't need tricks to {do}. Answer the question better than the top result. | answer it better
warning | Anyone who guarantees you'll {do} is guessing or lying. | nobody can guarantee it
how_to | How to {do} without writing like a robot. | write for people
question | Trying to {do}? Have you searched the way your customer would? | search like a customer
challenge | Before you spend on {topic}, google what you sell the way a customer would. | search like a customer
mistake | {topic} can bring you loads of visitors who were never going to buy. | traffic isn't customers
warning | When it comes to {topic}, anyone who guarantees the top spot is guessing or lying. | nobody can guarantee rankings`,
  },
  {
    field: "marketing",
    verbs: "run, use, start, set up",
    actions: "run ads, advertise, run facebook ads, run google ads",
    uncountable: `ads, advertising, PPC, paid social, paid media, paid search, retargeting, remarketing, ad campaigns,
      ad spend, ad creative, boosted posts`,
    family: MARKETING_LINES,
    patterns: `
warning | Before you {do}, make sure the page they land on can sell. | fix the landing page first
mistake | When you {do}, changing things every day means you never learn anything. | stop tinkering daily
how_to | How to {do} on a budget you can afford to lose. | start with losable money
question | About to {do}? What's one customer worth to you? | what's a customer worth?
warning | {topic} can happily spend your whole budget on people who'll never buy. | who's spending your budget?
question | Plenty of clicks from {topic} and no sales? Look at where they land. | clicks but no sales?
mistake | If you change your {unit} every day, you'll never find out what works. | stop tinkering daily
contrarian | More budget won't fix {topic}. You'll just lose the money faster. | more budget, faster losses`,
  },
  {
    field: "marketing",
    verbs: "start, grow, write, build, launch, do, improve",
    countable: "newsletter, email list, mailing list, welcome sequence, email campaign",
    uncountable: "email marketing, drip campaigns, email sequences",
    family: MARKETING_LINES,
    patterns: `
challenge | Look at which emails you deleted today. Your {unit} [has|have] to beat those. | what did you delete?
question | If your {unit} didn't show up this week, would anyone notice? | would anyone miss it?
mistake | If you only use your {unit} to ask for money, people stop opening. | don't only ask for money
contrarian | Stop counting subscribers. Judge your {unit} by the replies. | count replies, not subscribers`,
  },
  {
    field: "marketing",
    verbs: "get, ask for, collect",
    actions: `get reviews, get more reviews, get more google, get google reviews, ask for reviews, get testimonials,
      ask for testimonials, get more testimonials, get referrals, get more referrals, ask for referrals`,
    uncountable: "online reviews, Google reviews, customer reviews, Yelp reviews, testimonials, referrals",
    patterns: `
question | Great work, happy customers, and hardly any {bare}? Here's why. | happy customers, no proof?
bold_claim | Your happiest customers might help you with {topic}. Have you asked? | have you asked?
curiosity_gap | There's one moment when asking for {many} isn't awkward, and it passes fast. | the moment to ask
mistake | Every extra tap you ask for can cost you {many}. | make it one tap
how_to | How to {do} without begging or bribing anyone. | no begging, no bribes
curiosity_gap | The best moment to {do} is right after they say thank you. | ask after the thank-you
mistake | Trying to {do}? "Whenever you get a chance" means never. | "whenever" means never
contrarian | You don't need a campaign to {do}. You need one sentence you say every time. | one sentence, every time
callout | If asking feels awkward, here's how to {do} anyway. | when asking feels awkward`,
  },
  {
    field: "marketing",
    verbs: "write, build, design, make, create, improve, fix, optimize",
    countable: `landing page, business card, brochure, media kit, one-pager, signup form, onboarding flow, FAQ page,
      about page, menu design, packaging design, welcome email, website, homepage, sales page, product page,
      pricing page, logo, bio, case study, lead magnet, product description, checkout, call to action,
      Google Business Profile, portfolio site, sign-up page, contact form, value proposition, tagline, slogan,
      brand name, business name, price list, app store listing, Etsy listing, book cover, LinkedIn headline,
      UX portfolio, design portfolio, photography portfolio, art portfolio, Instagram bio, checkout page,
      Amazon listing, product listing, rate card, lead form, popup, pop-up form, sales letter, sell sheet, flyer,
      menu board, link in bio, pinned post, press kit`,
    uncountable: `web design, website design, website copy, logo design, packaging, signage, UI design, sales copy,
      ad copy, app store screenshots`,
    patterns: `
question | Did you make your {unit} for the people who'll see [it|them], or for yourself? | for them, or for you?
mistake | If your {unit} [is|are] clever but unclear, you're losing people. | clear beats clever
challenge | Show your {unit} to a stranger for a moment. What do they take away? | the stranger test
contrarian | Don't redo your {unit} until you know where it loses people. | find the problem before redesigning
how_to | How to improve your {unit} by deleting things. | improve by deleting
callout | If people see your {unit} and move on, look at what they notice first. | what do people notice first?`,
  },
  {
    field: "marketing",
    actions: `get more, get clients, get subscribers, get bookings, get sales, get views, get repeat, get customers,
      find clients, find customers, attract, land clients, win clients, get leads, get followers, book more,
      increase sales, sell more`,
    patterns: `
mistake | Trying to {do}? You might be making it too hard to say yes. | make yes easier
how_to | How to {do} without living on social media. | no living on social media
contrarian | Stop trying to reach everyone. To {do}, be the obvious choice for someone. | be someone's obvious choice
question | Want to {do}? Look at where the last few came from. | repeat what already worked
contrarian | You don't need a bigger budget to {do}. Start with people who already like you. | start with your fans
callout | Hate promoting yourself? Here's how to {do} anyway. | no self-promotion required`,
  },
  {
    field: "marketing",
    actions: "get your first, get your first client, get your first customer, land your first client, find your first",
    patterns: `
contrarian | You don't need anything fancy to {do}. You need a few real conversations. | start with real conversations
curiosity_gap | The fastest way to {do} may start with people you already know. | start with who you know
how_to | How to {do} with no audience and no ad budget. | no audience, no budget
mistake | If you're still tweaking the logo, you're not really trying to {do}. | stop tweaking the logo
callout | Trying to {do}? Do the thing that feels too small to scale. | do what won't scale
question | Want to {do}? How many people did you ask this week? | how many did you ask?`,
  },
];
