export const NO_NEED = `
myth | Think you need {needless} to {goal}? You don't. | you don't need {needless}
how_to | How to {goal} without {needless}. Yes, really. | {goal} without {needless}
question | Who convinced you that you need {needless} to {goal}? | who says you need {needless}?
callout | If you've been waiting for {needless} before you try to {goal}, stop waiting. | stop waiting for {needless}
myth | Who profits when you believe you need {needless}? | who profits from {needless}?
curiosity_gap | {claim}. What you need instead is less glamorous. | what you need instead
reassurance | Good news: {claim}.
bold_claim | {claim}, so that's one excuse gone. | {claim}. One excuse gone`;

export const NEEDLESS = `
curiosity_gap | {claim}. What really helps is less exciting. | what really helps
warning | Before you reach for {needless}, ask what problem you're trying to solve. | before you reach for {needless}
question | What are you hoping {needless} will fix? | what will {needless} fix?
how_to | {claim}. Here's what to do instead. | what to do instead
reassurance | Good news: {claim}.`;

export const PERMISSION = `
reassurance | In case you've been waiting for permission: {claim}.
question | Why does it feel so wrong to {allowed}?
callout | If you feel guilty every time you {allowed}, this is for you.
myth | Who decided you weren't allowed to {allowed}?
how_to | How to {allowed} without explaining yourself to anyone.
contrarian | {claim}. Sometimes it's the smartest thing you can do.`;

export const OUTRANKS = `
contrarian | Everyone talks about {loser}. {winner}. | everyone talks about {loser}
question | If {claim}, why is all the attention on {loser}? | why the focus on {loser}?
warning | Before you put any more into {loser}, consider this: {winner}. | think twice about {loser}
mistake | Still betting on {loser}? {winner}. | still betting on {loser}?
curiosity_gap | {claim}, and the reason is almost annoyingly simple. | {claim}. The reason is simple
challenge | {claim}. Now look at where your effort went this week. | where did your effort go?
myth | It's more fun to talk about {loser}, but {claim}.`;

export const SHOULD = `
contrarian | {claim}. Yes, even when it's inconvenient. | {claim}. Even when inconvenient
curiosity_gap | {claim}, and the best reason isn't the obvious one. | {claim}. The less obvious reason
question | {claim}. So what's stopping it from happening? | {claim}. What's stopping it?
callout | If you rolled your eyes at "{claim}," give me a minute. | before you roll your eyes
how_to | Here's the case that {claim}, objections included.`;

export const NOBODY = `
question | Ever notice that {claim}? | {claim}. Ever noticed?
how_to | {claim}. Here's what to do about that. | {claim}. What to do
curiosity_gap | {claim}, and everyone carries on as if that's fine. | {claim}. Why carry on?
callout | Let's stop pretending: {claim}.`;

export const NOT_WHAT_YOU_THINK = `
curiosity_gap | {claim}. Here's what's really going on. | what's really going on
question | If {claim}, what's the real story? | what's the real story?
reassurance | It might help to hear this: {claim}.
how_to | Once you accept that {claim}, the next step gets clearer. | {claim}. Now what?
bold_claim | {claim}, and seeing that changes how you handle it. | {claim}. That changes things`;

export const ABOUT_YOU = `
curiosity_gap | {claim}, and you've probably stopped noticing. | you've stopped noticing
question | What if {claim}? Would you even know? | would you even know?
challenge | {claim}. Don't believe it? Here's how to check today. | {claim}. Check today
how_to | {claim}. Here's what to do while it's still fixable. | {claim}. Still fixable
callout | Someone has to tell you: {claim}.
list | The signs that {claim}, starting with the one you've explained away. | signs {claim}`;

export const BAD_NEWS = `
bold_claim | The real problem with {about}? {restated}. | the real problem with {about}
how_to | {claim}, and it doesn't have to be that way. | {claim}. That can change
question | {claim}. So why do we keep acting surprised? | {claim}. Why the surprise?
curiosity_gap | {claim}, and the reason is hiding in plain sight. | {claim}. The reason's in plain sight
callout | {claim}. If that stings, it's worth asking why. | {claim}. The uncomfortable truth
contrarian | It's awkward to say out loud, but {claim}. | admit it: {claim}`;

