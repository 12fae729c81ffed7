/** True to any `{topic}`, be it a purchase, a nuisance or an idea. `{mod}` is the topic before another noun. */
export const ANY_SUBJECT = `
callout | {condition}, here's what's worth knowing about {topic}. | {label}: what to know
curiosity_gap | Here's what {people} know that the rest of us don't. | what {people} know
question | What do {people} wish you knew? | what {people} wish you knew
bold_claim | If {viewers} knew just one thing about {topic}, I'd want it to be this. | {label}: know this
list | The questions about {topic} that feel too basic to ask, answered. | {label}: basic questions, answered
callout | If nobody's ever properly explained {topic} to you, give me one minute. | {label} in one minute
how_to | What {viewers} really need to know about {topic}, in plain English. | {label} for {viewers}
how_to | The {mod} basics everyone assumes you already know. | {mod} basics, finally explained
curiosity_gap | If I had one minute to talk about {topic}, I'd start with this. | {label}: start here
question | How much do you really know about {topic}? | {label}: know enough?
warning | There's one thing about {topic} that's easy to miss until it matters. | {label}: easy to miss

myth | Some of what you've heard about {topic} is wrong. Can you tell which part? | {label}: fact or myth?
relatable | You looked up one thing about {topic}, and now you have a dozen tabs open. | {label}: close the tabs
comparison | Here's what an expert notices about {several} that you'd walk right past. | {label}: what experts notice
challenge | Think you know {topic}? This one question catches most people out. | think you know {topic}?
question | What's the one question nobody thinks to ask about {topic}? | {label}: the unasked question
callout | The {mod} question {viewers} should be asking. | the {mod} question to ask
challenge | Quick {mod} quiz: how much do you know, and how much are you guessing? | quick {mod} quiz
question | What's the most surprising thing about {topic}? Guess before I tell you. | {label}: the surprising part
comparison | {topic}: what you hear at the start vs what you find out later. | {label}: expectation vs reality
reassurance | Confused about {topic}? Let's start from the very beginning. | confused about {topic}?
myth | It's easy to get the wrong idea about {topic}. Here's how it happens. | {label}: the wrong idea
warning | If someone makes {topic} sound simple, ask what they left out. | {label}: what's left out?
how_to | {topic}: the short version, for people with no time to research. | {label}: the short version
challenge | Name one thing you're sure of about {topic}. Now let's test it. | {label}: test yourself
curiosity_gap | Where do the experts disagree about {topic}? That's the part to study. | {label}: where experts disagree
reassurance | You don't need to be a {mod} expert. You need a few things straight. | no {mod} expertise needed
myth | Time to retire a {mod} myth that keeps getting passed around. | a {mod} myth to retire
bold_claim | There's more to {topic} than you'd think, and one detail gives it away. | {label}: one telling detail
contrarian | The most repeated thing about {topic} isn't the most useful one. | {label}: beyond the obvious
callout | Send this to the friend who keeps asking you about {topic}. | {label}, explained
list | Save this quick guide to {topic}. | {label}: a quick guide
relatable | Ever nodded along to a conversation about {topic}? This will catch you up. | {label}: catch up
callout | Let's talk {topic}, minus the jargon. | let's talk {label}`;

/** For an idea that is named after its number: "the 3-fund portfolio", "the 5am club". */
export const FORMULA = `
question | Does {topic} hold up in real life, or only on paper? | does it hold up?
myth | Is {topic} really such a good idea? | a good idea?
warning | Before you commit to {topic}, know where it tends to fall apart. | the weak spot
curiosity_gap | {topic} sounds simple. So where's the catch? | where's the catch?`;

export const MADE_AT_HOME = `
question | {label}: worth the effort or not? Let's add it up honestly. | worth the effort?
comparison | {label} vs paying for {many}: what you gain, and what you give up. | is it worth it?
mistake | The step people rush with {label}, and why it shows. | don't rush this step
callout | Tempted by {label}? Start with the version that's hardest to mess up. | start simple
warning | Before you pay for {many} again, see what the homemade route takes. | what it takes`;

