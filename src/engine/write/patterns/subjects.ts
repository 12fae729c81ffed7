/** True to any `{topic}`, be it a purchase, a nuisance or an idea. `{mod}` is the topic before another noun. */
export const ANY_SUBJECT = `
curiosity_gap | Here's what {people} know that the rest of us don't. | what {people} know
comparison | What you notice about {several} vs what an expert notices first. | {label}: what experts notice
question | What do {people} wish you knew? | what {people} wish you knew
callout | The {mod} question {viewers} should be asking. | the {mod} question to ask
challenge | Think you know {topic}? See if you can answer one question. | think you know {topic}?
myth | Here's something about {topic} that sounds true and isn't. | {label}: fact or myth?
how_to | The {mod} basics everyone assumes you already know. | {mod} basics, finally explained
callout | If nobody's ever properly explained {topic} to you, give me one minute. | {label} in one minute
question | What's the one question nobody thinks to ask about {topic}? | {label}: the unasked question
how_to | What {viewers} need to know about {topic}, and what they can skip. | {label} for {viewers}
question | What's the most surprising thing about {topic}? Guess before I tell you. | {label}: the surprising part
myth | It's easy to get the wrong idea about {topic}. Here's how it happens. | {label}: got the wrong idea?
bold_claim | Most of what you need to know about {topic} comes down to one question. | {label} in one question
curiosity_gap | There's more to {topic} than you'd think, and this detail gives it away. | {label}: one telling detail
question | How much of what you know about {topic} have you ever checked? | {label}: ever checked?

relatable | You looked up one thing about {topic} and came away with a pile of new questions. | {label}: more confused than before?
challenge | Quick {mod} quiz: how much do you know, and how much are you guessing? | quick {mod} quiz
comparison | {topic}: what you hear at the start vs what you find out later. | {label}: expectation vs reality
reassurance | Confused about {topic}? You probably just got the explanation in the wrong order. | confused about {topic}?
list | The questions worth asking about {topic}, in the order you should ask them. | {label}: questions to ask
warning | If someone makes {topic} sound simple, ask what they left out. | {label}: what's left out?
how_to | {topic}: the short version, for people with no time to research it. | {label}: the short version
challenge | Name one thing you're sure of about {topic}. Now let's test it. | {label}: test yourself
curiosity_gap | Where do the experts disagree about {topic}? That's the part to study. | {label}: where experts disagree
reassurance | You don't need to be a {mod} expert. You need a few things straight. | no {mod} expertise needed
list | All that {mod} jargon, translated into words you'd really use. | {mod} jargon, translated
myth | Time to retire a {mod} myth that keeps getting passed around. | a {mod} myth to retire
callout | Save this for your next {mod} question. | save this {mod} answer
relatable | One {mod} search, a dozen open tabs, and still no straight answer. | {label}: a straight answer
contrarian | The loudest {mod} opinions are the ones to trust least. | {mod} opinions to distrust
callout | Let's talk {topic}, minus the jargon. | let's talk {label}`;

/** For an idea that is named after its number: "the 3-fund portfolio", "the 5am club". */
export const FORMULA = `
question | Who is {topic} really for, and who can safely ignore it? | who is it for?
myth | Is {topic} a good idea, or just a catchy number? | smart, or just catchy?
contrarian | Before you commit to {topic}, hear the best case against it. | the case against
curiosity_gap | {topic} sounds simple. So where's the catch? | where's the catch?
challenge | You've heard of {topic}. Do you know why it's that number? | why that number?`;

export const MADE_AT_HOME = `
question | {label}: worth the effort or not? Let's add it up honestly. | worth the effort?
comparison | {label} vs paying for {many}: what you gain, and what you give up. | is it worth it?
mistake | The step people rush with {label}, and why it shows. | don't rush this step
callout | Tempted by {label}? Start with the version that's hardest to mess up. | start simple
warning | Before you pay for {many} again, see what the homemade route takes. | what it takes`;

