import type { Kind } from "../kind.ts";
import { WEDDING_PARTS } from "./parts.ts";

const DATING_LINES = `
how_to | How to {do} without turning into someone else. | stay yourself
mistake | When you {do}, playing it cool looks exactly like not caring. | cool looks like indifference
contrarian | You don't need a perfect line to {do}. You need to pay attention. | attention beats lines
callout | If the thought of {doing} makes you want to hide, start smaller. | start smaller
question | With {topic}, are you asking if you like them, or only if they like you? | do you even like them?
contrarian | Stop trying to be everyone's type. It makes {topic} so much harder. | stop being everyone's type
mistake | Playing it cool with {topic} looks exactly like not caring. | cool looks like not caring
callout | If {topic} [has|have] you decoding texts like a detective, try asking instead. | stop decoding the texts
relatable | You swore you were done with {topic}. That was Tuesday. | swore off it, back again
how_to | How to handle {topic} without sending screenshots to the group chat. | without consulting the group chat`;

const RELATIONSHIP_LINES = `
curiosity_gap | When you {do}, the first sentence sets the tone. | the first sentence matters
curiosity_gap | With {many}, the thing you argue about isn't always the real issue. | what's the real issue?
question | What's the one thing about {many} that you keep not saying? | what aren't you saying?
mistake | There's no perfect moment to talk about {many}. Waiting only makes it heavier. | there's no perfect moment
contrarian | When it comes to {many}, keeping the peace isn't the same as being okay. | quiet isn't the same
callout | If you rehearse talks about {many} in the shower and never have them, start here. | stop rehearsing in the shower
question | Before you {do}, decide how you want things to stand afterward. | know the outcome you want
mistake | When you {do}, explaining more can make it land worse. | overexplaining can backfire
callout | Need to {do} and dreading it? Get your first sentence ready. | prepare your first sentence
reassurance | You can {do} and still be kind. | firm and still kind
how_to | How to {do} without it turning into a fight. | say it without a fight`;

const EVENT_LINES = `
mistake | Don't plan {one} so hard that you forget to enjoy it. | don't overplan it
contrarian | You don't have to do {one} the way everyone expects. | do it your way
mistake | When you {do}, it's easy to fuss over details and forget the people. | people before details
contrarian | You can {do} and skip the parts you don't enjoy. | skip what you don't enjoy
warning | Before you {do}, decide what you want, or everyone else will. | decide before they do
question | Trying to {do}? Spend on what people will remember. | spend on what's remembered
question | What will anyone remember about {one}? Probably not what you're stressing over. | what will guests remember?
relatable | Planning {one} started out simple. Now there's a spreadsheet. | so much for simple
warning | Decide what matters most about {topic} before everyone else decides for you. | decide before they do
how_to | How to {do} and still get to enjoy it. | host and still enjoy yourself
how_to | How to pull off {one} and still get to enjoy it. | host and still enjoy yourself`;