export const GOOD_NEWS = `
bold_claim | If you remember one thing about {about}, make it this: {restated}. | {about}: remember this
question | If {claim}, what should you be doing differently? | {claim}. Now what?
contrarian | {claim}. Yes, even in the case you're about to bring up. | {claim}. Yes, really
curiosity_gap | {claim}, and the best reason isn't the obvious one. | {claim}. The less obvious reason
how_to | Here's why {claim}, and what that means for you. | why {claim}
myth | "{claim}" sounds too simple. That's why it gets ignored. | {claim}. Too simple?`;

export const HARMS = `
warning | If you care about {effect}, take a hard look at {cause}. | take a look at {cause}
curiosity_gap | {claim}, and it happens so quietly that something else gets the blame. | {cause}: the quiet damage
question | {claim}. So why are we still putting up with it? | why put up with {cause}?
how_to | {claim}. Here's how to limit the damage. | {cause}: limit the damage
challenge | Don't believe {claim}? Here's what to watch for this week. | {cause}: watch for this`;

export const HELPS = `
callout | If you care about {effect}, don't overlook {cause}. | don't overlook {cause}
curiosity_gap | {claim}, and the way it works is easy to miss. | how {claim}
how_to | {claim}. Here's how to put that to work. | put {cause} to work
question | If {claim}, why do so few of us act like it? | {claim}. Act like it`;

export const UNDERRATED = `
curiosity_gap | {claim}. Here's what everyone's walking past. | {cause}: what everyone's missing
question | Why does nobody get excited about {cause}? | why no love for {cause}?
contrarian | There's nothing flashy about {cause}. That's the whole appeal. | nothing flashy about {cause}
callout | If you've written off {cause}, give me one minute to change your mind. | don't write off {cause}`;

export const OVERRATED = `
question | Be honest: is it {cause} you like, or the idea of it? | {cause}, or the idea?
contrarian | {claim}. Here's what deserves the attention instead. | what deserves the attention
reassurance | If you've never understood the fuss about {cause}, you're not missing anything. | {cause}: you're not missing anything
myth | Take away the hype around {cause} and what's left? | {cause} without the hype`;

export const POINTLESS = `
question | If {cause} disappeared tomorrow, what would we really lose? | would anyone miss {cause}?
challenge | Try making the case for {cause} without saying "we've always done it." | make the case for {cause}
contrarian | {claim}. Here's what would be worth doing instead. | {cause}: do this instead
callout | If you've always had your doubts about {cause}, you were right to. | right to doubt {cause}`;

export const NO_REPLACEMENT = `
reassurance | Worried that {cause} will replace {effect}? Look at what the work really takes. | worried about {cause}?
question | What can {effect} do that {cause} can't? | what {cause} can't do
curiosity_gap | {claim}. What it does change is more interesting. | what {cause} really changes`;

export const NOT_TO_BLAME = `
contrarian | Stop blaming {about}. {restated}. | stop blaming {about}
question | {claim}. So what {helper}? | {claim}. What {helper}?
myth | It's convenient to blame {about}. But {restated}. | {about}: the convenient excuse
curiosity_gap | {claim}. The real cause is harder to admit. | the harder truth
warning | As long as you're blaming {about}, the real problem gets a free pass. | you're blaming the wrong thing`;

export const NO_CURE = `
question | {claim}. So what will? | {claim}. What will?
contrarian | Stop counting on {about}. {restated}. | stop counting on {about}
curiosity_gap | {claim}. The thing that will is much less fun to talk about. | what works is less fun
myth | It would be so convenient if it were that easy, but {claim}. | it's not that easy
warning | Before you bet on {about}, find out what's really broken. | find what's really broken
mistake | Everyone wants the answer to be {about}. It's harder than that. | {about}: the easy answer`;

export const NOT_THE_SAME = `
mistake | Stop confusing {left} with {right}.
question | {left} or {right}? They're easier to mix up than you think. | {left} or {right}?
how_to | How to tell {left} from {right} before it costs you. | {left} vs {right}`;

