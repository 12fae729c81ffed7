/** `{vs}`, `{or}`, `{pair}` and `{and}` name both sides; `{a}` and `{b}` exist where each can stand alone. */
export const CHOICE = `
question | {or}? Pick the downside you can live with. | pick your downside
warning | Don't choose between {and} until you know what each one is bad at. | what's each one bad at?
question | Which would you regret more: {or}? | which would you regret?
comparison | On a good day, {and} both look fine. Compare them on a bad one. | compare the bad days
comparison | {vs}: who should pick which, and who'll regret it. | who should pick which
challenge | {pair}? Flip a coin. If you hate the result, you have your answer. | flip a coin
question | {pair}? Start with what you'd hate to give up. | what can't you give up?
how_to | {pair}? Here's how to decide today and stop thinking about it. | decide today
warning | Before you choose between {and}, ask how hard it is to switch later. | can you switch later?
contrarian | [Is|Are] {a} better than {b}? Better for what, and for whom? | better for what?
curiosity_gap | {vs}: the difference you'll care about shows up after you've committed. | what you notice later
relatable | You've read every take on {vs} and you're less sure than when you started. | less sure than ever
challenge | {pair}? Pick one now, then see if you still agree at the end. | pick one now
how_to | How to choose between {and} without opening another tab. | no more tabs
list | {vs}: where each one wins, and where each one lets you down. | where each one wins
myth | {pair}? Both fan clubs leave something out. | what both sides omit
comparison | The best case for {a}, the best case for {b}, and then a verdict. | both cases, one verdict
question | Leaning toward {a}? Hear the case for {b} first. | hear the other side
callout | If you keep flip-flopping between {and}, you're weighing the wrong things. | weighing the wrong things
bold_claim | {vs} has a right answer. It just isn't the same for everyone. | your right answer
reassurance | Agonizing over {vs}? Let's make it a smaller decision. | a smaller decision
callout | Stuck between {and}? One question about you breaks the tie. | one question breaks the tie
warning | Don't pick {b} just because [it sounds|they sound] like the smart choice. | sounding smart isn't enough
question | {or}: which one would you still be glad about in a year? | still glad in a year?
contrarian | {or} might be the wrong question. Here's the one to ask first. | ask this first
callout | Everyone you ask about {vs} recommends whatever they picked. | everyone picks their own
warning | Don't settle {vs} with a pros and cons list. One factor outweighs the rest. | one factor decides it
curiosity_gap | Ask people who switched between {and}. Their reasons are the real review. | ask people who switched`;

export const DIFFERENCE = `
challenge | Could you explain the difference between {and} in one sentence? | explain it in one sentence
comparison | {and} get lumped together. Here's where they split. | where they split
how_to | {vs}, explained so you never have to look it up again. | never look it up again
mistake | Treating {and} as the same thing is where the trouble starts. | not the same thing
question | {or}? Here's how to tell which one you're looking at. | which one is it?
myth | What you've heard about {vs} is probably too neat. | too neat to be true
curiosity_gap | One detail separates {and}, and it's easy to miss. | the detail that separates
callout | If you've been pretending to understand {vs}, you can stop now. | no more pretending
list | {vs}: what they share, what they don't, and why it matters. | what's alike, what's different
bold_claim | Once you see {vs} side by side, you won't mix them up again. | the two, side by side
reassurance | Mixing up {and} doesn't make you slow. It means nobody showed you an example. | one clear example`;
