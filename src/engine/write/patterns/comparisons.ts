/**
 * `{vs}`, `{or}` and `{pair}` name both sides as a headline does. `{and}`, `{a}` and `{b}` stand inside a sentence, and
 * exist only where each side's article is known. `{shared}` is a noun that both sides describe, as `{left}` and `{right}`.
 */
export const CHOICE = `
question | Choosing {shared}? Here's when {left} wins, and when {right} does. | {left} or {right}?
comparison | When {a} [beats|beat] {b}, and when it's the other way around. | {label}: when each wins
question | Leaning toward {a}? Hear the case for {b} first. | {label}: hear both sides
challenge | {pair}? Flip a coin and notice which side you're rooting for. | {label}: flip a coin
relatable | Ask the internet about {vs} and you'll get a fight. Here's an answer instead. | {label}, minus the fight
comparison | {vs}: who each one is really for. | {label}: who each suits
question | {or}: are you choosing for the life you have, or the one you picture? | {label}: real life decides
mistake | Most takes on {vs} skip the question that decides it. | {label}: the deciding question
contrarian | Don't pick {b} over {a} until you can answer one question. | {label}: one question first
curiosity_gap | What do you give up when you pick {a} over {b}? | {label}: the trade-off
curiosity_gap | {vs}: what each side's fans would rather not talk about. | {label}: what fans omit
how_to | How {audience} should choose between {and}. | {vs} for {audience}
mistake | Stop asking which is better, {or}. Ask which downside you can live with. | {label}: pick your downside
challenge | {pair}? Pick one now, then see if you still agree at the end. | {or}? Pick now
callout | Stuck between {and}? One question breaks the tie. | {label}: the tiebreaker
warning | Don't choose between {and} until you know what each one is bad at. | {label}: the weak spots
comparison | The best case for {a}, the best case for {b}, and then a verdict. | {label}: the verdict
question | {or}: which one would you still be glad about in a year? | {label}, a year later
contrarian | [Is|Are] {a} really better than {b}? Depends what you need most. | {label}: better at what?
list | {vs}: where each one wins, and where each one lets you down. | {label}: wins and letdowns
comparison | On a good day, {and} both look fine. Compare them on a bad one. | {vs} on bad days
curiosity_gap | Ask people who switched from {a} to {b}. Their reasons are the real review. | {label}: why people switch
reassurance | {or}? The loudest people don't have to live with your choice. You do. | {label}: your call

how_to | {pair}? Here's how to decide today and stop thinking about it. | {or}? Decide today
relatable | You've read every take on {vs} and you're less sure than when you started. | {or}? Still unsure
bold_claim | {vs} has a right answer. It just isn't the same for everyone. | {label}: your right answer
reassurance | Agonizing over {vs}? Let's make it a smaller decision. | {label}, made simple
contrarian | "{or}?" might be the wrong question. Here's the one to ask first. | {or}? Ask this first
mistake | Don't settle {vs} with a pros and cons list. One factor outweighs the rest. | {label}: the deciding factor`;

export const FOR_A_PURPOSE = `
question | {or}: which is really better for {purpose}? | {vs} for {purpose}
comparison | For {purpose}, {vs} comes down to one trade-off. | {label}: the trade-off
warning | Picking between {and} for {purpose}? Check this before you commit. | {vs} for {purpose}
contrarian | Forget which is better in general. {vs}, judged only for {purpose}. | {vs} for {purpose}`;

export const DIFFERENCE = `
challenge | Could you explain the difference between {and} in one sentence? | {vs} in one sentence
how_to | {vs}, explained so you never have to look it up again. | {label}, explained
question | {or}? Here's how to tell which one you're looking at. | {or}? How to tell
myth | What you've heard about {vs} is probably too neat. | {label}: the myths
curiosity_gap | One detail separates {and}, and it's easy to miss. | {label}: the key detail
callout | If you've been pretending to understand {vs}, you can stop now. | {label}, finally clear
list | {vs}: what they share, what they don't, and why it matters. | {label}: what's different?
reassurance | Mixing up {and} doesn't make you slow. It means nobody showed you an example. | {label}: one clear example`;
