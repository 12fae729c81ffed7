import type { Kind } from "../kind.ts";

/** Activities known by their verb, whatever its object. */
export const ACTIONS: readonly Kind[] = [
  {
    actions: "get rid of, remove, kill, prevent, fix, unshrink, stop a, stop your, eliminate, treat, cure, relieve",
    patterns: `
mistake | Trying to {do}? The obvious approach can make things worse. | the obvious fix can backfire
question | Tried to {do} and had no luck? Try a different approach. | no luck? try this
myth | Everyone has a trick to {do}. Which ones hold up? | which tricks hold up?
warning | Before you buy anything to {do}, learn what really works. | learn before you buy
how_to | How to {do} without trading one problem for another. | fix it without new problems`,
  },
  {
    actions: "spot, tell if, tell when, tell whether, know if, know when, recognize, detect, check if",
    patterns: `
how_to | How to {do} without relying on luck. | know the signs
challenge | Think you could {do}? Let's find out. | could you spot the signs?
curiosity_gap | If you want to {do}, look past the obvious clue. | look past the obvious clue
mistake | A gut feeling isn't enough to {do}. Here's what to check. | don't just trust your gut
warning | Learn how to {do} now, before you need to. | learn the signs now`,
  },
  {
    actions: "read, understand, decode, interpret, compare, analyze",
    patterns: `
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
question | Trying to {do}? You may be looking in the wrong place. | look in the right place
how_to | How to {do} without searching forever. | shorten the search
mistake | Before you try to {do}, get clear on exactly what you're looking for. | know what you're looking for
callout | If you've tried to {do} with no luck, change your approach. | no luck? change your approach
curiosity_gap | There's a quicker way to {do} than trial and error. | a quicker way to search`,
  },
  {
    actions: `improve, increase, boost, speed up, cut down on, reduce, lower, strengthen, optimize, double, extend,
      maximize`,
    patterns: `
question | Want to {do}? Do you know where you're starting from? | know your starting point
mistake | Change everything at once to {do} and you'll never know what worked. | one change at a time
list | Ways to {do}, ranked by payoff for the effort. | best payoff, least effort
contrarian | To {do}, first find out what's holding things back. | find the bottleneck first
callout | If you've tried to {do} and nothing changed, you may be working on the wrong thing. | working on the wrong thing?
how_to | How to {do} without wasting effort on the wrong things. | put effort where it counts`,
  },
  {
    actions: "make, build, create, design, set up, assemble, put together, craft",
    patterns: `
mistake | Before you {do}, learn which shortcuts you'll regret. | shortcuts you'll regret
how_to | How to {do} without getting it wrong a few times first. | skip the failed attempts
contrarian | Want to {do}? Try the simple way first. | try the simple way first
list | What you need to {do}, and what you only think you need. | what you really need
warning | Before you {do}, know which step matters most. | the step that matters most
reassurance | You don't have to be an expert to {do}. You need the steps in order. | the steps, in order`,
  },
  {
    actions: `ask for, ask a, ask your, ask someone, request, convince, persuade, email, reach out, get someone,
      pitch to, pitch your, pitch podcasts, pitch editors`,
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
curiosity_gap | The real work of {doing} is the part other people never see. | the work nobody sees
how_to | How to {do} without ending up doing everything yourself. | don't do everything yourself
warning | Before you {do}, get clear on what a good result looks like. | define a good result
contrarian | Want to {do}? Keep it simpler than you're picturing. | keep it simple
question | Thinking about {doing}? Do you know how much time it really takes? | count the time it takes`,
  },
  {
    actions: `keep, maintain, care for, take care of, look after, season a, season cast, oil a, condition, waterproof,
      service, protect, preserve, store`,
    patterns: `
how_to | How to {do} without making extra work for yourself. | skip the extra work
mistake | When you're trying to {do}, good intentions can backfire. | good intentions can backfire
curiosity_gap | If you want to {do}, learn what does the damage first. | know what does the damage
question | Trying to {do}? Which of your habits help, and which do harm? | helping or harming?
contrarian | You don't need anything complicated to {do}. You need the basics done right. | get the basics right`,
  },
  {
    actions: `sharpen, tie, fold, tune, restring, thread, knot, cast on, cast a, crack, peel, shuck, carve a turkey,
      flip a pancake, flip an egg, roll, hold a, juggle, shuffle, type, chop, dice, fillet, solder, braid, iron, shave,
      trim, wrap, pour, start a fire, pitch a tent, pick a lock`,
    patterns: `
how_to | How to {do}, slowed down enough to see what the hands are doing. | the technique, slowed down
mistake | When you {do}, get it right before you get it fast. | right first, fast later
question | You can {do}. But can you tell when you've got it right? | is your technique right?
callout | If nobody ever showed you how to {do} properly, here's the part you're missing. | the missing step
contrarian | {doing} takes less talent than it looks, and more technique. | technique beats talent
challenge | Next time you {do}, go at half speed and see what changes. | try it at half speed`,
  },
  {
    actions: `switch to, switch from, go vegan, go vegetarian, go gluten, go without, go car, go gray, go grey,
      live without, transition to, upgrade to, move from, delete, ditch`,
    patterns: `
curiosity_gap | With {topic}, what you end up missing may surprise you. | what will you miss?
how_to | How to {do} without making it all or nothing. | not all or nothing
question | Thinking about {doing}? What's your plan for week two? | plan for week two
warning | Before you {do}, do a trial run. | do a trial run
callout | If you keep almost {doing}, find out what's really holding you back. | what's holding you back?`,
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
mistake | When you {do}, it's easy to fuss over the part that matters least. | preparing the wrong part?
callout | If you need to {do} and you're short on time, start with this. | short on time? start here
question | Trying to {do}? Start with the part you're dreading. | prepare for what you dread
contrarian | To {do}, starting early beats doing it perfectly. | early beats perfect
how_to | How to {do} so less catches you off guard. | don't get caught off guard`,
  },
  {
    actions: "choose, pick, decide, select, name your, name a",
    patterns: `
warning | Before you {do}, know what to rule out. | know what to rule out
contrarian | Trying to {do}? Stop adding options and start crossing them out. | start crossing options out
mistake | When you {do}, the obvious factor may not be the one that matters later. | look past the obvious factor
how_to | How to {do} without second-guessing yourself afterward. | choose without second-guessing
question | About to {do}? Do you know what to look for? | know what to look for
list | What to check when you {do}, in the order you should check it. | what to check first`,
  },
];
