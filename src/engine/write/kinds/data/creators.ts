import type { Kind } from "../kind.ts";
import { PLATFORM_PARTS } from "./parts.ts";

const CONTENT_LINES = `
contrarian | Getting nowhere with {topic}? Ask if you'd stop for your own post. | would you stop for it?
mistake | If your plan for {topic} is to reach everyone, you'll reach no one. | don't aim at everyone
mistake | Posting more won't help you {do} if nobody gets past the first line. | fix the first line
how_to | How to {do} without living on your phone. | without living online
question | Want to {do}? Why would a stranger follow you after one post? | why would they follow?
myth | You don't need to chase trends to {do}. | skip the trends
contrarian | To {do}, study what's already worked for you before you make anything new. | study what already worked
callout | If you're putting hours into {topic} and hearing nothing back, change this first. | hours of work, no response?
how_to | How to keep going with {topic} while almost nobody is paying attention. | keep going without an audience
relatable | You said you wouldn't obsess over your {mod} stats. You just refreshed them again. | refreshing your stats again?
myth | Which advice about {topic} only works if you're already big? | does big-account advice fit you?`;

export const CREATORS: readonly Kind[] = [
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
    verbs: "start, grow, launch, make, create, post on, grow on, use, write, sell",
    actions: `go viral, grow on, create content, build an audience, grow an audience, grow your audience,
      post consistently, post on, post every`,
    countable: `blog, content calendar, Instagram page, Instagram account, TikTok account, livestream, Twitch stream,
      Facebook group, membership site, online community, Discord server, YouTube video, Telegram channel,
      gaming channel, cooking channel`,
    uncountable: `content creation, blogging, podcasting, vlogging, livestreaming, Instagram Stories, Instagram growth,
      YouTube growth, audience growth, audience building, video content`,
    names: `Instagram, YouTube, Pinterest, Facebook, Twitter, Threads, Reddit, Twitch, Substack, Patreon, Snapchat,
      Bluesky`,
    parts: PLATFORM_PARTS,
    patterns: CONTENT_LINES,
  },
  {
    field: "marketing",
    verbs: "start, grow, launch, make, record, edit",
    countable: "podcast, YouTube channel, vlog, faceless channel",
    family: CONTENT_LINES,
    parts: PLATFORM_PARTS,
    patterns: `
reassurance | The early episodes of your {unit} will make you cringe later. Publish them anyway. | publish them anyway
mistake | A long intro gives people time to leave your {unit}. Cut it. | cut the intro
warning | Don't buy any gear for your {unit} until you've published with what you have. | publish before buying gear
question | Would you click on your own {unit} if a stranger had made it? | would you click yours?`,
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
    verbs: "get, land, negotiate",
    actions: "pitch brands, get brand deals, get sponsors, land brand deals, work with brands",
    uncountable: "brand deals, sponsorships, UGC, brand partnerships, brand collabs",
    patterns: `
how_to | How to {do} without working for free product. | get paid in money
question | Want to {do}? What's your rate? If you hesitated, start there. | what's your rate?
warning | When you {do}, read the usage rights before the fee. | read the usage rights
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
    verbs: "write, make, improve, design",
    countable: `~hook, ~caption, ~title, ~intro, ~script, thumbnail, video hook, video title, YouTube thumbnail,
      opening hook, subject line, LinkedIn post, carousel`,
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
myth | A lot of what you've heard about {x} is somebody's guess. | it's mostly guesswork
question | Is it {x}, or was the post just not that good? | or was it the post?
relatable | When a post does well, it's talent. When it flops, it's {x}. | talent, or bad luck?
challenge | Your own stats know more about {x} than any guru does. Go look. | check your own stats`,
  },
  {
    field: "marketing",
    verbs: "use, post on, grow on",
    names: "LinkedIn",
    family: CONTENT_LINES,
    parts: PLATFORM_PARTS,
    patterns: `
callout | If {x} makes you cringe, you're exactly who should be posting there. | cringing? post anyway
mistake | "Thrilled to announce" is a weak first line on {x}. Try this. | drop "thrilled to announce"
curiosity_gap | The people who hire you from {x} may never like a single post. | the lurkers are buyers`,
  },
  {
    field: "marketing",
    verbs: "use, post on, grow on, make",
    uncountable: "short-form video, Instagram Reels, YouTube Shorts",
    names: "TikTok, Reels, Shorts",
    family: CONTENT_LINES,
    parts: PLATFORM_PARTS,
    patterns: `
mistake | With {x}, a slow hello is an easy way to lose viewers. | skip the hello
relatable | The one you spent all day on flopped. The lazy one took off. That's {x}. | the lazy one took off
challenge | Find the second where people leave. It's the most useful number on {x}. | find where they leave`,
  },
];
