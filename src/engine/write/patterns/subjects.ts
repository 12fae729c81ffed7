/** True to any `{topic}` at all, which is why they rank last. */
export const ANY_SUBJECT = `
how_to | {topic}, explained for anyone who's been nodding along and hoping nobody asks. | no more nodding along
question | You keep hearing about {topic}. Should you care? | should you care?
question | What does someone who really knows {topic} notice that you don't? | what the experts notice
bold_claim | Most of what you need to know about {topic} fits on a sticky note. | it fits on a note
curiosity_gap | {topic} [seems|seem] simple until you have to make a decision about [it|them]. | simple until you decide
myth | Ask around about {topic} and you'll get opposite answers. Here's why. | why the answers clash
callout | If {topic} [has|have] been on your "look into it later" list, this is later. | this is later
curiosity_gap | {topic} [gets|get] interesting right where most explanations stop. | where explanations stop
myth | How much of what you know about {topic} did you just hear somewhere? | fact or hearsay?
list | {topic}: what matters, what's noise, and where to start. | what matters, what's noise
mistake | With {topic}, the easiest part to get wrong is the part that looks obvious. | the obvious mistake
relatable | You looked up one thing about {topic} and now you can't close any of the tabs. | too many tabs open
how_to | The basics of {topic}, minus the part where you're made to feel stupid. | the basics, no attitude
curiosity_gap | {topic} [makes|make] a lot more sense once you know what to ignore. | what to ignore
reassurance | Confused about {topic}? You probably just got the explanation in the wrong order. | start in the right order
question | What's the question about {topic} you're too embarrassed to ask? Start there. | the embarrassing question
comparison | {topic}: what you hear at the start vs what you find out later. | first impressions vs reality
challenge | Try explaining {topic} to a friend. Notice exactly where you get stuck. | can you explain it?
contrarian | The loudest opinions about {topic} are the ones to trust least. | loud isn't right
warning | Be careful with any advice about {topic} that never mentions a downside. | where's the downside?
bold_claim | You can't judge {topic} from the highlights. Look at the boring details. | look past the highlights
myth | Which rules about {topic} are real, and which just get repeated? | real or just repeated?
question | What would it take to change your mind about {topic}? | would you change your mind?
how_to | How to tell good advice about {topic} from confident guessing. | good advice or guessing?
callout | New to {topic}? Start with the question everyone assumes you've already answered. | start with this question
mistake | One wrong assumption about {topic} can throw off everything you do next. | check this assumption
contrarian | You don't need another opinion on {topic}. You need a way to form your own. | make up your own mind
challenge | Think you know {topic}? See if you can tell the facts from the folklore. | fact or folklore?
list | The questions worth asking about {topic}, in the order you should ask them. | ask these in order
warning | Before you repeat what you heard about {topic}, check where it came from. | check the source
comparison | Beginners and old hands worry about completely different things with {topic}. | beginners vs old hands
relatable | Someone brings up {topic}, you say "oh, totally," and you pray there's no follow-up. | pray for no follow-up
reassurance | It's not too late to ask the basic questions about {topic}. | ask the basic questions
bold_claim | {topic} [deserves|deserve] a better answer than "it depends." | beyond "it depends"
question | If you could only remember one thing about {topic}, what should it be? | the one thing to remember
myth | Some of what you've heard about {topic} is out of date. Do you know which part? | what's out of date?
curiosity_gap | Where do people who really know {topic} disagree? That's the part to study. | where the argument is
how_to | How to get your head around {topic} without losing a whole evening. | the short way in
mistake | The costly mistakes with {topic} don't feel like mistakes at the time. | mistakes that feel right
contrarian | Forget the advanced stuff about {topic} until you can answer one basic question. | basics before anything else
callout | If every explanation of {topic} loses you halfway, try this one. | one that won't lose you
warning | If someone makes {topic} sound simple, ask what they left out. | what did they leave out?
list | {topic} in plain English: the good, the bad and the misunderstood. | in plain English`;

/** For something of no known kind that people buy, going by its "a" or its brand-like name. */
export const ANYTHING_USEFUL = `
question | What [does|do] {x} really do for you, and what's just sales talk? | what does it really do?
list | {topic}: who [it's|they're] for, who [it isn't|they aren't], and how to tell which you are. | is it for you?
warning | Before you spend time or money on {x}, know what problem you're solving. | what's it solving?
curiosity_gap | There's one detail about {many} that's easy to miss until it matters. | the detail you'd miss
comparison | {topic}: what's promised vs what you'll really notice. | promised vs noticed
callout | Thinking about {one}? Know what to ask before you start shopping. | know what to ask
myth | How much of the hype around {many} holds up? | does the hype hold?`;

