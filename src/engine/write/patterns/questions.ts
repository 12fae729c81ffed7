export const TOO_LATE = `
contrarian | Think {age} is too late to {do}? You'll never be younger than you are today. | {age} isn't too late
question | Is {age} too late to {do}, or does it just feel that way? | is {age} too late?
reassurance | Think it's too late to {do}? The years will pass whether you start or not. | the years pass anyway
how_to | Too old to {do}? First count the years you still have ahead of you. | count the years ahead
question | Are you too old to {skill}, or do you just hate being the beginner again? | too old, or just new?
comparison | Starting late vs never starting: what it really takes to {do} now. | late vs never
contrarian | If you want to {do}, your age is the wrong thing to worry about. | age isn't the question
list | Want to {do} later in life? Here's what's harder, and what's easier. | starting later in life
callout | If you keep wondering whether you missed your chance to {do}, start here. | did you miss your chance?
relatable | You wanted to {do} years ago, and you thought it was too late then too. | it still isn't too late
myth | Who told you there was a deadline to {do}? | who set the deadline?
how_to | {q}? Here's what starting from here really looks like. | starting from here`;

export const SHOULD = `
how_to | Should you {do}? Answer one question honestly and you'll know. | should you {do}?
warning | Before you {do}, hear the best argument against it. | before you {do}
comparison | Here's what you gain if you {do}, and what you give up. | the trade-off
callout | Still going back and forth on whether to {do}? Let's settle it. | should you {do}?
list | Here's when it makes sense to {do}, and when it really doesn't. | when to {do}
question | Thinking about {doing}? Ask yourself this before you decide. | ask this first

mistake | The worst reason to {do} is also the most tempting one. | the worst reason
contrarian | Stop asking other people if you should {do}. Ask what happens if you don't. | should you {do}?
challenge | Imagine you've decided to {do}. Relieved or uneasy? Pay attention to that. | relieved or uneasy?`;

export const WORTH = `
question | {q}? Let's weigh the real cost against the real payoff. | worth it?
how_to | How to tell if {x} [is|are] worth it for you, before you commit. | worth it for you?
myth | {q}? The fans and the skeptics both leave something out. | really worth it?
list | Here's who gets their money's worth from {x}, and who doesn't. | worth it for whom?
warning | Before you pay for {one}, add up the costs that aren't on the price tag. | the hidden costs
comparison | What you pay for {one} vs what you really get back. | cost vs payoff
callout | If you keep going back and forth on {x}, let's settle it. | worth it or not?
contrarian | Don't ask if {x} [is|are] worth it. Ask what else that money could do. | worth the money?

mistake | "Everyone says it's worth it" is an expensive reason to pay for {one}. | worth it, says who?`;

export const NEED = `
question | Do you need {x}, or have you just been told you do? | do you need {x}?
list | Here's who really needs {x}, and who's fine without. | who needs {x}?
how_to | How to tell if you need {x} before someone sells you on [it|them]. | decide before the pitch
comparison | {q}? Here's what happens if you go without. | with vs without`;

export const NEED_FOR = `
warning | Want to {goal}? Find out first whether you need {needed}. | do you need {needed}?
question | Can you {goal} without {needed}? Here's what decides it. | do you need {needed}?
myth | Some say you need {needed} to {goal}, and some say don't bother. Who's right? | do you need {needed}?
curiosity_gap | What really happens if you try to {goal} without {needed}? | do you need {needed}?`;

export const WORKS = `
question | [Does|Do] {x} work, or do we just really want [it|them] to? | real, or wishful thinking?
list | {x}: what's backed up, what's a maybe, and what's just marketing. | proof vs marketing
how_to | How would you even know if {x} [was|were] working? Start with that. | how would you know?
myth | Let's separate what {x} can do from what people claim [it does|they do]. | claims vs reality
warning | Before you swear by {x}, rule out the boring explanation. | rule this out first
callout | Skeptical about {x}? Good. Here's what should convince you, either way. | what should convince you`;

export const SAFE = `
myth | {q}? Let's separate the real risks from the scary headlines. | {q}? The real risks
list | {q}? Here's what's worth worrying about, and what isn't.
callout | Worried about {embedded}? Here's a calm, clear answer.`;

export const COST = `
warning | The first price you hear for {x} isn't the one to budget for. | budget beyond the quote
list | What {x} really [costs|cost], including the parts that aren't in the quote. | the full cost
question | What should {x} cost, and how do you know you're overpaying? | are you overpaying?
challenge | Guess what {x} [costs|cost] all in. Now let's see what you forgot. | guess the full cost
comparison | {x}: where to spend, and where cheap is fine. | spend here, save there`;

export const AMOUNT = `
how_to | {q}? Here's how to work it out. | {q}? Find out
myth | {q}? The usual answer is only a starting point.
curiosity_gap | {q}? It depends, and here's exactly what it depends on. | {q}? It depends
callout | Not sure {embedded}? Here's a simple way to think about it.
challenge | Think you know {embedded}? Let's see how close you are. | {q}? Take a guess`;

export const WHAT_TO = `
callout | Not sure {embedded}? Save this for when you need it. | {embedded}: save this
list | Here's how to work out {embedded}, without guessing. | {embedded}: stop guessing
how_to | {q}? Here's how to decide without overthinking it. | {embedded}: keep it simple
mistake | Here's {embedded}, and the mistake to avoid. | {embedded}
question | Still deciding {embedded}? One question narrows it down fast. | {embedded}: one question`;

