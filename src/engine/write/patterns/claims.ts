export const NO_NEED = `
myth | Think you need {needless} to {goal}? You don't. | you don't need {needless}
how_to | How to {goal} without {needless}. Yes, really. | {goal} without {needless}
question | Who convinced you that you need {needless} to {goal}?
callout | If you've been waiting for {needless} before you try to {goal}, stop waiting.
myth | Who profits when you believe you need {needless}?
curiosity_gap | {claim}. What you need instead is less glamorous.
reassurance | Good news: {claim}.
bold_claim | {claim}, so that's one excuse gone.`;

export const NEEDLESS = `
curiosity_gap | {claim}. What really helps is less exciting.
warning | Before you reach for {needless}, ask what problem you're trying to solve.
question | What are you hoping {needless} will fix?
how_to | {claim}. Here's what to do instead.
reassurance | Good news: {claim}.`;

export const PERMISSION = `
reassurance | In case you've been waiting for permission: {claim}.
question | Why does it feel so wrong to {allowed}?
callout | If you feel guilty every time you {allowed}, this is for you.
myth | Who decided you weren't allowed to {allowed}?
how_to | How to {allowed} without explaining yourself to anyone.
contrarian | {claim}. Sometimes it's the smartest thing you can do.`;

export const OUTRANKS = `
contrarian | Everyone talks about {loser}. {winner}.
question | If {claim}, why is all the attention on {loser}?
warning | Before you put any more into {loser}, consider this: {winner}.
mistake | Still betting on {loser}? {winner}.
curiosity_gap | {claim}, and the reason is almost annoyingly simple.
challenge | {claim}. Now look at where your effort went this week.
myth | It's more fun to talk about {loser}, but {claim}.`;

export const SHOULD = `
contrarian | {claim}. Yes, even when it's inconvenient.
curiosity_gap | {claim}, and the best reason isn't the obvious one.
question | {claim}. So what's stopping it from happening?
callout | If you rolled your eyes at "{claim}," give me a minute.
how_to | Here's the case that {claim}, objections included.`;

export const NOBODY = `
question | Ever notice that {claim}?
how_to | {claim}. Here's what to do about that.
curiosity_gap | {claim}, and everyone carries on as if that's fine.
callout | Let's stop pretending: {claim}.`;

export const NOT_WHAT_YOU_THINK = `
curiosity_gap | {claim}. Here's what's really going on.
question | If {claim}, what's the real story?
reassurance | It might help to hear this: {claim}.
how_to | Once you accept that {claim}, the next step gets clearer.
bold_claim | {claim}, and seeing that changes how you handle it.`;

export const ABOUT_YOU = `
curiosity_gap | {claim}, and you'll be the last to hear about it.
question | What if {claim}? Would you even know?
challenge | {claim}. Don't believe it? Here's how to check today.
how_to | {claim}. Here's what to do while it's still fixable.
warning | Assume {claim}. Now what would you do differently?
callout | Someone has to tell you: {claim}.
list | The signs that {claim}, starting with the one you've explained away.`;

export const BAD_NEWS = `
bold_claim | The real problem with {about}? {restated}. | the real problem with {about}
how_to | Here's why {claim}, and what would change that. | why {claim}
question | If {claim}, why does nothing change? | {claim}. Why?
curiosity_gap | {claim}, and the reason is hiding in plain sight. | {claim}. Here's why
callout | {claim}. If that stings, you're who this is for.
contrarian | It's awkward to say out loud, but {claim}.
how_to | {claim}. Here's what to do about it.`;

export const GOOD_NEWS = `
bold_claim | If you remember one thing about {about}, make it this: {restated}.
question | If {claim}, why do so few of us act like it?
contrarian | {claim}. Yes, even in the case you're about to bring up. | {claim}. Yes, really
curiosity_gap | {claim}, and the best reason isn't the obvious one. | {claim}. Here's why
how_to | Here's why {claim}, and what that means for you. | why {claim}
myth | "{claim}" sounds too simple. That's why it gets ignored.`;

export const HARMS = `
warning | If you care about {effect}, take a hard look at {cause}.
curiosity_gap | {claim}, and it happens so quietly that something else gets the blame.
question | {claim}. So why are we still putting up with it?
how_to | {claim}. Here's how to limit the damage.
challenge | Don't believe {claim}? Here's what to watch for this week.`;