export const THE_BEST = `
question | What's the best {left}? {right}.
contrarian | Forget the clever tricks. {claim}.
curiosity_gap | {claim}. So why does everyone look somewhere else first?`;

export const A_COMPARISON = `
contrarian | It sounds backward, but {claim}. | {claim}. Sounds backward
myth | You'd expect the opposite, but {claim}.
curiosity_gap | {claim}, and the reason makes sense once you hear it. | {claim}. Why it makes sense
how_to | {claim}. Here's how to plan for that. | {claim}. Plan for it`;

export const NEWS = `
how_to | {claim}. Here's what that means for you.
question | {claim}. Should you do anything about it?
warning | {claim}. Don't make a move until you know why.
curiosity_gap | {claim}, and the headline is only half the story.
list | {claim}: who wins, who loses, and what to watch next.
callout | If you've heard that {claim} and wondered what changes, start here.`;

/** For "most ..." claims. `{yours}` puts the claim to the viewer, and `{exception}` is what the other ones do. */
export const MOST = `
question | {yours}? {most}. | {yours}?
curiosity_gap | {mostThings}. Here's what's different about the ones that {exception}. | {label}: what sets some apart
challenge | {mostThings}. What makes you so sure about yours? | {label}: so sure about yours?
question | {mostPeople}. Are you sure you're the exception? | {claim}. Are you different?
callout | {mostPeople}. Here's how to be one of the few who {exception}. | {label}: be the exception`;

export const ANY_CLAIM = `
question | Can we finally admit that {claim}? | {claim}. Let's admit it
bold_claim | {claim}, and more {audience} need to hear it. | {audience} need to hear this
challenge | Agree or disagree: {claim}. | {claim}. Agree or disagree?
bold_claim | I'll just say it: {claim}.
curiosity_gap | Here's what gets missed about {about}: {restated}. | what gets missed about {about}
contrarian | {claim}. Give me a minute before you disagree. | {claim}. Hear me out
curiosity_gap | {claim}. Once you see why, you can't unsee it. | {claim}. You can't unsee it
contrarian | This may annoy a few people, but {claim}. | {claim}. An unpopular take
challenge | {claim}. Think I'm wrong? Bring an example. | {claim}. Prove me wrong

challenge | Try to argue with this: {claim}. | {claim}. Argue with that
callout | If you've ever suspected that {claim}, you were onto something. | {claim}. You were right
question | What would you do differently tomorrow if you believed that {claim}? | what if {claim}?
warning | {claim}. Better to hear it now than find out the hard way.
myth | "{claim}" sounds like an exaggeration until you look closer. | {claim}. Really
callout | For anyone who needs it in writing: {claim}.
reassurance | You're not imagining it: {claim}. | {claim}. You're not imagining it`;

export const ADVICE = `
contrarian | {advice}. Hear the reason before you argue. | {advice}. Here's why
question | Still {doing}? Ask yourself what it's costing you. | still {doing}?
how_to | {advice}. Here's what that looks like in practice. | {advice}. In practice
callout | If you're about to {do} again, give me a minute to talk you out of it. | about to {do}?
mistake | {doing} feels sensible. That's what makes it so hard to quit. | {doing} feels sensible
challenge | {advice}. Try it once and see what changes. | {advice}. Try it once
bold_claim | If you take one piece of advice today: {advice}.
myth | Who told you to {do}? It's time to question that. | who told you to {do}?
curiosity_gap | {advice}. The reason takes a minute, and it sticks. | {advice}. The reason sticks
reassurance | You're allowed to stop {doing}.
list | {advice}: why it matters, and when to break the rule.
comparison | What you think you get from {doing} vs what you really get.
relatable | You know better, and you're about to {do} anyway.
question | {advice}. What's the worst that could happen?
contrarian | It sounds too simple to matter, but {advice}.
callout | Send this to the friend who needs to hear it: {advice}.
list | The moments you're most likely to {do}, and what to try instead.
challenge | Count how many times you {do} this week.
how_to | How to catch yourself before you {do}.
bold_claim | {advice}. Easy to say, and worth the effort to live by.
curiosity_gap | There's a reason you keep {doing}, and it's worth knowing.
myth | {doing} feels harmless. Is it?`;