/** For a subject that people do something about, as against a name or an event. */
export const PRACTICAL = `
mistake | The {mod} mistake that can cost you {stake}. | the costly {mod} mistake
question | What do {viewers} wish they'd known sooner about {topic}? | {label}: know this sooner
curiosity_gap | Understand one thing about {topic}, and the rest starts to make sense. | {label}: what makes it click
callout | If you only remember one thing about {topic}, make it this. | {label}: remember this
question | How much do you really know about {topic}? Let's find out. | {label}: what are you missing?
contrarian | You don't need to know everything about {topic}. You need this part. | {label}: the part you need
comparison | With {topic}, what gets the attention isn't always what matters. | {label}: what really matters
mistake | Here's what people get wrong about {topic}, and why it sounds so right. | {label}: what people get wrong
contrarian | Forget the obvious stuff about {topic}. This is the part worth your time. | {label}: beyond the obvious
warning | Before you make up your mind about {topic}, hear this part. | {label}: hear this first
curiosity_gap | One small detail about {topic} matters far more than it seems to. | {label}: the detail that matters
list | Your {mod} cheat sheet: what matters and why, in one minute. | your {mod} cheat sheet

list | {topic}: the questions everyone asks, and the one they should. | {label}: the better question
how_to | How to tell good {mod} advice from confident guessing. | {mod} advice: good or guesswork?
mistake | One wrong assumption about {topic} can throw off everything else. | {label}: check your assumptions
question | {topic}: are you going by the facts, or by something you heard once? | {label}: fact or hearsay?
bold_claim | A little {mod} know-how goes a long way. Start here. | a little {mod} know-how
warning | Heard a {mod} tip that sounds too good? Run it past this first. | check that {mod} tip
curiosity_gap | There's a {mod} question that sounds simple until you try to answer it. | one tricky {mod} question
curiosity_gap | What {source} won't tell you about {topic}. | {label}: what you aren't told
mistake | The {mod} mistake that's easy to make and hard to spot. | the hidden {mod} mistake
contrarian | The {mod} advice you can safely ignore, and the one tip you can't. | {mod} advice you can ignore
warning | Get one detail wrong with {topic} and it can cost you {stake}. | {label}: one costly detail
myth | Which {mod} rules matter, and which just get repeated? | which {mod} rules matter?
callout | Tired of hearing "it depends" about {topic}? Here's what it depends on. | {label}: beyond "it depends"
contrarian | You don't need more opinions on {topic}. You need to know which ones to ignore. | {label}: what to ignore`;

/** For words that make no phrase. In quotes they are grammatical, whatever they are. */
export const SEARCHED = `
callout | If you've ever typed "{typed}" into a search bar, this one's for you.
question | Still searching "{typed}"? Here's the answer without the scrolling.
how_to | Here's what you were hoping to find when you searched "{typed}."
warning | Before you try the top result for "{typed}," check one thing.
relatable | You searched "{typed}" and every result said something different.
contrarian | Search "{typed}" and you'll get a flood of tips. Start with this one.
myth | Not everything that comes up for "{typed}" is true. Here's what holds up.`;

/** For words too long or too uncertain to stand inside a sentence. Each line suits a thing and a statement alike. */
export const HEADING = `
list | {heading}: what's worth knowing, and what you can ignore. | what's worth knowing
myth | {heading}: what people assume, and what's really going on. | what's really going on
mistake | {heading}: the part that's easiest to misunderstand. | easy to misunderstand

how_to | {heading}: here's what that looks like in practice.
question | {heading}? Here's the part that deserves a closer look. | take a closer look
callout | If "{heading}" got your attention, stay for the detail that matters.
contrarian | {heading}: the useful version is simpler than the popular one.`;

