// Each line retells the creator's own topic and adds no event to it.

/** For a choice and what came of it, good or bad: "I quit drinking and my weekends got longer". */
export const CHANGED = `
story | {effect} after {cause}. Here's the story.
question | What happens when you {do}? In {my} case, {effect}. | what happens when you {do}
callout | Tempted to {do}? {I} did, and {effect}.
curiosity_gap | {story}. Here's how that happened.
contrarian | {I} won't tell you to {do}. {I}'ll just say that {effect} when {I} did. | {cause}`;

/** For something that the creator chose to do: "I deleted Instagram for a year". */
export const CHOSEN = `
question | {story}. Would {I} do it again? | {story}. Worth it?
story | {story}. Here's how it really went. | {story}. How it went
warning | {story}. Here's what to know before you try it. | {doing}: know this first
callout | Ever been tempted to {do}? Here's {my} honest take. | {doing}: {my} honest take
curiosity_gap | Curious what happens when you {do}? Here's how it went for {me}. | {doing}: how it went
challenge | {story}. Would you try it? | would you {do}?
list | If you're thinking about {doing}, here's what {I}'d tell you first. | thinking about {doing}?

myth | Everyone has an opinion about {doing}. Here's one from experience. | {doing}, from experience`;

/** For a result: "I paid off my car in 14 months". */
export const ACHIEVED = `
story | {story}. Here's what it took. | {story}. Here's how
how_to | How to {do}, from someone who did. | how to {do}
curiosity_gap | {story}. It sounds simple when you skip the hard part.
question | What does it really take to {do}? Here's what it took for {me}. | {doing}: what it took
list | {story}. Here's what's worth copying, and what isn't.
callout | If you want to {do}, here's how {I} did it. | {doing}: how {I} did it`;

/** For something that happened to the creator: "My landlord kept my deposit". */
export const BEFELL = `
question | What would you do if {yours}? It happened to {me}.
story | {story}. Here's the whole story.
warning | {story}. If it ever happens to you, here's what to know. | {story}. What to know
how_to | {story}, and there's a lesson in it for you too. | {story}. The lesson
callout | If you've been there, you'll understand: {story}. | {story}. Been there?
curiosity_gap | So, {story}. Here's how it all played out.`;

/** For how things stand: "My toddler only eats beige food". */
export const ONGOING = `
callout | If {yours}, you're not the only one. | {story}. You too?
question | {story}. Anyone else? | {story}. Anyone else?
story | {story}. Here's what that's really like.
reassurance | {story}. If that's you too, you're in good company. | {story}. You too?
contrarian | {story}. Before you tell {me} what you think, hear the rest.

how_to | What do you do when {yours}? Let's work it out.
relatable | When {yours}, everyone has advice. What really helps? | {story}. What really helps?`;

/** For years of experience: "I've been a nurse for 12 years". */
export const TENURE = `
story | {story}. Here's what {I}'d tell someone on day one. | {story}. Day-one advice
list | {story}. Here's what matters, and what only seems to. | {story}. What really matters
myth | {story}. Here's what outsiders get wrong. | what outsiders get wrong
question | {story}. Want to know what that teaches you?
warning | {story}, and there's one mistake {I}'d love you to skip.`;

/** For a position that the creator holds: "I never discount", "I'm a plumber and I hate flushable wipes". */
export const OWN_VIEW = `
curiosity_gap | {story}. Here's why.
contrarian | {story}. You don't have to agree, but hear {me} out.
question | {story}. Want to know the reason?
challenge | {story}. Give {me} a minute and you might feel the same.
bold_claim | For the record: {story}.`;

export const ANY_STORY = `
story | {story}. Here's how it happened. | {story}. Here's how
curiosity_gap | {story}, and there's a lot more to it than that. | {story}. There's more
how_to | {story}. Here's what you can take from it. | {story}. The lesson
bold_claim | True story: {story}.
question | {story}. Want to hear how that came about?

callout | {story}. If that sounds familiar, stay for a minute. | {story}. Sound familiar?
contrarian | {story}. Hear the details before you draw the moral. | {story}. The details
reassurance | If it helps to hear it from someone else: {story}.
question | Has this happened to you too? {story}.
list | {story}. The what, the why, and the what now.`;

/**
 * For a title with no main verb: a `{named}` thing, a `{period}` ("my first year"), an `{account}` ("why I left").
 * A `{named}` one may be a sentence whose verb was missed, so it stands only before or after a stop.
 */
export const OWN_TITLE = `
story | Here's {account}, with nothing left out.
story | {named}. Here's the whole story. | {title}: the story
bold_claim | {title}: the honest version. | {title}: the truth
curiosity_gap | {title}. Here's the part that usually gets left out. | {title}: the whole story
how_to | {title}. Here's what you can take from it.
callout | Give me one minute and I'll tell you {account}.
callout | This one's a story worth telling: {named}.
list | {period}: the good, the bad and the boring. | {title}, unfiltered
question | Want to know {account}? Stay for the whole story.
question | {named}. Want the real story? | {title}: the real story

comparison | {named}: how it looks from the outside vs what it's like for me.
reassurance | No script and no big speech, just {title}.
warning | Before you guess {account}, hear it from me.
myth | You might think you know {account}. There's more to it.
contrarian | Forget the highlight reel. This is {title}. | {title}, unfiltered`;
