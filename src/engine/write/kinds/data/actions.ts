import type { Kind } from "../kind.ts";

/** Activities known by their verb, whatever its object. */
export const ACTIONS: readonly Kind[] = [
  {
    actions: `park, parallel park, reverse park, tow, ride, learn to drive, back up a, drive stick, drive in, drive a,
      drive at, drive on, drive with`,
    uncountable: "parallel parking, winter driving, towing",
    patterns: `
how_to | How to {do} without your heart rate doing the steering. | stay calm at it
relatable | You can {do} just fine, as long as nobody is watching. | fine until they watch
mistake | When you {do}, where you look matters more than what your hands do. | it's where you look
callout | If you go out of your way to avoid {doing}, give me a minute. | stop avoiding it
contrarian | You don't need more nerve to {do}. You need a routine you can repeat. | routine beats nerve
challenge | Find somewhere empty and {do} until it's boring. | practice until it's boring`,
  },
  {
    actions: "get rid of, remove, kill, prevent, fix, unshrink, stop a, stop your, eliminate, treat, cure, relieve",
    patterns: `
mistake | Trying to {do}? The first thing you reach for can make it worse. | don't make it worse
list | How to {do}: what to try first, and what to save as a last resort. | try this first
question | Tried to {do} and ended up back where you started? | back where you started?
myth | Everyone has a trick to {do}. Which ones hold up? | which tricks hold up?
warning | Before you buy anything to {do}, work out what you're dealing with. | diagnose it first
how_to | How to {do} so you aren't doing it again next month. | make it last`,
  },
  {
    actions: "spot, tell if, tell when, tell whether, know if, know when, recognize, detect, check if",
    patterns: `
how_to | How to {do} while there's still time to do something about it. | while there's still time
challenge | Think you could {do}? Let's find out. | could you tell?
curiosity_gap | If you want to {do}, the obvious clue isn't the useful one. | the useful clue
mistake | A gut feeling isn't enough to {do}. Here's what to check. | don't just trust your gut
list | How to {do}: what to check first, and what's a false alarm. | real sign or false alarm?`,
  },
  {
    actions: "read, understand, decode, interpret, calculate, compare, measure, analyze",
    patterns: `
how_to | How to {do} when nobody ever showed you where to look. | where to look first
contrarian | To {do}, start by knowing what you can ignore. | what you can ignore
callout | If you've been pretending you can {do}, this one's for you. | no more pretending
mistake | When you {do}, the part that jumps out isn't always the part that matters. | look past the obvious
challenge | Could you {do} right now, with someone watching? | could you do it now?`,
  },
  {
    actions: "deal with, handle, survive, cope with, get through, get over, recover from, adjust to",
    patterns: `
how_to | How to {do} and still have something left for yourself. | keep something for yourself
mistake | When you're {doing}, your first instinct isn't always on your side. | check your first instinct
list | {doing}: what's in your control, and what to let go. | what you can control
contrarian | "Just relax" is useless advice on how to {do}. Try a plan. | a plan beats "relax"
callout | If you're {doing} and making it up as you go, borrow this plan. | borrow this plan
reassurance | You don't have to {do} gracefully. You just need a next step. | just a next step`,
  },
  {
    actions: "find, search for, look for, land a, land",
    patterns: `
question | Trying to {do}? You may be looking where everyone else is. | look somewhere else
how_to | How to {do} without settling for the first thing that comes along. | don't settle
mistake | Before you try to {do}, get clear on what you'd say no to. | know your no
callout | If you've been trying to {do} for ages, change the approach before you add effort. | change the approach
curiosity_gap | If you want to {do}, the useful work starts before you go looking. | before you start looking`,
  },
  {
    actions: `improve, increase, boost, speed up, cut down on, reduce, lower, strengthen, optimize, double, extend,
      maximize`,
    patterns: `
question | Want to {do}? Do you know where you're starting from? | know your starting point
mistake | Change everything at once to {do} and you'll never know what worked. | one change at a time
list | Ways to {do}, ranked by payoff for the effort. | ranked by payoff
contrarian | To {do}, look at what you could stop doing first. | stop something first
how_to | How to {do} in a way that lasts past the first week. | make it last`,
  },
  {
    actions: "make, build, create, design, set up, assemble, put together, craft",
    patterns: `
mistake | When you {do}, the early shortcut is the one that shows at the end. | shortcuts show later
how_to | How to {do} without getting it wrong the expensive way first. | skip the costly first try
contrarian | Want to {do}? Start with a version so simple it's embarrassing. | start embarrassingly simple
list | What you need to {do}, and what you only think you need. | need vs think you need
warning | Before you {do}, decide what "good enough" looks like. | define good enough
reassurance | Your first try at {doing} only has to exist. The second can be good. | first tries just exist`,
  },
  {
    field: "money",
    actions: "pay off, pay down, pay back",
    patterns: `
how_to | How to {do} and still have a life. | and still have a life
question | Trying to {do}? Do you know where each payment really goes? | where each payment goes
mistake | The plan to {do} that leaves no room for a bad month won't last. | leave room for bad months
curiosity_gap | The hardest stretch of {doing} is the middle, when nothing seems to move. | the long middle
challenge | Want to {do}? Start by writing down the real total. | write down the total`,
  },
  {
    actions: `ask for, ask a, ask your, ask someone, request, convince, persuade, email, reach out, get someone,
      pitch to, pitch your, pitch podcasts, pitch brands, pitch editors`,
    patterns: `
how_to | How to {do} and make it easy to say yes. | make yes easy
callout | If you've been putting off {doing} because it's awkward, start with this sentence. | start with this sentence
mistake | When you {do}, being vague feels polite and makes more work for them. | vague isn't polite
contrarian | Stop apologizing when you {do}. Be specific instead. | specific beats sorry
question | About to {do}? How would you want to be asked? | how you'd want it asked
reassurance | You're not being a nuisance when you {do}. | you're not a nuisance`,
  },
  {
    actions: `run a, run an, run your, organize a, organize an, lead a, facilitate, moderate, start a, start an,
      launch`,
    patterns: `
curiosity_gap | The real test of {doing} comes after the first burst of enthusiasm. | after the excitement fades
how_to | How to {do} without ending up doing everything yourself. | don't do it all
warning | Before you {do}, decide who it's for and who it isn't. | who is it for?
contrarian | Want to {do}? Make it smaller than you're picturing. | start smaller
question | Thinking about {doing}? What happens on the week you're too busy? | plan for the busy week
list | {doing}: what to settle on day one, and what sorts itself out. | settle this on day one`,
  },
  {
    actions: `keep, maintain, care for, take care of, look after, season a, season cast, oil a, condition, waterproof,
      service, protect, preserve, store`,
    patterns: `
how_to | How to {do} without thinking about it every day. | without daily fuss
mistake | When you're trying to {do}, doing too much can be the problem. | too much can backfire
curiosity_gap | If you want to {do}, learn to spot the first small sign of trouble. | the first sign of trouble
list | How to {do}: what matters, and what's just fuss. | what matters, what's fuss
contrarian | You don't need a complicated routine to {do}. You need one you'll repeat. | simple and repeated`,
  },
  {
    actions: `sharpen, tie, fold, whistle, tune, restring, thread, knot, cast on, cast a, crack, peel, shuck,
      carve a turkey, flip a pancake, flip an egg, roll, hold a, juggle, shuffle, swim, skate, type, chop, dice, fillet,
      solder, braid, iron, shave, trim, wrap, pour, breathe, start a fire, pitch a tent, pick a lock`,
    patterns: `
how_to | How to {do}, slowed down enough to see what the hands are doing. | slowed right down
mistake | When you {do}, speed is the last thing to add. | speed comes last
question | You can {do}. But can you tell when you've got it right? | how to know it's right
callout | If nobody ever showed you how to {do} properly, here's the part you're missing. | the missing part
contrarian | {doing} is less about force and more about doing it the same way twice. | consistency over force
challenge | Give {doing} a few minutes a day for a week, then compare. | one week, then compare`,
  },
  {
    field: "pets",
    actions: "foster",
    patterns: `
question | "I could never give them back." Is that what's stopping you from {doing}? | could you give them back?
list | {topic}: what it asks of your time, your home and your heart. | time, home, heart
comparison | {topic} in the cute videos vs {topic} at feeding time. | beyond the cute videos
warning | Before you {do}, ask who covers the vet bills. | who covers the vet?
callout | If you've thought about {doing} and talked yourself out of it, hear the full picture. | hear the full picture
curiosity_gap | The hardest day of {doing} is also the whole point. | the goodbye is the point`,
  },
  {
    actions: `switch to, switch from, go vegan, go vegetarian, go gluten, go without, go car, go gray, go grey,
      live without, transition to, upgrade to, move from, delete, ditch`,
    patterns: `
curiosity_gap | With {topic}, what you end up missing isn't what you'd expect. | what you'll really miss
how_to | How to {do} without making it all or nothing. | not all or nothing
question | Thinking about {doing}? What's your plan for week two? | plan for week two
list | {topic}: what gets easier, what gets harder, and what stays the same. | easier, harder, the same
warning | Before you {do}, do a trial run. | do a trial run
callout | If you keep almost {doing}, find out what's really holding you back. | what's holding you back?`,
  },
  {
    actions: "plan, schedule, prioritize, track, map out, structure",
    patterns: `
mistake | When you {do}, leave room for the thing that always goes wrong. | leave some slack
how_to | How to {do} without a system you'll abandon next week. | a system you'll keep
question | Trying to {do}? Start with what you'd drop if you had to. | what would you drop?
contrarian | You don't need an app to {do}. You need one page. | one page is enough
list | {topic}: what to pin down, and what to leave loose. | pin this, leave that
callout | If {doing} keeps sliding to tomorrow, do the rough version today. | the rough version today`,
  },
  {
    field: "style",
    actions: "wear, dress, accessorize",
    patterns: `
how_to | How to {do} without feeling like you're in costume. | not a costume
question | Want to {do}? Start with the fit, before you buy a thing. | start with the fit
mistake | When you {do}, one thing too many is what throws it off. | one thing too many
callout | If you think you can't {do}, you may have only seen it done one way. | there's another way
myth | Which rules on how to {do} can you safely ignore? | rules you can ignore`,
  },
  {
    field: "work",
    actions: `work from home, work remotely, work night, work nights, work two, work abroad, commute, work full,
      work part, work in, work at, work for`,
    countable: "night shift, commute",
    uncountable: "shift work",
    patterns: `
comparison | {topic}: what people imagine vs what a normal week looks like. | imagined vs normal
curiosity_gap | The real cost of {topic} shows up outside working hours. | the after-hours cost
how_to | How to {do} and still have a life around it. | and still have a life
question | What do people who last at {topic} do differently? | how people last
list | {topic}: what you get used to, and what you never do. | what you never adjust to
callout | New to {topic}? Sort this out in your first month. | sort this out early`,
  },
  {
    actions: "use a, use an, use the, operate",
    patterns: `
how_to | How to {do} without reading the manual cover to cover. | skip the manual
callout | If {object} [intimidates|intimidate] you, learn just these basics first. | just the basics
mistake | When you first {do}, one wrong habit can follow you for years. | start with good habits
question | You can {do}. But are you getting the most out of it? | getting the most from it?
list | {doing}: what you'll need every time, and what you can ignore. | need vs ignore
contrarian | You don't need to know everything to {do}. Start with one real job. | start with one job`,
  },
  {
    actions: `dispute, appeal, complain, contest, fight a, challenge a, get a refund, get your deposit,
      get your security, get a deposit, get your money, get compensation, report a, file a complaint, return a,
      cancel a, cancel your, get out of a, break a lease`,
    patterns: `
how_to | How to {do} so it's easier for them to say yes than no. | make yes easier
warning | Before you {do}, get your evidence in one place. | gather your evidence
contrarian | When you {do}, calm and specific beats angry and right. | calm beats angry
mistake | The easiest way to lose when you {do} is to wait too long. | don't wait too long
question | Tried to {do} and got a no? That doesn't have to be the end. | no isn't the end
list | How to {do}: what to say, what to keep, and who to go to next. | say, keep, escalate`,
  },
  {
    field: "money",
    actions: "rent out, sublet, become a landlord, house hack, host on",
    patterns: `
question | Thinking about {doing}? What's left after the costs and the empty months? | what's really left?
warning | Before you {do}, check that you're allowed to. | check you're allowed
comparison | {topic}: the income you picture vs the messages you'll get at night. | income vs hassle
list | What to put in writing before you {do}. | get it in writing
myth | People call {doing} passive income. Let's count the hours. | how passive is it?
mistake | When you {do}, choosing the wrong person costs more than waiting. | choose carefully`,
  },
  {
    field: "beauty",
    actions: `cut your own, cut hair, dye your, bleach your, do your own, curl your, straighten your, blow dry,
      paint your nails, pluck, shape your`,
    patterns: `
warning | Before you {do}, remember you can always do more but never less. | start with less
how_to | How to {do} without needing a rescue appointment. | no rescue appointment
callout | If it's late and you're about to {do}, give me one minute first. | one minute first
mistake | When you {do}, "just evening it out" is where it goes wrong. | stop evening it out
question | Can you really {do} and have it look intentional? | make it look intentional`,
  },
  {
    actions: "prepare for, get ready for, prep for",
    patterns: `
list | How to {do}: what to do early, and what to leave for the last day. | early vs last minute
mistake | When you {do}, it's easy to polish the part that matters least. | polish the right part
callout | If you need to {do} and you're short on time, start with this. | short on time?
question | Trying to {do}? What's the one thing you hope doesn't come up? | start with the dread
how_to | How to {do} so nothing on the day is a surprise. | no surprises`,
  },
  {
    actions: "choose, pick, decide, select, name your, name a",
    patterns: `
warning | Before you {do}, decide what would make you walk away. | know your dealbreaker
contrarian | Trying to {do}? Stop adding options and start crossing them out. | cross things out
mistake | When you {do}, the most obvious factor is rarely the one you'll live with. | look past the obvious
how_to | How to {do} without second-guessing it for months. | no second-guessing
question | About to {do}? What will matter to you a year from now? | what matters in a year?
list | What to check when you {do}, in the order you should check it. | check in this order`,
  },
  {
    field: "work",
    actions: `fire, let someone go, let an employee go, lay off, deliver bad news, reject a, give negative feedback,
      give bad news`,
    patterns: `
how_to | How to {do} and leave their dignity intact. | leave their dignity intact
mistake | When you have to {do}, a long windup makes it worse for them. | skip the windup
bold_claim | If you have to {do}, being clear is the kind thing. | clear is kind
question | Before you {do}, ask yourself: will this come as a surprise? | will it surprise them?
callout | Dreading having to {do}? Write your first sentence down. | write the first sentence
list | How to {do}: what to prepare, what to say, and what to leave out. | prepare, say, leave out`,
  },
  {
    actions: `teach kids to, teach your kid, teach your child, teach a child, teach a kid, teach a toddler, teach your toddler,
      teach your teen, teach your teenager, teach a teen, teach a teenager, teach teens, teach someone, teach your parents,
      teach your partner, teach adults to`,
    patterns: `
how_to | How to {do} and still be on speaking terms afterward. | still on speaking terms
curiosity_gap | The hard part of {doing} is remembering what it's like not to know. | remember not knowing
mistake | When you {do}, correcting everything at once teaches nothing. | one thing at a time
contrarian | Trying to {do}? Talk less than you want to. | talk less
callout | If you're about to {do}, decide now how you'll stay calm. | plan to stay calm
question | When you {do}, do you know when to stop for the day? | know when to stop`,
  },
];
