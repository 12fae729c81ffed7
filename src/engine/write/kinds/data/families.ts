// Lines that kinds in several subject areas fall back on.

export const COOKED_LINES = `
callout | Never made {many} at home? The part you're scared of is the part to learn first. | start with the scary part
relatable | You watched one video about {many}, and now you're up to your elbows in it. | one video, one big mess
mistake | If your {bare} [comes|come] out different every time, find the thing you're changing without noticing. | different results every time?
list | With {many}, which shortcuts can you get away with, and which will you taste? | which shortcuts can you taste?
challenge | Could you make {many} without looking at a recipe? Learn the why and you can. | learn to skip the recipe
warning | Don't make {many} for guests until you've made [it|them] once for yourself. | practice before serving guests`;

export const NUTRIENT_LINES = `
how_to | How to think about {x} without turning every meal into math. | without the math
challenge | Think you know where you stand on {x}? Let's read a few labels. | let's read some labels
warning | Before you trust advice on {x}, check what that person is selling. | what are they selling?
question | Do you need to think about {x} as much as your feed says you do? | worth all the worry?
myth | There's a lot of noise about {x}. Which advice has lasted? | which advice has lasted?`;

export const TRAINING_LINES = `
callout | If you've been stuck at the same level with {topic}, more effort may not be the fix. | stuck at one level?
reassurance | Nobody looks good on their first day of {topic}. | everyone starts out clumsy
question | Are you getting better at {topic}, or just getting tired? | better, or just tired?
bold_claim | With {topic}, the boring sessions are the ones that add up. | boring sessions add up`;

export const WORKOUT_LINES = `
relatable | You said you'd make time for {topic} on Monday. You didn't say which Monday. | which Monday, though?
mistake | The fastest way to give up on {topic} is to go all out in week one. | don't go all out
question | Putting the hours into {topic} and seeing no change? Check what you're measuring. | working hard, seeing no change?
how_to | How to fit {topic} into a week that's already full. | fitting workouts into busy weeks
callout | If you can't stick with {topic}, your plan may be too ambitious. | keep quitting? start smaller
contrarian | You don't have to be wrecked after {topic} for [it|them] to count. | you needn't finish wrecked
curiosity_gap | The first sign {topic} [is|are] working may not be in the mirror. | progress the mirror misses`;

export const HOUSEHOLD_PRODUCT_LINES = `
warning | The front of the package is an ad. With {x}, read the back. | read the back
mistake | Before you switch {bare}, check that you're using [it|them] the way the label says. | read the directions
comparison | Cheap {bare} vs premium: would you notice if someone swapped them? | cheap vs premium
myth | Which claims on {x} mean something, and which are decoration? | decode the label
how_to | How to pick {x} when the whole aisle promises the same thing. | how to choose well`;

export const BENEFIT_LINES = `
mistake | Don't base your decision about {x} on what happened to a friend. | your case is different
callout | If you gave up on understanding {x}, here's the version in plain words. | the plain version
myth | Don't assume you know who {x} [is|are] for. Check the rules. | check before you assume
question | Are you missing out on {x} because the rules are confusing? | missing out?
warning | With {x}, find out your deadlines before you find out anything else. | know your deadlines`;

export const RAISE_LINES = `
question | Are you sure how {many} [works|work], or are you assuming? | are you assuming?
warning | With {many}, if it isn't in writing, don't count on it. | get promises in writing
curiosity_gap | Here's the question about {many} that few people think to ask. | the question to ask
how_to | How to have a straight conversation about {many} without it getting awkward. | have the straight conversation
mistake | Leaving things vague with {many} can get expensive. | vague gets expensive
callout | If you skimmed the part about {many} in the contract, go back and read it. | reread what you signed`;

export const GEAR_LINES = `
curiosity_gap | Here's what's easy to miss about {many} until after you've paid. | easy to miss before paying
mistake | It's so easy to pay extra for {one} and never notice the difference. | will you notice the difference?
how_to | Shopping for {one}? Ignore the marketing and check these things. | what to really check
comparison | At what point does paying more for {one} stop getting you more? | where paying more stops helping
question | What do you really need from {one}, and what's just nice to have? | need, or nice to have?
contrarian | The best {unit} for you probably [isn't|aren't] the [one|ones] topping the lists. | top-rated may not suit you
relatable | You went looking for {one}, and now you have more options than answers. | too many options?
question | {pair}: which one's flaws would bother you less every day? | whose flaws bother you less?
comparison | {vs}, judged on a normal day instead of a product page. | judged on real use`;

export const HOUSEPLANT_LINES = `
callout | If you've already killed {one}, the spot you picked may be to blame. | was the spot wrong?
mistake | You might be loving your {unit} to death. | too much care can kill
question | [Is|Are] your {unit} thirsty or drowning? They can look the same. | thirsty or drowning?
how_to | Your {unit} will show you what's wrong, if you know where to look. | what it's telling you
contrarian | Stop watering your {unit} by the calendar. | don't water by the calendar
warning | Before you bring home {one}, be honest about your light. | check your light before buying
relatable | Your {unit} looked perfect in the shop. Then it met you. | thriving until you came along`;

export const SKILL_LINES = `
question | Stuck with {topic}? Are you only practicing the part you're already good at? | only practicing the easy parts?
reassurance | Everyone who's good at {topic} was bad at it first. | everyone starts out bad
callout | If you've given up on {topic} more than once, change the plan before you blame yourself. | keep restarting? change the plan
myth | How much of {topic} is talent, and how much is knowing what to practice? | talent or practice?
how_to | How to make progress with {topic} in the scraps of time you really have. | progress in spare minutes`;