/** For something that a person sets out to `{do}`. */
export const ANY_ACTIVITY = `
mistake | Trying to {do}? The step you're tempted to skip is the one that matters. | don't skip this step
curiosity_gap | Here's what the quick explanations leave out about {doing}. | what gets left out
callout | If you've been wondering how to {do}, start with this. | how to {do}
question | Did anyone ever show you how to {do}, or have you been guessing? | still guessing?
how_to | How to {do}, including the step that usually gets left out. | the missing step
mistake | One small mistake makes {doing} much harder than it needs to be. | one mistake to fix
curiosity_gap | Some people make {doing} look easy. Here's what they do differently. | how it gets easy
warning | Want to {do}? Know where it tends to go wrong before you start. | where it goes wrong
list | How to {do}: what to do first, and what you can skip entirely. | what to do first
how_to | Here's how to {do}, and the reason behind each step. | the why behind each step
relatable | Knowing how to {do} sounds like common sense until it's your turn. | how to {do}
challenge | Think you know how to {do}? See if you'd have missed a step. | would you miss a step?
bold_claim | {doing} is much easier once you know what to pay attention to. | what to watch
myth | Not everything you hear about how to {do} holds up. This part does. | advice that holds up
question | Tried to {do} and got nowhere? Let's find the step where it went wrong. | where it went wrong
curiosity_gap | The tricky part of {doing} isn't the part you'd expect. | the tricky part
contrarian | You don't need more tips on how to {do}. You need them in the right order. | the right order
how_to | How to {do} without overthinking it. | don't overthink it
how_to | How to {do} when your first attempt didn't work. | the second attempt
question | Trying to {do}? Here's the question to ask first. | ask this first`;

/** For a deed that may be a skill, a chore or a risk: "lending money to family". */
export const ANY_DEED = `
question | What do people wish they'd known before {doing}? | know this first
curiosity_gap | There's one thing about {doing} that people only learn the hard way. | the hard-way lesson
callout | If you're going to {do}, get this one thing right. | get this right
list | {doing}: what matters most, and what matters less than you'd think. | what matters most
comparison | {doing}: what people think it takes vs what it really takes. | what it really takes
warning | Before you {do}, know where it tends to go wrong. | where it goes wrong
mistake | The easiest thing to get wrong about {doing} is also the easiest to fix. | an easy fix
how_to | Here's what goes into {doing}, including the part nobody sees. | the part nobody sees
relatable | {doing} sounds simple until you're the one doing it. | harder than it sounds`;

/** For something that a person does again and again: "repairing sewing machines". */
export const PRACTICE = `
comparison | {doing}: what you worry about at first vs what turns out to matter. | what turns out to matter
question | What does {doing} teach you that nothing else can? | what only experience teaches
reassurance | Nobody starts out good at {doing}. Here's what makes the difference. | nobody starts out good
contrarian | Reading about {doing} only gets you so far. Here's the rest. | what reading can't teach
curiosity_gap | You learn the most about {doing} on the day it goes wrong. | when it goes wrong`;

/** For a large step, "living on a sailboat", which the viewer may still be weighing up. */
export const UNDERTAKING = `
callout | Thinking about {doing}? Here's what to know before you start. | know this before you start
curiosity_gap | The hardest part of {doing} isn't the part you're worried about. | the real hard part
comparison | {doing}: what you picture vs what it's really like. | imagined vs real
list | {doing}: what to get right early, and what sorts itself out. | get this right early
warning | Before you {do}, hear the part that doesn't make the highlights. | what the highlights skip`;

/** For something that happens to a person: "turning 30", "being the eldest daughter". */
export const EXPERIENCE = `
curiosity_gap | There's a part of {doing} that's hard to explain to anyone else. | the hardest part to explain
comparison | {doing}: how it looks from the outside vs how it feels. | how it looks vs feels
callout | If you know what {doing} is like, you'll recognize every bit of this. | you'll recognize this
reassurance | There's no correct way to feel about {doing}. | no correct way to feel
question | What do you wish someone had told you about {doing}? | what nobody told you
list | {doing}: what helps, what doesn't, and what people should stop saying. | what actually helps
contrarian | The usual advice about {doing} sounds like it came from someone who's never been there. | where usual advice fails
myth | What people assume about {doing}, and what they miss. | what people miss
relatable | You mention {doing}, and people think they know the whole story. | not the whole story`;
