/**
 * `{vs}`, `{or}` and `{pair}` name both sides as a headline does. `{and}`, `{a}` and `{b}` stand inside a sentence, and
 * exist only where each side's article is known. `{shared}` is a noun that both sides describe, as `{left}` and `{right}`.
 */
export const CHOICE = `
question | Choosing {shared}? Here's when {left} wins, and when {right} does. | {left} or {right}?
comparison | When {a} [beats|beat] {b}, and when it's the other way around. | {label}: when each wins
question | Leaning toward {a}? Hear the case for {b} first. | {label}: hear both sides
relatable | {vs} sounds like an easy call until you look closer. | {label}: look closer
comparison | {vs}: what each one does that the other can't. | {label}: what each does best
mistake | Most takes on {vs} skip the question that decides it. | {label}: the deciding question
contrarian | Don't pick {b} over {a} until you can answer one question. | {label}: one question first
curiosity_gap | What do you give up when you pick {a} over {b}? | {label}: the trade-off
curiosity_gap | {vs}: each one has a catch. Do you know what it is? | {label}: the catch
how_to | How {audience} should choose between {and}. | {vs} for {audience}
mistake | Stop asking which is better, {or}. Ask which downside you can live with. | {label}: pick your downside
challenge | {pair}? Pick one now, then see if you still agree at the end. | {or}? Pick now
callout | Stuck between {and}? One question breaks the tie. | {label}: the tiebreaker
warning | Don't choose between {and} until you know what each one is bad at. | {label}: the weak spots
comparison | The best case for {a}, the best case for {b}, and then a verdict. | {label}: the verdict
contrarian | [Is|Are] {a} really better than {b}? Depends what you need most. | {label}: better at what?
list | {vs}: where each one wins, and where each one lets you down. | {label}: wins and letdowns
comparison | On a good day, {and} both look fine. Compare them on a bad one. | {vs} on bad days

how_to | {pair}? Here's how to decide today and stop thinking about it. | {or}? Decide today
relatable | You've read every take on {vs} and you're less sure than when you started. | {or}? Still unsure
bold_claim | {vs} has a right answer. It just isn't the same for everyone. | {label}: your right answer
reassurance | Agonizing over {vs}? Let's make it a smaller decision. | {label}, made simple
contrarian | "{or}?" might be the wrong question. Here's the one to ask first. | {or}? Ask this first
mistake | Don't settle {vs} with a pros and cons list. One factor outweighs the rest. | {label}: the deciding factor
challenge | {pair}? Flip a coin and notice which side you're rooting for. | {label}: flip a coin
question | {or}: are you choosing for the life you have, or the one you picture? | {label}: real life decides
question | {or}: which one would you still be glad about in a year? | {label}, a year later
curiosity_gap | Ask people who switched from {a} to {b}. Their reasons are the real review. | {label}: why people switch
reassurance | {or}? The loudest people don't have to live with your choice. You do. | {label}: your call`;

export const FOR_A_PURPOSE = `
question | {or}: which is really better for {purpose}? | {vs} for {purpose}
comparison | For {purpose}, {vs} comes down to one trade-off. | {label}: the trade-off
warning | Picking between {and} for {purpose}? Check this before you commit. | {vs} for {purpose}
contrarian | Forget which is better in general. {vs}, judged only for {purpose}. | {vs} for {purpose}`;

export const DIFFERENCE = `
challenge | Could you explain the difference between {and} in one sentence? | {vs} in one sentence
how_to | {vs}, explained so you never have to look it up again. | {label}, explained
question | {or}? Here's what really sets them apart. | {label}: the real difference
myth | {vs}: the obvious difference is only half the story. | {label}: beyond the obvious
curiosity_gap | One difference between {and} explains a lot of the others. | {label}: the key difference
callout | If nobody's ever walked you through {vs}, give me one minute. | {label} in one minute
list | {vs}: what they share, what they don't, and why it matters. | {label}: what's different?
reassurance | You don't need to be an expert to understand {vs}. You need one good example. | {label}: one clear example

challenge | Quick quiz on {vs}: how much do you know, and how much are you guessing? | {label}: quick quiz
mistake | Here's what people get backward about {vs}. | {label}: got it backward?
question | What do {and} have in common, and where does that end? | {label}: common ground
comparison | Put {and} side by side, and one thing jumps out. | {label}, side by side
contrarian | Skip the textbook definitions. {vs} makes more sense this way. | {label}, minus the textbook
bold_claim | Once {vs} clicks, you'll want to explain it to someone else. | {label}: make it click`;
