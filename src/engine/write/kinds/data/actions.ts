import type { Kind } from "../kind.ts";

/** Activities known by their verb, whatever its object. */
export const ACTIONS: readonly Kind[] = [
  {
    actions: `get rid of, fix, eliminate, relieve, kill weeds, kill mold, stop a leak, troubleshoot, treat a, treat an,
      treat dry, cure a, cure hiccups`,
    patterns: `
mistake | The obvious way to {do} can make things worse. | the obvious fix can backfire
contrarian | Before you try to {do}, make sure you understand the problem. | understand the problem first
how_to | Here's how to {do}, starting with the simplest step. | start with the simplest step
myth | Everyone has advice on how to {do}. Which of it holds up? | which advice holds up?
how_to | How to {do} without trading one problem for another. | fix it without new problems`,
  },
  {
    actions: "spot, tell if, tell when, tell whether, know if, know when, recognize, detect, check if",
    patterns: `
how_to | Once you know how to {do}, you'll wonder how you ever missed it. | you can't unsee it
warning | Learn how to {do} before it matters. | learn the signs now
challenge | Think you know how to {do}? Let's find out. | could you spot the signs?
curiosity_gap | If you want to {do}, look past the obvious clue. | look past the obvious clue
mistake | Trying to {do}? A gut feeling isn't enough. Here's what to check. | don't just trust your gut`,
  },
  {
    actions: "read, understand, decode, interpret, analyze, make sense of",
    patterns: `
curiosity_gap | Trying to {do}? Start with the part everyone skips. | start where others skip
how_to | How to {do} when nobody ever showed you where to look. | where to look first
contrarian | Want to {do}? Start by knowing what you can ignore. | know what to ignore
callout | If you've been pretending you know how to {do}, this one's for you. | stop pretending you understand
mistake | Trying to {do}? The part that jumps out isn't always the part that matters. | look past the obvious
reassurance | You don't have to be an expert to {do}. Start with one example. | no expertise needed`,
  },
  {
    actions: "deal with, survive, cope with, get through, get over, recover from, adjust to",
    patterns: `
how_to | How to {do} without letting it wear you down. | cope without draining yourself
mistake | Need to {do}? Your first instinct isn't always on your side. | check your first instinct
contrarian | Need to {do}? "Just push through" isn't a plan. Try this one. | get a real plan
callout | Trying to {do} and making it up as you go? Borrow this plan. | a plan for coping
reassurance | Trying to {do}? You don't need a perfect plan, just a next step. | focus on the next step`,
  },
  {
    actions: "find, search for, look for, locate, track down",
    patterns: `
contrarian | Trying to {do}? Here's where to start. | where to start
mistake | Trying to {do}? Narrow it down before you do anything else. | narrow the search
curiosity_gap | Want to {do}? Where you start looking matters. | where to look first
question | Trying to {do}? You may be looking in the wrong place. | look in the right place
how_to | How to {do} without going in circles. | stop going in circles`,
  },
  {
    actions: "improve, increase, boost, speed up, cut down on, reduce, lower, strengthen, optimize, maximize",
    patterns: `
how_to | Want to {do}? Here's the change to try first. | try this change first
contrarian | You don't need to overhaul everything to {do}. Find what's holding you back. | find the one bottleneck
question | Trying to {do}? How will you know if it worked? | how will you know?
list | Here's how to {do}, easiest change first. | easiest change first
mistake | Trying to {do}? Change everything at once and you'll never know what worked. | one change at a time
callout | If you've tried to {do} and nothing changed, you may be working on the wrong thing. | working on the wrong thing?`,
  },
  {
    actions: "make, build, create, design, set up, assemble, put together, craft",
    patterns: `
mistake | When you {do}, one early shortcut can cause a lot of trouble later. | the shortcut you'll regret
contrarian | There may be a much simpler way to {do} than the one you have in mind. | the simpler way
curiosity_gap | Want to {do}? Don't skip the step that looks optional. | it only looks optional
how_to | How to {do} without all the trial and error. | skip the trial and error
list | Want to {do}? Here's what you need, and what you only think you need. | what you really need
reassurance | You don't have to be an expert to {do}. You need the steps in order. | the steps, in order`,
  },
  {
    actions: `ask for, ask your, ask someone, request, convince, persuade, reach out, get someone, pitch to, pitch your,
      pitch podcasts, pitch editors, pitch a podcast, pitch an editor, pitch a story, pitch a journalist,
      pitch journalists, pitch a client, pitch an idea`,
    patterns: `
how_to | How to {do} and make it easy to say yes. | make saying yes easy
callout | Need to {do} and dreading it? Start with this sentence. | dreading the ask? start here
mistake | When you {do}, being vague feels polite and gets you nowhere. | vague gets you nowhere
contrarian | You don't have to apologize when you {do}. Be specific instead. | be specific, not sorry
question | About to {do}? Picture it from their side first. | picture their side
reassurance | You're not being a nuisance when you {do}. | asking isn't being a nuisance`,
  },
  {
    actions: `run a, run an, organize an event, organize a fundraiser, organize a conference, organize a meetup,
      organize a trip, lead a, facilitate, moderate, start a, start an, launch a product, launch a course,
      launch a brand, launch an app, launch a startup, launch your`,
    patterns: `
contrarian | You may need less than you think to {do}. | less than you think
curiosity_gap | Want to {do}? Here's the work that other people never see. | the work nobody sees
how_to | How to {do} without it taking over your life. | keep it manageable
question | Planning to {do}? Know what it really takes first. | what it really takes`,
  },
  {
    actions: "keep, maintain, care for, take care of, look after, protect",
    patterns: `
how_to | How to {do} without making it a constant battle. | without the constant battle
mistake | Trying to {do}? The obvious approach can work against you. | the obvious way backfires
curiosity_gap | Want to {do}? Start with what usually goes wrong. | know what goes wrong
question | Trying to {do}? Find out what helps and what makes it worse. | helping or harming?`,
  },
  {
    physical: true,
    actions: `tie, fold, thread, knot, cast on, cast a, flip a pancake, flip an egg, juggle, solder, iron, shave, wrap,
      start a fire, pitch a tent, crack an egg, roll sushi, roll a burrito, hold a pencil, hold chopsticks,
      shuffle cards, use chopsticks`,
    patterns: `
challenge | Learn to {do} once, slowly, and your hands will remember. | your hands will remember
how_to | How to {do}, slowed down enough to see what the hands are doing. | the technique, slowed down
mistake | When you {do}, get it right before you get it fast. | right first, fast later
callout | If nobody ever showed you how to {do} properly, here's the part you're missing. | the missing step
contrarian | It takes less talent to {do} than you'd think, and more technique. | technique beats talent`,
  },
  {
    actions: `switch to, switch from, go vegan, go vegetarian, go gluten, go without, go car, go gray, go grey,
      live without, transition to, ditch, delete social media, delete instagram, delete tiktok`,
    patterns: `
curiosity_gap | Planning to {do}? What you end up missing may surprise you. | what will you miss?
how_to | How to {do} without regretting it a month later. | no regrets next month
question | Thinking about {doing}? What's your plan for week two? | plan for week two
warning | Before you {do}, find out what you'd be giving up. | what would you give up?`,
  },
  {
    actions: "plan, schedule, prioritize, map out",
    patterns: `
mistake | When you {do}, leave room for the thing that always goes wrong. | leave room for surprises
how_to | How to {do} without making it a second job. | keep the planning simple
question | Trying to {do}? Start with the part that matters most. | start with what matters most
contrarian | You don't need a fancy system to {do}. Start with one page. | start with one page
callout | Still meaning to {do}? Do the rough version today. | do a rough version today`,
  },
  {
    actions: "use a, use an, use the, operate",
    patterns: `
how_to | How to {do} without all the trial and error. | skip the trial and error
mistake | When you're learning to {do}, it's easy to pick up a bad habit. | start with good habits
question | Think you know how to {do}? You may be missing the best part. | missing the best part?
contrarian | You don't need to know everything to {do}. Start with the basics. | start with the basics`,
  },
  {
    actions: "prepare for, get ready for, prep for",
    patterns: `
warning | Don't leave it until the last minute to {do}. Start here. | not the last minute
mistake | When you {do}, it's easy to fuss over the part that matters least. | preparing the wrong part?
callout | If you need to {do} and you're short on time, start with this. | short on time? start here
question | Trying to {do}? Start with the part you keep putting off. | start with the hard part
how_to | How to {do} so less catches you off guard. | don't get caught off guard`,
  },
  {
    actions: `choose, select, name your, name a, pick the, pick an, pick your, pick between, decide on, decide between,
      decide which, pick a good, choose between, choose from`,
    patterns: `
question | Trying to {do} and can't tell the options apart? Start here. | when they all look alike
curiosity_gap | One question makes it much easier to {do}. | ask this one question
contrarian | Trying to {do}? Stop adding options and start crossing them out. | start crossing options out
mistake | When you {do}, the obvious factor may not be the one that matters later. | look past the obvious factor
how_to | How to {do} without second-guessing yourself afterward. | choose without second-guessing
list | What to check when you {do}, in the order you should check it. | what to check first`,
  },
];
