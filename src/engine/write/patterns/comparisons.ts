/**
 * `{vs}`, `{or}` and `{pair}` name both sides as a headline does. `{and}`, `{a}` and `{b}` stand inside a sentence, and
 * exist only where each side's article is known. `{shared}` is a noun that both sides describe, as `{left}` and `{right}`.
 */
export const CHOICE = `
question | Choosing {shared}? Here's when {left} wins, and when {right} does. | {left} or {right}?
comparison | When {a} [beats|beat] {b}, and when it's the other way around. | {vs}: when each wins
warning | {or}? The wrong pick can cost you {stake}. | {or}? Pick carefully
question | Leaning toward {a}? Hear the case for {b} first. | {vs}: hear both sides
curiosity_gap | What do you give up when you pick {a} over {b}? | {vs}: the trade-off
comparison | {vs}: who should pick which, and who'll regret it. | {vs}: who picks which?
warning | Don't choose between {and} until you know what each one is bad at. | {vs}: the weak spots
contrarian | Don't pick {b} over {a} until you can answer one question. | {vs}: one question first
callout | Stuck between {and}? One question breaks the tie. | {vs}: the tiebreaker
curiosity_gap | {vs}: the difference you'll care about shows up after you've committed. | {vs}: what shows up later
how_to | How {audience} should choose between {and}. | {vs} for {audience}
question | Which would you regret more: {or}? | {vs}: which you'd regret
myth | Fans of {a} leave one thing out. So do fans of {b}. | {vs}: what fans omit
mistake | The {vs} debate keeps skipping the question that decides it. | {vs}: the deciding question
challenge | {pair}? Pick one now, then see if you still agree at the end. | {or}? Pick now
comparison | The best case for {a}, the best case for {b}, and then a verdict. | {vs}: the verdict
question | {or}: which one would you still be glad about in a year? | {vs}, a year later
contrarian | [Is|Are] {a} really better than {b}? Depends what you need most. | {vs}: better at what?
warning | Before you choose between {and}, ask how hard it is to switch later. | {vs}: can you switch?
list | {vs}: where each one wins, and where each one lets you down. | {vs}: wins and letdowns
comparison | On a good day, {and} both look fine. Compare them on a bad one. | {vs} on bad days
curiosity_gap | Ask people who switched from {a} to {b}. Their reasons are the real review. | {vs}: why people switch

question | {or}? Pick the downside you can live with. | {vs}: pick your downside
callout | Everyone you ask about {vs} recommends whatever they picked. Here's how to pick yours. | {or}? Decide for yourself
how_to | {pair}? Here's how to decide today and stop thinking about it. | {or}? Decide today
relatable | You've read every take on {vs} and you're less sure than when you started. | {or}? Still unsure
bold_claim | {vs} has a right answer. It just isn't the same for everyone. | {vs}: your right answer
reassurance | Agonizing over {vs}? Let's make it a smaller decision. | {vs}, made simple
contrarian | "{or}?" might be the wrong question. Here's the one to ask first. | {or}? Ask this first
mistake | Don't settle {vs} with a pros and cons list. One factor outweighs the rest. | {vs}: the deciding factor`;

export const FOR_A_PURPOSE = `
question | {or}: which is really better for {purpose}? | {vs} for {purpose}
comparison | For {purpose}, {vs} comes down to one trade-off. | {vs}: the trade-off
warning | Picking between {and} for {purpose}? Check this before you commit. | {vs} for {purpose}
contrarian | Forget which is better in general. {vs}, judged only for {purpose}. | {vs} for {purpose}`;

export const DIFFERENCE = `
challenge | Could you explain the difference between {and} in one sentence? | {vs} in one sentence
comparison | {and} get lumped together. Here's where they split. | {vs}: the real difference
how_to | {vs}, explained so you never have to look it up again. | {vs}, explained
mistake | Treating {and} as the same thing is where the trouble starts. | {vs}: not the same
question | {or}? Here's how to tell which one you're looking at. | {or}? How to tell
myth | What you've heard about {vs} is probably too neat. | {vs}: the myths
curiosity_gap | One detail separates {and}, and it's easy to miss. | {vs}: the key detail
callout | If you've been pretending to understand {vs}, you can stop now. | {vs}, finally clear
list | {vs}: what they share, what they don't, and why it matters. | {vs}: what's different?
bold_claim | Once you see {vs} side by side, you won't mix them up again. | {vs}, side by side
reassurance | Mixing up {and} doesn't make you slow. It means nobody showed you an example. | {vs}: one clear example`;
