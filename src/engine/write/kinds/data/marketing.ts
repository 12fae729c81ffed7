import type { Kind } from "../kind.ts";
import { PLATFORM_PARTS } from "./parts.ts";

const MARKETING_LINES = `
contrarian | Big brands can afford to waste money on {topic}. Stop copying them. | stop copying big brands
how_to | How to get something out of {topic} when the marketing team is you. | when the team is you
question | Can you name one customer you got from {topic}? | has it won one customer?
mistake | Trying to {do}? Check that people understand the offer first. | make the offer clear first
how_to | How to {do} with a small budget and no team. | small budget, no team
question | Before you {do}, can you say who it's for in one breath? | who is it for?
mistake | {topic} can't rescue an offer that people don't understand. | make the offer clear first
callout | If {topic} [feels|feel] like shouting into an empty room, check who you're talking to. | shouting into the void?
warning | Before you pay anyone for {topic}, agree on what "working" means. | agree on results before paying
myth | Which {mod} rules still hold, and which are left over from years ago? | which rules still hold?`;

const CONTENT_LINES = `
contrarian | Stop blaming the algorithm. Look at {topic} the way a stranger would. | stop blaming the algorithm
mistake | Trying to please everyone with {topic} is how you end up with no one. | don't aim at everyone
question | {topic}: why would a stranger come back a second time? | why would strangers come back?
question | Want to {do}? Who exactly is it for? | who is it for?
warning | Before you {do}, make sure you'd still enjoy it with nobody watching. | still fun with no audience?
contrarian | To {do}, study what's already worked for you before you make anything new. | study what already worked
callout | If you're putting hours into {topic} and hearing nothing back, change this first. | hours of work, no response?
how_to | How to keep going with {topic} while almost nobody is watching. | keep going without an audience
relatable | You said you wouldn't obsess over {topic}. You just refreshed your stats again. | refreshing your stats again?
myth | Which advice about {topic} only works if you're already big? | does big-account advice fit you?`;