export const HELPS = `
callout | If you care about {effect}, don't overlook {cause}.
curiosity_gap | {claim}, and the way it works is easy to miss. | how {claim}
how_to | {claim}. Here's how to put that to work.
question | If {claim}, why do so few of us act like it?`;

export const UNDERRATED = `
curiosity_gap | {claim}. Here's what everyone's walking past.
question | Why does nobody get excited about {cause}?
contrarian | There's nothing flashy about {cause}. That's the whole appeal.
callout | If you've written off {cause}, give me one minute to change your mind.`;

export const OVERRATED = `
question | Be honest: is it {cause} you like, or the idea of it?
contrarian | {claim}. Here's what deserves the attention instead.
reassurance | If you've never understood the fuss about {cause}, you're not missing anything.
myth | Take away the hype around {cause} and what's left?`;

export const POINTLESS = `
question | If {cause} disappeared tomorrow, what would we really lose?
challenge | Try making the case for {cause} without saying "we've always done it."
contrarian | {claim}. Here's what would be worth doing instead.
callout | If you've always had your doubts about {cause}, you were right to.`;

export const NO_REPLACEMENT = `
reassurance | Worried that {cause} will replace {effect}? Look at what the work really takes.
question | What can {effect} do that {cause} can't?
curiosity_gap | {claim}. What it does change is more interesting.`;

export const NOT_THE_SAME = `
mistake | Stop confusing {left} with {right}.
question | {left} or {right}? They're easier to mix up than you think. | {left} or {right}?
how_to | How to tell {left} from {right} before it costs you. | {left} vs {right}`;

export const THE_BEST = `
question | What's the best {left}? {right}.
contrarian | Forget the clever tricks. {claim}.
curiosity_gap | {claim}. So why does everyone look somewhere else first?`;

export const A_COMPARISON = `
contrarian | It sounds backward, but {claim}.
myth | You'd expect the opposite, but {claim}.
curiosity_gap | {claim}, and the reason makes sense once you hear it.
how_to | {claim}. Here's how to plan for that.`;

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
curiosity_gap | {claim}. Here's what's different about the ones that {exception}. | {label}: what sets some apart
how_to | {mostThings}. Here's how to spot the ones that {exception}. | {claim}
challenge | {mostThings}. Are yours any different? | {label}: are yours different?
question | {mostPeople}. Are you sure you're the exception? | {claim}
callout | {mostPeople}. Here's how to be one of the few who {exception}. | {claim}`;

export const ANY_CLAIM = `
question | Can we finally admit that {claim}? | admit it: {claim}
bold_claim | {claim}, and more {audience} need to hear it.
curiosity_gap | One sentence could change how you think about {about}: {restated}. | rethink {about}
challenge | Agree or disagree: {claim}. | {claim}. Agree?
bold_claim | I'll just say it: {claim}.
curiosity_gap | Here's what gets missed about {about}: {restated}. | what gets missed about {about}
contrarian | {claim}. Give me a minute before you disagree. | {claim}. Disagree?
how_to | {claim}. Here's what that means for your next move.
curiosity_gap | {claim}. Once you see why, you can't unsee it. | why {claim}
contrarian | This may annoy a few people, but {claim}.
challenge | {claim}. If you disagree, bring an example. | {claim}. Disagree?
callout | If you've ever suspected that {claim}, you were onto something. | yes, {claim}
reassurance | You're not imagining it: {claim}. | yes, {claim}

challenge | Try to argue with this: {claim}.
question | What would you do differently tomorrow if you believed that {claim}? | what if {claim}?
warning | {claim}. Better to hear it now than find out the hard way.
myth | "{claim}" sounds like an exaggeration until you look closer. | {claim}. Really
callout | For anyone who needs it in writing: {claim}.
relatable | Say "{claim}" out loud and watch the room split.`;

export const ADVICE = `
contrarian | {advice}. Hear the reason before you argue.
question | Still {doing}? Ask yourself what it's costing you. | still {doing}?
how_to | {advice}. Here's what that looks like in practice.
callout | If you're about to {do} again, give me a minute to talk you out of it.
mistake | {doing} feels sensible. That's what makes it so hard to quit.
challenge | {advice}. Try it once and see what changes.
bold_claim | If you take one piece of advice today: {advice}.
myth | Who told you to {do}? It's time to question that.
curiosity_gap | {advice}. The reason takes a minute, and it sticks.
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
