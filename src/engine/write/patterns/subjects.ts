/** True to any `{topic}`, be it a purchase, a nuisance or an idea. */
export const ANY_SUBJECT = `
curiosity_gap | There's one thing about {topic} that people only learn the hard way. | learned the hard way
list | {topic}: what matters, what doesn't, and where to start. | what really matters
bold_claim | The best advice on {topic} fits on a sticky note. | advice that fits a note
mistake | There's one mistake with {topic} that's easy to make and easy to fix. | an easy mistake to fix
contrarian | Most tips on {topic} aren't worth your time. Here's one that is. | one tip worth keeping
bold_claim | Most of what you need to know about {topic} comes down to one question. | one question covers it
myth | The advice on {topic} is all over the place. Here's the part worth keeping. | the part worth keeping
question | What do people wish they'd known sooner about {topic}? | what to know sooner
mistake | {topic}: what people get wrong, and what to do instead. | what people get wrong
warning | Before you take anyone's advice on {topic}, check one thing. | check one thing first
how_to | {topic}: the short version, for people with no time to research it. | the short version
contrarian | You don't need more opinions on {topic}. You need to know which ones to ignore. | what to ignore
callout | If you've been googling {topic}, close the other tabs and start here. | close the other tabs
question | Got questions about {topic}? Start with this one. | start with this question
myth | Some of what you've heard about {topic} is wrong. Do you know which part? | which part is wrong?
question | {topic}: are you going by what works, or by what you heard once? | fact or hearsay?
curiosity_gap | {topic}: the small detail that makes the biggest difference. | the detail that matters
myth | Ask around about {topic} and you'll get opposite answers. Here's why. | why the answers clash
mistake | One wrong assumption about {topic} can throw off everything you do next. | check your assumptions
relatable | You looked up one thing about {topic} and came away more confused. | more confused than before
comparison | {topic}: what you hear at the start vs what you find out later. | first impressions vs reality
reassurance | Confused about {topic}? You probably just got the explanation in the wrong order. | start in the right order
callout | Let's talk {topic}, starting with the part that usually gets skipped. | the part that's skipped
challenge | Think you've heard it all about {topic}? See if you knew this. | did you know this?
how_to | How to tell good advice about {topic} from confident guessing. | good advice or guessing?
question | If you could only remember one thing about {topic}, what should it be? | the one thing to remember
list | The questions worth asking about {topic}, in the order you should ask them. | questions to ask, in order
contrarian | The loudest opinions about {topic} are the ones to trust least. | loud isn't right
warning | Before you repeat what you heard about {topic}, check where it came from. | check the source
question | What's the question about {topic} you're too embarrassed to ask? Start there. | the embarrassing question
how_to | How to get your head around {topic} without losing a whole evening. | the quick explanation
mistake | The costly mistakes with {topic} don't feel like mistakes at the time. | mistakes that feel right
callout | Tired of hearing "it depends" about {topic}? Here's what it depends on. | beyond "it depends"
warning | If someone makes {topic} sound simple, ask what they left out. | what did they leave out?
list | {topic} in plain English, with the jargon taken out. | in plain English
challenge | Name one thing you're sure of about {topic}. Now let's test it. | test what you know
curiosity_gap | Where do the experts disagree about {topic}? That's the part to study. | where experts disagree
reassurance | If {topic} [has|have] you second-guessing yourself, start with the basics. | start with the basics
callout | Save this for the next time you have a question about {topic}. | save this for later`;

/** For a phrase too long or too odd to stand inside a sentence. */
export const HEADING = `
list | {heading}: what's worth knowing, and what you can ignore. | what's worth knowing
mistake | {heading}: the part that's easiest to get wrong. | easy to get wrong
myth | {heading}: what holds up, and what only sounds right. | what holds up?`;

/** For something that a person sets out to `{do}`. */
export const ANY_ACTIVITY = `
mistake | Trying to {do}? The step you're tempted to skip is the one that matters. | don't skip this step
callout | If everyone else seems to just know how to {do}, this one's for you. | everyone has to learn
how_to | How to {do}, including the part that usually gets left out. | the part that's left out
question | Did anyone ever show you how to {do}, or have you been guessing? | have you been guessing?
warning | Before you try to {do}, know where it tends to go wrong. | know where it goes wrong
mistake | One small mistake makes {doing} much harder than it needs to be. | harder than it should be
list | How to {do}: what matters, and what you can skip. | what you can skip
curiosity_gap | Some people make {doing} look easy. Here's what they do differently. | how they make it easy
how_to | How to {do} without overthinking it. | don't overthink it
myth | There's a lot of advice on how to {do}. Here's the part worth keeping. | the part worth keeping
bold_claim | {doing} gets easier once you know what to pay attention to. | know what to watch
relatable | You've saved a post on how to {do} before. This time, use it. | don't just save this
curiosity_gap | The tricky part of {doing} isn't the part you'd expect. | the real tricky part
question | Tried to {do} and got nowhere? Let's find the step where it went wrong. | where it went wrong
challenge | Think you know how to {do}? See if you'd have missed a step. | would you miss a step?
contrarian | You don't need more tips on how to {do}. You need them in the right order. | order beats more tips
how_to | How to {do} when your first attempt didn't work. | when the first try fails
question | What's really stopping you from {doing}? Name it, then we'll deal with it. | what's stopping you?`;

/** For a deed that may be a skill, a chore or a risk: "lending money to family". */
export const ANY_DEED = `
warning | Before you {do}, know where it tends to go wrong. | know where it goes wrong
mistake | One small mistake causes most of the trouble with {doing}. | one small mistake
list | {doing}: what to do, and what to avoid. | dos and don'ts
callout | If you're going to {do}, here's how to do it right. | do it right
curiosity_gap | There's one thing about {doing} that people only learn the hard way. | learned the hard way
comparison | There's a smart way to {do}, and then there's the usual way. | smart way vs usual way
question | What do people wish they'd known before {doing}? | what they wish they knew`;

/** For a large step, "living on a sailboat", which the viewer may still be weighing up. */
export const UNDERTAKING = `
callout | Thinking about {doing}? Here's what to know before you start. | know this before you start
curiosity_gap | The hardest part of {doing} isn't the part you're worried about. | the real hard part
comparison | {doing}: what you picture vs what it's really like. | imagined vs real
list | {doing}: what to get right early, and what sorts itself out. | get this right early
warning | Before you {do}, hear the part that doesn't make the highlights. | what the highlights skip`;

/** For something that happens to a person: "turning 30", "being the eldest daughter". */
export const EXPERIENCE = `
curiosity_gap | The strangest part of {doing} is the part you can't explain to anyone else. | the hardest part to explain
comparison | {doing}: how it looks from the outside vs how it feels. | how it looks vs feels
callout | If you know what {doing} is like, you'll recognize every bit of this. | you'll recognize this
reassurance | There's no correct way to feel about {doing}. | no correct way to feel
question | What do you wish someone had told you about {doing}? | what nobody told you
list | {doing}: what helps, what doesn't, and what people should stop saying. | what actually helps
contrarian | The usual advice about {doing} sounds like it came from someone who's never been there. | where usual advice fails
myth | What people assume about {doing}, and what they miss. | what people miss
relatable | You mention {doing} and suddenly everyone has advice. | everyone has advice`;