export const MARKETING: readonly Kind[] = [
  {
    field: "marketing",
    verbs: "do, run, use, start, improve",
    actions: "market, promote",
    uncountable: `marketing, branding, copywriting, QR codes, loyalty cards, sales funnels, marketing funnels,
      affiliate programs, referral programs, influencers, public relations, press releases, direct mail, flyers,
      billboards, giveaways, A/B testing, A/B tests, funnels, segmentation, personas, community building, rebranding,
      positioning, content strategy, social media, trade shows, webinars, loyalty programs, ABM, product-led growth,
      PLG, demand generation, demand gen, go-to-market, GTM, growth hacking, brand strategy, brand awareness,
      brand voice, brand identity, brand storytelling, lead nurturing, lead scoring, marketing strategy,
      social media strategy, social media management, conversion optimization, CRO, employee advocacy,
      community management, yard signs, door hangers, vehicle branding, SMS campaigns, marketing campaigns,
      marketing plans, lead gen, roofing leads, sales leads, event sponsorship, ~campaigns, ~strategy, ~promotion,
      intent data, marketing attribution, customer journeys, customer journey mapping, buyer personas,
      ideal customer profiles, category design, competitive intelligence, product positioning, lifecycle marketing,
      local advertising, launch strategy, social proof, word of mouth`,
    patterns: MARKETING_LINES,
  },
  {
    field: "marketing",
    verbs: "do, improve, learn",
    actions: "rank, rank on google, rank higher",
    uncountable: "SEO, keyword research, link building, backlinks, search rankings, Google rankings, organic traffic",
    family: MARKETING_LINES,
    patterns: `
challenge | Before you spend on {topic}, google what you sell the way a customer would. | search like a customer
mistake | {topic} can bring you loads of visitors who were never going to buy. | traffic isn't customers
warning | Anyone who guarantees you the top spot with {topic} is guessing or lying. | nobody can guarantee rankings
contrarian | Forget the tricks. {topic} [starts|start] with the question your customers keep asking. | answer the customer's question`,
  },
  {
    field: "marketing",
    verbs: "run, use, start, set up, scale",
    actions: "run ads, advertise, run facebook ads, run google ads",
    uncountable: `ads, advertising, PPC, paid social, paid media, paid search, retargeting, remarketing, ad campaigns,
      ad spend, ad creative, boosted posts`,
    family: MARKETING_LINES,
    patterns: `
warning | {topic} will happily spend your whole budget on people who'll never buy. | who's spending your budget?
question | Plenty of clicks from {topic} and no sales? Look at where they land. | clicks but no sales?
mistake | If you change your {unit} every day, you'll never find out what works. | stop tinkering daily
contrarian | More budget won't fix {topic}. It'll just lose the money faster. | more budget, faster losses`,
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
    verbs: "build, grow, start",
    countable: "personal brand",
    uncountable: "personal branding, thought leadership, founder branding, building in public",
    patterns: `
question | What do people come to you for? That's where {topic} [starts|start]. | what are you known for?
contrarian | Skip the photo shoot. {topic} [starts|start] with one real opinion. | one real opinion
mistake | If anyone in your industry could have posted it, it's doing nothing for {topic}. | could anyone have posted it?
how_to | How to approach {topic} without turning your lunch into a leadership lesson. | no lunch leadership lessons
callout | If the idea of {topic} makes you cringe, there's a quieter way to do it. | the no-cringe way`,
  },
  {
    field: "marketing",
    verbs: "get, ask for, collect",
    actions: `get reviews, get more reviews, get more google, get google reviews, ask for reviews, get testimonials,
      ask for testimonials, get more testimonials, get referrals, get more referrals, ask for referrals`,
    uncountable: "online reviews, Google reviews, customer reviews, Yelp reviews, testimonials, referrals",
    patterns: `
question | Great work, happy customers, and hardly any {bare}? Here's why. | happy customers, no proof?
bold_claim | Your happiest customers would help you with {topic}. You just haven't asked. | you just haven't asked
curiosity_gap | There's one moment when asking for {many} isn't awkward, and it passes fast. | the moment to ask
mistake | Every extra tap you ask for costs you {many}. | make it one tap
how_to | How to {do} without begging or bribing anyone. | no begging, no bribes
curiosity_gap | The best moment to {do} is right after they say thank you. | ask after the thank-you
mistake | Trying to {do}? "Whenever you get a chance" means never. | "whenever" means never
contrarian | You don't need a campaign to {do}. You need one sentence you say every time. | one sentence, every time
callout | If asking feels awkward, here's how to {do} anyway. | when asking feels awkward`,
  },
  {
    field: "marketing",
    verbs: "write, build, design, make, create, improve, fix, optimize",
    countable: `landing page, business card, brochure, media kit, one-pager, trade show booth, error message,
      signup form, onboarding flow, FAQ page, about page, menu design, packaging design, welcome email, storefront,
      website, homepage, sales page, product page, pricing page, logo, headline, bio, case study, lead magnet, listing,
      product description, checkout, call to action, Google Business Profile, portfolio site, sign-up page,
      contact form, value proposition, tagline, slogan, brand name, business name, price list, app store listing,
      Etsy listing, book cover, shop sign, window display, LinkedIn headline, UX portfolio, design portfolio,
      photography portfolio, art portfolio`,
    uncountable: `web design, website design, website copy, logo design, packaging, signage, UI design, sales copy,
      ad copy`,
    patterns: `
question | Who did you really make your {unit} for: your customer, or you? | for your customer, or you?
mistake | If your {unit} [is|are] clever but unclear, [it's|they're] costing you customers. | clear beats clever
challenge | Show your {unit} to a stranger for a moment. Can they say what's in it for them? | would a stranger get it?
contrarian | Don't redo your {unit} until you know where it loses people. | find the problem before redesigning
how_to | How to improve your {unit} by deleting things. | improve by deleting
callout | If people see your {unit} and move on, look at what they notice first. | what do people notice first?`,
  },
  {
    field: "marketing",
    verbs: "start, grow, launch, make, create, monetize, post on, grow on, use, write, sell",
    actions: "go viral, grow on, post, create content, build an audience, grow an audience, grow your audience",
    countable: `blog, channel, carousel, content calendar, Instagram page, Instagram account, TikTok account,
      LinkedIn post, livestream, Twitch stream, Facebook group, membership site, online community, Discord server`,
    uncountable: `content creation, blogging, podcasting, vlogging, short-form video, livestreaming, Instagram Reels,
      YouTube Shorts, Instagram Stories, Instagram growth, YouTube growth, audience growth, audience building,
      content batching, content planning, content ideas, content repurposing, video content`,
    names: `TikTok, Instagram, YouTube, LinkedIn, Pinterest, Facebook, Twitter, Threads, Reddit, Twitch, Substack,
      Patreon, Reels, Snapchat, Bluesky`,
    parts: PLATFORM_PARTS,
    patterns: CONTENT_LINES,
  },
  {
    field: "marketing",
    verbs: "start, grow, launch, make, record, edit",
    countable: "podcast, YouTube channel, vlog, faceless channel, podcast episode, YouTube video",
    family: CONTENT_LINES,
    patterns: `
mistake | Your intro is where people leave your {unit}. Cut it. | cut the intro
warning | Don't buy any gear for your {unit} until you've published with what you have. | publish before buying gear
question | Would you click on your own {unit} if a stranger had made it? | would you click yours?
reassurance | Your first {unit} will make you cringe later. Publish it anyway. | publish it anyway`,
  },
  {
    field: "business",
    verbs: "create, launch, sell, make, build",
    countable: `online course, digital product, ebook, printable, membership program, coaching program, paid community,
      template pack`,
    patterns: `
warning | Don't build {one} until someone has tried to pay you for it. | sell it before building
myth | {one} is only passive income after a lot of very active work. | passive comes much later
contrarian | A longer {unit} isn't a better one. People are paying for the shortcut. | they're buying the shortcut
question | What do people keep asking you for help with? That's your {unit}. | what do people ask you?
relatable | You spent months on your {unit} and launched it to total silence. | launched to silence`,
  },
  {
    field: "marketing",
    verbs: "get, land, pitch, negotiate, price",
    actions: "pitch brands, get brand deals, get sponsors, land brand deals, work with brands",
    uncountable: "brand deals, sponsorships, UGC, brand partnerships, brand collabs",
    patterns: `
warning | The first rule of {topic}: free product doesn't pay rent. | free product isn't pay
myth | You don't need a huge following for {topic}. You need proof people listen. | proof beats follower count
mistake | The most expensive word in a contract for {topic} is "perpetuity." | beware "in perpetuity"
how_to | How to talk money in {topic} without underselling yourself. | don't undersell yourself
contrarian | You don't need a huge following to {do}. You need a clear pitch. | a clear pitch beats followers
mistake | When you {do}, lead with their customer and leave your follower count for later. | lead with their customer
question | What's your rate? If you hesitated, you're not ready for {topic}. | what's your rate?`,
  },
  {
    field: "marketing",
    actions: `get more, get clients, get subscribers, get bookings, get sales, get views, get noticed, get repeat,
      get customers, find clients, find customers, attract, land clients, win clients, get leads, get followers,
      book more, increase sales, sell more`,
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
    field: "marketing",
    verbs: "write, make, improve, design",
    countable: `~hook, ~caption, ~title, ~intro, ~script, thumbnail, video hook, video title, YouTube thumbnail,
      opening hook, subject line`,
    family: CONTENT_LINES,
    patterns: `
mistake | You spent hours on the content and seconds on the {unit}. That's backward. | you've got it backward
challenge | Would your own {unit} stop you mid-scroll? Be honest. | would it stop you?
contrarian | Make the {unit} first. If it's boring, so is the idea. | make this part first
curiosity_gap | The best {bare} leave one question hanging. | leave one question hanging
warning | If your {unit} promises more than you deliver, they only click once. | they only click once
question | Does your {unit} give the whole thing away? | giving it all away?`,
  },
  {
    field: "marketing",
    unchosen: true,
    verbs: "beat, understand, hack",
    uncountable: `the YouTube algorithm, the TikTok algorithm, the Instagram algorithm, the LinkedIn algorithm,
      hashtags, shadowbans, shadowbanning, posting times, trending audio`,
    patterns: `
contrarian | Stop worrying about {x}. Worry about the person who just scrolled past you. | worry about the viewer
myth | Most of what you've heard about {x} is somebody's guess. | it's mostly guesswork
question | Is it {x}, or was the post just not that good? | or was it the post?
relatable | When a post does well, it's talent. When it flops, it's {x}. | talent, or bad luck?
challenge | Your own stats know more about {x} than any guru does. Go look. | check your own stats`,
  },
  {
    field: "marketing",
    actions: "get your first, get your first client, get your first customer, land your first client, find your first",
    patterns: `
contrarian | You don't need a website to {do}. You need a few conversations. | conversations before websites
curiosity_gap | The fastest way to {do} is already in your phone's contacts. | start with your contacts
how_to | How to {do} with no audience and no ad budget. | no audience, no budget
mistake | If you're still tweaking the logo, you're not really trying to {do}. | stop tweaking the logo
callout | Trying to {do}? Do the thing that feels too small to scale. | do what won't scale
question | Want to {do}? How many people did you ask this week? | how many did you ask?`,
  },
];