/** For a subject that people do something about, as against a name or an event. */
export const PRACTICAL = `
mistake | Here's the one {mod} mistake you really don't want to make. | the {mod} mistake to avoid
question | What do {viewers} wish they'd known sooner about {topic}? | {label}: know this sooner
warning | Here's what people learn about {topic} the hard way, so you don't have to. | {label}: hard lessons
list | Your {mod} cheat sheet: what matters, what doesn't, and where people slip up. | your {mod} cheat sheet
contrarian | The {mod} advice you can safely ignore, and the one tip you can't. | {mod} advice you can ignore
comparison | What people assume about {topic} vs what experience teaches you. | {label}: assumed vs learned
mistake | Here's what most people get wrong about {topic}, and what to do instead. | {label}: the common mistake

callout | If you only remember one thing about {topic}, make it this. | {label}: remember this
myth | Which {mod} rules matter, and which just get repeated? | which {mod} rules matter?
contrarian | You don't need to know everything about {topic}. You need this part. | {label}: the essential part
list | {topic}: the questions everyone asks, and the one they should. | {label}: the better question
how_to | How to tell good {mod} advice from confident guessing. | {mod} advice: good or guesswork?
mistake | One wrong assumption about {topic} can throw off everything else. | {label}: check your assumptions
comparison | With {topic}, what gets the attention isn't always what matters. | {label}: what really matters
warning | Before you make up your mind about {topic}, hear this part. | {label}: hear this first
bold_claim | A little {mod} know-how goes a long way. Start here. | a little {mod} know-how
warning | Heard a {mod} tip that sounds too good? Run it past this first. | check that {mod} tip
curiosity_gap | There's a {mod} question that sounds simple until you try to answer it. | one tricky {mod} question
callout | Tired of hearing "it depends" about {topic}? Here's what it depends on. | {label}: beyond "it depends"
contrarian | You don't need more opinions on {topic}. You need to know which ones to ignore. | {label}: what to ignore`;

/** For words that make no phrase. In quotes they are grammatical, whatever they are. */
export const SEARCHED = `
callout | If you've ever typed "{typed}" into a search bar, this one's for you.
question | Still searching "{typed}"? Here's the answer without the scrolling.
how_to | Here's what you were hoping to find when you searched "{typed}."
warning | Before you try the top result for "{typed}," check one thing.
relatable | You searched "{typed}," and now you have a dozen tabs open.
contrarian | Search "{typed}" and you'll get a flood of tips. Start with this one.
myth | Not everything that comes up for "{typed}" is true. Here's what holds up.`;

/** For words too long or too uncertain to stand inside a sentence. Each line suits a thing and a statement alike. */
export const HEADING = `
list | {heading}: what's worth knowing, and what you can ignore. | what's worth knowing
curiosity_gap | {heading}: here's the part that nobody mentions. | what nobody mentions
how_to | {heading}: here's the short version. | the short version
question | {heading}: what would you want to know first? | what to know first
callout | {heading}: give me one minute on this. | in one minute

myth | {heading}: what people assume, and what's really going on. | what's really going on
mistake | {heading}: the part that's easiest to misunderstand. | easy to misunderstand
callout | {heading}, for anyone who's starting from zero. | starting from zero
reassurance | {heading}: it's less confusing than it looks. | made simple
contrarian | {heading}: the useful version is simpler than the popular one.`;