export const CAN = `
myth | Some people say you can {do}, and some say you can't. Let's settle it. | {q}? Let's settle it
warning | {q}? There's one thing to check first. | {q}? Check this first
challenge | {q}? Say yes or no now, then see if you were right. | {q}? Yes or no?
list | Here's what really decides whether you can {do}.`;

export const BEST = `
contrarian | {q}? Start with what you'd hate, and work backward.
warning | Before you trust a list of the best {bare}, check who gets paid for the click.
question | {q}? Best for whom, and best at what?`;

export const WHAT_IF = `
how_to | {q}? Let's walk through it, step by step. | {q}? Step by step
reassurance | Here's {embedded}, so you know what to expect. | {embedded}
myth | Think you know {embedded}? Let's check that against reality.
question | Ever wondered {embedded}? Here's how it really plays out.
curiosity_gap | {q}? Probably not what you're picturing.`;

export const IS_IT_OKAY = `
reassurance | {q}? You're far from the first person to wonder.
how_to | {q}? Here's how to tell where the line is.
list | {q}? Here's when the answer is yes, and when it's no.
callout | If you've ever quietly wondered {embedded}, here's your answer.`;

export const HOW_LONG = `
myth | Here's {embedded}, once you stop assuming the best case.
list | Want to {do}? Here's what speeds it up, and what quietly slows it down.
how_to | {q}? Here's how to work out a timeline you can trust. | {q}? A realistic timeline
reassurance | If you're trying to {do} and it feels slow, check what you're comparing it to.`;

export const WHEN_TO = `
how_to | How to know {embedded}, without second-guessing yourself. | {embedded}: how to know
list | Here are the signs that tell you {embedded}. | {embedded}: the signs
callout | Not sure {embedded}? There's a simple way to check. | {embedded}: a simple check
question | {q}? Here's what to go by. | {embedded}`;

export const BENCHMARK = `
question | {q}? Here's what to aim for, and why.
reassurance | Before you panic about your {unit}, see what counts as fine. | what counts as fine
contrarian | Stop chasing a perfect {unit}. Find out where better stops mattering. | where better stops mattering
challenge | {q}? Guess the number, then check yours. | guess, then check yours`;

export const WHAT_NOW = `
warning | {situation}, your first reaction may not be your best one. | {situation}
how_to | Here's what to do {situation}, step by step. | what to do {situation}
callout | {situation}, you have more options than it feels like. | {situation}
mistake | {situation}, here's the one thing not to do. | what not to do {situation}
question | What do you do {situation}? Start with this. | {situation}`;

/** For a question that is put to the viewer, and so is nearly a hook already. */
export const TO_THE_VIEWER = `
challenge | Be honest: {q}?
question | {q}? If you hesitated, that's worth a minute.
curiosity_gap | {q}? Your reason matters more than your answer.
callout | Here's a question to ask yourself today: {q}?
contrarian | {q}? Don't answer until you've heard the other side.`;

/** For "Should restaurants ban tipping?", which has sides and no one answer. */
export const DEBATE = `
comparison | {q}? Here's the strongest argument on each side.
challenge | {q}? Pick a side now, and see if you still agree in a minute.
question | {q}? Think it through before you answer.
contrarian | If you're sure you know {embedded}, hear the other side first.
callout | If you have strong feelings about {embedded}, this one's for you.`;

/** For "Is your cat overweight?" */
export const HOW_TO_TELL = `
how_to | {q}? Here's how to tell.
list | Not sure {embedded}? Here's what to look for.
warning | {q}? Don't guess when you can check.
callout | If you keep wondering {embedded}, here's how to find out.`;

export const FUTURE = `
contrarian | {q}? Ignore the people who sound certain, in both directions.
list | {q}? Here are the signs to watch, so you aren't guessing.
how_to | Nobody knows for sure {embedded}. Here's what we can say.
question | {q}? And what would the first sign be?
callout | If you keep wondering {embedded}, here's what the answer depends on.`;

/** For a yes-or-no question about the world. No line states either answer: "dogs can eat grapes" could do harm. */
export const YES_OR_NO = `
myth | {q}? Let's separate what's known from what just gets repeated. | {q}? Fact or myth
challenge | Yes or no: {q}? Decide before you hear the answer. | {q}? Yes or no
question | {q}? Here's the real answer, in under a minute. | {q}? The real answer
how_to | Wondering {embedded}? Here's the answer, and the reason behind it.`;

export const ANY_QUESTION = `
callout | {condition}, you've probably wondered {embedded}. Here's the answer.
curiosity_gap | {q}? The short answer leaves out the part you need.
question | Wondering {embedded}? Here's the honest answer.
callout | Never had a straight answer on {embedded}? Here's one. | {q}? A straight answer
how_to | {q}? Here's the answer you'd get from a friend who knows.
list | For {viewers} wondering {embedded}, here's the answer.
contrarian | {q}? The answer might not be the one you're expecting.
reassurance | {q}? You're not the only one asking, so let's answer it properly.

challenge | {q}? Make your guess now, then see if it survives. | {q}? Make your guess
list | {q}? Save this so you only have to look it up once. | {q}? Save the answer
how_to | Let's work out {embedded}, with no jargon and no sales pitch.
question | Still not sure {embedded}? You may be missing one piece.
question | Could you explain {embedded} if a friend asked you today?
reassurance | You don't need to be an expert to figure out {embedded}.
myth | Everyone has a theory about {embedded}. Which one holds up?
relatable | You searched "{asked}" and came away more confused.
comparison | {q}? The popular answer and the useful answer aren't the same.
list | {q}? What's clear, what's debated, and what to do about it.
warning | {q}? Be wary of anyone who answers without asking you anything.`;
