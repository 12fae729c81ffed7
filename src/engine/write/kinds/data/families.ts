// Lines that kinds in several subject areas fall back on.

export const COOKED_LINES = `
callout | Never made {many} at home? The part you're scared of is the part to learn first. | start with the scary part
relatable | You watched one video about {many}, and now every dish you own is dirty. | one video, every dish dirty
mistake | If your {bare} [comes|come] out different every time, find the thing you're changing without noticing. | different results every time?
list | Which shortcuts can you get away with on {many}, and which will you taste? | which shortcuts can you taste?
challenge | Could you make {many} without looking at a recipe? Learn the why and you can. | learn to skip the recipe
warning | Don't try {many} for guests until you've made [it|them] once for yourself. | practice before serving guests`;

export const TRAINING_LINES = `
callout | If you've been stuck at the same level with {topic}, more effort may not be the fix. | stuck at one level?
reassurance | Everyone who's good at {topic} had a clumsy first day. | everyone starts out clumsy
question | Are you getting better at {topic}, or just getting tired? | better, or just tired?
bold_claim | With {topic}, the boring sessions are the ones that add up. | boring sessions add up`;

export const WORKOUT_LINES = `
relatable | You said you'd start {topic} on Monday. You didn't say which Monday. | which Monday, though?
mistake | The fastest way to quit {topic} is to go all out in week one. | don't go all out
question | Putting the hours into {topic} and seeing no change? Check what you're measuring. | working hard, seeing no change?
how_to | How to fit {topic} into a week that's already full. | fitting workouts into busy weeks
callout | If you keep starting {topic} and stopping, your plan may be too ambitious. | keep quitting? start smaller
contrarian | You don't have to be wrecked after {topic} for [it|them] to count. | you needn't finish wrecked
curiosity_gap | The first sign {topic} [is|are] working may not be in the mirror. | progress the mirror misses`;

export const SKILL_LINES = `
question | Stuck with {topic}? Are you only practicing the part you're already good at? | only practicing the easy parts?
reassurance | Being bad at {topic} is the entry fee. Everyone paid it. | everyone starts out bad
callout | If you've started {topic} more than once, change the plan before you blame yourself. | keep restarting? change the plan
myth | How much of {topic} is talent, and how much is knowing what to practice? | talent or practice?
how_to | How to make progress with {topic} in the scraps of time you really have. | progress in spare minutes`;