/** For a phrase too long or too odd to stand inside a sentence. */
export const HEADING = `
how_to | {heading}: where to start when it's all new to you. | where to start
mistake | {heading}: the part that's easiest to get wrong. | easy to get wrong
list | {heading}: what to do first, and what can wait. | what comes first
myth | {heading}: what holds up, and what only sounds right. | what holds up?
question | {heading}: what are you missing? | what are you missing?
warning | {heading}: know the catch before you commit. | know the catch
curiosity_gap | {heading}: the detail that's easy to scroll past. | the overlooked detail`;

/** For something that a person sets out to `{do}`. */
export const ANY_ACTIVITY = `
mistake | Trying to {do}? The step you're tempted to skip is the one that matters. | don't skip this step
callout | If everyone else seems to just know how to {do}, this one's for you. | nobody just knows
how_to | How to {do}, including the part the tutorials rush through. | the part tutorials rush
question | Did anyone ever show you how to {do}, or have you been guessing? | shown, or guessing?
warning | Before you try to {do}, know where it tends to go wrong. | know where it goes wrong
mistake | One small mistake makes {doing} much harder than it needs to be. | harder than it should be
list | How to {do}: what matters, and what you can skip. | what you can skip
curiosity_gap | What do people who make {doing} look easy do differently? | why it looks easy
how_to | How to {do} without overthinking it. | don't overthink it
myth | There's a lot of advice on how to {do}. Here's the part worth keeping. | the part worth keeping
comparison | There's a hard way to {do} and a boring way. Pick the boring one. | pick the boring way
bold_claim | {doing} gets easier once you know what to pay attention to. | know what to watch
relatable | You've saved a post on how to {do} before. This time, use it. | this time, use it
curiosity_gap | The tricky part of {doing} isn't the part you're preparing for. | the real tricky part
question | Tried to {do} and got nowhere? Let's find the step where it went wrong. | where it went wrong
challenge | Think you know how to {do}? See if you'd have missed a step. | would you miss a step?
contrarian | You don't need more tips on how to {do}. You need them in the right order. | order beats more tips
callout | If you keep meaning to {do}, make the first step smaller. | a smaller first step
how_to | How to {do} when your first attempt didn't work. | the second attempt
question | What's really stopping you from {doing}? Name it, then we'll deal with it. | what's stopping you?
reassurance | You're allowed to be bad at {doing} before you get good at it. | be bad at it first
contrarian | Stop researching how to {do}. You know enough to take the first step. | stop researching, start`;

/** For an activity named as a whole, "living on a sailboat", which the viewer may still be weighing up. */
export const UNDERTAKING = `
callout | Thinking about {doing}? Here's what to know before you start. | know this before you start
curiosity_gap | The hardest part of {doing} isn't the part you're worried about. | the real hard part
comparison | {doing}: what you picture vs what it's really like. | imagined vs real
question | What do people wish they'd known before {doing}? | what they wish they knew
mistake | The beginner mistake in {doing} that feels like common sense. | the beginner mistake
list | {doing}: what to get right early, and what sorts itself out. | get this right early
myth | What everyone assumes about {doing}, until they try it. | until you try it
warning | Before you {do}, hear the part that doesn't make the highlights. | not in the highlights`;

/** For something that happens to a person: "turning 30", "being the eldest daughter". */
export const EXPERIENCE = `
curiosity_gap | The strangest part of {doing} is the part you can't explain to anyone else. | the hardest part to explain
comparison | {doing}: how it looks from the outside vs how it feels. | outside vs inside
callout | If you know what {doing} is like, you'll recognize every bit of this. | you'll recognize this
reassurance | There's no correct way to feel about {doing}. | no correct way to feel
question | What do you wish someone had told you about {doing}? | what would you have asked?
list | {doing}: what helps, what doesn't, and what people should stop saying. | what actually helps
contrarian | The usual advice about {doing} sounds like it came from someone who's never been there. | advice from the outside
how_to | How to handle {doing} without pretending it's nothing. | no pretending
myth | What people assume about {doing}, and what they miss. | what people miss
relatable | You mention {doing} and suddenly everyone has advice. | everyone has advice`;
