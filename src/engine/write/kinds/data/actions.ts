import type { Kind } from "../kind.ts";

/** Activities known by their verb, whatever its object. */
export const ACTIONS: readonly Kind[] = [
  {
    actions: "get rid of, kill, fix, unshrink, stop a, stop your, eliminate, relieve, treat, cure",
    patterns: `
mistake | The obvious way to {do} can make things worse. | the obvious fix can backfire
question | Tried everything to {do}? You may be treating the symptom. | are you treating the symptom?
contrarian | Don't buy anything to {do} until you know what's causing the trouble. | find the cause first
how_to | Here's how to {do}, starting with the simplest step. | start with the simplest step
myth | Everyone has advice on how to {do}. Which of it holds up? | which advice holds up?
how_to | How to {do} without trading one problem for another. | fix it without new problems`,
  },
  {
    actions: "spot, tell if, tell when, tell whether, know if, know when, recognize, detect, check if",
    patterns: `
how_to | Once you know how to {do}, you'll wonder how you ever missed it. | you can't unsee it
warning | The time to learn how to {do} is before it matters. | learn the signs now
challenge | Think you could {do}? Let's find out. | could you spot the signs?
curiosity_gap | If you want to {do}, look past the obvious clue. | look past the obvious clue
mistake | A gut feeling isn't enough to {do}. Here's what to check. | don't just trust your gut`,
  },
  {
    actions: "read, understand, decode, interpret, compare, analyze",
    patterns: `
curiosity_gap | When you {do}, start with the part everyone skips. | start where others skip
how_to | How to {do} when nobody ever showed you where to look. | where to look first
contrarian | To {do}, start by knowing what you can ignore. | know what to ignore
callout | If you've been pretending you can {do}, this one's for you. | stop pretending you understand
mistake | When you {do}, the part that jumps out isn't always the part that matters. | look past the obvious
reassurance | You don't have to be an expert to {do}. Start with one example. | no expertise needed
challenge | Could you {do} right now, with someone watching? | could you, with someone watching?`,
  },
  {
    actions: "deal with, survive, cope with, get through, get over, recover from, adjust to",
    patterns: `
how_to | How to {do} without letting it wear you down. | cope without draining yourself
mistake | Need to {do}? Your first instinct isn't always on your side. | check your first instinct
contrarian | "Just put up with it" is useless advice on how to {do}. Try a plan. | a plan beats putting up
callout | If you have to {do} and you're making it up as you go, borrow this plan. | a plan for coping
reassurance | There's no perfect way to {do}. You just need a next step. | focus on the next step`,
  },
  {
    actions: "find, search for, look for",
    patterns: `
contrarian | To {do}, ask a person before you ask a search bar. | ask a person first
mistake | It's hard to {do} when you haven't decided what you'd say no to. | know your dealbreakers
curiosity_gap | Where you start looking matters when you want to {do}. | where to look first
question | Trying to {do}? You may be looking in the wrong place. | look in the right place`,
  },
  {
    actions: `improve, increase, boost, speed up, cut down on, reduce, lower, strengthen, optimize, double, extend,
      maximize`,
    patterns: `
how_to | Want to {do}? Here's the change to try first. | try this change first
contrarian | You don't need to overhaul everything to {do}. Find what's holding you back. | find the one bottleneck
question | Trying to {do}? How will you know if it worked? | how will you know?
list | Here's how to {do}, easiest change first. | easiest change first
mistake | Change everything at once to {do} and you'll never know what worked. | one change at a time
callout | If you've tried to {do} and nothing changed, you may be working on the wrong thing. | working on the wrong thing?`,
  },
  {
    actions: "make, build, create, design, set up, assemble, put together, craft",
    patterns: `
mistake | When you {do}, one early shortcut can cause a lot of trouble later. | the shortcut you'll regret
contrarian | The simplest way to {do} is better than the one you've been putting off. | simple beats someday
curiosity_gap | The step that matters most when you {do} may be the one that looks optional. | it only looks optional
how_to | How to {do} without getting it wrong a few times first. | skip the failed attempts
list | What you need to {do}, and what you only think you need. | what you really need
reassurance | You don't have to be an expert to {do}. You need the steps in order. | the steps, in order`,
  },
  {
    actions: `ask for, ask a, ask your, ask someone, request, convince, persuade, email, reach out, get someone,
      pitch to, pitch your, pitch podcasts, pitch editors, pitch a podcast, pitch an editor, pitch a story,
      pitch a journalist`,
    patterns: `
how_to | How to {do} and make it easy to say yes. | make saying yes easy
callout | If you've been putting off {doing} because it's awkward, start with this sentence. | dreading the ask? start here
mistake | When you {do}, being vague feels polite and makes more work for them. | vague requests make more work
contrarian | Stop apologizing when you {do}. Be specific instead. | be specific, not sorry
question | About to {do}? How would you want to be asked? | ask as you'd be asked
reassurance | You're not being a nuisance when you {do}. | asking isn't being a nuisance`,
  },
  {
    actions: `run a, run an, run your, organize an event, organize a fundraiser, organize a conference,
      organize a meetup, organize a trip, lead a, facilitate, moderate, start a, start an, launch`,
    patterns: `
contrarian | You can {do} with a lot less than you think. | less than you think
curiosity_gap | The real work of {doing} is the part other people never see. | the work nobody sees
how_to | How to {do} without ending up doing everything yourself. | don't do everything yourself
question | Thinking about {doing}? Do you know how much time it really takes? | count the time it takes`,
  },
  {
    actions: `keep, maintain, care for, take care of, look after, season a, oil a, condition, waterproof, service,
      protect`,
    patterns: `
how_to | How to {do} without making it a constant worry. | without the constant worry
mistake | Trying to {do}? A well-meant habit can work against you. | well-meant habits can backfire
curiosity_gap | If you want to {do}, learn what usually goes wrong first. | know what goes wrong
question | Trying to {do}? Which of your habits help, and which do harm? | helping or harming?`,
  },
  {
    actions: `tie, fold, tune, thread, knot, cast on, cast a, crack, flip a pancake, flip an egg, roll, hold a, juggle,
      shuffle, type, solder, iron, shave, trim, wrap, pour, start a fire, pitch a tent`,
    patterns: `
challenge | Learn to {do} once, slowly, and your hands will remember. | your hands will remember
how_to | How to {do}, slowed down enough to see what the hands are doing. | the technique, slowed down
mistake | When you {do}, get it right before you get it fast. | right first, fast later
callout | If nobody ever showed you how to {do} properly, here's the part you're missing. | the missing step
contrarian | {doing} takes less talent than it looks, and more technique. | technique beats talent`,
  },
  {
    actions: `switch to, switch from, go vegan, go vegetarian, go gluten, go without, go car, go gray, go grey,
      live without, transition to, upgrade to, move from, delete, ditch`,
    patterns: `
curiosity_gap | With {topic}, what you end up missing may surprise you. | what will you miss?
how_to | How to {do} without making it all or nothing. | not all or nothing
question | Thinking about {doing}? What's your plan for week two? | plan for week two
warning | Before you {do}, do a trial run. | do a trial run`,
  },
  {
    actions: "plan, schedule, prioritize, track, map out, structure",
    patterns: `
mistake | When you {do}, leave room for the thing that always goes wrong. | leave room for surprises
how_to | How to {do} without making it a second job. | keep the planning simple
question | Trying to {do}? Start with the part that matters most. | start with what matters most
contrarian | You don't need a fancy system to {do}. Start with one page. | start with one page
callout | If {doing} keeps sliding to tomorrow, do the rough version today. | do a rough version today`,
  },
  {
    actions: "use a, use an, use the, operate",
    patterns: `
how_to | How to {do} without all the trial and error. | skip the trial and error
callout | If {object} [intimidates|intimidate] you, learn just these basics first. | learn just these basics
mistake | When you first {do}, it's easy to pick up a bad habit. | start with good habits
question | You can {do}. But are you getting the most out of it? | getting the most from it?
contrarian | You don't need to know everything to {do}. Start with the basics. | start with the basics`,
  },
  {
    actions: "prepare for, get ready for, prep for",
    patterns: `
warning | The night before is a terrible time to {do}. | not the night before
mistake | When you {do}, it's easy to fuss over the part that matters least. | preparing the wrong part?
callout | If you need to {do} and you're short on time, start with this. | short on time? start here
question | Trying to {do}? Start with the part you're dreading. | prepare for what you dread
how_to | How to {do} so less catches you off guard. | don't get caught off guard`,
  },
  {
    actions: "choose, pick, decide, select, name your, name a",
    patterns: `
question | How do you {do} when every option looks the same? | when they all look alike
curiosity_gap | One question makes it much easier to {do}. | ask this one question
contrarian | Trying to {do}? Stop adding options and start crossing them out. | start crossing options out
mistake | When you {do}, the obvious factor may not be the one that matters later. | look past the obvious factor
how_to | How to {do} without second-guessing yourself afterward. | choose without second-guessing
list | What to check when you {do}, in the order you should check it. | what to check first`,
  },
];
