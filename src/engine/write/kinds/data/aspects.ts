import type { Kind } from "../kind.ts";

/** Sides of a subject, known by the last word whatever comes before it: "ladder safety", "wedding costs". */
export const ASPECTS: readonly Kind[] = [
  {
    unchosen: true,
    verbs: "teach, improve",
    uncountable: "safety",
    patterns: `
warning | The time to learn about {topic} is while nothing is going wrong. | learn before it matters
question | Is what you know about {topic} still current, or just what you were told once? | is your knowledge current?
mistake | The worst mistake in {topic} is the one you keep getting away with. | you got away with it
challenge | Could you pass a quiz on {topic} right now? Let's find out. | could you pass the quiz?
myth | "It's always been fine" is the most dangerous sentence in {topic}. | "always been fine" isn't safe
callout | If {topic} [is|are] on your someday list, this part can't wait. | this part can't wait`,
  },
  {
    unchosen: true,
    verbs: "cut, lower, reduce, estimate, calculate, manage, control",
    uncountable: "costs, expenses",
    patterns: `
challenge | Guess your {bare}, then add them up. The gap is the lesson. | guess, then add it up
curiosity_gap | With {many}, it's the small lines nobody questions that add up. | the small lines add up
question | When did you last question your {bare} instead of just paying? | when did you last ask?
mistake | The first number you hear for {many} may not be the last one. | the first number isn't final
contrarian | Cutting {many} in the wrong place is how you end up paying twice. | don't cut the wrong thing
how_to | How to get {many} under control, starting with the biggest line. | start with the biggest line`,
  },
  {
    unchosen: true,
    uncountable: "etiquette, table manners",
    patterns: `
curiosity_gap | There are unwritten rules to {topic}, and people notice when you break them. | the unwritten rules
question | Are you the person everyone's quietly annoyed at? Let's check your {unit}. | are you that person?
myth | Which rules of {topic} still matter, and which can we all let go? | which rules still matter?
mistake | You could be getting {topic} wrong, and everyone's too polite to say. | nobody will tell you
callout | If you've been guessing and hoping nobody notices, here's {topic} in one minute. | stop guessing`,
  },
  {
    unchosen: true,
    uncountable: "trends, fads",
    patterns: `
question | Which {bare} will you be embarrassed about in a few years? | which will age badly?
contrarian | You can ignore most {bare}. These are the ones with staying power. | the ones that will last
challenge | Look back at last year's {bare}. How many can you even remember? | remember last year's?
curiosity_gap | The {bare} worth watching are rarely the loudest ones. | watch the quiet ones`,
  },
  {
    verbs: "take, choose, find, start, book",
    uncountable: `classes, swim lessons, piano lessons, guitar lessons, music lessons, singing lessons, voice lessons,
      swimming lessons, tennis lessons, golf lessons, dance lessons, riding lessons, ski lessons, surf lessons,
      private lessons, language lessons, driving lessons, cooking classes, pottery classes, art classes, improv classes,
      dance classes, acting classes, birthing classes, puppy classes, obedience classes, language classes,
      night classes, online classes, fitness classes, group classes`,
    patterns: `
question | Are {many} worth the money, or could a few videos do the job? | worth it, or just videos?
curiosity_gap | Most of what you get from {many} depends on what happens between them. | what happens between sessions
list | Ask these questions before you pay for {many}. | ask before you pay
reassurance | It's normal to feel out of your depth on your first day of {many}. | first-day nerves are normal
warning | Don't commit to months of {many} until you've tried one. | try one before committing`,
  },
  {
    unchosen: true,
    uncountable: "alternatives, substitutes, substitutions, swaps, dupes",
    patterns: `
question | Which {bare} really hold up, and which ones will you regret? | which ones hold up?
mistake | The mistake with {many} is expecting an exact copy. | don't expect a copy
how_to | To pick between {many}, start with the one job you need done. | start with the job
contrarian | The most popular {bare} aren't always the best ones. | popular isn't best
warning | Before you try {many}, find out what you're giving up. | what do you give up?`,
  },
  {
    unchosen: true,
    uncountable: "terminology, jargon, lingo, acronyms, slang, abbreviations, buzzwords",
    patterns: `
callout | If you've been nodding along to {many}, nobody has to know. Here's the translation. | here's the translation
contrarian | You don't have to learn all the {bare}. A handful will get you by. | you only need a handful
challenge | Let's see how well you really know your {bare}. No peeking. | could you define these?
relatable | Everyone uses {many} with total confidence, and nobody wants to be the one who asks. | nobody wants to ask
mistake | The fastest way to sound new is to get {many} almost right. | almost right sounds worse`,
  },
  {
    unchosen: true,
    uncountable: "sizing, sizes",
    patterns: `
mistake | Guessing at {many} is how you end up buying twice. | measure, don't guess
myth | Bigger isn't always the safe choice with {many}. | bigger isn't safer
question | Why [is|are] {many} so confusing, and which number matters? | which number matters?
how_to | How to get {many} right before any money leaves your account. | get it right first
warning | Don't trust the chart on {many} until you've checked this. | check before trusting charts`,
  },
  {
    unchosen: true,
    verbs: "change, adjust, fix",
    uncountable: "settings, presets",
    patterns: `
callout | If you've never touched your {bare}, someone else chose them for you. | who chose your defaults?
contrarian | Stop copying other people's {bare}. Learn what each one does. | learn what each does
list | You can leave most {bare} alone. These are the ones to change. | the ones to change
mistake | Change several {bare} at once and you'll never know which one helped. | one change at a time
question | Which {bare} make a real difference, and which are just there to fiddle with? | which ones matter?`,
  },
  {
    unchosen: true,
    verbs: "use, make, create",
    uncountable: "templates, checklists, cheat sheets",
    patterns: `
relatable | You've downloaded so many {bare}. How many did you open twice? | downloaded, never opened
contrarian | The best {bare} are the ones you've cut down to fit. | cut it down to fit
mistake | Other people's {bare} were built for other people's problems. | built for someone else
question | Are {many} saving you time, or just saving you from thinking? | saving time, or thought?
how_to | How to make {many} you'll still be using next month. | still useful next month`,
  },
  {
    side: "customer",
    uncountable: `car repair, auto repair, home repair, roof repair, foundation repair, furnace repair, AC repair,
      HVAC repair, bike repair, watch repair, computer repair, laptop repair, phone repair, appliance repair,
      small engine repair, guitar repair, shoe repair, jewelry repair, fence repair, engine repair, transmission repair,
      garage door repair, plumbing repair, boat repair, RV repair, console repair, electronics repair, clock repair,
      screen repair`,
    patterns: `
question | With {many}, how do you know when it's not worth fixing? | worth fixing or not?
mistake | The expensive part of {many} is guessing wrong about what's broken. | diagnose before you buy
warning | Get a second opinion on {many} before you say yes to the big quote. | get a second opinion
curiosity_gap | Pros start {many} by checking the boring thing first. | check the boring thing first
callout | Could you handle {many} yourself? Here's where the line is. | do it yourself, or not?`,
  },
  {
    unchosen: true,
    side: "customer",
    uncountable: "installation",
    patterns: `
mistake | A good product can't make up for sloppy {bare}. | the install matters
warning | With {topic}, mistakes can get covered up and found much later. | mistakes get covered up
question | Could you tell a good job from a bad one? Here's what to look for in {topic}. | good job or bad?
list | Ask these questions about {topic} before anyone picks up a tool. | ask before work starts
curiosity_gap | The cheapest quote for {topic} may be leaving something out. Find out what. | why is it cheapest?`,
  },
  {
    unchosen: true,
    countable: "the industry",
    patterns: `
curiosity_gap | Follow the money in {x} and a lot of strange things start to make sense. | follow the money
callout | If you only know {x} as a customer, you've seen the front of the shop. | behind the counter
question | Who really gets paid in {x}? | who really gets paid?
myth | What outsiders believe about {x} makes insiders laugh. | what outsiders get wrong
warning | Thinking of getting into {x}? Hear the unglamorous part first. | the unglamorous part`,
  },
];
