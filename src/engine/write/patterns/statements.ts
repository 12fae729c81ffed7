export const BAD_NEWS = `
question | {mostThings}. What makes you so sure yours is different? | is yours any different?
question | {mostPeople}. What makes you so sure you're the exception? | are you the exception?
contrarian | If {claim}, why are we all carrying on as usual? | why carry on as usual?
curiosity_gap | {mostThings}. The exceptions are worth studying. | study the exceptions
curiosity_gap | Why {turned}? Start with the reason that's awkward to say out loud. | the awkward reason
how_to | {claim}. You can complain about it or plan around it. | plan around it
bold_claim | {claim}, and trying harder at the same thing won't fix it. | trying harder won't fix it
warning | {claim}. The expensive part is pretending otherwise. | stop pretending otherwise
challenge | {claim}. Want proof? Look at your own last month. | check your last month
curiosity_gap | {claim}, and the reason is hiding in plain sight. | hiding in plain sight
callout | {claim}. If that stings a little, keep going. | if that stings
myth | We keep acting surprised that {claim}. Why? | why the surprise?`;

export const GOOD_NEWS = `
question | If {claim}, why do so few of us act like it? | why not act like it?
curiosity_gap | Why {turned}? The reason is more useful than the rule. | the reason behind it
how_to | {claim}. Here's how to put that to work this week. | put it to work
contrarian | {claim}. Yes, even in the case you're about to bring up. | yes, even then
question | {mostPeople}. Are you one of them? | are you one of them?
bold_claim | {claim}, and it's easy to miss until you know where to look. | know where to look
myth | {yesNo}? Let's put it up against the best counterargument. | the best counterargument`;

/** For a claim aimed at the viewer: "Your emails are too long". */
export const ABOUT_YOU = `
curiosity_gap | {claim}, and you'll be the last to hear about it. | you'll hear it last
question | What if {claim}? Would you even know? | would you even know?
challenge | {claim}. Don't believe it? Here's how to check today. | check it today
how_to | {claim}. Here's what to do while it's still fixable. | while it's still fixable
warning | Assume {claim}. Now what would you do differently? | assume it's true
callout | Someone has to tell you: {claim}. | someone had to say it
list | The signs that {claim}, starting with the one you've explained away. | the signs you've ignored`;

export const ANY_CLAIM = `
question | What would you change tomorrow if you accepted that {claim}? | what would you change?
contrarian | {claim}. Hear the case before you argue. | hear the case first
callout | If you've ever suspected that {claim}, trust that instinct. | trust that instinct
challenge | {claim}. If you disagree, bring an example. | disagree? bring an example
mistake | It's easy to agree that {claim}, then change nothing. | agreeing isn't changing
curiosity_gap | {claim}. The interesting part is why. | the interesting part is why
myth | {yesNo}? Look at what happens in practice. | look at what happens
warning | You can learn that {claim} now, or the hard way later. | now, or the hard way
bold_claim | {claim}, and it changes what you should do next. | what to do next
contrarian | This may annoy a few people, but {claim}. | this may annoy you
how_to | How to test for yourself whether {claim}. | test it yourself
myth | "{claim}" sounds like an exaggeration. Is it? | an exaggeration?
challenge | Try to argue against this: {claim}. | try to argue back
callout | For anyone who needs it in writing: {claim}. | here it is in writing
list | {claim}: the signs, the cause, and your next move. | signs, cause, next move
reassurance | You're not imagining it: {claim}. | you're not imagining it
relatable | You say "{claim}" out loud and the room splits in two. | the room splits
comparison | Some people hear "{claim}" and argue. Others get curious. | argue or get curious?
warning | Before you make your next plan, remember that {claim}. | before your next plan
question | Who benefits when we forget that {claim}? | who benefits?
curiosity_gap | Suppose {claim}. Follow that one step further. | one step further
how_to | How do you tell someone that {claim} and get them to listen? | how to say it
list | What follows if {claim}, from the obvious to the uncomfortable. | obvious to uncomfortable
mistake | The mistake is hearing "{claim}" and assuming it's about someone else. | it's about you too
bold_claim | Put it on a sticky note where you'll see it: {claim}. | put it on a note
question | When did you first realize that {claim}? | when did you realize?`;

/** Each line retells the creator's own topic and adds no event to it. */
export const OWN_STORY = `
story | {effect}. It started when {cause}. | how it started
question | What happens when you {do}? In {my} case, {effect}. | what happened next
question | {chose}. Would {I} do it again? | would {I} do it again?
curiosity_gap | {story}. That sentence skips the hard part. | the part that's skipped
list | {chose}. Here's what to know before you try it. | before you try it
callout | Thinking about {doing}? Here's what it's like from the other side. | from the other side
story | {story}. Here's how it happened. | how it happened
contrarian | {chose}. You don't have to agree, but hear why. | hear why first
how_to | Want to {do}? Here's how it went in {my} case. | how it really went
story | {title}, with the unglamorous parts left in. | unglamorous parts included
list | {title}: what's worth copying, and what isn't. | what's worth copying
callout | {title}, for anyone who's wondering what it's really like. | what it's really like
question | {title}. What would you have done differently? | what would you change?
curiosity_gap | {title}: the version that doesn't fit in a caption. | beyond the caption
comparison | {doing}: what you picture vs what it's really like. | imagined vs real
warning | Before you {option}, hear from someone who did. | from someone who did
how_to | {story}. Take what's useful from how it went. | take what's useful
callout | {story}. If that sounds familiar, stay for a minute. | sound familiar?
question | {story}. What would you do in {my} place? | what would you do?
challenge | Could you {option}? Notice the first excuse that comes to mind. | what's your first excuse?
myth | Forget what you've heard about {doing}. Here's one honest account. | one honest account
reassurance | You don't need a dramatic reason to {option}. | no dramatic reason needed
bold_claim | {story}, and that's worth talking about properly. | let's talk about it
relatable | You keep wondering what would change if you decided to {option}. | what would change?
mistake | It's easy to overthink {doing} and miss what it's really about. | easy to overthink
curiosity_gap | The short version: {story}. The long version is more useful. | the long version
list | {story}: the good, the awkward, and what comes next. | good, awkward, next
challenge | {story}. Ask me anything, starting with the obvious question. | ask the obvious question
comparison | What's different now, and what isn't, since {chose}. | what changed, what didn't
reassurance | If it helps to hear it from someone else: {story}. | if it helps
contrarian | You don't need everyone's approval to {option}. | no approval needed
warning | Don't {option} just because of one story. Not even this one. | not even this story`;

export const ADVICE = `
contrarian | {advice}. Hear the reason before you argue. | hear the reason first
question | Still {doing}? Ask yourself what it's costing you. | what's it costing you?
how_to | {advice}. Here's what that looks like in practice. | what to do instead
callout | If you're about to {do} again, give me a minute to talk you out of it. | let me stop you
mistake | {doing} feels sensible. That's what makes it so hard to quit. | it only feels sensible
challenge | {advice}. Try it once and see what changes. | try it once
warning | Before you {do} one more time, look at where it leads. | see where it leads
bold_claim | If you take one piece of advice today: {advice}. | one piece of advice
myth | Who told you to {do}? It's time to question that. | time to question it
curiosity_gap | {advice}. The reason takes a minute, and it sticks. | the reason sticks
reassurance | You're allowed to stop {doing}. | you're allowed to stop
list | {advice}: why it matters, and when to break the rule. | the rule and its exceptions
comparison | What you think you get from {doing} vs what you really get. | expected vs actual
relatable | You know better, and you're about to {do} anyway. | you know better`;