/** For something that a person sets out to `{do}`. */
export const ANY_ACTIVITY = `
callout | {condition}, here's how to {do}. | how to {do}
mistake | Trying to {do}? Here's the step most people skip. | the skipped step
question | What's the best way to {do}? Start with this. | start with this
how_to | Here's how to {do}, in a few simple steps. | step by step
warning | Want to {do}? Watch out for this one mistake. | avoid this mistake
list | How to {do}: what to do first, and what you can skip. | what comes first
mistake | One small mistake makes {doing} much harder than it needs to be. | one small mistake
comparison | There's a hard way to {do} and an easier one. Here's the easier one. | the easier way
curiosity_gap | Some people make {doing} look easy. Here's what they do differently. | made easier
callout | If you want to {do} and don't know where to begin, here's your first step. | start here
challenge | Think you know how to {do}? See if you'd have missed a step. | missing a step?
contrarian | You don't need more tips on how to {do}. You need them in the right order. | the right order

question | Did anyone ever show you how to {do}, or have you been guessing? | still guessing?
how_to | Here's how to {do}, and the reason behind each step. | each step explained
relatable | Knowing how to {do} sounds like common sense until it's your turn. | how to {do}
bold_claim | {doing} is much easier once you know what to pay attention to. | what to watch
myth | Not everything you hear about how to {do} holds up. This part does. | what holds up
question | Tried to {do} and got nowhere? Let's find out where it went wrong. | what went wrong
curiosity_gap | The tricky part of {doing} isn't the part you'd expect. | the tricky part
curiosity_gap | Here's what the quick explanations leave out about {doing}. | what's left out`;

/** For a deed that may be a skill, a chore or a risk: "lending money to family". */
export const ANY_DEED = `
question | What do people wish they'd known before {doing}? | know this first
curiosity_gap | There's one thing about {doing} that most people only learn the hard way. | the hard lesson
callout | If you're going to {do}, get this one thing right. | get this right
list | {doing}: what matters most, and what you can stop worrying about. | what matters most
comparison | What people expect from {doing} vs what really happens. | expectation vs reality
warning | Before you {do}, here's what nobody thinks to mention. | what nobody mentions
relatable | {doing} sounds simple until you're the one doing it. | harder than expected

mistake | The easiest thing to get wrong about {doing} is also the easiest to fix. | an easy fix
how_to | Here's what goes into {doing}, including the part nobody sees. | the unseen part`;

/** For a large step, "living on a sailboat", which the viewer may still be weighing up. */
export const UNDERTAKING = `
callout | Thinking about {doing}? Here's what to know before you commit. | know this first
curiosity_gap | The hardest part of {doing} probably isn't the part you're worried about. | the hard part
comparison | {doing}: what you picture vs what it's really like. | imagined vs real
list | {doing}: what to get right early, and what sorts itself out. | what matters early
question | Is {doing} right for you? Ask yourself this first. | right for you?`;

/** For something that happens to a person: "turning 30", "being the eldest daughter". */
export const EXPERIENCE = `
curiosity_gap | There's a part of {doing} that's hard to explain to anyone else. | hard to explain
comparison | {doing}: how it looks from the outside vs how it feels. | outside vs inside
callout | If you know what {doing} is like, this is going to sound familiar. | sound familiar?
question | What do you wish someone had told you about {doing}? | what nobody mentions
myth | What people assume about {doing}, and what it's really like. | the real story
relatable | Everyone has something to say about {doing}. Here's what they leave out. | what's left out

warning | Here's what catches people off guard about {doing}. | the surprising part
contrarian | {doing} gets a lot of bad advice. Here's what's worth keeping. | advice worth keeping
how_to | How to talk about {doing} with people who've never been there. | explaining it
bold_claim | {doing} deserves a more honest conversation than it gets. | let's be honest
challenge | Try to sum up {doing} in a sentence. Where would you even start? | in a sentence
question | If you could change one thing about {doing}, what would it be? | change one thing
relatable | You mention {doing}, and people think they know the whole story. | the whole story
callout | Send this to someone who knows what {doing} is like. | if you know
reassurance | There's no correct way to feel about {doing}. | every feeling counts
list | {doing}: what helps, what doesn't, and what people should stop saying. | what actually helps`;
