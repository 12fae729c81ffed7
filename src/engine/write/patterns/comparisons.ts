/**
 * `{vs}`, `{or}` and `{pair}` name both sides as a headline does. `{and}`, `{either}`, `{a}` and `{b}` stand inside a
 * sentence, and exist only where each side's article is known. `{shared}` is a noun that both sides describe,
 * as `{left}` and `{right}`.
 */
export const CHOICE = `
question | Choosing {shared}? Here's when {left} wins, and when {right} does. | {left} or {right}?
callout | {condition}, here's how to choose between {and}. | {label}: how to choose
comparison | Here's when {a} [beats|beat] {b}, and when it's the other way around. | {label}: when each wins
question | Leaning toward {a}? Hear the case for {b} first. | {label}: hear both sides
callout | Stuck between {and}? One question breaks the tie. | {label}: the tiebreaker
curiosity_gap | What do you give up when you pick {a} over {b}? | {label}: the trade-off
curiosity_gap | {pair}? Each one has a catch, and you should know it before you pick. | {label}: the catch
how_to | How {viewers} should choose between {and}. | {vs} for {viewers}
contrarian | Stop asking which is better, {either}. Ask which downside you can live with. | {label}: pick your downside
challenge | {pair}? Pick one now, then see if you still agree at the end. | {or}? Pick now
warning | Don't choose between {and} until you know the downside of each. | {label}: the downsides
list | {vs}: where each one wins, and where each one lets you down. | {label}: wins and letdowns
bold_claim | {pair}? There's a right answer. It just isn't the same for everyone. | {label}: your answer
how_to | {pair}? Here's how to decide today and stop going back and forth. | {or}? Decide today
question | Which is right for you, {either}? It comes down to one question. | {or}?

contrarian | Don't pick {b} over {a} until you can answer one question. | {label}: one question first
comparison | The best case for {a}, the best case for {b}, and then a verdict. | {label}: the verdict
contrarian | [Is|Are] {a} really better than {b}? Depends what you need most. | {label}: better at what?
relatable | You've read every "{vs}" thread, and you're less sure than when you started. | {or}? Still unsure
reassurance | Agonizing between {and}? Let's make it a smaller decision. | {label}, made simple
contrarian | "{or}?" might be the wrong question. Here's the one to ask first. | {or}? Ask this first
mistake | Most "{vs}" comparisons skip the factor that decides it. | {label}: the deciding factor
challenge | {pair}? Flip a coin and notice which side you're rooting for. | {label}: flip a coin
question | {or}: which one would you still be glad about in a year? | {label}, a year later
curiosity_gap | Ask people who switched from {a} to {b}. Their reasons are the real review. | {label}: why people switch
reassurance | {or}? The loudest people don't have to live with your choice. You do. | {label}: your call`;

export const FOR_A_PURPOSE = `
question | {or}: which is really better for {purpose}? | {vs} for {purpose}
comparison | For {purpose}, choosing between {and} comes down to one trade-off. | {label}: the trade-off
warning | Picking between {and} for {purpose}? Check this before you commit. | {vs} for {purpose}`;

/** `{between}` is `{and}`, or else both sides as typed: a term that is being defined needs no article. */
export const DIFFERENCE = `
how_to | {vs}, explained in plain terms. | {label}, explained
question | {or}? Here's what really sets them apart. | {label}: the real difference
callout | If you've never been sure of the difference between {between}, give me one minute. | {label} in one minute
list | {vs}: what they share, what they don't, and why it matters. | {label}: what's different?
curiosity_gap | One difference between {between} explains a lot of the others. | {label}: the key difference
myth | {vs}: the obvious difference is only half the story. | {label}: beyond the obvious

challenge | Could you explain the difference between {between} in one sentence? | {vs} in one sentence
reassurance | You don't need to be an expert to understand {between}. You need one good example. | {label}: one clear example
challenge | Quick quiz: {vs}. How much do you know, and how much are you guessing? | {label}: quick quiz
question | What do {between} have in common, and where does that end? | {label}: common ground
comparison | Put {between} side by side, and one thing jumps out. | {label}, side by side
warning | Mixing up {between} is easier than you'd think. | {label}: easy to confuse
bold_claim | Once you can tell {between} apart, a lot falls into place. | {label}, told apart
how_to | Here's a simple way to remember the difference between {between}. | {label}, made memorable
contrarian | Skip the textbook definitions. Here's {vs} in everyday words. | {label}, in everyday words`;
