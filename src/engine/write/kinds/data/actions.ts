import type { Kind } from "../kind.ts";

/** Activities known by their verb, whatever its object. */
export const ACTIONS: readonly Kind[] = [
  {
    actions: `park, parallel park, reverse park, tow, ride, learn to drive, back up a, drive stick, drive in, drive a,
      drive at, drive on, drive with`,
    uncountable: "parallel parking, winter driving, towing",
    patterns: `
how_to | How to {do} without holding your breath the whole time. | stay calm while you steer
relatable | You can {do} just fine, as long as nobody is watching. | easy until someone's watching
mistake | When you {do}, where you look matters as much as what your hands do. | watch where you're looking
callout | If you go out of your way to avoid {doing}, give me a minute. | stop avoiding it
contrarian | You don't need more nerve to {do}. You need a routine you can repeat. | routine beats nerve
challenge | Before you {do} for real, practice the basics where there's no pressure. | practice without pressure first`,
  },
  {
    actions: "get rid of, remove, kill, prevent, fix, unshrink, stop a, stop your, eliminate, treat, cure, relieve",
    patterns: `
mistake | Trying to {do}? The obvious approach can make things worse. | the obvious fix can backfire
list | How to {do}: what to try first, and what to save as a last resort. | try this first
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
warning | Learn how to {do} now, before you need to. | learn the signs now
list | How to {do}: what to check first, and what can fool you. | signs that can fool you`,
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
list | {doing}: what's in your control, and what to let go. | control this, let that go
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
list | How to {do}: where to start, and what's a waste of your time. | where to start looking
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
    field: "money",
    actions: "pay off, pay down, pay back",
    patterns: `
how_to | How to {do} and still have a life. | repay and still live
question | Trying to {do}? Do you know where each payment really goes? | where each payment goes
mistake | The plan to {do} that leaves no room for a bad month won't last. | leave room for bad months
curiosity_gap | The hardest stretch of {doing} can be the middle, when nothing seems to move. | when the balance barely moves
reassurance | You don't have to {do} all at once. You need a payment you can keep making. | steady payments count
challenge | Want to {do}? Start by writing down the real total. | write down the total`,
  },
  {
    actions: `ask for, ask a, ask your, ask someone, request, convince, persuade, email, reach out, get someone,
      pitch to, pitch your, pitch podcasts, pitch brands, pitch editors`,
    patterns: `
how_to | How to {do} and make it easy to say yes. | make saying yes easy
callout | If you've been putting off {doing} because it's awkward, start with this sentence. | dreading the ask? start here
mistake | When you {do}, being vague feels polite and makes more work for them. | vague requests make more work
contrarian | Stop apologizing when you {do}. Be specific instead. | be specific, not sorry
question | About to {do}? How would you want to be asked? | ask as you'd be asked
reassurance | You're not being a nuisance when you {do}. | asking isn't being a nuisance`,
  },
  {
    actions: `run a, run an, run your, organize an event, organize a fundraiser, organize a conference, organize a meetup,
      organize a trip, lead a, facilitate, moderate, start a, start an,
      launch`,
    patterns: `
curiosity_gap | The real work of {doing} is the part other people never see. | the work nobody sees
how_to | How to {do} without ending up doing everything yourself. | don't do everything yourself
warning | Before you {do}, get clear on what a good result looks like. | define a good result
contrarian | Want to {do}? Keep it simpler than you're picturing. | keep it simple
question | Thinking about {doing}? Do you know how much time it really takes? | count the time it takes
list | {doing}: what to settle on day one, and what sorts itself out. | what to settle first`,
  },
  {
    actions: `keep, maintain, care for, take care of, look after, season a, season cast, oil a, condition, waterproof,
      service, protect, preserve, store`,
    patterns: `
how_to | How to {do} without making extra work for yourself. | skip the extra work
mistake | When you're trying to {do}, good intentions can backfire. | good intentions can backfire
curiosity_gap | If you want to {do}, learn what does the damage first. | know what does the damage
list | How to {do}: what matters, and what's just fuss. | what matters, what's fuss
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
    field: "pets",
    actions: "foster",
    patterns: `
question | "I could never give them back." Is that what's stopping you from {doing}? | could you give them back?
list | {topic}: what it asks of your time, your home and your heart. | what fostering asks of you
comparison | {topic} in the cute videos vs {topic} at feeding time. | beyond the cute videos
warning | Before you {do}, ask who covers the vet bills. | who covers the vet?
callout | If you've thought about {doing} and talked yourself out of it, hear the full picture. | hear the full picture
curiosity_gap | The goodbye is the hard part of {doing}. It's also the whole point. | goodbye is the whole point`,
  },
  {
    actions: `switch to, switch from, go vegan, go vegetarian, go gluten, go without, go car, go gray, go grey,
      live without, transition to, upgrade to, move from, delete, ditch`,
    patterns: `
curiosity_gap | With {topic}, what you end up missing may surprise you. | what will you miss?
how_to | How to {do} without making it all or nothing. | not all or nothing
question | Thinking about {doing}? What's your plan for week two? | plan for week two
list | {topic}: what gets easier, what gets harder, and what stays the same. | what gets easier, what doesn't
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
list | {topic}: what to pin down, and what to leave loose. | what to pin down first
callout | If {doing} keeps sliding to tomorrow, do the rough version today. | do a rough version today`,
  },
  {
    field: "style",
    actions: "wear, dress, accessorize",
    patterns: `
how_to | How to {do} without feeling like you're in costume. | without looking like a costume
question | Want to {do}? Start with the fit, before you buy a thing. | start with the fit
mistake | When you {do}, one thing too many can throw off the whole look. | don't overload the look
callout | If you think you can't {do}, you may have only seen it done one way. | you can pull this off
challenge | Want to {do}? Start with what you already own. | start with your own closet
myth | Which rules on how to {do} can you safely ignore? | style rules you can ignore`,
  },
  {
    field: "work",
    actions: `work from home, work remotely, work night, work nights, work two, work abroad, commute, work full,
      work part, work in, work at, work for`,
    countable: "night shift, commute",
    uncountable: "shift work",
    patterns: `
comparison | {topic}: what people imagine vs what a normal week looks like. | a normal week, honestly
curiosity_gap | The real cost of {topic} shows up outside working hours. | the after-hours cost
how_to | How to {do} and still have a life around it. | keep a life outside work
question | What do people who last at {topic} do differently? | how people stick with it
list | {topic}: what you get used to, and what you never do. | what you never adjust to
callout | New to {topic}? Sort this out in your first month. | your first-month priority`,
  },
  {
    actions: "use a, use an, use the, operate",
    patterns: `
how_to | How to {do} without all the trial and error. | skip the trial and error
callout | If {object} [intimidates|intimidate] you, learn just these basics first. | learn just these basics
mistake | When you first {do}, it's easy to pick up a bad habit. | start with good habits
question | You can {do}. But are you getting the most out of it? | getting the most from it?
list | {doing}: what you'll need every time, and what you can ignore. | the parts you'll really use
contrarian | You don't need to know everything to {do}. Start with the basics. | start with the basics`,
  },
  {
    actions: `dispute, appeal, complain, contest, fight a, challenge a, get a refund, get your deposit,
      get your security, get a deposit, get your money, get compensation, report a, file a complaint, return a,
      cancel a, cancel your, get out of a, break a lease`,
    patterns: `
how_to | How to {do} so it's easier for them to say yes than no. | make saying yes easier
warning | Before you {do}, get your paperwork in one place. | gather your paperwork
contrarian | When you {do}, calm and specific beats angry and right. | calm beats angry
mistake | When you {do}, waiting too long can cost you. | waiting can cost you
question | Tried to {do} and got a no? That doesn't have to be the end. | a no isn't always final
list | How to {do}: what to say, what to keep, and who to go to next. | what to say and keep`,
  },
  {
    field: "money",
    actions: "rent out, sublet, become a landlord, house hack, host on",
    patterns: `
question | Thinking about {doing}? What's left after the costs and the empty months? | what's left after costs?
warning | Before you {do}, check that you're allowed to. | check you're allowed
comparison | {topic}: the income you picture vs the messages you'll get at night. | income vs hassle
list | What to put in writing before you {do}. | get it in writing
myth | People call {doing} passive income. Let's count the hours. | is the income really passive?
mistake | When you {do}, the wrong person can cost you more than an empty month. | wrong tenant vs empty month`,
  },
  {
    field: "beauty",
    actions: `cut your own, cut hair, dye your, bleach your, do your own, curl your, straighten your, blow dry,
      paint your nails, pluck, shape your`,
    patterns: `
warning | Before you {do}, remember that doing more is easier than undoing it. | do less than you think
how_to | How to {do} without needing a rescue appointment. | no rescue appointment
callout | If it's late and you're about to {do}, give me one minute first. | late-night makeover? wait
mistake | When you {do}, "just a little more" is where it goes wrong. | beware "just a little more"
list | Before you {do}: what's safe to try at home, and what to leave to a pro. | at home or the salon?
question | Can you really {do} and have it look intentional? | make it look intentional`,
  },
  {
    actions: "prepare for, get ready for, prep for",
    patterns: `
list | How to {do}: what to do early, and what can wait. | what to prepare early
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
  {
    field: "work",
    actions: `fire, let someone go, let an employee go, lay off, deliver bad news, reject a, give negative feedback,
      give bad news`,
    patterns: `
how_to | How to {do} and leave their dignity intact. | leave their dignity intact
mistake | When you have to {do}, a long windup makes it worse for them. | skip the windup
bold_claim | If you have to {do}, being clear is the kind thing. | clear is kind
question | Before you {do}, ask yourself: will this come as a surprise? | will the news blindside them?
callout | Dreading having to {do}? Write your first sentence down. | write your first sentence down
list | How to {do}: what to prepare, what to say, and what to leave out. | what to say, what not`,
  },
  {
    actions: `teach kids to, teach your kid, teach your child, teach a child, teach a kid, teach a toddler,
      teach your toddler, teach your teen, teach your teenager, teach a teen, teach a teenager, teach teens,
      teach someone, teach your parents, teach your partner, teach adults to`,
    patterns: `
how_to | How to {do} and still be on speaking terms afterward. | teach without falling out
curiosity_gap | The hard part of {doing} is remembering what it's like not to know. | remember being a beginner
mistake | When you {do}, correct one thing at a time. | one correction at a time
contrarian | Trying to {do}? Talk less than you want to. | teach more, talk less
callout | If you're about to {do}, decide now how you'll stay calm. | plan to stay calm
question | When you {do}, do you know when to step in and when to wait? | step in or wait?`,
  },
];