export const RELATIONSHIPS: readonly Kind[] = [
  {
    field: "relationships",
    actions: `flirt, ask someone out, get a date, find love, start dating, date again, date after, date in your,
      date as a, date someone, date online, date.`,
    countable: "first date, situationship, second date, blind date",
    uncountable: "dating, flirting, texting, the talking stage, online dating, speed dating, modern dating",
    patterns: DATING_LINES,
  },
  {
    field: "relationships",
    verbs: "use, write, fix, improve",
    countable: "dating app, dating profile, Hinge profile, Tinder profile, Hinge prompt",
    names: "Hinge, Tinder, Bumble",
    family: DATING_LINES,
    patterns: `
question | Matches that never turn into dates? Look at how you use {x}. | matches but no dates?
mistake | "Loves travel and food" is doing nothing for you on {x}. | say something specific`,
  },
  {
    field: "relationships",
    actions: `argue, confront, deal with difficult, have a difficult, give feedback to your, push back, break up with,
      respond to a rude, have hard, disagree, tell your partner, tell your parents, tell your friend, tell your family,
      tell your roommate, talk to your partner, talk to your parents, talk to your spouse, talk to your roommate,
      communicate with your partner, decline an invitation`,
    countable: `relationship, difficult conversation, roommate, new relationship, romantic relationship,
      open relationship`,
    uncountable: `marriage, in-laws, conflict, jealousy, the mental load, long distance, long-distance relationships,
      emotional labor, weaponized incompetence, codependency, trust issues, family drama, family boundaries,
      couples communication, emotional intimacy, intimacy, the silent treatment, defensiveness, cohabitation,
      joint finances, blended families, mother-in-law, unsolicited advice`,
    patterns: RELATIONSHIP_LINES,
  },
  {
    field: "relationships",
    unchosen: true,
    uncountable: `house guests, group chats, voice notes, neighbors, grandparents, stepkids, stepchildren, siblings,
      adult siblings, family gatherings, family dinners, coworkers, exes, adult children`,
    patterns: `
curiosity_gap | There are unwritten rules about {many}, and nobody agrees on what they are. | the unwritten rules
question | Why do {many} bring out such strong feelings? | why so many feelings?
relatable | Everyone has a story about {many} that they only tell close friends. | everyone has a story
how_to | How to handle {many} without it getting awkward. | skip the awkwardness
contrarian | With {many}, saying it early beats stewing about it later. | say it early`,
  },
  {
    field: "relationships",
    unchosen: true,
    verbs: "set, stop",
    actions: "set boundaries, set a boundary, say no, stop people pleasing",
    uncountable: "boundaries, people-pleasing",
    family: RELATIONSHIP_LINES,
    patterns: `
how_to | How to {do} in one sentence, with no essay attached. | no essay attached
callout | If you rehearse for hours before you {do}, borrow this line. | borrow this line
myth | It isn't mean to {do}. It just feels that way at first. | it isn't mean
relatable | You said "no problem!" and it was a problem. That's why we're talking about {topic}. | it was a problem
reassurance | The hardest lesson about {topic} is that guilt doesn't mean you did wrong. | guilt doesn't mean wrong
how_to | One sentence can change how you handle {topic}: "Let me get back to you." | "let me get back"
mistake | With {topic}, every extra reason you give is something to argue with. | stop giving reasons
reassurance | You can {do}, feel guilty, and still be right. | guilt doesn't mean wrong
mistake | When you {do}, every reason you give is something to argue with. | stop giving reasons`,
  },
  {
    field: "relationships",
    actions: "make friends, meet people, make new friends, meet new people, keep friends, stay in touch",
    uncountable: `friendship, friendships, adult friendships, female friendships, male friendships, social life,
      friend groups`,
    patterns: `
contrarian | You don't need to be more interesting to {do}. You need to keep showing up. | just keep showing up
mistake | "We should hang out sometime" is no way to {do}. Name a day. | name a day
curiosity_gap | The secret to {doing} is boring: same place, same time, every week. | same place, every week
reassurance | If {topic} [feels|feel] harder than [it|they] used to, nothing's wrong with you. | nothing's wrong with you
relatable | "We should get coffee sometime" is where {topic} [goes|go] to stall. | "coffee sometime" isn't a plan
how_to | How to {do} without feeling like you're asking someone out. | without the awkwardness
question | Why [does|do] {topic} take so much more effort as you get older? | why it gets harder
challenge | Serious about {topic}? Send one message today with a day and a time in it. | name a day and time`,
  },
  {
    verbs: "plan, host, throw, organize",
    actions: "host guests, host a dinner, plan a wedding, plan a party, plan your wedding, elope",
    countable: `party, dinner party, birthday party, holiday party, office party, baby shower, bachelorette, reunion,
      birthday, elopement, potluck, bridal shower, bachelor party, gender reveal, housewarming, graduation party,
      retirement party, engagement party, rehearsal dinner, wedding reception, cookout, picnic, game night, tea party,
      block party, quinceanera, bar mitzvah, gala, fundraiser, company retreat, anniversary party, house party,
      surprise party, pool party, kids' party, garden party, Halloween party, Christmas party, theme party, watch party,
      pizza party, cocktail party, family reunion, class reunion`,
    uncountable: "Thanksgiving dinner, Christmas dinner, the holidays",
    names: `Thanksgiving, Christmas, Halloween, Friendsgiving, New Year's Eve, Easter, Diwali, Hanukkah, Lunar New Year,
      Eid`,
    patterns: EVENT_LINES,
  },
  {
    uncountable: "event planning, party planning, wedding planning, holiday hosting",
    patterns: `
mistake | With {topic}, it's easy to plan for the photos and forget the people. | plan for the people
contrarian | {topic} gets easier when you decide what you won't do. | decide what to skip
relatable | {topic} started out fun. Now there's a spreadsheet. | now there's a spreadsheet
question | Stressed about {topic}? Ask what anyone will really remember. | what will they remember?
how_to | How to get through {topic} and still enjoy the day. | still enjoy the day`,
  },
  {
    verbs: "go to, attend, survive, prepare for, pack for",
    names: `Oktoberfest, Coachella, Burning Man, Glastonbury, Comic-Con, Mardi Gras, SXSW, Lollapalooza, Bonnaroo,
      Tomorrowland, the Edinburgh Fringe, Gen Con, Dreamforce, CES`,
    patterns: `
warning | First time at {x}? Sort this out before you get there. | sort this out first
mistake | The easiest way to ruin {x} is trying to do all of it. | don't do everything
curiosity_gap | Here's the side of {x} that the photos never show. | what the photos skip
question | What does {x} really cost once you count everything? | the real cost
list | What the regulars bring to {x}, and what they leave at home. | what regulars bring`,
  },
  {
    side: "customer",
    verbs: "plan, choose, pick, book, make",
    countable: `wedding venue, wedding dress, wedding cake, wedding budget, guest list, wedding guest list,
      wedding registry, wedding timeline, wedding website, first dance, wedding playlist, bridal bouquet, wedding menu,
      wedding seating chart`,
    uncountable: `wedding flowers, wedding decor, wedding seating, wedding catering, wedding vendors, wedding hair,
      wedding makeup, wedding music, wedding photos, wedding invitations, save the dates, wedding favors, centerpieces`,
    patterns: `
curiosity_gap | A year from now, what will you still care about with your {unit}? | what will still matter?
how_to | How to settle on your {unit} without a family summit. | no family summit
callout | If you've already had one argument about your {unit}, you're right on schedule. | first argument? right on schedule
warning | Decide what matters most about your {unit} before you open Pinterest. | decide what matters first
contrarian | You're allowed to ignore tradition with your {unit}. | tradition is optional
question | Who are you really trying to please with your {unit}? | who is it really for?`,
  },
  {
    verbs: "choose, pick, find, buy, give",
    countable: "gift",
    uncountable: `gift ideas, gift giving, stocking stuffers, date ideas, date night ideas, date nights,
      Christmas presents, birthday presents, secret Santa, gift baskets, care packages, gift guides`,
    patterns: `
callout | {many}, for when you've left it late and still want it to look planned. | last-minute, but looks planned
contrarian | With {many}, specific beats expensive. | specific beats expensive
list | {many} that say "I was paying attention." | show you paid attention
question | Stuck on {many}? What have they mentioned more than once lately? | what have they mentioned?
how_to | How to come up with {many} when your mind goes blank. | when you're out of ideas
mistake | The mistake with {many} is picking what you'd want. | pick for them, not you`,
  },
  {
    unchosen: true,
    countable: `introvert, extrovert, empath, night owl, attachment style, love language, birth chart,
      personality test, personality type, zodiac sign, horoscope, eldest daughter, only child, ambivert,
      highly sensitive person, middle child, rising sign, moon sign, Saturn return, INFJ, INTJ, INFP, ENFP,
      tarot spread, tarot reading, oracle deck, angel number, life path number, Enneagram type, youngest child`,
    uncountable: `astrology, tarot cards, tarot, numerology, Mercury retrograde, the Enneagram, MBTI, human design,
      anxious attachment, avoidant attachment, attachment theory, introversion, birth order, Myers-Briggs,
      palm reading, Gen Z, millennials, boomers, Gen X, Gen Alpha, moon rituals, synastry, palmistry, Chinese zodiac,
      DISC profiles, learning styles, chronotypes, generational differences`,
    names: "Scorpio, Virgo, Aries, Taurus, Libra, Sagittarius, Capricorn, Aquarius, Pisces",
    patterns: `
curiosity_gap | The most interesting part about {many} doesn't fit in a meme. | what the memes leave out
callout | If everything you know about {many} came from memes, you've got the cartoon version. | beyond the cartoon version
myth | The internet's version of {many} is a caricature. Here's the fuller picture. | beyond the internet caricature
challenge | Name the biggest stereotype about {many}. Now let's see if it holds. | does the stereotype hold?
question | Why does talk about {many} feel so personal? | why so personal?`,
  },
  {
    field: "relationships",
    unchosen: true,
    uncountable: `the ick, love bombing, breadcrumbing, ghosting, mixed signals, dating standards, green flags,
      limerence, attachment issues`,
    patterns: `
question | Are you reading too much into {topic}, or not enough? | too much, or not enough?
callout | If the group chat has been discussing {topic} for days, start here. | beyond the group chat
myth | People throw around "{label}" a lot. Here's what it really looks like. | what it really looks like
contrarian | Stop analyzing {topic} for a minute. How do you feel after a date? | how do you feel after?`,
  },
  {
    field: "relationships",
    actions: "apologize, say sorry, make amends",
    countable: "apology",
    patterns: `
mistake | When you {do}, one little "but" erases the whole thing. | leave out the "but"
myth | "Sorry you feel that way" is not how you {do}. | that isn't an apology
how_to | How to {do} without making it about you. | don't make it about you
question | Need to {do}? Can you name exactly what you did? | name what you did
contrarian | Need to {do}? Explain less than you want to. | explain less
mistake | One little "but" can erase your whole {unit}. | leave out the "but"
question | Is your {unit} for them, or so you can feel better? | for them, or for you?
contrarian | A good {unit} is shorter than you want it to be. | keep it short
how_to | How to give {one} that people can believe. | make it believable
myth | "Sorry you feel that way" isn't {one}. | that doesn't count`,
  },
  {
    field: "relationships",
    actions: `split bills, split chores, combine finances, split rent, split expenses, split housework, divide chores,
      share chores, merge finances, talk about money`,
    patterns: `
question | When you {do}, is equal really the same as fair? | is equal really fair?
how_to | How to {do} without anyone secretly keeping score. | stop keeping score
mistake | The worst time to work out how to {do} is in the middle of an argument. | not mid-argument
contrarian | There's no right way to {do}. There's only the one you both said out loud. | agree on it out loud
callout | If you've never really talked about how you {do}, somebody's quietly annoyed. | somebody's quietly annoyed`,
  },
  {
    verbs: "plan, host",
    countable: "wedding",
    family: EVENT_LINES,
    parts: WEDDING_PARTS,
    patterns: `
question | What will anyone remember about your {unit}? Probably not the napkins. | not the napkins
mistake | Planning {one}? Every name on the guest list is a line in the budget. | start with the guest list
contrarian | Planning {one}? You can skip every tradition you don't like. | skip what you dislike`,
  },
];
