// Each line retells the creator's own topic and adds no event to it.

/** For a choice and what came of it, good or bad: "I quit drinking and my weekends got longer". */
export const CHANGED = `
story | {effect}, and it goes back to one decision: {cause}. | why {effect}
question | What happens when you {do}? In {my} case, {effect}. | what happens when you {do}
callout | Been meaning to {do}? {I} did, and {effect}. | {I} did, and {effect}
challenge | {story}. Would it go the same way for you? | {effect}. Your turn?
contrarian | {I} won't tell you to {do}. {I}'ll just say that {effect} when {I} did. | {cause}`;

/** For something that the creator chose to do: "I deleted Instagram for a year". */
export const CHOSEN = `
question | {story}. Would {I} do it again? | {label}: would {I} do it again?
list | {story}. Here's what to know before you try it. | {doing}: know this first
callout | If you've ever been tempted to {do}, {I} did it so you can hear how it goes. | {cause}. How it went
curiosity_gap | {story}. If you're tempted, hear the whole thing first. | {cause}. Tempted?
warning | Before you {do}, hear from someone who did. | before you {do}
challenge | Could you {do}? Hear from someone who did before you answer. | could you {do}?
myth | Everyone has an opinion about {doing}. {I} actually did it. | {I} actually did it`;

/** For a result: "I paid off my car in 14 months". */
export const ACHIEVED = `
story | {story}. Here's what it took. | what it took
how_to | How to {do}, from someone who did. | how to {do}
curiosity_gap | {story}. That sentence skips the hard part. | the part that's skipped
question | Could you {do}? See what it took before you answer. | could you {do}?
list | {story}. Here's what's worth copying, and what isn't. | what's worth copying
callout | If it sounds impossible to {do}, look at how it breaks down. | how it breaks down
comparison | {doing}: how it sounds vs how it went. | how it really went`;

/** For something that happened to the creator: "My landlord kept my deposit". */
export const BEFELL = `
question | What would you do if {yours}? | what would you do?
story | {story}. Here's the whole story.
warning | {story}. If you're ever in the same spot, hear this first. | {story}. If it happens to you
how_to | {story}. Here's what you can learn from it. | {story}. What you can learn
callout | {story}. If you've been there too, this is for you. | {story}. Been there too?
curiosity_gap | {story}. That's the short version. Here's the rest. | {story}. The rest of the story`;

/** For how things stand: "My toddler only eats beige food". */
export const ONGOING = `
callout | If {yours}, you're not the only one. | {story}. You're not alone
question | {story}. Anyone else? | {story}. Anyone else?
reassurance | {story}. If that's you too, you're in good company. | {story}. You too?
how_to | What do you do when {yours}? Let's work it out.
story | {story}. Let's talk about it.
relatable | When {yours}, everyone has advice. What really helps? | {story}. What really helps?
contrarian | {story}. Before you offer advice, hear the rest.`;

/** For years of experience: "I've been a nurse for 12 years". */
export const TENURE = `
story | {story}. Here's what {I}'d tell someone on day one. | {story}. Day-one advice
list | {story}. Here's what matters, and what only seems to. | {story}. What really matters
myth | {story}. Here's what outsiders get wrong. | what outsiders get wrong
question | {story}. What would you ask {me}? | ask {me} anything`;

/** For a position that the creator holds: "I never discount", "I'm a plumber and I hate flushable wipes". */
export const OWN_VIEW = `
curiosity_gap | {story}. Here's why.
contrarian | {story}. You don't have to agree, but hear {me} out.
question | {story}. Want to know the reason?
challenge | {story}. Give {me} a minute and you might feel the same.
bold_claim | For the record: {story}.`;

export const ANY_STORY = `
story | {story}. Here's what that taught {me}. | what that taught {me}
question | {story}. Does that surprise you? | {story}. Does that surprise you?
curiosity_gap | {story}. That one sentence leaves a lot out. | {story}. There's more to it
contrarian | {story}. Hear the details before you draw the moral. | {story}. Hear the details first
callout | {story}. If that sounds familiar, stay for a minute. | {story}. Sound familiar?

reassurance | If it helps to hear it from someone else: {story}.
question | Has this happened to you too? {story}.
bold_claim | {story}. Make of that what you will. | make of that what you will
list | {story}. The what, the why, and the what now.`;

/** For a title with no main verb: "my first marathon", "why I quit teaching". */
export const OWN_TITLE = `
story | {title}, with the unglamorous parts left in. | unglamorous parts included
bold_claim | {title}: the honest version. | the honest version
how_to | {title}, and what you can take from it.
curiosity_gap | {title}, including the part that never gets posted. | the part nobody posts
callout | If you've ever wondered what it's really like, here's {title}. | what it's really like
question | {title}. What would you want to know first? | what would you ask?
list | {title}: the good, the bad and the boring. | good, bad and boring
contrarian | Forget the highlight reel. This is {title}. | no highlight reel`;
